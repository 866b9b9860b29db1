package org.rig2d.core.internal.tree;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.internal.property.ComponentType;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.ModifierTypes;

/** Visits every reference to a node that a document holds. */
public final class References {
    /** Gives the reference to keep. {@code from} is the node that a path starts at. */
    @FunctionalInterface
    public interface Change {
        Ref apply(NodeId from, Ref ref);
    }

    private final Document document;
    private final Change change;

    private References(Document document, Change change) {
        this.document = document;
        this.change = change;
    }

    /** With every reference changed. Nodes, clips and tracks whose references stay are shared. */
    public static Document map(Document document, Change change) {
        References references = new References(document, change);
        NodeId root = document.root().id();
        return document.mapNodes(references::node)
                .withOutfits(each(
                        document.outfits(),
                        outfit -> outfit.withOwns(each(outfit.owns(), ref -> change.apply(root, ref)))
                                .withPieces(each(
                                        outfit.pieces(),
                                        piece -> new Outfit.Piece(
                                                change.apply(root, piece.slot()),
                                                piece.name(),
                                                change.apply(references.start(root, piece.slot()), piece.child()))))));
    }

    /** One node of the document with its references changed. */
    public static Node map(Document document, Node node, Change change) {
        return new References(document, change).node(node);
    }

    /** With each path that leads somewhere made a link, so that it survives renaming. Names that a bone map pairs stay. */
    public static Document linked(Document document) {
        BoneMap map = document.animator().retarget();
        return map(document, (from, ref) -> {
            boolean path = ref.id() == null
                    && !ref.isEmpty()
                    && (map == null || !map.bones().containsKey(ref.path()));
            Node found = path ? document.resolve(from, ref) : null;
            return found == null ? ref : Ref.to(found.id());
        });
    }

    private static <T> List<T> each(List<T> items, UnaryOperator<T> change) {
        List<T> changed = items.stream().map(change).toList();
        return changed.equals(items) ? items : changed;
    }

    private NodeId start(NodeId from, Ref ref) {
        Node found = document.resolve(from, ref);
        return found == null ? from : found.id();
    }

    private Node node(Node node) {
        NodeId id = node.id();
        UnaryOperator<Ref> own = ref -> change.apply(id, ref);
        // References in lists come first; the descriptions know only those that are settings by themselves.
        Node changed = ComponentTypes.POLYGON.update(node, polygon -> polygon(id, polygon));
        changed = ComponentTypes.ANIMATOR.update(changed, animator -> animator(id, animator));
        changed = ComponentTypes.MODIFIER.update(
                changed,
                modifier -> modifier.withIk(modifier.ik()
                        .withLimits(each(
                                modifier.ik().limits(),
                                limit -> new IkSettings.Limit(own.apply(limit.bone()), limit.min(), limit.max())))));
        changed = ComponentTypes.MODIFIER.update(
                changed,
                modifier -> ModifierTypes.NEXT_BONES.set(
                        modifier, each(modifier.path().nextBones(), own)));
        changed = ComponentTypes.RAGDOLL.update(changed, ragdoll -> ragdoll.withBones(each(ragdoll.bones(), own)));
        changed = ComponentTypes.MASK.update(changed, mask -> mask.withClips(each(mask.clips(), own)));
        for (ComponentType<?> type : ComponentTypes.of(node)) {
            changed = type.mapReferences(changed, own);
        }
        return changed.equals(node) ? node : changed;
    }

    private Polygon polygon(NodeId id, Polygon polygon) {
        NodeId skeleton = start(id, polygon.skeleton());
        Mesh mesh = polygon.mesh();
        if (mesh != null) {
            Ref link = change.apply(id, mesh.link());
            List<SkinBone> bones = each(mesh.bones(), skin -> {
                Ref bone = change.apply(skeleton, skin.bone());
                return bone.equals(skin.bone()) ? skin : skin.withBone(bone);
            });
            if (!link.equals(mesh.link()) || !bones.equals(mesh.bones())) {
                mesh = mesh.withLink(link).withBones(bones);
            }
        }
        return polygon.withMesh(mesh);
    }

    private Animator animator(NodeId id, Animator animator) {
        NodeId root = start(id, animator.root());
        UnaryOperator<Ref> below = ref -> change.apply(root, ref);
        BoneMap map = animator.retarget();
        if (map != null) {
            Map<String, Ref> bones = new LinkedHashMap<>(map.bones());
            bones.replaceAll((name, ref) -> below.apply(ref));
            map = map.withBones(bones);
        }
        return animator.withClips(each(animator.clips(), clip -> clip.mapTracks(track -> track(root, track))))
                .withRoot(change.apply(id, animator.root()))
                .withRootMotion(below.apply(animator.rootMotion()))
                .withRetarget(map)
                .withLayers(each(animator.layers(), layer -> layer.withMask(each(layer.mask(), below))))
                .withTweens(each(
                        animator.tweens(), tween -> tween.withSteps(each(tween.steps(), step -> step(step, below)))));
    }

    /** One track with its references changed; {@code root} is its animator's root. */
    public static Track map(Document document, NodeId root, Track track, Change change) {
        return new References(document, change).track(root, track);
    }

    private Track track(NodeId root, Track track) {
        Ref target = change.apply(root, track.target());
        List<Key> keys = track.keys();
        if (track.property().equals(Property.DEFORM)) {
            NodeId owner = start(root, track.target());
            Polygon polygon = document.node(owner).polygon();
            NodeId skeleton = polygon == null ? owner : start(owner, polygon.skeleton());
            keys = each(
                    keys,
                    key -> key.value() instanceof Value.Deform deform
                                    && !deform.corrections().isEmpty()
                            ? key.withValue(new Value.Deform(
                                    deform.numbers(),
                                    each(
                                            deform.corrections(),
                                            c -> new Value.Correction(
                                                    change.apply(skeleton, c.bone()), c.vertices(), c.offsets()))))
                            : key);
        }
        return target.equals(track.target()) && keys.equals(track.keys())
                ? track
                : track.withTarget(target).withKeys(keys);
    }

    private static TweenStep step(TweenStep step, UnaryOperator<Ref> change) {
        if (step instanceof TweenStep.Change c) {
            return new TweenStep.Change(
                    change.apply(c.target()),
                    c.property(),
                    c.value(),
                    c.relative(),
                    c.from(),
                    c.duration(),
                    c.ease(),
                    c.parallel(),
                    c.extras());
        }
        return step instanceof TweenStep.Invoke i
                ? new TweenStep.Invoke(change.apply(i.target()), i.call(), i.parallel(), i.extras())
                : step;
    }

    /** The tracks of every clip of every animator. */
    public static Stream<Track> tracks(Document document) {
        return document.nodes().stream()
                .map(Node::animator)
                .filter(Objects::nonNull)
                .flatMap(animator -> animator.clips().stream())
                .flatMap(clip -> clip.tracks().stream());
    }
}
