package org.rig2d.ik.internal;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.CopySettings;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;

/**
 * Takes on a share of the target's position, rotation, scale and skew. In the world, rotation is the direction of the x
 * axis, scale the lengths of the axes, and skew the angle between them, so that with every mix at 1 the matrices are equal.
 */
final class CopyTransform extends ModifierSolver {
    private final Link bone;
    private final int target;
    /** The target's channels when the copy is local, or else -1. */
    private final int targetAt;
    /** The node whose axes a relative copy measures the target in, so that mirroring that node mirrors the answer. */
    private final int base;

    private final boolean relative;
    private final Transform offset;
    private final int positionAt;
    private final int rotationAt;
    private final int scaleAt;
    private final int skewAt;
    private final int rotationSlot;
    private final int skewSlot;

    CopyTransform(ModifierSite site) {
        super(
                site,
                site.modifier().copy().local() ? IntStream.empty() : IntStream.of(site.first(), site.target()),
                IntStream.of(site.first()));
        CopySettings settings = site.modifier().copy();
        Document document = site.document();
        bone = site.driven();
        target = site.binder().matrix(site.target());
        targetAt = settings.local() ? site.binder().local(site.target()) : -1;
        NodeId rig = document.animatorNode().id();
        boolean inside = document.isWithin(document.nodes().get(site.target()).id(), rig)
                && document.indexOf(rig) != site.target();
        base = site.binder().matrix(inside ? document.indexOf(rig) : 0);
        relative = settings.relative();
        offset = settings.offset();
        positionAt = site.channel("position_mix");
        rotationAt = site.channel("rotation_mix");
        scaleAt = site.channel("scale_mix");
        skewAt = site.channel("skew_mix");
        rotationSlot = site.binder().turnSlot(site.channel("enabled"), site.channel("mix"), rotationAt);
        skewSlot = site.binder().turnSlot(site.channel("enabled"), site.channel("mix"), skewAt);
    }

    @Override
    public void solve(PoseBuffer pose, @Nullable SolverState state) {
        float[] channels = pose.channels();
        float mix = mix(channels);
        if (mix == 0) {
            return;
        }
        if (targetAt >= 0) {
            copyLocal(pose, mix);
            return;
        }
        if (channels[positionAt] != 0 || channels[positionAt + 1] != 0) {
            copyPosition(pose, mix);
        }
        if (channels[rotationAt] != 0
                || channels[scaleAt] != 0
                || channels[scaleAt + 1] != 0
                || channels[skewAt] != 0) {
            copyAxes(pose, mix);
        }
    }

    private void copyLocal(PoseBuffer pose, float mix) {
        float[] channels = pose.channels();
        add(channels, PoseBuffer.X, offset.position().x(), mix * channels[positionAt]);
        add(channels, PoseBuffer.Y, offset.position().y(), mix * channels[positionAt + 1]);
        turn(pose, rotationSlot, PoseBuffer.ANGLE, offset.angle(), mix * channels[rotationAt]);
        turn(pose, skewSlot, PoseBuffer.SKEW, offset.skew(), mix * channels[skewAt]);
        for (int axis = 0; axis < 2; axis++) {
            int own = bone.at + PoseBuffer.SCALE_X + axis;
            float wanted = channels[targetAt + PoseBuffer.SCALE_X + axis]
                    + (axis == 0 ? offset.scale().x() : offset.scale().y());
            channels[own] = scaled(channels[own], wanted, mix * channels[scaleAt + axis]);
        }
    }

    private void add(float[] channels, int channel, float extra, float share) {
        channels[bone.at + channel] += way(channels, channel, extra) * share;
    }

    private void turn(PoseBuffer pose, int slot, int channel, float extra, float share) {
        float[] channels = pose.channels();
        float way = way(channels, channel, extra);
        channels[bone.at + channel] =
                pose.turned(slot, channels[bone.at + channel], relative ? way : Trig.wrap(way), share);
    }

    private float way(float[] channels, int channel, float extra) {
        return channels[targetAt + channel] + extra - (relative ? 0 : channels[bone.at + channel]);
    }

    private float scaled(float own, float wanted, float share) {
        return relative ? own * (1 + (wanted - 1) * share) : own + (wanted - own) * share;
    }

    private void copyPosition(PoseBuffer pose, float mix) {
        float[] channels = pose.channels();
        float[] w = pose.palette();
        int from = relative ? base : bone.matrix;
        Vec2 at = offset.position();
        float x = w[target] * at.x() + w[target + 2] * at.y() + w[target + 4] - w[from + 4];
        float y = w[target + 1] * at.x() + w[target + 3] * at.y() + w[target + 5] - w[from + 5];
        WorldToLocal.shift(
                pose, bone.parentMatrix, bone.at, x * mix * channels[positionAt], y * mix * channels[positionAt + 1]);
    }

    private void copyAxes(PoseBuffer pose, float mix) {
        float[] channels = pose.channels();
        float[] w = pose.palette();
        int n = bone.matrix;
        // Offsets turn the way that the target's own angles do.
        float way = w[target] * w[target + 3] < w[target + 1] * w[target + 2] ? -1 : 1;
        int from = relative ? base : n;
        float turn =
                share(pose, rotationSlot, between(w, from, target) + way * offset.angle(), mix, channels[rotationAt]);
        float corner = between(w, target, target + 2) + way * offset.skew();
        float ownCorner = between(w, n, n + 2);
        float lean = share(pose, skewSlot, corner - (relative ? way * Trig.PI / 2 : ownCorner), mix, channels[skewAt]);
        float width = scaled(length(w, n), size(w, 0) + offset.scale().x(), mix * channels[scaleAt]);
        float height = scaled(length(w, n + 2), size(w, 2) + offset.scale().y(), mix * channels[scaleAt + 1]);
        float x = Trig.atan2(w[n + 1], w[n]) + turn;
        float y = x + ownCorner + lean;
        WorldToLocal.setAxes(
                pose, bone, width * Trig.cos(x), width * Trig.sin(x), height * Trig.cos(y), height * Trig.sin(y));
    }

    private static float share(PoseBuffer pose, int slot, float angle, float mix, float part) {
        float way = Trig.wrap(angle);
        return way * mix * part + pose.extraTurn(slot, way, mix * part);
    }

    /** The length of one of the target's axes. */
    private float size(float[] w, int axis) {
        float unit = relative ? length(w, base + axis) : 1;
        return unit > 0 ? length(w, target + axis) / unit : 1;
    }

    private static float length(float[] w, int axis) {
        return Chain.length(w[axis], w[axis + 1]);
    }

    /** The angle from one axis to another. */
    private static float between(float[] w, int from, int to) {
        return Trig.atan2(w[from] * w[to + 1] - w[from + 1] * w[to], w[from] * w[to] + w[from + 1] * w[to + 1]);
    }
}
