package org.rig2d.core.edit;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Body;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Ragdoll;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ComponentType;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.core.internal.tree.MaskEdits;
import org.rig2d.core.internal.tree.MeshLinks;
import org.rig2d.core.internal.tree.References;

/** Removes nodes, and deals with everything that referred to them. */
final class Deletion {
    private final Document before;
    private final Set<NodeId> doomed = new LinkedHashSet<>();
    private final Set<String> effects = new LinkedHashSet<>();
    private final Document result;

    Deletion(Document document, Collection<NodeId> ids) {
        before = Animators.linked(document);
        for (NodeId id : ids) {
            Checks.that(before.node(id).parent() != null, "the root can't be deleted");
            before.subtree(id).forEach(node -> doomed.add(node.id()));
        }
        if (doomed.size() > Set.copyOf(ids).size()) {
            effects.add(Plurals.count(doomed.size() - Set.copyOf(ids).size(), "node") + " below will go too.");
        }
        doomBodies();
        doomMasks();
        Document work = handOver(rescueAnimation(unlinkMeshes(before)));
        work = work.withNodes(work.nodes().stream()
                .filter(node -> !doomed.contains(node.id()))
                .map(this::keepTip)
                .toList());
        work = ChainRepair.mend(before, work, effects::add).mapNodes(this::components);
        Document pruned = work;
        work = Animators.map(work, animator -> animator(pruned, animator));
        work = work.withOutfits(Lists.map(work.outfits(), this::outfit));
        for (NodeId id : doomed) {
            Node parent = work.find(before.node(id).parent());
            if (parent != null && parent.slot() != null) {
                Document vacated =
                        SlotNames.vacate(work, parent.id(), before.node(id).name());
                if (!vacated.equals(work)) {
                    effects.add("Slot '%s' shows nothing where it showed '%s'."
                            .formatted(parent.name(), before.node(id).name()));
                }
                work = vacated;
            }
        }
        // What is left are optional references, for which empty means none or the node itself.
        result = References.map(work, (from, ref) -> isGone(ref) ? Ref.EMPTY : ref);
    }

    Document result() {
        return result;
    }

    List<String> effects() {
        return List.copyOf(effects);
    }

    private boolean isGone(Ref ref) {
        return doomed.contains(ref.id());
    }

    private boolean isGone(String name) {
        return doomed.stream().anyMatch(id -> NodeEdits.isCalled(before, id, name));
    }

    private void doomBodies() {
        for (Node node : before.nodes()) {
            Body body = node.body();
            if (body != null
                    && !node.isBone()
                    && node.parent() != null
                    && !doomed.contains(node.id())
                    && (isGone(body.bone()) || (body.bone().isEmpty() && isGone(node.name())))) {
                before.subtree(node.id()).forEach(each -> doomed.add(each.id()));
                effects.add("The ragdoll loses its body '%s'.".formatted(node.name()));
            }
        }
    }

    /** A node that is nothing but a mask goes with the mask's art. */
    private void doomMasks() {
        for (Node node : MaskEdits.all(before)) {
            if (isGone(MaskEdits.of(node).art())
                    && node.parent() != null
                    && ComponentTypes.of(node).size() == 1
                    && before.children(node.id()).isEmpty()
                    && doomed.add(node.id())) {
                effects.add("The mask '%s' goes with its art.".formatted(node.name()));
            }
        }
    }

    private Document unlinkMeshes(Document document) {
        Document work = document;
        for (Node node : document.polygons()) {
            Mesh mesh = node.mesh();
            // Links may lead through other links; the count bounds a circle of them.
            for (int hops = 0;
                    mesh != null && isGone(mesh.link()) && !doomed.contains(node.id()) && hops < doomed.size();
                    hops++) {
                Node source = document.node(Objects.requireNonNull(mesh.link().id()));
                work = MeshLinks.cut(work, node.id());
                mesh = work.node(node.id()).mesh();
                effects.add("'%s' gets its own copy of the mesh of '%s'.".formatted(node.name(), source.name()));
            }
        }
        return work;
    }

    private Document handOver(Document document) {
        Document handed = new WeightHandover(document, doomed).run(effects::add);
        Document cut = document;
        for (Node node : document.polygons()) {
            Mesh mesh = handed.node(node.id()).mesh();
            if (mesh != null && !mesh.equals(node.mesh()) && MeshLinks.hasOwnBinds(mesh)) {
                for (NodeId user : MeshLinks.displaced(document, node.id())) {
                    cut = doomed.contains(user) ? cut : MeshLinks.cutAll(cut, user);
                }
            }
        }
        return cut.equals(document) ? handed : new WeightHandover(cut, doomed).run(effects::add);
    }

    /** Clips and a machine outlive the node that held them. */
    private Document rescueAnimation(Document document) {
        Node holder = document.animatorNode();
        Node root = document.root();
        Document work = document;
        if (doomed.contains(holder.id())) {
            work = work.with(root.withAnimator(holder.animator()));
            work = work.mapNodes(
                    node -> node.machine() != null && node.machine().player().is(holder.id())
                            ? node.withMachine(node.machine().withPlayer(Ref.to(root.id())))
                            : node);
            effects.add("The clips of '%s' move to '%s'.".formatted(holder.name(), root.name()));
        }
        for (Node node : work.nodes()) {
            MachineSetup machine = node.machine();
            if (machine != null && doomed.contains(node.id())) {
                boolean room = work.root().machine() == null;
                work = room ? work.with(work.root().withMachine(machine)) : work;
                effects.add(
                        room
                                ? "The state machine moves to '%s'.".formatted(root.name())
                                : "The state machine of '%s' is removed.".formatted(node.name()));
            }
        }
        return work;
    }

