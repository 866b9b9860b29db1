package org.rig2d.app.editor.mesh;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.app.editor.ui.Suggestion;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.polygon.MeshEdits;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.Weights;
import org.rig2d.polygon.internal.weights.BoneAssignment;
import org.rig2d.polygon.internal.weights.WeightReport;

/** Trace, Bind and the other commands on whole meshes, and the offer of whichever is the next step. */
final class MeshCommands {
    private static final int MOST_NAMES = 6;
    private static final String CHOOSING = "To give a part other bones, select it with them and Bind.";

    private final Workbench bench;
    private final Editor editor;
    private final ActivePolygon subject;
    private final TraceTool tracing;

    MeshCommands(Workbench bench, ActivePolygon subject, TraceTool tracing) {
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
                onArt(Command.of("mesh.bind", "Bind", this::bind))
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
                                () -> DeformDrag.reset(editor, subject.required(), subject.picked())))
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
        return command.in(Command.Menu.MESH, "shape").needs(() -> subject.id() != null, "Select a polygon first");
    }

    private Command edit(String id, String title, BiFunction<Document, NodeId, Document> change) {
        return onPolygon(Command.of(
                id, title, () -> editor.commit(title, change.apply(editor.document(), subject.required()))));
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

    /** The selected parts, or else all that are loose, or else all that have weights. Bones selected along with parts are the ones they get. */
    private void bind() {
        Document start = editor.document();
        List<Node> selected = editor.selection().polygons();

        boolean named = bench.toolbox().tool().showsBones()
                && editor.selection().nodes().stream().anyMatch(node -> node.polygon() != null);
        List<NodeId> bones =
                named ? editor.selection().bones().stream().map(Node::id).toList() : List.of();
        ArtStore art = editor.art();
        MeshSettings settings = tracing.settings();
        editor.jobs()
                .run(
                        "Bind",
                        progress -> bound(
                                start,
                                selected.isEmpty() ? unbound(start, art) : PolygonBatch.owners(start, selected),
                                bones,
                                art,
                                settings,
                                progress),
                        result -> {
                            if (editor.document() != start) {
                                bind();
                                return;
                            }
                            editor.commit("Bind", result.document());
                            result.report(editor);
                            tellOfBinding(start, result);
                        });
    }

    private void tellOfBinding(Document start, PolygonBatch.Meshed result) {
        Document bound = editor.document();
        long count = result.polygons().stream()
                .filter(polygon -> WeightReport.hasWeights(bound, polygon))
                .count();
        List<String> replaced = WeightReport.replaced(start, bound, result.polygons()).stream()
                .map(polygon -> "'" + start.node(polygon).name() + "'")
                .toList();
        Notices.Action see =
                new Notices.Action("See weights", () -> bench.commands().run("tool.weights"));
        if (!replaced.isEmpty()) {
            String names = String.join(", ", replaced.subList(0, Math.min(MOST_NAMES, replaced.size())))
                    + (replaced.size() > MOST_NAMES ? " and " + (replaced.size() - MOST_NAMES) + " more" : "");
            editor.notices()
                    .warn("Replaced the weights of " + names + ". " + CHOOSING, see, new Notices.Action("Undo", () -> {
                        if (editor.document() == bound) {
                            editor.undo();
                        }
                    }));
        } else if (!bound.equals(start) && count > 0) {
            editor.notices()
                    .tell(
                            count == 1
                                    ? "Bound. It now bends with its bones."
                                    : "Bound " + count + " parts. They now move with their bones.",
                            new Notices.Action(
                                    "Try a pose",
                                    () -> editor.playback().testing().set(true)),
                            see);
        } else if (result.faults().isEmpty()) {
            editor.notices().tell("The art moves with its bones already. " + CHOOSING);
        }
    }

    private static List<NodeId> unbound(Document document, ArtStore art) {
        BoneAssignment casting = new BoneAssignment(document, art);
        List<Node> parts = document.polygons().stream()
                .filter(node -> !casting.isBackdrop(node.id()))
                .toList();
        List<NodeId> loose = PolygonBatch.owners(
                document,
                parts.stream()
                        .filter(node -> PolygonBatch.isLoose(document, node))
                        .toList());
        return !loose.isEmpty()
                ? loose
                : PolygonBatch.owners(
                        document,
                        parts.stream()
                                .filter(node -> node.mesh() != null
                                        && !node.mesh().bones().isEmpty())
                                .toList());
    }

    private static PolygonBatch.Meshed bound(
            Document start,
            List<NodeId> chosen,
            List<NodeId> bones,
            ArtStore art,
            MeshSettings settings,
            JobProgress progress) {
        List<NodeId> polygons = bones.isEmpty() ? Weights.bendable(start, chosen, art) : chosen;
        PolygonBatch.Meshed meshed = PolygonBatch.meshed(
                start,
                polygons.stream()
                        .filter(polygon -> PolygonBatch.isPicture(start.node(polygon)))
                        .toList(),
                art,
                settings,
                progress);
        List<NodeId> sound = polygons.stream()
                .filter(polygon -> !meshed.faults().containsKey(polygon))
                .toList();
        progress.report(-1);
        Document document = meshed.document();
        if (bones.isEmpty()) {
            document = Weights.bind(document, sound, art, settings, Weights.Method.BIHARMONIC);
        }
        for (NodeId polygon : bones.isEmpty() ? List.<NodeId>of() : sound) {
            progress.report(-1);
            document = Weights.auto(document, polygon, bones, Ints.EMPTY, Weights.Method.BIHARMONIC, art);
        }
        return new PolygonBatch.Meshed(document, sound, meshed.faults(), meshed.warnings());
    }

    /** About the selected art or, with none selected, about a rig in which no art moves yet. */
    @Nullable
    Suggestion suggestion() {
        Document document = editor.document();
        List<Node> selected = editor.selection().nodes().stream()
                .filter(node -> node.polygon() != null)
                .toList();
        List<Node> art = selected.isEmpty() ? document.polygons() : selected;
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
