package org.rig2d.runtime;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.rig.Overflow;
import org.rig2d.core.internal.rig.PoseBuffer;

/** One instance, attached to a bone of another. */
final class Rider {
    final RigInstance host;
    final RigInstance instance;
    final boolean inFront;
    final Affine offset;
    int bone;

    /** How many of the host's meshes lay behind it when it was last {@link #seat}ed, or -1. */
    int place;

    /** The node that it is drawn next to, and the first after all below that. */
    private int beside;

    private int besideEnd;
    private final float[] local = new float[6];
    private final float[] matrix = new float[6];

    Rider(RigInstance host, RigInstance instance, int bone, int beside, boolean inFront, Affine offset) {
        this.host = host;
        this.instance = instance;
        this.bone = bone;
        this.inFront = inFront;
        this.offset = offset;
        offset.write(local, 0);
        standBeside(beside);
    }

    private void standBeside(int node) {
        Document document = host.asset().document();
        beside = node;
        besideEnd = node + document.subtree(document.nodes().get(node).id()).size();
    }

    /** Finds its nodes after the host's reload. Returns whether its bone is still there. */
    boolean rebind(Document old) {
        Document document = host.asset().document();
        bone = document.indexOf(old.nodes().get(bone).id());
        int found = document.indexOf(old.nodes().get(beside).id());
        if (bone >= 0) {
            standBeside(found < 0 ? bone : found);
        }
        return bone >= 0;
    }

    void seat(PoseBuffer pose) {
        place = pose.isOn(bone) ? pose.placeBeside(beside, besideEnd, inFront) : -1;
    }

    /** Moves it to its bone in the host's exact pose. */
    void follow() {
        moveTo(PoseBuffer.of(host.pose()));
    }

    void moveTo(PoseBuffer pose) {
        float[] m = matrix(pose, pose.placementArray());
        Evaluator evaluator = instance.evaluator();
        float[] now = evaluator.placement().matrix();
        for (int i = 0; i < m.length; i++) {
            if (m[i] != now[i]) {
                evaluator.setPlacement(m[0], m[1], m[2], m[3], m[4], m[5]);
                return;
            }
        }
    }

    float[] matrix(PoseBuffer pose, float @Nullable [] outer) {
        System.arraycopy(local, 0, matrix, 0, matrix.length);
        float[] world = pose.scratch(6);
        pose.writeWorld(bone, world);
        carry(world);
        if (outer != null) {
            carry(outer);
        }
        return matrix;
    }

    private void carry(float[] m) {
        for (int i = 0; i < matrix.length; i += 2) {
            float x = matrix[i];
            matrix[i] = m[0] * x + m[2] * matrix[i + 1];
            matrix[i + 1] = m[1] * x + m[3] * matrix[i + 1];
        }
        matrix[4] += m[4];
        matrix[5] += m[5];
        // A placement has limits, and following a bone must never be refused.
        Overflow.clamp(matrix, 0, 4, Limits.MAGNITUDE / 8);
        Overflow.clamp(matrix, 4, 6, Limits.MAGNITUDE);
    }
}
