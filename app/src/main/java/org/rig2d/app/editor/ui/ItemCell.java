package org.rig2d.app.editor.ui;

import java.util.function.BiConsumer;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;

/** A row of a list that is filled afresh for each item, and is never wider than its list. */
public final class ItemCell<T> extends ListCell<T> {
    private final BiConsumer<ListCell<T>, T> fill;

    public ItemCell(BiConsumer<ListCell<T>, T> fill) {
        this.fill = fill;
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        setText(null);
        setGraphic(null);
        if (item != null && !empty) {
            fill.accept(this, item);
        }
    }
}
