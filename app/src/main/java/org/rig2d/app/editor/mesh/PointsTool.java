package org.rig2d.app.editor.mesh;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.internal.posed.VertexJacobians;
import org.rig2d.polygon.MeshEdits;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.plane.Barycentric;

/** Moves, adds and removes vertices in Setup. In Animate the same drag moves their deform offsets. */
final class PointsTool extends VertexTool {
    /** What a drag does to the picked vertices. Several turn and grow about their middle. */
    enum Drag {
        MOVE,
        ROTATE,
        SCALE
    }

    final Setting<Drag> mode;
    /** In Setup: whether the art is pulled along, or the points slide over it. */
    final Setting<Boolean> stretch;

    final Setting<Boolean> soft;
    /** How far soft selection reaches, in the world. */
    final Setting<Float> radius;

    PointsTool(Editor editor, ActivePolygon subject) {
        super(editor, subject);
        mode = editor.setting(Drag.MOVE);
        stretch = editor.setting(false);
        soft = editor.setting(false);
        radius = editor.setting(0.6f);
    }

    @Override
    public String hint() {
        if (subject.id() == null) {
            return "Click a picture to edit its points";
        }
        return editor.isAnimating()
                ? "Drag points to deform · drag a box or Shift+click to pick several · Delete takes the deform off the picked"
                : "Drag points · double-click or Ctrl+click adds one · Delete removes · drag a box or Shift+click to pick several";
    }

    @Override
    public Gesture press(Pointer pointer) {
        PosedMesh mesh = subject.editable();
        if (mesh == null) {
            return subject.choosing();
        }
        if (!editor.isAnimating() && (pointer.control() || pointer.clicks() == 2) && mesh.vertexAt(pointer) < 0) {
            return new Gesture() {
                @Override
                public void click(Pointer at) {
                    add(mesh, pointer);
                }
            };
        }
        return picker.press(mesh, pointer, (picked, leader) -> drag(mesh, picked, leader, pointer));
    }

    private Gesture drag(PosedMesh mesh, Ints picked, int leader, Pointer press) {
        Map<Integer, Float> pull = pull(mesh, picked);
        Drag kind = picked.size() > 1 ? mode.get() : Drag.MOVE;
        Vec2 middle = picked.stream()
                .mapToObj(mesh::point)
                .reduce(Vec2.ZERO, Vec2::plus)
                .times(1.0 / picked.size());
        SelectedMeshes art = new SelectedMeshes(List.of(mesh));
        Function<Pointer, Map<NodeId, float[]>> moves = pointer -> {
            UnaryOperator<Vec2> move = motion(kind, middle, press, pointer);
            float[] own = new float[mesh.points().length];
            pull.forEach((vertex, share) -> {
                Vec2 by = move.apply(mesh.point(vertex)).times(share);
                own[2 * vertex] = by.x();
                own[2 * vertex + 1] = by.y();
            });
            return Map.of(mesh.polygon(), own);
        };
        if (editor.isAnimating()) {
            DeformDrag deforms = new DeformDrag(editor, art);
            return Gesture.posing(
                    editor, "Deform", pointer -> deforms.values(moves.apply(pointer), mesh.point(leader)));
        }
        VertexMoves setup = new VertexMoves(editor, art, polygon -> polygon);
        return Gesture.editing(
                editor,
                stretch.get() ? "Stretch mesh" : "Move points",
                pointer -> moved(setup.inMeshes(moves.apply(pointer), mesh.point(leader))));
    }

    /** How far a drag takes each point of the world. Shift turns by steps of 15°. */
    private static UnaryOperator<Vec2> motion(Drag kind, Vec2 middle, Pointer press, Pointer pointer) {
        Vec2 from = press.at().minus(middle);
        Vec2 to = pointer.at().minus(middle);
        double turn = Math.atan2(from.cross(to), from.dot(to));
        double angle = pointer.shift() ? Math.rint(turn * 12 / Math.PI) * Math.PI / 12 : turn;
        double growth = to.length() / Math.max(from.length(), PosedMesh.REACH * press.pixel()) - 1;
        return switch (kind) {
            case MOVE -> point -> constrained(to.minus(from), pointer);
            case ROTATE ->
                point -> point.minus(middle).rotated(angle).plus(middle).minus(point);
            case SCALE -> point -> point.minus(middle).times(growth);
        };
    }

    /** Shift keeps a drag level or upright. */
    static Vec2 constrained(Vec2 move, Pointer pointer) {
        return !pointer.shift()
                ? move
                : Math.abs(move.x()) > Math.abs(move.y()) ? new Vec2(move.x(), 0) : new Vec2(0, move.y());
    }

