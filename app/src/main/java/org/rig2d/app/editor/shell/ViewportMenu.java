package org.rig2d.app.editor.shell;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.layout.Region;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Selection;
import org.rig2d.app.editor.model.SelectionSets;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.ui.CommandMenu;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;

/** The viewport's right-click menu: what lies under the pointer, the selection sets, and the commands on the selection. */
final class ViewportMenu extends ContextMenu {
    private static final int MOST_LAYERS = 16;
    private static final List<String> SELECTING = List.of(
            "edit.selectParent", "edit.selectChain", "edit.saveSet", "", "view.isolate", "view.frame", "view.full", "");
    private static final List<String> IN_SETUP =
            List.of("edit.rename", "edit.duplicate", "rig.hide", "rig.lock", "edit.delete", "");
    private static final List<String> ON_BONES = List.of("rig.grow", "rig.split", "modifier.ik", "modifier.jiggle");
    private static final List<String> ON_ART = List.of("mesh.bind", "rig.forward", "rig.backward");
    private static final List<String> IN_ANIMATE = List.of("animate.key", "Pose>pose.");

    private final Workbench bench;
    private final Editor editor;

    ViewportMenu(Workbench bench) {
        this.bench = bench;
        editor = bench.editor();
    }

    /** Selects what is under the pointer first, unless some of that is in the selection. */
    void open(Region viewport, Pointer pointer, double screenX, double screenY) {
        Document document = editor.document();
        Selection selection = editor.selection();
        List<Node> under = Picking.all(editor, pointer);
        if (!under.isEmpty()
                && under.stream()
                        .noneMatch(node -> selection.ids().stream()
                                .anyMatch(top ->
                                        node.isBone() ? node.id().equals(top) : document.isWithin(node.id(), top)))) {
            selection.set(under.get(0).id());
        }
        Menu layers = new Menu("Select here");
        under.stream()
                .flatMap(node -> node.isBone()
                        ? Stream.of(node)
                        : Stream.iterate(
                                node,
                                each -> each != null && each.parent() != null && !each.isBone(),
                                each -> document.parent(each.id())))
                .distinct()
                // Bones and parts come before the many layers that the parts are made of.
                .sorted(Comparator.comparing(node -> node.polygon() != null))
                .limit(MOST_LAYERS)
                .forEach(node -> layers.getItems()
                        .add(CommandMenu.item(editor, title(document, node), () -> selection.set(node.id()))));
        Menu saved = new Menu("Select set");
        SelectionSets sets = new SelectionSets(editor);
        sets.names()
                .forEach(name -> saved.getItems().add(CommandMenu.item(editor, name, () -> sets.select(name, false))));
        getItems()
                .setAll(Stream.of(layers, saved)
                        .filter(menu -> !menu.getItems().isEmpty())
                        .toList());
        Stream<List<String>> ids = editor.isAnimating()
                ? Stream.of(SELECTING, IN_ANIMATE)
                : Stream.of(SELECTING, IN_SETUP, selection.bones().isEmpty() ? ON_ART : ON_BONES);
        getItems().addAll(CommandMenu.items(bench.commands(), ids.flatMap(List::stream)));
        show(viewport.getScene().getWindow(), screenX, screenY);
    }

    private static String title(Document document, Node node) {
        Node parent = document.parent(node.id());
        return node.isBone()
                ? node.name() + " (bone)"
                : parent == null || parent.parent() == null ? node.name() : node.name() + " · " + parent.name();
    }
}
