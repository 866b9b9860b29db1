package org.rig2d.app.editor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.property.SetupValues;
import org.rig2d.core.play.Player;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigInstance;

/**
 * The runtime instance that the viewport shows. A paused pose is always that of a fresh instance played from 0 to the
 * playhead, so scrubbing shows what playing shows, springs included.
 */
public final class Playback {
    /** Something other than the current clip to preview in Animate, such as a state machine. Its time runs on without end. */
    public record Script(String name, Consumer<RigInstance> start) {}

    /** The seconds of the clip that playing repeats. */
    public record Range(float start, float end) {}

    /** A stall longer than this is not caught up with. */
    private static final double LONGEST_FRAME = 0.25;

    private final Editor editor;
    private final Signal moved = new Signal();
    private final List<Consumer<RigInstance>> preparations = new ArrayList<>();
    private final Setting<Boolean> testing;
    private final Setting<Double> speed;
    private String clipName = "";
    private double time;
    private boolean playing;
    private boolean stirred;
    private @Nullable Script script;
    private @Nullable Range range;
    private @Nullable RigInstance instance;
    private Map<Channel, Value> held = Map.of();

    Playback(Editor editor) {
        this.editor = editor;
        testing = editor.setting(false);
        speed = editor.setting(1.0);
        testing.listen(this::jumped);
        editor.workspace().listen(() -> {
            playing = false;
            script = null;
            time = snap(time);
            testing.set(false);
            jumped();
        });
    }

    /** Fires when the playhead, the clip or the workspace changes. */
    public Signal moved() {
        return moved;
    }

    /** In Setup: whether the tools bend a throw-away pose, with modifiers running live, instead of the rig. */
    public Setting<Boolean> testing() {
        return testing;
    }

    /** How fast the preview plays, against the clock. The rig knows nothing of it. */
    public Setting<Double> speed() {
        return speed;
    }

    /** The clip being edited: the chosen one, or else the first. Null if the rig has none. */
    public @Nullable Clip clip() {
        Animator animator = editor.shown().animator();
        Clip chosen = animator.findClip(clipName);
        return chosen != null || animator.clips().isEmpty()
                ? chosen
                : animator.clips().get(0);
    }

    /** The name of {@link #clip}; empty if the rig has none. */
    public String editedName() {
        Clip clip = clip();
        return clip == null ? "" : clip.name();
    }

    public void setClip(String name) {
        clipName = name;
        script = null;
        range = null;
        time = 0;
        jumped();
    }

    /** Seconds into the clip, or into the script. */
    public double time() {
        return time;
    }

    /** Moves the playhead, which may go past the clip's end so that keys can be set there. */
    public void seek(double seconds) {
        time = Math.max(0, seconds);
        jumped();
    }

    public float frameRate() {
        Clip clip = clip();
        return clip == null ? Clip.DEFAULT_FRAME_RATE : clip.frameRate();
    }

    /** The time of the nearest frame. */
    public float snap(double seconds) {
        return (float) (Math.round(seconds * frameRate()) / (double) frameRate());
    }

    public void step(int frames) {
        playing = false;
        seek(snap(time + frames / frameRate()));
    }

    public boolean isPlaying() {
        return playing;
    }

    public void setPlaying(boolean on) {
        playing = on && editor.isAnimating();
        Clip clip = clip();
        if (script != null) {
            editor.changed().fire();
        } else {
            seek(playing && clip != null && time >= clip.length() ? 0 : snap(time));
        }
    }

    public @Nullable Range range() {
        return range;
    }

    /** Null repeats the whole clip. */
    public void setRange(@Nullable Range seconds) {
        range = seconds;
        editor.changed().fire();
    }

    /** The open clip, unless a script is previewed in its place. */
    public @Nullable Clip shownClip() {
        return script == null ? clip() : null;
    }

    public @Nullable Script script() {
        return script;
    }

    /** Previews a script from its start; null goes back to the clip. */
    public void setScript(@Nullable Script wanted) {
        script = wanted;
        time = 0;
        jumped();
    }

    /** Adds something to do to every new instance, after its clip or script has started: layers, say. */
    public void prepare(Consumer<RigInstance> preparation) {
        preparations.add(preparation);
    }

    /** Makes the instance anew, as when a preparation would now do something else. */
    public void restart() {
        instance = null;
        editor.changed().fire();
    }

