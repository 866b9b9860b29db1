package org.rig2d.studio.check;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;

/** Makes one finding of those that have one cause: a node that many clips miss, or a fault in the copies of a mesh. */
final class Causes {
    private static final Set<Problem.Kind> OF_A_MESH = EnumSet.of(
            Problem.Kind.ART_OUTSIDE_MESH,
            Problem.Kind.UNWEIGHTED_VERTICES,
            Problem.Kind.FAR_WEIGHTS,
            Problem.Kind.WEB,
            Problem.Kind.SPIKE);

    private Causes() {}

    static List<Problem> folded(Document document, List<Problem> problems) {
        Map<Object, List<Problem>> byCause = new LinkedHashMap<>();
        problems.stream()
                .filter(problem -> !isSymptom(problem, problems))
                .forEach(problem -> byCause.computeIfAbsent(causeOf(document, problem), unused -> new ArrayList<>())
                        .add(problem));
        return Lists.map(byCause.values(), Causes::asOne);
    }

    /** A web or a spike in a clip adds nothing to a finding about the same polygon's weights or stretch. */
    private static boolean isSymptom(Problem problem, List<Problem> problems) {
        boolean torn = problem.kind() == Problem.Kind.WEB || problem.kind() == Problem.Kind.SPIKE;
        return torn
                && !problem.clip().isEmpty()
                && problems.stream()
                        .filter(other -> Objects.equals(other.node(), problem.node())
                                && other.kind() != Problem.Kind.ART_OUTSIDE_MESH)
                        .anyMatch(other -> other.kind() == Problem.Kind.STRETCHED_TRIANGLES
                                || (other.clip().isEmpty() && OF_A_MESH.contains(other.kind()))
                                || (other.kind() == Problem.Kind.WEB && problem.kind() == Problem.Kind.SPIKE));
    }

    private static Object causeOf(Document document, Problem problem) {
        if (problem.kind() == Problem.Kind.TRACK_WITHOUT_TARGET) {
            return problem.message().replace("clip '" + problem.clip() + "'", "");
        }
        Node node = document.find(problem.node());
        Mesh mesh = node == null ? null : node.mesh();
        if (node == null || mesh == null || !OF_A_MESH.contains(problem.kind())) {
            return problem;
        }
        return List.of(
                problem.kind(),
                problem.kind() == Problem.Kind.ART_OUTSIDE_MESH ? node.texture() : mesh,
                problem.vertices(),
                problem.message().replace("'" + node.name() + "'", ""));
    }

    private static Problem asOne(List<Problem> alike) {
        Problem first = alike.get(0);
        if (alike.size() == 1) {
            return first;
        }
        Problem all = first.adding(Wording.also(alike.size() - 1, first.clip().isEmpty() ? "polygon" : "clip"));
        List<Problem.Fix> fixes =
                alike.stream().map(Problem::fix).filter(Objects::nonNull).toList();
        return fixes.isEmpty()
                ? all
                : all.fixedBy(fixes.get(0).label(), rig -> {
                    Document fixed = rig;
                    for (Problem.Fix fix : fixes) {
                        fixed = fix.edit().apply(fixed);
                    }
                    return fixed;
                });
    }
}
