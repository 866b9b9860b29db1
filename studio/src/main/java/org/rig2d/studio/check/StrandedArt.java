package org.rig2d.studio.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.OutfitEdits;
import org.rig2d.core.internal.tree.Ownership;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** Finds art that shows with no outfit on, though every bone that it is weighted to belongs to one. */
final class StrandedArt {
    private StrandedArt() {}

    static List<Problem> in(RigAsset asset) {
        Document document = asset.document();
        RigInstance bare = asset.instantiateStopped();
        bare.wear();
        Pose pose = bare.pose();
        Map<List<String>, List<Node>> byOwners = new LinkedHashMap<>();
        for (int index : pose.drawn()) {
            Node art = document.nodes().get(index);
            Mesh mesh = art.mesh();
            List<Node> bones = mesh == null
                    ? List.of()
                    : mesh.bones().stream()
                            .flatMap(skin ->
                                    Stream.ofNullable(document.find(skin.bone().id())))
                            .toList();
            if (!bones.isEmpty() && bones.stream().noneMatch(bone -> pose.exists(document.indexOf(bone.id())))) {
                byOwners.computeIfAbsent(nearestOwners(document, bones.get(0)), unused -> new ArrayList<>())
                        .add(art);
            }
        }
        return Lists.map(byOwners.entrySet(), entry -> problem(entry.getKey(), entry.getValue()));
    }

    private static List<String> nearestOwners(Document document, Node bone) {
        return BoneChains.upFrom(document, bone)
                .map(node -> Ownership.owners(document, node.id()))
                .filter(owners -> !owners.isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private static Problem problem(List<String> outfits, List<Node> art) {
        List<NodeId> ids = Lists.map(art, Node::id);
        String message = "polygon '%s' shows without the outfit '%s', which owns the bones that move it%s"
                .formatted(art.get(0).name(), outfits.get(0), Wording.also(art.size() - 1, "polygon"));
        return Problem.of(Problem.Kind.ART_WITHOUT_ITS_OUTFIT, ids.get(0), message)
                .fixedBy("Give it to the outfit", rig -> {
                    Document given = rig;
                    for (String outfit : outfits) {
                        given = OutfitEdits.give(given, outfit, ids);
                    }
                    return given;
                });
    }
}
