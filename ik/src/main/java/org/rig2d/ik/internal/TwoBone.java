package org.rig2d.ik.internal;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;

/**
 * Two-bone IK, for a second bone that inherits all of the first's transform.
 *
 * <p>It works in the space of the first bone's parent, so that the parent's scale, skew and reflection drop out. There
 * the tip stands at R(θ₁)·K·(c + R(θ₂)·w), where K is the first bone's scale and skew, c the joint, and w the second
 * bone's span before it is turned. The distance to the target fixes θ₂, and its direction then fixes θ₁.
 */
final class TwoBone extends ModifierSolver {
    /** A chain never folds tighter than this share of its reach, so that its tip keeps a direction. */
    private static final double TIGHTEST = 1e-5;
    /** A target within this share of the reach is on the root, and has no direction. */
    private static final double ON_ROOT = 1e-4;

    private final Link upper;
    private final Link lower;
    private final int target;
    private final int flipAt;
    private final int softnessAt;
    private final int stretchAt;
    private final boolean uniform;

    TwoBone(ModifierSite site, Link upper, Link lower) {
        super(site, IntStream.of(upper.parent, site.target()), IntStream.of(upper.node, lower.node));
        this.upper = upper;
        this.lower = lower;
        target = site.binder().matrix(site.target());
        flipAt = site.channel("flip_bend_direction");
        softnessAt = site.channel("softness");
        stretchAt = site.channel("stretch");
        uniform = site.modifier().ik().uniform();
    }

    /**
     * The distance that a soft chain goes to. Within {@code softness} of full reach either way it follows the one parabola
     * that leaves the true distance, and meets full reach, without a kink.
     */
    static double soften(double distance, double reach, double softness) {
        double soft = Math.min(softness, reach);
        double past = distance - (reach - soft);
        return past <= 0 ? distance : past >= 2 * soft ? reach : distance - past * past / (4 * soft);
    }

    /** How much of its bend a limb keeps while a fade flips it: it changes sides by way of lying straight. */
    static float bentShare(float[] channels, int flipAt) {
        return Math.abs(2 * flag(channels, flipAt) - 1);
    }

    @Override
    public void solve(PoseBuffer pose, @Nullable SolverState state) {
        float[] channels = pose.channels();
        float mix = mix(channels);
        if (mix == 0) {
            return;
        }
        float[] world = pose.palette();
        double x = world[target + 4];
        double y = world[target + 5];
        if (upper.parent >= 0) {
            int p = upper.parentMatrix;
            double determinant = (double) world[p] * world[p + 3] - (double) world[p + 1] * world[p + 2];
            if (Math.abs(determinant) < Link.TINY) {
                return;
            }
            double inverse = 1 / determinant;
            double dx = x - world[p + 4];
            double dy = y - world[p + 5];
            x = (world[p + 3] * dx - world[p + 2] * dy) * inverse;
            y = (world[p] * dy - world[p + 1] * dx) * inverse;
        }
        x -= channels[upper.at];
        y -= channels[upper.at + 1];
        if (!isPlain(channels) || !reachPlainly(pose, x, y, mix)) {
            reach(pose, x, y, mix);
        }
    }

    /** Whether neither bone is scaled, skewed or limited, as in most legs and arms. */
    private boolean isPlain(float[] channels) {
        return isRigid(channels, upper.at)
                && isRigid(channels, lower.at)
                && !upper.isLimited(channels)
                && !lower.isLimited(channels)
                && (channels[flipAt] == 0 || channels[flipAt] == 1);
    }

    private static boolean isRigid(float[] channels, int at) {
        return channels[at + PoseBuffer.SKEW] == 0
                && channels[at + PoseBuffer.SCALE_X] == 1
                && channels[at + PoseBuffer.SCALE_Y] == 1;
    }

