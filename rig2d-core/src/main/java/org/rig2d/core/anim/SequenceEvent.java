package org.rig2d.core.anim;

import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;

/** Something that a sequence does to its player at a time. */
public sealed interface SequenceEvent {
    /** Seconds from the sequence's start. */
    float time();

    /** Its unknown keys. */
    Extras extras();

    /** How long its effect takes to arrive. */
    default float transition() {
        return 0;
    }

    /** Crossfades the base to a clip, from that clip's start. */
    @With
    record Blend(float time, String clip, float duration, Extras extras) implements SequenceEvent {
        public Blend {
            Checks.atLeast("duration", duration, 0);
        }

        @Override
        public float transition() {
            return duration;
        }
    }

    /** Sets a layer; what is null keeps its value. {@code mask} names a bone, and empty clears the mask. */
    @With
    record SetLayer(
            float time,
            int index,
            @Nullable String clip,
            @Nullable Float weight,
            float fade,
            @Nullable LayerMode mode,
            @Nullable String mask,
            Extras extras)
            implements SequenceEvent {
        public SetLayer {
            Checks.that(index >= 0 && index < Limits.LAYERS, "a layer's index runs from 0 to " + (Limits.LAYERS - 1));
            Checks.finite("weight", weight == null ? 0 : weight);
            Checks.atLeast("fade", fade, 0);
        }

        @Override
        public float transition() {
            return fade;
        }
    }

    /** Sets the player's speed. */
    @With
    record Speed(float time, float value, Extras extras) implements SequenceEvent {
        public Speed {
            Checks.finite("speed", value);
        }
    }

    /** Tells the game. */
    @With
    record Cue(float time, String name, Extras extras) implements SequenceEvent {}
}
