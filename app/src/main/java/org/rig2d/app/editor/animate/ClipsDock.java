package org.rig2d.app.editor.animate;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.CommandMenu;
import org.rig2d.app.editor.ui.EntryField;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.studio.internal.face.Control;

/** The list of clips, with the settings of the current one under it. A control's poses are listed only while it is open. */
final class ClipsDock extends VBox {
    private static final String[] MENU = {
        "clip.rename",
        "clip.duplicate",
        "clip.mirror",
        "clip.stretch",
        "clip.autoplay",
        "",
        "clip.load",
        "clip.saveToFile",
        "clip.embed",
        "",
        "clip.delete"
    };

    /** What a row shows. {@code poses} counts those that are folded into it. */
    private record Entry(String name, boolean starts, String file, int poses, boolean renaming) {}

    private final Editor editor;
    private final ListView<Entry> list = new ListView<>();
    private final EntryField name;
    private boolean refreshing;

    ClipsDock(Workbench bench, ClipActions clips) {
        editor = bench.editor();
        name = new EntryField(editor, clips::current, typed -> {
            clips.rename(typed);
            return true;
        });
        name.setId("clip-name");
        name.setPrefColumnCount(14);
        name.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                clips.setRenaming(false);
            }
        });
        name.sceneProperty()
                .addListener((property, was, scene) -> Platform.runLater(() -> {
                    if (name.getScene() != null && clips.isRenaming() && !name.isFocused()) {
                        name.refresh();
                        name.requestFocus();
                        name.selectAll();
                    }
                }));
        list.setId("clip-list");
        list.setPrefHeight(40);
        list.setPlaceholder(DockParts.invitation(bench, "No clips yet. Posing a bone makes the first."));
        list.setCellFactory(view -> new Cell());
        list.getSelectionModel().selectedItemProperty().addListener((property, was, now) -> {
            if (!refreshing && now != null && !now.name.equals(clips.current())) {
                editor.playback().setClip(now.name);
            }
        });
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && event.getButton() == MouseButton.PRIMARY) {
                bench.commands().run("clip.rename");
            } else if (editor.playback().script() != null) {
                editor.playback().setScript(null);
            }
        });
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE
                    || event.getCode() == KeyCode.BACK_SPACE
                    || event.getCode() == KeyCode.F2) {
                event.consume();
                bench.commands().run(event.getCode() == KeyCode.F2 ? "clip.rename" : "clip.delete");
            }
        });
        Button menu = CommandMenu.button(bench, "clip-menu", "More", MENU);
        list.setOnContextMenuRequested(event -> menu.fire());
        HBox bar = DockParts.bar(
                Buttons.icon(bench, "clip.add"),
                Buttons.icon(bench, "clip.duplicate"),
                Buttons.icon(bench, "clip.rename"),
                Buttons.icon(bench, "clip.delete"),
                DockParts.gap(),
                menu);
        bar.getStyleClass().add("board-corner");
        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(bar, list, settings(bench, clips));
        bench.whileShown(this, () -> refresh(clips));
    }

    private static Region settings(Workbench bench, ClipActions clips) {
        Region settings = DockParts.form(
                bench, Orientation.HORIZONTAL, () -> clips.current().isEmpty(), form -> {
                    if (!clips.current().isEmpty()) {
                        form.count("Frames", clips.frames(false)).tip("The clip's length. Keys stay where they are.");
                        form.number("FPS", Unit.PLAIN, clips.frameRate())
                                .tip("The frames a second that keys snap to. It does not change the speed.");
                        form.choice(
                                "At the end",
                                () -> List.of(LoopMode.values()),
                                mode -> List.of("Stop", "Loop", "Ping-pong").get(mode.ordinal()),
                                clips.field("Set loop mode", Clip::loopMode, Clip::withLoopMode));
                    }
                });
        settings.getStyleClass().add("clip-settings");
        return settings;
    }

    private void refresh(ClipActions clips) {
        Document document = editor.shown();
        Set<String> ofControls = BlendSpaces.controlClips(document.animator());
        Map<String, List<String>> folded = new HashMap<>();
        for (Control control : Control.all(document)) {
            if (control.poses() != null && !control.holds(clips.current())) {
                folded.put(
                        control.poses().name(),
                        control.points().stream()
                                .map(BlendSpace.Point::clip)
                                .filter(pose -> !pose.isEmpty() && ofControls.contains(pose))
                                .toList());
            }
        }
        List<String> names = clips.names().stream()
                .filter(name -> name.equals(clips.current())
                        || folded.values().stream().noneMatch(poses -> poses.contains(name)))
                .toList();
        List<Entry> entries = names.stream()
                .map(name -> new Entry(
                        name,
                        document.animator().autoplay().equals(name),
                        ClipEdits.fileOf(document, name),
                        folded.getOrDefault(name, List.of()).size(),
                        clips.isRenaming() && name.equals(clips.current())))
                .toList();
        int current = names.indexOf(clips.current());
        refreshing = true;
        if (!entries.equals(list.getItems())) {
            list.getItems().setAll(entries);
        }
        if (list.getSelectionModel().getSelectedIndex() != current) {
            list.getSelectionModel().select(current);
            list.scrollTo(Math.max(0, current - 2));
        }
        refreshing = false;
    }

    private final class Cell extends ListCell<Entry> {
        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setPrefWidth(0);
            if (entry != null && entry.renaming) {
                setText(null);
                setGraphic(name);
                return;
            }
            setText(entry == null ? null : entry.name);
            setContentDisplay(ContentDisplay.RIGHT);
            String note = entry == null
                    ? ""
                    : Stream.of(
                                    entry.starts ? "starts" : "",
                                    entry.poses > 0 ? Plurals.count(entry.poses, "pose") : "",
                                    entry.file)
                            .filter(each -> !each.isEmpty())
                            .collect(Collectors.joining(" · "));
            Label label = new Label(note);
            label.getStyleClass().addAll(Styles.TEXT_MUTED, Styles.TEXT_SMALL);
            label.setMaxWidth(120);
            setGraphic(note.isEmpty() ? null : label);
        }
    }
}
