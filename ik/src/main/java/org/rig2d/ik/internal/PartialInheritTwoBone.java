package org.rig2d.ik.internal;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;

/**
 * Two-bone IK where a bone inherits only part of its parent's transform, so that no one space holds the chain rigid. It
 * searches the first bone's angle, on the real matrices, for the place from which the second just spans the gap.
 */
final class PartialInheritTwoBone extends ModifierSolver {
    private static final int HALVINGS = 20;
    private static final int STRETCH_ROUNDS = 8;

    private final Link upper;
    private final Link lower;
    private final int target;
    private final int flipAt;
    private final int softnessAt;
    private final int stretchAt;
    private final boolean uniform;
    private final Chain chain;

    @SuppressWarnings("ThreadLocalUsage")
    private final ThreadLocal<float[]> rates = ThreadLocal.withInitial(() -> new float[4]);

    PartialInheritTwoBone(ModifierSite site, Link upper, Link lower) {
        super(site, IntStream.of(lower.node, site.target()), IntStream.of(upper.node, lower.node));
        this.upper = upper;
        this.lower = lower;
        chain = new Chain(new Link[] {upper, lower});
        target = site.binder().matrix(site.target());
        flipAt = site.channel("flip_bend_direction");
        softnessAt = site.channel("softness");
        stretchAt = site.channel("stretch");
        uniform = site.modifier().ik().uniform();
    }

    @Override
    public void solve(PoseBuffer pose, @Nullable SolverState state) {
        float[] channels = pose.channels();
        float[] world = pose.palette();
        float mix = mix(channels);
        int n = upper.matrix;
        float toX = world[target + 4] - world[n + 4];
        float toY = world[target + 5] - world[n + 5];
        float distance = Chain.length(toX, toY);
        float spanX = upper.spanX(channels, world);
        float spanY = upper.spanY(channels, world);
        if (mix == 0 || !Float.isFinite(distance) || spanX * spanX + spanY * spanY < Link.TINY) {
            return;
        }
        float upperWas = upper.angle(channels);
        float lowerWas = lower.angle(channels);
        float side = side(channels, world);
        float straight = upperWas + upper.turn(world, spanX, spanY, toX, toY);
        float reach = distance + spare(pose, straight, toX, toY);
        float softness = channels[softnessAt];
        if (softness > 0 && distance > 0) {
            float scale = Chain.length(upper.spanX(channels, world), upper.spanY(channels, world))
                    / Chain.length(upper.tipX(channels), upper.tipY(channels));
            float share = (float) TwoBone.soften(distance, reach, softness * scale) / distance;
            toX *= share;
            toY *= share;
        } else if (channels[stretchAt] != 0 && distance > reach) {
            straight = stretch(pose, straight, toX, toY, mix * flag(channels, stretchAt));
        }
        float low = 0;
        float high = spare(pose, straight, toX, toY) > 0 ? Trig.PI : 0;
        for (int i = 0; i < HALVINGS && high > 0; i++) {
            float middle = (low + high) / 2;
            if (spare(pose, straight + side * middle, toX, toY) > 0) {
                low = middle;
            } else {
                high = middle;
            }
        }
        float bentShare = TwoBone.bentShare(channels, flipAt);
        spare(pose, straight + side * high * bentShare, toX, toY);
        keepLimits(pose, toX, toY);
        if (!(softness > 0) && channels[stretchAt] == 0 && bentShare == 1) {
            // Under uneven scale the farthest reach is not quite straight, nor the nearest quite folded.
            chain.close(pose, world[target + 4], world[target + 5], 1e-4f * reach, rates.get());
        }
        upper.setAngle(channels, upper.mixed(pose, upperWas, upper.angle(channels), mix));
        lower.setAngle(channels, lower.mixed(pose, lowerWas, lower.angle(channels), mix));
    }

    /** The way to turn the first bone so that the elbow goes to its side, as the bone itself sees left and right. */
    private float side(float[] channels, float[] world) {
        int p = upper.parentMatrix;
        boolean mirrored = channels[upper.at + PoseBuffer.SCALE_X] * channels[upper.at + PoseBuffer.SCALE_Y] < 0;
        boolean against = upper.inherit == Inherit.NO_SCALE_OR_REFLECTION
                && world[p] * world[p + 3] < world[p + 1] * world[p + 2];
        return (channels[flipAt] >= 0.5f) ^ mirrored ^ against ? -1 : 1;
    }

    /** Grows the first bone until the straight chain reaches, and returns its angle then. */
    private float stretch(PoseBuffer pose, float straight, float toX, float toY, float mix) {
        float[] channels = pose.channels();
        float[] world = pose.palette();
        float distance = Chain.length(toX, toY);
        float angle = straight;
        float total = 1;
        for (int i = 0; i < STRETCH_ROUNDS; i++) {
            float missing = -spare(pose, angle, toX, toY);
            float first = Chain.length(upper.spanX(channels, world), upper.spanY(channels, world));
            boolean bothGrow = lower.inherit == Inherit.NORMAL || lower.inherit == Inherit.NO_ROTATION_OR_REFLECTION;
            float factor = 1 + missing / (bothGrow ? distance - missing : first);
            if (!(factor > 0 && factor < Float.MAX_VALUE)) {
                break;
            }
            upper.grow(channels, factor, uniform);
            total *= factor;
            upper.refresh(pose);
            angle += upper.turn(world, upper.spanX(channels, world), upper.spanY(channels, world), toX, toY);
        }
        upper.grow(channels, (1 + (total - 1) * mix) / total, uniform);
        return angle;
    }

    /** Sets the first bone's angle and points the second at the target. Returns how far its tip then overshoots. */
    private float spare(PoseBuffer pose, float angle, float toX, float toY) {
        float[] channels = pose.channels();
        float[] world = pose.palette();
        upper.setAngle(channels, angle);
        upper.refresh(pose);
        lower.refresh(pose);
        float gapX = toX - upper.spanX(channels, world);
        float gapY = toY - upper.spanY(channels, world);
        float turn = lower.turn(world, lower.spanX(channels, world), lower.spanY(channels, world), gapX, gapY);
        lower.setAngle(channels, lower.angle(channels) + turn);
        lower.refresh(pose);
        return Chain.length(lower.spanX(channels, world), lower.spanY(channels, world)) - Chain.length(gapX, gapY);
    }

    private void keepLimits(PoseBuffer pose, float toX, float toY) {
        float[] channels = pose.channels();
        float[] world = pose.palette();
        if (upper.isLimited(channels) || lower.isLimited(channels)) {
            lower.turnBy(pose, 0);
            float tipX = upper.spanX(channels, world) + lower.spanX(channels, world);
            float tipY = upper.spanY(channels, world) + lower.spanY(channels, world);
            upper.turnBy(pose, upper.turn(world, tipX, tipY, toX, toY));
            lower.refresh(pose);
            lower.aim(pose, world[upper.matrix + 4] + toX, world[upper.matrix + 5] + toY);
        }
    }
}
