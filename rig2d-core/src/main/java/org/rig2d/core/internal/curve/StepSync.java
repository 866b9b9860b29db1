package org.rig2d.core.internal.curve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;

/**
 * Keeps the loops of a blend space in step by the events or calls of one name. A pass is so many steps, and each clip that
 * has any goes from one of its own to the next in each. Which of them goes with the first clip's first is decided by their
 * arguments, such as "left", and failing that by which makes the two move most alike.
 */
public final class StepSync {
    /** A clip that would make a pass longer than this many steps is not kept in step. */
    private static final int MOST_STEPS = 64;

    /** Two clips are compared at about so many places of a pass. */
    private static final int SAMPLES = 16;

    /** Motion whose variance is well under this, in radians or world units, says little. */
    private static final double FAINT = 0.02;

    /** What an equal list of arguments counts for: more than any likeness of motion. */
    private static final double SAME_ARGUMENTS = 1e6;

    private static final List<Property> MOTIONS =
            List.of(Property.POSITION, Property.POSITION_X, Property.POSITION_Y, Property.ANGLE, Property.ROTATION);

    private record Step(double tick, List<Object> args) {}

    /** One clip's way through a pass. */
    public static final class Timing {
        /** The tick of each step and of the pass's end, counted on through the clip's loops. */
        private final double[] ticks;

        private final double length;
        private final int laps;

        private Timing(List<Step> own, int first, int steps, double length) {
            this.length = length;
            laps = steps / own.size();
            ticks = new double[steps + 1];
            for (int i = 0; i <= steps; i++) {
                ticks[i] = own.get((first + i) % own.size()).tick + Math.floorDiv(first + i, own.size()) * length;
            }
        }

        /** How often the clip goes round in a pass. */
        public int laps() {
            return laps;
        }

        private double unwrapped(double step) {
            int whole = Math.max(0, Math.min(ticks.length - 2, (int) step));
            return ticks[whole] + (step - whole) * (ticks[whole + 1] - ticks[whole]);
        }

        /** How often the clip has looped, so many steps into a pass. */
        public double lapAt(double step) {
            return Math.floor(unwrapped(step) / length);
        }

        /** The time in the clip, so many steps into a pass. */
        public float secondsAt(double step) {
            return (float) Ticks.seconds(Math.max(0, unwrapped(step) - lapAt(step) * length));
        }

        /** How many steps into a pass the clip comes to one of its ticks, in one of its {@link #laps}. */
        public double stepAt(double tick, int lap) {
            double within = tick % length;
            double reached = within + (within < ticks[0] ? lap + 1 : lap) * length;
            int whole = 0;
            while (whole < ticks.length - 2 && ticks[whole + 1] <= reached) {
                whole++;
            }
            return whole + (reached - ticks[whole]) / (ticks[whole + 1] - ticks[whole]);
        }
    }

    private final int steps;
    private final @Nullable Timing[] timings;
    private final double[] lengths;

    private StepSync(List<Clip> clips, List<List<Step>> found, int steps) {
        this.steps = steps;
        timings = new Timing[clips.size()];
        lengths = clips.stream().mapToDouble(clip -> Ticks.of(clip.length())).toArray();
        List<Step> leading = null;
        Map<List<Object>, double[]> motion = Map.of();
        for (int i = 0; i < clips.size(); i++) {
            List<Step> own = found.get(i);
            if (own.isEmpty() || steps % own.size() != 0) {
                continue;
            }
            Timing best = new Timing(own, 0, steps, lengths[i]);
            if (leading == null) {
                leading = own;
                motion = motionOf(clips.get(i), best);
            } else {
                double most = Double.NEGATIVE_INFINITY;
                for (int first = 0; first < own.size(); first++) {
                    Timing tried = new Timing(own, first, steps, lengths[i]);
                    double score =
                            SAME_ARGUMENTS * sameArguments(leading, own, first) + likeness(clips.get(i), tried, motion);
                    best = score > most ? tried : best;
                    most = Math.max(most, score);
                }
            }
            timings[i] = best;
        }
    }

    /** Null if none of the clips has a step of that name. */
    public static @Nullable StepSync of(String name, List<Clip> clips) {
        List<List<Step>> found = name.isEmpty()
                ? List.of()
                : clips.stream().map(clip -> stepsOf(clip, name)).toList();
        int steps = 0;
        for (List<Step> own : found) {
            int common = Math.max(1, steps);
            while (!own.isEmpty() && common % own.size() != 0 && common <= MOST_STEPS) {
                common += Math.max(1, steps);
            }
            steps = own.isEmpty() || common > MOST_STEPS ? steps : common;
        }
        return steps == 0 ? null : new StepSync(clips, found, steps);
    }

