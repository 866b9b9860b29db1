package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Mesh;
import org.rig2d.polygon.internal.editing.Rings;

/** Cuts a traced outline with a blade too thin to see. Everything here is in the mesh's own space. */
public final class OutlineCutting {
    private final GeometryFactory geometry = new GeometryFactory();
    private final double pixel;
    private Geometry shape;

    /** {@code pixel} is the side of one of the texture's. */
    public OutlineCutting(Mesh outline, double pixel) {
        this.pixel = pixel;
        shape = areaOf(outline);
    }

    public void slit(Slit slit) {
        Coordinate[] ends = {coordinate(slit.from()), coordinate(slit.to())};
        shape = minus(shape, widened(geometry.createLineString(ends)));
    }

    /** Parts from the rest each piece below a height that is outside {@code solid} and no mere fringe. */
    public void freeShadow(Mesh solid, float top) {
        Envelope all = shape.getEnvelopeInternal();
        Geometry low = geometry.toGeometry(new Envelope(all.getMinX() - 1, all.getMaxX() + 1, all.getMinY() - 1, top));
        Geometry faint = minus(OverlayNGRobust.overlay(shape, low, OverlayNG.INTERSECTION), areaOf(solid));
        for (Polygon piece : polygons(faint)) {
            if (piece.getArea() > 0.005 * shape.getArea()) {
                shape = OverlayNGRobust.overlay(minus(shape, widened(piece)), piece, OverlayNG.UNION);
            }
        }
    }

    /** The rings that are left, with no triangles. */
    public Mesh outline() {
        List<Polygon> pieces = polygons(TopologyPreservingSimplifier.simplify(shape, 0.002 * pixel)).stream()
                .filter(piece -> piece.getArea() > pixel * pixel)
                .sorted(Comparator.comparingDouble(piece -> -piece.getArea()))
                .toList();
        List<Vec2> points = new ArrayList<>();
        List<Integer> islands = new ArrayList<>();
        List<Integer> holes = new ArrayList<>();
        for (Polygon piece : pieces) {
            if (!points.isEmpty()) {
                islands.add(points.size());
            }
            append(piece.getExteriorRing(), points);
            for (int i = 0; i < piece.getNumInteriorRing(); i++) {
                holes.add(points.size());
                append(piece.getInteriorRingN(i), points);
            }
        }
        return Mesh.of(Floats.ofPoints(points)).withIslands(Ints.of(islands)).withHoles(Ints.of(holes));
    }

    private static void append(LinearRing ring, List<Vec2> points) {
        for (int i = ring.getNumPoints() - 1; i > 0; i--) {
            points.add(Vec2.of(ring.getCoordinateN(i).x, ring.getCoordinateN(i).y));
        }
    }

    private Geometry widened(Geometry thin) {
        return BufferOp.bufferOp(
                thin,
                0.01 * pixel,
                new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 5));
    }

    private static Geometry minus(Geometry whole, Geometry part) {
        return OverlayNGRobust.overlay(whole, part, OverlayNG.DIFFERENCE);
    }

    private Geometry areaOf(Mesh mesh) {
        Geometry area = geometry.createPolygon();
        for (int[] ring : Rings.of(mesh).all()) {
            Coordinate[] closed = IntStream.rangeClosed(0, ring.length)
                    .mapToObj(i -> coordinate(mesh.position(ring[i % ring.length])))
                    .toArray(Coordinate[]::new);
            area = OverlayNGRobust.overlay(area, geometry.createPolygon(closed), OverlayNG.SYMDIFFERENCE);
        }
        return area;
    }

    private static List<Polygon> polygons(Geometry area) {
        return IntStream.range(0, area.getNumGeometries())
                .mapToObj(area::getGeometryN)
                .filter(Polygon.class::isInstance)
                .map(Polygon.class::cast)
                .toList();
    }

    private static Coordinate coordinate(Vec2 point) {
        return new Coordinate(point.x(), point.y());
    }
}
