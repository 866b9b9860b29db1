package org.rig2d.app.editor.mesh;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.BoxGesture;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;

/** Picks vertices by click and by box, on one mesh or many, for every tool that shows them. Shift adds. */
final class VertexPicker {
    /** Vertices of different layers this many screen pixels apart look like one, and are picked as one. */
    private static final float SAME_PLACE = 1.5f;

    private final Editor editor;
    private final ActivePolygon subject;

    VertexPicker(Editor editor, ActivePolygon subject) {
        this.editor = editor;
        this.subject = subject;
    }

    /** On a vertex, a click picks it and a drag is the one that {@code drag} gives for the picked vertices. Elsewhere, a box. */
    Gesture press(SelectedMeshes art, Pointer press, BiFunction<Map<NodeId, Ints>, MeshVertex, Gesture> drag) {
        MeshVertex hit = art.vertexAt(press);
        if (hit == null) {
            return box(art, press);
        }
        Function<PosedMesh, IntStream> there = mesh -> {
            int vertex = mesh == hit.mesh() ? hit.index() : mesh.vertexNear(hit.point(), SAME_PLACE * press.pixel());
            return vertex < 0 ? IntStream.empty() : IntStream.of(vertex);
        };
        boolean had = picked(hit.mesh()).search(hit.index()) >= 0;
        return drag.apply(had ? pick(art, mesh -> IntStream.empty(), true) : pick(art, there, press.shift()), hit)
                .orClick(() -> {
                    if (had) {
                        pick(art, press.shift() ? mesh -> without(mesh, there.apply(mesh)) : there, false);
                    }
                });
    }

    private IntStream without(PosedMesh mesh, IntStream vertex) {
        int dropped = vertex.findFirst().orElse(-1);
        return picked(mesh).stream().filter(other -> other != dropped);
    }

    /** Where vertices can't be dragged: a click picks one, and any drag is a box. */
    Gesture press(SelectedMeshes art, Pointer press) {
        return new BoxGesture(
                press,
                (box, pointer) -> pick(art, mesh -> mesh.within(box), pointer.shift()),
                pointer ->
                        press(art, press, (picked, leader) -> new Gesture() {}).click(pointer));
    }

    private Gesture box(SelectedMeshes art, Pointer press) {
        return new BoxGesture(
                press, (box, pointer) -> pick(art, mesh -> mesh.within(box), pointer.shift()), pointer -> {
                    boolean onMesh = art.meshes().stream().anyMatch(mesh -> mesh.covers(pointer));
                    if (pointer.shift()) {
                        if (!onMesh) {
                            subject.addAt(pointer);
                        }
                    } else if (!clear() && !onMesh) {
                        subject.selectAt(pointer);
                    }
                });
    }

    private Ints picked(PosedMesh mesh) {
        return editor.selection().vertices(mesh.polygon());
    }

    private Map<NodeId, Ints> pick(SelectedMeshes art, Function<PosedMesh, IntStream> vertices, boolean add) {
        Map<NodeId, Ints> picked = new LinkedHashMap<>();
        for (PosedMesh mesh : art.meshes()) {
            IntStream had = add ? picked(mesh).stream() : IntStream.empty();
            int[] own = IntStream.concat(had, vertices.apply(mesh))
                    .filter(vertex -> vertex < mesh.count())
                    .distinct()
                    .sorted()
                    .toArray();
            if (own.length > 0) {
                picked.put(mesh.polygon(), Ints.of(own));
            }
        }
        editor.selection().pickVertices(picked);
        return picked;
    }

    boolean all(SelectedMeshes art) {
        if (!art.isEmpty()) {
            pick(art, mesh -> IntStream.range(0, mesh.count()), false);
        }
        return !art.isEmpty();
    }

    /** False if none was picked. */
    boolean clear() {
        boolean any = !subject.picked().isEmpty() || !subject.allPicked().isEmpty();
        if (any) {
            editor.selection().pickVertices(Map.of());
        }
        return any;
    }
}
