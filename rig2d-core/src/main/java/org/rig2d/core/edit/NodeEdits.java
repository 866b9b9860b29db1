package org.rig2d.core.edit;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.doc.Body;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Ragdoll;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.text.UniqueNames;
import org.rig2d.core.internal.tree.Copying;
import org.rig2d.core.internal.tree.MaskEdits;
import org.rig2d.core.internal.tree.References;

/** Edits to the tree. Weights, keys and every reference are carried along. */
public final class NodeEdits {
    /** A document, and the node that an edit made in it. */
    public record Added(Document document, NodeId id) {}

    private NodeEdits() {}

    /** Adds an empty node as the parent's last child. A name that another node has gets a number. */
    public static Added add(Document document, NodeId parent, String name) {
        return add(document, parent, name, node -> node);
    }

    /** Adds a node as the parent's last child; {@code fill} gives it its components. */
    public static Added add(Document document, NodeId parent, String name, UnaryOperator<Node> fill) {
        String free = freeName(document, UniqueNames.required("node", name));
        Node node = Node.of(document.newId(free), free, document.node(parent).id());
        return new Added(document.with(fill.apply(node)), node.id());
    }

    /** The name itself, or with a number after it if a node has it. */
    static String freeName(Document document, String name) {
        Set<String> taken = document.nodes().stream().map(Node::name).collect(Collectors.toSet());
        return UniqueNames.free(name, taken::contains);
    }

    /** Renames a node. Slots, slot keys, outfits, ragdoll bodies and the masks of sequences follow. */
    public static Document rename(Document document, NodeId id, String name) {
        Node node = document.node(id);
        String wanted = UniqueNames.required("node", name);
        if (wanted.equals(node.name())) {
            return document;
        }
        Node parent = document.parent(id);
        List<Node> siblings = parent == null || parent.slot() == null ? List.of() : document.children(parent.id());
        if (siblings.stream().anyMatch(each -> each.name().equals(wanted))) {
            throw new RigException("the slot already has a child named '%s'; choose another name".formatted(wanted));
        }
        if (!siblings.isEmpty()
                && parent != null
                && SlotEdits.choices(document, parent.id()).contains(wanted)) {
            throw new RigException("an outfit fills the slot with '%s' already; choose another name".formatted(wanted));
        }
        Document renamed = Animators.linked(document)
                .mapNodes(each -> linkBody(document, each, node))
                .update(id, old -> old.withName(wanted));
        if (parent != null
                && node.equals(Lists.find(siblings, each -> each.name().equals(node.name())))) {
            renamed = SlotNames.rename(renamed, parent.id(), node.name(), wanted);
        }
        return followMasks(document, renamed);
    }

    /** A body that finds its bone by name is linked to it before either name changes. */
    private static Node linkBody(Document document, Node node, Node renamed) {
        Body body = node.body();
        if (body == null
                || node.isBone()
                || !body.bone().isEmpty()
                || !node.name().equals(renamed.name())) {
            return node;
        }
        Node bone = Lists.find(
                document.nodes(), each -> each.isBone() && each.name().equals(node.name()));
        return bone == null ? node : node.withBody(body.withBone(Ref.to(bone.id())));
    }

    /**
     * Makes the node the parent's last child, where it stands: at rest, in the setup pose, in the draw order and in every
     * clip, where it gets keys that make up for the motion of its old and new parents. What modifiers add is not made up for.
     */
    public static Document reparent(Document document, NodeId id, NodeId parent) {
        return move(document, id, parent, Integer.MAX_VALUE);
    }

    /** Moves the node to that place among its siblings. */
    public static Document reorder(Document document, NodeId id, int index) {
        Node parent = document.parent(id);
        return parent == null ? document : move(document, id, parent.id(), index);
    }

    /** As {@link #reparent}, in front of the child at {@code index}, which counts the parent's other children. */
    public static Document move(Document document, NodeId id, NodeId parent, int index) {
        return followMasks(document, Reparenting.move(Animators.linked(document), id, parent, index, false));
    }

    /** As {@link #move}, but in clips the node goes along with its new parent, and no longer with its old one. */
    public static Document attach(Document document, NodeId id, NodeId parent, int index) {
        return followMasks(document, Reparenting.move(Animators.linked(document), id, parent, index, true));
    }

    /**
     * Copies a node with all below it, and their keys. References within the copy lead into the copy, and a copied driver
     * gets a clip of its own. A copied modifier or ragdoll that would act on the original's bones is switched off.
     */
    public static Added duplicate(Document document, NodeId id) {
        return duplicate(document, List.of(id)).get(0);
    }

