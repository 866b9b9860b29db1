package org.rig2d.core.internal.rig;

import org.rig2d.core.Affine;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.property.InheritKeys;

/** Six floats a node, {a, b, c, d, x, y}, map (u, v) to (a·u + c·v + x, b·u + d·v + y). This fills them from channels. */
final class LocalToWorld {
    private final int[] parents;
    private final Inherit[] inherits;

    private final float[] fixedLocals;

    LocalToWorld(Document document, int[] parents) {
        this.parents = parents;
        inherits = document.nodes().stream()
                .map(node -> node.bone() == null || node.parent() == null
                        ? Inherit.NORMAL
                        : node.bone().inherit())
                .toArray(Inherit[]::new);

        fixedLocals = new float[6 * parents.length];
        for (int node = 0; node < parents.length; node++) {
            document.nodes().get(node).transform().matrix().write(fixedLocals, 6 * node);
        }
    }

    /** Whether the node has a parent, and always takes on all of its matrix. */
    boolean inheritsAll(int node, ChannelLayout layout) {
        return node > 0 && inherits[node] == Inherit.NORMAL && layout.inheritAt[node] < 0;
    }

    Inherit inherit(int node, ChannelLayout layout, float[] channels) {
        int at = layout.inheritAt[node];
        Inherit keyed = at < 0 || node == 0 ? null : InheritKeys.modeOf(layout.text(channels[at]));
        return keyed == null ? inherits[node] : keyed;
    }

    void one(int node, ChannelLayout layout, float[] channels, float[] world) {
        int at = layout.localAt[node];
        if (at < 0
                || !inheritsAll(node, layout)
                || !turn(world, layout.matrixAt[parents[node]], layout.matrixAt[node], channels, at)) {
            slowly(node, layout, channels, world);
        }
    }

    /** The common case: a parent at {@code p}, no skew, and an angle of sane size. Returns false for any other. */
    static boolean turn(float[] world, int p, int n, float[] channels, int at) {
        float skew = channels[at + PoseBuffer.SKEW];
        float angle = channels[at + PoseBuffer.ANGLE];
        if (skew != 0 || !(Math.abs(angle) < Trig.TABLE_LIMIT)) {
            return false;
        }
        float sin = Trig.tableSin(angle);
        float cos = Trig.tableCos(angle);
        float scaleX = channels[at + PoseBuffer.SCALE_X];
        float scaleY = channels[at + PoseBuffer.SCALE_Y];
        compose(
                world,
                p,
                n,
                scaleX * cos,
                scaleX * sin,
                -scaleY * sin,
                scaleY * cos,
                channels[at + PoseBuffer.X],
                channels[at + PoseBuffer.Y]);
        return true;
    }

    Affine fixedLocal(int node) {
        return Affine.read(fixedLocals, 6 * node);
    }

    /** Writes at {@code n} the matrix of a node with no channels, whose parent's is at {@code p}. */
    void fixed(int node, float[] world, int p, int n) {
        int at = 6 * node;
        float[] m = fixedLocals;
        if (node == 0) {
            System.arraycopy(m, 0, world, n, 6);
        } else {
            compose(world, p, n, m[at], m[at + 1], m[at + 2], m[at + 3], m[at + 4], m[at + 5]);
        }
    }

    /** Any node that has a matrix. */
    void slowly(int node, ChannelLayout layout, float[] channels, float[] world) {
        int at = layout.localAt[node];
        int n = layout.matrixAt[node];
        int p = node == 0 ? -1 : layout.matrixAt[parents[node]];
        if (at < 0) {
            fixed(node, world, p, n);
            return;
        }
        if (p < 0) {
            // The root's own place stands in for the parent that it lacks.
            p = n;
            Affine.IDENTITY.write(world, n);
        }
        float angle = channels[at + PoseBuffer.ANGLE];
        float turned = angle + channels[at + PoseBuffer.SKEW];
        float scaleX = channels[at + PoseBuffer.SCALE_X];
        float scaleY = channels[at + PoseBuffer.SCALE_Y];
        float sin = sin(angle);
        float cos = cos(angle);
        float c = -scaleY * (turned == angle ? sin : sin(turned));
        float d = scaleY * (turned == angle ? cos : cos(turned));
        float x = channels[at + PoseBuffer.X];
        float y = channels[at + PoseBuffer.Y];
        Inherit inherit = inherit(node, layout, channels);
        if (inherit == Inherit.NORMAL) {
            compose(world, p, n, scaleX * cos, scaleX * sin, c, d, x, y);
            return;
        }
        // The node's own place serves as a stand-in parent: the inherited frame, at the node's origin.
        world[n + 4] = world[p] * x + world[p + 2] * y + world[p + 4];
        world[n + 5] = world[p + 1] * x + world[p + 3] * y + world[p + 5];
        inherit.frame(world, p, cos, sin, world, n);
        compose(world, n, n, scaleX * cos, scaleX * sin, c, d, 0, 0);
    }

    private static float sin(float angle) {
        return Math.abs(angle) < Trig.TABLE_LIMIT ? Trig.tableSin(angle) : Trig.sin(angle);
    }

    private static float cos(float angle) {
        return Math.abs(angle) < Trig.TABLE_LIMIT ? Trig.tableCos(angle) : Trig.cos(angle);
    }

    private static void compose(float[] world, int p, int n, float a, float b, float c, float d, float x, float y) {
        float pa = world[p];
        float pb = world[p + 1];
        float pc = world[p + 2];
        float pd = world[p + 3];
        float px = world[p + 4];
        float py = world[p + 5];
        world[n] = pa * a + pc * b;
        world[n + 1] = pb * a + pd * b;
        world[n + 2] = pa * c + pc * d;
        world[n + 3] = pb * c + pd * d;
        world[n + 4] = pa * x + pc * y + px;
        world[n + 5] = pb * x + pd * y + py;
    }
}
