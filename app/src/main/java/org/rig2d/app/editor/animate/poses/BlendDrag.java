package org.rig2d.app.editor.animate.poses;

import java.util.function.Supplier;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;

/** One drag of a control along a {@link PoseBlend}: previews, then one undo step. Escape cancels it. */
final class BlendDrag {
    private final Editor editor;
    private final EventHandler<KeyEvent> escape = this::escape;
    private @Nullable PoseBlend blend;
    private @Nullable Scene scene;

    BlendDrag(Editor editor) {
        this.editor = editor;
    }

    /** A refusal becomes a notice, and the rest of the drag does nothing. */
    void start(Region control, Supplier<PoseBlend> made) {
        cancel();
        scene = control.getScene();
        scene.addEventFilter(KeyEvent.KEY_PRESSED, escape);
        editor.attempt(() -> {
            if (editor.playback().isPlaying()) {
                editor.playback().setPlaying(false);
            }
            blend = made.get();
        });
    }

    void preview(double share) {
        PoseBlend current = blend;
        if (current != null && !editor.attempt(() -> current.preview((float) share))) {
            cancel();
        }
    }

    void finish(double share) {
        PoseBlend current = blend;
        if (current != null) {
            editor.attempt(() -> current.commit((float) share));
        }
        cancel();
    }

    void cancel() {
        if (scene != null) {
            scene.removeEventFilter(KeyEvent.KEY_PRESSED, escape);
        }
        scene = null;
        blend = null;
        editor.posing().cancel();
    }

    /** Any other key could change the document under the drag. */
    private void escape(KeyEvent event) {
        event.consume();
        if (event.getCode() == KeyCode.ESCAPE) {
            cancel();
        }
    }
}
