package org.rig2d.app.editor.panels;

import java.util.List;
import java.util.stream.Stream;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.edit.SlotEdits;
import org.rig2d.core.internal.text.Plurals;

/** Which outfits are worn, and what the chosen one puts in each slot. */
final class OutfitsPanel extends FormPanel {
    /** Stands for leaving a slot to the other outfits. */
    private static final Ref UNCHANGED = Ref.path("..");

    private final Editor editor;
    private final OutfitCommands outfits;

    OutfitsPanel(Workbench bench, OutfitCommands outfits) {
        super(bench);
        getStyleClass().add("narrow");
        editor = bench.editor();
        this.outfits = outfits;
    }

    @Override
    void build(Form form) {
        form.dependsOn(() -> List.of(
                outfits.names(),
                outfits.name(),
                slotNames(editor),
                slots(editor).stream().map(slot -> places(slot.id())).toList()));
        String name = outfits.name();
        if (name.isEmpty()) {
            form.buttons("", "outfit.new");
            form.note("", () -> "An outfit fills several slots at once. Outfits combine, and a game can change them.");
            return;
        }
        form.icons("outfit.new", "outfit.duplicate", "outfit.delete");
        form.names("Outfit", outfits::names, "", Field.of(outfits::name, outfits::choose));
        form.text("Called", Field.of(() -> name, to -> {
            editor.commit("Rename outfit", SlotEdits.renameOutfit(editor.document(), name, to));
            outfits.choose(to);
        }));
        form.flag(
                "Worn",
                editor.field(
                        "Wear outfit",
                        document -> document.worn().contains(name),
                        (document, on) -> SlotEdits.wear(document, name, on)));
        for (Node slot : slots(editor)) {
            for (String place : places(slot.id())) {
                form.choice(
                                place.isEmpty() ? slot.name() : place,
                                () -> options(slot.id()),
                                this::title,
                                editor.field(
                                        "Fill outfit",
                                        document -> pieces(slot.id())
                                                .filter(piece -> piece.name().equals(place))
                                                .map(Outfit.Piece::child)
                                                .findFirst()
                                                .orElse(UNCHANGED),
                                        (document, child) -> SlotEdits.fill(
                                                document,
                                                name,
                                                slot.id(),
                                                place,
                                                child.equals(UNCHANGED) ? null : child)))
                        .tip("Slot " + slot.name());
            }
        }
        form.note("Owns", () -> Plurals.count(outfits.owned().size(), "node"))
                .tip("Bones, art and modifiers that exist only while it is worn");
        form.buttons("", "outfit.give", "outfit.release");
        form.buttons("", "outfit.select").visibleWhen(() -> !outfits.owned().isEmpty());
    }

    private Stream<Outfit.Piece> pieces(NodeId slot) {
        String name = outfits.name();
        return editor.shown().outfits().stream()
                .filter(outfit -> outfit.name().equals(name))
                .flatMap(outfit -> outfit.pieces().stream())
                .filter(piece -> piece.slot().is(slot));
    }

    /** The names under which any outfit fills the slot; where none does, its setup's. */
    private List<String> places(NodeId slot) {
        List<String> named = editor.shown().outfits().stream()
                .flatMap(outfit -> outfit.pieces().stream())
                .filter(piece -> piece.slot().is(slot))
                .map(Outfit.Piece::name)
                .distinct()
                .sorted()
                .toList();
        return named.isEmpty() ? List.of("") : named;
    }

    private List<Ref> options(NodeId slot) {
        return Stream.concat(
                        Stream.of(UNCHANGED, Ref.EMPTY),
                        editor.shown().children(slot).stream().map(child -> Ref.to(child.id())))
                .toList();
    }

    private String title(Ref child) {
        Node node = editor.shown().find(child.id());
        return node != null
                ? node.name()
                : child.isEmpty() ? "Nothing" : child.equals(UNCHANGED) ? "Unchanged" : child.path();
    }
}
