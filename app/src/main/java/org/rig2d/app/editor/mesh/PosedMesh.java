package org.rig2d.app.editor.mesh;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.ShapeOutline;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.BezierPath;
import org.rig2d.core.internal.curve.PathLine;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.plane.Borders;
import org.rig2d.polygon.internal.plane.IntList;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.TriangleLocator;
import org.rig2d.polygon.internal.plane.TriangleMesh;

/** A polygon's vertices at places in the world: as the viewport shows them, or as they lie on the texture. A path's are its points and their handles. */
public record PosedMesh(
        NodeId polygon,
        float[] points,
        int[] triangles,
        @Nullable BezierPath path) {
    /** How near, in screen pixels, the pointer must be to a vertex or an edge. */
    public static final float REACH = 8;

    private static final Rgba WIRE = new Rgba(1, 1, 1, 0.45f);
    private static final Rgba UNDER_WIRE = new Rgba(0, 0, 0, 0.25f);

    public PosedMesh(NodeId polygon, float[] points, int[] triangles) {
        this(polygon, points, triangles, null);
    }

    public static PosedMesh of(Editor editor, NodeId polygon) {
        Pose pose = editor.pose();
        int node = pose.document().indexOf(polygon);
        return new PosedMesh(
                polygon,
                pose.vertices(node),
                pose.triangles(node),
                pose.document().node(polygon).component(BezierPath.class));
    }

    public int count() {
        return points.length / 2;
    }

    public Vec2 point(int vertex) {
        return new Vec2(points[2 * vertex], points[2 * vertex + 1]);
    }

    /** The nearest vertex within reach, or -1. */
    int vertexAt(Pointer pointer) {
        return vertexNear(pointer.at(), REACH * pointer.pixel());
    }

    int vertexNear(Vec2 place, float reach) {
        int nearest = -1;
        float least = reach;
        for (int vertex = 0; vertex < count(); vertex++) {
            float distance = point(vertex).distance(place);
            if (distance <= least) {
                least = distance;
                nearest = vertex;
            }
        }
        return nearest;
    }

    IntStream within(Bounds box) {
        return IntStream.range(0, count()).filter(vertex -> box.contains(point(vertex)));
    }

    /** Each edge of the outline, as two vertices. A shape has no triangles, and its points are one ring. */
    public int[] border() {
        return triangles.length > 0
                ? Borders.ofTriangles(triangles)
                : IntStream.range(0, 2 * count())
                        .map(end -> (end + 1) / 2 % count())
                        .toArray();
    }

    /** The place on the outline within reach of the pointer, or null. */
    @Nullable
    Barycentric borderAt(Pointer pointer) {
        return path != null ? null : borderNear(pointer.at(), 0.6 * REACH * pointer.pixel());
    }

    private @Nullable Barycentric borderNear(Vec2 place, double reach) {
        double[] xy = Planar.widened(Floats.of(points));
        int[] border = border();
        Barycentric nearest = null;
        double least = reach;
        for (int e = 0; e < border.length; e += 2) {
            double distance = Planar.distanceToSegment(xy, border[e], border[e + 1], place.x(), place.y());
            if (distance <= least) {
                least = distance;
                nearest = Barycentric.between(
                        border[e], border[e + 1], Planar.share(xy, border[e], border[e + 1], place.x(), place.y()));
            }
        }
        return nearest;
    }

    public Barycentric nearest(Vec2 place) {
        if (triangles.length == 0) {
            return Objects.requireNonNullElse(borderNear(place, Double.POSITIVE_INFINITY), Barycentric.of(0));
        }
        return new TriangleLocator(Planar.widened(Floats.of(points)), triangles).nearest(place.x(), place.y());
    }

    boolean covers(Pointer pointer) {
        return triangles.length > 0
                && nearest(pointer.at()).mixPoints(this::point).distance(pointer.at()) <= pointer.pixel();
    }

    /** This mesh by itself. */
    SelectedMeshes alone() {
        return new SelectedMeshes(List.of(this));
    }

    public void drawWire(Sketch sketch, float strength) {
        if (path != null) {
            int[] arms = IntStream.range(0, count() / 3)
                    .flatMap(point -> IntStream.of(3 * point, 3 * point + 1, 3 * point + 1, 3 * point + 2))
                    .toArray();
            sketch.lines(points, arms, WIRE, 1);
            new ShapeOutline(new PathLine(Floats.of(points), path.closed()).polyline(), false)
                    .draw(sketch, Sketch.ACCENT, 1.5f);
            return;
        }
        IntList edges = new IntList();
        for (int e = 0; e < triangles.length; e++) {
            // The two triangles at an inner edge run along it in opposite ways; the outline is drawn by itself.
            if (triangles[e] < triangles[TriangleMesh.next(e)]) {
                edges.add(triangles[e], triangles[TriangleMesh.next(e)]);
            }
        }
        sketch.lines(points, edges.toArray(), Sketch.faded(UNDER_WIRE, strength), 2);
        sketch.lines(points, edges.toArray(), Sketch.faded(WIRE, strength), 1);
        int[] border = border();
        sketch.lines(points, border, Sketch.faded(Sketch.SHADOW, 0.6f), 2.5f);
        sketch.lines(points, border, Sketch.ACCENT, 1.25f);
    }

    void drawVertices(Sketch sketch, Ints picked) {
        alone().drawVertices(sketch, Map.of(polygon, picked), Map.of());
    }

    /** Outline vertices are squares; internal ones and a path's handles are discs. They shrink where they would hide the art. */
    void drawVertices(Sketch sketch, Ints picked, float[] pull, int hovered) {
        BitSet outline = new BitSet();
        Arrays.stream(border())
                .filter(vertex -> path == null || vertex % 3 == 1)
                .forEach(outline::set);
        double spacing =
                Math.sqrt(Planar.coveredArea(Planar.widened(Floats.of(points)), triangles) / Math.max(1, count()))
                        / sketch.pixel();
        float size = triangles.length == 0 ? 3 : (float) Math.max(1.2, Math.min(3, spacing / 8));
        for (int vertex = 0; vertex < count(); vertex++) {
            float share = picked.search(vertex) >= 0 ? 1 : vertex < pull.length ? pull[vertex] : 0;
            Rgba color = share > 0
                    ? new Rgba(1, 1 + share * (Sketch.SELECTED.g() - 1), 0.7f + share * (Sketch.SELECTED.b() - 0.7f), 1)
                    : vertex == hovered ? Sketch.HOVERED : Sketch.ACCENT;
            float radius = size + (vertex == hovered ? 2 : 1.2f * share);
            if (outline.get(vertex)) {
                sketch.square(point(vertex), radius, color);
            } else {
                sketch.dot(point(vertex), radius, color);
            }
        }
    }
}
