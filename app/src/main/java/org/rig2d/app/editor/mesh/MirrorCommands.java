package org.rig2d.app.editor.mesh;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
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
        BooleanSupplier hasWeights = () -> subject.id() != null
                && !WeightEdits.bones(editor.document(), subject.required()).isEmpty();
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
                        .needs(hasPolygon, "Select a polygon first"),
                of(
                                "weights",
                                "Mirror weights to the twin or from picked points",
                                document -> weights(document, pickedOrAll()))
                        .needs(hasWeights, "Select a polygon with weights first")
                        .needs(
                                () -> !subject.picked().isEmpty() || hasTwin(),
                                "Pick the points to copy from, or mirror by side"),
                of("weightsForward", "Mirror weights left to right", document -> weights(document, side(false)))
                        .needs(hasWeights, "Select a polygon with weights first"),
                of("weightsBack", "Mirror weights right to left", document -> weights(document, side(true)))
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
        return Symmetry.of(editor.document(), axis()).twin(subject.required()) != null;
    }

    private Ints pickedOrAll() {
        return subject.picked().isEmpty()
                ? Ints.of(IntStream.range(
                                0,
                                EditablePolygon.of(editor.document(), subject.required(), editor.art())
                                        .count())
                        .toArray())
                : subject.picked();
    }

    private Ints side(boolean greater) {
        return Mirror.side(editor.document(), subject.required(), axis(), greater, editor.art());
    }

    private Document weights(Document document, Ints from) {
        return Mirror.weights(document, subject.required(), from, axis(), editor.art());
    }
}
