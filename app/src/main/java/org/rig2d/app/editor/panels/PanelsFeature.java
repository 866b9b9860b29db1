package org.rig2d.app.editor.panels;

import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.SelectionSets;
import org.rig2d.app.editor.rig.Renaming;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Workbench;

/** Adds the panels. */
public final class PanelsFeature implements Feature {
    private @Nullable TreePanel tree;

    private TreePanel tree(Workbench bench) {
        if (tree == null) {
            tree = new TreePanel(bench);
        }
        return tree;
    }

    @Override
    public void install(Workbench bench) {
        bench.add(Dock.everywhere("tree", "Tree", Dock.Place.LEFT, () -> tree(bench)));
        bench.add(Dock.everywhere("sets", "Sets", Dock.Place.LEFT, () -> new SetsPanel(bench)));
        bench.add(Dock.everywhere("inspector", "Inspector", Dock.Place.RIGHT, () -> new InspectorPanel(bench)));
        bench.add(Dock.everywhere("draw-order", "Order", Dock.Place.LEFT_LOWER, () -> new DrawOrderPanel(bench)));
        bench.add(Dock.everywhere("slots", "Slots", Dock.Place.LEFT_LOWER, () -> new SlotsPanel(bench)));
        bench.add(Dock.everywhere("history", "History", Dock.Place.LEFT_LOWER, () -> new HistoryPanel(bench)));

        Editor editor = bench.editor();
        bench.add(Command.of("edit.rename", "Rename", () -> {
                    if (editor.selection().ids().size() > 1) {
                        new Renaming(editor).ask(bench.dialogs());
                    } else {
                        bench.reveal("tree");
                        tree(bench).rename();
                    }
                })
                .in(Command.Menu.EDIT, "nodes")
                .key("F2")
                .needs(() -> !editor.selection().isEmpty(), "Select something first"));
        bench.group(Command.Menu.EDIT, "select")
                .add("edit.saveSet", "Save selection set…", () -> {
                    SelectionSets sets = new SelectionSets(editor);
                    String name = bench.dialogs()
                            .askText(
                                    "Save selection set",
                                    "Name",
                                    sets.freeName(
                                            editor.selection().nodes().get(0).name()));
                    if (name != null) {
                        sets.save(sets.freeName(name));
                        bench.reveal("sets");
                    }
                })
                .needs(() -> !editor.selection().isEmpty(), "Select something first");
        CommandGroup order = bench.group(Command.Menu.RIG, "Draw order>")
                .needing(() -> !editor.selection().polygons().isEmpty(), "Select some art first");
        DrawOrderModel stacking = new DrawOrderModel(editor);
        order.add("rig.forward", "Bring forward", () -> stacking.shift(1))
                .key("Shortcut+Close Bracket")
                .icon("mdi2a-arrow-up");
        order.add("rig.backward", "Send backward", () -> stacking.shift(-1))
                .key("Shortcut+Open Bracket")
                .icon("mdi2a-arrow-down");
        order.add("rig.toFront", "Bring to front", () -> stacking.moveTo(Integer.MAX_VALUE));
        order.add("rig.toBack", "Send to back", () -> stacking.moveTo(0));
    }
}
