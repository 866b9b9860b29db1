package org.rig2d.core.internal.tree;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.UniqueNames;

/** Edits of which nodes a mask clips, in a document whose references are links. */
public final class MaskEdits {
    private MaskEdits() {}

    public static List<Node> all(Document document) {
        return Lists.filter(document.nodes(), node -> node.component(Mask.class) != null);
    }

    /** Of a node that has one. */
    public static Mask of(Node node) {
        return Objects.requireNonNull(node.component(Mask.class));
    }

    /** The masks that list a node, or one above it. */
    public static List<Node> over(Document document, NodeId id) {
        return Lists.filter(
                all(document),
                mask -> of(mask).clips().stream()
                        .map(ref -> document.find(ref.id()))
                        .anyMatch(top -> top != null && document.isWithin(id, top.id())));
    }

    /** The first that clips to the inside of that art. */
    public static @Nullable Node madeOf(Document document, NodeId art) {
        return Lists.find(all(document), node -> art.equals(of(node).art().id()) && !of(node).inverted());
    }

    /** Clips nodes to art, by the mask that does so already or else by a new one beside the art. */
    public static Document clipTo(Document document, NodeId art, Collection<NodeId> clipped) {
        Node mask = madeOf(document, art);
        return mask != null
                ? clip(document, mask.id(), clipped)
                : document.with(beside(
                        document, art, Mask.DEFAULT.withArt(Ref.to(art)).withClips(Lists.map(clipped, Ref::to))));
    }

    /** A new node for a mask that is named after another. It stays out of slots, where it would be a choice of its own. */
    public static Node beside(Document document, NodeId id, Mask mask) {
        Node parent = Objects.requireNonNullElse(document.parent(id), document.root());
        while (parent.slot() != null && parent.parent() != null) {
            parent = document.node(parent.parent());
        }
        String name = UniqueNames.free(
                document.node(id).name() + " mask",
                each -> document.nodes().stream().anyMatch(node -> node.name().equals(each)));
        return Node.of(document.newId(name), name, parent.id()).withComponent(Mask.class, mask);
    }

    public static Document clip(Document document, NodeId mask, Collection<NodeId> more) {
        return withClips(
                document,
                mask,
                clips -> Stream.concat(clips.stream(), more.stream().map(Ref::to))
                        .toList());
    }

    public static Document release(Document document, NodeId mask, Collection<NodeId> freed) {
        return withClips(
                document, mask, clips -> Lists.filter(clips, ref -> ref.id() == null || !freed.contains(ref.id())));
    }

    private static Document withClips(Document document, NodeId id, UnaryOperator<List<Ref>> change) {
        Mask mask = of(document.node(id));
        return document.with(document.node(id).withComponent(Mask.class, mask.withClips(change.apply(mask.clips()))));
    }

    /**
     * Has copies masked as their originals are: by the copy of the mask or of its art if there is one.
     *
     * @param standIn otherwise: from a mask's art, or a mask of a shape, to the one that lies where the copies do, or null
     */
    public static Document afterCopying(
            Document document, Map<NodeId, NodeId> copies, Function<NodeId, @Nullable NodeId> standIn) {
        Document work = document;
        for (Node node : all(document)) {
            Mask mask = of(node);
            List<NodeId> listed =
                    mask.clips().stream().map(Ref::id).filter(Objects::nonNull).toList();
            List<NodeId> copied =
                    listed.stream().map(copies::get).filter(Objects::nonNull).toList();
            if (copied.isEmpty()) {
                continue;
            }
            NodeId twin = copies.get(node.id());
            NodeId source = Objects.requireNonNullElse(mask.art().id(), node.id());
            NodeId other = copies.containsKey(source) ? copies.get(source) : standIn.apply(source);
            Node ready = other == null
                    ? null
                    : source.equals(other)
                            ? node
                            : Lists.find(
                                    all(work),
                                    each -> other.equals(Objects.requireNonNullElse(
                                                    of(each).art().id(), each.id()))
                                            && of(each).inverted() == mask.inverted());
            if (twin != null) {
                work = release(work, twin, listed);
            } else if (ready != null) {
                work = clip(work, ready.id(), copied);
            } else if (other != null && !mask.art().isEmpty()) {
                Mask own = new Mask(Ref.to(other), Lists.map(copied, Ref::to), Ref.EMPTY, mask.inverted());
                work = work.with(beside(work, other, own).withVisible(node.visible()));
            }
        }
        return work;
    }
}
