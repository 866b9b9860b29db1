package org.rig2d.app.editor.animate.poses;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.property.TrackProperties;

/** The way between two poses, channel by channel. It is worked out once, and then asked for each share of a drag. */
final class PoseBlend {
    private record Ends(Value from, Value to) {}

    private final Editor editor;
    private final String step;
    private final Map<Channel, Ends> channels = new LinkedHashMap<>();

    PoseBlend(Editor editor, String step) {
        this.editor = editor;
        this.step = step;
    }

    /** The channel of each of a clip's tracks, in the spelling that the editor keys, with all its keys' times. */
    static Map<Channel, NavigableSet<Float>> keyed(Document document, Clip clip) {
        Map<Channel, NavigableSet<Float>> times = new LinkedHashMap<>();
        Node root = document.resolve(
                document.animatorNode().id(), document.animator().root());
        for (Track track : clip.tracks()) {
            Node node = root == null ? null : document.resolve(root.id(), track.target());
            Property property = track.property();
            if (node != null && !property.equals(Property.METHOD)) {
                Property whole = property.isRotation()
                        ? Property.ANGLE
                        : TrackProperties.isPosition(property)
                                ? Property.POSITION
                                : TrackProperties.isScale(property) ? Property.SCALE : property;
                times.computeIfAbsent(new Channel(node.id(), whole), channel -> new TreeSet<>())
                        .addAll(track.keys().stream().map(Key::time).toList());
            }
        }
        return times;
    }

    /** Whether it has no values between two of its own, as a slot's choice has none. */
    static boolean steps(Property property, Value value) {
        return TrackCurve.isStepped(property, value);
    }

    void add(Channel channel, Value from, Value to) {
        channels.put(channel, new Ends(from, to));
    }

    boolean isEmpty() {
        return channels.isEmpty();
    }

    void preview(float share) {
        editor.posing().preview(at(share));
    }

    /** Keyed or loose, as any other change of the pose. */
    void commit(float share) {
        editor.posing().commit(step, at(share));
    }

    private Map<Channel, Value> at(float share) {
        Map<Channel, Value> values = new LinkedHashMap<>();
        channels.forEach(
                (channel, ends) -> values.put(channel, between(channel.property(), ends.from, ends.to, share)));
        return values;
    }

    private static Value between(Property property, Value from, Value to, float share) {
        if (steps(property, from)) {
            return share < 0.5f ? from : to;
        }
        if (from instanceof Value.Deform first && to instanceof Value.Deform second) {
            return new Value.Deform(mixed(first.numbers(), second.numbers(), share), corrections(first, second, share));
        }
        int size = Math.min(from.numbers().size(), to.numbers().size());
        return Value.of(Arrays.copyOf(mixed(from.numbers(), to.numbers(), share).toArray(), size));
    }

    /** Numbers past the end of either count as 0. */
    private static Floats mixed(Floats from, Floats to, float share) {
        float[] numbers = new float[Math.max(from.size(), to.size())];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = (i < from.size() ? from.get(i) : 0) * (1 - share) + (i < to.size() ? to.get(i) : 0) * share;
        }
        return Floats.of(numbers);
    }

    private static List<Value.Correction> corrections(Value.Deform from, Value.Deform to, float share) {
        Map<Ref, Map<Integer, Vec2>> sums = new LinkedHashMap<>();
        addTo(sums, from, 1 - share);
        addTo(sums, to, share);
        return sums.entrySet().stream()
                .map(bone -> new Value.Correction(
                        bone.getKey(),
                        Ints.of(bone.getValue().keySet().stream()
                                .mapToInt(Integer::intValue)
                                .toArray()),
                        Floats.ofPoints(List.copyOf(bone.getValue().values()))))
                .toList();
    }

    private static void addTo(Map<Ref, Map<Integer, Vec2>> sums, Value.Deform deform, float weight) {
        for (Value.Correction each : deform.corrections()) {
            Map<Integer, Vec2> offsets = sums.computeIfAbsent(each.bone(), bone -> new TreeMap<>());
            each.vertices().stream()
                    .forEach(vertex ->
                            offsets.merge(vertex, each.offsetOf(vertex).times(weight), Vec2::plus));
        }
    }
}
