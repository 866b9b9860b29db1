package org.rig2d.app.editor.mesh;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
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

/** Moves, adds and removes vertices of the selected art in Setup. In Animate the same drag moves their deform offsets. */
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

    private Map<NodeId, float[]> shownPull = Map.of();
    private List<Object> shownFor = List.of();

    PointsTool(Editor editor, ActivePolygon subject) {
        super(editor, subject);
        mode = editor.setting(Drag.MOVE);
        stretch = editor.setting(false);
        soft = editor.setting(false);
        radius = editor.setting(0.6f);
    }

    @Override
    SelectedMeshes meshes() {
        return subject.meshes();
    }

    @Override
    public String hint() {
        if (subject.polygons().isEmpty()) {
            return subject.invitation("edit its points");
        }
        return editor.isAnimating()
                ? "Drag points to deform · drag a box or Shift+click to pick several · Delete takes the deform off the picked"
                : "Drag points · double-click or Ctrl+click adds one · Delete removes · drag a box or Shift+click to pick several";
    }

    @Override
    public Gesture press(Pointer pointer) {
        SelectedMeshes art = meshes();
        if (art.isEmpty()) {
            return subject.choosing();
        }
        if (!editor.isAnimating() && (pointer.control() || pointer.clicks() == 2) && art.vertexAt(pointer) == null) {
            return new Gesture() {
                @Override
                public void click(Pointer at) {
                    add(art, pointer);
                }
            };
        }
        return picker.press(art, pointer, (picked, leader) -> drag(art, picked, leader, pointer));
    }

    private Gesture drag(SelectedMeshes all, Map<NodeId, Ints> picked, MeshVertex leader, Pointer press) {
        Map<NodeId, float[]> pull = pull(all, picked);
        SelectedMeshes art = new SelectedMeshes(all.meshes().stream()
                .filter(mesh -> pull.containsKey(mesh.polygon()))
                .toList());
        List<Vec2> held = art.meshes().stream()
                .flatMap(mesh ->
                        picked.getOrDefault(mesh.polygon(), Ints.EMPTY).stream().mapToObj(mesh::point))
                .toList();
        Drag kind = picked.values().stream().allMatch(own -> own.size() == 1)
                        && held.stream().allMatch(point -> press.isNear(point, 2 * PosedMesh.REACH))
                ? Drag.MOVE
                : mode.get();
        Vec2 middle = held.stream().reduce(Vec2.ZERO, Vec2::plus).times(1.0 / held.size());
        Function<Pointer, Map<NodeId, float[]>> moves =
                pointer -> moves(art, pull, motion(kind, middle, press, pointer));
        if (editor.isAnimating()) {
            DeformDrag deforms = new DeformDrag(editor, art);
            return Gesture.posing(editor, "Deform", pointer -> deforms.values(moves.apply(pointer), leader.point()));
        }
        VertexMoves setup = new VertexMoves(editor, art, this::owner);
        return Gesture.editing(
                editor,
                stretch.get() ? "Stretch mesh" : "Move points",
                pointer -> moved(setup.inMeshes(moves.apply(pointer), leader.point())));
    }

    private NodeId owner(NodeId polygon) {
        return EditablePolygon.of(editor.document(), polygon, editor.art()).owner();
    }

    private static Map<NodeId, float[]> moves(
            SelectedMeshes art, Map<NodeId, float[]> pull, UnaryOperator<Vec2> motion) {
        Map<NodeId, float[]> moves = new LinkedHashMap<>();
        for (PosedMesh mesh : art.meshes()) {
            float[] shares = Objects.requireNonNull(pull.get(mesh.polygon()));
            float[] own = new float[mesh.points().length];
            for (int vertex = 0; vertex < shares.length; vertex++) {
                if (shares[vertex] > 0) {
                    Vec2 move = motion.apply(mesh.point(vertex));
                    own[2 * vertex] = shares[vertex] * move.x();
                    own[2 * vertex + 1] = shares[vertex] * move.y();
                }
            }
            moves.put(mesh.polygon(), own);
        }
        return moves;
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

    /** How much of a drag each vertex takes. Other layers are carried along only where the art itself moves. */
    private Map<NodeId, float[]> pull(SelectedMeshes art, Map<NodeId, Ints> picked) {
        return picked.isEmpty()
                ? Map.of()
                : new ArtGraph(art).pull(picked, soft.get() ? radius.get() : 0, editor.isAnimating() || stretch.get());
    }

    /** Every layer under the pointer gets the point, so that they can move as one there. Beyond them all, the nearest does. */
    private void add(SelectedMeshes art, Pointer pointer) {
        List<PosedMesh> under = art.meshes().stream()
                .filter(mesh -> mesh.covers(pointer) || mesh.borderAt(pointer) != null)
                .toList();
        if (under.isEmpty()) {
            under = List.of(Collections.min(
                    art.meshes(),
                    Comparator.comparingDouble(mesh ->
                            mesh.nearest(pointer.at()).mixPoints(mesh::point).distance(pointer.at()))));
        }
        Document document = editor.document();
        Map<NodeId, Ints> picked = new HashMap<>();
        Set<NodeId> done = new HashSet<>();
        for (PosedMesh mesh : under) {
            if (done.add(owner(mesh.polygon()))) {
                MeshEdits.Added added = added(document, mesh, pointer);
                document = added.document();
                picked.put(mesh.polygon(), Ints.of(added.vertex()));
            }
        }
        editor.commit("Add point", document);
        editor.selection().pickVertices(picked);
    }

    private MeshEdits.Added added(Document from, PosedMesh mesh, Pointer pointer) {
        NodeId polygon = mesh.polygon();
        Barycentric onBorder = mesh.borderAt(pointer);
        Barycentric near = onBorder != null ? onBorder : mesh.nearest(pointer.at());
        Vec2 beyond = onBorder != null ? Vec2.ZERO : pointer.at().minus(near.mixPoints(mesh::point));
        Vec2 place = near.mixPoints(EditablePolygon.of(editor.document(), polygon, editor.art())
                        .mesh()::position)
                .plus(new VertexJacobians(editor.pose(), polygon).toMesh(near.nearest(), beyond));
        Document document = from;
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
        return MeshEdits.add(document, polygon, place, editor.art());
    }

    @Override
    public boolean delete() {
        Map<NodeId, Ints> picked = subject.allPicked();
        if (picked.isEmpty()) {
            return super.delete();
        }
        if (editor.isAnimating()) {
            DeformDrag.reset(editor, picked);
            return true;
        }
        editor.edit("Delete points", document -> {
            Map<NodeId, Ints> gone = new LinkedHashMap<>();
            picked.forEach((polygon, own) -> {
                gone.merge(owner(polygon), own, LiveTwin::union);
                LiveTwin twin = LiveTwin.of(editor, polygon);
                if (twin != null) {
                    gone.merge(owner(twin.polygon()), twin.vertices(own), LiveTwin::union);
                }
            });
            Document left = document;
            for (Map.Entry<NodeId, Ints> each : gone.entrySet()) {
                left = MeshEdits.remove(left, each.getKey(), each.getValue(), editor.art());
            }
            return left;
        });
        return true;
    }

    @Override
    public void draw(Sketch sketch) {
        SelectedMeshes art = meshes();
        Map<NodeId, Ints> picked = subject.allPicked();
        // Finding the pull is too slow for every frame, and a drag keeps the one that it began with.
        List<Object> now = List.of(
                art.polygons(),
                picked,
                soft.get() ? radius.get() : 0,
                stretch.get(),
                editor.isAnimating(),
                System.identityHashCode(editor.document()),
                editor.playback().isPlaying() ? -1 : editor.playback().time());
        if (!now.equals(shownFor)) {
            shownFor = now;
            shownPull = pull(art, picked);
        }
        float strength = (editor.isAnimating() ? 0.5f : 1)
                / (float) Math.sqrt(Math.min(4, art.meshes().size()));
        art.meshes().forEach(mesh -> mesh.drawWire(sketch, strength));
        art.drawVertices(sketch, picked, shownPull);
        if (soft.get() && picked.values().stream().allMatch(own -> own.size() == 1)) {
            for (PosedMesh mesh : art.meshes()) {
                picked.getOrDefault(mesh.polygon(), Ints.EMPTY).stream()
                        .forEach(vertex -> sketch.ring(
                                mesh.point(vertex),
                                radius.get() / sketch.pixel(),
                                Sketch.faded(Sketch.SELECTED, 0.6f),
                                1));
            }
        }
    }
}
