package org.rig2d.polygon;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Supplier;
import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.polygon.internal.editing.BindPose;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.Refinement;
import org.rig2d.polygon.internal.plane.TriangleLocator;
import org.rig2d.polygon.internal.plane.TriangleMesh;

/** Turns the one density setting into the length of edges, which is shorter around the joints that bend a shape. */
final class EdgeLengths {
    private static final int DEFAULT_MOST_VERTICES = 800;
    private static final double TRIANGLES_ACROSS = 11;
    private static final double AT_JOINTS = 0.5;

    private EdgeLengths() {}

    /**
     * Refines a fresh mesh from {@code start}, more coarsely each time, until one is within the density's budget.
     *
     * @param joints in the mesh's space
     * @param leastSize the shortest wanted edge at the default density
     */
    static TriangleMesh refined(Supplier<TriangleMesh> start, float density, List<Vec2> joints, double leastSize) {
        TriangleMesh mesh = start.get();
        if (density == 0) {
            return mesh;
        }
        double scale = StrictMath.pow(10, 0.5 - density);
        double size = scale
                * Math.max(leastSize, Math.sqrt(Planar.coveredArea(mesh.xy(), mesh.triangles())) / TRIANGLES_ACROSS);
        TriangleLocator shape = new TriangleLocator(mesh.points(), mesh.triangles());
        List<Vec2> inside = joints.stream()
                .filter(joint -> shape.inside(joint.x(), joint.y()) != null)
                .distinct()
                .toList();
        int budget = (int) (DEFAULT_MOST_VERTICES / Math.min(1, scale * scale));
        // An outline that fills the budget by itself still gets inner points.
        budget = Math.min(Limits.VERTICES, mesh.pointCount() < 0.8 * budget ? budget : 2 * mesh.pointCount());
        for (double degrees : new double[] {22, 19, 16}) {
            if (new Refinement(mesh, sizes(size, inside), degrees, budget).run() || degrees == 16) {
                break;
            }
            mesh = start.get();
            size *= 1.35;
        }
        return mesh;
    }

    private static DoubleBinaryOperator sizes(double size, List<Vec2> joints) {
        return (x, y) -> {
            double nearest = Double.POSITIVE_INFINITY;
            for (Vec2 joint : joints) {
                nearest = Math.min(nearest, Planar.length(joint.x() - x, joint.y() - y));
            }
            return Math.min(size, AT_JOINTS * size + 0.4 * Math.max(0, nearest - 0.7 * size));
        };
    }

    /** The heads of the bones that can bend a polygon, in its own space. */
    static List<Vec2> joints(EditablePolygon part) {
        BindPose binding = new BindPose(part);
        Affine toMesh = binding.meshToWorld().inverse();
        Document document = part.document();
        return document.bones(part.skeleton()).stream()
                .filter(bone ->
                        bone.parent() != null && document.node(bone.parent()).isBone())
                .map(bone -> toMesh.apply(binding.pose().world(bone.id()).origin()))
                .toList();
    }
}
