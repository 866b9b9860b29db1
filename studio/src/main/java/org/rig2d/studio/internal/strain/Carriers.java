package org.rig2d.studio.internal.strain;

import java.util.Arrays;
import java.util.List;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** Says which node moves each vertex of a polygon most. */
public final class Carriers {
    private Carriers() {}

    /** The heaviest bone of each vertex, or the polygon itself where no bone has any. */
    public static NodeId[] of(Pose pose, int polygon) {
        Document document = pose.document();
        Node node = document.nodes().get(polygon);
        NodeId[] carriers = new NodeId[pose.vertices(polygon).length / 2];
        Arrays.fill(carriers, node.id());
        float[] most = new float[carriers.length];
        Node owner = EditablePolygon.ownerOf(document, node);
        Mesh mesh = owner == null ? null : owner.mesh();
        for (SkinBone bone : mesh == null ? List.<SkinBone>of() : mesh.bones()) {
            NodeId id = bone.bone().id();
            for (int i = 0;
                    id != null && document.contains(id) && i < bone.vertices().size();
                    i++) {
                int vertex = bone.vertices().get(i);
                if (vertex < most.length && bone.weights().get(i) > most[vertex]) {
                    most[vertex] = bone.weights().get(i);
                    carriers[vertex] = id;
                }
            }
        }
        return carriers;
    }
}
