package org.rig2d.core.internal.posed;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.PosedAreas;
import org.rig2d.core.play.Pose;

/** The weights and deforms of a pose's polygons, as they were compiled. */
public final class PosedSkins {
    private PosedSkins() {}

    /** The polygon whose deform keys this one follows, as a rule itself. Null if it has nothing to draw. */
    public static @Nullable NodeId deformOwner(Pose pose, NodeId polygon) {
        CompiledMesh mesh = PoseBuffer.of(pose).rig().meshOf(pose.document().indexOf(polygon));
        return mesh == null
                ? null
                : pose.document().nodes().get(mesh.deformNode()).id();
    }

    /** Whether a node is visible, and chosen by its slots and outfits. */
    public static boolean isOn(Pose pose, NodeId node) {
        return PoseBuffer.of(pose).isOn(pose.document().indexOf(node));
    }

    /** The x and y of each point round a hit box. Empty if it has no shape. */
    public static float[] areaOutline(Pose pose, NodeId node) {
        return PosedAreas.outline(PoseBuffer.of(pose), pose.document().indexOf(node));
    }

    /** A vertex's weights by the index of each bone. Empty for one that follows its polygon's node. */
    public static Map<Integer, Float> weights(Pose pose, int polygon, int vertex) {
        CompiledMesh mesh = Objects.requireNonNull(PoseBuffer.of(pose).rig().meshOf(polygon));
        MeshGeometry geometry = mesh.geometry();
        Map<Integer, Float> byBone = new LinkedHashMap<>();
        for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
            int joint = geometry.influenceJoint[i];
            if (joint < mesh.source().bones().size()) {
                byBone.merge(mesh.jointNodes()[joint], geometry.influenceWeight[i], Float::sum);
            }
        }
        return byBone;
    }
}
