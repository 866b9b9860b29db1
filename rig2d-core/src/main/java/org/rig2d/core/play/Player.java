package org.rig2d.core.play;

import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.Tween;

/** Plays the clips of one animator. A wrong name is a {@link org.rig2d.core.RigException} that lists the nearest. */
public interface Player {
    /** {@link #lastWriter} of a node that only the base clips key. */
    int BASE = -1;

    /** {@link #lastWriter} of a node that nothing keys. */
    int NOBODY = -2;

    /** Cuts to a clip. If it is the current one already, nothing changes. */
    default void play(String clip) {
        play(clip, 0, Ease.LINEAR);
    }

    /** Fades evenly to a clip. */
    default void play(String clip, float fadeSeconds) {
        play(clip, fadeSeconds, Ease.LINEAR);
    }

    /** Fades to a clip from whatever shows now, which keeps running meanwhile. If it is the current one, nothing changes. */
    void play(String clip, float fadeSeconds, Ease ease);

    /** As {@link #play}, but the current clip too starts again. */
    void restart(String clip, float fadeSeconds, Ease ease);

    /** Plays a clip when the current one and those queued before it have finished; at once if nothing is playing. */
    default void queue(String clip) {
        queue(clip, 0);
    }

    /** As {@link #queue(String)}, with a fade into it. */
    void queue(String clip, float fadeSeconds);

    /** Sets how the base clips fade from now on. A machine's transitions each have their own way. */
    default void setFadeMode(FadeMode mode) {
        throw new UnsupportedOperationException();
    }

    /** Halts the clip, its fades, the layers and the sequence. Weights can still be set. */
    void pause();

    /** Goes on after a {@link #pause}. */
    void resume();

    /** Holds the pose that the base clips show, and forgets the current clip and the queue. */
    void stop();

    /** Fades the base clips out to the setup pose, and forgets the queue. */
    void fadeOut(float seconds);

    /** Moves the playhead, ends any fade, and fires nothing. */
    void seek(double seconds);

    /** The playhead in seconds. It keeps counting through loops. */
    double time();

    /** The playhead within the clip. */
    float clipTime();

    /** See {@link #setSpeed}. */
    float speed();

    /** Scales the clocks of the current clip and of the layers; negative plays backward. Fades take their own time. */
    void setSpeed(float speed);

    /** The base clip, or null if there is none. */
    @Nullable
    String currentClip();

    /** Whether a clip is advancing: not paused, stopped or finished. */
    boolean isPlaying();

    /** Whether a fade of the base clips is under way. */
    boolean isFading();

    /** The clip that finished during the last update, or null. */
    @Nullable
    String justFinished();

    /** The names of the clips that it can play. */
    List<String> clips();

    /** Adds a clip to this instance alone, in place of any of that name. Its paths start at the animator's root. */
    void addClip(Clip clip);

    /** Overrides how base clips loop; null gives each its own way back. */
    void setLoopMode(@Nullable LoopMode mode);

    /** Plays every clip through a bone map; null stops that. */
    void setRetarget(@Nullable BoneMap map);

    /** Names the bone whose keyed travel goes to the game instead of into the pose; null for none. */
    void setRootMotion(@Nullable String bone);

    /** How far that bone would have travelled on screen in the last update, in the game's axes. Returns {@code out}. */
    Vector2f rootMotion(Vector2f out);

    /** The layer at an index from 0 to 254, made if need be. Any other index gives a layer that does nothing. */
    Layer layer(int index);

    /** One more than the highest index in use. */
    int layerCount();

    /** The index of the last layer that changes a node; else {@link #BASE} or {@link #NOBODY}. */
    int lastWriter(int node);

    /** Starts one of the animator's sequences from its beginning. */
    void playSequence(String name);

    /** Starts a sequence that need not be one of the animator's. */
    void playSequence(Sequence sequence);

    /** Leaves clips and layers as the sequence set them. */
    void stopSequence();

    /** Takes the whole instance back to just before the last sequence began, and replays it that far in silence. */
    void seekSequence(double seconds);

    /** Null once it has ended. */
    @Nullable
    String currentSequence();

    /** Seconds into the present pass. */
    double sequenceTime();

    /** Starts one of the animator's tweens. */
    void tween(String name);

    /** Starts a tween, in place of a running one of the same name. When it ends, what no clip keys stays where it got to. */
    void tween(Tween tween);

    /** Whether a tween of that name has started and not yet ended. */
    boolean isTweenRunning(String name);

    /** Ends a tween where it stands. */
    void stopTween(String name);
}