    /** What {@link #reach} comes to for a plain chain. It leaves stretching and degenerate cases to that, and returns false. */
    private boolean reachPlainly(PoseBuffer pose, double x, double y, float mix) {
        float[] channels = pose.channels();
        double cx = channels[lower.at];
        double cy = channels[lower.at + 1];
        double wx = lower.tipX(channels);
        double wy = lower.tipY(channels);
        double first = cx * cx + cy * cy;
        double second = wx * wx + wy * wy;
        double wanted = x * x + y * y;
        double product = Math.sqrt(first * second);
        double longest = first + second + 2 * product;
        if (first < Link.TINY
                || second < Link.TINY
                || !(wanted > ON_ROOT * ON_ROOT * longest && wanted < Float.MAX_VALUE)) {
            return false;
        }
        double softness = channels[softnessAt];
        if (softness > 0) {
            double eased = soften(Math.sqrt(wanted), Math.sqrt(longest), softness);
            wanted = eased * eased;
        } else if (channels[stretchAt] != 0 && wanted > longest) {
            return false;
        }
        double cos = (wanted - first - second) / 2;
        cos = cos > product ? product : cos < -product ? -product : cos;
        double sin = (channels[flipAt] != 0 ? 1 : -1) * Math.sqrt(product * product - cos * cos);
        // Only directions matter from here on, so q and the tip stay multiplied by c·c.
        double qx = cos * cx - sin * cy;
        double qy = cos * cy + sin * cx;
        double tipX = first * cx + qx;
        double tipY = first * cy + qy;
        float bent = Trig.atan2(wx * qy - wy * qx, wx * qx + wy * qy);
        float turned = Trig.atan2(tipX * y - tipY * x, tipX * x + tipY * y);
        upper.setAngle(channels, upper.mixedFreely(pose, upper.angle(channels), turned, mix));
        lower.setAngle(channels, lower.mixedFreely(pose, lower.angle(channels), bent, mix));
        return true;
    }

    /** (x, y) leads from the first bone to the target, in its parent's space. */
    private void reach(PoseBuffer pose, double x, double y, float mix) {
        float[] channels = pose.channels();
        double cx = channels[lower.at];
        double cy = channels[lower.at + 1];
        double wx = shapedX(channels, lower.at, lower.tipX(channels), lower.tipY(channels));
        double wy = shapedY(channels, lower.at, lower.tipY(channels));
        double first = cx * cx + cy * cy;
        double second = wx * wx + wy * wy;
        double squared = x * x + y * y;
        double scale = Math.abs(channels[upper.at + PoseBuffer.SCALE_X]);
        if (first < Link.TINY || second < Link.TINY || scale * scale < Link.TINY || !(squared < Float.MAX_VALUE)) {
            return;
        }
        double product = Math.sqrt(first * second);
        double longest = first + second + 2 * product;
        double side = channels[flipAt] >= 0.5f ? 1 : -1;
        double softness = channels[softnessAt];
        // The second bone goes to q = along·c + across·c⊥.
        double along;
        double across;
        boolean tooFar;
        if (scale == Math.abs(channels[upper.at + PoseBuffer.SCALE_Y]) && channels[upper.at + PoseBuffer.SKEW] == 0) {
            double wanted = scale == 1 ? squared : squared / (scale * scale);
            tooFar = wanted > longest;
            if (softness > 0) {
                double eased = soften(Math.sqrt(wanted), Math.sqrt(longest), softness);
                wanted = eased * eased;
            }
            // The law of cosines, with both sides times l₁·l₂.
            double least = TIGHTEST * TIGHTEST * longest;
            double cos = ((wanted > least ? wanted : least) - first - second) / 2;
            cos = cos > product ? product : cos < -product ? -product : cos;
            double inverse = 1 / first;
            along = cos * inverse;
            across = side * Math.sqrt(product * product - cos * cos) * inverse;
        } else {
            double ratio = product / first;
            double ex = shapedX(channels, upper.at, cx, cy);
            double ey = shapedY(channels, upper.at, cy);
            double nx = shapedX(channels, upper.at, -side * cy, side * cx);
            double ny = shapedY(channels, upper.at, side * cx);
            double ee = ex * ex + ey * ey;
            double en = ex * nx + ey * ny;
            double nn = nx * nx + ny * ny;
            double straightest = SquashedElbow.farthest(ee, en, nn, ratio);
            double farthest = SquashedElbow.squared(ee, en, nn, ratio, straightest);
            tooFar = squared > farthest;
            double eased = soften(Math.sqrt(squared), Math.sqrt(farthest), softness * Math.sqrt(ee / first));
            double bend = SquashedElbow.reaching(ee, en, nn, ratio, straightest, eased * eased);
            along = ratio * SquashedElbow.cos(bend);
            across = ratio * SquashedElbow.sin(bend) * side;
        }
        float bentShare = bentShare(channels, flipAt);
        if (bentShare < 1) {
            double length = Math.sqrt(along * along + across * across);
            float bend = (float) side * Trig.atan2(Math.abs(across), along) * bentShare;
            along = length * Trig.cos(bend);
            across = length * Trig.sin(bend);
        }
        double qx = along * cx - across * cy;
        double qy = along * cy + across * cx;
        float free = Trig.atan2((float) (wx * qy - wy * qx), (float) (wx * qx + wy * qy));
        float bent = lower.limited(channels, free);
        if (bent != free) {
            qx = wx * Trig.cos(bent) - wy * Trig.sin(bent);
            qy = wx * Trig.sin(bent) + wy * Trig.cos(bent);
        }
        if (tooFar && channels[stretchAt] != 0 && !(softness > 0)) {
            stretch(channels, cx + qx, cy + qy, squared, mix * flag(channels, stretchAt));
        }
        float turned = upper.angle(channels);
        if (squared > ON_ROOT * ON_ROOT * longest * scale * scale) {
            double tipX = shapedX(channels, upper.at, cx + qx, cy + qy);
            double tipY = shapedY(channels, upper.at, cy + qy);
            turned = Trig.atan2((float) (tipX * y - tipY * x), (float) (tipX * x + tipY * y));
        }
        float allowed = upper.limited(channels, turned);
        if (allowed != turned) {
            bent = lower.limited(channels, aimLower(channels, allowed, x, y, wx, wy));
        }
        upper.setAngle(channels, upper.mixed(pose, upper.angle(channels), allowed, mix));
        lower.setAngle(channels, lower.mixed(pose, lower.angle(channels), bent, mix));
    }

