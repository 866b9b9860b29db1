package org.rig2d.ik.internal;

import java.util.List;
import org.rig2d.core.Affine;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.RigBinder;
import org.rig2d.core.internal.tree.BoneChains;

/** Tells when a chain is turned round by a negative scale, its own or one above it. The parent's matrix must be current. */
final class Reflections {
    private final Link[] links;

    /** The matrices of the nodes above the chain, nearest first, and the {@link #fullness} of each in the setup pose. */
    private final int[] above;

    private final float[] setupFullness;

    Reflections(RigBinder binder, Link[] links) {
        Document document = binder.document();
        this.links = links;

        Node first = document.nodes().get(links[0].node);
        List<Node> path = BoneChains.upFrom(document, first).skip(1).toList();
        above = path.stream()
                .mapToInt(node -> binder.matrix(document.indexOf(node.id())))
                .toArray();
        setupFullness = new float[above.length];
        Affine m = Affine.IDENTITY;
        for (int i = above.length - 1; i >= 0; i--) {
            Bone bone = path.get(i).bone();
            m = (bone == null ? Inherit.NORMAL : bone.inherit())
                    .compose(m, path.get(i).transform());
            setupFullness[i] = fullness(new float[] {m.a(), m.b(), m.c(), m.d()}, 0);
        }
    }

    /** A number that changes whenever one of the bones, or a node above them, is reflected. */
    int signature(PoseBuffer pose) {
        float[] channels = pose.channels();
        int signature = 0;
        for (int matrix : above) {
            signature = 3 * signature + (isReflected(pose.palette(), matrix) ? 1 : 0);
        }
        for (Link link : links) {
            float area = channels[link.at + PoseBuffer.SCALE_X] * channels[link.at + PoseBuffer.SCALE_Y];
            signature = 3 * signature + (area < 0 ? 1 : 0);
        }
        return signature;
    }

    /** Whether the chain's parent faces the other way than in the setup pose. */
    boolean isTurnedRound(PoseBuffer pose) {
        return above.length > 0 && fullness(pose.palette(), above[0]) * setupFullness[0] < 0;
    }

    /** How full the flattest of the placement and the nodes above is, as a share of its setup pose: 0 in mid-turn. */
    float leastFullness(PoseBuffer pose) {
        float least = Math.abs(fullness(pose.placementArray(), 0));
        for (int i = 0; i < above.length; i++) {
            float share = Math.abs(fullness(pose.palette(), above[i]) / setupFullness[i]);
            least = share < least ? share : least;
        }
        return least;
    }

    private static boolean isReflected(float[] m, int at) {
        return m[at] * m[at + 3] < m[at + 1] * m[at + 2] && fullness(m, at) < 0;
    }

    /** The area of a matrix over the square of its longer axis: 1 for a turn, 0 if flat, and negative if reflected. */
    private static float fullness(float[] m, int at) {
        float longer = Math.max(m[at] * m[at] + m[at + 1] * m[at + 1], m[at + 2] * m[at + 2] + m[at + 3] * m[at + 3]);
        return longer > 0 ? (m[at] * m[at + 3] - m[at + 1] * m[at + 2]) / longer : 0;
    }
}
