package org.rig2d.polygon.internal.editing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Mesh;
import org.rig2d.polygon.internal.plane.Borders;
import org.rig2d.polygon.internal.plane.EarClipper;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.TriangleMesh;

/** The outlines and holes of a mesh, as lists of its vertex numbers. */
public record Rings(List<int[]> outlines, List<int[]> holes) {
    public static Rings of(Mesh mesh) {
        Rings rings = new Rings(new ArrayList<>(), new ArrayList<>());
        int end = mesh.vertexCount() - mesh.internal();
        int start = 0;
        for (int vertex = 1; vertex <= end; vertex++) {
            if (vertex == end
                    || mesh.islands().search(vertex) >= 0
                    || mesh.holes().search(vertex) >= 0) {
                (start > 0 && mesh.holes().search(start) >= 0 ? rings.holes : rings.outlines)
                        .add(IntStream.range(start, vertex).toArray());
                start = vertex;
            }
        }
        return rings;
    }

    /** The rings that a border closes into, the largest outline first. */
    public static Rings ofBorder(double[] xy, int[] border) {
        Rings rings = new Rings(new ArrayList<>(), new ArrayList<>());
        for (int[] loop : Borders.loops(xy, border)) {
            (Planar.ringArea(xy, loop) > 0 ? rings.outlines : rings.holes).add(loop);
        }
        rings.outlines.sort(Comparator.comparingDouble(loop -> -Planar.ringArea(xy, loop)));
        return rings;
    }

    /** Outlines, then holes. */
    public List<int[]> all() {
        return Stream.concat(outlines.stream(), holes.stream()).toList();
    }

    public int[] border(double[] xy) {
        return Borders.ofRings(xy, outlines, holes);
    }

    /** Constrained Delaunay triangles of the rings' vertices. Refuses rings that cross or enclose nothing. */
    public TriangleMesh filled(double[] xy, String what) {
        int[] border = border(xy);
        Vec2 crossing = Borders.crossing(xy, border);
        if (crossing != null) {
            throw new RigException(String.format(
                    Locale.ROOT,
                    "%s crosses itself at (%.4g, %.4g); move its points apart",
                    what,
                    crossing.x(),
                    crossing.y()));
        }
        int[] triangles = EarClipper.fill(xy, border);
        if (triangles.length == 0) {
            throw new RigException(what + " encloses no area; it needs 3 points that are not in line");
        }
        TriangleMesh mesh = new TriangleMesh(xy, triangles);
        mesh.makeDelaunay();
        return mesh;
    }
}
