package org.rig2d.app.editor.mesh;

import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Mirror;
import org.rig2d.polygon.Symmetry;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** The Mirror menu. */
final class MirrorCommands {
    private static final String GROUP = "Mirror>";

    private final Editor editor;
    private final ActivePolygon subject;
    private final Setting<Boolean> upright;

    MirrorCommands(Editor editor, ActivePolygon subject) {
        this.editor = editor;
        this.subject = subject;
        upright = editor.setting(false);
    }

    List<Command> commands() {
        BooleanSupplier hasNode = () -> editor.selection().tops().stream().anyMatch(node -> node.parent() != null);
        BooleanSupplier hasPolygon = () -> subject.id() != null;
        BooleanSupplier hasWeights = () -> !subject.bones().isEmpty();
        return List.of(
                of("twin", "Make missing twin", this::twins).needs(hasNode, "Select the first bone of a limb"),
                of("character", "Mirror character", document -> Mirror.character(document, axis(), editor.art())),
                of("rig", "Mirror bones only", document -> Mirror.rig(document, axis(), editor.art())),
                of(
                                "branch",
                                "Mirror selected nodes",
                                document ->
                                        onTops(document, (from, top) -> Mirror.branch(from, top, axis(), editor.art())))
                        .needs(hasNode, "Select a node first"),
                of(
                                "points",
                                "Mirror picked points",
                                document -> Mirror.vertices(
                                        document, subject.required(), subject.picked(), axis(), editor.art()))
                        .needs(hasPolygon, "Select one picture first; Mirror selected nodes takes a group"),
                of(
                                "weights",
                                "Mirror weights to the twin or from picked points",
                                document ->
                                        weights(document, subject.pickedOrAll().keySet(), this::pickedOrAll))
                        .needs(hasWeights, "Select a polygon with weights first")
                        .needs(
                                () -> !subject.allPicked().isEmpty() || hasTwin(),
                                "Pick the points to copy from, or mirror by side"),
                of(
                                "weightsForward",
                                "Mirror weights left to right",
                                document -> weights(document, subject.polygons(), polygon -> side(polygon, false)))
                        .needs(hasWeights, "Select a polygon with weights first"),
                of(
                                "weightsBack",
                                "Mirror weights right to left",
                                document -> weights(document, subject.polygons(), polygon -> side(polygon, true)))
                        .needs(hasWeights, "Select a polygon with weights first"),
                Command.toggle("mirror.upright", "Mirror up and down instead", upright)
                        .in(Command.Menu.MESH, GROUP));
    }

    private Command of(String id, String title, UnaryOperator<Document> change) {
        return Command.of("mirror." + id, title, () -> {
                    Document changed = change.apply(editor.document());
                    if (changed.equals(editor.document())) {
                        editor.notices()
                                .tell(id.equals("twin") ? "It has its twin already" : "There was nothing to change");
                    }
                    editor.commit(id.startsWith("weights") ? "Mirror weights" : title, changed);
                })
                .in(Command.Menu.MESH, GROUP);
    }

    private Axis axis() {
        return upright.get() ? Axis.Y : Axis.X;
    }

    private Document twins(Document document) {
        return onTops(document, (from, top) -> Mirror.makeTwin(from, top, axis(), editor.art()));
    }

    private Document onTops(Document document, BiFunction<Document, NodeId, Document> change) {
        Document result = document;
        for (Node top : editor.selection().tops()) {
            result = change.apply(result, top.id());
        }
        return result;
    }

    private boolean hasTwin() {
        Symmetry symmetry = Symmetry.of(editor.document(), axis());
        return subject.polygons().stream().anyMatch(polygon -> symmetry.twin(polygon) != null);
    }

    private Ints pickedOrAll(NodeId polygon) {
        Ints picked = editor.selection().vertices(polygon);
        return picked.isEmpty()
                ? Ints.of(IntStream.range(
                                0,
                                EditablePolygon.of(editor.document(), polygon, editor.art())
                                        .count())
                        .toArray())
                : picked;
    }

    private Ints side(NodeId polygon, boolean greater) {
        return Mirror.side(editor.document(), polygon, axis(), greater, editor.art());
    }

    private Document weights(Document document, Collection<NodeId> polygons, Function<NodeId, Ints> from) {
        Document result = document;
        for (NodeId polygon : polygons) {
            if (!WeightEdits.bones(document, polygon).isEmpty()) {
                result = Mirror.weights(result, polygon, from.apply(polygon), axis(), editor.art());
            }
        }
        return result;
    }
}
