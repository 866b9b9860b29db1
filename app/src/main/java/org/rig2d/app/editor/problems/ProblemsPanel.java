package org.rig2d.app.editor.problems;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.studio.check.Problem;

/** Lists the problems. A click goes to the place, and a button makes the fix. */
final class ProblemsPanel extends VBox {
    private final Findings findings;
    private final ListView<Problem> list = new ListView<>();
    private final Label summary = new Label();
    private boolean current;

    ProblemsPanel(Workbench bench, Findings findings) {
        this.findings = findings;
        setId("problems");

        summary.setId("problems-summary");
        summary.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(summary, Priority.ALWAYS);
        HBox bar = new HBox(summary, Buttons.icon("mdi2r-refresh", "Check again", findings::forget));
        bar.getStyleClass().add("dock-bar");
        list.setCellFactory(view -> new Cell(bench.editor()));
        list.setOnKeyPressed(event -> {
            Problem chosen = list.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.ENTER && chosen != null) {
                bench.editor().attempt(() -> findings.visit(chosen));
                event.consume();
            }
        });
        VBox.setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(bar, list);
        bench.whileShown(this, this::refresh);
    }

    private void refresh() {
        findings.update();
        List<Problem> problems = findings.problems();
        if (current != findings.isCurrent() || !list.getItems().equals(problems)) {
            current = findings.isCurrent();
            list.getItems().setAll(problems);
            list.refresh();
        }
        int count = problems.size();
        summary.setText(
                !current
                        ? findings.isChecking() ? "Checking…" : "Not checked"
                        : count == 0 ? "No problems" : count == 1 ? "1 problem" : count + " problems");
    }

    /** The message, wrapped to the panel's width, over its fix. */
    private final class Cell extends ListCell<Problem> {
        private final Label text = new Label();
        private final FontIcon icon = new FontIcon();
        private final Button fix = new Button();
        private final VBox box = new VBox(4, text, fix);

        Cell(Editor editor) {
            setPrefWidth(0);
            text.setWrapText(true);
            text.setMnemonicParsing(false);
            text.setGraphic(icon);
            text.prefWidthProperty().bind(list.widthProperty().subtract(36));
            text.maxWidthProperty().bind(text.prefWidthProperty());
            box.prefWidthProperty().bind(text.prefWidthProperty());
            fix.setMnemonicParsing(false);
            fix.getStyleClass().add("fix");
            fix.managedProperty().bind(fix.visibleProperty());
            fix.setOnAction(
                    event -> findings.fix(Objects.requireNonNull(getItem().fix())));
            setOnMouseClicked(event -> {
                if (!isEmpty()) {
                    editor.attempt(() -> findings.visit(getItem()));
                }
            });
        }

        @Override
        protected double computePrefHeight(double width) {
            return isEmpty()
                    ? super.computePrefHeight(width)
                    : box.prefHeight(text.getPrefWidth()) + snappedTopInset() + snappedBottomInset();
        }

        @Override
        protected void updateItem(@Nullable Problem problem, boolean empty) {
            super.updateItem(problem, empty);
            setGraphic(problem == null ? null : box);
            if (problem != null) {
                Problem.Fix cure = problem.fix();
                text.setText(problem.message().substring(0, 1).toUpperCase(Locale.ROOT)
                        + problem.message().substring(1));
                icon.setIconLiteral(problem.isError() ? "mdi2a-alert-circle" : "mdi2a-alert");
                text.getStyleClass().setAll("label", problem.isError() ? "fault" : "caution");
                fix.setVisible(cure != null);
                fix.setText(cure == null ? "" : cure.label());
                fix.setDisable(!current);
            }
        }
    }
}
