package org.rig2d.app.editor.paths;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.rig2d.app.editor.mesh.DeformDrag;
import org.rig2d.app.editor.mesh.PosedMesh;
import org.rig2d.app.editor.mesh.SelectedMeshes;
import org.rig2d.app.editor.mesh.VertexMoves;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.polygon.MeshEdits;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** Moves a path's points and handles: in Setup the path itself, and in Animate its deform. Make one at the press. */
record PathDrag(Editor editor, PosedPath path, Vec2 hand) {
    private static final double ANGLE_STEP = Math.toRadians(15);

    /** Handles that are within this of a straight line stay in one. */
    private static final double SMOOTH = Math.cos(Math.toRadians(3));

    /** From a point to the pointer; with Shift, at a round angle. */
    static Vec2 arm(Vec2 point, Pointer pointer) {
        Vec2 arm = pointer.at().minus(point);
        return pointer.shift() ? Vec2.polar(arm.length(), Math.rint(arm.angle() / ANGLE_STEP) * ANGLE_STEP) : arm;
    }

    /** Points move with their handles. */
    Gesture points(List<Integer> points) {
        return moving("Move path point", to -> {
            Map<Integer, Vec2> places = new HashMap<>();
            Vec2 way = arm(hand, to);
            for (int point : points) {
                for (int vertex = 3 * point; vertex < 3 * point + 3; vertex++) {
                    places.put(vertex, path.vertex(vertex).plus(way));
                }
            }
            return places;
        });
    }

    /** The other handle turns along if the two were in line, unless Alt is held. */
    Gesture handle(int handle) {
        int other = handle / 3 * 6 + 2 - handle;
        Vec2 point = path.line().point(handle / 3);
        float lengths = path.arm(handle).length() * path.arm(other).length();
        boolean smooth = lengths > 0 && -path.arm(handle).dot(path.arm(other)) > SMOOTH * lengths;
        return moving("Move path handle", to -> {
            Vec2 arm = arm(point, to);
            return smooth && !to.alt() && arm.length() > 0
                    ? Map.of(
                            handle,
                            point.plus(arm),
                            other,
                            point.minus(arm.times(path.arm(other).length() / arm.length())))
                    : Map.of(handle, point.plus(arm));
        });
    }

    /** Pulls a new pair of handles out of a point. */
    Gesture pulling(int point) {
        return moving("Move path handle", to -> handles(point, arm(path.line().point(point), to), 1));
    }

    /** Makes a corner smooth, and any other point a corner. */
    void toggleCorner(int point) {
        int count = path.line().points();
        boolean closed = path.line().closed();
        Vec2 at = path.line().point(point);
        Vec2 before = path.line().point(closed ? Math.floorMod(point - 1, count) : Math.max(0, point - 1));
        Vec2 after = path.line().point(closed ? (point + 1) % count : Math.min(count - 1, point + 1));
        boolean corner = path.arm(3 * point).length() + path.arm(3 * point + 2).length() < 1e-4;
        float ahead = at.distance(after) > 0 ? at.distance(after) : at.distance(before);
        float behind = at.distance(before) > 0 ? at.distance(before) : ahead;
        Vec2 arm = corner ? Vec2.polar(ahead / 3, after.minus(before).angle()) : Vec2.ZERO;
        Gesture change = moving(
                corner ? "Smooth path point" : "Sharpen path point",
                to -> handles(point, arm, ahead > 0 ? behind / ahead : 1));
        Pointer still = new Pointer(hand, 1, false, false, false, 1);
        change.drag(still);
        change.release(still);
    }

    private Map<Integer, Vec2> handles(int point, Vec2 arm, float behind) {
        Vec2 at = path.line().point(point);
        return Map.of(3 * point, at.minus(arm.times(behind)), 3 * point + 2, at.plus(arm));
    }

    /** {@code places} has where some vertices are to be in the world. */
    private Gesture moving(String step, Function<Pointer, Map<Integer, Vec2>> places) {
        SelectedMeshes mesh = new SelectedMeshes(List.of(PosedMesh.of(editor, path.id())));
        Function<Pointer, Map<NodeId, float[]>> moves = places.andThen(moved -> {
            float[] all = new float[path.line().vertices().size()];
            moved.forEach((vertex, place) -> {
                all[2 * vertex] = place.x() - path.vertex(vertex).x();
                all[2 * vertex + 1] = place.y() - path.vertex(vertex).y();
            });
            return Map.of(path.id(), all);
        });
        if (editor.isAnimating()) {
            DeformDrag deform = new DeformDrag(editor, mesh);
            return Gesture.posing(editor, step, to -> deform.values(moves.apply(to), hand));
        }
        Document start = editor.shown();
        VertexMoves leverage = new VertexMoves(
                editor, mesh, id -> EditablePolygon.of(start, id, editor.art()).owner());
        return Gesture.editing(editor, step, to -> {
            Document work = start;
            for (Map.Entry<NodeId, Map<Integer, Vec2>> own :
                    leverage.inMeshes(moves.apply(to), hand).entrySet()) {
                Mesh before =
                        EditablePolygon.of(start, own.getKey(), editor.art()).mesh();
                own.getValue()
                        .replaceAll((vertex, move) -> before.position(vertex).plus(move));
                work = MeshEdits.move(work, own.getKey(), own.getValue(), editor.art());
            }
            return work;
        });
    }
}