    /** Whether modifiers run. In Setup they do in a test pose, and while one of them or its target is selected. */
    public boolean runsModifiers() {
        if (editor.isAnimating() || testing.get()) {
            return true;
        }
        Selection selection = editor.selection();
        Document document = editor.shown();
        return !selection.isEmpty()
                && document.nodes().stream().anyMatch(node -> {
                    Modifier modifier = node.modifier();
                    if (modifier == null || modifier.target().isEmpty()) {
                        return false;
                    }
                    Node target = document.resolve(node.id(), modifier.target());
                    return (!node.isBone() && selection.contains(node.id()))
                            || (target != null && selection.contains(target.id()));
                });
    }

    Pose pose() {
        return runsModifiers() ? instance().pose() : editor.isolation().asset().setupPose();
    }

    /** The instance on screen. It may be replaced by any change, so don't keep it. */
    public RigInstance instance() {
        RigInstance current = instance;
        if (current != null && current.asset() != editor.isolation().asset() && (playing || script != null)) {
            current.reload(editor.isolation().asset());
        } else if (current == null || current.asset() != editor.isolation().asset()) {
            current = instanceAt(time);
            hold(current, held);
            instance = current;
        }
        return current;
    }

    /** A fresh instance played to a time, without unkeyed changes: for onion skins and motion arcs. */
    public RigInstance instanceAt(double seconds) {
        RigInstance fresh = editor.isolation().asset().instantiateStopped();
        // The artist keys the travel, so it stays in the pose.
        fresh.player().setRootMotion(null);
        if (editor.isAnimating()) {
            Clip clip = clip();
            Script running = script;
            try {
                if (running != null) {
                    running.start().accept(fresh);
                } else if (clip != null) {
                    // Paused on its last frame, a loop must show that frame and not its first.
                    fresh.player()
                            .setLoopMode(
                                    !playing
                                            ? LoopMode.NONE
                                            : clip.loopMode() == LoopMode.PINGPONG
                                                    ? LoopMode.PINGPONG
                                                    : LoopMode.LINEAR);
                    fresh.player().play(clip.name());
                }
                preparations.forEach(preparation -> preparation.accept(fresh));
            } catch (RigException gone) {
                script = null;
                editor.notices().report(gone);
                if (running != null) {
                    return instanceAt(seconds);
                }
            }
            hold(fresh, drivenAt(seconds));
            fresh.update(seconds);
        }
        return fresh;
    }

    /** What is held so that the open clip shows as its driver would play it. Empty for a clip with no driver. */
    Map<Channel, Value> driven() {
        return drivenAt(time);
    }

    private Map<Channel, Value> drivenAt(double seconds) {
        Clip clip = clip();
        return editor.isAnimating() && script == null && clip != null
                ? DrivenClips.holds(editor.shown(), clip, seconds)
                : Map.of();
    }

    /** Lets a frame's time pass. */
    public void advance(double elapsed) {
        double seconds = Math.min(elapsed, LONGEST_FRAME) * (playing ? speed.get() : 1);
        if (playing) {
            Player player = instance().player();
            instance().update(seconds);
            Range loop = range;
            if (script == null && loop != null && (time + seconds > loop.end() || time < loop.start())) {
                player.seek(loop.start());
            }
            time = script == null ? player.clipTime() : time + seconds;
            hold(instance(), driven());
            moved.fire();
            editor.changed().fire();
        } else if (testing.get()
                && editor.shown().nodes().stream()
                        .anyMatch(node -> node.modifier() != null || node.ragdoll() != null)) {
            instance().update(seconds);
            editor.changed().fire();
        } else if (editor.isAnimating() && editor.posing().isDragging() && ModifierTypes.hasSprings(editor.shown())) {
            // Springs answer the drag while the clip stands still; afterwards the frame is as playing gives it.
            instance().player().pause();
            instance().update(seconds);
            stirred = true;
            editor.changed().fire();
        } else if (stirred) {
            stirred = false;
            restart();
        }
    }

    /** Shows these values over the clip's, in place of the last ones. */
    void hold(Map<Channel, Value> values) {
        RigInstance current = instance;
        if (current != null) {
            Document document = current.asset().document();
            held.keySet().stream()
                    .filter(channel -> !values.containsKey(channel) && document.contains(channel.node()))
                    .forEach(channel -> current.release(document.indexOf(channel.node()), channel.property()));
            hold(current, values);
        }
        held = values;
    }

    private static void hold(RigInstance target, Map<Channel, Value> values) {
        Document document = target.asset().document();
        values.forEach((channel, value) -> {
            Node node = document.find(channel.node());
            if (node != null && SetupValues.of(document, node, channel.property()) != null) {
                target.set(document.indexOf(node.id()), channel.property(), value);
            }
        });
    }

    void reset() {
        playing = false;
        testing.set(false);
        setClip(editor.document().animator().autoplay());
    }

    private void jumped() {
        instance = null;
        moved.fire();
        editor.changed().fire();
    }
}
