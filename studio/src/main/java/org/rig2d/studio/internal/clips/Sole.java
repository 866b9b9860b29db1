package org.rig2d.studio.internal.clips;

import java.util.List;
import org.rig2d.core.Vec2;

/**
 * The underside of a foot, on which it rolls from heel to toe.
 *
 * @param rim its outermost points, from the ankle
 */
record Sole(List<Vec2> rim) {
    private static final int STEPS = 16;

    /** How far the ankle moves when the foot rolls, without slipping, until it has turned by {@code radians}. */
    Vec2 rolled(double radians) {
        double along = 0;
        for (int i = 0; i < STEPS; i++) {
            along += lowest(radians * (i + 0.5) / STEPS) * radians / STEPS;
        }
        return Vec2.of(along, lowest(0) - lowest(radians));
    }

    /** The part of a turn that the foot can make before its ankle has risen by {@code height}. */
    double tilt(double radians, double height) {
        double share = 1;
        while (share > 0.1 && rolled(share * radians).y() > height) {
            share *= 0.9;
        }
        return share * radians;
    }

    /** The height of its lowest point, from the ankle, once it has turned. */
    double lowest(double radians) {
        Vec2 up = new Vec2(0, 1).rotated(-radians);
        return rim.stream().mapToDouble(up::dot).min().orElse(0);
    }
}
