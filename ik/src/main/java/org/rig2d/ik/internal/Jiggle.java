package org.rig2d.ik.internal;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;
import org.rig2d.core.internal.rig.StateTransfer;

/**
 * A spring for each bone of a chain. A point P in the game's world chases the bone's tip T, and the bone points at P. Each
 * tick, V ← (V + (stiffness·(T − P) + mass·gravity)·dt)·(1 − damping) and P ← P + V·dt.
 */
final class Jiggle extends ModifierSolver {
    private static final double DT = 1.0 / Ticks.PER_SECOND;
    /** This stiffness closes the whole gap in one tick; four times as much would blow up. */
    private static final double STIFFEST = 1 / (DT * DT);
    /** Without some loss a spring would never come to rest. */
    private static final double LEAST_DAMPING = 0.02;
    /** Within this share of the bone's length from its origin, P's direction swings wildly, so its pull fades out. */
    private static final float CORE = 0.25f;

    /** A parent flatter than this, against its setup pose, is on its way through a reflection, and the pull fades out. */
    private static final float FLAT = 0.25f;

    private static final class Springs implements SolverState {
        /** The x and y of P, then of V, for each bone. */
        final double[] motion;

        boolean started;
        boolean mirrored;

        /** Stands for which of the bones and of the nodes above them are reflected. */
        int reflections;

        Springs(int count) {
            motion = new double[4 * count];
        }

        @Override
        public void reset() {
            started = false;
            Arrays.fill(motion, 0);
        }

        @Override
        public boolean showsItsLastTick() {
            return true;
        }

        @Override
        public void transfer(StateTransfer state) {
            started = state.pass("started", started);
            mirrored = state.pass("mirrored", mirrored);
            state.pass("motion", motion);
            if (!state.isDigesting()) {
                reflections = state.pass("reflections", reflections);
            }
        }
    }

    private final Link[] links;
    private final int stiffnessAt;
    private final int dampingAt;
    private final int massAt;
    private final int useGravityAt;
    private final int gravityAt;
    private final Reflections reflections;
    private final int[] coreSlots;

    Jiggle(ModifierSite site, Link[] links) {
        super(site, IntStream.of(links[0].parent), Arrays.stream(links).mapToInt(link -> link.node));
        this.links = links;
        stiffnessAt = site.channel("stiffness");
        dampingAt = site.channel("damping");
        massAt = site.channel("mass");
        useGravityAt = site.channel("use_gravity");
        gravityAt = site.channel("gravity");
        reflections = new Reflections(site.binder(), links);
        coreSlots =
                Arrays.stream(links).mapToInt(link -> site.binder().turnSlot()).toArray();
    }

    @Override
    public int[] leavesCurrent() {
        boolean unbroken = IntStream.range(1, links.length).allMatch(i -> links[i].parent == links[i - 1].node);
        return unbroken ? writes() : new int[0];
    }

    @Override
    public SolverState newState() {
        return new Springs(links.length);
    }

    @Override
    public void solve(PoseBuffer pose, @Nullable SolverState state) {
        Springs springs = (Springs) Objects.requireNonNull(state);
        float mix = mix(pose.channels());
        float[] m = pose.placementArray();
        double determinant = (double) m[0] * m[3] - (double) m[1] * m[2];
        boolean acts = mix > 0 && Math.abs(determinant) >= Link.TINY;
        // Turning round is a cut, not a swing through the body.
        int reflected = reflections.signature(pose);
        boolean carriesOn = springs.started && springs.mirrored == determinant < 0 && springs.reflections == reflected;
        float pull = mix * Math.min(1, reflections.leastFullness(pose) / FLAT);
        boolean turnedRound = determinant < 0 != reflections.isTurnedRound(pose);
        if (pose.isTick()) {
            springs.started = acts;
            springs.mirrored = determinant < 0;
            springs.reflections = reflected;
        }
        for (int i = 0; i < links.length; i++) {
            links[i].refresh(pose);
            if (acts && (carriesOn || pose.isTick())) {
                swing(pose, i, springs.motion, carriesOn, turnedRound, pull, 1 / determinant);
            }
        }
    }

    private void swing(
            PoseBuffer pose,
            int index,
            double[] motion,
            boolean carriesOn,
            boolean turnedRound,
            float mix,
            double inverse) {
        Link link = links[index];
        int s = 4 * index;
        float[] channels = pose.channels();
        float[] world = pose.palette();
        float[] m = pose.placementArray();
        float spanX = link.spanX(channels, world);
        float spanY = link.spanY(channels, world);
        double x = (double) world[link.matrix + 4] + spanX;
        double y = (double) world[link.matrix + 5] + spanY;
        double tipX = m[0] * x + m[2] * y + m[4];
        double tipY = m[1] * x + m[3] * y + m[5];
        boolean known = carriesOn && Double.isFinite(motion[s] + motion[s + 1] + motion[s + 2] + motion[s + 3]);
        double px = known ? motion[s] : tipX;
        double py = known ? motion[s + 1] : tipY;
        double stiffness = Math.max(0, Math.min(STIFFEST, channels[stiffnessAt]));
        double kept = 1 - Math.max(LEAST_DAMPING, Math.min(1, channels[dampingAt]));
        double mass = channels[useGravityAt] > 0 ? flag(channels, useGravityAt) * channels[massAt] : 0;
        // Gravity keeps the game's down, but is mirrored sideways and scaled with the character.
        double size = Math.sqrt(Math.abs(1 / inverse));
        double gravityX = mass * size * channels[gravityAt] * (turnedRound ? -1 : 1);
        double gravityY = mass * size * channels[gravityAt + 1];
        double vx = ((known ? motion[s + 2] : 0) + (stiffness * (tipX - px) + gravityX) * DT) * kept;
        double vy = ((known ? motion[s + 3] : 0) + (stiffness * (tipY - py) + gravityY) * DT) * kept;
        // For display, part of the next step: it meets that tick exactly, so there is neither lag nor shake.
        double step = pose.isTick() ? DT : pose.alpha() * DT;
        px += vx * step;
        py += vy * step;
        if (pose.isTick()) {
            motion[s] = px;
            motion[s + 1] = py;
            motion[s + 2] = vx;
            motion[s + 3] = vy;
        }
        float toX = spanX + (float) ((m[3] * (px - tipX) - m[2] * (py - tipY)) * inverse);
        float toY = spanY + (float) ((m[0] * (py - tipY) - m[1] * (px - tipX)) * inverse);
        float near = (toX * toX + toY * toY) / (CORE * CORE * (spanX * spanX + spanY * spanY));
        if (near < Float.MAX_VALUE) {
            float before = link.angle(channels);
            float turn = pose.turned(coreSlots[index], 0, link.turn(world, spanX, spanY, toX, toY), Math.min(1, near));
            link.setAngle(channels, link.mixed(pose, before, link.limited(channels, before + turn), mix));
            link.refresh(pose);
        }
    }
}
