package org.rig2d.export.internal.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.internal.rig.CompiledMask;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.Triangulation;

/**
 * Masks as geometry, for an engine that has none: what is left of a polygon at a moment, in convex pieces. A mask made of art
 * cuts along the line where that art is half opaque.
 */
public final class MaskCuts {
    /** A point this near a line lies on it. */
    private static final double ON_LINE = 1e-5;

    /** Traces art where it is half opaque. */
    public static final MeshSettings OUTLINE = MeshSettings.DEFAULT
            .withThreshold(0.5f)
            .withTolerance(0.75f)
            .withMargin(0f)
            .withDensity(0);

    /** A place in rig space, and in the texture. */
    public record Corner(double x, double y, double u, double v) {
        private Corner towards(Corner to, double share) {
            return new Corner(
                    x + share * (to.x - x), y + share * (to.y - y), u + share * (to.u - u), v + share * (to.v - v));
        }
    }

    private record Edge(Vec2 from, Vec2 to, double length) {
        Edge(Vec2 from, Vec2 to) {
            this(from, to, from.distance(to));
        }

        double side(double x, double y) {
            return ((to.x() - from.x()) * (y - from.y()) - (to.y() - from.y()) * (x - from.x())) / length;
        }
    }

    /** A point that moves with three vertices of a mesh. */
    private record Rider(int a, int b, int c, double towardsB, double towardsC) {
        Vec2 in(float[] vertices) {
            Vec2 first = point(vertices, a);
            return first.plus(point(vertices, b).minus(first).times(towardsB))
                    .plus(point(vertices, c).minus(first).times(towardsC));
        }

        double outside() {
            return Math.max(towardsB + towardsC - 1, Math.max(-towardsB, -towardsC));
        }
    }

    private final ExportJob job;
    private final BakedRig rig;

    /** Two points for each edge of a mask's art. */
    private final Map<Integer, List<Rider>> outlines = new HashMap<>();

    public MaskCuts(ExportJob job, BakedRig rig) {
        this.job = job;
        this.rig = rig;
    }

    /** Null if all of the polygon is left. */
    public @Nullable List<List<Corner>> left(int node, RecordedPose moment) {
        if (moment.masksOver(node).isEmpty()) {
            return null;
        }
        MeshGeometry geometry = rig.mesh(node).geometry();
        float[] xy = moment.vertices(node);
        List<List<Corner>> pieces = new ArrayList<>();
        for (int first = 0; first < geometry.triangles.length; first += 3) {
            pieces.add(Arrays.stream(geometry.triangles, first, first + 3)
                    .mapToObj(i -> new Corner(xy[2 * i], xy[2 * i + 1], geometry.uvs[2 * i], geometry.uvs[2 * i + 1]))
                    .toList());
        }
        boolean whole = true;
        for (CompiledMask mask : moment.masksOver(node)) {
            List<Edge> edges = edgesOf(mask, moment);
            List<List<Corner>> kept = new ArrayList<>();
            for (List<Corner> piece : pieces) {
                whole &= cut(piece, edges, 0, mask.inverted, kept);
            }
            pieces = kept;
        }
        return whole ? null : pieces;
    }

    /** Halves a piece along each edge that crosses it, until a part is all in or all out. Says whether all of it is kept. */
    private static boolean cut(
            List<Corner> piece, List<Edge> edges, int first, boolean inverted, List<List<Corner>> kept) {
        for (int i = first; i < edges.size(); i++) {
            if (isNear(edges.get(i), piece) && crosses(edges.get(i), piece)) {
                int before = kept.size();
                boolean one = cut(half(piece, edges.get(i), 1), edges, i + 1, inverted, kept);
                boolean other = cut(half(piece, edges.get(i), -1), edges, i + 1, inverted, kept);
                if (one && other) {
                    kept.subList(before, kept.size()).clear();
                    kept.add(piece);
                }
                return one && other;
            }
        }
        double x = piece.stream().mapToDouble(Corner::x).sum() / piece.size();
        double y = piece.stream().mapToDouble(Corner::y).sum() / piece.size();
        int winding = 0;
        for (Edge edge : edges) {
            boolean rises = edge.to.y() > y;
            if (rises != (edge.from.y() > y) && rises == (edge.side(x, y) > 0)) {
                winding += rises ? 1 : -1;
            }
        }
        return (winding != 0) != inverted && kept.add(piece);
    }

    /** Whether the boxes round the two meet. */
    private static boolean isNear(Edge edge, List<Corner> piece) {
        int sides = 0;
        for (Corner corner : piece) {
            sides |= (corner.x >= Math.min(edge.from.x(), edge.to.x()) ? 1 : 0)
                    | (corner.x <= Math.max(edge.from.x(), edge.to.x()) ? 2 : 0)
                    | (corner.y >= Math.min(edge.from.y(), edge.to.y()) ? 4 : 0)
                    | (corner.y <= Math.max(edge.from.y(), edge.to.y()) ? 8 : 0);
        }
        return sides == 15;
    }

