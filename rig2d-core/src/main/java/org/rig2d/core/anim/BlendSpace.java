package org.rig2d.core.anim;

import java.util.List;
import lombok.With;
import org.rig2d.core.Extras;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;

/**
 * Clips at points of one or two parameters. A {@link Clip} that has one plays their blend, so it stands wherever a clip's
 * name does.
 *
 * @param x the name of the first parameter
 * @param y the name of the second; empty if there is only one
 * @param sync the name of the event, such as a footstep, by which its clips keep step; empty for none
 */
@With
public record BlendSpace(String x, String y, List<Point> points, String sync, Extras extras) {
    /** A clip that plays alone at these values of the parameters. An empty name is a pose that keys nothing. */
    @With
    public record Point(String clip, float x, float y) {
        public Point {
            Checks.factor("a point's x", x);
            Checks.factor("a point's y", y);
        }

        /** Whether it lies exactly there. */
        public boolean isAt(float atX, float atY) {
            return x == atX && y == atY;
        }
    }

    public BlendSpace {
        Checks.that(!x.isBlank(), "a blend space needs a parameter");
        Checks.that(!x.equals(y), "a blend space names '%s' twice; use two parameters, or one once".formatted(x));
        Checks.that(
                points.size() <= Limits.BLEND_POINTS, "a blend space has more than " + Limits.BLEND_POINTS + " points");
        points = List.copyOf(points);
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            Checks.that(!y.isEmpty() || point.y == 0, "a point of a blend space of one parameter has one number");
            for (Point earlier : points.subList(0, i)) {
                if (earlier.isAt(point.x, point.y)) {
                    throw new RigException("clips '%s' and '%s' are at the same point of a blend space; move one"
                            .formatted(earlier.clip, point.clip));
                }
            }
        }
    }

    /** Over one parameter; each point's y is 0. */
    public static BlendSpace of(String x, List<Point> points) {
        return of(x, "", points);
    }

    /** Over two parameters. */
    public static BlendSpace of(String x, String y, List<Point> points) {
        return new BlendSpace(x, y, points, "", Extras.EMPTY);
    }

    /** The names of its one or two parameters. */
    public List<String> parameters() {
        return y.isEmpty() ? List.of(x) : List.of(x, y);
    }
}
