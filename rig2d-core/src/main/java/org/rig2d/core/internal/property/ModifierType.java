package org.rig2d.core.internal.property;

import java.util.List;
import lombok.With;
import org.rig2d.core.doc.Modifier;

/**
 * The description of one kind of modifier. {@link ModifierTypes} lists them all.
 *
 * @param keepsState whether its result depends on earlier ticks, as a spring's does
 * @param settings its own, in the inspector's order
 * @param since the first {@code format_version} that has it
 */
@With
public record ModifierType(
        Modifier.Kind kind,
        String title,
        Action action,
        Span span,
        boolean keepsState,
        List<ComponentSetting<Modifier, ?>> settings,
        int since) {
    /** What it does to the nodes that it names. */
    public enum Action {
        /** Turns them to point at the target. */
        AIMS,
        /** Turns them so that their tip meets the target. */
        REACHES,
        /** Turns them, with no target. */
        SWINGS,
        /** Places them by where the target is. */
        MOVES,
        /** Places them by the target's whole transform. */
        COPIES,
        /** Places them along the target, a path. */
        LAYS_ON_PATH,
        /** Only reads its bone, and plays the clip of its driver settings. */
        PLAYS_CLIP
    }

    /** Which nodes it names. */
    public enum Span {
        NODE,
        /** Two bones, and a third that marks their tip. */
        LIMB,
        CHAIN
    }

    public static ModifierType of(Modifier modifier) {
        return ModifierTypes.of(modifier.kind());
    }

    public boolean hasTarget() {
        return action != Action.SWINGS && action != Action.PLAYS_CLIP;
    }

    /** Whether it works by turning bones, and so heeds their limits. */
    public boolean turnsBones() {
        return aims() || reaches() || action == Action.SWINGS;
    }

    public boolean aims() {
        return action == Action.AIMS;
    }

    public boolean reaches() {
        return action == Action.REACHES;
    }

    public boolean copies() {
        return action == Action.COPIES;
    }

    public boolean followsPath() {
        return action == Action.LAYS_ON_PATH;
    }

    public boolean playsClip() {
        return action == Action.PLAYS_CLIP;
    }

    public boolean hasChain() {
        return span != Span.NODE;
    }

    public boolean isLimb() {
        return span == Span.LIMB;
    }
}
