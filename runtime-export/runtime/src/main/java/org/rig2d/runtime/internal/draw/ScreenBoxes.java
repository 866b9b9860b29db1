package org.rig2d.runtime.internal.draw;

import java.util.Map;
import java.util.WeakHashMap;
import org.rig2d.core.doc.Skinning;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.internal.rig.MeshJoints;
import org.rig2d.core.internal.rig.PoseBuffer;

/**
 * Finds a box on screen that is sure to hold a mesh, without skinning it: a vertex lies among the places where its joints
 * alone would put it. A box is four floats: least x and y, greatest x and y.
 */
final class ScreenBoxes {
    private static final float FAR = Float.POSITIVE_INFINITY;

    /** For each joint, the box round the vertices that it moves. */
    private final Map<MeshGeometry, float[][]> ofJoints = new WeakHashMap<>();

    private final float[] offsets = new float[4];
    private final float[] inRig = new float[4];

    static void empty(float[] box) {
        box[0] = FAR;
        box[1] = FAR;
        box[2] = -FAR;
        box[3] = -FAR;
    }

    static void unite(float[] box, float[] other) {
        include(box, other[0], other[1]);
        include(box, other[2], other[3]);
    }

    private static void include(float[] box, float x, float y) {
        box[0] = Math.min(box[0], x);
        box[1] = Math.min(box[1], y);
        box[2] = Math.max(box[2], x);
        box[3] = Math.max(box[3], y);
    }

    /** Widens a box, in device coordinates, to hold the mesh. */
    void add(PoseBuffer pose, CompiledMesh mesh, float[] projection, float[] box) {
        boxInRig(pose, mesh);
        float[] m = pose.placementArray();
        for (int corner = 0; corner < 4; corner++) {
            float rigX = inRig[corner & 2];
            float rigY = inRig[1 + 2 * (corner & 1)];
            float x = m[0] * rigX + m[2] * rigY + m[4];
            float y = m[1] * rigX + m[3] * rigY + m[5];
            float w = projection[3] * x + projection[7] * y + projection[15];
            if (w > 0) {
                include(
                        box,
                        (projection[0] * x + projection[4] * y + projection[12]) / w,
                        (projection[1] * x + projection[5] * y + projection[13]) / w);
            } else {
                include(box, -1, -1);
                include(box, 1, 1);
            }
        }
    }

    private void boxInRig(PoseBuffer pose, CompiledMesh mesh) {
        empty(offsets);
        int deform = pose.deformAt(mesh);
        for (int i = 0; deform >= 0 && i < mesh.deformSize(); i += 2) {
            include(offsets, pose.channels()[deform + i], pose.channels()[deform + i + 1]);
        }
        if (deform < 0) {
            include(offsets, 0, 0);
        }
        empty(inRig);
        MeshJoints anchors = pose.anchors(mesh);
        float[] binds = anchors.binds;
        float[] m = pose.palette();
        float[][] joints = ofJoints.computeIfAbsent(mesh.geometry(), ScreenBoxes::jointBoxes);
        for (int joint = 0; joint < joints.length; joint++) {
            float[] own = joints[joint];
            int at = anchors.matrices[joint];
            int b = 6 * joint;
            for (int corner = 0; corner < 4 && own[0] <= own[2]; corner++) {
                float u = own[corner & 2] + offsets[corner & 2];
                float v = own[1 + 2 * (corner & 1)] + offsets[1 + 2 * (corner & 1)];
                float x = binds[b] * u + binds[b + 2] * v + binds[b + 4];
                float y = binds[b + 1] * u + binds[b + 3] * v + binds[b + 5];
                include(inRig, m[at] * x + m[at + 2] * y + m[at + 4], m[at + 1] * x + m[at + 3] * y + m[at + 5]);
            }
        }
        if (mesh.polygon().skinning() == Skinning.PRESERVE_WIDTH) {
            // A vertex then lies on an arc between those places, which bulges by at most half its chord.
            float bulge = Math.max(inRig[2] - inRig[0], inRig[3] - inRig[1]) / 2;
            include(inRig, inRig[0] - bulge, inRig[1] - bulge);
            include(inRig, inRig[2] + bulge, inRig[3] + bulge);
        }
    }

    private static float[][] jointBoxes(MeshGeometry mesh) {
        int count = 0;
        for (int joint : mesh.influenceJoint) {
            count = Math.max(count, joint + 1);
        }
        // TeaVM gives an array that is made with two lengths at once the wrong type.
        float[][] boxes = new float[count][];
        for (int joint = 0; joint < count; joint++) {
            boxes[joint] = new float[4];
            empty(boxes[joint]);
        }
        for (int i = 0; i < mesh.influenceJoint.length; i++) {
            include(boxes[mesh.influenceJoint[i]], mesh.influencePosition[2 * i], mesh.influencePosition[2 * i + 1]);
        }
        return boxes;
    }
}
