package org.rig2d.app.editor.deform;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;
import org.rig2d.polygon.internal.warp.WarpBrush;

/** The push, smooth and restore brushes. */
final class SculptTool extends DeformTool {
    /** What a stroke does. */
    enum Brush {
        PUSH,
        SMOOTH,
        RESTORE
    }

    static final float LEAST_SIZE = 4;
    static final float MOST_SIZE = 400;

    /** How far apart, in radii, a stroke's dabs of smooth and restore lie. */
    private static final float SPACING = 0.25f;

    /** A flick of a small brush spreads its dabs, so that one event's work has a bound. */
    private static final int MOST_DABS = 8;

    final Setting<Brush> brush;

    /** The radius, in screen pixels. */
    final Setting<Float> size;

    final Setting<Float> strength;

    SculptTool(Editor editor) {
        super(editor);
        brush = editor.setting(Brush.PUSH);
        size = editor.setting(60f);
        strength = editor.setting(1f);
    }

    void resize(float factor) {
        size.set(Math.max(LEAST_SIZE, Math.min(MOST_SIZE, size.get() * factor)));
    }

    @Override
    String use() {
        return "Drag to " + brush.get().name().toLowerCase(Locale.ROOT)
                + " · Shift smooths · Ctrl restores · click other art to choose it ·  [ and ] size the brush";
    }

    @Override
    Gesture press(Pointer press, JoinedArt art) {
        return new Stroke(press.shift() ? Brush.SMOOTH : press.control() ? Brush.RESTORE : brush.get(), press, art);
    }

    @Override
    void draw(Sketch sketch, JoinedArt art) {
        Pointer pointer = sketch.pointer();
        if (pointer != null) {
            sketch.ring(pointer.at(), size.get(), Sketch.SHADOW, 3);
            sketch.ring(pointer.at(), size.get(), Sketch.HOVERED, 1);
        }
    }

    private final class Stroke implements Gesture {
        private final Brush kind;
        private final JoinedArt art;
        private final float radius;
        private final WarpBrush warp;
        private final float[] deforms;
        private final Function<float[], Map<Channel, Value>> keying;
        private Vec2 last;

        Stroke(Brush kind, Pointer press, JoinedArt art) {
            this.kind = kind;
            this.art = art;
            radius = size.get() * press.pixel();
            warp = new WarpBrush(art.points, radius, strength.get());
            deforms = kind == Brush.PUSH ? new float[0] : art.deforms();
            keying = art.keying(press.at());
            last = press.at();
            dab(last);
        }

        @Override
        public void drag(Pointer pointer) {
            Vec2 to = pointer.at();
            int dabs = (int) Math.min(MOST_DABS, last.distance(to) / (SPACING * radius));
            if (kind == Brush.PUSH) {
                warp.push(last, to);
            }
            for (int i = 1; i <= dabs; i++) {
                dab(last.lerp(to, i / (double) dabs));
            }
            last = kind == Brush.PUSH || dabs > 0 ? to : last;
            editor.posing().preview(keying.apply(warp.moves()));
        }

        @Override
        public void release(Pointer pointer) {
            Map<Channel, Value> values = keying.apply(warp.moves());
            if (values.isEmpty()) {
                editor.notices()
                        .tell(
                                kind == Brush.PUSH
                                        ? "The brush met no point of the selected art. Make it larger, or add points."
                                        : "This clip has no deform under the brush here.");
            } else {
                editor.posing().commit(Form.titleOf(kind) + " deform", values);
            }
        }

        @Override
        public void click(Pointer pointer) {
            List<NodeId> under = Picking.art(editor, pointer.at()).stream()
                    .map(spot -> spot.polygon().id())
                    .toList();
            if (!under.isEmpty() && under.stream().noneMatch(art.selected.polygons()::contains)) {
                choose(pointer);
            } else if (kind != Brush.PUSH) {
                release(pointer);
            }
        }

        private void dab(Vec2 at) {
            if (kind == Brush.SMOOTH) {
                warp.smooth(at, deforms);
            } else if (kind == Brush.RESTORE) {
                warp.restore(at, deforms);
            }
        }
    }
}
