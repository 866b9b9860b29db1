package org.rig2d.export.internal.bake;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;

/**
 * A mesh skinned as other engines do it: linearly, with four influences and one position a vertex. Whatever else moved its
 * vertices (deform keys, more influences, offsets, preserved width) becomes a deform. With M = Σ w · world · bind, the
 * position that lands on the recorded vertex v is M⁻¹ · v.
 */
public final class PlainSkin {
    public static final int INFLUENCES = 4;

    /** Below this determinant a blend of joints has no useful inverse. */
    private static final double FLAT = 1e-4;

    private final int node;
    private final MeshGeometry geometry;
    private final int[] jointNodes;
    private final Affine[] binds;
    private final float[] positions;

    /** {@code bindOf} gives the matrix from the new mesh space to each joint's. Nothing is deformed at {@code still}. */
    public PlainSkin(CompiledMesh mesh, IntFunction<Affine> bindOf, RecordedPose still) {
        node = mesh.node();
        geometry = geometryOf(mesh);
        jointNodes = mesh.jointNodes();
        binds = new Affine[jointNodes.length];
        Arrays.setAll(binds, bindOf);
        // What a vertex keeps if its joints are flat at that moment: its own position, in the new mesh space.
        float[] own = new float[2 * geometry.vertexCount];
        for (int vertex = 0; vertex < geometry.vertexCount; vertex++) {
            int joint = geometry.influenceJoint[geometry.influenceStart[vertex]];
            Vec2 position = binds[joint]
                    .inverse()
                    .times(Affine.read(mesh.jointBinds(), 6 * joint))
                    .apply(mesh.source().position(vertex));
            own[2 * vertex] = position.x();
            own[2 * vertex + 1] = position.y();
        }
        positions = unskinned(still, own);
    }

    /** The joints that weigh on a mesh once it has four influences a vertex, ascending. */
    public static int[] usedJoints(CompiledMesh mesh) {
        return Arrays.stream(geometryOf(mesh).influenceJoint)
                .distinct()
                .sorted()
                .toArray();
    }

    private static MeshGeometry geometryOf(CompiledMesh mesh) {
        return new MeshGeometry(mesh.source(), Floats.of(mesh.geometry().uvs), INFLUENCES);
    }

    /** Its UVs, triangles and influences. */
    public MeshGeometry geometry() {
        return geometry;
    }

    /** The x and y of each vertex, for reading only. */
    public float[] positions() {
        return positions;
    }

    /** What to add to the positions for them to be skinned onto that moment's vertices. */
    public float[] deform(RecordedPose moment) {
        float[] offsets = unskinned(moment, positions);
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] -= positions[i];
        }
        return offsets;
    }

    private float[] unskinned(RecordedPose moment, float[] fallback) {
        float[] palette = new float[6 * jointNodes.length];
        for (int joint = 0; joint < jointNodes.length; joint++) {
            moment.world(jointNodes[joint]).times(binds[joint]).write(palette, 6 * joint);
        }
        float[] vertices = moment.vertices(node);
        float[] result = fallback.clone();
        double[] m = new double[6];
        for (int vertex = 0; vertex < geometry.vertexCount; vertex++) {
            Arrays.fill(m, 0);
            for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
                for (int k = 0; k < 6; k++) {
                    m[k] += geometry.influenceWeight[i] * palette[6 * geometry.influenceJoint[i] + k];
                }
            }
            double determinant = m[0] * m[3] - m[1] * m[2];
            double x = vertices[2 * vertex] - m[4];
            double y = vertices[2 * vertex + 1] - m[5];
            if (Math.abs(determinant) > FLAT) {
                result[2 * vertex] = (float) ((m[3] * x - m[2] * y) / determinant);
                result[2 * vertex + 1] = (float) ((m[0] * y - m[1] * x) / determinant);
            }
        }
        return result;
    }
}
