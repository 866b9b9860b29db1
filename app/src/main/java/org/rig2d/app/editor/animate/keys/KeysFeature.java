package org.rig2d.app.editor.animate.keys;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.animate.board.BoardPainter;
import org.rig2d.app.editor.animate.board.BoardPane;
import org.rig2d.app.editor.animate.board.CommandConditions;
import org.rig2d.app.editor.animate.board.CommandMenu;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.animate.board.EaseGallery;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.edit.CurveEdits;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Symmetry;

/** Adds the dope sheet, the graph, and the commands on keys. */
public final class KeysFeature {
    private static final String KEYS = "Keys>";
    private static final String CURVES = "Curves>";

    private static final List<String> MENU = List.of(
            "keys.cut",
            "keys.copy",
            "keys.paste",
            "Paste special>keys.paste.",
            "keys.delete",
            "",
            "Curve>curve.",
            "keys.reverse",
            "Offset round the loop>keys.offset.",
            "keys.closeLoop",
            "keys.otherStep",
            "Reduce keys>keys.reduce.",
            "",
            "keys.addEvent",
            "keys.addCall",
            "keys.selectAll");

    private final Workbench bench;
    private final Editor editor;
    private final Timeline timeline;
    private final KeyActions actions;
    private final DopeSheet sheet;
    private final Graph graph;

    public KeysFeature(Workbench bench) {
        this.bench = bench;
        editor = bench.editor();
        timeline = new Timeline(editor);
        actions = new KeyActions(timeline);
        sheet = new DopeSheet(timeline);
        graph = new Graph(timeline);
        addEditing();
        addCurves();
        addViewing();
        bench.add(DockParts.dock("dopeSheet", "Dope sheet", Dock.Place.BOTTOM, this::sheetDock));
        bench.add(DockParts.dock("graph", "Graph", Dock.Place.BOTTOM, this::graphDock));
    }

    public List<Board> boards() {
        return List.of(sheet, graph);
    }

    private Command onClip(String id, String title, String group, Runnable action) {
        Command command =
                CommandConditions.clip(editor, Command.of(id, title, action).in(Command.Menu.ANIMATE, group));
        bench.add(command);
        return command;
    }

    private Command onKeys(String id, String title, String group, Runnable action) {
        return onClip(id, title, group, action).needs(actions::hasSelection, "Select keys in the dope sheet first");
    }

    private Command onCopied(String id, String title, Runnable action) {
        return onClip(id, title, KEYS, action).needs(actions::canPaste, "Copy some keys first");
    }

    private void addEditing() {
        onClip("keys.selectAll", "Select all keys", KEYS, actions::selectAll);
        onKeys("keys.cut", "Cut keys", KEYS, actions::cut).key("Shortcut+X");
        onKeys("keys.copy", "Copy keys", KEYS, actions::copy).key("Shortcut+C");
        onCopied("keys.paste", "Paste keys", actions::paste).key("Shortcut+V");
        onCopied(
                        "keys.paste.mirrored",
                        "Paste keys mirrored",
                        () -> actions.paste(Symmetry.of(editor.document(), Axis.X)))
                .key("Shortcut+Shift+V");
        onCopied(
                        "keys.paste.swapped",
                        "Paste keys with sides swapped",
                        () -> actions.paste(Symmetry.sideView(editor.document())))
                .key("Shortcut+Alt+V");
        onCopied("keys.paste.onSelection", "Paste keys on the selected nodes", actions::pasteOnSelection)
                .needs(() -> !editor.selection().isEmpty(), "Select the nodes to paste on");
        onKeys("keys.delete", "Delete keys", KEYS, actions::delete);
        onKeys("keys.earlier", "Move keys a frame earlier", KEYS, () -> actions.nudge(-1));
        onKeys("keys.later", "Move keys a frame later", KEYS, () -> actions.nudge(1));
        onKeys("keys.reverse", "Reverse keys", KEYS, actions::reverse);
        onKeys("keys.offset.earlier", "Offset a frame earlier", KEYS, () -> actions.offset(-1));
        onKeys("keys.offset.later", "Offset a frame later", KEYS, () -> actions.offset(1));
        onKeys(
                "keys.offset.half",
                "Offset by half the loop",
                KEYS,
                () -> actions.offset(
                        Math.round(Objects.requireNonNull(timeline.clip()).length()
                                * editor.playback().frameRate()
                                / 2)));
        onKeys("keys.offset.overlap", "Offset down the chain, for overlap", KEYS, actions::overlap);
        onClip("keys.closeLoop", "Close the loop", KEYS, actions::closeLoop)
                .key("Shift+L")
                .icon("mdi2s-sync");
        onClip(
                "keys.otherStep",
                "Key the other side, half a loop later",
                KEYS,
                () -> actions.otherStep(Symmetry.sideView(editor.document())));
        onClip("keys.addEvent", "Add event", KEYS, actions::addEvent).icon("mdi2f-flag-plus-outline");
        onClip("keys.addCall", "Add method key", KEYS, actions::addCall);
    }

