package org.rig2d.core.internal.tree;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.list.Lists;

/** Which nodes belong to outfits, and so which exist while some are worn. */
public final class Ownership {
    private Ownership() {}

    /** The nodes that an outfit names as its own. The root can't be one. */
    public static Stream<Node> owned(Document document, Outfit outfit) {
        return outfit.owns().stream()
                .map(ref -> document.resolve(document.root().id(), ref))
                .filter(Objects::nonNull)
                .filter(node -> node.parent() != null);
    }

    /** The names of the outfits that own this very node. */
    public static List<String> owners(Document document, NodeId id) {
        return document.outfits().stream()
                .filter(outfit ->
                        owned(document, outfit).anyMatch(node -> node.id().equals(id)))
                .map(Outfit::name)
                .toList();
    }

    /** By index, the nodes that only unworn outfits own, and all below those. */
    public static BitSet absent(Document document, List<String> worn) {
        BitSet absent = new BitSet();
        BitSet kept = new BitSet();
        for (Outfit outfit : document.outfits()) {
            BitSet marks = worn.contains(outfit.name()) ? kept : absent;
            owned(document, outfit).forEach(node -> marks.set(document.indexOf(node.id())));
        }
        absent.andNot(kept);
        for (int index = absent.nextSetBit(0);
                index > 0 && index < document.nodes().size();
                index++) {
            NodeId parent = Objects.requireNonNull(document.nodes().get(index).parent());
            if (absent.get(document.indexOf(parent))) {
                absent.set(index);
            }
        }
        return absent;
    }

    /**
     * The rig with outfits put on over those that it wears. A worn one that owns nodes comes off if the new ones fill
     * most of its places: it is another body, whose modifiers would bend this one.
     */
    public static Document dressed(Document document, List<String> outfits) {
        Set<List<Object>> filled = new HashSet<>();
        named(document, outfits).forEach(outfit -> outfit.pieces().forEach(piece -> filled.add(place(piece))));
        List<String> replaced = named(document, document.worn())
                .filter(outfit -> !outfit.owns().isEmpty())
                .filter(outfit -> 2
                                * Lists.filter(outfit.pieces(), piece -> filled.contains(place(piece)))
                                        .size()
                        > outfit.pieces().size())
                .map(Outfit::name)
                .toList();
        Stream<String> under =
                document.worn().stream().filter(name -> !outfits.contains(name) && !replaced.contains(name));
        return document.withWorn(Stream.concat(under, outfits.stream()).toList());
    }

    private static Stream<Outfit> named(Document document, List<String> names) {
        return document.outfits().stream().filter(outfit -> names.contains(outfit.name()));
    }

    private static List<Object> place(Outfit.Piece piece) {
        return List.of(piece.slot(), piece.name());
    }
}
