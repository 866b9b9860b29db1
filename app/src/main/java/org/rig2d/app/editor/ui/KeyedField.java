package org.rig2d.app.editor.ui;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.GroupPivots;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Value;

/** A field of the rig that, once it is given a channel, reads and writes the pose instead while the pose is being edited. It then writes the same property of every selected node. */
final class KeyedField<T> implements UpdatingField<T> {
    private final Editor editor;
    private final String label;
    private final Field<T> setup;
    private final Function<Value, T> read;
    private final Function<T, Value> write;
    private @Nullable Channel channel;

    KeyedField(Editor editor, String label, Field<T> setup, Function<Value, T> read, Function<T, Value> write) {
        this.editor = editor;
        this.label = label;
        this.setup = setup;
        this.read = read;
        this.write = write;
    }

    void bind(Channel keyed) {
        channel = keyed;
    }

    @Override
    public T get() {
        Channel posed = posed();
        Value value = posed == null ? null : editor.posing().value(posed);
        return value == null ? setup.get() : read.apply(value);
    }

    @Override
    public void update(UnaryOperator<T> change, boolean done) {
        Channel posed = posed();
        if (posed == null) {
            setup.update(change, done);
            return;
        }
        Map<Channel, Value> values = new LinkedHashMap<>(Map.of(posed, write.apply(change.apply(get()))));
        for (NodeId peer : ComponentRows.selected(editor, posed.node())) {
            Channel other = new Channel(peer, posed.property());
            Value old = editor.posing().value(other);
            // A name, such as what a slot shows, is the node's own.
            if (old != null && !(old instanceof Value.Text)) {
                values.put(other, write.apply(change.apply(read.apply(old))));
            }
        }
        GroupPivots.prepare(editor, values.keySet());
        if (done) {
            GroupPivots.commit(editor, "Key " + label.toLowerCase(Locale.ROOT), values);
        } else {
            editor.posing().preview(values);
        }
    }

    @Override
    public void cancel() {
        setup.cancel();
        editor.posing().cancel();
    }

    private @Nullable Channel posed() {
        return editor.posing().isActive() ? channel : null;
    }
}
