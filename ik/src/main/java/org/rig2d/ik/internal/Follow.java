package org.rig2d.ik.internal;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;
import org.rig2d.core.internal.rig.StateTransfer;

/** Moves a node to its target. With a lag it closes the share 1 − exp(−dt / lag) of the gap each tick, in the game's world. */
final class Follow extends ModifierSolver {
    private static final class Trail implements SolverState {
        double x;
        double y;
        boolean started;
        /** After a teleport it starts on its target, where a new instance starts from its own place. */
        boolean jumped;

        @Override
        public void reset() {
            started = false;
            jumped = true;
        }

        @Override
        public void transfer(StateTransfer state) {
            x = state.pass("x", x);
            y = state.pass("y", y);
            started = state.pass("started", started);
            jumped = state.pass("jumped", jumped);
        }
    }

    private final Link node;
    private final int target;
    private final int lagAt;
    private final int offsetAt;
    private final boolean lags;

    Follow(ModifierSite site) {
        super(site, IntStream.of(site.first(), site.target()), IntStream.of(site.first()));
        node = site.driven();
        target = site.binder().matrix(site.target());
        lagAt = site.channel("lag");
        offsetAt = site.channel("offset");
        lags = site.modifier().follow().lag() > 0 || site.isKeyed("lag");
    }

    @Override
    public @Nullable SolverState newState() {
        return lags ? new Trail() : null;
    }

    @Override
    public void solve(PoseBuffer pose, @Nullable SolverState state) {
        float[] channels = pose.channels();
        float[] world = pose.palette();
        float mix = mix(channels);
        double x = (double) world[target + 4] + channels[offsetAt];
        double y = (double) world[target + 5] + channels[offsetAt + 1];
        boolean acts = mix > 0 && Double.isFinite(x + y);
        if (!(state instanceof Trail trail)) {
            if (acts) {
                move(pose, x, y, mix);
            }
        } else if (acts) {
            chase(pose, trail, x, y, mix);
        } else if (pose.isTick()) {
            trail.started = false;
        }
    }

    private void chase(PoseBuffer pose, Trail trail, double x, double y, float mix) {
        float[] m = pose.placementArray();
        float[] world = pose.palette();
        double ownX = trail.jumped ? x : world[node.matrix + 4];
        double ownY = trail.jumped ? y : world[node.matrix + 5];
        double goalX = m[0] * x + m[2] * y + m[4];
        double goalY = m[1] * x + m[3] * y + m[5];
        float lag = pose.channels()[lagAt];
        double seconds = Ticks.seconds(pose.isTick() ? 1 : pose.alpha());
        double left = lag > 0 ? decay(seconds / lag) : 0;
        double gapX = ((trail.started ? trail.x : m[0] * ownX + m[2] * ownY + m[4]) - goalX) * left;
        double gapY = ((trail.started ? trail.y : m[1] * ownX + m[3] * ownY + m[5]) - goalY) * left;
        if (pose.isTick()) {
            trail.x = goalX + gapX;
            trail.y = goalY + gapY;
            trail.started = Double.isFinite(gapX + gapY);
            trail.jumped = false;
        }
        double determinant = (double) m[0] * m[3] - (double) m[1] * m[2];
        double inverse = Math.abs(determinant) < Link.TINY ? 0 : 1 / determinant;
        move(pose, x + (m[3] * gapX - m[2] * gapY) * inverse, y + (m[0] * gapY - m[1] * gapX) * inverse, mix);
    }

    /** exp(−x), as the 256th power of a short series. StrictMath would do, but allocates on some JVMs. */
    private static double decay(double x) {
        double h = Math.min(x, 256) / 256;
        double power = 1 / (1 + h * (1 + h * (0.5 + h / 6)));
        for (int i = 0; i < 8; i++) {
            power *= power;
        }
        return power;
    }

    private void move(PoseBuffer pose, double x, double y, float mix) {
        float[] world = pose.palette();
        int n = node.matrix;
        WorldToLocal.shift(pose, node.parentMatrix, node.at, (x - world[n + 4]) * mix, (y - world[n + 5]) * mix);
    }
}
