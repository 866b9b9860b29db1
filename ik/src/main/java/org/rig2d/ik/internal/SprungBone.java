package org.rig2d.ik.internal;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SpringMotion;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.PoseBuffer;

/**
 * One bone of a spring. It keeps how far it lags behind its pose, in place, angle and length. A movement adds to each lag L,
 * and then each tick V ← V + (force − stiffness·L)·dt, L ← L + V·dt and V ← V·kept. Between ticks it shows the movement so
 * far and that share of the next step, which meets both ticks exactly.
 */
final class SprungBone {
    private static final float DT = 1f / Ticks.PER_SECOND;

    /** A bone whose old tip is less than this share of its length ahead of its origin is flung; see {@link Springs}. */
    private static final float AHEAD = 0.5f;

    private static final float MILD = 4;
    private static final float WHIPS = 0.3f;

    /** The least that it shrinks to, and the most that it grows to. */
    private static final float SHORTEST = 0.05f;

    private static final float LONGEST = 3;

    /** Its state: 0 at rest, or else the sign of its matrix at the last tick. */
    private static final int SIDE = 0;

    /** Its origin, and the way to its tip, as last shown. */
    private static final int ORIGIN = 1;

    private static final int SPAN = 3;

    /** A lag, and then its speed. */
    private static final int TURN = 5;

    /** 1 while the reset is on. */
    private static final int HELD = 7;

    /** 1 after it was flung with great inertia. Until the next tick it then shows no new lag, which would crack like a whip. */
    private static final int WHIPPED = 8;

    private static final int STRETCH = 9;

    /** Two lags with their speeds, and then where the pose last had its origin. */
    private static final int SHIFT = 11;

    private static final int POSED = 15;

    final int node;
    final int parent;
    final int owner;
    private final int matrix;
    private final int parentMatrix;
    final BumperShape[] bumpers;

    /** How many floats of state it needs. */
    final int size;

    /** The start of its local channels. */
    final int at;

    /** The channels of the child that it points at, or -1 where it points along its own reach. */
    private final int childAt;

    private final float reachX;
    private final float reachY;
    private final float perLength;
    private final SpringMotion motion;
    private final boolean plain;
    private final boolean moves;
    private final boolean stretches;

    /** What a radian of lag adds to the bone's direction, to its angle and to its skew. */
    private final float swingShare;

    private final float angleShare;
    private final float skewShare;
    private final int lengthAt;
    private final float speedLimit;

    /** The middle of the angles that it may take, and how far they spread either way; negative without a limit. */
    private final float middle;

    private final float spread;

    SprungBone(
            ModifierSite site,
            Node bone,
            @Nullable Node child,
            IkSettings.@Nullable Limit limit,
            BumperShape[] bumpers) {
        Document document = site.document();
        Bone shape = Objects.requireNonNullElse(
                bone.bone(), Bone.of(Vec2.ZERO, bone.transform().angle(), 0));
        this.bumpers = bumpers;
        node = document.indexOf(bone.id());
        parent = bone.parent() == null ? -1 : document.indexOf(bone.parent());
        owner = site.owner();
        at = site.binder().local(node);
        matrix = site.binder().matrix(node);
        parentMatrix = site.binder().matrix(parent);
        childAt = child == null ? -1 : site.binder().local(document.indexOf(child.id()));
        Vec2 reach = child == null ? shape.reach() : child.transform().position();
        reachX = reach.x();
        reachY = reach.y();
        boolean hasTip = reach.dot(reach) > Link.TINY;
        boolean alongX = Math.abs(reachX) >= Math.abs(reachY);
        perLength = hasTip ? 1 / reach.length() : 0;
        motion = site.modifier().spring().motion();
        moves = !motion.positionShare().equals(Vec2.ZERO);
        stretches = hasTip && motion.scaleShare() > 0;
        // A shear swings the axis that the bone lies along, and leaves the other.
        swingShare = hasTip ? motion.rotationShare() + motion.skewShare() : 0;
        angleShare = alongX ? swingShare : motion.rotationShare();
        skewShare = alongX ? -motion.skewShare() : motion.skewShare();
        lengthAt = at + (alongX ? PoseBuffer.SCALE_X : PoseBuffer.SCALE_Y);
        speedLimit = motion.speedLimit() > 0 ? motion.speedLimit() : Float.MAX_VALUE;
        middle = shape.restRotation() + (limit == null ? 0 : (limit.min() + limit.max()) / 2);
        spread = limit == null ? -1 : (limit.max() - limit.min()) / 2;
        plain = !moves
                && !stretches
                && skewShare == 0
                && limit == null
                && bumpers.length == 0
                && parent >= 0
                && shape.inherit() == Inherit.NORMAL;
        size = moves ? POSED + 2 : stretches ? SHIFT : STRETCH;
    }

