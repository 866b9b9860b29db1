package org.rig2d.core.edit;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.internal.list.Lists;

/** Edits to slots and outfits. */
public final class SlotEdits {
    private SlotEdits() {}

    /** Makes a node show one child at a time: at first its frontmost visible one. The slot now does the hiding. */
    public static Document make(Document document, NodeId id) {
        List<Node> children = document.children(id);
        if (children.isEmpty()) {
            throw new RigException("'%s' has no children for a slot to choose from"
                    .formatted(document.node(id).name()));
        }
        Document work = document;
        Set<String> names = new HashSet<>();
        for (Node child : children) {
            // A slot tells its children apart by name.
            work = names.add(child.name())
                    ? work
                    : NodeEdits.rename(work, child.id(), NodeEdits.freeName(work, child.name()));
            work = work.update(child.id(), node -> node.withVisible(true));
        }
        Node shown = children.stream()
                .filter(Node::visible)
                .reduce((first, second) -> second)
                .orElse(children.get(0));
        Slot slot = new Slot(work.node(shown.id()).name());
        return work.update(id, node -> node.withSlot(slot));
    }

    /** What a slot can be set to: nothing, its children, and the names that outfits fill. */
    public static List<String> choices(Document document, NodeId slot) {
        Stream<String> filled = document.outfits().stream()
                .flatMap(outfit -> outfit.pieces().stream())
                .filter(piece -> piece.slot().is(slot))
                .map(Outfit.Piece::name);
        return Stream.of(Stream.of(""), document.children(slot).stream().map(Node::name), filled)
                .flatMap(names -> names)
                .distinct()
                .toList();
    }

    /** Adds an empty outfit, last. A name that is taken gets a number. */
    public static Document addOutfit(Document document, String name) {
        String free = name;
        for (int n = 2; hasOutfit(document, free); n++) {
            free = name + n;
        }
        return document.withOutfits(Lists.plus(document.outfits(), Outfit.of(free, List.of())));
    }

    /** Renames an outfit. A blank or taken name is refused. */
    public static Document renameOutfit(Document document, String from, String to) {
        if (to.isBlank() || (!to.equals(from) && hasOutfit(document, to))) {
            throw new RigException(
                    to.isBlank() ? "an outfit needs a name" : "there is an outfit called '%s' already".formatted(to));
        }
        return change(document, from, outfit -> outfit.withName(to))
                .withWorn(Lists.map(document.worn(), name -> name.equals(from) ? to : name));
    }

    /** Takes an outfit off and deletes it. */
    public static Document deleteOutfit(Document document, String name) {
        return wear(document, name, false)
                .withOutfits(Lists.filter(
                        document.outfits(), outfit -> !outfit.name().equals(name)));
    }

    /** Sets whether new instances wear an outfit. One that is put on goes over the others. */
    public static Document wear(Document document, String name, boolean on) {
        List<String> others = Lists.filter(document.worn(), each -> !each.equals(name));
        return document.withWorn(on ? Lists.plus(others, name) : others);
    }

    /**
     * Says what an outfit shows while a slot is set to {@code name}.
     *
     * @param child null leaves that to other outfits, and {@link Ref#EMPTY} shows nothing
     */
    public static Document fill(Document document, String outfit, NodeId slot, String name, @Nullable Ref child) {
        return change(document, outfit, old -> {
            List<Outfit.Piece> others = Lists.filter(
                    old.pieces(),
                    piece -> !(piece.slot().is(slot) && piece.name().equals(name)));
            return old.withPieces(
                    child == null ? others : Lists.plus(others, new Outfit.Piece(Ref.to(slot), name, child)));
        });
    }

    private static boolean hasOutfit(Document document, String name) {
        return document.outfits().stream().anyMatch(outfit -> outfit.name().equals(name));
    }

    private static Document change(Document document, String name, UnaryOperator<Outfit> change) {
        return document.withOutfits(
                Lists.map(document.outfits(), outfit -> outfit.name().equals(name) ? change.apply(outfit) : outfit));
    }
}
