package org.rig2d.core.internal.curve;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;

/**
 * A path's curve, for tools. A place on it is a segment's number plus the curve's parameter within it.
 *
 * @param vertices for each point the handle before it, itself, and the handle after it
 */
public record PathLine(Floats vertices, boolean closed) {
    private static final int DRAWN_STEPS = 24;
    private static final int SEARCH_STEPS = 200;

    public int points() {
        return vertices.size() / 6;
    }

    public int segments() {
        return points() < 2 ? 0 : closed ? points() : points() - 1;
    }

    public Vec2 point(int point) {
        return vertices.point(3 * point + 1);
    }

    public Vec2 at(double place) {
        int segment = Math.min((int) place, segments() - 1);
        double t = place - segment;
        int next = (segment + 1) % points();
        Vec2 middle = vertices.point(3 * segment + 2).lerp(vertices.point(3 * next), t);
        Vec2 before = point(segment).lerp(vertices.point(3 * segment + 2), t).lerp(middle, t);
        return before.lerp(middle.lerp(vertices.point(3 * next).lerp(point(next), t), t), t);
    }

    /** Enough places to draw it by, from its start to its end. */
    public List<Vec2> polyline() {
        return segments() == 0
                ? IntStream.range(0, points()).mapToObj(this::point).toList()
                : IntStream.rangeClosed(0, DRAWN_STEPS * segments())
                        .mapToObj(step -> at((double) step / DRAWN_STEPS))
                        .toList();
    }

    /** The place nearest to a spot, on a path that has a segment. */
    public double nearest(Vec2 spot) {
        double best = 0;
        float least = Float.POSITIVE_INFINITY;
        for (int step = 0; step <= SEARCH_STEPS * segments(); step++) {
            float distance = at((double) step / SEARCH_STEPS).distance(spot);
            if (distance < least) {
                least = distance;
                best = (double) step / SEARCH_STEPS;
            }
        }
        return best;
    }

    /** As followers measure it, on a path that has a segment. */
    public float length() {
        PathWalk walk = new PathWalk(points(), closed);
        return walk.measure(Arrays.copyOf(vertices.toArray(), walk.stationsAt()));
    }

    /** Where followers are at these distances from the start, on a path that has a segment. */
    public List<Vec2> walked(boolean constantSpeed, double... distances) {
        PathWalk walk = new PathWalk(points(), closed);
        int first = walk.stationsAt();
        float[] room = Arrays.copyOf(vertices.toArray(), first + PathWalk.STRIDE * distances.length);
        for (int i = 0; i < distances.length; i++) {
            room[first + PathWalk.STRIDE * i + PathWalk.DISTANCE] = (float) distances[i];
        }
        walk.measure(room);
        walk.locate(room, distances.length, constantSpeed);
        return IntStream.range(0, distances.length)
                .map(i -> first + PathWalk.STRIDE * i)
                .mapToObj(at -> new Vec2(room[at + PathWalk.X], room[at + PathWalk.Y]))
                .toList();
    }
}
