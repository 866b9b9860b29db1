package org.rig2d.studio.internal.shape;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.rig2d.core.Bounds;
import org.rig2d.core.RigException;

/** Finds the bones of a figure from its outline alone. */
public final class ShapeSkeleton {
    static final int CELLS = 240;
    private static final int FEWEST_PIXELS = 12;
    /** Of the figure's size: a head or a hand that floats nearer than this belongs to it. */
    private static final float WIDEST_GAP = 0.03f;

    private ShapeSkeleton() {}

    /**
     * Refuses art with no figure in it.
     *
     * @param humanoid whether to fit the humanoid template; null lets the shape decide
     */
    public static SkeletonPlan of(List<PlacedImage> pictures, @Nullable Boolean humanoid) {
        int frames = pictures.size() == 1 ? SpriteSheets.frames(pictures.get(0)) : 0;
        if (frames > 0 && humanoid == null) {
            throw spriteSheet(frames);
        }
        Silhouette all = Silhouette.of(pictures, CELLS);
        if (all.cells().length == 0) {
            throw scattered();
        }
        Bounds box = all.bounds();
        float size = Math.max(box.width(), box.height());
        Silhouette figure = SilhouetteRepair.joined(all, WIDEST_GAP * size);
        Bounds own = figure.bounds();
        float ownSize = Math.max(own.width(), own.height());
        if (figure.area() < 0.15f * all.area() || ownSize < 0.1f * size) {
            throw frames > 0 ? spriteSheet(frames) : scattered();
        }
        if (ownSize < FEWEST_PIXELS * pictures.get(0).pixel()) {
            throw new RigException(
                    "the figure is too small to rig: it must be at least %d pixels across".formatted(FEWEST_PIXELS));
        }
        Silhouette filled = SilhouetteRepair.filled(figure);
        if (humanoid == null && isBlob(filled)) {
            throw new RigException("the picture is shapeless: its outline has no limbs to put bones in."
                    + " Give it a transparent or plain background, and keep the limbs clear of the body");
        }
        SkeletonPlan plan = Boolean.FALSE.equals(humanoid) ? null : humanoid(figure, pictures, humanoid != null);
        return plan != null
                ? plan
                : LimbChains.creature(
                        new MedialTree(SilhouetteRepair.opened(figure).cuts().isEmpty() ? filled : figure));
    }

    /** The first reading that gives sound legs, or else a waddle. Null for what does not stand as a person does, unless {@code forced}. */
    private static @Nullable SkeletonPlan humanoid(Silhouette figure, List<PlacedImage> pictures, boolean forced) {
        SilhouetteRepair.Opened opened = SilhouetteRepair.opened(figure);
        MedialTree tree = new MedialTree(opened.shape());
        HumanoidFit fit = new HumanoidFit(tree);
        // With no head to go by, the lines of any shape would make legs.
        SkeletonPlan lined = fit.hasNeck() ? partedAlongLine(opened, pictures, fit.legsShown()) : null;
        if (lined != null) {
            return lined;
        }
        Stance stance = Stance.of(tree);
        boolean standing = stance.isUpright()
                && (stance.hasTwoFeet() || ((fit.hasNeck() || stance.hasShoulders()) && stance.isRobed()));
        if (!forced && !standing && !fit.isPlausible()) {
            return null;
        }
        if (fit.hasSoundLegs() && (fit.isPlausible() || !fit.hasNoLegs())
                || stance.feet().isEmpty()) {
            return fit.plan(opened.cuts());
        }
        MedialTree whole = new MedialTree(SilhouetteRepair.filled(figure));
        HumanoidFit uncut = new HumanoidFit(whole);
        return (uncut.hasSoundLegs() && !uncut.hasNoLegs() ? uncut : new HumanoidFit(whole, stance)).plan(List.of());
    }

    /** Null unless a line between the legs shows more of them than the outline's {@code shown}. */
    private static @Nullable SkeletonPlan partedAlongLine(
            SilhouetteRepair.Opened opened, List<PlacedImage> pictures, float shown) {
        List<Slit> line = new InnerLines(opened.shape(), pictures).betweenLegs();
        Silhouette parted = opened.shape();
        for (Slit slit : line) {
            parted = parted.stroked(slit.from(), slit.to(), false);
        }
        if (line.isEmpty() || parted.islands().size() != 1) {
            return null;
        }
        HumanoidFit fit = new HumanoidFit(new MedialTree(parted));
        if (!fit.isPlausible() || !fit.hasSoundLegs() || fit.legsShown() < shown + 0.04f) {
            return null;
        }
        SkeletonPlan plan = fit.plan(opened.cuts());
        return plan.withSlits(
                Stream.concat(line.stream(), plan.slits().stream()).toList());
    }

    private static RigException spriteSheet(int frames) {
        return new RigException(("this is a sprite sheet of %d frames, and auto-rig takes one figure;"
                        + " crop it to one frame, with the limbs clear of the body")
                .formatted(frames));
    }

    private static RigException scattered() {
        return new RigException("the picture is shapeless: it has only scattered specks, and no one figure."
                + " If they are the parts of one, save each as a picture in a folder, and give the folder");
    }

    static Geometry hull(Silhouette shape) {
        Coordinate[] points = shape.points().stream()
                .map(point -> new Coordinate(point.x(), point.y()))
                .toArray(Coordinate[]::new);
        return new ConvexHull(points, new GeometryFactory()).getConvexHull();
    }

    /** Convex, and not long like a worm. */
    private static boolean isBlob(Silhouette shape) {
        Geometry hull = hull(shape);
        double roundness = 4 * Math.PI * hull.getArea() / (hull.getLength() * hull.getLength());
        return shape.area() > 0.965 * hull.getArea() && roundness > 0.5;
    }
}
