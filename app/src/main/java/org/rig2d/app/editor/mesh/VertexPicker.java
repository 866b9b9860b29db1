package org.rig2d.app.editor.mesh;

import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.BoxGesture;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Ints;

/** Picks vertices by click and by box, for every tool that shows them. Shift adds. */
final class VertexPicker {
    private final Editor editor;
    private final ActivePolygon subject;

    VertexPicker(Editor editor, ActivePolygon subject) {
        this.editor = editor;
        this.subject = subject;
    }

    /** On a vertex, a click picks it and a drag is the one that {@code drag} gives for the picked vertices. Elsewhere, a box. */
    Gesture press(PosedMesh mesh, Pointer press, BiFunction<Ints, Integer, Gesture> drag) {
        int vertex = mesh.vertexAt(press);
        if (vertex < 0) {
            return box(mesh, press);
        }
        Ints before = subject.picked();
        Ints picked = before.search(vertex) >= 0 ? before : pick(mesh, IntStream.of(vertex), press.shift());
        return drag.apply(picked, vertex).orClick(() -> {
            if (before.search(vertex) >= 0) {
                pick(
                        mesh,
                        press.shift() ? before.stream().filter(other -> other != vertex) : IntStream.of(vertex),
                        false);
            }
        });
    }

    /** Where vertices can't be dragged: a click picks one, and any drag is a box. */
    Gesture press(PosedMesh mesh, Pointer press) {
        return new BoxGesture(
                press,
                (box, pointer) -> pick(mesh, mesh.within(box), pointer.shift()),
                pointer ->
                        press(mesh, press, (picked, leader) -> new Gesture() {}).click(pointer));
    }

    private Gesture box(PosedMesh mesh, Pointer press) {
        return new BoxGesture(press, (box, pointer) -> pick(mesh, mesh.within(box), pointer.shift()), pointer -> {
            boolean onMesh =
                    mesh.nearest(pointer.at()).mixPoints(mesh::point).distance(pointer.at()) <= pointer.pixel();
            if (!pointer.shift() && !clear() && !onMesh) {
                subject.selectAt(pointer);
            }
        });
    }

    private Ints pick(PosedMesh mesh, IntStream vertices, boolean add) {
        Ints had = add ? subject.picked() : Ints.EMPTY;
        editor.selection()
                .pickVertices(
                        mesh.polygon(),
                        Ints.of(IntStream.concat(had.stream(), vertices).toArray()));
        return subject.picked();
    }

    boolean all() {
        PosedMesh mesh = subject.posed();
        if (mesh != null) {
            pick(mesh, IntStream.range(0, mesh.count()), false);
        }
        return mesh != null;
    }

    /** False if none was picked. */
    boolean clear() {
        boolean any = !subject.picked().isEmpty();
        if (any) {
            editor.selection().pickVertices(subject.required(), Ints.EMPTY);
        }
        return any;
    }
}
