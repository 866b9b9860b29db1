package org.rig2d.app.editor.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.NumberField;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** Lists the picked vertices, with a weight to edit for each bone and their sum, under the weight verbs. */
final class WeightsDock {
    /** The row that stands for all the picked vertices. */
    private static final int ALL = -1;

    /** A picked vertex. The other rows are numbers in the list of them. */
    private record Point(NodeId polygon, int vertex) {}

    private final Workbench bench;
    private final Editor editor;
    private final ActivePolygon subject;
    private final WeightBrush brush;
    private final WeightCommands verbs;
    private final TableView<Integer> table = new TableView<>();
    private final Label empty = new Label();
    private final Map<String, Button> buttons = new LinkedHashMap<>();
    private final VBox view;
    private List<Object> seen = List.of();
    private @Nullable Document seenDocument;
    /** By bone, the weight in each row. */
    private Map<NodeId, float[]> weights = Map.of();

    private List<Point> picked = List.of();

    WeightsDock(Workbench bench, ActivePolygon subject, WeightBrush brush, WeightCommands verbs) {
        this.bench = bench;
        this.subject = subject;
        this.brush = brush;
        this.verbs = verbs;
        editor = bench.editor();
        FlowPane bar = new FlowPane(4, 4);
        bar.setPadding(new Insets(6));
        for (String verb : List.of(
                "auto:Auto",
                "bind:Bind",
                "unbind:Unbind",
                "normalize:Normalize",
                "smooth:Smooth",
                "prune:Prune",
                "weld:Weld",
                "lockBone:Lock bone",
                "lockPoints:Lock points")) {
            String id = "weights." + verb.substring(0, verb.indexOf(':'));
            Button button = Buttons.text(bench, id);
            button.setText(verb.substring(verb.indexOf(':') + 1));
            button.getStyleClass().add("small");
            buttons.put(id, button);
            bar.getChildren().add(button);
        }
        empty.setWrapText(true);
        empty.getStyleClass().add("empty-note");
        empty.managedProperty().bind(empty.visibleProperty());
        table.visibleProperty().bind(empty.visibleProperty().not());
        table.managedProperty().bind(table.visibleProperty());
        table.setId("weights-table");

        table.setFixedCellSize(24);
        table.getStylesheets()
                .add(Objects.requireNonNull(getClass().getResource("weights.css"))
                        .toExternalForm());
        table.setFocusTraversable(false);
        table.getStyleClass().addAll("dense", "edge-to-edge");
        VBox.setVgrow(table, Priority.ALWAYS);
        view = new VBox(bar, empty, table);
        bench.whileShown(view, this::refresh);
    }

    Region view() {
        return view;
    }

    private void refresh() {
        buttons.forEach((id, button) -> Buttons.update(bench, button, id));
        empty.setText(
                subject.polygons().isEmpty()
                        ? "Select a picture or a group to see its weights."
                        : "Pick points to see their weights: choose Pick in the Weights tool. With none picked, the buttons work on all.");
        Document document = editor.shown();
        NodeId current = brush.bone();
        Map<NodeId, Ints> chosen = subject.allPicked();
        List<Object> now = Arrays.asList(chosen, current);
        if (document == seenDocument && now.equals(seen)) {
            return;
        }
        List<Point> before = picked;
        List<NodeId> columns = List.copyOf(weights.keySet());
        Map<NodeId, float[]> shown = new LinkedHashMap<>();
        picked = chosen.entrySet().stream()
                .flatMap(own -> own.getValue().stream().mapToObj(vertex -> new Point(own.getKey(), vertex)))
                .toList();
        if (!picked.isEmpty()) {
            // A column stays while its vertices do, or it would vanish under the hand that set it to 0.
            Stream.concat(subject.bones().stream(), Stream.ofNullable(current))
                    .distinct()
                    .sorted(Comparator.comparingInt(document::indexOf))
                    .forEach(bone -> {
                        float[] own = weightsOf(bone);
                        if (bone.equals(current)
                                || (now.equals(seen) && columns.contains(bone))
                                || IntStream.range(0, own.length).anyMatch(row -> own[row] > 0)) {
                            shown.put(bone, own);
                        }
                    });
        }
        empty.setVisible(picked.isEmpty());
        weights = shown;
        seen = now;
        seenDocument = document;
        if (!picked.equals(before) || !columns.equals(List.copyOf(shown.keySet()))) {
            rebuild();
        }
        for (TableColumn<Integer, ?> column : table.getColumns()) {
            if (column.getUserData() instanceof NodeId bone) {
                column.setText(document.node(bone).name());
                column.setMinWidth(Math.min(120, 14 + 7 * column.getText().length()));
                boolean locked = chosen.keySet().stream()
                        .anyMatch(polygon ->
                                WeightCommands.isLocked(EditablePolygon.of(document, polygon, editor.art()), bone));
                column.setGraphic(locked ? new FontIcon("mdi2l-lock") : null);
            }
        }
        table.lookupAll(".table-cell").stream().filter(Cell.class::isInstance).forEach(cell -> ((Cell) cell).show());
    }