    /** Whether its settings let it do anything. */
    boolean acts() {
        return moves || stretches || swingShare > 0;
    }

    /** The first half of its work: it comes to rest if it must, and moves. Its state starts at {@code i}. */
    void place(PoseBuffer pose, Springs.State state, int i, SpringTuning tuning, float mix) {
        float[] s = state.numbers;
        if (pose.isTick()) {
            if (mix == 0 || (tuning.reset && s[i + HELD] == 0)) {
                Arrays.fill(s, i, i + size, 0);
            }
            s[i + HELD] = tuning.reset ? 1 : 0;
        }
        if (moves && !rests(pose, s, i, mix)) {
            shift(pose, state, i, tuning, mix);
        }
    }

    private static boolean rests(PoseBuffer pose, float[] s, int i, float mix) {
        return mix == 0 || !(pose.isTick() || s[i + SIDE] != 0);
    }

    private void shift(PoseBuffer pose, Springs.State state, int i, SpringTuning tuning, float mix) {
        float[] s = state.numbers;
        float[] w = pose.palette();
        int n = matrix;
        int k = i + SHIFT;
        float shareX = motion.positionShare().x();
        float shareY = motion.positionShare().y();
        float x = s[k];
        float y = s[k + 1];
        float vx = s[k + 2];
        float vy = s[k + 3];
        float step = pose.isTick() ? DT : pose.alpha() * DT;
        pose.updateWorld(node);
        if (step > 0 && s[i + SIDE] != 0) {
            if (s[i + SIDE] == side(w, n)) {
                float backX = s[i + POSED] - w[n + 4];
                float backY = s[i + POSED + 1] - w[n + 5];
                GameFrame frame = state.frame;
                if (frame.moved) {
                    backX += tuning.gameMotion * frame.slideX(s[i + POSED] + x, s[i + POSED + 1] + y, 1);
                    backY += tuning.gameMotion * frame.slideY(s[i + POSED] + x, s[i + POSED + 1] + y, 1);
                }
                x += within(backX * tuning.inertia, speedLimit * step);
                y += within(backY * tuning.inertia, speedLimit * step);
            }
            vx += (GameFrame.forceX(pose.placementArray(), tuning) - tuning.stiffness * x) * DT;
            vy += (GameFrame.forceY(pose.placementArray(), tuning) - tuning.stiffness * y) * DT;
            x += vx * step;
            y += vy * step;
        }
        // The last round is the limit's. Each gives a push that brings the bone back, and stops its speed against that.
        for (int round = 0; step > 0 && round <= bumpers.length; round++) {
            float pushX = -x * shareX;
            float pushY = -y * shareY;
            float distance = (float) Math.sqrt(pushX * pushX + pushY * pushY);
            float depth = motion.positionLimit() > 0 ? distance - motion.positionLimit() : 0;
            if (round < bumpers.length) {
                BumperShape.Placed near = state.placed();
                boolean on = bumpers[round].place(pose, w[n + 4] - pushX, w[n + 5] - pushY, motion.thickness(), near);
                pushX = -near.nearX;
                pushY = -near.nearY;
                distance = near.distance;
                depth = on ? near.radius - distance : 0;
            }
            if (depth > 0) {
                x += shareX == 0 ? 0 : pushX * depth / (distance * shareX);
                y += shareY == 0 ? 0 : pushY * depth / (distance * shareY);
                float against = Math.min(0, vx * pushX + vy * pushY) / (distance * distance);
                vx -= against * pushX;
                vy -= against * pushY;
            }
        }
        boolean sound = Math.abs(x) + Math.abs(y) + Math.abs(vx) + Math.abs(vy) < Limits.MAGNITUDE;
        if (pose.isTick()) {
            s[k] = sound ? x : 0;
            s[k + 1] = sound ? y : 0;
            s[k + 2] = sound ? vx * tuning.kept : 0;
            s[k + 3] = sound ? vy * tuning.kept : 0;
            s[i + POSED] = w[n + 4];
            s[i + POSED + 1] = w[n + 5];
        }
        WorldToLocal.shift(pose, parentMatrix, at, sound ? x * shareX * mix : 0, sound ? y * shareY * mix : 0);
    }

