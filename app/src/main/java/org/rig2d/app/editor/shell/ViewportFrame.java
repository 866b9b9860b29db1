package org.rig2d.app.editor.shell;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Suggestion;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.anim.Clip;

/** The middle of the window: the tools, their options, and the viewport with its badge and the next step. */
final class ViewportFrame extends BorderPane {
    private final Workbench bench;
    private final Editor editor;
    private final Map<ToolEntry, Button> toolButtons = new LinkedHashMap<>();
    private final Map<ToolEntry, Form> options = new HashMap<>();
    private final StackPane optionsHolder = new StackPane();
    private final Label badge = new Label();
    private final HBox suggestion = new HBox();
    private final StackPane stack;
    private List<Object> suggestedFor = List.of();
    private String declined = "";

    ViewportFrame(Workbench bench, Viewport viewport) {
        this.bench = bench;
        editor = bench.editor();
        VBox tools = new VBox();
        tools.getStyleClass().add("tool-strip");
        tools.setMinHeight(0);
        for (ToolEntry entry : bench.tools()) {
            Button button = Buttons.icon(bench, "tool." + entry.id());
            button.managedProperty().bind(button.visibleProperty());
            toolButtons.put(entry, button);
            tools.getChildren().add(button);
        }
        HBox switches = new HBox();
        switches.getStyleClass().add("switches");
        Stream.of("rig.testPose", "rig.symmetry", "view.bones", "view.isolate", "view.frame")
                .filter(bench.commands()::has)
                .forEach(id -> switches.getChildren().add(Buttons.icon(bench, id)));
        HBox optionsBar = new HBox(optionsHolder, switches);
        HBox.setHgrow(optionsHolder, Priority.ALWAYS);
        optionsHolder.setMinWidth(0);
        optionsBar.setMinHeight(USE_PREF_SIZE);
        optionsBar.getStyleClass().add("options-bar");

        badge.setId("badge");
        badge.setMouseTransparent(true);
        suggestion.setId("suggestion");
        suggestion.getStyleClass().add("floating");
        suggestion.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        stack = new StackPane(viewport, badge, suggestion);
        stack.setMinSize(0, 0);
        StackPane.setAlignment(badge, Pos.TOP_LEFT);
        StackPane.setAlignment(suggestion, Pos.BOTTOM_CENTER);
        StackPane.setMargin(badge, new Insets(8));
        StackPane.setMargin(suggestion, new Insets(8));
        setLeft(tools);
        VBox column = new VBox(optionsBar, stack);
        VBox.setVgrow(stack, Priority.ALWAYS);
        column.setMinSize(0, 0);
        setCenter(column);
        bench.whileShown(this, this::refresh);
    }

    private void refresh() {
        toolButtons.forEach((entry, button) ->
                button.setVisible(entry.workspaces().contains(editor.workspace().get())));
        ToolEntry current = bench.currentTool();
        if (current != null) {
            options.computeIfPresent(current, (entry, form) -> form.isStale() ? null : form);
            Form form = options.computeIfAbsent(current, entry -> {
                Form made = bench.form(Orientation.HORIZONTAL);
                entry.options().accept(made);
                return made;
            });
            if (!optionsHolder.getChildren().contains(form.view())) {
                optionsHolder.getChildren().setAll(form.view());
            }
            form.refresh();
        }
        badge.setText(badgeText() + (editor.isolation().isOn() ? " · isolated" : ""));
        badge.pseudoClassStateChanged(PseudoClass.getPseudoClass("animate"), editor.isAnimating());
        badge.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("testing"),
                editor.playback().testing().get());
        suggest();
    }

    private String badgeText() {
        Playback playback = editor.playback();
        if (!editor.isAnimating()) {
            return (playback.testing().get() ? "SETUP · test pose, not saved" : "SETUP")
                    + (editor.symmetry().get() ? " · symmetry" : "");
        }
        Playback.Script script = playback.script();
        Clip clip = playback.clip();
        return "ANIMATE" + (script != null ? " · " + script.name() : clip != null ? " · " + clip.name() : "")
                + (editor.posing().hasLooseChanges() ? " · unkeyed changes" : "");
    }

    private void suggest() {
        List<Object> state = List.of(
                editor.document(),
                // The asset also changes when a texture comes or goes.
                editor.shown() == editor.document() ? editor.asset() : "",
                editor.selection().ids(),
                bench.toolbox().tool(),
                // A tool that works in the background has more to say when it is done.
                bench.toolbox().tool().hint(),
                editor.workspace().get(),
                editor.playback().testing().get(),
                declined);
        if (state.equals(suggestedFor)) {
            return;
        }
        suggestedFor = state;
        Suggestion next = bench.suggestion();
        suggestion.setVisible(next != null && !next.text().equals(declined));
        if (next != null) {
            Label text = new Label(next.text());
            text.setWrapText(true);
            text.setMinHeight(USE_PREF_SIZE);
            suggestion.getChildren().setAll(text);
            for (String id : next.commands()) {
                Button button = Buttons.text(bench, id);
                button.setId("next-" + id.replace('.', '-'));
                button.getStyleClass().add(id.equals(next.commands().get(0)) ? Styles.ACCENT : "plain");
                suggestion.getChildren().add(button);
            }
            suggestion.getChildren().add(Buttons.icon("mdi2c-close", "Not now", () -> {
                declined = next.text();
                editor.changed().fire();
            }));
        }
    }
}
