package org.rig2d.ik.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.RigBinder;

/** One bone of a chain: where its channels are, what it points at, and how far it may turn. */
final class Link {
    /** Squared lengths and areas below this count as none. */
    static final float TINY = 1e-10f;

    final int node;
    final int parent;

    /** Where its matrix starts, and its parent's or -1. */
    final int matrix;

    final int parentMatrix;
    /** The start of its local channels. */
    final int at;

    final Inherit inherit;

    /** The channels of the child that it points at, or -1 where it points along its own reach. */
    private final int childAt;

    private final float reachX;
    private final float reachY;
    /** The direction of its reach, which a bone has even without a length. */
    final float headingX;

    final float headingY;
    /** The middle of the angles that it may take, and how far they spread either way; negative without a limit. */
    private final float middle;

    private final float spread;
    private final int sharedLimitAt;

    private final int turnSlot;

    Link(
            RigBinder binder,
            Node bone,
            @Nullable Node child,
            IkSettings.@Nullable Limit limit,
            int sharedLimitAt,
            int turnSlot) {
        Document document = binder.document();
        Bone shape = Objects.requireNonNullElse(
                bone.bone(), Bone.of(Vec2.ZERO, bone.transform().angle(), 0));
        node = document.indexOf(bone.id());
        parent = bone.parent() == null ? -1 : document.indexOf(bone.parent());
        at = binder.local(node);
        matrix = binder.matrix(node);
        parentMatrix = binder.matrix(parent);
        inherit = parent < 0 ? Inherit.ONLY_TRANSLATION : shape.inherit();
        childAt = child == null ? -1 : binder.local(document.indexOf(child.id()));
        reachX = shape.reach().x();
        reachY = shape.reach().y();
        Vec2 heading = Vec2.polar(1, shape.angle());
        headingX = heading.x();
        headingY = heading.y();
        middle = shape.restRotation() + (limit == null ? 0 : (limit.min() + limit.max()) / 2);
        spread = limit == null ? -1 : (limit.max() - limit.min()) / 2;
        this.sharedLimitAt = sharedLimitAt;
        this.turnSlot = turnSlot;
    }

    /** Brings its matrix up to date with its channels and its parent's matrix. */
    void refresh(PoseBuffer pose) {
        if (!pose.inheritsAll(node) || !pose.turnWorld(matrix, parentMatrix, at)) {
            pose.updateWorld(node);
        }
    }

    /** Its tip, in its own space. */
    float tipX(float[] channels) {
        return childAt < 0 ? reachX : channels[childAt];
    }

    float tipY(float[] channels) {
        return childAt < 0 ? reachY : channels[childAt + 1];
    }

    /** From its origin to its tip, in the world. Its matrix must be current. */
    float spanX(float[] channels, float[] world) {
        return world[matrix] * tipX(channels) + world[matrix + 2] * tipY(channels);
    }

    float spanY(float[] channels, float[] world) {
        return world[matrix + 1] * tipX(channels) + world[matrix + 3] * tipY(channels);
    }

    float angle(float[] channels) {
        return channels[at + PoseBuffer.ANGLE];
    }

    void setAngle(float[] channels, float angle) {
        channels[at + PoseBuffer.ANGLE] = angle;
    }

    /** Whether it turns when its parent does. */
    boolean turnsWithParent() {
        return inherit != Inherit.ONLY_TRANSLATION && inherit != Inherit.NO_ROTATION_OR_REFLECTION;
    }

    /** Whether it points where its parent would send it, but on axes of unit length. */
    boolean dropsScale() {
        return inherit == Inherit.NO_SCALE || inherit == Inherit.NO_SCALE_OR_REFLECTION;
    }

    /** Whether turning it, or what hangs from it, may change a length in its parent's space. */
    boolean warps(float[] channels) {
        return (parent >= 0 && inherit != Inherit.NORMAL)
                || channels[at + PoseBuffer.SKEW] != 0
                || Math.abs(channels[at + PoseBuffer.SCALE_X]) != Math.abs(channels[at + PoseBuffer.SCALE_Y]);
    }

    /** How far it may turn either way from {@link #middle}; half a turn or more is free. */
    float spread(float[] channels) {
        return spread >= 0 ? spread : channels[sharedLimitAt] > 0 ? channels[sharedLimitAt] : Trig.TAU;
    }

    float middle() {
        return middle;
    }

    boolean isLimited(float[] channels) {
        return spread(channels) < Trig.PI;
    }

    /** The nearest angle within its limit. */
    float limited(float[] channels, float angle) {
        float most = spread(channels);
        if (most >= Trig.PI) {
            return angle;
        }
        float off = Trig.wrap(angle - middle);
        return Math.abs(off) <= most ? angle : angle - off + Math.copySign(most, off);
    }

