package org.rig2d.studio.internal.shape;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;

/** The outline of what may be an animal, and the measures that every kind of body takes from it. */
public final class AnimalOutline {
    private static final int CELLS = 170;
    private static final int FEWEST_PIXELS = 12;

    /**
     * What layers say, where the outline would only let us guess.
     *
     * @param head its middle
     */
    public record Known(
            List<AnimalLimb> legs,
            List<AnimalLimb> wings,
            @Nullable Vec2 head) {
        public static final Known NOTHING = new Known(List.of(), List.of(), null);
    }

    final List<PlacedImage> pictures;
    final Known known;
    final Silhouette shape;
    /** Where loops were opened, as between two feet that touch. */
    final List<Slit> cuts;

    final MedialTree tree;
    final Bounds bounds;
    /** Of the largest disc in the middle of it. */
    final float radius;

    /** Whether anything is drawn inside it. */
    final boolean marked;
    /** The share of its inside that is edges between colours: low for a hide, and high for clothes and armour. */
    private final float detail;
    /** Or the middle of a layer that is its head. */
    final @Nullable Vec2 eye;
    /** The share of it that is holes. */
    final float hollow;

    private @Nullable AnimalLegs stance;

    private AnimalOutline(List<PlacedImage> pictures, Known known, Silhouette figure) {
        this.pictures = pictures;
        this.known = known;
        SilhouetteRepair.Opened opened = SilhouetteRepair.opened(figure);
        shape = opened.shape();
        cuts = opened.cuts();
        tree = new MedialTree(shape);
        bounds = tree.bounds;
        radius = tree.radius(tree.root);
        CellColours colours = new CellColours(shape, pictures);
        marked = Arrays.stream(shape.cells())
                .anyMatch(cell -> tree.radius(cell) > 3 * shape.cell && colours.change(cell, 1) > 0.08f);
        detail = (float) Arrays.stream(shape.cells())
                .filter(cell -> tree.radius(cell) > 0.25f * radius)
                .mapToDouble(cell -> colours.change(cell, 3) > 0.2f ? 1 : 0)
                .average()
                .orElse(0);
        eye = known.head() != null ? known.head() : Eyes.in(tree, colours);
        hollow = 1 - figure.area() / SilhouetteRepair.filled(figure).area();
    }

    /** Null if the art is not one figure of a size to work with. */
    public static @Nullable AnimalOutline of(List<PlacedImage> pictures, Known known) {
        Silhouette all = Silhouette.of(pictures, CELLS);
        if (all.cells().length == 0) {
            return null;
        }
        float size = Math.max(all.bounds().width(), all.bounds().height());
        Silhouette figure = SilhouetteRepair.joined(all, 0.05f * size);
        return figure.area() < 0.6f * all.area()
                        || size < FEWEST_PIXELS * pictures.get(0).pixel()
                ? null
                : new AnimalOutline(pictures, known, figure);
    }

    public boolean isSpriteSheet() {
        return pictures.size() == 1 && SpriteSheets.frames(pictures.get(0)) > 0;
    }

    public boolean couldBeHumanoid() {
        Stance rows = Stance.of(tree);
        return new HumanoidFit(tree).isPlausible() || (rows.isUpright() && rows.hasShoulders() && rows.hasTwoFeet());
    }

    AnimalLegs stance() {
        if (stance == null) {
            stance = AnimalLegs.of(this);
        }
        return stance;
    }

    /** Whether it stands as a wide fighter does: in clothes or armour, and highest between its feet. */
    public boolean crouches() {
        List<AnimalLimb> legs = stance().legs();
        if (!isDressed() || legs.size() < 2 || legs.size() > 3) {
            return false;
        }
        float between = legs.get(0).base().x() + stance().spread() / 2;
        float top = column(new Vec2(between, middle().y())).to().y();
        return top > core().maxY() - 0.2f * core().height();
    }

    boolean isDressed() {
        return detail > 0.55f;
    }

    Vec2 middle() {
        return tree.at(tree.root);
    }

