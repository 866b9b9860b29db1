package org.rig2d.core.internal.tree;

import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.math.Trig;

/** Finds the local transform that puts a node at a place in the world. */
public final class LocalTransforms {
    private static final float NOISE = 2e-6f;
    private static final float TOLERANCE = 2e-5f;

    private LocalTransforms() {}

    public static Inherit inheritOf(Node node) {
        Bone bone = node.bone();
        return bone == null ? Inherit.NORMAL : bone.inherit();
    }

    public static Affine parentWorld(Placements placements, Node node) {
        NodeId parent = node.parent();
        return parent == null ? Affine.IDENTITY : placements.world(parent);
    }

    /** Of the transforms that give {@code world}, the one most like {@code like}: the same sign of x scale, and the nearest angle. */
    public static Transform solve(Affine parent, Affine world, Inherit inherit, Transform like) {
        Affine plain = parent.inverse().times(world);
        Transform found = split(plain, like);
        if (inherit != Inherit.NORMAL) {
            float[] frame = new float[6];
            parent.write(frame, 0);
            inherit.frame(frame, 0, Trig.cos(found.angle()), Trig.sin(found.angle()), frame, 0);
            found = split(Affine.read(frame, 0).inverse().times(world), like).withPosition(plain.origin());
        }
        return new Transform(
                Vec2.of(
                        tidy(found.position().x(), like.position().x()),
                        tidy(found.position().y(), like.position().y())),
                tidy(found.angle(), like.angle()),
                Vec2.of(
                        tidy(found.scale().x(), like.scale().x()),
                        tidy(found.scale().y(), like.scale().y())),
                tidy(found.skew(), like.skew()));
    }

    /** Whether two matrices differ by no more than rounding. */
    public static boolean isNear(Affine m, Affine n) {
        float size = Math.max(1, Math.max(Math.abs(m.x()), Math.abs(m.y())));
        return Math.abs(m.a() - n.a()) + Math.abs(m.b() - n.b()) + Math.abs(m.c() - n.c()) + Math.abs(m.d() - n.d())
                        < TOLERANCE
                && Math.abs(m.x() - n.x()) + Math.abs(m.y() - n.y()) < TOLERANCE * size;
    }

    private static Transform split(Affine matrix, Transform like) {
        Transform found = Transform.of(matrix);
        if (like.scale().x() < 0) {
            found = found.withAngle(found.angle() + Trig.PI)
                    .withScale(found.scale().times(-1));
        }
        return found.withAngle(like.angle() + Trig.wrap(found.angle() - like.angle()));
    }

    /** Keeps rounding from turning a scale of 1 into 0.99999994. */
    private static float tidy(float value, float was) {
        return Math.abs(value - was) <= NOISE * Math.max(1, Math.abs(was)) ? was : value;
    }
}
