package org.rig2d.runtime;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.text.Spelling;

/** Finds the slot that a game means. Spine names a slot after its bone, so a name alone finds the bone. */
final class SlotLookup {
    /** Threads share these with no lock, as they have only final fields. */
    private record Known(int slot, List<String> names) {}

    private final Document rig;
    private final @Nullable Known[] known;

    SlotLookup(Document rig) {
        this.rig = rig;
        known = new Known[rig.nodes().size()];
    }

    /** As {@link #meantBy(Document, int)}, with no allocation after the first call. */
    int meantBy(int index) {
        return index < 0 || index >= known.length ? index : known(index).slot;
    }

    private Known known(int index) {
        Known found = known[index];
        if (found == null) {
            int slot = meantBy(rig, index);
            found = new Known(slot, namesOf(rig, rig.nodes().get(slot)));
            known[index] = found;
        }
        return found;
    }

    /** Refuses a node that is no slot, and a name that neither its children nor any outfit has. */
    void checkChild(int slot, String name) {
        Node node = rig.nodes().get(slot);
        checkSlot(rig, node);
        if (!name.isEmpty() && !known(slot).names.contains(name)) {
            throw Spelling.unknown("child of slot '%s'".formatted(rig.path(node.id())), name, known(slot).names);
        }
    }

    static int named(Document document, String nameOrPath) {
        List<String> names = slots(document.nodes()).map(Node::name).toList();
        if (!nameOrPath.contains("/") && !names.contains(nameOrPath)) {
            throw Spelling.unknown("slot", nameOrPath, names);
        }
        int node = meantBy(document, document.indexOf(document.named(nameOrPath).id()));
        checkSlot(document, document.nodes().get(node));
        return node;
    }

    /** The node itself if it is a slot; else a slot of its name, first looked for below it; else the same index. */
    private static int meantBy(Document document, int index) {
        if (index < 0
                || index >= document.nodes().size()
                || document.nodes().get(index).slot() != null) {
            return index;
        }
        Node node = document.nodes().get(index);
        return Stream.concat(slots(document.subtree(node.id())), slots(document.nodes()))
                .filter(slot -> slot.name().equals(node.name()))
                .findFirst()
                .map(slot -> document.indexOf(slot.id()))
                .orElse(index);
    }

    private static Stream<Node> slots(List<Node> nodes) {
        return nodes.stream().filter(node -> node.slot() != null);
    }

    private static void checkSlot(Document document, Node slot) {
        if (slot.slot() == null) {
            throw new RigException("'%s' is not a slot, and no slot has its name".formatted(document.path(slot.id())));
        }
    }

    private static List<String> namesOf(Document document, Node slot) {
        return Stream.concat(
                        document.children(slot.id()).stream().map(Node::name),
                        document.outfits().stream()
                                .flatMap(outfit -> outfit.pieces().stream())
                                .filter(piece -> piece.slot().is(slot.id()))
                                .map(Outfit.Piece::name))
                .distinct()
                .toList();
    }
}
