package org.rig2d.app.editor.physics;

import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.edit.RagdollEdits;
import org.rig2d.core.internal.list.Lists;

/** Builds and removes the rig's ragdoll. */
final class RagdollCommands {
    private final Workbench bench;
    private final Editor editor;

    RagdollCommands(Workbench bench) {
        this.bench = bench;
        editor = bench.editor();
    }

    /** The first node with a ragdoll, or null. */
    static @Nullable Node ownerIn(Document document) {
        return Lists.find(document.nodes(), node -> node.ragdoll() != null);
    }

    void install() {
        CommandGroup menu = bench.group(Command.Menu.RIG, "Ragdoll>");
        menu.add("ragdoll.build", "Build ragdoll", () -> editor.selection().set(build()))
                .icon("mdi2h-human")
                .needs(() -> editor.document().nodes().stream().anyMatch(Node::isBone), "Draw bones first");

        menu.add("ragdoll.floor", "Add floor", this::addFloor);
        menu.add("ragdoll.remove", "Remove ragdoll", this::remove)
                .needs(() -> ownerIn(editor.document()) != null, "The rig has no ragdoll");
    }

    /** Builds the bodies, and a floor if there is none, as one step. Returns the node that holds the bodies. */
    NodeId build() {
        Document document = editor.document();
        NodeEdits.Added built = RagdollEdits.build(document, RagdollEdits.rigOf(document), editor.art());
        editor.commit(
                "Build ragdoll",
                RagdollEdits.hasFloor(document)
                        ? built.document()
                        : RagdollEdits.addFloor(built.document(), editor.art()).document());
        return built.id();
    }

    private void addFloor() {
        NodeEdits.Added floor = RagdollEdits.addFloor(editor.document(), editor.art());
        editor.commit("Add floor", floor.document());
        editor.selection().set(floor.id());
    }

    private void remove() {
        editor.commit("Remove ragdoll", RagdollEdits.remove(editor.document(), RagdollEdits.rigOf(editor.document())));
    }
}
