package org.rig2d.app.cli;

import java.util.ArrayList;
import java.util.List;
import org.rig2d.core.NodeId;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.Weights;
import org.rig2d.polygon.internal.weights.BoneAssignment;
import org.rig2d.polygon.internal.weights.RigidParts;
import org.rig2d.polygon.internal.weights.WeightReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code rig2d weights}. */
@Command(
        name = "weights",
        description = "Weights each polygon to the bones under its skeleton. One with no mesh is traced first."
                + " Bound art keeps its own bones, and rigid parts stay rigid.")
final class WeightsCommand implements Runnable {
    @Mixin
    private final Console console = new Console();

    @Mixin
    private final ChangedRig files = new ChangedRig();

    @Mixin
    private final PolygonChoice choice = new PolygonChoice();

    @Option(
            names = "--method",
            paramLabel = "biharmonic|distance",
            description = "Through the shape, which is the default, or by straight distance to each bone.")
    private Weights.Method method = Weights.Method.BIHARMONIC;

    @Option(names = "--new-only", description = "Leaves art that is already bound as it is.")
    private boolean newOnly;

    @Option(
            names = "--bone",
            paramLabel = "PATH",
            description = "Shares the polygons among these bones and no others, rigid parts too. Repeatable.")
    private List<String> bonePaths = new ArrayList<>();

    @Override
    public void run() {
        OpenRig rig = files.open();
        Document start = rig.document();
        List<NodeId> bones = bonePaths.stream().map(path -> bone(rig, path)).toList();
        List<NodeId> chosen = choice.of(rig);
        List<NodeId> open = chosen.stream()
                .filter(polygon -> !newOnly || !WeightReport.hasWeights(start, polygon))
                .toList();
        List<NodeId> polygons =
                bones.isEmpty() ? rig.placing(() -> RigidParts.bendable(start, open, rig.textures())) : open;
        // Which polygons were named decides whether a backdrop is meant, so those that are passed over count too.
        BoneAssignment casting =
                chosen.size() > 1 && open.size() == 1 ? new BoneAssignment(start, rig.textures()) : null;
        List<NodeId> wanted = open.stream()
                .filter(polygon -> casting == null || !casting.isBackdrop(polygon))
                .toList();
        boolean hasArt = PolygonChoice.hasArt(rig, chosen);
        Weights.Tracer tracer = (document, polygon, settings) -> Meshing.isBare(document, polygon)
                ? PolygonChoice.meshed(rig, document, List.of(polygon), settings, hasArt)
                : document;
        Document weighted = rig.placing(
                () -> Weights.bind(start, wanted, bones, rig.textures(), MeshSettings.DEFAULT, method, tracer));
        rig.saveAs(weighted, files.out());

        List<NodeId> replaced = WeightReport.replaced(start, weighted, polygons);
        rig.warnOfPolygons(
                Lists.map(
                        replaced,
                        polygon -> new Warning(
                                polygon,
                                "the weights of '%s' are replaced; --new-only leaves them"
                                        .formatted(start.path(polygon)))),
                "the weights of %d polygons (%s) are replaced; --new-only leaves them");
        if (polygons.size() < open.size()) {
            console.err()
                    .println("Left %s rigid. To make one bend, name it with --polygon and its bones with --bone."
                            .formatted(Plurals.count(open.size() - polygons.size(), "part")));
        }
    }

    private static NodeId bone(OpenRig rig, String path) {
        Node node = PolygonChoice.meant(rig, path, Node::isBone);
        if (!node.isBone()) {
            throw new PlacedException(
                    rig.place(node.id()),
                    "'%s' is not a bone".formatted(rig.document().path(node.id())));
        }
        return node.id();
    }
}
