package org.rig2d.polygon;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.polygon.internal.plane.IntList;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.SpatialGrid;
import org.rig2d.polygon.internal.trace.Contours;
import org.rig2d.polygon.internal.trace.Hull;
import org.rig2d.polygon.internal.trace.SolidPixels;

/** The traced rings of an image. {@code extent} is the longer side of their bounds and {@code area} what they cover. */
record TracedOutline(double[] xy, int[] border, double extent, double area, Specks dropped) {
    /** The solid pixels that the outline leaves out, and all that there are. */
    public record Specks(long pixels, long solid) {}

    private static final double SPECK_SHARE = 0.001;
    private static final int MOST_DEFAULT_CORNERS = 320;
    private static final double SPARE_AREA = 0.09;

    /** Null where no pixel is solid. {@code keepFaint} makes the default threshold keep every soft edge. */
    public static @Nullable TracedOutline trace(
            Bitmap image, SolidPixels.Window window, MeshSettings settings, boolean keepFaint) {
        Float given = settings.threshold();
        int threshold = given == null
                ? SolidPixels.thresholdFor(image, window, keepFaint)
                : Math.max(1, (int) Math.ceil(given * 255 - 1e-4));
        double pinhole = Math.max(window.width(), window.height()) / 400.0;
        SolidPixels mask = new SolidPixels(image, window, threshold);
        long pixels = mask.solidPixels();
        List<Contours.Contour> all = Contours.all(mask);
        List<Contours.Contour> contours = Contours.sifted(
                all,
                settings.scaleSpecks() ? Math.min(settings.minIsland(), SPECK_SHARE * pixels) : settings.minIsland(),
                settings.minHole() == null ? Math.max(16, pinhole * pinhole) : settings.minHole());
        if (contours.isEmpty()) {
            return null;
        }
        if (contours.size() > Limits.VERTICES / 4) {
            throw tooMany();
        }
        double[] box = SpatialGrid.bounds(contours.stream()
                .flatMapToDouble(contour -> Arrays.stream(SpatialGrid.bounds(contour.xy())))
                .toArray());
        double extent = Math.max(box[2] - box[0], box[3] - box[1]);
        double margin = settings.margin() == null ? Math.max(0.5, extent / 1000) : settings.margin();
        Hull hull = new Hull(contours, window.width(), window.height());
        if (settings.tolerance() != null) {
            hull.simplify(settings.tolerance(), Double.POSITIVE_INFINITY);
        } else {
            double tolerance = Math.max(2.5, extent / 200);
            double solid = contours.stream().mapToDouble(Contours.Contour::area).sum();
            double perimeter = 0.8 * hull.perimeter();
            // On small or spindly art even a pixel all round is a large share, so there the outline hugs closer.
            double hug = keepFaint ? 1 : Math.max(0.6, Math.min(1, SPARE_AREA * solid / ((0.7 + margin) * perimeter)));
            margin *= settings.margin() == null ? hug * hug * hug : 1;
            hull.simplify(tolerance, Math.max(0.7 * hug * perimeter, SPARE_AREA * solid - margin * perimeter));
            for (; hull.size() > MOST_DEFAULT_CORNERS && tolerance < extent / 20; tolerance *= 1.4) {
                hull.simplify(tolerance, Double.POSITIVE_INFINITY);
            }
        }
        if (hull.size() > Limits.VERTICES) {
            throw tooMany();
        }
        List<double[]> rings = hull.padded(margin);
        return of(rings, extent, new Specks(uncovered(all, contours, rings), pixels));
    }

    /** The pixels of the dropped islands that the rings do not happen to take in. */
    private static long uncovered(List<Contours.Contour> all, List<Contours.Contour> kept, List<double[]> rings) {
        Set<Contours.Contour> traced = Set.copyOf(kept);
        List<int[]> corners = rings.stream()
                .map(ring -> IntStream.range(0, ring.length / 2).toArray())
                .toList();
        return (long) all.stream()
                .filter(contour -> contour.area() > 0 && !traced.contains(contour))
                .filter(speck -> IntStream.range(0, rings.size())
                                        .filter(ring -> Planar.inRing(
                                                rings.get(ring), corners.get(ring), speck.xy()[0], speck.xy()[1]))
                                        .count()
                                % 2
                        == 0)
                .mapToDouble(Contours.Contour::area)
                .sum();
    }

    private static TracedOutline of(List<double[]> rings, double extent, Specks dropped) {
        double[] xy = rings.stream().flatMapToDouble(Arrays::stream).toArray();
        IntList border = new IntList();
        double area = 0;
        for (double[] ring : rings) {
            int first = border.size() / 2;
            int corners = ring.length / 2;
            for (int i = 0; i < corners; i++) {
                border.add(first + i, first + (i + 1) % corners);
            }
            area += Planar.ringArea(xy, IntStream.range(first, first + corners).toArray());
        }
        return new TracedOutline(xy, border.toArray(), extent, area, dropped);
    }

    private static RigException tooMany() {
        return new RigException("the outline needs more than %d points; raise the tolerance or the least island"
                .formatted(Limits.VERTICES));
    }
}