    /** Scales the first bone so that (x, y), the tip in its space, lies at a squared distance. */
    private void stretch(float[] channels, double x, double y, double squared, float mix) {
        double growsX = uniform || upper.liesAlongX(channels) ? x : 0;
        double growsY = uniform || !upper.liesAlongX(channels) ? y : 0;
        float factor = Link.growth(
                shapedX(channels, upper.at, growsX, growsY),
                shapedY(channels, upper.at, growsY),
                shapedX(channels, upper.at, x - growsX, y - growsY),
                shapedY(channels, upper.at, y - growsY),
                squared);
        upper.grow(channels, 1 + (factor - 1) * mix, uniform);
    }

    /** With the first bone held at its limit, the second does what it can: it points at the target. */
    private float aimLower(float[] channels, float upperAngle, double x, double y, double wx, double wy) {
        double cos = Trig.cos(upperAngle);
        double sin = Trig.sin(upperAngle);
        double height = shapedY(channels, upper.at, 1);
        if (height * height < Link.TINY) {
            return lower.angle(channels);
        }
        double v = (y * cos - x * sin) / height;
        double u = (x * cos + y * sin - shapedX(channels, upper.at, 0, v)) / channels[upper.at + PoseBuffer.SCALE_X];
        u -= channels[lower.at];
        v -= channels[lower.at + 1];
        return Trig.atan2((float) (wx * v - wy * u), (float) (wx * u + wy * v));
    }

    /** A point of a bone's space after its scale and skew, and before its turn. */
    private static double shapedX(float[] channels, int at, double x, double y) {
        float skew = channels[at + PoseBuffer.SKEW];
        double scaled = channels[at + PoseBuffer.SCALE_X] * x;
        return skew == 0 ? scaled : scaled - channels[at + PoseBuffer.SCALE_Y] * y * Trig.sin(skew);
    }

    private static double shapedY(float[] channels, int at, double y) {
        float skew = channels[at + PoseBuffer.SKEW];
        double scaled = channels[at + PoseBuffer.SCALE_Y] * y;
        return skew == 0 ? scaled : scaled * Trig.cos(skew);
    }
}
