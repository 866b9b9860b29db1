package org.rig2d.studio.internal.face;

import java.util.List;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/**
 * The ellipsoid that a head's layers are laid on, in the world of the setup pose, and how far it turns.
 *
 * @param radii along its own axes, which are turned by {@code tilt}
 * @param depth how far the face stands out, as a share of the smaller radius
 * @param spread how much further out each layer stands than the one that it covers, as a share of the depth
 * @param yaw the turn to either side, in radians
 * @param pitch the turn up or down, in radians
 */
@With
public record HeadShape(Vec2 center, Vec2 radii, float tilt, float depth, float spread, float yaw, float pitch) {
    /** How quickly the face falls away towards the rim. */
    private static final double FALL = 1.1;

    /** Art far past the rim, such as the top of a hat, sinks by this share of the bell's height. */
    private static final double SINK = 0.15;

    /** The bell's steepest slope, √(2k/e), as a share of the depth for each radius. */
    private static final double SLOPE = Math.sqrt(2 * FALL / Math.E) / (1 - SINK);

    /** What is drawn behind the face lies this much further back, as a share of the depth. */
    private static final double BEHIND = 0.1;

    /** Art on the far side keeps this share of its width, so that it never folds over. */
    private static final double LEAST_WIDTH = 0.25;

    /** Art any further above or below the middle moves as if it were this many radii away. */
    private static final double LEVER = 1.5;

    /** Layers past this one stand no further out. */
    private static final int TOP_LEVEL = 3;

    public HeadShape {
        Checks.positive("the head's width", radii.x());
        Checks.positive("the head's height", radii.y());
    }

    /** Upright, with a turn that most faces can bear. */
    public static HeadShape of(Vec2 center, Vec2 radii) {
        return new HeadShape(center, radii, 0, 0.9f, 0.06f, (float) Math.toRadians(22), (float) Math.toRadians(13));
    }

    /** A point of the world, from one in which the rim is the unit circle. */
    public Vec2 toWorld(Vec2 unit) {
        return center.plus(new Vec2(unit.x() * radii.x(), unit.y() * radii.y()).rotated(tilt));
    }

    /** The inverse of {@link #toWorld}. */
    public Vec2 toUnit(Vec2 point) {
        Vec2 own = point.minus(center).rotated(-tilt);
        return new Vec2(own.x() / radii.x(), own.y() / radii.y());
    }

    /** Its numbers, for the editor's notes. */
    List<Object> numbers() {
        return List.of(center.x(), center.y(), radii.x(), radii.y(), tilt, depth, spread, yaw, pitch);
    }

    /** From {@link #numbers}; null if the note is anything else. */
    static @Nullable HeadShape read(@Nullable Object note) {
        if (!(note instanceof List<?> list) || list.size() != 9) {
            return null;
        }
        float[] read = new float[list.size()];
        for (int i = 0; i < read.length; i++) {
            if (!(list.get(i) instanceof Number number) || !Float.isFinite(number.floatValue())) {
                return null;
            }
            read[i] = number.floatValue();
        }
        return read[2] <= 0 || read[3] <= 0
                ? null
                : new HeadShape(
                        new Vec2(read[0], read[1]),
                        new Vec2(read[2], read[3]),
                        read[4],
                        read[5],
                        read[6],
                        read[7],
                        read[8]);
    }

    /**
     * How far a point of the art moves.
     *
     * <p>The ellipsoid's front is eased into the bell z ∝ exp(−k r²), since its own side is upright at the rim, where
     * any turn would fold the art and crease what reaches past it. The point is pitched about x, then turned about y:
     *
     * <pre>y' = y cos φ + z sin φ        x' = x cos θ + (z cos φ − y sin φ) sin θ</pre>
     *
     * @param level 0 for the face, more for what covers it, and less for what is behind it
     * @param turn from -1 to 1 on each axis: to the right, and up
     */
    public Vec2 move(Vec2 point, int level, Vec2 turn) {
        Vec2 own = point.minus(center).rotated(-tilt);
        double theta = turn.x() * yaw;
        double phi = turn.y() * pitch;
        double z = height(own, level);
        // Long hair hangs from the head, and does not swing out with it as a rod would.
        double y = LEVER * radii.y() * StrictMath.tanh(own.y() / (LEVER * radii.y()));
        double dx = own.x() * (StrictMath.cos(theta) - 1)
                + (z * StrictMath.cos(phi) - y * StrictMath.sin(phi)) * StrictMath.sin(theta);
        double dy = y * (StrictMath.cos(phi) - 1) + z * StrictMath.sin(phi);
        return Vec2.of(dx, dy).rotated(tilt);
    }

    /** How far the middle of the face stands out, in the world. It is less than asked for where art would fold. */
    public double reach() {
        // A corner of the pad turns it both ways at once.
        double steepness = SLOPE
                * (1 + TOP_LEVEL * spread)
                * StrictMath.hypot(StrictMath.sin(yaw) / radii.x(), StrictMath.sin(pitch) / radii.y());
        double room = StrictMath.cos(yaw) * StrictMath.cos(pitch) - LEAST_WIDTH;
        return Math.min(depth * Math.min(radii.x(), radii.y()), room / steepness);
    }

    private double height(Vec2 own, int level) {
        double across = own.x() / radii.x();
        double up = own.y() / radii.y();
        double bell = StrictMath.exp(-FALL * (across * across + up * up));
        if (level < 0) {
            return -reach() * (BEHIND + spread * Math.min(TOP_LEVEL, -level));
        }
        // Layers part in the middle and meet at the rim, so that a strap or a fringe stays on the head's outline.
        return reach() * ((bell - SINK) / (1 - SINK) + spread * Math.min(TOP_LEVEL, level) * bell * bell);
    }
}