    /** In order of time. One at the very end is one at the start. */
    private static List<Step> stepsOf(Clip clip, String name) {
        List<Step> marks = new ArrayList<>();
        clip.events().stream()
                .filter(event -> event.name().equals(name))
                .forEach(event -> marks.add(new Step(Ticks.of(event.time()), event.args())));
        for (Track track : clip.tracks()) {
            for (Key key : track.property().equals(Property.METHOD) ? track.keys() : List.<Key>of()) {
                if (key.value() instanceof Value.Call call && call.method().equals(name)) {
                    marks.add(new Step(Ticks.of(key.time()), call.args()));
                }
            }
        }
        double length = Ticks.of(clip.length());
        Map<Double, Step> byTick = new TreeMap<>(Comparator.naturalOrder());
        marks.stream()
                .filter(mark -> length > 0 && mark.tick >= 0 && mark.tick <= length)
                .forEach(mark -> byTick.putIfAbsent(mark.tick % length, new Step(mark.tick % length, mark.args)));
        return List.copyOf(byTick.values());
    }

    private int sameArguments(List<Step> leading, List<Step> own, int first) {
        int same = 0;
        for (int i = 0; i < steps; i++) {
            same += leading.get(i % leading.size()).args.equals(own.get((first + i) % own.size()).args) ? 1 : 0;
        }
        return same;
    }

    /** For each target, property and axis, its values through a pass less their mean, in the order of the tracks. */
    private Map<List<Object>, double[]> motionOf(Clip clip, Timing timing) {
        Map<List<Object>, double[]> motion = new LinkedHashMap<>();
        int samples = steps * Math.max(2, SAMPLES / steps);
        for (Track track : clip.tracks()) {
            if (track.keys().size() < 2 || !MOTIONS.contains(track.property())) {
                continue;
            }
            TrackCurve curve = TrackCurve.of(track);
            double[][] axes = new double[curve.width()][samples];
            for (int i = 0; i < samples; i++) {
                float[] plotted = curve.plot(timing.secondsAt((i + 0.5) * steps / samples));
                for (int axis = 0; axis < axes.length; axis++) {
                    axes[axis][i] = plotted[axis];
                }
            }
            boolean turns =
                    track.property().equals(Property.ANGLE) || track.property().equals(Property.ROTATION);
            for (int axis = 0; axis < axes.length; axis++) {
                int lane = turns ? 2 : track.property().equals(Property.POSITION_Y) ? 1 : axis;
                motion.put(List.of(track.target(), lane), centred(axes[axis]));
            }
        }
        return motion;
    }

    private static double[] centred(double[] values) {
        double mean = 0;
        for (double value : values) {
            mean += value / values.length;
        }
        for (int i = 0; i < values.length; i++) {
            values[i] -= mean;
        }
        return values;
    }

    /** The sum of the correlations of all that both clips move. */
    private double likeness(Clip clip, Timing timing, Map<List<Object>, double[]> leading) {
        double likeness = 0;
        for (Map.Entry<List<Object>, double[]> lane : motionOf(clip, timing).entrySet()) {
            double[] own = lane.getValue();
            double[] other = leading.get(lane.getKey());
            if (other != null) {
                likeness += mean(own, other) / (Math.sqrt(mean(own, own) * mean(other, other)) + FAINT);
            }
        }
        return Double.isFinite(likeness) ? likeness : 0;
    }

    private static double mean(double[] one, double[] other) {
        double sum = 0;
        for (int i = 0; i < one.length; i++) {
            sum += one[i] * other[i];
        }
        return sum / one.length;
    }

    /** How many a pass has. */
    public int steps() {
        return steps;
    }

    /** Null for a clip without steps, which is stretched over the pass. */
    public @Nullable Timing timing(int point) {
        return timings[point];
    }

    /** The ticks that a point's clip takes, at its own speed, for the first so many steps of a pass. */
    public double ticksUpTo(int point, int step) {
        Timing timing = timings[point];
        return timing == null ? lengths[point] * step / steps : timing.ticks[step] - timing.ticks[0];
    }
}
