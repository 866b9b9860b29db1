package org.rig2d.ik.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;

/**
 * FABRIK and CCD. Both start from the clips' pose, never from the last frame's answer, so they keep no state and a scrubbed
 * frame looks as it does when played.
 */
final class ChainIk extends ModifierSolver {
    private static final int MOST_ROUNDS = 1000;
    /** Floats can't close a gap below this share of the chain's length. */
    private static final float FINEST = 2e-6f;

    private record Scratch(float[] before, float[] best, float[] work) {}

    private final Chain chain;
    private final boolean fabrik;
    private final int target;
    private final int rounds;
    private final int toleranceAt;
    private final int flipAt;
    /** Instances on several threads share this solver, and a state of their own would have them posed on every tick. */
    @SuppressWarnings("ThreadLocalUsage")
    private final ThreadLocal<Scratch> scratch;

    ChainIk(ModifierSite site, Link[] links) {
        super(
                site,
                IntStream.of(links[links.length - 1].node, site.target()),
                Arrays.stream(links).mapToInt(link -> link.node));
        chain = new Chain(links);
        fabrik = site.modifier().kind() == Modifier.Kind.FABRIK;
        target = site.binder().matrix(site.target());
        rounds = Math.max(1, Math.min(MOST_ROUNDS, site.modifier().ik().iterations()));
        toleranceAt = site.channel("tolerance");
        flipAt = site.channel("flip_bend_direction");
        int count = links.length;
        scratch = ThreadLocal.withInitial(
                () -> new Scratch(new float[count], new float[count], new float[3 * count + 3]));
    }

    @Override
    public void solve(PoseBuffer pose, @Nullable SolverState state) {
        float[] channels = pose.channels();
        float mix = mix(channels);
        float x = pose.palette()[target + 4];
        float y = pose.palette()[target + 5];
        if (mix == 0 || !Float.isFinite(x * x + y * y + chain.length(pose))) {
            return;
        }
        Scratch room = scratch.get();
        Link[] links = chain.links;
        boolean limited = false;
        boolean warped = false;
        for (int i = 0; i < links.length; i++) {
            room.before[i] = links[i].angle(channels);
            limited |= links[i].isLimited(channels);
            warped |= links[i].warps(channels);
        }
        for (int i = 0; limited && i < links.length; i++) {
            links[i].turnBy(pose, 0);
        }
        float tolerance = Math.max(channels[toleranceAt], FINEST * chain.length(pose));
        if (chain.miss(pose, x, y) > tolerance) {
            chain.unlock(pose, x, y, channels[flipAt] >= 0.5f ? -1 : 1);
            reach(pose, x, y, tolerance, !limited && !warped, room.work);
        }
        if (limited || warped) {
            escape(pose, x, y, tolerance, room);
        }
        for (int i = 0; i < links.length; i++) {
            links[i].setAngle(channels, links[i].mixed(pose, room.before[i], links[i].angle(channels), mix));
        }
    }

    private void reach(PoseBuffer pose, float x, float y, float tolerance, boolean plain, float[] work) {
        // Past full reach CCD never settles, so it too lays the chain straight: that is FABRIK with no rounds.
        boolean tooFar = Fabrik.reach(pose, chain, x, y, fabrik ? rounds : 0, tolerance, work);
        if (tooFar && plain) {
            return;
        }
        for (int round = 0; !fabrik && !tooFar && round < rounds && chain.miss(pose, x, y) > tolerance; round++) {
            chain.descend(pose, x, y);
        }
        chain.close(pose, x, y, tolerance, work);
    }

    /**
     * Limits and uneven scales can trap a chain that set off bent the wrong way. It then starts again curled one way and the other, and
     * takes such an answer only if it is clearly nearer, so that two equally good ones never alternate.
     */
    private void escape(PoseBuffer pose, float x, float y, float tolerance, Scratch room) {
        float[] channels = pose.channels();
        Link[] links = chain.links;
        float least = chain.miss(pose, x, y);
        for (int curl = -1; curl <= 1 && least > tolerance; curl++) {
            for (int i = 0; i < links.length; i++) {
                room.best[i] = links[i].angle(channels);
                boolean free = !links[i].isLimited(channels);
                float start =
                        free ? room.before[i] + curl : links[i].middle() + curl * 0.7f * links[i].spread(channels);
                links[i].setAngle(channels, start);
            }
            chain.refresh(pose);
            chain.close(pose, x, y, tolerance, room.work);
            float miss = chain.miss(pose, x, y);
            if (miss <= tolerance || miss < least / 2) {
                least = miss;
                continue;
            }
            for (int i = 0; i < links.length; i++) {
                links[i].setAngle(channels, room.best[i]);
            }
        }
    }
}
