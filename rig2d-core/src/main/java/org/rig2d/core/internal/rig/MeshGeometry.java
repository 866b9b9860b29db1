package org.rig2d.core.internal.rig;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.SkinBone;

/**
 * The part of a compiled mesh that depends on its polygon alone, so that it survives edits to the bones. Its arrays are
 * shared and for reading only, and it is equal only to itself.
 *
 * <p>Every vertex has from 1 to 8 influences, heaviest first, whose weights sum to 1. An influence's joint is the index of
 * a skin bone, or one past the last for the polygon's own node, which carries unweighted vertices.
 */
public final class MeshGeometry {
    public final int vertexCount;
    public final float[] uvs;
    /** Three vertices each. A shape may have none. */
    public final int[] triangles;
    /** Vertex v has the influences from {@code influenceStart[v]} up to {@code influenceStart[v + 1]}. */
    public final int[] influenceStart;

    public final int[] influenceJoint;
    public final float[] influenceWeight;
    /** The x and y in mesh space of each influence: the vertex's position plus that bone's offset. */
    public final float[] influencePosition;

    /** The UVs outside which its texture is clear, since other art lies there; or null. */
    public final @Nullable Bounds window;

    private MeshGeometry(MeshGeometry from, float[] uvs, @Nullable Bounds window) {
        this.uvs = uvs;
        this.window = window;
        vertexCount = from.vertexCount;
        triangles = from.triangles;
        influenceStart = from.influenceStart;
        influenceJoint = from.influenceJoint;
        influenceWeight = from.influenceWeight;
        influencePosition = from.influencePosition;
    }

    /** Keeps the {@code most} heaviest influences of each vertex; of equals, the earlier bone. */
    public MeshGeometry(Mesh mesh, Floats meshUvs, int most) {
        vertexCount = mesh.vertexCount();
        uvs = meshUvs.toArray();
        window = null;
        triangles = mesh.isTriangulated() && mesh.indices().isEmpty()
                ? counterClockwise(mesh)
                : mesh.indices().toArray();
        int[] counts = new int[vertexCount];
        int[] joints = new int[vertexCount * most];
        float[] weights = new float[vertexCount * most];
        for (int joint = 0; joint < mesh.bones().size(); joint++) {
            SkinBone bone = mesh.bones().get(joint);
            for (int i = 0; i < bone.vertices().size(); i++) {
                int vertex = bone.vertices().get(i);
                if (bone.weights().get(i) > 0) {
                    counts[vertex] = insert(
                            joints,
                            weights,
                            vertex * most,
                            counts[vertex],
                            most,
                            joint,
                            bone.weights().get(i));
                }
            }
        }
        influenceStart = new int[vertexCount + 1];
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            if (counts[vertex] == 0) {
                counts[vertex] = insert(
                        joints, weights, vertex * most, 0, most, mesh.bones().size(), 1);
            }
            influenceStart[vertex + 1] = influenceStart[vertex] + counts[vertex];
        }
        influenceJoint = new int[influenceStart[vertexCount]];
        influenceWeight = new float[influenceJoint.length];
        influencePosition = new float[2 * influenceJoint.length];
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            double sum = 0;
            for (int i = 0; i < counts[vertex]; i++) {
                sum += weights[vertex * most + i];
            }
            for (int i = 0; i < counts[vertex]; i++) {
                int joint = joints[vertex * most + i];
                int at = influenceStart[vertex] + i;
                Vec2 offset =
                        joint < mesh.bones().size() ? mesh.bones().get(joint).offsetOf(vertex) : Vec2.ZERO;
                influenceJoint[at] = joint;
                influenceWeight[at] = (float) (weights[vertex * most + i] / sum);
                influencePosition[2 * at] = mesh.positions().get(2 * vertex) + offset.x();
                influencePosition[2 * at + 1] = mesh.positions().get(2 * vertex + 1) + offset.y();
            }
        }
    }

    public MeshGeometry withUvs(float[] changed, @Nullable Bounds within) {
        return new MeshGeometry(this, changed, within);
    }

    private static int insert(int[] joints, float[] weights, int base, int count, int most, int joint, float weight) {
        int place = count;
        for (; place > 0 && weights[base + place - 1] < weight; place--) {
            if (place < most) {
                joints[base + place] = joints[base + place - 1];
                weights[base + place] = weights[base + place - 1];
            }
        }
        if (place < most) {
            joints[base + place] = joint;
            weights[base + place] = weight;
        }
        return Math.min(most, count + 1);
    }

    private static int[] counterClockwise(Mesh mesh) {
        int[] triangles = new int[3 * mesh.polygons().size()];
        for (int t = 0; t < mesh.polygons().size(); t++) {
            Ints loop = mesh.polygons().get(t);
            Vec2 first = mesh.position(loop.get(0));
            boolean clockwise = mesh.position(loop.get(1))
                            .minus(first)
                            .cross(mesh.position(loop.get(2)).minus(first))
                    < 0;
            triangles[3 * t] = loop.get(0);
            triangles[3 * t + 1] = loop.get(clockwise ? 2 : 1);
            triangles[3 * t + 2] = loop.get(clockwise ? 1 : 2);
        }
        return triangles;
    }
}
