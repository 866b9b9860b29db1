package org.rig2d.core.internal.playback;

import java.util.Objects;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.rig.ModifierTurns;
import org.rig2d.core.internal.rig.Wardrobe;

/** Decides when a rig without springs must still be posed on every tick, so that {@link ModifierTurns} can count. */
final class TurnTracking {
    /** A minute. A longer clip is not tried out, and a seek replays no more than this. */
    private static final int LONGEST_TICKS = 3_600;

    private TurnTracking() {}

    static boolean isNeeded(Evaluator evaluator) {
        if (evaluator.rig().turnSlots() == 0) {
            return false;
        }
        if (evaluator.buffer().isWound() || evaluator.overrides().setsAModifier()) {
            return true;
        }
        for (ClipPlayer player : evaluator.players()) {
            if (player.mayKeyAnything()) {
                return true;
            }
        }
        if (!evaluator.rig().mixesInPart()) {
            return false;
        }
        CompiledClip clip = PoseSharing.onlyClip(evaluator);
        return clip == null
                || evaluator.program().needsTurns(clip, evaluator.buffer().wardrobe());
    }

    /** Plays a clip once, and over its seam, to see whether any modifier's two angles come near half a turn apart. */
    static boolean tryOut(RigProgram program, CompiledClip clip, Wardrobe wardrobe) {
        Evaluator probe = new Evaluator(program, false);
        probe.buffer().setWardrobe(wardrobe);
        boolean risky = clip.length() > LONGEST_TICKS;
        for (int tick = 0; !risky && tick < clip.length() + 2; tick++) {
            keep(probe, clip, tick < clip.length() + 1 ? tick : 0);
            risky = probe.buffer().turns().isAtRisk();
        }
        return risky;
    }

    /** After a seek, counts the turns that playing up to there would have counted. */
    static void catchUp(Evaluator evaluator) {
        evaluator.buffer().forgetTurns();
        CompiledClip clip = PoseSharing.onlyClip(evaluator);
        if (clip != null && isNeeded(evaluator)) {
            Playhead head = Objects.requireNonNull(evaluator.players()[0].head());
            for (int ago = (int) Math.min(head.at, LONGEST_TICKS); ago >= 0; ago--) {
                keep(evaluator, clip, (int) head.inClip(head.at - ago));
            }
        }
    }

    private static void keep(Evaluator evaluator, CompiledClip clip, int tick) {
        evaluator.buffer().turns().open();
        evaluator.show(clip, tick, true);
        evaluator.buffer().turns().keep();
    }
}
