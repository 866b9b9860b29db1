package org.rig2d.polygon.internal.editing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.plane.Borders;
import org.rig2d.polygon.internal.plane.EarClipper;
import org.rig2d.polygon.internal.plane.IntList;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.Stitching;
import org.rig2d.polygon.internal.plane.TriangleLocator;
import org.rig2d.polygon.internal.plane.TriangleMesh;

/** A polygon's triangles while their structure is edited. Points keep their numbers until the draft is finished. */
public final class MeshDraft {
    private static final double ON_EDGE = 1e-4;

    private final EditablePolygon part;
    private final BitSet spare = new BitSet();
    private TriangleMesh mesh;

    public MeshDraft(EditablePolygon part) {
        part.checkIsArt();
        this.part = part;
        mesh = assemble(part.points(), part.triangles(), part.drawnEdges());
        boolean stored =
                !part.mesh().indices().isEmpty() || !part.mesh().polygons().isEmpty();
        Stitching stitching = new Stitching(mesh);
        for (int point = 0; point < part.count(); point++) {
            if (!mesh.uses(point) && (stored || !stitching.insert(point))) {
                spare.set(point);
            }
        }
        keep(mesh, part.drawnEdges());
    }

    public TriangleMesh mesh() {
        return mesh;
    }

    /** Adds a point inside, on an edge, or outside, where the nearest edge of the outline reaches out to it. */
    public int add(Vec2 place) {
        double[] xy = mesh.xy();
        int inside = new Stitching(mesh).locate(place.x(), place.y());
        IntStream near = inside >= 0
                ? IntStream.range(inside - inside % 3, inside - inside % 3 + 3)
                : IntStream.range(0, mesh.edgeCount()).filter(e -> mesh.twin(e) < 0);
        // Two edges are equally near past the corner that they share; the one that faces the point takes it.
        int edge = near.boxed()
                .min(Comparator.comparingDouble(e -> distance(e, place)
                        * (inside < 0 && Planar.side(xy, mesh.from(e), mesh.to(e), place.x(), place.y()) > 0
                                ? 1.001
                                : 1)))
                .orElseThrow();
        int a = mesh.from(edge);
        int b = mesh.to(edge);
        double slack = ON_EDGE * Planar.distance(xy, a, b);
        boolean onEdge = distance(edge, place) <= slack;
        int point = mesh.addPoint(place.x(), place.y());
        if (Math.min(Planar.distance(mesh.xy(), a, point), Planar.distance(mesh.xy(), b, point)) <= 2 * slack) {
            throw part.fault("there is a point there already");
        }
        if (onEdge) {
            mesh.splitEdge(edge, point);
        } else if (inside >= 0) {
            mesh.splitTriangle(edge, point);
        } else {
            if (Planar.turn(mesh.xy(), b, a, point) <= 0) {
                throw part.fault("a point there is in line with the outline; move it aside");
            }
            replace(IntStream.concat(Arrays.stream(mesh.triangles()), IntStream.of(b, a, point))
                    .toArray());
        }
        return point;
    }

    /** Removes a point, and fills the gap from its neighbours alone. */
    public void remove(int point) {
        spare.clear(point);
        IntList others = new IntList();
        IntList around = new IntList();
        for (int t = 0; t < mesh.edgeCount(); t += 3) {
            boolean has = mesh.from(t) == point || mesh.to(t) == point || mesh.apex(t) == point;
            (has ? around : others).addAll(mesh.from(t), mesh.to(t), mesh.apex(t));
        }
        double[] xy = mesh.points();
        for (int[] loop : Borders.loops(xy, Borders.ofTriangles(around.toArray()))) {
            int[] gap = Arrays.stream(loop).filter(corner -> corner != point).toArray();
            int[] border = Borders.ofRings(xy, List.of(gap), List.of());
            // Where cutting the corner would cut off inner points, they become the outline.
            if (Planar.ringArea(xy, gap) > 0 && Borders.crossing(xy, border) == null) {
                TriangleMesh patch = new TriangleMesh(xy, EarClipper.fill(xy, border));
                patch.makeDelaunay();
                others.addAll(patch.triangles());
            }
        }
        if (others.isEmpty()) {
            throw part.fault("a mesh needs at least 3 points that are not in line");
        }
        replace(others.toArray());
    }

