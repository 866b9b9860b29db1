package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.List;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.studio.internal.shape.HumanoidJoints.Extremity;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;

/**
 * How a figure stands, read from the rows and columns of its outline. A cape, a shield or a shadow misleads these less than
 * it does the medial axis.
 *
 * @param crown the top of what is above the body's middle
 * @param height from the ground to there
 * @param feet where it touches the ground, from the picture's left
 */
record Stance(Silhouette shape, Vec2 crown, float height, List<Slit> feet) {
    static Stance of(MedialTree tree) {
        Silhouette shape = SilhouetteRepair.filled(tree.shape);
        Bounds box = tree.bounds;
        Vec2 middle = tree.at(tree.root).lerp(tree.centroid, 0.5);
        Vec2 crown = middle;
        for (int column = -4; column <= 4; column++) {
            Vec2 at = middle.plus(new Vec2(0.03f * column * box.height(), 0));
            while (shape.contains(at)) {
                at = at.plus(new Vec2(0, shape.cell));
            }
            crown = at.y() > crown.y() ? at : crown;
        }
        float height = crown.y() - box.minY();
        List<Slit> feet = List.of();
        for (int level = 1; level <= 4 && feet.size() < 2; level++) {
            feet = runs(shape, middle.x(), box.minY() + (0.025f * level - 0.01f) * height, height);
        }
        return new Stance(shape, crown, height, feet);
    }

    /** Those that are under the body, and wider than a staff. */
    private static List<Slit> runs(Silhouette shape, float axis, float y, float height) {
        List<Slit> runs = new ArrayList<>();
        for (float x = axis - 0.5f * height; x < axis + 0.5f * height; x += shape.cell) {
            if (shape.contains(new Vec2(x, y))) {
                Slit run = shape.runThrough(new Vec2(x, y));
                x = Math.max(x, run.to().x());
                if (run.length() > 0.06f * height) {
                    runs.add(run);
                }
            }
        }
        return runs;
    }

    /** Whether it is no mere frame, and its top is a head and not a back: high, narrow, and over its feet. */
    boolean isUpright() {
        Slit head = across(0.93f);
        return !feet.isEmpty()
                && shape.area() > 0.14f * height * height
                && feet.size() <= 2
                && height > 0.78f * shape.bounds().height()
                && head.length() < 0.62f * height
                && Math.abs(middle(head).x() - middle(base()).x()) < 0.2f * height
                && middle(feet.get(0)).distance(middle(feet.get(feet.size() - 1))) < 0.75f * height;
    }

    /** Whether a head with upright sides stands on something much wider. A cone and a drop widen all the way. */
    boolean hasShoulders() {
        return across(0.82f).length() < 1.5f * across(0.92f).length()
                && across(0.62f).length() > 1.7f * across(0.86f).length();
    }

    boolean hasTwoFeet() {
        return feet.size() == 2;
    }

    /** Whether it comes down to the ground as a robe does: not on a stem, and not in a heap. */
    boolean isRobed() {
        return base().length() > Math.max(0.2f * height, 0.7f * across(0.88f).length()) && base().length() < height;
    }

    /** A foot at one end of what it stands on, on a leg that carries no art. {@code side} is 1 for the picture's right. */
    Extremity stub(int side) {
        Slit sole = feet.get(side > 0 ? feet.size() - 1 : 0);
        float x = sole.from()
                .lerp(sole.to(), hasTwoFeet() ? 0.5 : 0.5 + 0.25 * side)
                .x();
        float ground = crown.y() - height;
        Vec2 ankle = new Vec2(x, ground + 0.06f * height);
        return Extremity.straight(
                ankle.plus(new Vec2(0, HumanoidFit.SHORTEST_LEG * height)),
                ankle,
                new Vec2(x, ground + 0.01f * height),
                sole.length() / (hasTwoFeet() ? 2 : 4),
                Nature.BURIED);
    }

    private Slit base() {
        return new Slit(feet.get(0).from(), feet.get(feet.size() - 1).to());
    }

    private Slit across(float share) {
        return shape.runThrough(crown.minus(new Vec2(0, (1 - share) * height)));
    }

    private static Vec2 middle(Slit run) {
        return run.from().lerp(run.to(), 0.5);
    }
}
