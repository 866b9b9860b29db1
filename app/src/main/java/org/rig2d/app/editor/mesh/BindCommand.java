package org.rig2d.app.editor.mesh;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.Weights;
import org.rig2d.polygon.internal.weights.BoneAssignment;
import org.rig2d.polygon.internal.weights.WeightReport;

/** Bind in the editor: what the selection asks for, the job that does it, and what the artist is told. */
final class BindCommand {
    private static final int MOST_NAMES = 6;
    private static final String CHOOSING = "To give a part other bones, select it with them and Bind.";

    /** What a Bind did, and how many parts it left as the artist had fixed them. */
    private record Outcome(PolygonBatch.Meshed meshed, int kept) {}

    private final Workbench bench;
    private final Editor editor;
    private final TraceTool tracing;

    BindCommand(Workbench bench, TraceTool tracing) {
        this.bench = bench;
        this.tracing = tracing;
        editor = bench.editor();
        // Whoever starts a test pose means to drag bones, not to give parts away.
        editor.playback().testing().listen(() -> {
            if (editor.playback().testing().get() && bench.toolbox().tool() instanceof PartsTool) {
                bench.commands().run("tool.rotate");
            }
        });
    }

    /** The selected parts, or else all that are loose, or else all that have weights. Bones selected along with parts are the ones they get. */
    void run() {
        Document document = editor.document();
        List<Node> parts = editor.selection().nodes().stream()
                .filter(node -> !node.isBone())
                .flatMap(node -> Shapes.isShape(node)
                        ? Stream.of(node)
                        : document.subtree(node.id()).stream().filter(Shapes::isArt))
                .distinct()
                .toList();
        List<NodeId> bones = parts.isEmpty() || !bench.toolbox().tool().showsBones()
                ? List.of()
                : editor.selection().bones().stream().map(Node::id).toList();
        bind(parts.isEmpty() ? editor.selection().polygons() : parts, bones, this::tell);
    }

    /** Binds some parts to some bones, and says only what went wrong. */
    void give(List<Node> parts, List<NodeId> bones) {
        bind(parts, bones, (start, outcome) -> {});
    }

    private void bind(List<Node> parts, List<NodeId> bones, BiConsumer<Document, Outcome> then) {
        Document start = editor.document();
        ArtStore art = editor.art();
        MeshSettings settings = tracing.settings();
        editor.jobs()
                .run(
                        "Bind",
                        progress -> {
                            List<NodeId> asked =
                                    parts.isEmpty() ? unbound(start, art) : PolygonBatch.owners(start, parts);
                            List<NodeId> open = asked.stream()
                                    .filter(part -> !BindNotes.isFixed(start.node(part)))
                                    .toList();
                            // A fix gives way only where it is itself what was selected.
                            List<NodeId> chosen = !bones.isEmpty()
                                            || (open.isEmpty()
                                                    && !parts.isEmpty()
                                                    && asked.size()
                                                            < Shapes.art(start).size())
                                            || Shapes.art(start).size() == 1
                                    ? asked
                                    : open;
                            return new Outcome(
                                    bound(start, chosen, bones, art, settings, progress), asked.size() - chosen.size());
                        },
                        outcome -> {
                            Document now = editor.document();
                            if (now != start) {
                                List<Node> left = parts.stream()
                                        .map(part -> now.find(part.id()))
                                        .filter(Objects::nonNull)
                                        .toList();
                                if (left.size() == parts.size()
                                        && bones.stream().allMatch(now::contains)) {
                                    bind(left, bones, then);
                                }
                                return;
                            }
                            editor.commit("Bind", outcome.meshed().document());
                            outcome.meshed().report(editor);
                            then.accept(start, outcome);
                        });
    }

    private static PolygonBatch.Meshed bound(
            Document start,
            List<NodeId> chosen,
            List<NodeId> bones,
            ArtStore art,
            MeshSettings settings,
            JobProgress progress) {
        Map<NodeId, String> faults = new LinkedHashMap<>();
        List<Warning> warnings = new ArrayList<>();
        List<NodeId> sound = new ArrayList<>();
        Document bound = Weights.bind(
                start, chosen, bones, art, settings, Weights.Method.BIHARMONIC, (document, polygon, outline) -> {
                    int done = sound.size() + faults.size();
                    progress.report(done + 1 < chosen.size() ? (double) done / chosen.size() : -1);
                    try {
                        Document traced = PolygonBatch.isPicture(document.node(polygon))
                                ? Meshing.mesh(document, polygon, art, outline, warnings::add)
                                : document;
                        sound.add(polygon);
                        return traced;
                    } catch (RigException fault) {
                        faults.put(polygon, String.valueOf(fault.getMessage()));
                        return null;
                    }
                });
        List<NodeId> noted = sound.stream()
                .filter(part -> !bones.isEmpty()
                        || !Objects.equals(
                                bound.node(part).mesh(), start.node(part).mesh()))
                .toList();
        // Layered art has stray pixels on most layers, and a list of them would hide the figure. The checker reports
        // real losses.
        return new PolygonBatch.Meshed(
                BindNotes.noted(bound, noted, !bones.isEmpty()),
                sound,
                faults,
                chosen.size() == 1 ? warnings : List.of());
    }

    private void tell(Document start, Outcome outcome) {
        PolygonBatch.Meshed result = outcome.meshed();
        String kept = outcome.kept() == 0 ? "" : " Kept your changes to " + Plurals.count(outcome.kept(), "part") + ".";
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
                    .warn("Replaced the weights of " + names + "." + kept + " " + CHOOSING, see, editor.offerUndo());
        } else if (!bound.equals(start) && count > 0) {

            if (count > 1 && !editor.isAnimating()) {
                bench.commands().run("tool.parts");
            }
            editor.notices()
                    .tell(
                            count == 1
                                    ? "Bound. It now bends with its bones."
                                    : "Bound " + count + " parts. Each has the colour of its bone." + kept,
                            new Notices.Action(
                                    "Try a pose",
                                    () -> editor.playback().testing().set(true)),
                            see);
        } else if (result.faults().isEmpty()) {
            editor.notices().tell("The art moves with its bones already." + kept + " " + CHOOSING);
        }
    }

    private static List<NodeId> unbound(Document document, ArtStore art) {
        BoneAssignment casting = new BoneAssignment(document, art);
        List<Node> parts = Shapes.art(document).stream()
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
}
