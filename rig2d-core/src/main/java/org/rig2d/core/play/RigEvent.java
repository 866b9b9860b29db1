package org.rig2d.core.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.EventSound;

/** Something that happened in an instance. The object is reused: copy what you need before the listener returns. */
public interface RigEvent {
    /** What happened, and what {@link #name} then holds. */
    enum Kind {
        /** A clip's event; its name. */
        EVENT,
        /** A method key, or a tween's call; the method. */
        CALL,
        /** A sequence's cue; its name. */
        CUE,
        /** The clip. */
        CLIP_STARTED,
        /** The new clip; {@link #source} is the old. */
        CLIP_CHANGED,
        /** The clip that began another pass. */
        CLIP_LOOPED,
        /** The clip that reached its end. */
        CLIP_FINISHED,
        /** The state, as {@code group/state} if nested. */
        STATE_STARTED,
        /** The state. */
        STATE_FINISHED,
        /** The sequence. */
        SEQUENCE_FINISHED,
        /** The tween; the one argument is the index of the step that ended. */
        TWEEN_STEP,
        /** The tween that began another pass. */
        TWEEN_LOOPED,
        /** The tween that ended. */
        TWEEN_FINISHED,
        /** The clip that a layer has begun to play; the one argument is the layer's index. */
        LAYER_STARTED,
        /** The clip that reached its end in a layer; the one argument is the layer's index. */
        LAYER_FINISHED;

        /** Whether an artist placed it, as opposed to playback reporting on itself. */
        public boolean isAuthored() {
            return this == EVENT || this == CALL || this == CUE;
        }
    }

    /** What happened. */
    Kind kind();

    /** What it happened to; see {@link Kind}. */
    String name();

    /** The clip, sequence or tween that holds an authored event; otherwise empty, but for {@link Kind#CLIP_CHANGED}. */
    String source();

    /** The instance's time in seconds at which it happened, which may lie between ticks. */
    double time();

    /** The target of a call; otherwise the node of the player or machine. */
    int node();

    /** Each is a String, Long, Double, Boolean, list or {@link org.rig2d.core.Extras}. */
    List<Object> args();

    /** The sound of a clip's event, for the game to play; otherwise null. */
    default @Nullable EventSound sound() {
        return null;
    }
}