    private void addCurves() {
        onKeys("curve.stepped", "Stepped", CURVES, () -> actions.interpolate(Interpolation.STEP));
        onKeys("curve.linear", "Linear", CURVES, () -> actions.interpolate(Interpolation.LINEAR));
        onKeys("curve.automatic", "Automatic handles", CURVES, () -> actions.handles(CurveEdits.HandleShape.AUTOMATIC));
        onKeys("curve.flat", "Flat handles", CURVES, () -> actions.handles(CurveEdits.HandleShape.FLAT));
        onKeys("curve.broken", "Broken handles", CURVES, () -> actions.handles(CurveEdits.HandleShape.BROKEN));
        onClip("keys.reduce.fine", "Reduce keys, within 0.2 px and 0.1°", CURVES, () -> actions.reduce(1));
        onClip("keys.reduce.medium", "Reduce keys, within 1 px and 0.5°", CURVES, () -> actions.reduce(5));
        onClip("keys.reduce.coarse", "Reduce keys, within 4 px and 2°", CURVES, () -> actions.reduce(20));
    }

    private void addViewing() {
        onClip("animate.previousKey", "Previous key", "play", () -> actions.jump(-1))
                .key("Shift+Comma")
                .icon("mdi2s-skip-previous");
        onClip("animate.nextKey", "Next key", "play", () -> actions.jump(1))
                .key("Shift+Period")
                .icon("mdi2s-skip-next");
        String group = "Timeline>";
        bench.add(Command.toggle("timeline.filter", "Show only the selection's lanes", timeline.filtered())
                .in(Command.Menu.ANIMATE, group)
                .icon("mdi2f-filter-outline"));
        bench.add(Command.toggle("timeline.snap", "Snap to frames", timeline.snaps())
                .in(Command.Menu.ANIMATE, group)
                .icon("mdi2m-magnet"));
        bench.add(Command.toggle("timeline.normalise", "Normalise curves", graph.normalised())
                .in(Command.Menu.ANIMATE, group)
                .icon("mdi2a-arrow-expand-vertical"));
        onClip("timeline.fit", "Fit keys to view", group, () -> {
                    graph.fit();
                    editor.changed().fire();
                })
                .icon("mdi2f-fit-to-page-outline");
    }

    private BoardPane pane(String id, Board board, BoardPainter painter, String own) {
        BoardPane pane = new BoardPane(bench, id, board, painter);
        pane.offer(MENU);
        pane.prefer("keys.cut", "keys.copy", "keys.paste", "keys.paste.mirrored", "keys.paste.swapped");
        pane.bind("Delete", "keys.delete");
        pane.bind("Backspace", "keys.delete");
        pane.bind("Shortcut+A", "keys.selectAll");
        pane.bind("Left", "keys.earlier");
        pane.bind("Right", "keys.later");
        HBox corner = DockParts.bar(Stream.of("timeline.filter", "timeline.snap", "timeline.fit", "keys.closeLoop", own)
                .map(each -> Buttons.icon(bench, each))
                .toArray(Button[]::new));
        corner.getChildren().add(CommandMenu.button(bench, id + "-menu", "More", MENU));
        corner.getStyleClass().add("board-corner");
        pane.getChildren().add(corner);
        return pane;
    }

    private Region sheetDock() {
        EventFields marks = new EventFields(timeline);
        BoardPane dock = pane("dope-sheet", sheet, new DopePainter(sheet), "keys.addEvent");
        Region form = DockParts.form(
                bench,
                Orientation.VERTICAL,
                marks::selected,
                built -> marks.selected().forEach(mark -> {
                    built.text(mark.isEvent() ? "Event" : "Method", marks.name(mark));
                    built.text("Arguments", marks.arguments(mark))
                            .tip("Numbers, true, false and text, with commas between");
                }));
        // It lies over the sheet, which would otherwise change its scale under a pressed key.
        StackPane card = DockParts.showWhen(bench, dock, () -> !marks.selected().isEmpty(), new StackPane(form));
        card.getStyleClass().add("floating");
        card.setMaxSize(270, Region.USE_PREF_SIZE);
        StackPane.setAlignment(card, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(card, new Insets(6, 14, 6, 6));
        return new BorderPane(new StackPane(dock, card), null, curveButtons(), null, null);
    }

    private Region graphDock() {
        return new BorderPane(
                pane("graph", graph, new GraphPainter(graph), "timeline.normalise"), null, curveButtons(), null, null);
    }

    private Region curveButtons() {
        VBox side = new VBox();
        side.getStyleClass().add("curve-buttons");
        for (String id : List.of("stepped", "linear", "automatic", "flat", "broken")) {
            Button button = Buttons.text(bench, "curve." + id);
            button.setText(button.getText().replace(" handles", ""));
            bench.whileShown(button, () -> Buttons.update(bench, button, "curve." + id));
            side.getChildren().add(button);
        }
        Button eases = Buttons.text("Eases…", () -> {});
        eases.setId("eases");
        eases.setOnAction(event -> EaseGallery.show(bench, side, ease -> {
            Checks.that(actions.hasSelection(), "select the keys to ease first");
            actions.ease(ease);
        }));
        Button reduce = CommandMenu.button(
                bench,
                "reduce",
                "Remove the keys that the curves can do without",
                List.of("keys.reduce.fine", "keys.reduce.medium", "keys.reduce.coarse"));
        reduce.setGraphic(null);
        reduce.setText("Reduce…");
        reduce.getStyleClass().remove("icon-button");
        side.getChildren().addAll(eases, reduce);
        return DockParts.column(96, side);
    }
}
