package org.rig2d.export.internal.bake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.rig.CompiledMask;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.SeenArt;

/**
 * A rig recorded for export: its pose with no clip, a recording of each clip, and one draw order that serves them all.
 */
public final class BakedRig {
    private final CompiledRig rig;
    private final List<RecordedPose> moments = new ArrayList<>();
    private final List<Recording> recordings = new ArrayList<>();
    private final FixedDrawOrder stacking;

    /** {@code oneWay} records a ping-pong without its way back. */
    public BakedRig(ExportJob job, Document document, List<Clip> clips, boolean oneWay, Progress progress) {
        this(job, document, clips, oneWay, 1, progress);
    }

    /** With up to {@code perTick} moments a tick, for an engine that should follow quick turns between ticks too. */
    public BakedRig(
            ExportJob job, Document document, List<Clip> clips, boolean oneWay, int perTick, Progress progress) {
        rig = PoseBuffer.of(job.asset().recompiled(document, job.textures()).setupPose())
                .rig();
        Set<NodeId> dormant = SeenArt.dormant(job, document, clips, progress);
        job.recorder(document, null)
                .play(new double[1], (pose, index) -> moments.add(RecordedPose.first(pose, dormant)));
        for (Clip clip : clips) {
            double done = recordings.size();
            Progress share = progress.between(done / clips.size(), (done + 1) / clips.size());
            Recording recording = new Recording(job, document, clip, oneWay, perTick, still(), share);
            recordings.add(recording);
            moments.addAll(recording.moments());
        }
        stacking = new FixedDrawOrder(backToFront(), moments);
        for (Node node : document.nodes()) {
            if (node.animator() != null
                    && !node.id().equals(document.animatorNode().id())) {
                job.warn(
                        node,
                        "of the clips of %s, only the one that starts by itself is baked, into each of the main clips");
            }
        }
    }

    public Document document() {
        return rig.document();
    }

    /** -1 for the root. */
    public int parent(int node) {
        return rig.parent(node);
    }

    public CompiledMesh mesh(int node) {
        return Objects.requireNonNull(rig.meshOf(node));
    }

    /** The nodes of the pictures that a mask is made of. */
    int[] artOf(CompiledMask mask) {
        return IntStream.of(mask.art).map(mesh -> rig.mesh(mesh).node()).toArray();
    }

    /** With no clip playing, and its modifiers at work. */
    public RecordedPose still() {
        return moments.get(0);
    }

    public List<Recording> recordings() {
        return recordings;
    }

    public FixedDrawOrder stacking() {
        return stacking;
    }

    /** The still one first, then those of each recording. */
    public List<RecordedPose> moments() {
        return moments;
    }

    /** Whether that holds when it stands still or at any moment of a clip. */
    public boolean ever(Predicate<RecordedPose> test) {
        return moments.stream().anyMatch(test);
    }

    private int[] backToFront() {
        long[] depth = new long[rig.nodeCount()];
        for (int index = 0; index < depth.length; index++) {
            Node node = rig.node(index);
            depth[index] = node.zIndex() + (node.zRelative() && index > 0 ? depth[rig.parent(index)] : 0);
        }
        return IntStream.range(0, depth.length)
                .filter(node -> rig.meshOf(node) != null && Shapes.isArt(rig.node(node)))
                .boxed()
                .sorted(Comparator.comparingLong(node -> depth[node]))
                .mapToInt(node -> node)
                .toArray();
    }
}
