package org.rig2d.core.internal.tree;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.core.internal.text.UniqueNames;

/** Edits to what outfits own. {@code SlotEdits} makes, names, fills and wears them. */
public final class OutfitEdits {
    private OutfitEdits() {}

    /** Gives nodes to an outfit, beside any others that own them. What lies below a node goes with it. */
    public static Document give(Document document, String outfit, Collection<NodeId> ids) {
        ids.forEach(id -> Checks.that(document.node(id).parent() != null, "the root can't belong to an outfit"));
        Stream<Ref> tops = ids.stream()
                .filter(id -> ids.stream().noneMatch(other -> !other.equals(id) && document.isWithin(id, other)))
                .filter(id -> !Ownership.owners(document, id).contains(outfit))
                .map(Ref::to);
        Outfit old = named(document, outfit);
        return replace(
                document, old.withOwns(Stream.concat(old.owns().stream(), tops).toList()));
    }

    /** Takes nodes from an outfit. One that no outfit owns always exists. */
    public static Document release(Document document, String outfit, Collection<NodeId> ids) {
        Outfit old = named(document, outfit);
        return replace(document, old.withOwns(Lists.filter(old.owns(), ref -> {
            Node node = document.resolve(document.root().id(), ref);
            return node == null || !ids.contains(node.id());
        })));
    }

    /** Adds a last outfit with the same pieces, which shares the nodes that the first owns. */
    public static Document duplicate(Document document, String outfit) {
        String name = UniqueNames.free(outfit, Lists.map(document.outfits(), Outfit::name)::contains);
        return document.withOutfits(
                Lists.plus(document.outfits(), named(document, outfit).withName(name)));
    }

    /** The nodes that this outfit owns and no other does. */
    public static List<NodeId> ownedAlone(Document document, String outfit) {
        return Ownership.owned(document, named(document, outfit))
                .map(Node::id)
                .filter(id -> Ownership.owners(document, id).size() == 1)
                .toList();
    }

    private static Outfit named(Document document, String name) {
        return document.outfits().stream()
                .filter(outfit -> outfit.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown("outfit", name, Lists.map(document.outfits(), Outfit::name)));
    }

    private static Document replace(Document document, Outfit changed) {
        return document.withOutfits(
                Lists.map(document.outfits(), outfit -> outfit.name().equals(changed.name()) ? changed : outfit));
    }
}