    /** A bone that ended at a deleted child still ends there. */
    private Node keepTip(Node node) {
        Bone bone = node.bone();
        Node first = bone == null ? null : ChainRepair.firstBone(before, node.id());
        if (bone == null
                || first == null
                || !doomed.contains(first.id())
                || first.transform().position().length() == 0) {
            return node;
        }
        Vec2 reach = first.transform().position();
        return node.withBone(bone.withLength(reach.length()).withAngle(reach.angle()));
    }

    private Node components(Node node) {
        Node kept = ChainRepair.withoutLimits(node, this::isGone);
        kept = ComponentTypes.RAGDOLL.update(
                kept, ragdoll -> ragdoll.withBones(Lists.filter(ragdoll.bones(), bone -> !isGone(bone))));
        kept = ComponentTypes.MASK.update(
                kept, mask -> mask.withClips(Lists.filter(mask.clips(), clip -> !isGone(clip))));
        for (ComponentType<?> type : ComponentTypes.of(node)) {
            if (isUseless(type, node)) {
                kept = type.set(kept, null);
                effects.add("The %s of '%s' is removed.".formatted(type.noun(), node.name()));
            }
        }
        Polygon polygon = node.polygon();
        if (polygon != null && isGone(polygon.skeleton())) {
            kept = kept.withPolygon(polygon.withSkeleton(Ref.to(before.root().id())));
        }
        return kept.equals(node) ? node : kept;
    }

    private boolean isUseless(ComponentType<?> type, Node node) {
        Record component = type.of(node);
        if (component instanceof Modifier modifier) {
            return isGone(modifier.bone()) || (ModifierType.of(modifier).hasTarget() && isGone(modifier.target()));
        }
        List<Ref> limp = component instanceof Ragdoll ragdoll ? ragdoll.bones() : List.of();
        return type.needs(node).anyMatch(this::isGone)
                || (!limp.isEmpty() && limp.stream().allMatch(this::isGone));
    }

    private Animator animator(Document after, Animator animator) {
        BoneMap map = animator.retarget();
        if (map != null) {
            Map<String, Ref> bones = new LinkedHashMap<>(map.bones());
            if (bones.values().removeIf(this::isGone)) {
                effects.add("The bone map loses " + Plurals.count(map.bones().size() - bones.size(), "pair") + ".");
            }
            map = map.withBones(bones);
        }
        if (isGone(animator.rootMotion())) {
            effects.add("Root motion is turned off.");
        }
        return Animators.mapEvents(animator, this::event)
                .withRetarget(map)
                .withClips(Lists.map(animator.clips(), clip -> clip(after, clip)))
                .withLayers(Lists.map(animator.layers(), this::layer))
                .withTweens(Lists.map(animator.tweens(), this::tween));
    }

    private Clip clip(Document after, Clip clip) {
        List<Track> tracks =
                Lists.filter(clip.tracks(), track -> !isGone(track.target()) && !lostItsComponent(after, track));
        if (tracks.size() == clip.tracks().size()) {
            return clip;
        }
        effects.add("Clip '%s' loses %s."
                .formatted(clip.name(), Plurals.count(clip.tracks().size() - tracks.size(), "track")));
        return clip.withTracks(tracks);
    }

    private boolean lostItsComponent(Document after, Track track) {
        Node now = after.find(track.target().id());
        Node was = before.find(track.target().id());
        return now != null && was != null && ComponentTypes.isLost(track.property(), was, now);
    }

    /** An empty mask would reach every bone, so a layer that loses its whole mask is silenced. */
    private LayerSetup layer(LayerSetup layer) {
        List<Ref> mask = Lists.filter(layer.mask(), bone -> !isGone(bone));
        if (mask.size() == layer.mask().size()) {
            return layer;
        }
        effects.add(
                (mask.isEmpty() ? "Layer '%s' loses its mask and gets weight 0." : "The mask of layer '%s' shrinks.")
                        .formatted(layer.clip()));
        return layer.withMask(mask).withWeight(mask.isEmpty() ? 0 : layer.weight());
    }

    private SequenceEvent event(SequenceEvent event) {
        if (event instanceof SequenceEvent.SetLayer set && set.mask() != null && isGone(set.mask())) {
            effects.add("A sequence's layer that was masked to '%s' gets weight 0.".formatted(set.mask()));
            return set.withWeight(0f).withMask("");
        }
        return event;
    }

    /** A step that is lost leaves a wait, so that the others keep their times. */
    private Tween tween(Tween tween) {
        List<TweenStep> steps = Lists.map(tween.steps(), step -> {
            if (step instanceof TweenStep.Change change && isGone(change.target())) {
                return new TweenStep.Interval(change.duration(), step.parallel(), Extras.EMPTY);
            }
            return step instanceof TweenStep.Invoke call && isGone(call.target())
                    ? new TweenStep.Interval(0, step.parallel(), Extras.EMPTY)
                    : step;
        });
        if (!steps.equals(tween.steps())) {
            effects.add("Tween '%s' waits where it moved what is deleted.".formatted(tween.name()));
        }
        return tween.withSteps(steps);
    }

    private Outfit outfit(Outfit outfit) {
        List<Outfit.Piece> pieces =
                Lists.filter(outfit.pieces(), piece -> !isGone(piece.slot()) && !isGone(piece.child()));
        int lost = outfit.pieces().size() - pieces.size();
        if (lost > 0) {
            effects.add("Outfit '%s' loses %s.".formatted(outfit.name(), Plurals.count(lost, "piece")));
        }
        return outfit.withPieces(pieces).withOwns(Lists.filter(outfit.owns(), ref -> !isGone(ref)));
    }
}
