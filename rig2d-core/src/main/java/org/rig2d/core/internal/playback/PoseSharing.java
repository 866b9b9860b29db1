package org.rig2d.core.internal.playback;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;

/** Tells a crowd whether an instance's pose can be shared or skipped. */
public final class PoseSharing {
    private PoseSharing() {}

    /** The one clip whose time alone decides the pose, so that instances can share it; or null. */
    public static @Nullable CompiledClip soleClip(Evaluator evaluator) {
        return TurnTracking.isNeeded(evaluator) ? null : onlyClip(evaluator);
    }

    /** Whether its ticks pose it, which leaves nothing to draw in its buffer. */
    public static boolean isPosedOnTicks(Evaluator evaluator) {
        return evaluator.isStateful() || TurnTracking.isNeeded(evaluator);
    }

    /** Whether the last tick's pose can be shown as it is, as long as the rig stays where it stood then. */
    static boolean showsLastTick(Evaluator evaluator) {
        PoseBuffer pose = evaluator.buffer();
        return evaluator.showsTicks()
                || (!pose.isWound()
                        && Arrays.equals(evaluator.placement().matrix(), pose.placementArray())
                        && SolverState.showLastTick(evaluator.solverStates()));
    }

    /** The clip that it plays, if there is nothing else at work but modifiers that keep no state; or null. */
    static @Nullable CompiledClip onlyClip(Evaluator evaluator) {
        ClipPlayer player = evaluator.players()[0];
        Playhead head = player.head();
        boolean sole = isOnePlayersWork(evaluator)
                && player.isPlain()
                && evaluator.layout() == evaluator.rig().layout();
        return sole && head != null ? head.clip : null;
    }

    /** The whole tick of the {@link #soleClip} that is nearest to the present. */
    public static int soleClipTick(Evaluator evaluator) {
        ClipPlayer player = evaluator.players()[0];
        Playhead head = Objects.requireNonNull(player.head());
        double ahead = player.isPlaying() ? evaluator.leftover() * player.speed() : 0;
        return (int) Math.min(head.inClip(head.at + ahead) + 0.5, head.length());
    }

    /** Whether its poses are only those of its rig's own clips, or fades between them. */
    public static boolean staysWithinItsClips(Evaluator evaluator) {
        return isOnePlayersWork(evaluator) && evaluator.players()[0].playsOwnClipsOnly();
    }

    /** Whether no number of its pose can overflow: its own clips set them, and springs that keep themselves in bounds. */
    static boolean staysFinite(Evaluator evaluator) {
        return evaluator.showsTicks() && evaluator.players().length == 1 && evaluator.players()[0].mixesOwnValuesOnly();
    }

    private static boolean isOnePlayersWork(Evaluator evaluator) {
        return !evaluator.isStateful()
                && evaluator.players().length == 1
                && evaluator.overrides().isEmpty();
    }
}
