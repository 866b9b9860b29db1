package org.rig2d.core.internal.rig;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Skinning;

/**
 * Discs about the nodes that move, which hold a rig's areas in any pose of one layout. They give a loose box for a few sums a
 * node. A weighted point is a mean of points in such discs, so it is in the box too.
 */
public final class AreaDiscs {
    private final ChannelLayout layout;
    private final int[] anchors;
    private final float[] radii;

    /** The areas whose size or points can change, which no disc holds. */
    private final int[] unbounded;

    public AreaDiscs(CompiledRig rig, ChannelLayout layout) {
        this.layout = layout;
        Map<Integer, Float> byAnchor = new TreeMap<>();
        IntStream.Builder changing = IntStream.builder();
        for (int node : rig.areaNodes()) {
            Area area = Objects.requireNonNull(rig.node(node).component(Area.class));
            CompiledMesh mesh = area.shape() == Area.Shape.POLYGON ? rig.meshOf(node) : null;
            if (mesh == null
                    ? layout.find(node, PosedAreas.SIZE) != null
                    : layout.deformAt[mesh.deformNode()] >= 0 || mesh.polygon().skinning() != Skinning.LINEAR) {
                changing.add(node);
            } else if (mesh == null) {
                for (int corner = 0; corner < 4; corner++) {
                    Vec2 half = area.size().times(0.5);
                    hold(
                            rig,
                            node,
                            new Vec2(corner < 2 ? half.x() : -half.x(), corner % 2 == 0 ? half.y() : -half.y()),
                            byAnchor);
                }
            } else {
                MeshGeometry geometry = mesh.geometry();
                for (int i = 0; i < geometry.influenceJoint.length; i++) {
                    int joint = geometry.influenceJoint[i];
                    Vec2 point = new Vec2(geometry.influencePosition[2 * i], geometry.influencePosition[2 * i + 1]);
                    hold(
                            rig,
                            mesh.jointNodes()[joint],
                            Affine.read(mesh.jointBinds(), 6 * joint).apply(point),
                            byAnchor);
                }
            }
        }
        unbounded = changing.build().toArray();
        anchors = byAnchor.keySet().stream()
                .mapToInt(node -> layout.matrixAt[node])
                .toArray();
        radii = new float[anchors.length];
        int at = 0;
        for (float radius : byAnchor.values()) {
            radii[at++] = 1.001f * radius;
        }
    }

    private void hold(CompiledRig rig, int node, Vec2 point, Map<Integer, Float> byAnchor) {
        if (node > 0 && layout.localAt[node] < 0) {
            hold(rig, rig.parent(node), rig.localToWorld().fixedLocal(node).apply(point), byAnchor);
        } else {
            byAnchor.merge(node, point.length(), Math::max);
        }
    }

    public boolean isFor(PoseBuffer pose) {
        return layout == pose.layout();
    }

    /** Writes a box in rig space that holds the areas that are on. Returns false if it knows none. */
    public boolean bound(PoseBuffer pose, float[] box) {
        for (int node : unbounded) {
            if (pose.isOn(node)) {
                return false;
            }
        }
        float[] world = pose.palette();
        AreaPatch.empty(box);
        for (int i = 0; i < anchors.length; i++) {
            int n = anchors[i];
            float width = radii[i] * (Math.abs(world[n]) + Math.abs(world[n + 2]));
            float height = radii[i] * (Math.abs(world[n + 1]) + Math.abs(world[n + 3]));
            box[0] = Math.min(box[0], world[n + 4] - width);
            box[1] = Math.min(box[1], world[n + 5] - height);
            box[2] = Math.max(box[2], world[n + 4] + width);
            box[3] = Math.max(box[3], world[n + 5] + height);
        }
        return anchors.length > 0;
    }
}
