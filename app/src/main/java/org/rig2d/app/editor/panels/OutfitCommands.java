package org.rig2d.app.editor.panels;

import java.util.List;
import java.util.stream.Stream;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.ui.ComponentRows;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.edit.SlotEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.core.internal.tree.OutfitEdits;
import org.rig2d.core.internal.tree.Ownership;

/** The commands on the outfit that is chosen in the Outfits dock, and the inspector's row for a node's outfits. */
final class OutfitCommands {
    private final Workbench bench;
    private final Editor editor;
    private final Setting<String> chosen;

    OutfitCommands(Workbench bench) {
        this.bench = bench;
        editor = bench.editor();
        chosen = editor.setting("");
    }

    void install() {
        CommandGroup group = bench.group(Command.Menu.RIG, "Outfit>");
        group.add("outfit.new", "New outfit", () -> add(List.of())).icon("mdi2p-plus");
        group.add("outfit.fromSelection", "New outfit from selection", () -> add(selected()))
                .needs(() -> !selected().isEmpty(), "Select bones, art or modifiers first");
        group.add(
                        "outfit.give",
                        "Give selection",
                        () -> editor.commit("Give to outfit", given(editor.document(), name(), selected())))
                .needs(
                        () -> !name().isEmpty() && !selected().isEmpty(),
                        "Make an outfit, and select what it is to own");
        group.add(
                        "outfit.release",
                        "Take back",
                        () -> editor.commit(
                                "Take from outfit", OutfitEdits.release(editor.document(), name(), selected())))
                .needs(() -> selected().stream().anyMatch(owned()::contains), "Select something that the outfit owns");
        group.add(
                        "outfit.select",
                        "Select what it owns",
                        () -> editor.selection().set(owned()))
                .needs(() -> !owned().isEmpty(), "The outfit owns nothing");
        group.add(
                        "outfit.duplicate",
                        "Duplicate outfit",
                        () -> commitNew("Duplicate outfit", OutfitEdits.duplicate(editor.document(), name())))
                .icon("mdi2c-content-copy")
                .needs(() -> !name().isEmpty(), "Make an outfit first");
        group.add("outfit.delete", "Delete outfit", this::delete)
                .icon("mdi2d-delete-outline")
                .needs(() -> !name().isEmpty(), "Make an outfit first");
        bench.add(new InspectorSection(
                "Outfits", 90, node -> node.parent() != null && !names().isEmpty(), this::section));
        bench.toolbox().skeleton().caption(bone -> {
            List<String> owners = Ownership.owners(editor.shown(), bone.id());
            return owners.isEmpty()
                    ? null
                    : "Only in " + (owners.size() == 1 ? owners.get(0) : owners.size() + " outfits");
        });
    }

    List<String> names() {
        return Lists.map(editor.shown().outfits(), Outfit::name);
    }

    /** That of the chosen outfit, at first one that is worn; empty if the rig has none. */
    String name() {
        List<String> names = names();
        return Stream.of(List.of(chosen.get()), editor.shown().worn(), names)
                .flatMap(List::stream)
                .filter(names::contains)
                .findFirst()
                .orElse("");
    }

    void choose(String name) {
        chosen.set(name);
    }

    /** What the chosen outfit owns. */
    List<NodeId> owned() {
        Document document = editor.shown();
        String name = name();
        return document.outfits().stream()
                .filter(outfit -> outfit.name().equals(name))
                .flatMap(outfit -> Ownership.owned(document, outfit))
                .map(Node::id)
                .toList();
    }

    private List<NodeId> selected() {
        return withoutRoot(editor.selection().ids());
    }

    private List<NodeId> withoutRoot(List<NodeId> ids) {
        return Lists.filter(ids, id -> !id.equals(editor.document().root().id()));
    }

    private void add(List<NodeId> owned) {
        Document added = SlotEdits.addOutfit(editor.document(), "outfit");
        commitNew("New outfit", given(added, lastName(added), owned));
    }

    private void commitNew(String step, Document document) {
        editor.commit(step, document);
        choose(lastName(document));
        bench.reveal("outfits");
    }

    private static String lastName(Document document) {
        return document.outfits().get(document.outfits().size() - 1).name();
    }

    /** The outfit is put on too, so that what it is given does not vanish. */
    private static Document given(Document document, String outfit, List<NodeId> ids) {
        Document owning = OutfitEdits.give(document, outfit, ids);
        return owning.worn().contains(outfit) ? owning : SlotEdits.wear(owning, outfit, true);
    }

    private void delete() {
        String name = name();
        List<NodeId> alone = OutfitEdits.ownedAlone(editor.document(), name);
        int answer = alone.isEmpty()
                ? 1
                : bench.dialogs()
                        .ask(
                                "Delete outfit",
                                "'%s' alone owns %s. What is kept will exist in every outfit."
                                        .formatted(name, Plurals.count(alone.size(), "node")),
                                "Delete with it",
                                "Keep");
        if (answer >= 0) {
            Document without = SlotEdits.deleteOutfit(editor.document(), name);
            editor.commit("Delete outfit", answer == 0 ? NodeEdits.delete(without, alone) : without);
        }
    }

    private void section(Form form, NodeId id) {
        form.dependsOn(this::names);
        form.ticks(
                        "Exists in",
                        () -> "Every outfit",
                        names(),
                        outfit -> editor.field(
                                "Set outfits",
                                document -> Ownership.owners(document, id).contains(outfit),
                                (document, on) -> {
                                    List<NodeId> ids = withoutRoot(ComponentRows.selected(editor, id));
                                    return on
                                            ? OutfitEdits.give(document, outfit, ids)
                                            : OutfitEdits.release(document, outfit, ids);
                                }))
                .tip("With all below it, it exists only while one of these is worn");
        form.note("", () -> "It belongs to an outfit that is not worn.")
                .visibleWhen(() -> editor.shown().contains(id)
                        && !editor.exists(editor.shown().node(id)));
    }
}
