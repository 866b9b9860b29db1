package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/** A placement in the parent's space. Angles are radians; skew turns the y axis further than the x axis. */
@With
public record Transform(Vec2 position, float angle, Vec2 scale, float skew) {
    /** No move, turn, scale or skew. */
    public static final Transform IDENTITY = new Transform(Vec2.ZERO, 0, Vec2.ONE, 0);

    public Transform {
        Checks.finite("position", position);
        Checks.finite("rotation", angle);
        Checks.finite("scale", scale);
        Checks.finite("skew", skew);
        angle += 0f;
        skew += 0f;
    }

    /** A position and an angle, with no scale or skew. */
    public static Transform at(Vec2 position, float angle) {
        return new Transform(position, angle, Vec2.ONE, 0);
    }

    /** Splits a matrix. A reflection goes into the y scale. */
    public static Transform of(Affine m) {
        double angle = StrictMath.atan2(m.b(), m.a());
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        double along = m.c() * cos + m.d() * sin;
        double up = m.d() * cos - m.c() * sin;
        double scaleY = Math.copySign(Math.sqrt(along * along + up * up), up);
        double skew = scaleY == 0 ? 0 : StrictMath.atan2(-along / scaleY, up / scaleY);
        return new Transform(
                m.origin(),
                (float) angle,
                Vec2.of(m.a() * cos + m.b() * sin, scaleY),
                Math.abs(skew) < 1e-6 ? 0 : (float) skew);
    }

    /** The matrix from the node's space to its parent's. */
    public Affine matrix() {
        double turned = (double) angle + skew;
        return Affine.of(
                scale.x() * StrictMath.cos(angle),
                scale.x() * StrictMath.sin(angle),
                -scale.y() * StrictMath.sin(turned),
                scale.y() * StrictMath.cos(turned),
                position.x(),
                position.y());
    }
}
