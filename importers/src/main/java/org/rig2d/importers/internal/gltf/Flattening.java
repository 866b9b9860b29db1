package org.rig2d.importers.internal.gltf;

import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Transform;
import org.rig2d.importers.internal.gltf.SceneNode.Moment;

/**
 * Gives one 3D node a 2D placement, whose origin is always the projection of the node's own.
 *
 * <p>A node that only turns about z, under others that do, keeps its own numbers. Any other has a 2D frame at rest, moved
 * by what its 3D motion since rest does to the plane: exactly, if that motion stays in the plane, and otherwise by the
 * nearest turn and even scale. Then foreshortening shows in its children's positions, and nothing ever collapses.
 */
final class Flattening {
    static final double ROUNDING = 1e-4;

    /** How much the plane as a whole counts beside the bone's own direction, which is useless when seen end on. */
    private static final double PLANE_WEIGHT = 0.02;

    final SceneNode node;
    final boolean keepsNumbers;
    private final @Nullable Flattening parent;
    private final boolean staysInPlane;
    private final Matrix4dc restInverse;
    private final Vector3d heading;
    private final Affine restFrame;

    Flattening(SceneNode node, @Nullable Flattening parent) {
        this.node = node;
        this.parent = parent;
        Matrix4d inverse = node.restWorld.invertAffine(new Matrix4d());
        restInverse = inverse.isFinite() ? inverse : new Matrix4d();
        heading = heading(node);
        double[] turn = node.value("rotation", Moment.REST);
        keepsNumbers = (parent == null || parent.keepsNumbers)
                && Math.abs(turn[0]) < ROUNDING
                && Math.abs(turn[1]) < ROUNDING
                && node.animations().stream()
                        .map(animation -> node.channel(animation, "rotation"))
                        .filter(Objects::nonNull)
                        .allMatch(GltfSampler::turnsInPlane);
        staysInPlane = keepsNumbers || ((parent == null || parent.staysInPlane) && movesInPlane());
        boolean aims = node.isJoint && Math.hypot(heading.x, heading.y) > 0.01;
        restFrame = Transform.at(
                        projected(node.restWorld).origin(), aims ? (float) StrictMath.atan2(heading.y, heading.x) : 0)
                .matrix();
    }

    /** Its place in its parent's 2D space. */
    Transform local(Moment moment) {
        if (keepsNumbers) {
            double[] position = node.value("translation", moment);
            Quaterniond turn = GltfSampler.quaternion(node.value("rotation", moment));
            double[] scale = node.value("scale", moment);
            return new Transform(
                    Vec2.of(position[0], position[1]),
                    (float) Math.IEEEremainder(2 * StrictMath.atan2(turn.z, turn.w), 2 * Math.PI),
                    Vec2.of(scale[0], scale[1]),
                    0);
        }
        if (parent == null) {
            return Transform.of(frame(node.local(moment)));
        }
        Matrix4d above = parent.node.world(moment);
        Affine parentFrame = parent.frame(above);
        if (Math.abs(parentFrame.determinant()) < 1e-14 && !moment.equals(Moment.REST)) {
            return local(Moment.REST);
        }
        return Transform.of(parentFrame.inverse().times(frame(above.mul(node.local(moment)))));
    }

    /** Its place in the 2D world at rest. */
    Affine restWorld() {
        return keepsNumbers ? projected(node.restWorld) : restFrame;
    }

    /** Where a bone ends, in its own 2D space: at its first child or, with none, half its parent's length further on. */
    Vec2 reach() {
        Vector3d tip = node.restWorld.getTranslation(new Vector3d());
        double length = 0;
        if (!node.children.isEmpty()) {
            length = tip.distance(firstChild(node).restWorld.getTranslation(new Vector3d()));
        } else if (node.parent != null) {
            length = tip.distance(node.parent.restWorld.getTranslation(new Vector3d())) / 2;
        }
        return restWorld().inverse().applyToVector(Vec2.of(heading.x * length, heading.y * length));
    }

    private Affine frame(Matrix4dc world) {
        Affine exact = projected(world);
        if (keepsNumbers) {
            return exact;
        }
        Matrix4d motion = world.mul(restInverse, new Matrix4d());
        Affine turned = (staysInPlane ? projected(motion) : nearestTurn(motion)).times(restFrame);
        return new Affine(turned.a(), turned.b(), turned.c(), turned.d(), exact.x(), exact.y());
    }

    private Affine nearestTurn(Matrix4dc motion) {
        Vector3d now = motion.transformDirection(heading, new Vector3d());
        double cos = heading.x * now.x + heading.y * now.y + PLANE_WEIGHT * (motion.m00() + motion.m11());
        double sin = heading.x * now.y - heading.y * now.x + PLANE_WEIGHT * (motion.m01() - motion.m10());
        float scale = (float) StrictMath.cbrt(Math.abs(motion.determinant3x3()));
        return new Transform(Vec2.ZERO, (float) StrictMath.atan2(sin, cos), new Vec2(scale, scale), 0).matrix();
    }

    private boolean movesInPlane() {
        Matrix4dc above = node.parent == null ? new Matrix4d() : node.parent.restWorld;
        return node.animations().stream()
                .allMatch(animation -> node.times(animation).allMatch(time -> {
                    Matrix4d motion = node.local(new Moment(animation, time))
                            .mulLocal(above)
                            .mul(restInverse);
                    return Math.abs(motion.m02())
                                    + Math.abs(motion.m12())
                                    + Math.abs(motion.m20())
                                    + Math.abs(motion.m21())
                            < 10 * ROUNDING;
                }));
    }

    /** The unit direction of a bone at rest: to its first child, or else onward from its parent. Zero if it has none. */
    private static Vector3d heading(SceneNode node) {
        SceneNode from = node.children.isEmpty() ? node.parent : node;
        SceneNode to = node.children.isEmpty() ? node : firstChild(node);
        Vector3d way = from == null || !node.isJoint
                ? new Vector3d()
                : to.restWorld.getTranslation(new Vector3d()).sub(from.restWorld.getTranslation(new Vector3d()));
        return way.length() < 1e-9 ? way.zero() : way.normalize();
    }

    private static SceneNode firstChild(SceneNode node) {
        return node.children.stream().filter(child -> child.isJoint).findFirst().orElse(node.children.get(0));
    }

    private static Affine projected(Matrix4dc m) {
        return Affine.of(m.m00(), m.m01(), m.m10(), m.m11(), m.m30(), m.m31());
    }
}
