package org.rig2d.core.internal.rig;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.doc.Slot;

/** What each slot shows for each name, with one combination of outfits on. Immutable. */
public final class Wardrobe {
    private final List<String> worn;
    private final Presence presence;
    private final List<Map<String, Integer>> childByName;

    /** Names that are no outfit's are passed over. */
    Wardrobe(Document document, List<String> worn, Presence presence) {
        this.presence = presence;
        this.worn = List.copyOf(worn);
        childByName = new ArrayList<>(Collections.nCopies(document.nodes().size(), Map.of()));
        for (Node node : document.nodes()) {
            if (node.slot() != null) {
                Map<String, Integer> children = new HashMap<>();
                document.children(node.id())
                        .forEach(child -> children.putIfAbsent(child.name(), document.indexOf(child.id())));
                children.remove("");
                childByName.set(document.indexOf(node.id()), children);
            }
        }
        for (String name : worn) {
            document.outfits().stream()
                    .filter(outfit -> outfit.name().equals(name))
                    .flatMap(outfit -> outfit.pieces().stream())
                    .forEach(piece -> putOn(document, piece));
        }
    }

    private void putOn(Document document, Outfit.Piece piece) {
        Node node = document.resolve(document.root().id(), piece.slot());
        Slot slot = node == null ? null : node.slot();
        if (node != null && slot != null) {
            Node child = piece.child().isEmpty() ? null : document.resolve(node.id(), piece.child());
            childByName
                    .get(document.indexOf(node.id()))
                    .put(
                            piece.name().isEmpty() ? slot.active() : piece.name(),
                            child == null ? -1 : document.indexOf(child.id()));
        }
    }

    public List<String> worn() {
        return worn;
    }

    public Presence presence() {
        return presence;
    }

    /** The node that a slot shows when it is set to a name, or -1. */
    public int childShown(int slot, String name) {
        Integer child = childByName.get(slot).get(name);
        return child == null ? -1 : child;
    }
}