    /** The share of it that its mirror image covers. */
    float symmetry() {
        List<Vec2> points = shape.points();
        float twice = 2 * tree.centroid.x();
        return (float) points.stream()
                        .filter(point -> shape.contains(new Vec2(twice - point.x(), point.y())))
                        .count()
                / points.size();
    }

    /** The share of its convex hull that it fills. */
    float solidity() {
        return (float) (shape.area() / ShapeSkeleton.hull(shape).getArea());
    }

    /** The upright stretch of the shape through a point, from bottom to top. */
    Slit column(Vec2 point) {
        Vec2 step = new Vec2(0, shape.cell);
        Vec2 low = point;
        Vec2 high = point;
        while (shape.contains(low)) {
            low = low.minus(step);
        }
        while (shape.contains(high)) {
            high = high.plus(step);
        }
        return new Slit(low, high);
    }

    /** The share of its width along which it touches the ground. */
    float footing() {
        float low = bounds.minY() + 0.04f * bounds.height();
        return shape.points().stream()
                        .filter(point -> point.y() < low)
                        .map(Vec2::x)
                        .distinct()
                        .count()
                * shape.cell
                / bounds.width();
    }

    /** Positive if its face is to the right of {@code x}, and negative if to the left: up to 1 by an eye, and more by a layer. */
    float faceSide(float x) {
        return eye == null
                ? 0
                : (known.head() == null ? 1 : 3) * Math.max(-1, Math.min(1, 5 * (eye.x() - x) / bounds.width()));
    }

    /** The box round what is nearly as thick as its middle. */
    Bounds core() {
        Bounds box = null;
        for (int cell : tree.cells.stream()
                .filter(one -> tree.radius(one) >= 0.55f * radius)
                .toArray()) {
            Vec2 at = tree.at(cell);
            box = new Bounds(at.x(), at.y(), at.x(), at.y())
                    .grown(tree.radius(cell))
                    .union(box);
        }
        return Objects.requireNonNull(box);
    }

    /** The cell of the axis that scores most, of those with a radius of {@code least} or more. */
    int thickest(float least, IntToDoubleFunction score) {
        return tree.cells.stream()
                .filter(cell -> tree.radius(cell) >= least)
                .boxed()
                .max(Comparator.comparingDouble(score::applyAsDouble))
                .orElse(tree.root);
    }

    /** The cell in the middle of the head, which lies up and ahead. */
    int head(int facing, double upward) {
        Vec2 face = eye;
        return face != null && (known.head() != null || facing * (face.x() - tree.centroid.x()) > 0.1f * bounds.width())
                ? thickest(0, cell -> 0.8 * tree.radius(cell) - tree.at(cell).distance(face))
                : thickest(
                        0.27f * radius,
                        cell -> facing * tree.at(cell).x()
                                + upward * tree.at(cell).y()
                                + (0.9 + upward) * Math.min(tree.radius(cell), 0.7 * radius));
    }

    /** With a chain on the longest slender thing that leaves the body behind {@code rump}, and does not reach the ground as a leg. */
    SkeletonPlan withTail(SkeletonPlan plan, String parent, Vec2 rump, int facing) {
        int start = thickest(0.5f * radius, cell -> -tree.at(cell).distance(rump));
        boolean[] body = tree.discs(tree.path(tree.root, start));
        return tree.tips.stream()
                .map(tip -> LimbBranch.of(tree, tree.path(start, tip), body))
                .filter(limb -> limb.slenderness() > 2.5f && limb.length() > 0.1f * tree.size())
                .filter(limb -> facing * (limb.base().x() - rump.x()) < 0
                        && limb.base().y() > rump.y() - 0.6f * radius
                        && !plan.nearest(limb.trail().end()).name().endsWith("Foot"))
                .max(Comparator.comparingDouble(LimbBranch::length))
                .map(limb -> plan.withLimb(parent, "Tail", limb.jointed()))
                .orElse(plan);
    }

    /** {@code wanted} if that is not 0, and otherwise the side that {@code evidence} has the sign of. */
    static int facing(int wanted, double evidence) {
        return wanted != 0 ? wanted : evidence < 0 ? -1 : 1;
    }
}
