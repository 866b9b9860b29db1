package org.rig2d.core.play;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.LayerMode;

/** A clip laid over the base pose, on its own clock. It touches only the channels that the clip keys. */
public interface Layer {
    /** Null if the layer is empty. */
    @Nullable
    String clip();

    /** Cuts to a clip and reports nothing, unless it is playing here already. Null empties the layer. */
    Layer setClip(@Nullable String clip);

    /** Fades to a clip from whatever the layer shows, and forgets the queue. If it is the current one, nothing changes. */
    default Layer play(String clip, float fadeSeconds) {
        throw new UnsupportedOperationException();
    }

    /** As {@link #play}, but the current clip too starts again. */
    default Layer restart(String clip, float fadeSeconds) {
        throw new UnsupportedOperationException();
    }

    /** As {@link #restart}, but the clip plays once, even if it is a loop, and then fades out unless another is queued. */
    default Layer playOnce(String clip, float fadeInSeconds, float fadeOutSeconds) {
        throw new UnsupportedOperationException();
    }

    /** Plays a clip when the current one and those queued before it have finished; at once if nothing is playing. */
    default Layer queue(String clip, float fadeSeconds) {
        throw new UnsupportedOperationException();
    }

    /** As {@link #queue}, for a clip that plays as {@link #playOnce} has it. */
    default Layer queueOnce(String clip, float fadeInSeconds, float fadeOutSeconds) {
        throw new UnsupportedOperationException();
    }

    /** Fades to no clip, and forgets the queue. Its weight stays, for the next. */
    default Layer fadeOut(float seconds) {
        throw new UnsupportedOperationException();
    }

    /** Sets how it fades from clip to clip from now on. */
    default Layer setFadeMode(FadeMode mode) {
        throw new UnsupportedOperationException();
    }

    /** Whether it has a clip that has not finished. */
    default boolean isPlaying() {
        return clip() != null;
    }

    /** Whether a fade from clip to clip, or in or out, is under way. */
    default boolean isFading() {
        return false;
    }

    /** How strongly it is applied now. */
    float weight();

    /** Also cancels a fade. */
    Layer setWeight(float weight);

    /** Ramps the weight evenly. */
    Layer fadeTo(float weight, float seconds);

    /** The weight that it is fading to, or has. */
    float fadeTarget();

    /** The seconds left of its fade. */
    float fadeRemaining();

    /** How it combines with what is below it. */
    LayerMode mode();

    /** Sets how it combines with what is below it. */
    Layer setMode(LayerMode mode);

    /** Limits it to these bones, by name or path, and all below them. None means the whole rig. */
    Layer setMask(String... bones);

    /** Multiplies the player's speed. */
    Layer setSpeed(float speed);

    /** Moves its playhead, ends any fade between clips, and fires nothing. */
    Layer seek(double seconds);

    /** Its playhead in seconds. It keeps counting through loops. */
    double time();

    /** Whether its clip keys the node. */
    boolean keys(int node);

    /** Whether its mask lets the node through. */
    boolean reaches(int node);

    /** The weight that it applies to the node: its own if it keys and reaches it, otherwise 0. */
    default float influence(int node) {
        return keys(node) && reaches(node) ? weight() : 0;
    }
}
