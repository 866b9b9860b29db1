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
import org.rig2d.app.editor.animate.board.AnimateMenu;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.animate.board.BoardPainter;
import org.rig2d.app.editor.animate.board.BoardPane;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.animate.board.EaseGallery;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.CommandMenu;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.edit.CurveEdits;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Symmetry;

/** Adds the dope sheet, the graph, and the commands on keys. */
public final class KeysFeature {

    private static final String NO_KEYS = "Select keys in the dope sheet first";
    private static final String[] MENU = {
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
        "sound.add",
        "sound.lipSync",
        "keys.selectAll"
    };

    private final Workbench bench;
    private final Editor editor;
    private final Timeline timeline;
    private final KeyActions actions;
    private final DopeSheet sheet;
    private final Graph graph;
    private final EventFields marks;
    private final SoundActions sounds;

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
        marks = new EventFields(timeline);
        sounds = new SoundActions(bench, timeline, marks);
        bench.add(Dock.animate("dopeSheet", "Dope sheet", Dock.Place.BOTTOM, this::sheetDock));
        bench.add(Dock.animate("graph", "Graph", Dock.Place.BOTTOM, this::graphDock));
    }

    public List<Board> boards() {
        return List.of(sheet, graph);
    }

    private void addEditing() {
        CommandGroup onClip = AnimateMenu.onClip(bench, "Keys>");
        CommandGroup onKeys = onClip.needing(actions::hasSelection, NO_KEYS);
        CommandGroup onCopied = onClip.needing(actions::canPaste, "Copy some keys first");
        onClip.add("keys.selectAll", "Select all keys", actions::selectAll);
        onKeys.add("keys.cut", "Cut keys", actions::cut).key("Shortcut+X");
        onKeys.add("keys.copy", "Copy keys", actions::copy).key("Shortcut+C");
        onCopied.add("keys.paste", "Paste keys", actions::paste).key("Shortcut+V");
        onCopied.add(
                        "keys.paste.mirrored",
                        "Paste keys mirrored",
                        () -> actions.paste(Symmetry.of(editor.document(), Axis.X)))
                .key("Shortcut+Shift+V");
        onCopied.add(
                        "keys.paste.swapped",
                        "Paste keys with sides swapped",
                        () -> actions.paste(Symmetry.sideView(editor.document())))
                .key("Shortcut+Alt+V");
        onCopied.add("keys.paste.onSelection", "Paste keys on the selected nodes", actions::pasteOnSelection)
                .needs(() -> !editor.selection().isEmpty(), "Select the nodes to paste on");
        onKeys.add("keys.delete", "Delete keys", actions::delete);
        onKeys.add("keys.earlier", "Move keys a frame earlier", () -> actions.nudge(-1));
        onKeys.add("keys.later", "Move keys a frame later", () -> actions.nudge(1));
        onKeys.add("keys.reverse", "Reverse keys", actions::reverse);
        onKeys.add("keys.offset.earlier", "Offset a frame earlier", () -> actions.offset(-1));
        onKeys.add("keys.offset.later", "Offset a frame later", () -> actions.offset(1));
        onKeys.add(
                "keys.offset.half",
                "Offset by half the loop",
                () -> actions.offset(
                        Math.round(Objects.requireNonNull(timeline.clip()).length()
                                * editor.playback().frameRate()
                                / 2)));
        onKeys.add("keys.offset.overlap", "Offset down the chain, for overlap", actions::overlap);
        onClip.add("keys.closeLoop", "Close the loop", actions::closeLoop)
                .key("Shift+L")
                .icon("mdi2s-sync");
        onClip.add(
                "keys.otherStep",
                "Key the other side, half a loop later",
                () -> actions.otherStep(Symmetry.sideView(editor.document())));
        onClip.add("keys.addEvent", "Add event", actions::addEvent).icon("mdi2f-flag-plus-outline");
        onClip.add("keys.addCall", "Add method key", actions::addCall);
    }

    private void addCurves() {
        CommandGroup onClip = AnimateMenu.onClip(bench, "Curves>");
        CommandGroup onKeys = onClip.needing(actions::hasSelection, NO_KEYS);
        onKeys.add("curve.stepped", "Stepped", () -> actions.interpolate(Interpolation.STEP));
        onKeys.add("curve.linear", "Linear", () -> actions.interpolate(Interpolation.LINEAR));
        onKeys.add("curve.automatic", "Automatic handles", () -> actions.handles(CurveEdits.HandleShape.AUTOMATIC));
        onKeys.add("curve.flat", "Flat handles", () -> actions.handles(CurveEdits.HandleShape.FLAT));
        onKeys.add("curve.broken", "Broken handles", () -> actions.handles(CurveEdits.HandleShape.BROKEN));
        onClip.add("keys.reduce.fine", "Reduce keys, within 0.2 px and 0.1°", () -> actions.reduce(1));
        onClip.add("keys.reduce.medium", "Reduce keys, within 1 px and 0.5°", () -> actions.reduce(5));
        onClip.add("keys.reduce.coarse", "Reduce keys, within 4 px and 2°", () -> actions.reduce(20));
    }

    private void addViewing() {
        CommandGroup play = AnimateMenu.onClip(bench, "play");
        play.add("animate.previousKey", "Previous key", () -> actions.jump(-1))
                .key("Shift+Comma")
                .icon("mdi2s-skip-previous");
        play.add("animate.nextKey", "Next key", () -> actions.jump(1))
                .key("Shift+Period")
                .icon("mdi2s-skip-next");
        CommandGroup view = AnimateMenu.always(bench, "Timeline>");
        view.toggle("timeline.filter", "Show only the selection's lanes", timeline.filtered())
                .icon("mdi2f-filter-outline");
        view.toggle("timeline.snap", "Snap to frames", timeline.snaps()).icon("mdi2m-magnet");
        view.toggle("timeline.normalise", "Normalise curves", graph.normalised())
                .icon("mdi2a-arrow-expand-vertical");
        AnimateMenu.onClip(bench, "Timeline>")
                .add("timeline.fit", "Fit keys to view", graph::fit)
                .icon("mdi2f-fit-to-page-outline");
    }

    private BoardPane pane(String id, Board board, BoardPainter painter, String own) {
        BoardPane pane = new BoardPane(bench, id, board, painter);
        pane.offer(MENU);
        pane.prefer("keys.cut", "keys.copy", "keys.paste", "keys.paste.mirrored", "keys.paste.swapped");
        pane.deleteWith("keys.delete");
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
        BoardPane dock = pane("dope-sheet", sheet, new DopePainter(sheet), "keys.addEvent");
        Region form = DockParts.form(
                bench,
                Orientation.VERTICAL,
                marks::selected,
                built -> marks.selected().forEach(mark -> {
                    built.text(mark.isEvent() ? "Event" : "Method", marks.name(mark));
                    built.text("Arguments", marks.arguments(mark))
                            .tip("Numbers, true, false and text, with commas between");
                    if (mark.isEvent()) {
                        sounds.addRows(built, mark);
                    }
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
                "keys.reduce.fine",
                "keys.reduce.medium",
                "keys.reduce.coarse");
        reduce.setGraphic(null);
        reduce.setText("Reduce…");
        reduce.getStyleClass().remove("icon-button");
        side.getChildren().addAll(eases, reduce);
        return DockParts.column(96, side);
    }
}
