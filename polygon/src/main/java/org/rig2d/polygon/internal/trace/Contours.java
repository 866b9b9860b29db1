package org.rig2d.polygon.internal.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.RigException;
import org.rig2d.polygon.internal.plane.IntList;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.SpatialGrid;

/**
 * The exact borders of a mask along pixel edges, solid on the left. Pixels that touch at a corner are one island; the
 * two borders that meet there each step a quarter of a pixel back, so that no ring touches another or itself.
 */
public final class Contours {
    private static final int MOST_CORNERS = 2_000_000;
    private static final int[] STEP_X = {1, 0, -1, 0};
    private static final int[] STEP_Y = {0, 1, 0, -1};
    /** For each heading, the pixel ahead and to the left of a corner. The one to the right is the previous heading's. */
    private static final int[] LEFT_X = {0, -1, -1, 0};

    private static final int[] LEFT_Y = {0, 0, -1, -1};

    /** A closed border. Its area is negative for a hole. */
    public record Contour(double[] xy, double area) {
        boolean holds(Contour other, double[] box) {
            double x = other.xy[0];
            double y = other.xy[1];
            return x > box[0]
                    && x < box[2]
                    && y > box[1]
                    && y < box[3]
                    && Planar.inRing(xy, IntStream.range(0, xy.length / 2).toArray(), x, y);
        }
    }

    private Contours() {}

    /** Every border, the largest first. */
    public static List<Contour> all(SolidPixels mask) {
        List<Contour> all = new ArrayList<>();
        long[] seen = new long[mask.bits.length];
        long corners = 0;
        for (int at = 0; at < seen.length; at++) {
            long floors = mask.bits[at] & ~(at < mask.words ? 0 : mask.bits[at - mask.words]);
            while ((floors & ~seen[at]) != 0) {
                int x = 64 * (at % mask.words) + Long.numberOfTrailingZeros(floors & ~seen[at]);
                Contour contour = follow(mask, seen, x, at / mask.words);
                all.add(contour);
                corners += contour.xy.length / 2;
                if (corners > MOST_CORNERS) {
                    throw new RigException("the image is too speckled to trace; clean it up, or change the threshold");
                }
            }
        }
        all.sort(Comparator.comparingDouble(contour -> -Math.abs(contour.area)));
        return all;
    }

    /** Without specks and pinholes of under so many pixels, and whatever lies in them. The largest island stays. */
    public static List<Contour> sifted(List<Contour> largestFirst, double speck, double leastHole) {
        double leastIsland = largestFirst.isEmpty() ? speck : Math.min(speck, largestFirst.get(0).area);
        List<Contour> kept = new ArrayList<>();
        List<Contour> dropped = new ArrayList<>();
        List<double[]> boxes = new ArrayList<>();
        for (Contour contour : largestFirst) {
            double size = Math.abs(contour.area);
            if (size < Math.min(leastIsland, leastHole)) {
                break;
            }
            if (size < (contour.area > 0 ? leastIsland : leastHole)) {
                dropped.add(contour);
                boxes.add(SpatialGrid.bounds(contour.xy));
            } else if (IntStream.range(0, dropped.size())
                    .noneMatch(i -> dropped.get(i).holds(contour, boxes.get(i)))) {
                kept.add(contour);
            }
        }
        return kept;
    }

    /** Walks from the lower edge of a solid pixel until it is back there. Corners are counted in quarter pixels. */
    private static Contour follow(SolidPixels mask, long[] seen, int startX, int startY) {
        IntList corners = new IntList();
        long area = 0;
        int x = startX;
        int y = startY;
        int heading = 0;
        do {
            if (heading == 0) {
                seen[y * mask.words + (x >> 6)] |= 1L << x;
            }
            area += (long) x * STEP_Y[heading];
            x += STEP_X[heading];
            y += STEP_Y[heading];
            int right = (heading + 3) & 3;
            boolean leftSolid = mask.isSolid(x + LEFT_X[heading], y + LEFT_Y[heading]);
            if (mask.isSolid(x + LEFT_X[right], y + LEFT_Y[right])) {
                int back = leftSolid ? 0 : 1;
                corners.add(
                        4 * x + back * (STEP_X[right] - STEP_X[heading]),
                        4 * y + back * (STEP_Y[right] - STEP_Y[heading]));
                heading = right;
            } else if (!leftSolid) {
                corners.add(4 * x, 4 * y);
                heading = (heading + 1) & 3;
            }
        } while (x != startX || y != startY || heading != 0);
        double[] xy = new double[corners.size()];
        Arrays.setAll(xy, i -> corners.get(i) / 4.0);
        return new Contour(xy, (double) area);
    }
}
