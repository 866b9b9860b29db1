package org.rig2d.app.editor.mesh;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.Weights;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.weights.WeightTable;

/**
 * The commands on weights. They work on the picked vertices, or on all of the selected art if none is picked, and on the twin's under live
 * symmetry.
 */
final class WeightCommands {
    private static final float PRUNE_BELOW = 0.05f;

    /** {@code side} gives the bone that stands for another on the side that is being edited. */
    private interface Verb {
        Document apply(Document document, NodeId polygon, Ints vertices, UnaryOperator<NodeId> side);
    }

    private final Editor editor;
    private final ActivePolygon subject;
    private final WeightBrush brush;

    WeightCommands(Editor editor, ActivePolygon subject, WeightBrush brush) {
        this.editor = editor;
        this.subject = subject;
        this.brush = brush;
    }

    List<Command> commands() {
        return List.of(
                withBones(Command.of("weights.auto", "Auto weights", () -> auto(Weights.Method.BIHARMONIC))),
                withBones(Command.of(
                        "weights.distance", "Auto weights by distance", () -> auto(Weights.Method.DISTANCE))),
                withBones(Command.of("weights.bind", "Bind points to bone", this::bind)),
                weighted("weights.unbind", "Unbind points from bone", this::unbind),
                verb(
                        "weights.normalize",
                        "Normalize",
                        (document, polygon, vertices, side) ->
                                WeightEdits.normalize(document, polygon, vertices, editor.art())),
                verb(
                        "weights.smooth",
                        "Smooth",
                        (document, polygon, vertices, side) ->
                                WeightEdits.smooth(document, polygon, vertices, editor.art())),
                verb(
                        "weights.prune",
                        "Prune",
                        (document, polygon, vertices, side) -> WeightEdits.prune(
                                document,
                                polygon,
                                vertices,
                                PRUNE_BELOW,
                                WeightTable.AUTOMATIC_INFLUENCES,
                                editor.art())),
                onPolygon(Command.of("weights.weld", "Weld", this::weld))
                        .needs(
                                () -> weldSource() != null,
                                "Select the polygon to copy weights from, then Shift+click those to change"),
                weighted("weights.lockBone", "Lock bone's weights", this::lockBone)
                        .checked(this::isBoneLocked),
                onPolygon(Command.of("weights.lockPoints", "Lock picked points", this::lockPoints))
                        .needs(() -> !subject.allPicked().isEmpty(), "Pick some points first")
                        .checked(this::arePointsLocked),
                verb(
                        "weights.clear",
                        "Clear weights",
                        (document, polygon, vertices, side) ->
                                WeightEdits.unbind(document, polygon, vertices, List.of(), editor.art())));
    }

    private Command onPolygon(Command command) {
        return subject.needingArt(command.in(Command.Menu.MESH, "Weights>"));
    }

    private Command withBones(Command command) {
        return onPolygon(command).needs(() -> brush.bone() != null, "Draw a bone first");
    }

    private Command weighted(String id, String title, Runnable action) {
        return onPolygon(Command.of(id, title, action))
                .needs(() -> !subject.bones().isEmpty(), "It has no weights yet; bind it first");
    }

    private Command verb(String id, String title, Verb verb) {
        return weighted(id, title, () -> run(title.contains("weights") ? title : title + " weights", verb));
    }

    private List<NodeId> bones(NodeId polygon) {
        return WeightEdits.bones(editor.document(), polygon);
    }

    private void run(String step, Verb verb) {
        editor.commit(step, bothSides(subject.pickedOrAll(), verb).apply(editor.document()));
    }

    /** Each vertex is edited once, though it be reached as a twin or through a link too. */
    private UnaryOperator<Document> bothSides(Map<NodeId, Ints> chosen, Verb verb) {
        Map<NodeId, Ints> own = new LinkedHashMap<>();
        chosen.forEach((polygon, vertices) -> own.merge(owner(polygon), vertices, LiveTwin::union));
        List<UnaryOperator<Document>> edits = new ArrayList<>();
        own.forEach(
                (polygon, vertices) -> edits.add(document -> verb.apply(document, polygon, vertices, bone -> bone)));
        chosen.forEach((polygon, vertices) -> {
            LiveTwin twin = LiveTwin.of(editor, polygon);
            if (twin == null) {
                return;
            }
            Ints done = own.get(owner(twin.polygon()));
            Ints images = Ints.of(twin.vertices(vertices).stream()
                    .filter(image -> done == null || done.search(image) < 0)
                    .toArray());
            if (vertices.isEmpty() ? done == null : !images.isEmpty()) {
                edits.add(document -> verb.apply(document, twin.polygon(), images, twin::bone));
            }
        });
        return document -> {
            Document result = document;
            for (UnaryOperator<Document> edit : edits) {
                result = edit.apply(result);
            }
            return result;
        };
    }

    private NodeId owner(NodeId polygon) {
        return EditablePolygon.of(editor.document(), polygon, editor.art()).owner();
    }

    /** The document with a typed weight. */
    Document typed(Map<NodeId, Ints> vertices, NodeId bone, float weight) {
        return bothSides(
                        vertices,
                        (document, polygon, own, side) -> WeightEdits.set(
                                document,
                                polygon,
                                own,
                                side.apply(bone),
                                Math.max(0, Math.min(1, weight)),
                                brush.normalize.get(),
                                editor.art()))
                .apply(editor.document());
    }

