package org.rig2d.app.editor.model;

import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A value that a control shows and changes. */
public interface Field<T> {
    T get();

    void set(T value);

    /** Shows a value while it is being dragged. {@link #set} or {@link #cancel} follows. */
    default void preview(T value) {
        set(value);
    }

    /** Sets or, until it is {@code done}, previews what a change makes of the value; of each, if it stands for many. */
    default void update(UnaryOperator<T> change, boolean done) {
        if (done) {
            set(change.apply(get()));
        } else {
            preview(change.apply(get()));
        }
    }

    default void cancel() {}

    static <T> Field<T> of(Supplier<T> read, Consumer<T> write) {
        return new Field<>() {
            @Override
            public T get() {
                return read.get();
            }

            @Override
            public void set(T value) {
                write.accept(value);
            }
        };
    }
}
