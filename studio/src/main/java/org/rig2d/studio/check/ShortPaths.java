package org.rig2d.studio.check;

import java.util.ArrayList;
import java.util.List;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigAsset;

/** Finds the paths that nothing could follow, but for those that a skipped modifier has named already. */
final class ShortPaths {
    private ShortPaths() {}

    static List<Problem> in(RigAsset asset) {
        Document document = asset.document();
        Pose setup = asset.setupPose();
        List<Problem> problems = new ArrayList<>();
        for (Node node : document.nodes()) {
            String fault = PathNodes.isPath(node)
                    ? PathNodes.faultOf(setup.vertices(document.indexOf(node.id())).length / 2)
                    : null;
            if (fault != null
                    && asset.warnings().stream()
                            .noneMatch(warning -> warning.message().endsWith("'" + node.name() + "' " + fault))) {
                problems.add(Problem.of(
                        Problem.Kind.SKIPPED,
                        node.id(),
                        "path '%s' is skipped: it %s".formatted(document.path(node.id()), fault)));
            }
        }
        return problems;
    }
}
