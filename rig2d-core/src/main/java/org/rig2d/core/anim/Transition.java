package org.rig2d.core.anim;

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
 */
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
        Extras extras) {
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

    /** A copy with {@code from} replaced. */
    public Transition withFrom(String value) {
        return new Transition(
                value,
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
                extras);
    }

    /** A copy with {@code to} replaced. */
    public Transition withTo(String value) {
        return new Transition(
                from,
                value,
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
                extras);
    }

    /** A copy with {@code advance} replaced. */
    public Transition withAdvance(Advance value) {
        return new Transition(
                from,
                to,
                value,
                switchMode,
                condition,
                check,
                blendTime,
                ease,
                blendCurve,
                priority,
                reset,
                breakLoopAtEnd,
                extras);
    }

    /** A copy with {@code switchMode} replaced. */
    public Transition withSwitchMode(Switch value) {
        return new Transition(
                from,
                to,
                advance,
                value,
                condition,
                check,
                blendTime,
                ease,
                blendCurve,
                priority,
                reset,
                breakLoopAtEnd,
                extras);
    }

    /** A copy with {@code condition} replaced. */
    public Transition withCondition(String value) {
        return new Transition(
                from,
                to,
                advance,
                switchMode,
                value,
                check,
                blendTime,
                ease,
                blendCurve,
                priority,
                reset,
                breakLoopAtEnd,
                extras);
    }

    /** A copy with {@code check} replaced. */
    public Transition withCheck(String value) {
        return new Transition(
                from,
                to,
                advance,
                switchMode,
                condition,
                value,
                blendTime,
                ease,
                blendCurve,
                priority,
                reset,
                breakLoopAtEnd,
                extras);
    }

    /** A copy with {@code blendTime} replaced. */
    public Transition withBlendTime(float value) {
        return new Transition(
                from,
                to,
                advance,
                switchMode,
                condition,
                check,
                value,
                ease,
                blendCurve,
                priority,
                reset,
                breakLoopAtEnd,
                extras);
    }

    /** A copy with {@code ease} replaced. */
    public Transition withEase(Ease value) {
        return new Transition(
                from,
                to,
                advance,
                switchMode,
                condition,
                check,
                blendTime,
                value,
                blendCurve,
                priority,
                reset,
                breakLoopAtEnd,
                extras);
    }

    /** A copy with {@code blendCurve} replaced. */
    public Transition withBlendCurve(Floats value) {
        return new Transition(
                from,
                to,
                advance,
                switchMode,
                condition,
                check,
                blendTime,
                ease,
                value,
                priority,
                reset,
                breakLoopAtEnd,
                extras);
    }

    /** A copy with {@code priority} replaced. */
    public Transition withPriority(int value) {
        return new Transition(
                from,
                to,
                advance,
                switchMode,
                condition,
                check,
                blendTime,
                ease,
                blendCurve,
                value,
                reset,
                breakLoopAtEnd,
                extras);
    }

    /** A copy with {@code reset} replaced. */
    public Transition withReset(boolean value) {
        return new Transition(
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
                value,
                breakLoopAtEnd,
                extras);
    }

    /** A copy with {@code breakLoopAtEnd} replaced. */
    public Transition withBreakLoopAtEnd(boolean value) {
        return new Transition(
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
                value,
                extras);
    }

    /** A copy with {@code extras} replaced. */
    public Transition withExtras(Extras value) {
        return new Transition(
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
                value);
    }
}
