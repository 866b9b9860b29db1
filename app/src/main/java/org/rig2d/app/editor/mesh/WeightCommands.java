package org.rig2d.app.editor.mesh;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.Weights;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.weights.WeightTable;

/**
 * The commands on weights. They work on the picked vertices, or on all if none is picked, and on the twin's under live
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
                                "Select the polygon to copy weights from, then Shift+click the one to change"),
                weighted("weights.lockBone", "Lock bone's weights", this::lockBone)
                        .checked(this::isBoneLocked),
                onPolygon(Command.of("weights.lockPoints", "Lock picked points", this::lockPoints))
                        .needs(() -> !subject.picked().isEmpty(), "Pick some points first")
                        .checked(this::arePointsLocked),
                verb(
                        "weights.clear",
                        "Clear weights",
                        (document, polygon, vertices, side) ->
                                WeightEdits.unbind(document, polygon, vertices, List.of(), editor.art())));
    }

    private Command onPolygon(Command command) {
        return command.in(Command.Menu.MESH, "Weights>").needs(() -> subject.id() != null, "Select a polygon first");
    }

    private Command withBones(Command command) {
        return onPolygon(command).needs(() -> brush.bone() != null, "Draw a bone first");
    }

    private Command weighted(String id, String title, Runnable action) {
        return onPolygon(Command.of(id, title, action))
                .needs(() -> !bones(subject.required()).isEmpty(), "It has no weights yet; bind it first");
    }

    private Command verb(String id, String title, Verb verb) {
        return weighted(id, title, () -> run(title.contains("weights") ? title : title + " weights", verb));
    }

    private List<NodeId> bones(NodeId polygon) {
        return WeightEdits.bones(editor.document(), polygon);
    }

    private void run(String step, Verb verb) {
        editor.commit(step, bothSides(subject.picked(), verb).apply(editor.document()));
    }

    private UnaryOperator<Document> bothSides(Ints vertices, Verb verb) {
        NodeId polygon = subject.required();
        LiveTwin twin = LiveTwin.of(editor, polygon);
        Ints images = twin == null
                ? Ints.EMPTY
                : Ints.of(twin.vertices(vertices).stream()
                        .filter(image -> !twin.isSame() || vertices.search(image) < 0)
                        .toArray());
        return document -> {
            Document own = verb.apply(document, polygon, vertices, bone -> bone);
            return twin == null || (vertices.isEmpty() ? twin.isSame() : images.isEmpty())
                    ? own
                    : verb.apply(own, twin.polygon(), images, twin::bone);
        };
    }

    /** The document with a typed weight. */
    Document typed(Ints vertices, NodeId bone, float weight) {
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
        UnaryOperator<Document> work = bothSides(
                subject.picked(),
                (document, polygon, vertices, side) -> Meshing.isBare(document, polygon)
                        ? Weights.auto(
                                Meshing.mesh(document, polygon, art, MeshSettings.DEFAULT),
                                polygon,
                                List.of(),
                                Ints.EMPTY,
                                method,
                                art)
                        : Weights.auto(document, polygon, WeightEdits.bones(document, polygon), vertices, method, art));
        editor.jobs().run("Auto weights", progress -> work.apply(start), result -> {
            if (editor.document() == start) {
                editor.commit("Auto weights", result);
            } else {
                editor.notices().tell("The rig changed meanwhile, so Auto weights was not applied");
            }
        });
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

    /** Another selected polygon that has weights. */
    private @Nullable NodeId weldSource() {
        NodeId own = subject.required();
        return editor.selection().nodes().stream()
                .filter(node -> node.mesh() != null
                        && !node.id().equals(own)
                        && !node.mesh().bones().isEmpty())
                .map(Node::id)
                .findFirst()
                .orElse(null);
    }

    private void weld() {
        NodeId source = Objects.requireNonNull(weldSource());
        run(
                "Weld weights",
                (document, polygon, vertices, side) ->
                        WeightEdits.weld(document, polygon, vertices, side.apply(source), editor.art()));
    }

    private boolean isBoneLocked() {
        NodeId polygon = subject.id();
        NodeId bone = brush.bone();
        return polygon != null
                && bone != null
                && isLocked(EditablePolygon.of(editor.shown(), polygon, editor.art()), bone);
    }

    static boolean isLocked(EditablePolygon part, NodeId bone) {
        return part.mesh().bones().stream().anyMatch(skin -> skin.locked() && bone.equals(part.resolve(skin.bone())));
    }

    private void lockBone() {
        NodeId bone = Objects.requireNonNull(brush.bone());
        boolean lock = !isBoneLocked();
        Document document = WeightEdits.lockBone(editor.document(), subject.required(), bone, lock, editor.art());
        LiveTwin twin = LiveTwin.of(editor, subject.required());
        editor.commit(
                lock ? "Lock bone" : "Unlock bone",
                twin == null
                        ? document
                        : WeightEdits.lockBone(document, twin.polygon(), twin.bone(bone), lock, editor.art()));
    }

    private boolean arePointsLocked() {
        Ints picked = subject.picked();
        Ints locked = picked.isEmpty()
                ? picked
                : EditablePolygon.of(editor.shown(), subject.required(), editor.art())
                        .mesh()
                        .locked();
        return !picked.isEmpty() && picked.stream().allMatch(vertex -> locked.search(vertex) >= 0);
    }

    private void lockPoints() {
        boolean lock = !arePointsLocked();
        run(
                lock ? "Lock points" : "Unlock points",
                (document, polygon, vertices, side) ->
                        WeightEdits.lockVertices(document, polygon, vertices, lock, editor.art()));
    }
}
