package org.rig2d.studio.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;

/** Plays every clip of a rig, and finds what an artist would otherwise find in the game. */
public final class RigChecker {
    private RigChecker() {}

    /** The problems, errors first. */
    public static List<Problem> check(Document document, Textures textures) {
        return check(document, textures, () -> {});
    }

    /** {@code checkpoint} runs between polygons and between clips, and may throw to end the work. */
    public static List<Problem> check(Document document, Textures textures, Runnable checkpoint) {
        List<Problem> problems = new ArrayList<>(missingTextures(document, textures));
        List<Problem> lost = LostTracks.in(document);
        problems.addAll(lost);
        try {
            RigAsset asset = RigAsset.of(Triangulation.of(document), textures);
            asset.faults()
                    .forEach(fault -> problems.add(Problem.of(Problem.Kind.UNPLAYABLE, fault.node(), fault.message())));
            asset.warnings().stream()
                    .filter(warning -> lost.isEmpty() || !warning.message().contains("' has a track for '"))
                    .forEach(warning ->
                            problems.add(Problem.of(Problem.Kind.SKIPPED, warning.node(), warning.message())));
            problems.addAll(ShortPaths.in(asset));
            problems.addAll(new WeightFaults(document, textures, sizeOf(asset.setupPose())).find(checkpoint));
            List<Problem> far = problems.stream()
                    .filter(problem -> problem.kind() == Problem.Kind.FAR_WEIGHTS)
                    .toList();
            // A spike to a far bone has been reported as that.
            BindFaults.in(document, textures, sizeOf(asset.setupPose()), checkpoint).stream()
                    .filter(found -> far.stream()
                            .noneMatch(known -> Objects.equals(known.node(), found.node())
                                    && known.vertices().equals(found.vertices())))
                    .forEach(problems::add);
            problems.addAll(UncoveredArt.in(document, textures, checkpoint));
            if (asset.faults().isEmpty()) {
                problems.addAll(Playthrough.of(asset, checkpoint));
                problems.addAll(LoopPops.in(asset, checkpoint));
                problems.addAll(StrandedArt.in(asset));
            }
        } catch (RigException fault) {
            problems.add(Problem.of(Problem.Kind.UNPLAYABLE, null, String.valueOf(fault.getMessage())));
        }
        return Causes.folded(document, problems.stream().distinct().toList()).stream()
                .sorted(Comparator.comparing(Problem::kind))
                .toList();
    }

    private static List<Problem> missingTextures(Document document, Textures textures) {
        Map<String, Problem> missing = new LinkedHashMap<>();
        for (Node node : document.polygons()) {
            String texture = node.texture();
            if (!texture.isEmpty() && textures.get(texture) == null) {
                missing.putIfAbsent(
                        texture,
                        Problem.of(
                                Problem.Kind.MISSING_TEXTURE,
                                node.id(),
                                "the texture '%s' of '%s' is missing or cannot be read"
                                        .formatted(texture, node.name())));
            }
        }
        return List.copyOf(missing.values());
    }

    /** The longer side of the box around the art, or around the nodes where there is none. */
    static float sizeOf(Pose pose) {
        Bounds box = pose.bounds();
        if (box == null) {
            box = Bounds.around(
                    Floats.ofPoints(IntStream.range(0, pose.document().nodes().size())
                                    .mapToObj(pose::tip)
                                    .toList())
                            .toArray());
        }
        return box == null ? 0 : Math.max(box.width(), box.height());
    }
}
