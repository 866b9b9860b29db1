package org.rig2d.app.editor.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.FxImages;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.studio.internal.speech.Mouth;
import org.rig2d.studio.internal.speech.MouthShape;

/** Asks which mouth speaks a line, in which clip, and with which drawing for each shape. */
final class LipSyncDialog extends Dialog<ButtonType> {
    private static final ButtonType KEY = new ButtonType("Key the mouth", ButtonBar.ButtonData.OK_DONE);
    private static final int THUMBNAIL = 38;
    private static final int ROWS = 6;

    private final Workbench bench;
    private final Editor editor;
    private final LipSync sync;
    private final GridPane shapes = new GridPane();
    private final Label about = new Label();
    private final Form choices;
    private final List<Runnable> refreshes = new ArrayList<>();

    LipSyncDialog(Workbench bench, LipSync sync) {
        this.bench = bench;
        this.sync = sync;
        editor = bench.editor();
        setTitle("Lip sync");
        getDialogPane().getButtonTypes().addAll(KEY, ButtonType.CANCEL);
        getDialogPane().lookupButton(KEY).setId("key-the-mouth");
        getDialogPane().lookupButton(KEY).addEventFilter(ActionEvent.ACTION, event -> {
            if (!editor.attempt(sync::key)) {
                event.consume();
            }
        });

        choices = bench.form(Orientation.VERTICAL);
        List<Mouth> mouths = Mouth.all(editor.document());
        choices.choice("Mouth", () -> mouths, this::titleOf, sync.mouth());
        List<Boolean> places = sync.openClip() == null ? List.of(false) : List.of(false, true);
        choices.choice("Clip", () -> places, sync::placeTitle, sync.inOpenClip());
        if (sync.line().voices().size() > 1) {
            choices.choice("Voice", sync.line()::voices, name -> name, sync.voice());
        }
        if (sync.lacksFrameRate()) {
            choices.number("File's frame rate", Unit.PLAIN, sync.frameRate());
        }
        choices.view().setMaxWidth(420);
        about.setPadding(new Insets(0, 8, 0, 8));
        shapes.setHgap(16);
        shapes.setVgap(2);
        VBox content = new VBox(10, choices.view(), about, shapes);
        content.setPadding(new Insets(12, 14, 0, 8));
        getDialogPane().setContent(content);
        sync.mouth().listen(this::buildShapes);
        bench.whileShown(content, this::refresh);
        buildShapes();
    }

    private String titleOf(Mouth mouth) {
        return (mouth.isSlot() ? "Slot " : "Parameter ") + mouth.name(editor.document());
    }

    private void refresh() {
        choices.refresh();
        refreshes.forEach(Runnable::run);
    }

    private void buildShapes() {
        Mouth mouth = sync.mouth().get();
        about.setText(
                Mouth.all(editor.document()).stream()
                                .noneMatch(each -> each.isSlot() || each.isLikely(editor.document()))
                        ? "Nothing here is named as a mouth. Choose its parameter, or cancel and\n" + LipSync.ADVICE
                                + "."
                        : !mouth.isSlot()
                                ? "The parameter's value for each shape. The rig remembers what you change."
                                : mouth.isUnmatched(sync.matched())
                                        ? "No drawing here is named as a mouth shape. Choose them; the rig remembers."
                                        : "Drawings are matched by their names. The rig remembers what you change.");
        refreshes.clear();
        shapes.getChildren().clear();
        for (MouthShape shape : MouthShape.values()) {
            Form form = bench.form(Orientation.VERTICAL);
            form.view().setMinWidth(290);
            refreshes.add(form::refresh);
            if (mouth.isSlot()) {
                form.choice(
                        shape.title(),
                        () -> mouth.choices(editor.document()),
                        name -> name,
                        Field.of(() -> drawingOf(shape), name -> sync.correct(shape, name)));
            } else {
                form.number(
                        shape.title(),
                        Unit.PLAIN,
                        Field.of(
                                () -> sync.matchOf(shape).numbers().get(0),
                                number -> sync.correct(shape, number.toString())));
            }
            HBox row = new HBox(4, form.view(), thumbnail(mouth, shape));
            row.setId("shape-" + Spelling.of(shape));
            row.setAlignment(Pos.CENTER_LEFT);
            row.setFillHeight(false);
            shapes.add(row, shape.ordinal() / ROWS, shape.ordinal() % ROWS);
        }
        refresh();
    }

    private String drawingOf(MouthShape shape) {
        return sync.matchOf(shape) instanceof Value.Text text ? text.text() : "";
    }

    private StackPane thumbnail(Mouth mouth, MouthShape shape) {
        ImageView view = new ImageView();
        view.setPreserveRatio(true);
        view.setFitWidth(1.5 * THUMBNAIL - 4);
        view.setFitHeight(THUMBNAIL - 4);
        StackPane plate = new StackPane(view);
        plate.setMinSize(1.5 * THUMBNAIL, THUMBNAIL);
        plate.setStyle("-fx-background-color: #e8dcd0; -fx-background-radius: 4");
        plate.setVisible(mouth.isSlot());
        refreshes.add(() -> {
            String name = drawingOf(shape);
            if (!name.equals(view.getUserData())) {
                view.setUserData(name);
                Document document = editor.document();
                view.setImage(document.children(mouth.node()).stream()
                        .filter(child -> child.name().equals(name))
                        .flatMap(child -> document.subtree(child.id()).stream())
                        .flatMap(node -> Stream.ofNullable(editor.art().get(node.texture())))
                        .findFirst()
                        .map(FxImages::of)
                        .orElse(null));
            }
        });
        return plate;
    }
}
