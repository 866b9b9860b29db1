package org.rig2d.app.editor.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.KeyEdits;
import org.rig2d.core.internal.property.SetupValues;

/**
 * Changes to the pose, in Animate or in a test pose. With auto-key on they become keys; otherwise they stay loose,
 * outside the document, until they are keyed or the playhead moves. No key is written that would not show: see {@link BoundArt} and {@link DrivenClips}.
 */
public final class Posing {
    /** What the key button of a channel shows. */
    public enum KeyState {
        UNKEYED,
        /** It has keys, but none at the playhead. */
        ANIMATED,
        KEYED,
        /** It has been changed and not keyed. */
        CHANGED
    }

    private static final String FIRST_CLIP = "animation";

    private final Editor editor;
    private final Playback playback;
    private final Setting<Boolean> autoKey;
    private final Deque<Map<Channel, Value>> earlier = new ArrayDeque<>();
    private Map<Channel, Value> loose = Map.of();
    private Map<Channel, Value> dragged = Map.of();

    /** What the drag asked for, of which {@link #dragged} is the part that shows. */
    private Map<Channel, Value> asked = Map.of();

    private @Nullable BoundArt boundArt;

    Posing(Editor editor, Playback playback) {
        this.editor = editor;
        this.playback = playback;
        autoKey = editor.remembered("animate.autoKey", true);
        playback.moved().listen(this::discard);

        // Undo takes back what was done last: after a brush stroke on a bent limb, the stroke and not the bend.
        editor.edited().listen(earlier::clear);
    }

    public Setting<Boolean> autoKey() {
        return autoKey;
    }

    /** Whether changes go to the pose and not to the rig. */
    public boolean isActive() {
        return editor.isAnimating() || playback.testing().get();
    }

    boolean isDragging() {
        return !dragged.isEmpty();
    }

    public boolean hasLooseChanges() {
        return !loose.isEmpty();
    }

    /** What the artist has made of a channel at the playhead, before layers and modifiers. Null if there is no such. */
    public @Nullable Value value(Channel channel) {
        Value changed = dragged.getOrDefault(channel, asked.getOrDefault(channel, loose.get(channel)));
        Node node = editor.shown().find(channel.node());
        if (changed != null || node == null) {
            return changed;
        }
        Value driven = playback.driven().get(channel);
        if (driven != null) {
            return driven;
        }
        Clip clip = editor.isAnimating() ? playback.clip() : null;
        return ClipValues.of(editor.shown(), clip, node, channel.property(), time());
    }

    /** A node's position, angle, scale and skew, each as {@link #value} gives it. */
    public Transform local(NodeId node) {
        return new Transform(
                numbers(node, Property.POSITION).point(0),
                numbers(node, Property.ANGLE).get(0),
                numbers(node, Property.SCALE).point(0),
                numbers(node, Property.SKEW).get(0));
    }

    /** The channels in which two placements of a node differ, with the second's values. */
    public static Map<Channel, Value> changes(NodeId node, Transform from, Transform to) {
        Map<Channel, Value> changes = new LinkedHashMap<>();
        if (!to.position().equals(from.position()))
            changes.put(new Channel(node, Property.POSITION), Value.of(to.position()));
        if (to.angle() != from.angle()) changes.put(new Channel(node, Property.ANGLE), Value.of(to.angle()));
        if (!to.scale().equals(from.scale())) changes.put(new Channel(node, Property.SCALE), Value.of(to.scale()));
        if (to.skew() != from.skew()) changes.put(new Channel(node, Property.SKEW), Value.of(to.skew()));
        return changes;
    }

    /** Shows values during a drag, with nothing recompiled. It pauses the clip, so that they have a frame to go to. */
    public void preview(Map<Channel, Value> values) {
        pause();
        dragged = showing(values);
        asked = values;
        show();
    }

    public void cancel() {
        asked = Map.of();
        boundArt = null;
        if (!dragged.isEmpty()) {
            dragged = Map.of();
            show();
        }
    }

    /** Ends a change: one undo step of keys with auto-key on, or else loose values. */
    public void commit(String step, Map<Channel, Value> wanted) {
        pause();
        Map<Channel, Value> values;
        try {
            values = showing(wanted);
        } finally {
            cancel();
        }
        if (editor.isAnimating() && autoKey.get()) {
            write(step, values);
        } else if (!values.isEmpty()) {
            earlier.push(loose);
            Map<Channel, Value> merged = new LinkedHashMap<>(loose);
            merged.putAll(values);
            loose = merged;
        }
        show();
    }

