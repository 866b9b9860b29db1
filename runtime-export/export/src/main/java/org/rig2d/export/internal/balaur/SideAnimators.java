package org.rig2d.export.internal.balaur;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.UnshownArt;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/**
 * The animators besides the first that stay animators in a baked scene, as a nested armature's blink does. Baked into the
 * main clips, they would start again with each of those. One stays if it only moves nodes below it that nothing else moves.
 */
final class SideAnimators {
    private final Document source;
    private final Set<NodeId> holders = new LinkedHashSet<>();

    /** None stays where modifiers are baked, since these may follow what it moves. */
    SideAnimators(Document source, boolean bakesSolvers) {
        this.source = source;
        for (Node node : source.nodes()) {
            if (!bakesSolvers && node.animator() != null && !node.equals(source.animatorNode()) && standsAlone(node)) {
                holders.add(node.id());
            }
        }
    }

    Document removedFrom(Document document) {
        return document.mapNodes(node -> holders.contains(node.id()) ? node.withAnimator(null) : node);
    }

    /** Each with its own clips baked. */
    Document restoredTo(Document scene, ExportJob job, Progress progress) {
        Document restored = scene;
        for (NodeId holder : holders) {
            Animator animator = Objects.requireNonNull(source.node(holder).animator());
            Document alone = only(holder).withAnimator(animator.withSpeed(1));
            BakedRig rig = new BakedRig(job, alone, animator.clips(), true, progress);
            BakedTracks tracks = new BakedTracks(rig);
            Set<NodeId> moved = UnshownArt.keyed(alone);
            alone.nodes().stream()
                    .map(Node::id)
                    .filter(moved::contains)
                    .forEach(id -> tracks.addPlacement(alone.indexOf(id), id));
            restored = restored.update(
                    holder,
                    node -> node.withAnimator(animator.withRetarget(null).withClips(tracks.clips(false))));
        }
        return restored;
    }

    private Document only(NodeId holder) {
        return source.mapNodes(node -> BakedScene.withoutSolvers(node)
                .withMachine(null)
                .withAnimator(node.id().equals(holder) ? node.animator() : null));
    }

    private boolean standsAlone(Node holder) {
        Animator animator = Objects.requireNonNull(holder.animator());
        Set<NodeId> moved = UnshownArt.keyed(only(holder.id()));
        Set<NodeId> carried = new HashSet<>();
        moved.forEach(id -> source.subtree(id).forEach(node -> carried.add(node.id())));
        return animator.layers().isEmpty()
                && animator.clips().stream().allMatch(clip -> clip.blendSpace() == null)
                && animator.sequence().isEmpty()
                && animator.clips().stream()
                        .flatMap(clip -> clip.tracks().stream())
                        .allMatch(track -> BalaurSupport.PLACING.contains(track.property()))
                && Collections.disjoint(moved, UnshownArt.keyed(source.with(holder.withAnimator(null))))
                && source.nodes().stream().allMatch(node -> isUnaffected(node, carried));
    }

    /** Whether what is baked for a node is the same however the {@code carried} nodes move. */
    private boolean isUnaffected(Node node, Set<NodeId> carried) {
        Mesh mesh = node.mesh();
        boolean isCarried = carried.contains(node.id());
        return (node.machine() == null || ClipRecorder.drivesMainAnimator(source, node))
                && !(isCarried && node.bone() != null && node.bone().inherit() != Inherit.NORMAL)
                && (mesh == null
                        || (!(isCarried && mesh.isLinked())
                                && mesh.bones().stream()
                                        .noneMatch(joint -> isCarried
                                                || carried.contains(joint.bone().id()))));
    }
}
