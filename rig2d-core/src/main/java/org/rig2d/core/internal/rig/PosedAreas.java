package org.rig2d.core.internal.rig;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Area;

/** Where the areas of one pose are. Nothing is worked out twice for the same pose and placement, and nothing is allocated. */
public final class PosedAreas {
    static final Property SIZE = new Property("area2d/size");
    private static final float[] IN_PLACE = {1, 0, 0, 1, 0, 0};

    /** How far a matrix may be from keeping circles round, as a share of its scale. */
    private static final float ROUND = 1e-4f;

    private final PoseBuffer pose;
    private final int[] nodes;
    private final Area[] areas;
    private final AreaPatch[] patches;
    private final int[] rings;
    private final int[] sizeAt;
    private final boolean[] on;
    private final float[] box = new float[4];
    private final float[] placement = new float[6];
    private final float[] world = new float[6];
    private final float[] matrix = new float[6];
    private @Nullable ChannelLayout seenLayout;
    private long seenPose = -1;

    public PosedAreas(PoseBuffer pose) {
        this.pose = pose;
        nodes = pose.rig().areaNodes();
        areas = new Area[nodes.length];
        patches = new AreaPatch[nodes.length];
        rings = new int[nodes.length];
        sizeAt = new int[nodes.length];
        on = new boolean[nodes.length];
        for (int i = 0; i < nodes.length; i++) {
            areas[i] = Objects.requireNonNull(pose.rig().node(nodes[i]).component(Area.class));
            CompiledMesh mesh = meshOf(i);
            rings[i] = mesh == null ? 0 : AreaNodes.ringOf(mesh);
            patches[i] = new AreaPatch(mesh == null ? AreaPatch.MOST_ROUND_POINTS : mesh.geometry().vertexCount);
        }
    }

    /** The x and y in rig space of each point of an area's outline, on or not. Empty for a node that is no sound area. */
    public static float[] outline(PoseBuffer pose, int node) {
        PosedAreas all = pose.areas();
        int area = Arrays.binarySearch(all.nodes, node);
        if (area < 0) {
            return new float[0];
        }
        AreaPatch patch = new AreaPatch(all.patches[area].xy.length / 2);
        all.fill(area, IN_PLACE, true, patch);
        return Arrays.copyOf(patch.xy, 2 * patch.count);
    }

    public int count() {
        return nodes.length;
    }

    public int node(int area) {
        return nodes[area];
    }

    public String tag(int area) {
        return areas[area].tag();
    }

    /** As {@link #place} left it; null while the area is off, or shrunk to nothing. */
    public @Nullable AreaPatch patch(int area) {
        return on[area] ? patches[area] : null;
    }

    /** Around every {@link #patch}. */
    public float[] box() {
        return box;
    }

    /** Brings the patches up to date with the pose, in the world that six floats lead to. */
    public void place(float[] toWorld) {
        if (seenPose == pose.serial() && Arrays.equals(placement, toWorld)) {
            return;
        }
        seenPose = pose.serial();
        System.arraycopy(toWorld, 0, placement, 0, 6);
        AreaPatch.empty(box);
        for (int area = 0; area < nodes.length; area++) {
            on[area] = pose.isOn(nodes[area]) && fill(area, toWorld, false, patches[area]);
            if (on[area]) {
                patches[area].addTo(box);
            }
        }
    }

    /** Where an area is in rig space, on or not. It is good until the next call. */
    public AreaPatch anyway(int area) {
        seenPose = -1;
        fill(area, IN_PLACE, false, patches[area]);
        return patches[area];
    }

    private @Nullable CompiledMesh meshOf(int area) {
        return areas[area].shape() == Area.Shape.POLYGON ? pose.rig().meshOf(nodes[area]) : null;
    }

    /** Returns whether it covers anything. With {@code asRing} even a round one is a ring of points. */
    private boolean fill(int area, float[] toWorld, boolean asRing, AreaPatch patch) {
        CompiledMesh mesh = meshOf(area);
        patch.start(0);
        if (mesh != null) {
            ReferenceSkinning.skin(pose, mesh, patch.xy);
            patch.count = rings[area];
            patch.transform(toWorld);
        } else {
            pose.writeWorld(nodes[area], world);
            for (int i = 0; i < 6; i += 2) {
                matrix[i] = toWorld[0] * world[i] + toWorld[2] * world[i + 1] + (i == 4 ? toWorld[4] : 0);
                matrix[i + 1] = toWorld[1] * world[i] + toWorld[3] * world[i + 1] + (i == 4 ? toWorld[5] : 0);
            }
            fillSized(area, asRing ? 0 : evenScale(), patch);
            patch.transform(matrix);
        }
        patch.measure();
        return patch.box[0] < patch.box[2] && patch.box[1] < patch.box[3];
    }

    /** In its node's space. It stays truly round if {@code scale} is not 0. */
    private void fillSized(int area, float scale, AreaPatch patch) {
        int at = sizeAt(area);
        float x = Math.max(0, at < 0 ? areas[area].size().x() : pose.channels()[at]) / 2;
        float y = Math.max(0, at < 0 ? areas[area].size().y() : pose.channels()[at + 1]) / 2;
        float radius = Math.min(x, y);
        if (radius == 0) {
            patch.add(0, 0);
        } else if (areas[area].shape() == Area.Shape.RECTANGLE) {
            patch.add(-x, -y);
            patch.add(x, -y);
            patch.add(x, y);
            patch.add(-x, y);
        } else if (areas[area].shape() == Area.Shape.CIRCLE && x != y) {
            patch.addRound(0, 0, x, y);
        } else if (scale == 0) {
            patch.addRound(x - radius, y - radius, radius, radius);
        } else {
            patch.start(radius * scale);
            patch.add(x - radius, y - radius);
            patch.add(radius - x, radius - y);
        }
    }

    /** The matrix's scale, or 0 if it squashes or shears. */
    private float evenScale() {
        float along = matrix[0] * matrix[0] + matrix[1] * matrix[1];
        float across = matrix[2] * matrix[2] + matrix[3] * matrix[3];
        float shear = matrix[0] * matrix[2] + matrix[1] * matrix[3];
        return Math.abs(along - across) + Math.abs(shear) <= ROUND * along ? (float) Math.sqrt(along) : 0;
    }

    private int sizeAt(int area) {
        if (seenLayout != pose.layout()) {
            seenLayout = pose.layout();
            for (int i = 0; i < nodes.length; i++) {
                ChannelLayout.Run run = pose.layout().find(nodes[i], SIZE);
                sizeAt[i] = run == null ? -1 : run.at();
            }
        }
        return sizeAt[area];
    }
}