    /** The share {@code mix} of the way between two angles: at first the short way, or the way that its limit allows. */
    float mixed(PoseBuffer pose, float from, float to, float mix) {
        return isLimited(pose.channels())
                ? pose.turned(turnSlot, from, Trig.wrap(to - middle) - Trig.wrap(from - middle), mix)
                : mixedFreely(pose, from, to, mix);
    }

    /** As {@link #mixed}, for a bone with no limit. */
    float mixedFreely(PoseBuffer pose, float from, float to, float mix) {
        return pose.turned(turnSlot, from, Trig.wrap(to - from), mix);
    }

    /**
     * Where in the world array the axes stand that its angle is measured in; -1 for the world's own. This may overwrite
     * the bone's own axes, so refresh it before reading them again.
     */
    int frame(float[] world) {
        if (inherit == Inherit.NO_ROTATION_OR_REFLECTION || inherit == Inherit.ONLY_ROTATION) {
            inherit.frame(world, parentMatrix, 1, 0, world, matrix);
            return matrix;
        }
        return inherit == Inherit.ONLY_TRANSLATION ? -1 : parentMatrix;
    }

    /**
     * The change of angle that swings something fixed to the bone from one world direction to another. It is measured in
     * the parent's space, where a turn is rigid however the parent is scaled, skewed or mirrored. See {@link #frame}.
     */
    float turn(float[] world, float fromX, float fromY, float toX, float toY) {
        if (fromX * fromX + fromY * fromY < TINY || toX * toX + toY * toY < TINY) {
            return 0;
        }
        double ux = fromX;
        double uy = fromY;
        double vx = toX;
        double vy = toY;
        if (dropsScale()) {
            // Such a bone is rigid in the world, and only its x axis passes through the parent.
            double cos = ux * vx + uy * vy;
            double sin = ux * vy - uy * vx;
            ux = world[matrix];
            uy = world[matrix + 1];
            vx = ux * cos - uy * sin;
            vy = ux * sin + uy * cos;
        }
        int f = frame(world);
        if (f < 0) {
            return Trig.atan2((float) (ux * vy - uy * vx), (float) (ux * vx + uy * vy));
        }
        double a = world[f];
        double b = world[f + 1];
        double c = world[f + 2];
        double d = world[f + 3];
        double determinant = a * d - b * c;
        if (Math.abs(determinant) < TINY) {
            return 0;
        }
        // The adjugate serves for the inverse: the factor between them scales both vectors alike.
        double dot = (d * ux - c * uy) * (d * vx - c * vy) + (a * uy - b * ux) * (a * vy - b * vx);
        return Trig.atan2((float) ((ux * vy - uy * vx) * determinant), (float) dot);
    }

    /** Turns it by that much, as far as its limit allows, and refreshes its matrix. */
    void turnBy(PoseBuffer pose, float change) {
        float[] channels = pose.channels();
        setAngle(channels, limited(channels, angle(channels) + change));
        refresh(pose);
    }

    /** Points its tip at a world point, as far as its limit allows. Its matrix must be current, and stays so. */
    void aim(PoseBuffer pose, float x, float y) {
        float[] channels = pose.channels();
        float[] world = pose.palette();
        float toX = x - world[matrix + 4];
        float toY = y - world[matrix + 5];
        turnBy(pose, turn(world, spanX(channels, world), spanY(channels, world), toX, toY));
    }

    /** Scales it along the axis that it lies nearest to, or along both. */
    void grow(float[] channels, float factor, boolean uniform) {
        boolean alongX = liesAlongX(channels);
        channels[at + PoseBuffer.SCALE_X] *= uniform || alongX ? factor : 1;
        channels[at + PoseBuffer.SCALE_Y] *= uniform || !alongX ? factor : 1;
    }

    boolean liesAlongX(float[] channels) {
        return Math.abs(tipX(channels)) >= Math.abs(tipY(channels));
    }

    /**
     * The factor for {@link #grow} that gives a vector a squared length. (ax, ay) is the part of the vector that grows and
     * (bx, by) the rest, so this is the larger root k of |k·a + b|² = squared.
     */
    static float growth(double ax, double ay, double bx, double by, double squared) {
        double aa = ax * ax + ay * ay;
        double ab = ax * bx + ay * by;
        double discriminant = ab * ab - aa * (bx * bx + by * by - squared);
        return aa < TINY ? 1 : (float) Math.max(0, (Math.sqrt(Math.max(0, discriminant)) - ab) / aa);
    }
}
