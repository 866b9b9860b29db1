package org.rig2d.app.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Signal;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.play.Pose;

/** The viewport's model: the current tool, the overlays, and the life of each gesture. */
public final class Toolbox {
    /** How far, in pixels, a press must travel to be a drag. */
    private static final float DRAG_START = 3;

    private static final Tool NONE = new Tool() {
        @Override
        public String hint() {
            return "";
        }

        @Override
        public @Nullable Gesture press(Pointer pointer) {
            return null;
        }
    };

    private final Editor editor;
    private final ViewportCamera camera;
    private final Signal pointed = new Signal();
    private final List<Overlay> overlays = new ArrayList<>();
    private final List<Supplier<List<Pose>>> ghosts = new ArrayList<>();
    private final List<Consumer<Sketch>> underlays = new ArrayList<>();
    private final BoneOverlay skeleton;
    private Tool tool = NONE;
    private Supplier<Pose> shown;
    private @Nullable Gesture gesture;
    private @Nullable Pointer pointer;
    private Vec2 pressedAt = Vec2.ZERO;
    private boolean dragging;
    private String refusal = "";

    public Toolbox(Editor editor) {
        this.editor = editor;
        shown = editor::pose;
        camera = new ViewportCamera(editor.changed());
        skeleton = new BoneOverlay(editor);
        editor.workspace().listen(this::cancel);
        editor.opened().listen(this::cancel);
    }

    public ViewportCamera camera() {
        return camera;
    }

    public BoneOverlay skeleton() {
        return skeleton;
    }

    public Tool tool() {
        return tool;
    }

    public void use(Tool wanted) {
        if (wanted != tool) {
            cancel();
            tool.deactivate();
            tool = wanted;
            tool.activate();
            editor.changed().fire();
        }
    }

    public void addOverlay(Overlay overlay) {
        overlays.add(overlay);
    }

    /** Adds something to draw behind all poses. */
    public void addUnderlay(Consumer<Sketch> underlay) {
        underlays.add(underlay);
    }

    public void drawUnder(Sketch sketch) {
        if (tool.showsArt()) {
            underlays.forEach(underlay -> underlay.accept(sketch));
        }
    }

    /** Adds poses to draw behind the rig, such as onion skins. Tint their instances to fade them. */
    public void addGhosts(Supplier<List<Pose>> poses) {
        ghosts.add(poses);
    }

    /** Gives what to draw for the editor's pose: that pose, with more on it. */
    public void showInstead(Supplier<Pose> pose) {
        shown = pose;
    }

    /** What to draw, back to front. */
    public List<Pose> poses() {
        List<Pose> poses = new ArrayList<>();
        if (tool.showsArt()) {
            ghosts.forEach(source -> poses.addAll(source.get()));
            poses.add(shown.get());
        } else {
            poses.addAll(tool.poses());
        }
        return poses;
    }

    /** Fires when the mouse has moved, which changes only what is drawn over the art. */
    public Signal pointed() {
        return pointed;
    }

    public @Nullable Pointer pointer() {
        return pointer;
    }

    public boolean isBusy() {
        return gesture != null;
    }

    public String hint() {
        return refusal.isEmpty() ? tool.hint() : refusal;
    }

    /** Null says that the mouse has left. */
    public void hover(@Nullable Pointer at) {
        pointer = at;
        pointed.fire();
    }

    public void press(Pointer at) {
        cancel();
        hover(at);
        pressedAt = at.at();
        editor.attempt(() -> {
            for (int i = overlays.size() - 1; i >= 0 && gesture == null && tool.showsOverlays(); i--) {
                gesture = overlays.get(i).press(at);
            }
            if (gesture == null) {
                gesture = tool.press(at);
            }
        });
    }

    public void drag(Pointer at) {
        hover(at);
        Gesture current = gesture;
        dragging |= current != null && !at.isNear(pressedAt, DRAG_START);
        if (current == null || !dragging) {
            return;
        }
        try {
            current.drag(at);
            refusal = "";
        } catch (RigException refused) {
            refusal = String.valueOf(refused.getMessage());
        } catch (RuntimeException fault) {
            cancel();
            editor.notices().report(fault);
        }
    }

    public void release(Pointer at) {
        if (pointer == null || !at.at().equals(pointer.at())) {
            drag(at);
        }
        Gesture current = gesture;
        gesture = null;
        if (current != null) {
            editor.attempt(dragging ? () -> current.release(at) : () -> current.click(at));
            end();
        }
    }

    /** Abandons the gesture; false if there was none. */
    public boolean cancel() {
        Gesture current = gesture;
        gesture = null;
        if (current != null) {
            editor.attempt(current::cancel);
            end();
        }
        return current != null;
    }

    public void draw(Sketch sketch) {
        if (tool.showsBones()) {
            skeleton.draw(sketch, gesture == null);
        }
        if (tool.showsOverlays()) {
            overlays.forEach(overlay -> overlay.draw(sketch));
        }
        tool.draw(sketch);
        if (gesture != null) {
            gesture.draw(sketch);
        }
    }

    private void end() {
        dragging = false;
        refusal = "";
        editor.clearPreview();
        editor.posing().cancel();
        editor.changed().fire();
    }
}