    /** Triangulates afresh at other positions, within the same border. Edges between points that {@code stay} are kept. */
    public void refill(double[] xy, IntPredicate stay) {
        int[] border = Borders.ofTriangles(mesh.triangles());
        Rings rings = Rings.ofBorder(mesh.xy(), border);
        TriangleMesh filled = part.naming(() -> rings.filled(xy, "the outline"));
        Stitching stitching = new Stitching(filled);
        for (int point = 0; point < mesh.pointCount(); point++) {
            if (mesh.uses(point) && !filled.uses(point) && !stitching.insert(point)) {
                throw part.fault("point %d would lie outside the outline, or on another point".formatted(point));
            }
        }
        int[] drawn = VertexOrder.keptEdges(mesh);
        keep(filled, drawn);
        for (int e = 0; e < mesh.edgeCount(); e++) {
            int twin = mesh.twin(e);
            if (twin > e
                    && IntStream.of(mesh.from(e), mesh.to(e), mesh.apex(e), mesh.apex(twin))
                            .allMatch(stay)) {
                stitching.keepEdge(mesh.from(e), mesh.to(e));
            }
        }
        filled.makeDelaunay();
        mesh = assemble(xy, filled.triangles(), drawn);
    }

    public VertexOrder layout() {
        return VertexOrder.of(mesh, spare::get);
    }

    /** The document with the drafted mesh. New points take what the old mesh had at their place. */
    public Document finish(VertexOrder layout) {
        TriangleLocator old = new TriangleLocator(part.points(), part.triangles());
        List<Barycentric> sources = new ArrayList<>();
        for (int point : layout.order()) {
            sources.add(
                    point < part.count()
                            ? Barycentric.of(point)
                            : old.nearest(mesh.xy()[2 * point], mesh.xy()[2 * point + 1]));
        }
        return VertexDataCarry.onto(part, withUvs(part, layout.shape(), sources), sources);
    }

    /** With the UVs that keep the art where it was. Default UVs stay default. */
    public static Mesh withUvs(EditablePolygon part, Mesh shape, List<Barycentric> sources) {
        Floats uvs = part.mesh().uvs();
        if (uvs.isEmpty()) {
            return shape;
        }
        Affine toUvs = TextureFrame.of(part).inverse();
        return shape.withUvs(Floats.ofPoints(IntStream.range(0, sources.size())
                .mapToObj(vertex -> {
                    Barycentric source = sources.get(vertex);
                    return source.mixPoints(uvs::point)
                            .plus(toUvs.applyToVector(
                                    shape.position(vertex).minus(source.mixPoints(part.mesh()::position))));
                })
                .toList()));
    }

    private void replace(int[] triangles) {
        double[] xy = mesh.points();
        if (Borders.crossing(xy, Borders.ofTriangles(triangles)) != null
                && Borders.crossing(xy, Borders.ofTriangles(mesh.triangles())) == null) {
            throw part.fault("the outline would cross itself");
        }
        mesh = assemble(xy, triangles, VertexOrder.keptEdges(mesh));
    }

    private static TriangleMesh assemble(double[] xy, int[] triangles, int[] drawn) {
        TriangleMesh assembled = new TriangleMesh(xy, triangles);
        keep(assembled, drawn);
        return assembled;
    }

    private static void keep(TriangleMesh target, int[] edges) {
        Stitching stitching = new Stitching(target);
        for (int e = 0; e < edges.length; e += 2) {
            stitching.keepEdge(edges[e], edges[e + 1]);
        }
    }

    private double distance(int edge, Vec2 place) {
        return Planar.distanceToSegment(mesh.xy(), mesh.from(edge), mesh.to(edge), place.x(), place.y());
    }
}
