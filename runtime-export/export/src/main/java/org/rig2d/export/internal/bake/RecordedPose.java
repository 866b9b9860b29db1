package org.rig2d.export.internal.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.rig.CompiledMask;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.PosedAreas;
import org.rig2d.core.play.Pose;

/**
 * A copy of a pose at one tick. Its local transforms give its world matrices by plain products, whatever a bone
 * inherits. A rig of many outfits has thousands of polygons that its clips never show; these are dormant, and only the
 * first moment holds them.
 */
public final class RecordedPose {
    private final RecordedPose first;

    /** For each node, its place in the arrays of the later moments, or -1 if it is dormant. */
    private final int[] places;

    private final Affine[] world;
    private final Transform[] local;
    private final float[][] vertices;
    private final Rgba[] colors;
    private final int[] drawn;
    private final Map<Integer, Rgba> darkColors = new HashMap<>();
    private final Map<Integer, float[]> outlines = new HashMap<>();
    private final Map<Integer, List<CompiledMask>> masks = new HashMap<>();
    private final BitSet on = new BitSet();

    private RecordedPose(Pose pose, int[] places, @Nullable RecordedPose before) {
        CompiledRig rig = PoseBuffer.of(pose).rig();
        this.places = places;
        first = before == null ? this : before.first;
        int count = before == null ? places.length : Arrays.stream(places).max().orElseThrow() + 1;
        world = new Affine[count];
        local = new Transform[count];
        vertices = new float[count][];
        colors = new Rgba[count];
        for (int node = 0; node < places.length; node++) {
            int at = placeOf(node);
            if (at < 0) {
                continue;
            }
            world[at] = pose.world(node);
            Affine above = rig.parent(node) < 0 ? Affine.IDENTITY : world(rig.parent(node));
            Transform own = pose.local(node);
            local[at] = distance(above.times(own.matrix()), world[at]) < 1e-4
                    ? own
                    : Transform.of(above.inverse().times(world[at]));
            vertices[at] = pose.vertices(node);
            colors[at] = rig.meshOf(node) == null ? Rgba.WHITE : pose.color(node);
            if (before != null) {
                // What stands still is stored once.
                world[at] = world[at].equals(before.world(node)) ? before.world(node) : world[at];
                local[at] = local[at].equals(before.local(node)) ? before.local(node) : local[at];
                colors[at] = colors[at].equals(before.color(node)) ? before.color(node) : colors[at];
                vertices[at] =
                        Arrays.equals(vertices[at], before.vertices(node)) ? before.vertices(node) : vertices[at];
            }
        }
        drawn = pose.drawn();
        noteRarities(PoseBuffer.of(pose));
    }

    /** Notes what few rigs have: dark colours, masks and hit boxes. */
    private void noteRarities(PoseBuffer buffer) {
        CompiledRig rig = buffer.rig();
        float[] dark = new float[3];
        for (int mesh = 0; mesh < rig.meshCount(); mesh++) {
            if (buffer.darkColor(rig.mesh(mesh), dark)) {
                darkColors.put(rig.mesh(mesh).node(), new Rgba(dark[0], dark[1], dark[2], 1));
            }
        }
        for (int place = 0; rig.masks().count() > 0 && place < buffer.drawCount(); place++) {
            int mesh = buffer.drawnMesh(place);
            for (CompiledMask mask : rig.masks().over(mesh)) {
                if (buffer.isClipped(mesh, mask)) {
                    masks.computeIfAbsent(rig.mesh(mesh).node(), node -> new ArrayList<>())
                            .add(mask);
                    outlines.computeIfAbsent(mask.node, buffer::vertices);
                    for (int art : mask.art) {
                        int node = rig.mesh(art).node();
                        outlines.computeIfAbsent(node, buffer::vertices);
                        on.set(node, buffer.isOn(node));
                    }
                }
            }
        }
        for (int node : rig.areaNodes()) {
            outlines.put(node, PosedAreas.outline(buffer, node));
            on.set(node, buffer.isOn(node));
        }
    }

    /** The first moment of a rig. No dormant node has children. */
    static RecordedPose first(Pose pose, Set<NodeId> dormant) {
        int[] places = new int[pose.document().nodes().size()];
        int kept = 0;
        for (int node = 0; node < places.length; node++) {
            places[node] = dormant.contains(pose.document().nodes().get(node).id()) ? -1 : kept++;
        }
        return new RecordedPose(pose, places, null);
    }

    /** A later moment of the same rig. */
    RecordedPose next(Pose pose) {
        return new RecordedPose(pose, places, this);
    }

    /** If so, only the first moment may be asked about the node. */
    public boolean isDormant(int node) {
        return places[node] < 0;
    }

    public Affine world(int node) {
        return world[placeOf(node)];
    }

    public Transform local(int node) {
        return local[placeOf(node)];
    }

    /** With every tint above it. */
    public Rgba color(int node) {
        return colors[placeOf(node)];
    }

    public Rgba darkColor(int node) {
        return darkColors.getOrDefault(node, Polygon.BLACK);
    }

    /** Those that clip a polygon which is drawn. */
    List<CompiledMask> masksOver(int node) {
        return masks.getOrDefault(node, List.of());
    }

    /** In rig space: a hit box's outline, or the vertices of the shape or art of a mask at work. Otherwise empty. */
    public float[] outline(int node) {
        return outlines.getOrDefault(node, new float[0]);
    }

    /** Whether a hit box, or the art of a mask at work, is on. */
    public boolean isOn(int node) {
        return on.get(node);
    }

    /** In rig space, and for reading only. */
    public float[] vertices(int node) {
        return vertices[placeOf(node)];
    }

    private int placeOf(int node) {
        return first == this ? node : places[node];
    }

    int[] drawn() {
        return drawn;
    }

    private static double distance(Affine m, Affine n) {
        return Math.abs(m.a() - n.a())
                + Math.abs(m.b() - n.b())
                + Math.abs(m.c() - n.c())
                + Math.abs(m.d() - n.d())
                + Math.abs(m.x() - n.x())
                + Math.abs(m.y() - n.y());
    }
}
