package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.rig2d.core.Vec2;

/** A way through a shape, with the shape's half width along it. A place on it is its distance from the start. */
public final class MedialPath {
    private static final int SMOOTHING = 3;

    private final List<Vec2> points;
    private final List<Float> radii;
    private final float[] places;

    private MedialPath(List<Vec2> points, List<Float> radii) {
        this.points = points;
        this.radii = radii;
        places = new float[points.size()];
        for (int i = 1; i < places.length; i++) {
            places[i] = places[i - 1] + points.get(i).distance(points.get(i - 1));
        }
    }

    /** Evens out the stair steps of a way through cells, which would add to its length. */
    static MedialPath smooth(List<Vec2> points, List<Float> radii) {
        List<Vec2> even = new ArrayList<>();
        for (int i = 0; i < points.size(); i++) {
            int reach = Math.min(SMOOTHING, Math.min(i, points.size() - 1 - i));
            even.add(points.subList(i - reach, i + reach + 1).stream()
                    .reduce(Vec2.ZERO, Vec2::plus)
                    .times(1.0 / (2 * reach + 1)));
        }
        return new MedialPath(even, radii);
    }

    public float length() {
        return places[places.length - 1];
    }

    public Vec2 start() {
        return points.get(0);
    }

    public Vec2 end() {
        return points.get(points.size() - 1);
    }

    public Vec2 at(double place) {
        return points.get(index(place));
    }

    public float radius(double place) {
        return radii.get(index(place));
    }

    float placeOf(int index) {
        return places[index];
    }

    private int index(double place) {
        int found = Arrays.binarySearch(places, (float) place);
        return Math.min(places.length - 1, found < 0 ? -found - 1 : found);
    }

    /** The stretch between two places. */
    public MedialPath part(double from, double to) {
        int first = index(from);
        int last = Math.max(first, index(to)) + 1;
        return new MedialPath(points.subList(first, last), radii.subList(first, last));
    }

    public MedialPath from(double place) {
        return part(place, length());
    }

    public MedialPath reversed() {
        List<Vec2> backward = new ArrayList<>(points);
        List<Float> widths = new ArrayList<>(radii);
        Collections.reverse(backward);
        Collections.reverse(widths);
        return new MedialPath(backward, widths);
    }

    /** The median half width. */
    public float typicalRadius() {
        return radii.stream().sorted().toList().get(radii.size() / 2);
    }

    public float greatestRadius() {
        return Collections.max(radii);
    }

    /** The lowest that the shape reaches along it. */
    float floor() {
        double place = best(0, length(), s -> radius(s) - at(s).y());
        return at(place).y() - radius(place);
    }

    /** The place between two others that scores most; the first of equals. */
    public float best(double from, double to, DoubleUnaryOperator score) {
        float best = places[index(from)];
        double most = Double.NEGATIVE_INFINITY;
        for (int i = index(from); i <= index(to); i++) {
            double value = score.applyAsDouble(places[i]);
            if (value > most) {
                most = value;
                best = places[i];
            }
        }
        return best;
    }

    public float nearest(Vec2 point) {
        return best(0, length(), s -> -at(s).distance(point));
    }

    /** Where it bends between two places: the corner if it has a clear one, or else halfway. */
    public float joint(double from, double to) {
        Vec2 a = at(from);
        Vec2 b = at(to);
        double span = to - from;
        float corner = best(from + 0.3 * span, from + 0.7 * span, s -> at(s).distanceToSegment(a, b));
        return at(corner).distanceToSegment(a, b) > 0.14 * span ? corner : (float) (from + span / 2);
    }
}