    /** Copies several nodes, none below another, so that references among them lead into the copies. All results hold one document. */
    public static List<Added> duplicate(Document document, List<NodeId> ids) {
        ids.forEach(id -> Checks.that(document.node(id).parent() != null, "the root can't be duplicated"));
        Copying copying = new Copying(Animators.linked(document), ids);
        Document result = harmless(
                MaskEdits.afterCopying(copying.document(), copying.copies(), id -> id),
                new HashSet<>(copying.copies().values()));
        return Lists.map(
                ids,
                id -> new Added(result, Objects.requireNonNull(copying.copies().get(id))));
    }

    /** With nothing in the copies acting on other nodes, which would be moved twice. */
    private static Document harmless(Document document, Set<NodeId> copies) {
        Predicate<Ref> outside = ref -> ref.id() != null && !copies.contains(ref.id());
        Set<NodeId> off = new HashSet<>();
        Document result = document.mapNodes(node -> {
            Node quiet = node;
            Modifier modifier = node.modifier();
            Ragdoll ragdoll = node.ragdoll();
            if (!copies.contains(node.id())) {
                return node;
            }
            // A driver only reads its bone.
            if (modifier != null && !ModifierType.of(modifier).playsClip() && outside.test(modifier.bone())) {
                off.add(node.id());
                quiet = quiet.withModifier(modifier.withEnabled(false));
            }
            return ragdoll != null && outside.test(ragdoll.bodies()) ? quiet.withRagdoll(null) : quiet;
        });
        return Animators.flatMapTracks(result, track -> {
            Node node = copies.contains(track.target().id())
                    ? result.find(track.target().id())
                    : null;
            boolean idle = node != null
                    && (track.property().equals(Property.ENABLED)
                            ? off.contains(node.id())
                            : TrackProperties.isOfRagdoll(track.property()) && node.ragdoll() == null);
            return idle ? List.of() : List.of(track);
        });
    }

    /**
     * Deletes nodes with all below them. Weights go to the nearest bone above that stays, chains are shortened, linked
     * meshes get their own geometry, and no reference is left leading nowhere.
     */
    public static Document delete(Document document, Collection<NodeId> ids) {
        return new Deletion(document, ids).result();
    }

    /** What else {@link #delete} would change, one sentence for each thing; empty if nothing. */
    public static List<String> deletionEffects(Document document, Collection<NodeId> ids) {
        return new Deletion(document, ids).effects();
    }

    /** Deletes one node, and hands its children to its parent where they stand. */
    public static Document dissolve(Document document, NodeId id) {
        Node parent = document.parent(id);
        if (parent == null) {
            throw new RigException("the root can't be deleted");
        }
        Document work = Animators.linked(document);
        Document linked = work;
        for (Node child : document.children(id)) {
            int place = Lists.map(work.children(parent.id()), Node::id).indexOf(id);
            work = move(work, child.id(), parent.id(), place);
        }
        // Chains are judged once, against the tree as it was, not after each step.
        work = delete(work, List.of(id))
                .mapNodes(node -> node.modifier() == null
                        ? node
                        : node.withModifier(linked.node(node.id()).modifier()));
        work = ChainRepair.mend(linked, work, message -> {})
                .mapNodes(node -> ChainRepair.withoutLimits(node, bone -> bone.is(id)));
        return References.map(work, (from, ref) -> ref.is(id) ? Ref.EMPTY : ref);
    }

    /** Whether a name or path, as people type them, means this node. */
    static boolean isCalled(Document document, NodeId id, String nameOrPath) {
        Node found = meantBy(document, nameOrPath);
        return found != null && found.id().equals(id);
    }

    private static @Nullable Node meantBy(Document document, String nameOrPath) {
        try {
            return nameOrPath.isEmpty() ? null : document.named(nameOrPath);
        } catch (RigException unknown) {
            return null;
        }
    }

    /** Sequences name their masks, so each name is made to mean in {@code after} what it meant before. */
    private static Document followMasks(Document before, Document after) {
        return Animators.map(
                after,
                animator -> Animators.mapEvents(animator, event -> {
                    if (!(event instanceof SequenceEvent.SetLayer set) || set.mask() == null) {
                        return event;
                    }
                    Node meant = meantBy(before, set.mask());
                    if (meant == null || isCalled(after, meant.id(), set.mask())) {
                        return event;
                    }
                    String name = after.node(meant.id()).name();
                    return set.withMask(isCalled(after, meant.id(), name) ? name : after.path(meant.id()));
                }));
    }
}
