package org.rig2d.app.editor.ui;

import java.util.function.UnaryOperator;
import org.rig2d.app.editor.model.Field;

/** A field that may stand for many values, and so is set and previewed through {@link #update}. */
interface UpdatingField<T> extends Field<T> {
    @Override
    void update(UnaryOperator<T> change, boolean done);

    @Override
    default void set(T value) {
        update(old -> value, true);
    }

    @Override
    default void preview(T value) {
        update(old -> value, false);
    }
}