    /**
     * The second half: it turns and stretches, and refreshes its matrix. If it is the first to be flung in a tick, it does
     * nothing and returns false.
     */
    boolean swing(PoseBuffer pose, Springs.State state, int i, SpringTuning tuning, float mix) {
        float[] s = state.numbers;
        if (rests(pose, s, i, mix)) {
            pose.updateWorld(node);
            return true;
        }
        float[] channels = pose.channels();
        float[] w = pose.palette();
        int n = matrix;
        float angle = channels[at + PoseBuffer.ANGLE];
        float skew = channels[at + PoseBuffer.SKEW];
        float scale = channels[lengthAt];
        float turn = s[i + TURN];
        float speed = s[i + TURN + 1];
        float step = pose.isTick() ? DT : pose.alpha() * DT;
        float grown = stretches ? growth(s[i + STRETCH], mix) : 1;
        channels[lengthAt] = scale * grown;
        show(pose, angle, skew, turn * mix);
        if (step == 0) {
            return true;
        }
        float tipX = childAt < 0 ? reachX : channels[childAt];
        float tipY = childAt < 0 ? reachY : channels[childAt + 1];
        float spanX = w[n] * tipX + w[n + 2] * tipY;
        float spanY = w[n + 1] * tipX + w[n + 3] * tipY;
        float squared = spanX * spanX + spanY * spanY;
        float side = side(w, n);
        float lastX = spanX;
        float lastY = spanY;
        boolean flung = false;
        if (s[i + SIDE] != 0 && squared > Link.TINY) {
            float backX = 0;
            float backY = 0;
            // Turning round is a cut, not a swing through the body.
            if (s[i + SIDE] == side) {
                backX = s[i + ORIGIN] - w[n + 4];
                backY = s[i + ORIGIN + 1] - w[n + 5];
                lastX = s[i + SPAN];
                lastY = s[i + SPAN + 1];
                GameFrame frame = state.frame;
                if (frame.moved) {
                    backX += tuning.gameMotion * frame.slideX(s[i + ORIGIN], s[i + ORIGIN + 1], 1);
                    backY += tuning.gameMotion * frame.slideY(s[i + ORIGIN], s[i + ORIGIN + 1], 1);
                    lastX += tuning.gameMotion * frame.slideX(s[i + SPAN], s[i + SPAN + 1], 0);
                    lastY += tuning.gameMotion * frame.slideY(s[i + SPAN], s[i + SPAN + 1], 0);
                }
                backX = within(backX, speedLimit * step);
                backY = within(backY, speedLimit * step);
            }
            float across = spanX * (lastY + backY) - spanY * (lastX + backX);
            float along = spanX * (lastX + backX) + spanY * (lastY + backY);
            flung = along < AHEAD * squared && swingShare > 0;
            boolean whipped = s[i + WHIPPED] != 0;
            if ((flung || whipped) && pose.isTick() && !state.exact) {
                channels[at + PoseBuffer.ANGLE] = angle;
                channels[at + PoseBuffer.SKEW] = skew;
                channels[lengthAt] = scale;
                return false;
            }
            float drag = flung && pose.isTick()
                    ? Trig.atan2(across, along)
                    : whipped && !pose.isTick() ? 0 : mildAngle(across, along, AHEAD * squared);
            drag *= swingShare == 0 ? 0 : tuning.inertia * fullness(w[n], w[n + 1], w[n + 2], w[n + 3]);
            turn += drag * side;
            if (stretches || tuning.forced) {
                float length = (float) Math.sqrt(squared);
                float dragged = Trig.wrap(drag * swingShare * mix);
                float x = (spanX * Trig.tableCos(dragged) - spanY * Trig.tableSin(dragged)) / length;
                float y = (spanX * Trig.tableSin(dragged) + spanY * Trig.tableCos(dragged)) / length;
                speed += swingShare == 0 ? 0 : within(force(pose, tuning, -y, x), SpringTuning.STIFFEST) * side * DT;
                if (stretches) {
                    float pulled = (x * backX + y * backY) * grown / length;
                    channels[lengthAt] =
                            scale * growth(stretch(pose, s, i, tuning, pulled, force(pose, tuning, x, y)), mix);
                }
            }
            speed -= tuning.stiffness * DT * turn;
            turn += speed * step;
        }
        float free = turn;
        if (bumpers.length > 0 && swingShare > 0) {
            // Bumpers and limits hold the lag at full mix, so that a mix fades them out with it.
            show(pose, angle, skew, turn);
            turn += bounce(pose, state, tipX, tipY, lastX, lastY) * side / swingShare;
        }
        turn = limited(angle, turn, tuning);
        if ((turn - free) * speed < 0) {
            speed = 0;
        }
        if (!Float.isFinite(turn + speed)) {
            turn = 0;
            speed = 0;
        }
        show(pose, angle, skew, turn * mix);
        if (pose.isTick()) {
            keep(s, i, w, tipX, tipY, turn, speed * tuning.kept);
            s[i + WHIPPED] = flung && tuning.inertia > WHIPS ? 1 : 0;
        }
        return true;
    }

