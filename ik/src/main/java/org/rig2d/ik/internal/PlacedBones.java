package org.rig2d.ik.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.tree.BoneChains;

/** Bones whose world matrices a solver writes itself. This gives them the local channels that lead there. */
final class PlacedBones {
    /** In tree order: the bones, and the nodes that hang between two of them. */
    private final int[] nodes;

    /** Null for a node between. */
    private final @Nullable Link[] links;

    PlacedBones(ModifierSite site) {
        Document document = site.document();
        BitSet bones = new BitSet();
        site.chain().forEach(bone -> bones.set(document.indexOf(bone.id())));
        BitSet all = (BitSet) bones.clone();
        for (Node bone : site.chain()) {
            List<Integer> above = BoneChains.upFrom(document, bone)
                    .map(node -> document.indexOf(node.id()))
                    .toList();
            int top = above.stream().filter(bones::get).min(Integer::compare).orElseThrow();
            above.stream().filter(node -> node > top).forEach(all::set);
        }
        nodes = all.stream().toArray();
        links = new Link[nodes.length];
        for (Link link : site.unmixedLinks()) {
            links[Arrays.binarySearch(nodes, link.node)] = link;
        }
    }

    /** Those whose matrices are current after {@link #keep}. */
    int[] nodes() {
        return nodes;
    }

    void keep(PoseBuffer pose) {
        float[] channels = pose.channels();
        float[] world = pose.palette();
        for (int i = 0; i < nodes.length; i++) {
            Link bone = links[i];
            if (bone == null) {
                pose.updateWorld(nodes[i]);
            } else if (bone.inherit != Inherit.NORMAL || !keepPlain(bone, channels, world)) {
                keepAny(pose, bone);
            }
        }
    }

    /** The common case, with an upright bone under a parent that has an area. Returns false for any other. */
    private static boolean keepPlain(Link bone, float[] channels, float[] world) {
        int p = bone.parentMatrix;
        int n = bone.matrix;
        int at = bone.at;
        float area = world[p] * world[p + 3] - world[p + 1] * world[p + 2];
        float shrink = 1 / area;
        float a = world[p + 3] * shrink;
        float b = -world[p + 1] * shrink;
        float c = -world[p + 2] * shrink;
        float d = world[p] * shrink;
        float xx = a * world[n] + c * world[n + 1];
        float xy = b * world[n] + d * world[n + 1];
        float yx = a * world[n + 2] + c * world[n + 3];
        float yy = b * world[n + 2] + d * world[n + 3];
        float up = xx * yy - xy * yx;
        if (!(Math.abs(area) >= Link.TINY && up > Link.TINY && channels[at + PoseBuffer.SCALE_X] > 0)) {
            return false;
        }
        float x = world[n + 4] - world[p + 4];
        float y = world[n + 5] - world[p + 5];
        float lean = xx * yx + xy * yy;
        channels[at + PoseBuffer.X] = a * x + c * y;
        channels[at + PoseBuffer.Y] = b * x + d * y;
        channels[at + PoseBuffer.ANGLE] = Trig.angleNear(xy, xx, channels[at + PoseBuffer.ANGLE]);
        channels[at + PoseBuffer.SCALE_X] = (float) Math.sqrt(xx * xx + xy * xy);
        channels[at + PoseBuffer.SCALE_Y] = (float) Math.sqrt(yx * yx + yy * yy);
        channels[at + PoseBuffer.SKEW] = Math.abs(lean) < 1e-5f * up ? 0 : Trig.angleNear(-lean, up, 0);
        return true;
    }

    private static void keepAny(PoseBuffer pose, Link bone) {
        float[] world = pose.palette();
        int n = bone.matrix;
        float a = world[n];
        float b = world[n + 1];
        float c = world[n + 2];
        float d = world[n + 3];
        float x = world[n + 4];
        float y = world[n + 5];
        bone.refresh(pose);
        WorldToLocal.shift(pose, bone.parentMatrix, bone.at, x - world[n + 4], y - world[n + 5]);
        WorldToLocal.setAxes(pose, bone, a, b, c, d);
        world[n] = a;
        world[n + 1] = b;
        world[n + 2] = c;
        world[n + 3] = d;
        world[n + 4] = x;
        world[n + 5] = y;
    }
}
