package org.rig2d.app.editor.ui;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;

/**
 * Shows one node's value, and changes that of all its peers in one undo step. Where only a part of the value is changed, as
 * the x of a position, each keeps the rest of its own.
 *
 * @param peers the nodes to change, which must all have such a value
 */
public record SharedField<T>(
        Editor editor,
        String step,
        NodeId id,
        Function<Document, List<NodeId>> peers,
        BiFunction<Document, NodeId, T> read,
        Writer<T> write)
        implements UpdatingField<T> {
    /** Changes the value of one node. */
    public interface Writer<T> {
        Document apply(Document document, NodeId id, UnaryOperator<T> change);
    }

    @Override
    public T get() {
        return read.apply(editor.shown(), id);
    }

    @Override
    public void update(UnaryOperator<T> change, boolean done) {
        Document document = editor.document();
        for (NodeId peer : peers.apply(document)) {
            document = write.apply(document, peer, change);
        }
        if (done) {
            editor.commit(step, document);
        } else {
            editor.preview(document);
        }
    }

    @Override
    public void cancel() {
        editor.clearPreview();
    }
}