    /**
     * The common case of both halves, in a fraction of the time: a bone that only turns, freely and with no force on it.
     * Returns false, having done nothing, for any other.
     */
    boolean turnPlainly(PoseBuffer pose, Springs.State state, int i, SpringTuning tuning, float mix) {
        float[] s = state.numbers;
        float[] channels = pose.channels();
        float[] w = pose.palette();
        boolean tick = pose.isTick();
        float part = tick ? 1 : pose.alpha();
        float turn = s[i + TURN];
        float posed = channels[at + PoseBuffer.ANGLE];
        float angle = posed + turn * mix * angleShare;
        if (!(Math.abs(angle) < Trig.TABLE_LIMIT / 2)
                || channels[at + PoseBuffer.SKEW] != 0
                || s[i + WHIPPED] != 0
                || part == 0) {
            return false;
        }
        int p = parentMatrix;
        float pa = w[p];
        float pb = w[p + 1];
        float pc = w[p + 2];
        float pd = w[p + 3];
        float scaleX = channels[at + PoseBuffer.SCALE_X];
        float scaleY = channels[at + PoseBuffer.SCALE_Y];
        float x = pa * channels[at] + pc * channels[at + 1] + w[p + 4];
        float y = pb * channels[at] + pd * channels[at + 1] + w[p + 5];
        float tipX = childAt < 0 ? reachX : channels[childAt];
        float tipY = childAt < 0 ? reachY : channels[childAt + 1];
        float sin = Trig.tableSin(angle);
        float cos = Trig.tableCos(angle);
        float u = scaleX * tipX * cos - scaleY * tipY * sin;
        float v = scaleX * tipX * sin + scaleY * tipY * cos;
        float spanX = pa * u + pc * v;
        float spanY = pb * u + pd * v;
        float backX = s[i + ORIGIN] - x;
        float backY = s[i + ORIGIN + 1] - y;
        float toX = s[i + SPAN];
        float toY = s[i + SPAN + 1];
        GameFrame frame = state.frame;
        if (frame.moved) {
            backX += tuning.gameMotion * frame.slideX(s[i + ORIGIN], s[i + ORIGIN + 1], 1);
            backY += tuning.gameMotion * frame.slideY(s[i + ORIGIN], s[i + ORIGIN + 1], 1);
            toX += tuning.gameMotion * frame.slideX(s[i + SPAN], s[i + SPAN + 1], 0);
            toY += tuning.gameMotion * frame.slideY(s[i + SPAN], s[i + SPAN + 1], 0);
        }
        toX += within(backX, speedLimit * DT * part);
        toY += within(backY, speedLimit * DT * part);
        float along = spanX * toX + spanY * toY;
        float side = s[i + SIDE];
        // It must not be flung, turned round or near flat.
        if (!(along > AHEAD * (spanX * spanX + spanY * spanY) + Link.TINY
                && 2.5f * (pa * pd - pb * pc) * (scaleX * scaleY < 0 ? -side : side)
                        > pa * pa + pb * pb + pc * pc + pd * pd
                && 2.1f * Math.abs(scaleX * scaleY) > scaleX * scaleX + scaleY * scaleY)) {
            return false;
        }
        turn += arctangent(spanX * toY - spanY * toX, along) * (tuning.inertia * side);
        float speed = s[i + TURN + 1] - tuning.stiffness * DT * turn;
        turn += speed * (DT * part);
        angle = posed + turn * mix * angleShare;
        if (!(Math.abs(angle) < Trig.TABLE_LIMIT)) {
            return false;
        }
        channels[at + PoseBuffer.ANGLE] = angle;
        pose.turnWorld(matrix, parentMatrix, at);
        if (tick) {
            s[i + HELD] = 0;
            keep(s, i, w, tipX, tipY, turn, speed * tuning.kept);
        }
        return true;
    }

    /** Whether {@link #turnPlainly} may be tried. */
    boolean isPlain(SpringTuning tuning) {
        return plain && !tuning.forced && !tuning.reset && !(tuning.angleLimit > 0);
    }

