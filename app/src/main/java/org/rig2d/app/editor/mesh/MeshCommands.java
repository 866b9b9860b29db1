package org.rig2d.app.editor.mesh;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Suggestion;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.polygon.MeshEdits;
import org.rig2d.polygon.Meshing;

/** Trace, Bind and the other commands on whole meshes, and the offer of whichever is the next step. */
final class MeshCommands {

    private final Workbench bench;
    private final Editor editor;
    private final ActivePolygon subject;
    private final TraceTool tracing;
    private final BindCommand binding;

    MeshCommands(Workbench bench, ActivePolygon subject, TraceTool tracing, BindCommand binding) {
        this.binding = binding;
        this.bench = bench;
        this.subject = subject;
        this.tracing = tracing;
        editor = bench.editor();
    }

    List<Command> commands() {
        return List.of(
                onArt(Command.of("mesh.trace", "Trace", this::trace))
                        .icon("mdi2v-vector-polygon")
                        .key("Shift+W"),
                onArt(Command.of("mesh.bind", "Bind", binding::run))
                        .icon("mdi2l-link-variant")
                        .key("Shortcut+B")
                        .needs(this::hasBones, "Draw a bone first, or use Auto-rig"),
                edit(
                        "mesh.refine",
                        "Add points by density",
                        (document, polygon) -> Meshing.refine(
                                document,
                                polygon,
                                editor.art(),
                                tracing.settings().density())),
                edit(
                        "mesh.retriangulate",
                        "Triangulate afresh",
                        (document, polygon) -> MeshEdits.setPolygons(document, polygon, List.of(), editor.art())),
                edit(
                        "mesh.resetShape",
                        "Reset shape",
                        (document, polygon) -> MeshEdits.resetShape(document, polygon, editor.art())),
                onPolygon(Command.of(
                                "mesh.resetDeform",
                                "Reset deform",
                                () -> DeformDrag.reset(editor, subject.pickedOrAll())))
                        .in(Command.Menu.MESH, "deform")
                        .needs(editor::isAnimating, "Switch to Animate first"),
                edit("mesh.clearDeforms", "Clear deform keys", this::withoutDeforms)
                        .in(Command.Menu.MESH, "deform"));
    }

    private Command onArt(Command command) {
        return command.in(Command.Menu.MESH, "make")
                .needs(() -> !tracing.polygons().isEmpty(), "Drop a picture into the window first");
    }

    private Command onPolygon(Command command) {
        return subject.needingArt(command.in(Command.Menu.MESH, "shape"));
    }

    private Command edit(String id, String title, BiFunction<Document, NodeId, Document> change) {
        return onPolygon(Command.of(id, title, () -> {
            Document document = editor.document();
            for (NodeId polygon : subject.polygons()) {
                document = change.apply(document, polygon);
            }
            editor.commit(title, document);
        }));
    }

    private Document withoutDeforms(Document document, NodeId polygon) {
        NodeId keyed = DeformDrag.channel(editor, polygon).node();
        return document.mapClips(clip -> clip.findTrack(keyed, Property.DEFORM) == null
                ? clip
                : clip.withTracks(clip.tracks().stream()
                        .filter(track ->
                                !track.target().is(keyed) || !track.property().equals(Property.DEFORM))
                        .toList()));
    }

    private boolean hasBones() {
        return editor.document().nodes().stream().anyMatch(Node::isBone);
    }

    private void trace() {
        bench.commands().run("tool.trace");
        tracing.trace();
    }

    /** About the selected art or, with none selected, about a rig in which no art moves yet. */
    @Nullable
    Suggestion suggestion() {
        Document document = editor.document();
        List<Node> selected = editor.selection().nodes().stream()
                .filter(node -> Shapes.isArt(node))
                .toList();
        List<Node> art = selected.isEmpty() ? Shapes.art(document) : selected;
        if (editor.isAnimating()
                || art.isEmpty()
                || !art.stream().allMatch(node -> PolygonBatch.isLoose(document, node))) {
            return null;
        }
        ToolEntry tool = bench.currentTool();
        boolean plain = art.stream().allMatch(PolygonBatch::isPicture);
        String it = art.size() == 1 ? "'" + art.get(0).name() + "' has" : "These pictures have";
        if (hasBones()) {
            return new Suggestion(
                    20,
                    it + " no weights yet, so the bones move nothing.",
                    plain ? List.of("mesh.bind", "mesh.trace") : List.of("mesh.bind"));
        }
        if (!plain || tool == null || tool.id().equals("bone")) {
            return null;
        }
        // It stands in for the offer of bones, so it makes that one too.
        return new Suggestion(
                9,
                it + " no bones and no mesh yet.",
                Stream.of("rig.autoRig", "tool.bone", "mesh.trace")
                        .filter(bench.commands()::has)
                        .toList());
    }
}
