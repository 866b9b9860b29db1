package org.rig2d.polygon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.internal.curve.PathLine;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.PathEdits;
import org.rig2d.polygon.internal.editing.VertexDataCarry;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.plane.Planar;

/** What {@link MeshEdits} does to a shape, whose points are one ring with no triangles. */
final class ShapeEdits {
    private ShapeEdits() {}

    /** Adds a point between the ends of the nearest side. */
    static MeshEdits.Added add(EditablePolygon part, Vec2 place) {
        if (isPath(part)) {
            return addToPath(part, place);
        }
        int count = part.count();
        if (count == 0) {
            return new MeshEdits.Added(part.with(part.mesh().withPositions(Floats.of(place.x(), place.y()))), 0);
        }
        double[] xy = part.points();
        int from = IntStream.range(0, count)
                .boxed()
                .min(Comparator.comparingDouble(
                        side -> Planar.distanceToSegment(xy, side, (side + 1) % count, place.x(), place.y())))
                .orElseThrow();
        int to = (from + 1) % count;
        List<Vec2> points = new ArrayList<>(
                IntStream.range(0, count).mapToObj(part.mesh()::position).toList());
        List<Barycentric> sources = new ArrayList<>(
                IntStream.range(0, count).mapToObj(Barycentric::of).toList());
        points.add(from + 1, place);
        sources.add(from + 1, Barycentric.between(from, to, Planar.share(xy, from, to, place.x(), place.y())));
        return new MeshEdits.Added(VertexDataCarry.onto(part, Mesh.of(Floats.ofPoints(points)), sources), from + 1);
    }

    static Document remove(EditablePolygon part, Ints vertices) {
        vertices.stream().forEach(part::check);
        if (isPath(part)) {
            return PathEdits.remove(
                    part.document(),
                    part.owner(),
                    Ints.of(vertices.stream().map(vertex -> vertex / 3).toArray()));
        }
        int[] left = IntStream.range(0, part.count())
                .filter(vertex -> vertices.stream().noneMatch(gone -> gone == vertex))
                .toArray();
        if (left.length < 3) {
            throw part.fault("a shape needs at least 3 points");
        }
        return keep(part, Ints.of(left));
    }

    static boolean isPath(EditablePolygon part) {
        return PathNodes.isPath(part.document().node(part.owner()));
    }

    /** Leaves those points, in that order. */
    static Document keep(EditablePolygon part, Ints order) {
        return VertexDataCarry.onto(
                part,
                Mesh.of(Floats.ofPoints(
                        order.stream().mapToObj(part.mesh()::position).toList())),
                order.stream().mapToObj(Barycentric::of).toList());
    }

    private static MeshEdits.Added addToPath(EditablePolygon part, Vec2 place) {
        PathLine line = PathEdits.lineOf(part.document(), part.owner());
        if (line.segments() == 0) {
            return new MeshEdits.Added(PathEdits.extend(part.document(), part.owner(), false, place), part.count() + 1);
        }
        double at = line.nearest(place);
        int segment = Math.min((int) at, line.segments() - 1);
        return new MeshEdits.Added(
                PathEdits.split(part.document(), part.owner(), segment, Math.max(0.02, Math.min(0.98, at - segment))),
                3 * segment + 4);
    }
}
