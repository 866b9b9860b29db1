package org.rig2d.export.internal.spine;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.rig2d.core.internal.curve.Ticks;

/** Lanes as the keys of one timeline: a key wherever a lane has one, and more only where Spine would stray from a curve. */
final class TimelineKeys {
    /** Seconds within which two keys are one. */
    private static final double SAME_TIME = 5e-5;
    /** Spine has no two keys at one time, so the way to a jump ends this much before it. */
    private static final double BEFORE_JUMP = 2e-4;

    private static final double SHORTEST = 1 / 1000.0;

    /** Writes the values of a key. {@code inside} is a time in the segment that they belong to. */
    interface Values {
        void write(ObjectNode key, double[] values, double inside);
    }

    private final ArrayNode keys = Spelt.array();
    private final List<TimelineLane> lanes;
    private final int curved;
    private final boolean shares;
    private final Values values;
    private DoubleUnaryOperator care = time -> 1;

    private TimelineKeys(List<TimelineLane> lanes, int curved, boolean shares, Values values) {
        this.lanes = lanes;
        this.curved = curved;
        this.shares = shares;
        this.values = values;
    }

    /** Each lane under its name. {@code care} says by the time how many times nearer than usual its curves must be. */
    static ArrayNode of(List<TimelineLane> lanes, DoubleUnaryOperator care, String... names) {
        TimelineKeys timeline = new TimelineKeys(lanes, lanes.size(), false, (key, values, inside) -> {
            for (int i = 0; i < names.length; i++) {
                Spelt.put(key, names[i], values[i]);
            }
        });
        timeline.care = care;
        return timeline.write();
    }

    /** Only the first {@code curved} lanes have curves; the others are flags. */
    static ArrayNode of(List<TimelineLane> lanes, int curved, Values values) {
        return new TimelineKeys(lanes, curved, false, values).write();
    }

    /** Of a deform, whose curves run from 0 to 1 between any two keys. */
    static ArrayNode ofShares(TimelineLane lane, Values values) {
        return new TimelineKeys(List.of(lane), 1, true, values).write();
    }

    private ArrayNode write() {
        List<Double> knots = new ArrayList<>(List.of(0.0));
        for (double time :
                lanes.stream().flatMapToDouble(TimelineLane::knots).sorted().toArray()) {
            if (time > knots.get(knots.size() - 1) + SAME_TIME) {
                knots.add(time);
            }
        }
        for (int i = 0; i + 1 < knots.size(); i++) {
            double from = knots.get(i);
            double to = knots.get(i + 1);
            double middle = (from + to) / 2;
            double next = i + 2 < knots.size() ? (to + knots.get(i + 2)) / 2 : to + SAME_TIME;
            boolean jumps = lanes.stream()
                    .limit(curved)
                    .anyMatch(lane -> !TimelineLane.isSame(lane.at(to, middle), lane.at(to, next)));
            if (to - from < 2 * BEFORE_JUMP
                    || lanes.stream().allMatch(lane -> lane.span(from, to).isFlat())) {
                ObjectNode key = add(from, middle);
                if (jumps) {
                    key.put("curve", "stepped");
                }
            } else if (jumps) {
                addSpan(from, to - BEFORE_JUMP);
                add(to - BEFORE_JUMP, middle).put("curve", "stepped");
            } else {
                addSpan(from, to);
            }
        }
        double last = knots.get(knots.size() - 1);
        add(last, last + SAME_TIME);
        return keys;
    }

    private void addSpan(double from, double to) {
        List<TimelineLane.Span> spans =
                lanes.stream().limit(curved).map(lane -> lane.span(from, to)).toList();
        double start = shares ? spans.get(0).values()[0] : 0;
        double rise = shares ? spans.get(0).values()[3] - start : 1;
        boolean alike = Math.abs(rise) > 1e-4
                && IntStream.range(0, curved).allMatch(i -> lanes.get(i).isPlayedAlike(spans.get(i), care));
        boolean straight = spans.stream().allMatch(TimelineLane.Span::isStraight);
        if (!alike && to - from > SHORTEST && !(shares && spans.get(0).isFlat())) {
            double middle = (from + to) / 2;
            double cut = (to - from) * Ticks.PER_SECOND > 1.9
                    ? Math.rint(middle * Ticks.PER_SECOND) / Ticks.PER_SECOND
                    : middle;
            addSpan(from, cut);
            addSpan(cut, to);
            return;
        }
        ObjectNode key = add(from, (from + to) / 2);
        if (!straight && Math.abs(rise) > 1e-4) {
            ArrayNode curve = key.putArray("curve");
            for (TimelineLane.Span span : spans) {
                for (int i = 1; i <= 2; i++) {
                    curve.add(Spelt.number(span.times()[i], 5)).add(Spelt.number((span.values()[i] - start) / rise, 4));
                }
            }
        }
    }

    private ObjectNode add(double time, double inside) {
        ObjectNode key = Spelt.key(keys, time);
        values.write(
                key, lanes.stream().mapToDouble(lane -> lane.at(time, inside)).toArray(), inside);
        return key;
    }
}