    private static boolean crosses(Edge edge, List<Corner> piece) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (Corner corner : piece) {
            double side = edge.side(corner.x, corner.y);
            least = Math.min(least, side);
            most = Math.max(most, side);
        }
        if (!(least < -ON_LINE && most > ON_LINE)) {
            return false;
        }
        Vec2 way = edge.to.minus(edge.from);
        double[] along = half(piece, edge, 1).stream()
                .filter(corner -> edge.side(corner.x, corner.y) <= ON_LINE)
                .mapToDouble(corner -> (corner.x - edge.from.x()) * way.x() + (corner.y - edge.from.y()) * way.y())
                .sorted()
                .toArray();
        return along.length > 0 && along[0] < way.dot(way) && along[along.length - 1] > 0;
    }

    private static List<Corner> half(List<Corner> piece, Edge edge, int sign) {
        List<Corner> half = new ArrayList<>();
        for (int i = 0; i < piece.size(); i++) {
            Corner from = piece.get(i);
            Corner to = piece.get((i + 1) % piece.size());
            double here = sign * edge.side(from.x, from.y);
            double there = sign * edge.side(to.x, to.y);
            if (here >= -ON_LINE) {
                half.add(from);
            }
            if (Math.min(here, there) < -ON_LINE && Math.max(here, there) > ON_LINE) {
                half.add(from.towards(to, here / (here - there)));
            }
        }
        return half;
    }

    private List<Edge> edgesOf(CompiledMask mask, RecordedPose moment) {
        List<Edge> edges = new ArrayList<>();
        for (int i = 0; i < mask.edges.length; i += 2) {
            float[] shape = moment.outline(mask.node);
            edges.add(new Edge(point(shape, mask.edges[i]), point(shape, mask.edges[i + 1])));
        }
        for (int node : rig.artOf(mask)) {
            List<Rider> ends = moment.isOn(node) ? outlines.computeIfAbsent(node, this::outlineOf) : List.of();
            float[] vertices = moment.outline(node);
            List<Edge> own = IntStream.range(0, ends.size() / 2)
                    .mapToObj(i -> new Edge(
                            ends.get(2 * i).in(vertices), ends.get(2 * i + 1).in(vertices)))
                    .toList();
            // Mirrored art must add to the rest, not cancel it.
            boolean mirrored =
                    own.stream().mapToDouble(edge -> edge.from.cross(edge.to)).sum() < 0;
            own.forEach(edge -> edges.add(mirrored ? new Edge(edge.to, edge.from) : edge));
        }
        edges.removeIf(edge -> edge.from.equals(edge.to));
        return edges;
    }

    private List<Rider> outlineOf(int node) {
        CompiledMesh mesh = rig.mesh(node);
        Mesh traced = traced(rig.document().nodes().get(node).id(), mesh.source());
        int[] corners = Triangulation.triangles(traced);
        Set<List<Integer>> border = new LinkedHashSet<>();
        for (int i = 0; i < corners.length; i++) {
            int next = corners[i - i % 3 + (i + 1) % 3];
            if (!border.remove(List.of(next, corners[i]))) {
                border.add(List.of(corners[i], next));
            }
        }
        return border.stream()
                .flatMap(List::stream)
                .map(vertex -> rider(mesh, traced.position(vertex)))
                .toList();
    }

    /** The mesh itself, for art that has no picture to trace. */
    private Mesh traced(NodeId art, Mesh own) {
        try {
            return Objects.requireNonNull(Meshing.trace(job.document(), art, job.textures(), OUTLINE)
                    .node(art)
                    .mesh());
        } catch (RigException untraceable) {
            return own;
        }
    }

    private static Rider rider(CompiledMesh mesh, Vec2 place) {
        int[] corners = mesh.geometry().triangles;
        Rider best = null;
        for (int i = 0; i < corners.length; i += 3) {
            Vec2 first = mesh.source().position(corners[i]);
            Vec2 b = mesh.source().position(corners[i + 1]).minus(first);
            Vec2 c = mesh.source().position(corners[i + 2]).minus(first);
            Vec2 way = place.minus(first);
            Rider rider = new Rider(
                    corners[i], corners[i + 1], corners[i + 2], way.cross(c) / b.cross(c), b.cross(way) / b.cross(c));
            if (b.cross(c) != 0 && (best == null || rider.outside() < best.outside())) {
                best = rider;
            }
        }
        return best == null ? new Rider(0, 0, 0, 0, 0) : best;
    }

    private static Vec2 point(float[] vertices, int index) {
        return new Vec2(vertices[2 * index], vertices[2 * index + 1]);
    }
}
