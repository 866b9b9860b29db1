package org.rig2d.core.internal.curve;

import java.util.Arrays;

/**
 * Measures a Bézier path and finds places along it, within one array and with no allocation. The array starts with the
 * path's vertices: for each point the x and y of the handle before it, of itself, and of the handle after it. Then comes
 * working room, and then the caller's stations.
 *
 * <p>A segment is as long as 4 chords of it, and a place in it is found among 10. Other tools' rigs are built to those
 * counts, so more would move their bones.
 */
public final class PathWalk {
    /** A station's floats. The caller gives its distance along the path, and gets the rest; a tangent has any length. */
    public static final int DISTANCE = 0;

    public static final int X = 1;
    public static final int Y = 2;
    public static final int TANGENT_X = 3;
    public static final int TANGENT_Y = 4;
    public static final int STRIDE = 5;

    private static final int ROUGH = 4;
    private static final int FINE = 10;
    private static final float TINY = 1e-12f;

    private final int points;
    private final int segments;
    private final boolean closed;

    /** Where the distance to each segment's start stands, and then the whole length. */
    private final int lengthsAt;

    private final int chordsAt;

    /** A path of two points or more. */
    public PathWalk(int points, boolean closed) {
        this.points = points;
        this.closed = closed;
        segments = closed ? points : points - 1;
        lengthsAt = 6 * points;
        chordsAt = lengthsAt + segments + 1;
    }

    /** Where the first station starts. */
    public int stationsAt() {
        return chordsAt + FINE + 1;
    }

    /** Measures the segments as they lie, and returns the whole length. */
    public float measure(float[] room) {
        float length = 0;
        room[lengthsAt] = 0;
        for (int segment = 0; segment < segments; segment++) {
            length += chords(room, segment, ROUGH, 1f / ROUGH);
            room[lengthsAt + segment + 1] = length;
        }
        return length;
    }

    /** What {@link #measure} found. */
    public float[] lengths(float[] room) {
        return Arrays.copyOfRange(room, lengthsAt, chordsAt);
    }

    /** Takes earlier {@link #lengths} in place of measuring, and returns the whole length. */
    public float assume(float[] room, float[] lengths) {
        System.arraycopy(lengths, 0, room, lengthsAt, lengths.length);
        return lengths[segments];
    }

    /**
     * Fills in stations. A closed path wraps round, and an open one runs straight on past its ends.
     *
     * @param even whether distance within a segment is measured too; otherwise it goes by the curve's parameter
     */
    public void locate(float[] room, int count, boolean even) {
        float length = room[lengthsAt + segments];
        int segment = 0;
        int measured = -1;
        for (int at = stationsAt(), end = at + STRIDE * count; at < end; at += STRIDE) {
            float distance = room[at + DISTANCE];
            if (!(distance >= 0 && distance <= length)) {
                if (!closed) {
                    beyond(room, at, distance > 0, distance > 0 ? distance - length : distance);
                    continue;
                }
                distance = length > 0 ? distance - length * (float) Math.floor(distance / length) : 0;
            }
            segment = distance < room[lengthsAt + segment] ? 0 : segment;
            while (segment < segments - 1 && distance > room[lengthsAt + segment + 1]) {
                segment++;
            }
            float start = room[lengthsAt + segment];
            float share = shareOf(distance, start, room[lengthsAt + segment + 1]);
            if (even) {
                if (measured != segment) {
                    chords(room, segment, FINE, 1f / FINE);
                    measured = segment;
                }
                share = parameterAt(room, share);
            }
            place(room, at, segment, share);
        }
    }

    private static float shareOf(float value, float from, float to) {
        return to - from > TINY ? (value - from) / (to - from) : 0;
    }

    private int endOf(int segment) {
        return segment + 1 < points ? 6 * segment + 6 : 0;
    }

    /** Notes the running length of a segment's chords, which change as a parabola does and so need only sums. */
    private float chords(float[] room, int segment, int count, float step) {
        int from = 6 * segment + 2;
        int to = endOf(segment);
        float ax = room[from + 2] - room[from];
        float ay = room[from + 3] - room[from + 1];
        float bx = room[to] - room[from + 2];
        float by = room[to + 1] - room[from + 3];
        float cubed = step * step * step;
        float cubicX = (room[to + 2] - room[to] - 2 * bx + ax) * cubed;
        float cubicY = (room[to + 3] - room[to + 1] - 2 * by + ay) * cubed;
        float squareX = (bx - ax) * (3 * step * step);
        float squareY = (by - ay) * (3 * step * step);
        float x = ax * (3 * step) + squareX + cubicX;
        float y = ay * (3 * step) + squareY + cubicY;
        float jerkX = 6 * cubicX;
        float jerkY = 6 * cubicY;
        float changeX = 2 * squareX + jerkX;
        float changeY = 2 * squareY + jerkY;
        float length = 0;
        room[chordsAt] = 0;
        for (int i = 1; i <= count; i++) {
            length += (float) Math.sqrt(x * x + y * y);
            room[chordsAt + i] = length;
            x += changeX;
            y += changeY;
            changeX += jerkX;
            changeY += jerkY;
        }
        return length;
    }

    private float parameterAt(float[] room, float share) {
        float distance = share * room[chordsAt + FINE];
        // Chords are much alike, so the search starts where equal ones would end it.
        int passed = Math.max(0, Math.min(FINE - 1, (int) (share * FINE)));
        while (passed > 0 && distance < room[chordsAt + passed]) {
            passed--;
        }
        while (passed < FINE - 1 && distance > room[chordsAt + passed + 1]) {
            passed++;
        }
        return (passed + shareOf(distance, room[chordsAt + passed], room[chordsAt + passed + 1])) * (1f / FINE);
    }

    private void place(float[] room, int at, int segment, float t) {
        int from = 6 * segment + 2;
        int to = endOf(segment);
        float u = 1 - t;
        float a = u * u;
        float b = 2 * u * t;
        float c = t * t;
        // De Casteljau's last two points: the place lies between them, and they give its tangent.
        float x = a * room[from] + b * room[from + 2] + c * room[to];
        float y = a * room[from + 1] + b * room[from + 3] + c * room[to + 1];
        float dx = a * room[from + 2] + b * room[to] + c * room[to + 2] - x;
        float dy = a * room[from + 3] + b * room[to + 1] + c * room[to + 3] - y;
        room[at + X] = x + t * dx;
        room[at + Y] = y + t * dy;
        if (dx * dx + dy * dy < 1e-9f) {
            // At a point with no handle the curve leaves for the next handle, or failing that the next point.
            int low = t < 0.5f ? from : from + 2;
            int high = t < 0.5f ? to : to + 2;
            boolean bare = Math.abs(room[high] - room[low]) + Math.abs(room[high + 1] - room[low + 1]) < 1e-4f;
            dx = bare ? room[to + 2] - room[from] : room[high] - room[low];
            dy = bare ? room[to + 3] - room[from + 1] : room[high + 1] - room[low + 1];
        }
        room[at + TANGENT_X] = dx;
        room[at + TANGENT_Y] = dy;
    }

    private void beyond(float[] room, int at, boolean last, float distance) {
        place(room, at, last ? segments - 1 : 0, last ? 1 : 0);
        float dx = room[at + TANGENT_X];
        float dy = room[at + TANGENT_Y];
        float way = dx * dx + dy * dy > TINY ? distance / (float) Math.sqrt(dx * dx + dy * dy) : 0;
        room[at + X] += dx * way;
        room[at + Y] += dy * way;
    }
}
