package org.rig2d.polygon.internal.editing;

import java.util.stream.IntStream;
import org.rig2d.core.Vec2;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.plane.Borders;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.SpatialGrid;
import org.rig2d.polygon.internal.plane.TriangleLocator;

/** The area that some triangles cover. */
public final class MeshArea {
    private final double[] xy;
    private final int[] triangles;
    private final int[] border;
    private final double[] box;
    private final double area;
    private final TriangleLocator locator;

    /** Requires at least one triangle, all wound the same way. */
    public MeshArea(double[] xy, int[] triangles) {
        this.xy = xy;
        this.triangles = triangles;
        border = Borders.ofTriangles(triangles);
        box = SpatialGrid.bounds(xy);
        area = Planar.coveredArea(xy, triangles);
        locator = new TriangleLocator(xy, triangles);
    }

    /** A polygon where it is bound. One that is a shape, and so not filled, has its points and no area. */
    public static MeshArea of(EditablePolygon part) {
        int[] triangles = part.isShape() && part.count() > 0 ? new int[3] : part.triangles();
        if (triangles.length == 0) {
            throw part.fault("its mesh has no triangles");
        }
        return new MeshArea(new BindPose(part).points(), triangles);
    }

    public double[] xy() {
        return xy;
    }

    public int[] triangles() {
        return triangles;
    }

    public Vec2 point(int point) {
        return Vec2.of(xy[2 * point], xy[2 * point + 1]);
    }

    public double area() {
        return area;
    }

    /** About how wide it is: a long strip's width, or half that of a square. */
    public double thickness() {
        double perimeter = 0;
        for (int e = 0; e < border.length; e += 2) {
            perimeter += Planar.distance(xy, border[e], border[e + 1]);
        }
        return perimeter > 0 ? 2 * area / perimeter : 0;
    }

    /** The longer side of its bounding box. */
    public double extent() {
        return Math.max(box[2] - box[0], box[3] - box[1]);
    }

    /** The share of its points that lie on another shape, or within {@code slack} of it. */
    public double shareOn(MeshArea other, double slack) {
        if (box[0] > other.box[2] + slack
                || box[2] < other.box[0] - slack
                || box[1] > other.box[3] + slack
                || box[3] < other.box[1] - slack) {
            return 0;
        }
        int count = xy.length / 2;
        return IntStream.range(0, count)
                        .filter(point -> other.distance(point(point)) <= slack)
                        .count()
                / (double) count;
    }

    /** The share of its bounding box that it fills. */
    public double fill() {
        return area / boxArea();
    }

    /** What two bounding boxes share, as a share of what they cover together. */
    public double likeness(MeshArea other) {
        double shared = Math.max(0, Math.min(box[2], other.box[2]) - Math.max(box[0], other.box[0]))
                * Math.max(0, Math.min(box[3], other.box[3]) - Math.max(box[1], other.box[1]));
        return shared == 0 ? 0 : shared / (boxArea() + other.boxArea() - shared);
    }

    private double boxArea() {
        return (box[2] - box[0]) * (box[3] - box[1]);
    }

    public Vec2 centre() {
        double x = 0;
        double y = 0;
        double sum = 0;
        for (int e = 0; e < triangles.length; e++) {
            int t = e - e % 3;
            double own = Math.abs(Planar.area(xy, triangles[t], triangles[t + 1], triangles[t + 2]));
            x += own * xy[2 * triangles[e]];
            y += own * xy[2 * triangles[e] + 1];
            sum += own;
        }
        return sum > 0 ? Vec2.of(x / sum, y / sum) : point(0);
    }

    public boolean contains(Vec2 place) {
        return place.x() >= box[0]
                && place.y() >= box[1]
                && place.x() <= box[2]
                && place.y() <= box[3]
                && locator.inside(place.x(), place.y()) != null;
    }

    public Barycentric nearest(Vec2 place) {
        return locator.nearest(place.x(), place.y());
    }

    /** How far a place is from the shape; 0 inside it. */
    public double distance(Vec2 place) {
        return contains(place) ? 0 : toBorder(place);
    }

    /** How far a place is inside the shape; 0 outside it. */
    public double clearance(Vec2 place) {
        return contains(place) ? toBorder(place) : 0;
    }

    private double toBorder(Vec2 place) {
        double least = Double.POSITIVE_INFINITY;
        for (int e = 0; e < border.length; e += 2) {
            least = Math.min(least, Planar.distanceToSegment(xy, border[e], border[e + 1], place.x(), place.y()));
        }
        return border.length == 0 ? 0 : least;
    }
}
