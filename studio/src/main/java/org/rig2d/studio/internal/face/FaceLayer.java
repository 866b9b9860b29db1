package org.rig2d.studio.internal.face;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.internal.editing.Sides;

/**
 * Where one polygon's paint lies in the setup pose, by sampling its texture.
 *
 * @param box around the paint
 * @param area of the paint
 * @param middle the paint's centre of area
 * @param deviation the paint's standard deviation from that, along x and y
 */
record FaceLayer(Node node, Bounds box, double area, Vec2 middle, Vec2 deviation) {
    private static final int SAMPLES_ACROSS = 96;
    private static final int SOLID = 64;

    /** Null if nothing is painted on the vertices whose {@code shares} are above a half. */
    static @Nullable FaceLayer of(Pose pose, Node node, float[] shares, Textures textures) {
        int index = pose.document().indexOf(node.id());
        float[] points = pose.vertices(index);
        float[] uvs = pose.uvs(index);
        int[] triangles = pose.triangles(index);
        Bounds all = Bounds.around(points);
        String texture = Objects.requireNonNull(node.polygon()).texture();
        Bitmap image = texture.isEmpty() ? null : textures.get(texture);
        if (all == null || all.width() == 0 || all.height() == 0) {
            return null;
        }
        double step = Math.max(all.width(), all.height()) / SAMPLES_ACROSS;
        Floats places = Floats.of(points);
        List<Vec2> paint = new ArrayList<>();
        for (int t = 0; t < triangles.length; t += 3) {
            int a = triangles[t];
            int b = triangles[t + 1];
            int c = triangles[t + 2];
            Vec2 first = places.point(a);
            Vec2 ab = places.point(b).minus(first);
            Vec2 ac = places.point(c).minus(first);
            for (Vec2 at : grid(first, places.point(b), places.point(c), all, step)) {
                float s = at.minus(first).cross(ac) / ab.cross(ac);
                float r = ab.cross(at.minus(first)) / ab.cross(ac);
                float q = 1 - s - r;
                if (s >= 0
                        && r >= 0
                        && q >= 0
                        && q * shares[a] + s * shares[b] + r * shares[c] > 0.5
                        && isSolid(
                                image,
                                q * uvs[2 * a] + s * uvs[2 * b] + r * uvs[2 * c],
                                q * uvs[2 * a + 1] + s * uvs[2 * b + 1] + r * uvs[2 * c + 1])) {
                    paint.add(at);
                }
            }
        }
        return paint.isEmpty() ? null : measured(node, paint, step);
    }

    /** The points of one grid over the whole mesh that lie in a triangle's box. */
    private static List<Vec2> grid(Vec2 a, Vec2 b, Vec2 c, Bounds all, double step) {
        Bounds box = Objects.requireNonNull(Bounds.around(a.x(), a.y(), b.x(), b.y(), c.x(), c.y()));
        List<Vec2> points = new ArrayList<>();
        for (int row = (int) ((box.minY() - all.minY()) / step); row <= (box.maxY() - all.minY()) / step; row++) {
            for (int at = (int) ((box.minX() - all.minX()) / step); at <= (box.maxX() - all.minX()) / step; at++) {
                points.add(Vec2.of(all.minX() + (at + 0.5) * step, all.minY() + (row + 0.5) * step));
            }
        }
        return points;
    }

    private static boolean isSolid(@Nullable Bitmap image, float u, float v) {
        return image == null
                || (u >= 0
                        && u < 1
                        && v >= 0
                        && v < 1
                        && image.alpha((int) ((double) u * image.width()), (int) ((double) v * image.height()))
                                >= SOLID);
    }

    private static FaceLayer measured(Node node, List<Vec2> paint, double step) {
        double x = paint.stream().mapToDouble(Vec2::x).sum() / paint.size();
        double y = paint.stream().mapToDouble(Vec2::y).sum() / paint.size();
        double xx =
                paint.stream().mapToDouble(at -> (at.x() - x) * (at.x() - x)).sum();
        double yy =
                paint.stream().mapToDouble(at -> (at.y() - y) * (at.y() - y)).sum();
        Bounds box = Objects.requireNonNull(Bounds.around(Floats.ofPoints(paint).toArray()));
        double cell = step * step / 12;
        return new FaceLayer(
                node,
                box.grown((float) step / 2),
                paint.size() * step * step,
                Vec2.of(x, y),
                Vec2.of(Math.sqrt(xx / paint.size() + cell), Math.sqrt(yy / paint.size() + cell)));
    }

    NodeId id() {
        return node.id();
    }

    /** Whether it is strokes, with far less paint than its box would hold. */
    boolean isLineArt() {
        return area < 0.3 * box.width() * box.height();
    }

    /** The share of one box that another covers. */
    static double covered(Bounds box, Bounds by) {
        double width = Math.min(box.maxX(), by.maxX()) - Math.max(box.minX(), by.minX());
        double height = Math.min(box.maxY(), by.maxY()) - Math.max(box.minY(), by.minY());
        return Math.max(0, width) * Math.max(0, height) / ((double) box.width() * box.height());
    }

    static boolean isCalled(@Nullable Node node, Set<String> words) {
        return node != null && Sides.words(node.name()).stream().anyMatch(words::contains);
    }

    /** Whether it or the node just above it has one of these words in its name. */
    boolean isOrIsIn(Document document, Set<String> words) {
        return isCalled(node, words) || isCalled(document.parent(id()), words);
    }
}
