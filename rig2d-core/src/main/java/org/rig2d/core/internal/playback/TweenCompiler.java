package org.rig2d.core.internal.playback;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.curve.TrackCurve;

/** Turns a tween into one clip, with a track for each target and property, and an event at the end of each step. */
final class TweenCompiler {
    private record Lane(NodeId node, Property property) {}

    /** Says where a property stands, in channel numbers. {@code like} is a value of the shape that the step gives it. */
    @FunctionalInterface
    interface Standing {
        float[] of(NodeId node, Property property, Value like);
    }

    private TweenCompiler() {}

    static Clip compile(Tween tween, Document document, NodeId root, Standing standing) {
        Map<Lane, List<Key>> lanes = new LinkedHashMap<>();
        List<ClipEvent> ends = new ArrayList<>();
        float start = 0;
        float length = 0;
        for (TweenStep step : tween.steps()) {
            start = step.parallel() ? start : length;
            float end = start;
            if (step instanceof TweenStep.Interval interval) {
                end += interval.seconds();
            } else if (step instanceof TweenStep.Invoke invoke) {
                lanes.computeIfAbsent(
                                new Lane(
                                        RigProgram.bone(document, root, invoke.target())
                                                .id(),
                                        Property.METHOD),
                                lane -> new ArrayList<>())
                        .add(Key.of(start, invoke.call()));
            } else if (step instanceof TweenStep.Change change) {
                end += change.duration();
                Property property =
                        TrackCurve.turnsShortWay(change.property()) ? Property.ROTATION_EULER : change.property();
                Lane lane = new Lane(
                        RigProgram.bone(document, root, change.target()).id(), property);
                addKeys(lanes.computeIfAbsent(lane, unused -> new ArrayList<>()), lane, change, start, standing);
            }
            ends.add(new ClipEvent(end, tween.name(), List.of(ends.size()), Extras.EMPTY));
            length = Math.max(length, end);
        }
        List<Track> tracks = lanes.entrySet().stream()
                .map(entry ->
                        Track.of(Ref.to(entry.getKey().node()), entry.getKey().property(), entry.getValue()))
                .toList();
        return Clip.of(tween.name(), length > 0 ? length : (float) Ticks.seconds(1), LoopMode.NONE, tracks)
                .withEvents(ends);
    }

    private static void addKeys(List<Key> keys, Lane lane, TweenStep.Change change, float start, Standing standing) {
        float[] to = channelsOf(change.property(), change.value());
        float[] from = keys.isEmpty()
                ? standing.of(lane.node(), lane.property(), Value.of(to))
                : keys.get(keys.size() - 1).value().numbers().toArray();
        if (from.length != to.length) {
            throw new RigException(
                    "a tween gives '%s' %d numbers where it has %d".formatted(lane.property(), to.length, from.length));
        }
        if (!change.from().isEmpty()) {
            if (!keys.isEmpty()) {
                keys.add(Key.of(start, from));
            }
            from = channelsOf(change.property(), change.from());
        }
        for (int c = 0; change.relative() && c < to.length; c++) {
            to[c] += from[c];
        }
        keys.add(Key.of(start, from));
        keys.add(Key.of(start + change.duration(), to).withEase(change.ease()));
    }

    /** A value's numbers as channels hold them: one for any rotation, and no z. */
    static float[] channelsOf(Property property, Floats numbers) {
        if (property.isRotation()) {
            return new float[] {TrackCurve.angleOf(numbers)};
        }
        boolean planar = property.equals(Property.POSITION) || property.equals(Property.SCALE);
        return planar ? Arrays.copyOf(numbers.toArray(), 2) : numbers.toArray();
    }
}
