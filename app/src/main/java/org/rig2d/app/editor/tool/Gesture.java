package org.rig2d.app.editor.tool;

import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;

/**
 * One pointer drag, from press to release. It ends in exactly one of {@link #release}, {@link #click} and {@link
 * #cancel}, after which any preview is cleared. A {@code RigException} from {@link #drag} leaves the last good preview
 * showing.
 */
public interface Gesture {
    /** Only once the pointer has left the place of the press by a few pixels. */
    default void drag(Pointer pointer) {}

    /** The button came up after a drag. */
    default void release(Pointer pointer) {}

    /** The button came up with no drag. */
    default void click(Pointer pointer) {}

    default void cancel() {}

    default void draw(Sketch sketch) {}

    /** This gesture, with something else to do if the press turns out to be a click. */
    default Gesture orClick(Runnable clicked) {
        Gesture dragged = this;
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                dragged.drag(pointer);
            }

            @Override
            public void release(Pointer pointer) {
                dragged.release(pointer);
            }

            @Override
            public void click(Pointer pointer) {
                clicked.run();
            }

            @Override
            public void cancel() {
                dragged.cancel();
            }

            @Override
            public void draw(Sketch sketch) {
                dragged.draw(sketch);
            }
        };
    }

    /** A drag that leaves nothing to commit, such as scrubbing or scrolling. */
    static Gesture following(Consumer<Pointer> follow) {
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                follow.accept(pointer);
            }
        };
    }

    /** A drag that previews an edit and commits the last good one. Compute it from the committed document and the press. */
    static Gesture editing(Editor editor, String step, Function<Pointer, Document> edit) {
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                editor.preview(edit.apply(pointer));
            }

            @Override
            public void release(Pointer pointer) {
                editor.commit(step, editor.shown());
            }
        };
    }

    /** A drag that changes the pose: keyed or loose, as {@link Posing#commit} decides. */
    static Gesture posing(Editor editor, String step, Function<Pointer, Map<Channel, Value>> values) {
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                editor.posing().preview(values.apply(pointer));
            }

            @Override
            public void release(Pointer pointer) {
                editor.posing().commit(step, values.apply(pointer));
            }
        };
    }
}
