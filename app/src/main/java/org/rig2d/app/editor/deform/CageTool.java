package org.rig2d.app.editor.deform;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.BoxGesture;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Vec2;
import org.rig2d.polygon.internal.warp.CageWarp;

/** Warps the art by a grid of handles round it. The cage is laid afresh whenever something else has changed the art. */
final class CageTool extends DeformTool {
    static final int MOST_CELLS = 8;

    /** How many pieces a line of the cage is drawn in, and searched in, from side to side. */
    private static final int PIECES = 48;

    private record Cage(CageWarp grid, HandleWarp warp, BitSet picked) {
        int count() {
            return grid.columns() * grid.rows();
        }

        Vec2 handle(int handle) {
            return grid.handle(handle, warp.handleMoves());
        }

        Vec2 at(double u, double v) {
            return grid.at(u, v, warp.handleMoves());
        }

        /** The nearest handle within reach, or -1. */
        int handleAt(Pointer pointer) {
            return IntStream.range(0, count())
                    .filter(handle -> pointer.isNear(handle(handle), REACH))
                    .boxed()
                    .min(Comparator.comparingDouble(handle -> handle(handle).distance(pointer.at())))
                    .orElse(-1);
        }
    }

    /** How many cells it has across, and up. */
    final Setting<Integer> columns;

    final Setting<Integer> rows;

    private @Nullable Cage cage;

    CageTool(Editor editor) {
        super(editor);
        columns = editor.setting(2);
        rows = editor.setting(2);
    }

    @Override
    String use() {
        return "Drag a handle, or the art inside the cage · Shift+click handles, or box them from outside, to drag many";
    }

    @Override
    Gesture press(Pointer press, JoinedArt art) {
        Cage now = cage(art);
        int handle = now.handleAt(press);
        if (handle >= 0) {
            double[] multiples = new double[now.count()];
            Arrays.setAll(
                    multiples, each -> each == handle || (now.picked.get(handle) && now.picked.get(each)) ? 1 : 0);
            return now.warp.drag("Warp by cage", press, art, multiples).orClick(() -> {
                if (!press.shift()) {
                    now.picked.clear();
                }
                now.picked.flip(handle);
            });
        }
        Vec2 place = placeAt(now, press);
        if (place != null) {
            return now.warp
                    .drag("Warp by cage", press, art, now.grid.pull(place.x(), place.y()))
                    .orClick(now.picked::clear);
        }
        return new BoxGesture(
                press,
                (box, end) -> IntStream.range(0, now.count())
                        .forEach(each -> now.picked.set(
                                each, box.contains(now.handle(each)) || (end.shift() && now.picked.get(each)))),
                end -> {
                    now.picked.clear();
                    choose(end);
                });
    }

    @Override
    public boolean escape() {
        Cage now = cage;
        if (now == null || now.picked.isEmpty()) {
            return false;
        }
        now.picked.clear();
        editor.changed().fire();
        return true;
    }

    @Override
    public void deactivate() {
        cage = null;
    }

    @Override
    void draw(Sketch sketch, JoinedArt art) {
        Cage now = cage(art);
        for (int line = 0; line < now.grid.columns() + now.grid.rows(); line++) {
            boolean upright = line < now.grid.columns();
            double fixed =
                    upright ? line / (now.grid.columns() - 1.0) : (line - now.grid.columns()) / (now.grid.rows() - 1.0);
            List<Vec2> path = IntStream.rangeClosed(0, PIECES)
                    .mapToObj(i -> upright ? now.at(fixed, i / (double) PIECES) : now.at(i / (double) PIECES, fixed))
                    .toList();
            sketch.path(path, false, Sketch.SHADOW, 3);
            sketch.path(path, false, Sketch.ACCENT, 1.25f);
        }
        Pointer pointer = sketch.pointer();
        int hovered = pointer == null ? -1 : now.handleAt(pointer);
        for (int handle = 0; handle < now.count(); handle++) {
            sketch.square(
                    now.handle(handle),
                    4.5f,
                    now.picked.get(handle) ? Sketch.SELECTED : handle == hovered ? Sketch.HOVERED : Sketch.ACCENT);
        }
    }

    private Cage cage(JoinedArt art) {
        Cage now = cage;
        if (now == null
                || !now.warp.holds(art)
                || now.grid.columns() != columns.get() + 1
                || now.grid.rows() != rows.get() + 1) {
            CageWarp grid = new CageWarp(art.points, columns.get() + 1, rows.get() + 1);
            now = new Cage(grid, new HandleWarp(editor, art, grid.columns() * grid.rows(), grid::moves), new BitSet());
            cage = now;
        }
        return now;
    }

    /** The place of the cage under the pointer, or null outside it: the nearest sample, and then ever finer ones round it. */
    private static @Nullable Vec2 placeAt(Cage cage, Pointer pointer) {
        Vec2 best = new Vec2(0.5f, 0.5f);
        float least = Float.MAX_VALUE;
        int reach = PIECES / 2;
        for (double step = 1.0 / PIECES; step > 1e-5; step /= 4, reach = 4) {
            Vec2 middle = best;
            for (int i = -reach; i <= reach; i++) {
                for (int j = -reach; j <= reach; j++) {
                    double u = Math.max(0, Math.min(1, middle.x() + i * step));
                    double v = Math.max(0, Math.min(1, middle.y() + j * step));
                    float distance = cage.at(u, v).distance(pointer.at());
                    if (distance < least) {
                        least = distance;
                        best = Vec2.of(u, v);
                    }
                }
            }
        }
        return least <= REACH * pointer.pixel() ? best : null;
    }
}
