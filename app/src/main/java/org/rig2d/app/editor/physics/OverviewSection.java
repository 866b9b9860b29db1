package org.rig2d.app.editor.physics;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.tree.BodyLinks;

/** The inspector's summary of a node's physics: its modifiers, the buttons that add one, and the Ragdoll row. */
final class OverviewSection {
    private final Workbench bench;
    private final Editor editor;

    OverviewSection(Workbench bench) {
        this.bench = bench;
        editor = bench.editor();
    }

    void install() {
        Predicate<Node> shown = node ->
                node.isBone() || offersRagdoll(node) || !concerning(node.id()).isEmpty();
        bench.add(new InspectorSection("IK and physics", 25, shown, this::build));
    }

    private boolean offersRagdoll(Node node) {
        Document document = editor.shown();
        return RagdollSections.ownerFor(document, node) == null
                && !document.bones(node.id()).isEmpty();
    }

    /** Those on other nodes that act on this one or reach for it. */
    private List<ResolvedModifier> concerning(NodeId id) {
        return ResolvedModifier.all(editor.shown()).stream()
                .filter(each -> !each.id().equals(id)
                        && (each.chain().contains(id)
                                || (each.target() != null && each.target().id().equals(id))))
                .toList();
    }

    private void build(Form form, NodeId id) {
        form.dependsOn(
                () -> concerning(id).stream().map(ResolvedModifier::title).toList());
        form.dependsOn(() -> RagdollCommands.ownerIn(editor.shown()) != null);
        for (ResolvedModifier each : concerning(id)) {
            Button open =
                    Buttons.text(each.owner().name(), () -> editor.selection().set(each.id()));
            open.setMnemonicParsing(false);
            form.custom(each.type().title(), open, () -> {}).tip("Shows its settings");
        }
        Node node = editor.shown().node(id);
        if (node.isBone()) {
            form.buttons("Modifier", "modifier.ik", "modifier.jiggle");
            MenuButton more = new MenuButton("Add another kind");
            more.setId("add-modifier");
            more.setFocusTraversable(false);
            more.getStyleClass().add(Styles.SMALL);
            for (ModifierType type : ModifierTypes.ALL) {
                MenuItem item = new MenuItem(type.title());
                item.setOnAction(event -> bench.commands().run(ModifierCommands.idOf(type.kind())));
                more.getItems().add(item);
            }
            form.custom(" ", more, () -> {});
            form.buttons("Spring", SpringCommands.PRESETS);
        }
        Node owner = RagdollCommands.ownerIn(editor.shown());
        if (offersRagdoll(node)) {
            form.buttons(
                    "Ragdoll",
                    owner == null ? new String[] {"ragdoll.build", "tool.drop"} : new String[] {"tool.drop"});
        }
        if (owner != null) {
            BodyLinks.bonesOfBodies(editor.shown(), owner.id()).forEach((body, bone) -> {
                if (bone.equals(id)) {
                    form.button(" ", "Edit its body", () -> editor.selection().set(body));
                }
            });
        }
    }
}
