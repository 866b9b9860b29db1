package org.rig2d.core.internal.rig;

import java.util.Arrays;
import org.rig2d.core.Affine;

/**
 * A mesh's joints, each moved up to the nearest node that has channels. The fixed nodes in between are part of the bind,
 * so drawing needs none of their matrices. The arrays are shared and for reading only.
 */
public final class MeshJoints {

    /** Where each one's matrix starts in {@link PoseBuffer#palette}. */
    public final int[] matrices;

    /** Six floats for each joint, from mesh space to its node's space. */
    public final float[] binds;

    MeshJoints(CompiledMesh mesh, CompiledRig rig, ChannelLayout layout) {
        int[] nodes = mesh.jointNodes().clone();
        binds = mesh.jointBinds().clone();
        for (int joint = 0; joint < nodes.length; joint++) {
            for (int node = nodes[joint]; node > 0 && layout.localAt[node] < 0; node = nodes[joint]) {
                rig.localToWorld()
                        .fixedLocal(node)
                        .times(Affine.read(binds, 6 * joint))
                        .write(binds, 6 * joint);
                nodes[joint] = rig.parent(node);
            }
        }
        matrices = Arrays.stream(nodes).map(node -> layout.matrixAt[node]).toArray();
    }
}