    /** Among the bones that it has, or else those that suit it. A plain picture is traced first. */
    private void auto(Weights.Method method) {
        ArtStore art = editor.art();
        Document start = editor.document();
        Map<NodeId, Ints> chosen = subject.pickedOrAll();
        UnaryOperator<Document> work = chosen.size() > 1 && subject.allPicked().isEmpty()
                ? together(chosen.keySet(), method)
                : bothSides(
                        chosen,
                        (document, polygon, vertices, side) -> Meshing.isBare(document, polygon)
                                ? Weights.auto(
                                        Meshing.mesh(document, polygon, art, MeshSettings.DEFAULT),
                                        polygon,
                                        List.of(),
                                        Ints.EMPTY,
                                        method,
                                        art)
                                : Weights.auto(
                                        document,
                                        polygon,
                                        WeightEdits.bones(document, polygon),
                                        vertices,
                                        method,
                                        art));
        editor.jobs().run("Auto weights", progress -> work.apply(start), result -> {
            if (editor.document() == start) {
                editor.commit("Auto weights", result);
            } else {
                editor.notices().tell("The rig changed meanwhile, so Auto weights was not applied");
            }
        });
    }

    /** Whole layers are weighted as Bind does it, so that line art takes the weights of what it lies on. */
    private UnaryOperator<Document> together(Set<NodeId> chosen, Weights.Method method) {
        List<NodeId> polygons = chosen.stream()
                .flatMap(polygon -> Stream.concat(
                        Stream.of(polygon),
                        Stream.ofNullable(LiveTwin.of(editor, polygon)).map(LiveTwin::polygon)))
                .map(this::owner)
                .distinct()
                .toList();
        ArtStore art = editor.art();
        return document -> Weights.bind(document, polygons, art, MeshSettings.DEFAULT, method);
    }

    private void bind() {
        NodeId bone = Objects.requireNonNull(brush.bone());
        run(
                "Bind points",
                (document, polygon, vertices, side) ->
                        WeightEdits.set(document, polygon, vertices, side.apply(bone), 1, true, editor.art()));
    }

    private void unbind() {
        NodeId bone = Objects.requireNonNull(brush.bone());
        run(
                "Unbind points",
                (document, polygon, vertices, side) ->
                        WeightEdits.unbind(document, polygon, vertices, List.of(side.apply(bone)), editor.art()));
    }

    /** The first selected polygon that has weights or, in a group, the largest. Null unless there is another to change. */
    private @Nullable NodeId weldSource() {
        List<NodeId> polygons = subject.polygons();
        List<NodeId> weighted =
                polygons.stream().filter(polygon -> !bones(polygon).isEmpty()).toList();
        return polygons.size() < 2
                ? null
                : subject.parts().stream()
                        .filter(weighted::contains)
                        .findFirst()
                        .or(() -> weighted.stream().max(Comparator.comparingDouble(this::extent)))
                        .orElse(null);
    }

    private double extent(NodeId polygon) {
        PosedMesh mesh = PosedMesh.of(editor, polygon);
        return Planar.coveredArea(Planar.widened(Floats.of(mesh.points())), mesh.triangles());
    }

    /** Layers that don't touch the source are passed over, unless none does. */
    private void weld() {
        NodeId source = Objects.requireNonNull(weldSource());
        Map<NodeId, Ints> chosen = subject.pickedOrAll();
        chosen.remove(source);
        Document document = editor.document();
        List<RigException> refusals = new ArrayList<>();
        for (Map.Entry<NodeId, Ints> each : chosen.entrySet()) {
            try {
                document = bothSides(
                                Map.of(each.getKey(), each.getValue()),
                                (from, polygon, vertices, side) ->
                                        WeightEdits.weld(from, polygon, vertices, side.apply(source), editor.art()))
                        .apply(document);
            } catch (RigException apart) {
                refusals.add(apart);
            }
        }
        if (refusals.size() == chosen.size()) {
            throw chosen.isEmpty()
                    ? new RigException("Pick points of the polygon to change, or none")
                    : refusals.get(0);
        }
        editor.commit("Weld weights", document);
    }

    private EditablePolygon part(NodeId polygon) {
        return EditablePolygon.of(editor.shown(), polygon, editor.art());
    }

    private boolean isBoneLocked() {
        NodeId bone = brush.bone();
        return bone != null && subject.polygons().stream().anyMatch(polygon -> isLocked(part(polygon), bone));
    }

    static boolean isLocked(EditablePolygon part, NodeId bone) {
        return part.mesh().bones().stream().anyMatch(skin -> skin.locked() && bone.equals(part.resolve(skin.bone())));
    }

    private void lockBone() {
        NodeId bone = Objects.requireNonNull(brush.bone());
        boolean lock = !isBoneLocked();
        Document document = editor.document();
        for (NodeId polygon : subject.polygons()) {
            document = WeightEdits.lockBone(document, polygon, bone, lock, editor.art());
            LiveTwin twin = LiveTwin.of(editor, polygon);
            if (twin != null) {
                document = WeightEdits.lockBone(document, twin.polygon(), twin.bone(bone), lock, editor.art());
            }
        }
        editor.commit(lock ? "Lock bone" : "Unlock bone", document);
    }

    private boolean arePointsLocked() {
        Map<NodeId, Ints> picked = subject.allPicked();
        return !picked.isEmpty()
                && picked.entrySet().stream().allMatch(own -> {
                    Ints locked = part(own.getKey()).mesh().locked();
                    return own.getValue().stream().allMatch(vertex -> locked.search(vertex) >= 0);
                });
    }

    private void lockPoints() {
        boolean lock = !arePointsLocked();
        run(
                lock ? "Lock points" : "Unlock points",
                (document, polygon, vertices, side) ->
                        WeightEdits.lockVertices(document, polygon, vertices, lock, editor.art()));
    }
}
