package org.rig2d.importers.internal.dragonbones;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.Splice;
import org.rig2d.importers.internal.rig.TrackBuilder;

/** Reads the timelines of one animation. A frame says how long it lasts, and how it leads to the next. */
final class FrameTimelines {
    /** The handle, along time, of the cubic that is nearest to half a cosine. */
    private static final double COSINE = 0.3643;

    private final RigBuilder rig;
    private final double duration;
    private final double secondsAFrame;
    private final boolean loops;

    FrameTimelines(Json animation, double frameRate, RigBuilder rig) {
        this.rig = rig;
        duration = Math.max(0, animation.get("duration").number(0));
        double slowing = animation.get("scale").number(1);
        secondsAFrame = (slowing > 0 ? slowing : 1) / frameRate;
        loops = animation.get("playTimes").number(1) != 1;
    }

    double length() {
        return Math.max(1, duration) * secondsAFrame;
    }

    /** The frames that start within the animation, by their times in seconds. */
    NavigableMap<Double, Json> timed(Json list) {
        NavigableMap<Double, Json> timed = new TreeMap<>();
        double start = 0;
        for (Json frame : list.items()) {
            if (start <= duration) {
                timed.put(start * secondsAFrame, frame);
            }
            start += Math.max(1, frame.get("duration").number(1));
        }
        return timed;
    }

    /** The frames as events count them: several may share a time. */
    List<Frame> ticking(Json list) {
        List<Frame> frames = new ArrayList<>();
        double start = 0;
        for (Json frame : list.items()) {
            frames.add(new Frame(Math.min(start, duration) * secondsAFrame, frame, new double[0]));
            start += Math.max(0, frame.get("duration").number(1));
        }
        return frames;
    }

    TrackBuilder steps(Json list, Function<Json, Value> reader) {
        TrackBuilder keys = new TrackBuilder(rig);
        timed(list).forEach((time, frame) -> frame.run(() -> keys.change(time, reader.apply(frame))));
        return keys;
    }

    /**
     * Each frame's numbers, with their times. A loop whose last frame leads on ends with its first again.
     *
     * @param reader is given the frames in order, and the first once more if the timeline closes
     */
    List<Frame> read(Json list, Function<Json, double[]> reader) {
        NavigableMap<Double, Json> timed = timed(list);
        if (loops
                && timed.size() > 1
                && timed.lastKey() < length() - 1e-9
                && curve(timed.lastEntry().getValue()) != null) {
            timed.put(length(), timed.firstEntry().getValue());
        }
        List<Frame> frames = new ArrayList<>();
        timed.forEach((time, json) -> {
            frames.add(new Frame(time, json, json.placing(() -> reader.apply(json))));
            rig.spend(frames.get(frames.size() - 1).numbers.length);
        });
        return frames;
    }

    /** A frame and what it holds. */
    record Frame(double time, Json json, double[] numbers) {}

    /** @param value makes a key's value of a frame's numbers, or of a mix of two frames' */
    TrackBuilder keys(List<Frame> frames, Function<double[], Value> value) {
        TrackBuilder keys = new TrackBuilder(rig).add(0, value.apply(frames.get(0).numbers));
        for (int i = 1; i < frames.size(); i++) {
            Frame from = frames.get(i - 1);
            Frame to = frames.get(i);
            double[] curve = curve(from.json);
            if (curve == null) {
                keys.add(to.time, value.apply(to.numbers));
            } else if (curve.length == 0) {
                keys.line(to.time, value.apply(to.numbers));
            } else {
                to.json.run(() -> along(keys, curve, from, to, value));
            }
        }
        return keys;
    }

    /** The track as a timeline plays it that runs at its own speed, or ahead of the others. */
    Track shifted(Track track, Json timeline) {
        double speed = timeline.get("scale").number(1);
        double offset = timeline.get("offset").number(0);
        if (speed != 1) {
            rig.warn("a timeline's own speed is left out, for", timeline.name());
        }
        if (offset == 0 || track.keys().size() == 1) {
            return track;
        }
        Splice splice = new Splice(rig);
        double phase = (loops ? offset - Math.floor(offset) : Math.max(0, offset)) * length();
        splice.play(track, 0, length(), phase, loops ? length() : Double.POSITIVE_INFINITY);
        return splice.track(track);
    }

    /** A curve of several cubics gets a key where each ends. */
    private static void along(
            TrackBuilder keys, double[] curve, Frame from, Frame to, Function<double[], Value> value) {
        double span = to.time - from.time;
        Value first = value.apply(from.numbers);
        Value last = value.apply(to.numbers);
        for (int at = 0; at + 7 < curve.length; at += 6) {
            double share = curve[at + 7];
            double[] mixed = new double[from.numbers.length];
            Arrays.setAll(mixed, c -> from.numbers[c] + (to.numbers[c] - from.numbers[c]) * share);
            boolean deform = last instanceof Value.Deform;
            double[] out = new double[deform ? 2 : 2 * last.numbers().size()];
            double[] in = new double[out.length];
            for (int c = 0; c < out.length; c += 2) {
                double covered = share - curve[at + 1];
                double rise = !deform
                        ? last.numbers().get(c / 2) - first.numbers().get(c / 2)
                        : Math.abs(covered) < 1e-6 ? 0 : 1 / covered;
                out[c] = (curve[at + 2] - curve[at]) * span;
                out[c + 1] = (curve[at + 3] - curve[at + 1]) * rise;
                in[c] = (curve[at + 4] - curve[at + 6]) * span;
                in[c + 1] = (curve[at + 5] - share) * rise;
            }
            boolean ends = at + 13 >= curve.length;
            double time = ends ? to.time : Math.max(keys.last().time(), from.time + Math.min(1, curve[at + 6]) * span);
            keys.bezier(out, in, time, ends ? last : value.apply(mixed));
        }
    }

    /** The points of the way out of a frame, from (0, 0) to (1, 1). Empty for a straight line, and null for a step. */
    private static double @Nullable [] curve(Json frame) {
        double[] stated = frame.get("curve").numbers();
        if (stated.length % 6 == 2 && stated.length > 2) {
            return stated;
        }
        if (stated.length > 0 && stated.length % 6 != 4) {
            throw frame.get("curve")
                    .fault("'curve' has %d numbers; it needs 4, and 6 more for each point between"
                            .formatted(stated.length));
        }
        double easing = frame.get("tweenEasing").numberOrNan();
        if (stated.length == 0) {
            if (Double.isNaN(easing) || easing == -2) {
                return null;
            }
            if (easing == 0) {
                return stated;
            }
            // From -1 to 1 it is a parabola, which eases in or out; above 1 it is a share of half a cosine.
            stated = easing <= 1
                    ? new double[] {1 / 3.0, (1 + easing) / 3, 2 / 3.0, (2 + easing) / 3}
                    : new double[] {COSINE, (2 - easing) * COSINE, 1 - COSINE, 1 - (2 - easing) * COSINE};
        }
        return Stream.of(new double[] {0, 0}, stated, new double[] {1, 1})
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }
}
