package org.rig2d.importers.internal.spine;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.rig2d.core.anim.Value;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.TrackBuilder;

/** Reads the keys of timelines, with their curves, and notes how late they go. */
final class Timelines {
    /** Times are written to four decimals. */
    private static final double ROUNDING = 6e-5;

    /**
     * One number of a track.
     *
     * @param curve which of the timeline's curves shapes it
     * @param read the number as a key has it, which becomes {@code base + factor * number}
     */
    record Channel(int curve, ToDoubleFunction<Json> read, double base, double factor) {
        static Channel of(int curve, String name, double fallback, double base, double factor) {
            return new Channel(curve, key -> key.get(name).number(fallback), base, factor);
        }

        /** One that no key changes. */
        static Channel fixed(double value) {
            return new Channel(0, key -> 0, value, 0);
        }
    }

    private final RigBuilder rig;
    private final Version version;
    private final double frameRate;
    private double end;

    Timelines(Version version, double frameRate, RigBuilder rig) {
        this.version = version;
        this.frameRate = frameRate;
        this.rig = rig;
    }

    /** The time of the latest key so far. */
    double end() {
        return end;
    }

    /** A key's time, put back on the frame that it was rounded from. */
    double time(Json key) {
        double stated = key.get("time").number(0);
        if (stated < 0) {
            throw key.fault("the key's time is negative");
        }
        double frame = Math.rint(stated * frameRate) / frameRate;
        double time = Math.abs(frame - stated) < ROUNDING ? frame : stated;
        end = Math.max(end, time);
        return time;
    }

    /** Counts the length of a timeline that is left out. */
    void skip(Json timeline) {
        timeline.items().forEach(this::time);
    }

    /** @param setup what shows before the first key */
    TrackBuilder numbers(Json timeline, Value setup, Channel... channels) {
        Function<Json, Value> reader = key -> TrackBuilder.value(Arrays.stream(channels)
                .mapToDouble(channel ->
                        channel.base() + channel.factor() * channel.read().applyAsDouble(key))
                .toArray());
        return keys(timeline, setup, channels, reader);
    }

    TrackBuilder deform(Json timeline, Function<Json, Value> reader) {
        return keys(timeline, Value.Deform.of(), new Channel[] {new Channel(0, key -> 0, 0, 1)}, reader);
    }

    TrackBuilder steps(Json timeline, Value setup, Function<Json, Value> reader) {
        TrackBuilder keys = new TrackBuilder(rig).add(0, setup);
        timeline.eachItem(key -> keys.change(time(key), reader.apply(key)));
        return keys;
    }

    private TrackBuilder keys(Json timeline, Value setup, Channel[] channels, Function<Json, Value> reader) {
        TrackBuilder keys = new TrackBuilder(rig);
        List<Json> items = timeline.items();
        for (int i = 0; i < items.size(); i++) {
            Json key = items.get(i);
            Value value = key.placing(() -> reader.apply(key));
            if (i > 0) {
                Json before = items.get(i - 1);
                key.run(() -> lead(keys, before, time(key), value, channels));
            } else {
                if (time(key) > 0 && !value.equals(setup)) {
                    keys.add(0, setup);
                }
                keys.add(time(key), value);
            }
        }
        return keys.isEmpty() ? keys.add(0, setup) : keys;
    }

    private void lead(TrackBuilder keys, Json before, double time, Value value, Channel[] channels) {
        Json curve = before.get("curve");
        if (!curve.exists() || (curve.isText() && curve.text().equals("linear"))) {
            keys.line(time, value);
        } else if (curve.isText()) {
            keys.add(time, value);
        } else if (version.isOld()) {
            double[] handles = curve.isList()
                    ? curve.numbers(new double[4])
                    : new double[] {
                        curve.number(),
                        before.get("c2").number(0),
                        before.get("c3").number(1),
                        before.get("c4").number(1)
                    };
            keys.eased(handles, time, value);
        } else {
            double[] points = curve.numbers();
            double[] out = new double[2 * channels.length];
            double[] in = new double[out.length];
            boolean deform = value instanceof Value.Deform;
            for (int c = 0; c < channels.length; c++) {
                Channel channel = channels[c];
                int at = 4 * channel.curve();
                if (at + 4 > points.length) {
                    throw curve.fault(
                            "'curve' has %d numbers; it needs 4 for each value of the key".formatted(points.length));
                }
                out[2 * c] = points[at] - keys.last().time();
                out[2 * c + 1] = channel.base()
                        + channel.factor() * points[at + 1]
                        - (deform ? 0 : keys.last().value().numbers().get(c));
                in[2 * c] = points[at + 2] - time;
                in[2 * c + 1] = channel.base()
                        + channel.factor() * points[at + 3]
                        - (deform ? 1 : value.numbers().get(c));
            }
            keys.bezier(out, in, time, value);
        }
    }
}