    private Document moved(Map<NodeId, Map<Integer, Vec2>> moves) {
        Document document = editor.document();
        for (Map.Entry<NodeId, Map<Integer, Vec2>> each : moves.entrySet()) {
            Mesh mesh =
                    EditablePolygon.of(document, each.getKey(), editor.art()).mesh();
            Map<Integer, Vec2> places = new HashMap<>();
            each.getValue()
                    .forEach((vertex, move) ->
                            places.put(vertex, mesh.position(vertex).plus(move)));
            if (!places.isEmpty()) {
                document = stretch.get()
                        ? MeshEdits.stretch(document, each.getKey(), places, editor.art())
                        : MeshEdits.move(document, each.getKey(), places, editor.art());
            }
        }
        return document;
    }

    /** How much of a drag each vertex takes: the picked all, and with soft selection the others less the further they are. */
    private Map<Integer, Float> pull(PosedMesh mesh, Ints picked) {
        Map<Integer, Float> pull = new HashMap<>();
        picked.stream().filter(vertex -> vertex < mesh.count()).forEach(vertex -> pull.put(vertex, 1f));
        List<Vec2> centres =
                soft.get() ? pull.keySet().stream().map(mesh::point).toList() : List.of();
        for (int vertex = 0; vertex < mesh.count() && !centres.isEmpty(); vertex++) {
            Vec2 point = mesh.point(vertex);
            double near = pull.containsKey(vertex)
                    ? 0
                    : 1 - centres.stream().mapToDouble(point::distance).min().orElse(0) / radius.get();
            if (near > 0) {
                pull.put(vertex, (float) (near * near * (3 - 2 * near)));
            }
        }
        return pull;
    }

    private void add(PosedMesh mesh, Pointer pointer) {
        NodeId polygon = mesh.polygon();
        Barycentric onBorder = mesh.borderAt(pointer);
        Barycentric near = onBorder != null ? onBorder : mesh.nearest(pointer.at());
        Vec2 beyond = onBorder != null ? Vec2.ZERO : pointer.at().minus(near.mixPoints(mesh::point));
        Vec2 place = near.mixPoints(EditablePolygon.of(editor.document(), polygon, editor.art())
                        .mesh()::position)
                .plus(new VertexJacobians(editor.pose(), polygon).toMesh(near.nearest(), beyond));
        Document document = editor.document();
        LiveTwin twin = LiveTwin.of(editor, polygon);
        Vec2 image = twin == null ? null : twin.place(place);
        if (twin != null && image != null) {
            try {
                document = MeshEdits.add(document, twin.polygon(), image, editor.art())
                        .document();
            } catch (RigException taken) {
                editor.notices().tell("The other side got no point: " + taken.getMessage());
            }
        }
        MeshEdits.Added added = MeshEdits.add(document, polygon, place, editor.art());
        editor.commit("Add point", added.document());
        editor.selection().pickVertices(polygon, Ints.of(added.vertex()));
    }

    @Override
    public boolean delete() {
        Ints picked = subject.picked();
        if (subject.editable() == null || picked.isEmpty()) {
            return super.delete();
        }
        NodeId polygon = subject.required();
        if (editor.isAnimating()) {
            DeformDrag.reset(editor, polygon, picked);
            return true;
        }
        editor.edit("Delete points", document -> {
            LiveTwin twin = LiveTwin.of(editor, polygon);
            Ints images = twin == null ? Ints.EMPTY : twin.vertices(picked);
            if (twin != null && !twin.isSame()) {
                return MeshEdits.remove(
                        MeshEdits.remove(document, polygon, picked, editor.art()),
                        twin.polygon(),
                        images,
                        editor.art());
            }
            return MeshEdits.remove(
                    document,
                    polygon,
                    Ints.of(IntStream.concat(picked.stream(), images.stream())
                            .distinct()
                            .toArray()),
                    editor.art());
        });
        return true;
    }

    @Override
    public void draw(Sketch sketch) {
        PosedMesh mesh = subject.posed();
        if (mesh == null) {
            return;
        }
        Ints picked = subject.picked();
        mesh.drawWire(sketch, editor.isAnimating() ? 0.5f : 1);
        mesh.drawVertices(sketch, picked, pull(mesh, picked));
        if (soft.get() && picked.size() == 1 && picked.get(0) < mesh.count()) {
            sketch.ring(
                    mesh.point(picked.get(0)), radius.get() / sketch.pixel(), Sketch.faded(Sketch.SELECTED, 0.6f), 1);
        }
    }
}
