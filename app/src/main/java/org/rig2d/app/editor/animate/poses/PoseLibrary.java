package org.rig2d.app.editor.animate.poses;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.ClipValues;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.SlotEdits;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.text.UniqueNames;

/**
 * Named poses, in the document's editor notes. A pose holds, by node id and property, what differs from the setup pose.
 * Transforms are kept as differences from it, so that a pose follows edits of the setup as keys do. Deforms are
 * left out, since mesh edits would not carry them along.
 */
final class PoseLibrary {
    private static final String NOTE = "poses";
    private static final float SAME = 1e-5f;
    private static final List<Property> OF_ANY_NODE = List.of(
            Property.POSITION,
            Property.ANGLE,
            Property.SCALE,
            Property.SKEW,
            Property.VISIBLE,
            Property.Z_INDEX,
            Property.SLOT);

    private final Editor editor;
    private final Setting<Boolean> selectionOnly;

    PoseLibrary(Editor editor) {
        this.editor = editor;
        selectionOnly = editor.setting(false);
    }

    /** Whether a pose is put on the selected nodes, and those below them, alone. */
    Setting<Boolean> selectionOnly() {
        return selectionOnly;
    }

    /** The poses, by name. */
    Extras all() {
        return editor.document().editor().table(NOTE);
    }

    String freeName(String wanted) {
        return UniqueNames.free(UniqueNames.required("pose", wanted), all().entries()::containsKey);
    }

    /** Stores the whole rig's pose, in place of any of that name. */
    void save(String name) {
        Document document = editor.document();
        Extras pose = Extras.EMPTY;
        for (Channel channel : channels(Extras.EMPTY)) {
            Value setup = setup(document, channel);
            Value value = editor.posing().value(channel);
            if (setup != null && value != null && differ(setup, value)) {
                String id = channel.node().toString();
                pose = pose.with(id, pose.table(id).with(channel.property().name(), written(channel, setup, value)));
            }
        }
        commit("Save pose", all().with(name, pose));
    }

    void rename(String name, String wanted) {
        String free = wanted.strip().equals(name) ? name : freeName(wanted);
        Map<String, Object> renamed = new LinkedHashMap<>();
        all().entries().forEach((each, pose) -> renamed.put(each.equals(name) ? free : each, pose));
        commit("Rename pose", new Extras(renamed));
    }

    void delete(String name) {
        commit("Delete pose", all().with(name, null));
    }

    /** The way from the pose at the playhead to a stored one. Angles take the short way round. */
    PoseBlend towards(String name) {
        if (selectionOnly.get() && editor.selection().isEmpty()) {
            throw new RigException("Select the bones to pose, or turn off Selection only");
        }
        Document document = editor.document();
        Clip clip = editor.playback().clip();
        Set<Channel> keyed =
                clip == null ? Set.of() : PoseBlend.keyed(document, clip).keySet();
        Map<Channel, Value> stored = values(document, all().table(name));
        PoseBlend blend = new PoseBlend(editor, "Apply pose");
        for (Channel channel : channels(all().table(name))) {
            Value from = editor.posing().value(channel);
            Value to = stored.getOrDefault(channel, setup(document, channel));
            if (from == null || to == null || !isPosed(channel.node())) {
                continue;
            }
            if (channel.property().equals(Property.ANGLE)) {
                float angle = to.numbers().get(0);
                to = Value.of(angle + Trig.TAU * Math.round((from.numbers().get(0) - angle) / Trig.TAU));
            }
            // What is animated gets a key too, or it would drift when its neighbours change.
            if (differ(from, to) || keyed.contains(channel)) {
                blend.add(channel, from, to);
            }
        }
        if (blend.isEmpty()) {
            throw new RigException(
                    (selectionOnly.get() ? "The selection" : "The rig") + " stands in that pose already");
        }
        return blend;
    }

    /** What a pose sets, less whatever the rig no longer has. */
    static Map<Channel, Value> values(Document document, Extras pose) {
        Map<Channel, Value> values = new LinkedHashMap<>();
        for (Node node : document.nodes()) {
            pose.table(node.id().toString()).entries().forEach((property, note) -> {
                Channel channel = new Channel(node.id(), new Property(property));
                Value setup = setup(document, channel);
                Value value = setup == null ? null : read(channel, setup, note);
                if (value != null && !isLostChoice(document, channel, value)) {
                    values.put(channel, value);
                }
            });
        }
        return values;
    }

    private static boolean isLostChoice(Document document, Channel channel, Value value) {
        return channel.property().equals(Property.SLOT)
                && value instanceof Value.Text choice
                && !choice.text().isEmpty()
                && !SlotEdits.choices(document, channel.node()).contains(choice.text());
    }

    private boolean isPosed(NodeId node) {
        return !selectionOnly.get()
                || editor.selection().ids().stream()
                        .anyMatch(top -> editor.document().isWithin(node, top));
    }

    /** Those of any node, those that any clip keys, and those of a pose. */
    private Set<Channel> channels(Extras pose) {
        Document document = editor.document();
        Set<Channel> channels = new LinkedHashSet<>(values(document, pose).keySet());
        document.nodes()
                .forEach(node -> OF_ANY_NODE.forEach(property -> channels.add(new Channel(node.id(), property))));
        document.animator()
                .clips()
                .forEach(clip -> channels.addAll(PoseBlend.keyed(document, clip).keySet()));
        channels.removeIf(channel -> setup(document, channel) == null);
        return channels;
    }

    private static @Nullable Value setup(Document document, Channel channel) {
        return channel.property().equals(Property.DEFORM)
                ? null
                : ClipValues.of(document, null, document.node(channel.node()), channel.property(), 0);
    }

    private static boolean differ(Value one, Value other) {
        return one instanceof Value.Numbers
                ? IntStream.range(
                                0,
                                Math.min(one.numbers().size(), other.numbers().size()))
                        .anyMatch(i ->
                                Math.abs(one.numbers().get(i) - other.numbers().get(i)) > SAME)
                : !one.equals(other);
    }

    private static Object written(Channel channel, Value setup, Value value) {
        if (value instanceof Value.Text text) {
            return text.text();
        } else if (value instanceof Value.Flag flag) {
            return flag.on();
        }
        return IntStream.range(0, setup.numbers().size())
                .mapToObj(i ->
                        (i < value.numbers().size() ? value : setup).numbers().get(i) - origin(channel, setup, i))
                .toList();
    }

    /** Null for a note that does not suit the channel. */
    private static @Nullable Value read(Channel channel, Value setup, Object note) {
        if (setup instanceof Value.Text && note instanceof String text) {
            return Value.of(text);
        } else if (setup instanceof Value.Flag && note instanceof Boolean flag) {
            return Value.of(flag.booleanValue());
        }
        List<?> list = note instanceof List<?> stored ? stored : List.of();
        if (!(setup instanceof Value.Numbers) || list.size() != setup.numbers().size()) {
            return null;
        }
        float[] numbers = new float[list.size()];
        for (int i = 0; i < numbers.length; i++) {
            if (!(list.get(i) instanceof Number number) || !Float.isFinite(number.floatValue())) {
                return null;
            }
            numbers[i] = origin(channel, setup, i) + number.floatValue();
        }
        return Value.of(numbers);
    }

    /** What a stored number is measured from. */
    private static float origin(Channel channel, Value setup, int index) {
        return TrackProperties.isTransform(channel.property()) ? setup.numbers().get(index) : 0;
    }

    private void commit(String step, Extras poses) {
        Document document = editor.document();
        editor.commit(step, document.withEditor(document.editor().with(NOTE, poses.isEmpty() ? null : poses)));
    }
}
