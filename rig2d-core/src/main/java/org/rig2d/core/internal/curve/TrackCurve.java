package org.rig2d.core.internal.curve;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.property.PropertyType;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.property.ValueShape;

/** The exact curve of a track: the one definition of every interpolation. Keys are read only where they are needed. */
public final class TrackCurve {

    private final Track track;
    private final List<Key> keys;
    private final int width;
    private final boolean deform;
    private final boolean stepped;
    /** Of a rotation that turns the short way round: each key's angle, within half a turn of the one before. */
    private final double @Nullable [] angles;

    private TrackCurve(Track track) {
        this.track = track;
        keys = track.keys();
        deform = track.property().equals(Property.DEFORM);
        width = deform ? 1 : widthOf(track.property(), keys.get(0).value());
        stepped = isStepped(track.property(), keys.get(0).value());
        angles = turnsShortWay(track.property()) ? unwrapped(keys) : null;
    }

    public static TrackCurve of(Track track) {
        return new TrackCurve(track);
    }

    /** How many channels a value of that property fills. */
    public static int widthOf(Property property, Value value) {
        if (property.isRotation() || value instanceof Value.Text) {
            return 1;
        }
        return TrackProperties.typeOf(property).shape() == ValueShape.VECTOR
                ? 2
                : value.numbers().size();
    }

    public static boolean turnsShortWay(Property property) {
        return property.equals(Property.ROTATION) || property.equals(Property.ROTATION_EULER);
    }

    /** Whether the values have nothing between them. */
    public static boolean isStepped(Property property, Value value) {
        return !(value instanceof Value.Numbers || value instanceof Value.Deform)
                || TrackProperties.typeOf(property).blend() == PropertyType.Blend.STEPS;
    }

    /** The angle in a rotation's value: one number, three Euler angles or a quaternion. */
    public static float angleOf(Floats numbers) {
        if (numbers.size() < 4) {
            return numbers.get(numbers.size() - 1);
        }
        double x = numbers.get(0);
        double y = numbers.get(1);
        double z = numbers.get(2);
        double w = numbers.get(3);
        return (float) StrictMath.atan2(2 * (w * z + x * y), w * w + x * x - y * y - z * z);
    }

    private static double[] unwrapped(List<Key> keys) {
        double[] angles = new double[keys.size()];
        for (int i = 0; i < angles.length; i++) {
            double angle = angleOf(keys.get(i).value().numbers());
            double step = i == 0 ? 0 : angle - angles[i - 1];
            // Whole turns are taken off the key itself, so that rounding does not build up; half a turn stays as keyed.
            angles[i] =
                    Math.abs(step) <= Math.PI + 1e-6 ? angle : angle - 2 * Math.PI * Math.rint(step / (2 * Math.PI));
        }
        return angles;
    }

    public int width() {
        return width;
    }

    public List<Key> keys() {
        return keys;
    }

    public Interpolation interpolationAfter(int key) {
        return stepped ? Interpolation.STEP : track.interpolationAfter(key);
    }

