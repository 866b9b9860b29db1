package org.rig2d.core.anim;

import java.util.List;
import lombok.With;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.internal.check.Checks;

/**
 * A way from one state, or from any state of a group, to another.
 *
 * @param condition a flag that must be on for it to be taken by itself, or empty
 * @param check a question to the game that must be answered yes likewise, or empty
 * @param blendCurve pairs of progress and weight that replace {@code ease}, or empty
 * @param priority lower wins; also its cost when travelling
 * @param reset false resumes the state's clip where it was left
 * @param breakLoopAtEnd whether the outgoing loop stops at the end of its pass
 * @param trigger what the game must have fired likewise, or empty
 * @param comparisons tests of the rig's parameters that must all hold likewise
 * @param fadeMode an inertial one has no use for {@code ease} and {@code blendCurve}
 */
@With
public record Transition(
        String from,
        String to,
        Advance advance,
        Switch switchMode,
        String condition,
        String check,
        float blendTime,
        Ease ease,
        Floats blendCurve,
        int priority,
        boolean reset,
        boolean breakLoopAtEnd,
        Extras extras,
        String trigger,
        List<Comparison> comparisons,
        FadeMode fadeMode) {
    /** When a transition may be taken. */
    public enum Advance {
        /** Never. */
        DISABLED,
        /** Only when travelling. */
        ENABLED,
        /** By itself too. */
        AUTO
    }

    /** How it hands over. */
    public enum Switch {
        /** The new clip starts at once, from its beginning. */
        IMMEDIATE,
        /** The new clip starts at the old one's playhead. */
        SYNC,
        /** The fade ends with the old clip's pass. */
        AT_END
    }

    public Transition {
        Checks.atLeast("blend_time", blendTime, 0);
        Checks.atLeast("priority", priority, 0);
        int size = blendCurve.size();
        boolean valid =
                size == 0 || (size % 2 == 0 && size >= 4 && blendCurve.get(0) <= 0 && blendCurve.get(size - 2) >= 1);
        for (int i = 2; valid && i < size; i += 2) {
            valid = blendCurve.get(i) > blendCurve.get(i - 2);
        }
        Checks.that(valid, "blend_curve needs [u, weight] points whose u rises and covers 0 to 1");
        comparisons = List.copyOf(comparisons);
    }

    /** A crossfade with no trigger and no comparison. */
    public Transition(
            String from,
            String to,
            Advance advance,
            Switch switchMode,
            String condition,
            String check,
            float blendTime,
            Ease ease,
            Floats blendCurve,
            int priority,
            boolean reset,
            boolean breakLoopAtEnd,
            Extras extras) {
        this(
                from,
                to,
                advance,
                switchMode,
                condition,
                check,
                blendTime,
                ease,
                blendCurve,
                priority,
                reset,
                breakLoopAtEnd,
                extras,
                "",
                List.of(),
                FadeMode.CROSSFADE);
    }

    /** An immediate cut, with no condition and no check. */
    public static Transition of(String from, String to) {
        return new Transition(
                from,
                to,
                Advance.ENABLED,
                Switch.IMMEDIATE,
                "",
                "",
                0,
                Ease.LINEAR,
                Floats.EMPTY,
                1,
                true,
                false,
                Extras.EMPTY);
    }
}
