package org.rig2d.core.internal.tree;

import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.math.Trig;

/** World matrices of bones that take on only part of their parent's. */
public final class Inheritance {
    private static final float TINY = 1e-12f;

    private Inheritance() {}

    public static Affine compose(Affine parent, Transform local, Inherit inherit) {
        if (inherit == Inherit.NORMAL) {
            return parent.times(local.matrix());
        }
        float[] frame = new float[6];
        parent.write(frame, 0);
        frame(frame, 0, inherit, local.angle(), frame, 0);
        Vec2 origin = parent.apply(local.position());
        Affine turned = Affine.read(frame, 0).times(local.matrix());
        return new Affine(turned.a(), turned.b(), turned.c(), turned.d(), origin.x(), origin.y());
    }

    /**
     * Writes the 2×2 matrix that stands in for the parent's when a bone's own rotation, scale and skew are applied.
     * {@code angle} is the bone's local angle. The output may overlay the input.
     */
    public static void frame(float[] parent, int p, Inherit inherit, float angle, float[] out, int o) {
        boolean turns = inherit == Inherit.NO_SCALE || inherit == Inherit.NO_SCALE_OR_REFLECTION;
        frame(parent, p, inherit, turns ? Trig.cos(angle) : 1, turns ? Trig.sin(angle) : 0, out, o);
    }

    /** The same, given the cosine and sine of the local angle. */
    public static void frame(float[] parent, int p, Inherit inherit, float cos, float sin, float[] out, int o) {
        float a = parent[p];
        float b = parent[p + 1];
        float c = parent[p + 2];
        float d = parent[p + 3];
        float determinant = a * d - b * c;
        switch (inherit) {
            case NORMAL -> set(out, o, a, b, c, d);
            case ONLY_TRANSLATION -> set(out, o, 1, 0, 0, 1);
            case ONLY_ROTATION -> {
                float length = (float) Math.sqrt(a * a + b * b);
                float x = length > TINY ? a / length : 1;
                float y = length > TINY ? b / length : 0;
                float side = determinant < 0 ? -1 : 1;
                set(out, o, x, y, -side * y, side * x);
            }
            case NO_ROTATION_OR_REFLECTION -> {
                // The parent's scale acts along the parent's own axes: R · diag(sx, sy) · R⁻¹, with sy from its area.
                float squared = a * a + b * b;
                float scaleX = (float) Math.sqrt(squared);
                float scaleY = squared > TINY ? Math.abs(determinant) / scaleX : (float) Math.sqrt(c * c + d * d);
                float x = squared > TINY ? a / scaleX : 1;
                float y = squared > TINY ? b / scaleX : 0;
                float mixed = (scaleX - scaleY) * x * y;
                set(out, o, scaleX * x * x + scaleY * y * y, mixed, mixed, scaleX * y * y + scaleY * x * x);
            }
            case NO_SCALE, NO_SCALE_OR_REFLECTION -> {
                // The bone points where the parent would send it, on unit axes at right angles; then its own turn is
                // undone.
                float x = a * cos + c * sin;
                float y = b * cos + d * sin;
                float length = (float) Math.sqrt(x * x + y * y);
                x = length > TINY ? x / length : cos;
                y = length > TINY ? y / length : sin;
                float side = inherit == Inherit.NO_SCALE && determinant < 0 ? -1 : 1;
                set(
                        out,
                        o,
                        x * cos + side * y * sin,
                        y * cos - side * x * sin,
                        x * sin - side * y * cos,
                        y * sin + side * x * cos);
            }
        }
    }

    private static void set(float[] out, int o, float a, float b, float c, float d) {
        out[o] = a;
        out[o + 1] = b;
        out[o + 2] = c;
        out[o + 3] = d;
    }
}
