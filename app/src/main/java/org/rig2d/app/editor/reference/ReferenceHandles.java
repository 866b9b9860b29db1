package org.rig2d.app.editor.reference;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Overlay;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;

/** The chosen reference's frame. A side moves it and a corner scales it; presses inside go to the tool. */
final class ReferenceHandles implements Overlay {
    private static final float REACH = 7;

    private final Editor editor;
    private final ReferenceStage stage;
    private final ReferenceFiles files;
    private final BooleanSupplier on;

    ReferenceHandles(Editor editor, ReferenceStage stage, ReferenceFiles files, BooleanSupplier on) {
        this.editor = editor;
        this.stage = stage;
        this.files = files;
        this.on = on;
    }

    private List<Vec2> corners() {
        ReferenceNote note = stage.chosen();
        ReferenceContent content = on.getAsBoolean() && stage.visible().contains(note) ? files.of(note) : null;
        if (content == null) {
            return List.of();
        }
        Bounds box = content.bounds();
        return List.of(
                        new Vec2(box.minX(), box.minY()),
                        new Vec2(box.maxX(), box.minY()),
                        new Vec2(box.maxX(), box.maxY()),
                        new Vec2(box.minX(), box.maxY()))
                .stream()
                .map(note.placement()::apply)
                .toList();
    }

    @Override
    public void draw(Sketch sketch) {
        List<Vec2> corners = corners();
        if (!corners.isEmpty()) {
            sketch.path(corners, true, Sketch.ACCENT, 1);
            corners.forEach(corner -> sketch.square(corner, 4, Sketch.ACCENT));
        }
    }

    @Override
    public @Nullable Gesture press(Pointer press) {
        List<Vec2> corners = corners();
        ReferenceNote note = stage.chosen();
        Document before = editor.document();
        for (int i = 0; i < corners.size(); i++) {
            if (press.isNear(corners.get(i), REACH)) {
                Vec2 fixed = corners.get((i + 2) % 4);
                return Gesture.editing(editor, "Scale reference", pointer -> {
                    ReferenceNote scaled = note.withScale((float) (note.scale()
                            * pointer.at().distance(fixed)
                            / press.at().distance(fixed)));
                    return scaled.withPosition(fixed.lerp(note.position(), scaled.scale() / note.scale()))
                            .putIn(before);
                });
            }
        }
        for (int i = 0; i < corners.size(); i++) {
            if (press.isNear(nearest(corners.get(i), corners.get((i + 1) % 4), press.at()), REACH)) {
                return Gesture.editing(
                        editor,
                        "Move reference",
                        pointer -> note.withPosition(
                                        note.position().plus(pointer.at().minus(press.at())))
                                .putIn(before));
            }
        }
        return null;
    }

    /** On a side that is level or upright. */
    private static Vec2 nearest(Vec2 from, Vec2 to, Vec2 point) {
        return new Vec2(
                Math.max(Math.min(from.x(), to.x()), Math.min(Math.max(from.x(), to.x()), point.x())),
                Math.max(Math.min(from.y(), to.y()), Math.min(Math.max(from.y(), to.y()), point.y())));
    }
}
