package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.Weights;
import org.rig2d.studio.check.Problem;
import org.rig2d.studio.check.RigChecker;
import org.rig2d.support.TestData;

/** Skellington's limbs are copies that are all called "Right", and his legs lie on each other. */
class BindOnLayeredArtTest {
    /** Name, parent, head and tip, at the pivots that the artist marked. */
    private static final String BONES = """
Hips - -0.2 -3.4 -0.2 0
Chest Hips -0.2 0 0.1 3.6
Neck Chest 0.1 3.6 0.3 6
Head Neck 0.3 6 0.5 10.5
UpperArm_L Chest 0.6 4.3 6.5 4.4
Forearm_L UpperArm_L 6.5 4.4 12.3 4.4
Hand_L Forearm_L 12.3 4.4 14.8 4.5
UpperArm_R Chest -0.9 2.8 4.3 2.8
Forearm_R UpperArm_R 4.3 2.8 10.1 2.8
Hand_R Forearm_R 10.1 2.8 12.6 3
Thigh_L Hips 0.6 -3.4 6.7 -3.6
Shin_L Thigh_L 6.7 -3.6 12.5 -3.7
Foot_L Shin_L 12.5 -3.7 13.2 -1.4
Thigh_R Hips -0.9 -3.4 5.2 -3.5
Shin_R Thigh_R 5.2 -3.5 11 -3.6
Foot_R Shin_R 11 -3.6 11.7 -1.4
""";

    /** The bones of the layers in a group. */
    private static final Map<String, String> GROUPS = Map.of(
            "Right Leg",
            "Thigh_L",
            "Right Leg/Right Knee",
            "Shin_L",
            "Right Leg/Right Knee/Right Shoe",
            "Foot_L",
            "Right Leg_2",
            "Thigh_R",
            "Right Leg_2/Right Knee",
            "Shin_R",
            "Right Leg_2/Right Knee/Right Shoe",
            "Foot_R",
            "Right Shoulder",
            "UpperArm_L",
            "Right Shoulder_2",
            "UpperArm_R",
            "Collar",
            "Chest",
            "Neck/Skull",
            "Head");

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachPartFollowsItsOwnBoneOnFewVertices(boolean named) {
        Imported art = Importers.read(TestData.cases("layered/skellington/skellington.psd"));
        Document rig =
                art.document().update(art.document().named("Right Shoulder_2").id(), node -> node.withVisible(true));
        Map<String, NodeId> bones = new HashMap<>(Map.of("-", rig.root().id()));
        for (String line : BONES.lines().toList()) {
            String[] words = line.split(" ");
            double[] xy =
                    Stream.of(words).skip(2).mapToDouble(Double::parseDouble).toArray();
            NodeEdits.Added added = BoneEdits.add(
                    rig,
                    bones.get(words[1]),
                    named ? words[0] : "Bone" + bones.size(),
                    Vec2.of(xy[0], xy[1]),
                    Vec2.of(xy[2], xy[3]));
            rig = added.document();
            bones.put(words[0], added.id());
        }
        Document bound = Weights.bind(
                rig,
                rig.polygons().stream().map(Node::id).toList(),
                art.textures(),
                MeshSettings.DEFAULT,
                Weights.Method.BIHARMONIC);
        GROUPS.forEach((group, bone) -> {
            List<Node> layers = bound
                    .children(bound.named("skellington/" + group).id())
                    .stream()
                    .filter(node -> node.polygon() != null && !node.name().equals("$pivot"))
                    .toList();
            assertTrue(layers.size() > 1, group);
            layers.forEach(layer -> assertEquals(
                    List.of(bones.get(bone)), WeightEdits.bones(bound, layer.id()), bound.path(layer.id())));
        });
        assertEquals(
                List.of(), WeightEdits.bones(bound, bound.named("Background").id()));
        assertTrue(bound.polygons().stream()
                        .mapToInt(node -> node.mesh() == null ? 4 : node.mesh().vertexCount())
                        .sum()
                <= 3000);
        assertEquals(List.of(), RigChecker.check(bound, art.textures()));

        NodeId collar = bound.named("skellington/Collar/Paint Layer 21").id();
        NodeId shin =
                bound.named("skellington/Right Leg/Right Knee/Paint Layer 30").id();
        Document spoilt = Weights.auto(
                bound, collar, List.of(bones.get("UpperArm_L")), Ints.EMPTY, Weights.Method.BIHARMONIC, art.textures());
        spoilt = Weights.auto(
                spoilt,
                shin,
                List.of(bones.get("Shin_L"), bones.get("Shin_R")),
                Ints.EMPTY,
                Weights.Method.BIHARMONIC,
                art.textures());
        assertEquals(
                Map.of(collar, Problem.Kind.PART_FLIES_OFF, shin, Problem.Kind.WEB),
                RigChecker.check(spoilt, art.textures()).stream()
                        .collect(Collectors.toMap(Problem::node, Problem::kind)));
    }
}