    /** Keys values at the playhead as one undo step, whatever auto-key says. A rig with no clip gets one. */
    public void key(String step, Map<Channel, Value> values) {
        if (!values.isEmpty()) {
            pause();
            write(step, DrivenClips.showing(editor, new BoundArt(editor).standing(values)));
        }
    }

    private Map<Channel, Value> showing(Map<Channel, Value> values) {
        if (boundArt == null || dragged.isEmpty()) {
            asked = Map.of();
            boundArt = new BoundArt(editor);
        }
        Map<Channel, Value> moved = boundArt.moved(values);
        return editor.isAnimating() ? DrivenClips.showing(editor, moved) : moved;
    }

    private void write(String step, Map<Channel, Value> values) {
        if (values.isEmpty()) {
            return;
        }
        Document document = editor.document();
        Clip clip = playback.clip();
        if (clip == null) {
            clip = Clip.of(FIRST_CLIP, 1, LoopMode.LINEAR, List.of());
            document = document.withAnimator(document.animator().withClip(clip).withAutoplay(FIRST_CLIP));
        }
        for (Map.Entry<Channel, Value> entry : values.entrySet()) {
            Channel channel = entry.getKey();
            if (document.contains(channel.node())) {
                // A lone key would hold for the whole clip, and the artist means "move to here".
                Value setup = SetupValues.of(document, document.node(channel.node()), channel.property());
                if (setup != null
                        && !setup.equals(entry.getValue())
                        && !KeyEdits.hasTrack(clip, channel.node(), channel.property())) {
                    document = KeyEdits.set(document, clip.name(), channel.node(), channel.property(), 0, setup);
                }
                document = KeyEdits.set(
                        document, clip.name(), channel.node(), channel.property(), time(), entry.getValue());
            }
        }
        editor.commit(step, document);
        forget(values.keySet());
    }

    /** Forgets the loose changes of some channels, now that the document has them. */
    public void forget(Set<Channel> channels) {
        Map<Channel, Value> left = new LinkedHashMap<>(loose);
        left.keySet().removeAll(channels);
        loose = left;
        earlier.clear();
        show();
    }

    /** Keys the loose changes; with none, the position, angle and scale of the selected nodes. */
    public void keyPose() {
        Map<Channel, Value> values = new LinkedHashMap<>(loose);
        if (values.isEmpty()) {
            for (NodeId node : editor.selection().ids()) {
                for (Property property : List.of(Property.POSITION, Property.ANGLE, Property.SCALE)) {
                    Channel channel = new Channel(node, property);
                    values.put(channel, Objects.requireNonNull(value(channel)));
                }
            }
        }
        key("Key pose", values);
    }

    public KeyState state(Channel channel) {
        Clip clip = playback.clip();
        if (loose.containsKey(channel) || dragged.containsKey(channel)) {
            return KeyState.CHANGED;
        } else if (clip == null || !KeyEdits.hasTrack(clip, channel.node(), channel.property())) {
            return KeyState.UNKEYED;
        }
        return KeyEdits.isKeyed(clip, channel.node(), channel.property(), time()) ? KeyState.KEYED : KeyState.ANIMATED;
    }

    /** What a key button does: removes the key at the playhead, or else sets one. */
    public void toggleKey(Channel channel) {
        pause();
        Clip clip = playback.clip();
        Value value = value(channel);
        if (clip != null && state(channel) == KeyState.KEYED) {
            editor.commit(
                    "Delete key",
                    KeyEdits.remove(editor.document(), clip.name(), channel.node(), channel.property(), time()));
        } else if (value != null) {
            key("Set key", Map.of(channel, value));
        }
    }

    /** Forgets the loose changes. */
    public void discard() {
        earlier.clear();
        if (!loose.isEmpty()) {
            loose = Map.of();
            show();
        }
    }

    boolean undo() {
        if (earlier.isEmpty()) {
            return false;
        }
        loose = earlier.pop();
        show();
        return true;
    }

    private void pause() {
        if (playback.script() != null) {
            playback.setScript(null);
        }
        if (playback.isPlaying()) {
            playback.setPlaying(false);
        }
    }

    private float time() {
        return (float) playback.time();
    }

    private Floats numbers(NodeId node, Property property) {
        return Objects.requireNonNull(value(new Channel(node, property))).numbers();
    }

    private void show() {
        Map<Channel, Value> all = new LinkedHashMap<>(loose);
        all.putAll(dragged);
        playback.hold(all);
        editor.changed().fire();
    }
}
