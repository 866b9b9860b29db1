package org.rig2d.app.editor.panels;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.ListView;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.ItemCell;
import org.rig2d.app.editor.ui.Workbench;

/** The undo steps by name. A click goes back, or forward, to one. */
final class HistoryPanel extends ListView<Integer> {
    private List<String> names = List.of();
    private int position = -1;

    HistoryPanel(Workbench bench) {
        Editor editor = bench.editor();
        setId("history");
        setFixedCellSize(22);
        setCellFactory(view -> new ItemCell<>((cell, step) -> {
            cell.setText(step < names.size() ? names.get(step) : null);
            cell.setOpacity(step > position ? 0.5 : 1);
        }));
        getSelectionModel().selectedItemProperty().addListener((property, was, step) -> {
            if (step != null && step != position && position >= 0) {
                editor.attempt(() -> editor.goToStep(step));
            }
        });
        editor.edited().listen(() -> position = -1);
        bench.whileShown(this, () -> {
            if (position < 0) {
                names = editor.history().names();
                getItems().setAll(IntStream.range(0, names.size()).boxed().toList());
                getSelectionModel().select(editor.history().position());
                position = editor.history().position();
                scrollTo(Math.max(0, position - 2));
                refresh();
            }
        });
    }
}