    private void keep(float[] s, int i, float[] w, float tipX, float tipY, float turn, float speed) {
        int n = matrix;
        s[i + SIDE] = side(w, n);
        s[i + ORIGIN] = w[n + 4];
        s[i + ORIGIN + 1] = w[n + 5];
        s[i + SPAN] = w[n] * tipX + w[n + 2] * tipY;
        s[i + SPAN + 1] = w[n + 1] * tipX + w[n + 3] * tipY;
        s[i + TURN] = turn;
        s[i + TURN + 1] = speed;
    }

    /** The force along a direction, in lengths of the bone. */
    private float force(PoseBuffer pose, SpringTuning tuning, float x, float y) {
        float[] m = pose.placementArray();
        return (x * GameFrame.forceX(m, tuning) + y * GameFrame.forceY(m, tuning)) * perLength;
    }

    private float limited(float angle, float turn, SpringTuning tuning) {
        float most = spread >= 0 ? spread : tuning.angleLimit > 0 ? tuning.angleLimit : Trig.PI;
        if (most >= Trig.PI || swingShare == 0) {
            return turn;
        }
        float off = Trig.wrap(angle - middle) + turn * swingShare;
        return turn + (within(off, most) - off) / swingShare;
    }

    /** The further it is flung the milder its turn, or else each bone of a chain would magnify the last one's. */
    private static float mildAngle(float across, float along, float ahead) {
        return arctangent(across, along > ahead ? along : ahead + MILD * (ahead - along));
    }

    /** Steps the lag in length, and returns it. Both the pull and the force are in lengths of the bone. */
    private float stretch(PoseBuffer pose, float[] s, int i, SpringTuning tuning, float pulled, float force) {
        float lag = s[i + STRETCH] + pulled * tuning.inertia;
        float speed = s[i + STRETCH + 1] + (force - tuning.stiffness * lag) * DT;
        lag += speed * (pose.isTick() ? DT : pose.alpha() * DT);
        float held = motion.scaleLimit() > 0 ? within(lag, motion.scaleLimit() / motion.scaleShare()) : lag;
        boolean sound = Float.isFinite(lag + speed);
        if (pose.isTick()) {
            s[i + STRETCH] = sound ? held : 0;
            s[i + STRETCH + 1] = sound && (held - lag) * speed >= 0 ? speed * tuning.kept : 0;
        }
        return sound ? held : 0;
    }

    /** The turn in the rig's space that takes it off its bumpers. */
    private float bounce(PoseBuffer pose, Springs.State state, float tipX, float tipY, float lastX, float lastY) {
        float[] w = pose.palette();
        int n = matrix;
        float x = w[n] * tipX + w[n + 2] * tipY;
        float y = w[n + 1] * tipX + w[n + 3] * tipY;
        float all = 0;
        BumperShape.Placed placed = state.placed();
        for (BumperShape bumper : bumpers) {
            float turn = bumper.place(pose, w[n + 4], w[n + 5], motion.thickness(), placed)
                    ? placed.turnClear(x, y, lastX, lastY)
                    : 0;
            if (turn != 0) {
                float turnedX = x * Trig.cos(turn) - y * Trig.sin(turn);
                y = x * Trig.sin(turn) + y * Trig.cos(turn);
                x = turnedX;
                all += turn;
            }
        }
        return all;
    }

    private void show(PoseBuffer pose, float angle, float skew, float turn) {
        float[] channels = pose.channels();
        channels[at + PoseBuffer.ANGLE] = angle + turn * angleShare;
        if (skewShare != 0) {
            channels[at + PoseBuffer.SKEW] = skew + turn * skewShare;
        }
        pose.updateWorld(node);
    }

    private float growth(float lag, float mix) {
        return Math.max(SHORTEST, Math.min(LONGEST, 1 + lag * motion.scaleShare() * mix));
    }

    /** Shafer's: within 1.4% up to a quarter turn, and far nearer for small angles. */
    private static float arctangent(float across, float ahead) {
        return 8 * across / (3 * ahead + (float) Math.sqrt(25 * ahead * ahead + 80f / 3 * across * across));
    }

    /** 1, but less once a matrix is flatter than about 4 to 1, so that a turn through a scale of 0 is smooth. */
    private static float fullness(float a, float b, float c, float d) {
        float area = 4 * Math.abs(a * d - b * c);
        float size = a * a + b * b + c * c + d * d;
        return area < size ? area / size : 1;
    }

    private static float side(float[] world, int n) {
        return world[n] * world[n + 3] < world[n + 1] * world[n + 2] ? -1 : 1;
    }

    private static float within(float value, float most) {
        return value > most ? most : value < -most ? -most : value;
    }
}