    private float[] weightsOf(NodeId bone) {
        Map<NodeId, float[]> stored = new HashMap<>();
        float[] rows = new float[picked.size()];
        for (int row = 0; row < rows.length; row++) {
            Point point = picked.get(row);
            float[] own = stored.computeIfAbsent(
                    point.polygon, polygon -> WeightEdits.weights(editor.shown(), polygon, bone));
            rows[row] = point.vertex < own.length ? own[point.vertex] : 0;
        }
        return rows;
    }

    private void rebuild() {
        List<TableColumn<Integer, Integer>> columns = new ArrayList<>();
        if (!picked.isEmpty()) {
            columns.add(column("#", 36, NumberCell::new));
            columns.add(column("Sum", 48, SumCell::new));
        }
        for (NodeId bone : weights.keySet()) {
            TableColumn<Integer, Integer> column = column("", 66, () -> new WeightCell(bone));
            column.setUserData(bone);
            columns.add(column);
        }
        if (!picked.isEmpty() && subject.polygons().size() > 1) {
            columns.add(column("Layer", 110, LayerCell::new));
        }
        table.getColumns().setAll(columns);
        table.getItems()
                .setAll(IntStream.range(picked.size() > 1 ? ALL : 0, picked.size())
                        .boxed()
                        .toList());
    }

    private static TableColumn<Integer, Integer> column(String title, double width, Supplier<Cell> cell) {
        TableColumn<Integer, Integer> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setCellFactory(unused -> cell.get());
        return column;
    }

    private IntStream rowsOf(int row) {
        return row == ALL ? IntStream.range(0, picked.size()) : IntStream.of(row);
    }

    private Map<NodeId, Ints> verticesOf(int row) {
        return row == ALL ? subject.allPicked() : Map.of(picked.get(row).polygon, Ints.of(picked.get(row).vertex));
    }

    private float weight(int row, NodeId bone) {
        float[] own = weights.getOrDefault(bone, new float[0]);
        return (float) rowsOf(row)
                .mapToDouble(each -> each < own.length ? own[each] : 0)
                .average()
                .orElse(0);
    }

    private abstract class Cell extends TableCell<Integer, Integer> {
        abstract void show(int row);

        void show() {
            if (isEmpty() || getItem() == null || getItem() >= picked.size()) {
                setText(null);
                setGraphic(null);
            } else {
                show(getItem());
            }
        }

        @Override
        protected void updateItem(Integer item, boolean none) {
            super.updateItem(item, none);
            show();
        }
    }

    private final class LayerCell extends Cell {
        @Override
        void show(int row) {
            Node layer = row == ALL ? null : editor.shown().find(picked.get(row).polygon);
            setText(layer == null ? "" : layer.name());
        }
    }

    private final class NumberCell extends Cell {
        @Override
        void show(int row) {
            setText(row == ALL ? "All" : String.valueOf(picked.get(row).vertex));
        }
    }

    private final class SumCell extends Cell {
        private final Label sum = new Label();

        @Override
        void show(int row) {
            double worst = rowsOf(row)
                    .mapToObj(each -> weights.keySet().stream()
                            .mapToDouble(bone -> weight(each, bone))
                            .sum())
                    .max(Comparator.comparingDouble(total -> Math.abs(total - 1)))
                    .orElse(1.0);
            sum.setText(String.format(Locale.ROOT, "%.3f", worst));
            sum.getStyleClass().setAll("label", "weight-sum", Math.abs(worst - 1) > 5e-4 ? "danger" : "text-muted");
            setGraphic(sum);
        }
    }

    private final class WeightCell extends Cell {
        private final NumberField box;
        private int row = ALL;

        WeightCell(NodeId bone) {
            box = new NumberField(editor, Unit.PLAIN, new Field<>() {
                @Override
                public Float get() {
                    return weight(row, bone);
                }

                @Override
                public void set(Float value) {
                    editor.commit("Set weight", verbs.typed(verticesOf(row), bone, value));
                }

                @Override
                public void preview(Float value) {
                    editor.preview(verbs.typed(verticesOf(row), bone, value));
                }

                @Override
                public void cancel() {
                    editor.clearPreview();
                }
            });
        }

        @Override
        void show(int shown) {
            row = shown;
            box.refresh();
            setGraphic(box);
        }
    }
}