    /** The key whose segment holds a time: -1 up to the first key, and the last key from there on. */
    public int segmentAt(float time) {
        int low = 0;
        int high = keys.size() - 1;
        if (time >= keys.get(high).time()) {
            return high;
        }
        if (time <= keys.get(0).time()) {
            return -1;
        }
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (keys.get(middle).time() <= time) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public double span(int segment) {
        return (double) keys.get(segment + 1).time() - keys.get(segment).time();
    }

    /** One plotted number of a key, with indices clamped at both ends. */
    public double keyed(int key, int component) {
        int at = Math.max(0, Math.min(keys.size() - 1, key));
        if (angles != null) {
            return angles[at];
        }
        return deform ? at : keys.get(at).value().numbers().get(component);
    }

    /** One plotted number, the share {@code u} of the way through a segment. */
    double value(int segment, int component, double u) {
        double from = keyed(segment, component);
        double to = keyed(segment + 1, component);
        double eased = eased(segment, u);
        return switch (interpolationAfter(segment)) {
            case STEP -> from;
            case LINEAR -> from + (to - from) * eased;
            case BEZIER -> bezier(segment, component).at(eased);
            case CUBIC ->
                angles != null
                        ? cubicRotation(segment, eased)
                        : catmullRom(keyed(segment - 1, component), from, to, keyed(segment + 2, component), eased);
            case HERMITE ->
                hermite(
                        from,
                        tangent(keys.get(segment).tangentOut(), component) * span(segment),
                        to,
                        tangent(keys.get(segment + 1).tangentIn(), component) * span(segment),
                        eased);
        };
    }

    /** As {@link #value}, for many shares of one segment. */
    public DoubleUnaryOperator along(int segment, int component) {
        if (interpolationAfter(segment) != Interpolation.BEZIER) {
            return u -> value(segment, component, u);
        }
        BezierSegment bezier = bezier(segment, component);
        return keys.get(segment + 1).ease() == Ease.LINEAR ? bezier::at : u -> bezier.at(eased(segment, u));
    }

    double eased(int segment, double u) {
        Ease ease = keys.get(segment + 1).ease();
        return ease == Ease.LINEAR ? u : ease.apply((float) u);
    }

    public float[] plot(float time) {
        float[] plotted = new float[keys.get(0).value() instanceof Value.Text ? 0 : width];
        int segment = segmentAt(time);
        for (int c = 0; c < plotted.length; c++) {
            plotted[c] = (float) (isBetweenKeys(segment) ? value(segment, c, share(segment, time)) : keyed(segment, c));
        }
        return plotted;
    }

    public Value sample(float time) {
        int segment = segmentAt(time);
        Key before = keys.get(Math.max(0, segment));
        if (!isBetweenKeys(segment) || interpolationAfter(segment) == Interpolation.STEP || time == before.time()) {
            return before.value();
        }
        if (deform) {
            return new DeformCurve(this).sample(segment, time);
        }
        float[] plotted = plot(time);
        float[] numbers = before.value().numbers().toArray();
        if (angles != null) {
            return TrackProperties.angleValue(plotted[0], numbers.length);
        }
        System.arraycopy(plotted, 0, numbers, 0, width);
        return Value.of(numbers);
    }

    public boolean isBetweenKeys(int segment) {
        return segment >= 0 && segment < keys.size() - 1;
    }

    public double share(int segment, float time) {
        return ((double) time - keys.get(segment).time()) / span(segment);
    }

    public Floats handle(int key, boolean out) {
        float[] pairs = new float[2 * width];
        for (int c = 0; c < width; c++) {
            pairs[2 * c] = (float) handleTime(key, c, out);
            pairs[2 * c + 1] = (float) handleValue(key, c, out);
        }
        return Floats.of(pairs);
    }

    private double handleTime(int key, int component, boolean out) {
        Floats drawn = out ? keys.get(key).handleOut() : keys.get(key).handleIn();
        if (drawn.size() > 2 * component) {
            return drawn.get(2 * component);
        }
        int segment = out ? key : key - 1;
        return isBetweenKeys(segment) ? span(segment) / (out ? 3 : -3) : 0;
    }

    private double handleValue(int key, int component, boolean out) {
        Floats drawn = out ? keys.get(key).handleOut() : keys.get(key).handleIn();
        return drawn.size() > 2 * component
                ? drawn.get(2 * component + 1)
                : automaticSlope(key, component) * handleTime(key, component, out);
    }

    /** The slope between the neighbours, held to three times either side's, past which a cubic overshoots. Flat at a peak. */
    private double automaticSlope(int key, int component) {
        if (deform || key == 0 || key == keys.size() - 1 || span(key - 1) <= 0 || span(key) <= 0) {
            return 0;
        }
        double before = (keyed(key, component) - keyed(key - 1, component)) / span(key - 1);
        double after = (keyed(key + 1, component) - keyed(key, component)) / span(key);
        if (before * after <= 0) {
            return 0;
        }
        double across = (keyed(key + 1, component) - keyed(key - 1, component)) / (span(key - 1) + span(key));
        return Math.copySign(Math.min(Math.abs(across), 3 * Math.min(Math.abs(before), Math.abs(after))), across);
    }

    private BezierSegment bezier(int segment, int component) {
        // Handles are kept inside the segment, so that time only rises along the curve.
        double x1 = Math.max(0, Math.min(1, handleTime(segment, component, true) / span(segment)));
        double x2 = Math.max(0, Math.min(1, 1 + handleTime(segment + 1, component, false) / span(segment)));

        double from = keyed(segment, component);
        double to = keyed(segment + 1, component);
        return new BezierSegment(
                x1,
                x2,
                from,
                from + handleValue(segment, component, true),
                to + handleValue(segment + 1, component, false),
                to);
    }

    private double tangent(Floats tangents, int component) {
        if (deform || tangents.isEmpty()) {
            return 0;
        }
        // Euler tangents may come as three numbers, like their values.
        int at = angles != null && tangents.size() == 3 ? 2 : component;
        return at < tangents.size() ? tangents.get(at) : 0;
    }

    static double hermite(double from, double leaving, double to, double arriving, double u) {
        return BezierSegment.bernstein(from, from + leaving / 3, to - arriving / 3, to, u);
    }

    static double catmullRom(double a, double b, double c, double d, double u) {
        return hermite(b, (c - a) / 2, c, (d - b) / 2, u);
    }

    /** Catmull-Rom on the sine and cosine of the half angles, each taken on the same side as the segment's first key. */
    private double cubicRotation(int segment, double u) {
        double base = keyed(segment, 0);
        double a = Trig.wrap((float) (keyed(segment - 1, 0) - base)) / 2.0;
        double c = (keyed(segment + 1, 0) - base) / 2;
        double d = Trig.wrap((float) (keyed(segment + 2, 0) - base)) / 2.0;
        double sin = catmullRom(StrictMath.sin(a), 0, StrictMath.sin(c), StrictMath.sin(d), u);
        double cos = catmullRom(StrictMath.cos(a), 1, StrictMath.cos(c), StrictMath.cos(d), u);
        return base + 2 * StrictMath.atan2(sin, cos);
    }
}
