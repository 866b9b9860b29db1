package org.rig2d.e2e.edits;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.Weights;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.TriangleLocator;
import org.rig2d.polygon.internal.weights.WeightReport;

/** No edit moves the setup pose or changes a clip, unless that is its purpose. {@code -Drig2d.seed} tries other edits. */
class EditsKeepWorkTest {
    private static final long SEED = Long.getLong("rig2d.seed", 14);
    private static final int TRIES = Integer.getInteger("rig2d.steps", 3);
    private static final Map<String, EditedRig> LOADED = new HashMap<>();

    private final Random random = new Random(SEED);

    static Stream<String> rigs() {
        return Stream.of(
                "own:awkward.rig.toml",
                "samples/pip/pip.rig.toml",
                "data:spine/raptor/raptor-pro.json",
                "data:spine/spineboy/spineboy-pro.json",
                "data:spine/stretchyman/stretchyman-pro.json",
                "data:spine/goblins/goblins-pro.json",
                "data:dragonbones/dragon_boy/dragon_boy_ske.json",
                "data:dragonbones/mecha_1406/mecha_1406_ske.json",
                "data:dragonbones/knight/Knight.json",
                "cases:spine/owl/owl-pro.json",
                "cases:spine/tank/tank-pro.json",
                "cases:spine/zebra-3.8/zebra.json",
                "cases:spine/mix-and-match/mix-and-match-pro.json");
    }

    private static EditedRig rig(String name) {
        return LOADED.computeIfAbsent(name, EditedRig::of);
    }

    /** Some of the nodes below the root that fit; all of them in a small rig. */
    private List<Node> some(EditedRig rig, Predicate<Node> fit) {
        List<Node> nodes = new ArrayList<>(
                rig.document().nodes().stream().skip(1).filter(fit).toList());
        Collections.shuffle(nodes, random);
        return rig.name().startsWith("own:") ? nodes : nodes.subList(0, Math.min(TRIES, nodes.size()));
    }

    private static Set<NodeId> bonesOf(Document document, NodeId polygon) {
        return Set.copyOf(WeightEdits.bones(document, polygon));
    }

    @ParameterizedTest
    @MethodSource("rigs")
    void weightsKeepTheSetupPoseEachSkinsBonesAndRigidParts(String name) {
        EditedRig rig = rig(name);
        Document start = rig.document();
        List<Node> bound =
                some(rig, node -> node.mesh() != null && !node.mesh().bones().isEmpty());
        List<Node> rigid = start.polygons().stream()
                .filter(node -> !WeightReport.hasWeights(start, node.id()) && !name.startsWith("own:"))
                .toList();
        List<NodeId> chosen = name.startsWith("own:")
                ? start.polygons().stream().map(Node::id).toList()
                : Stream.concat(bound.stream(), rigid.stream()).map(Node::id).toList();
        for (Weights.Method method : Weights.Method.values()) {
            Document weighted = Weights.bind(start, chosen, rig.textures(), MeshSettings.DEFAULT, method);
            rig.assertSetupKept(weighted, "weights");
            bound.forEach(node ->
                    assertTrue(bonesOf(start, node.id()).containsAll(bonesOf(weighted, node.id())), node.name()));
            rigid.forEach(node -> assertEquals(node, weighted.node(node.id())));
            start.animator()
                    .clips()
                    .forEach(clip -> assertTrue(
                            weighted.animator().clip(clip.name()).tracks().containsAll(clip.tracks()), clip.name()));
        }
    }

    /** Each new vertex that lies on the old mesh is drawn where that spot of the texture was. */
    @ParameterizedTest
    @MethodSource("rigs")
    void meshingKeepsEachSpotOfTheTextureInPlace(String name) {
        // A finer mesh bends more smoothly, so the rig whose setup pose bends its skin is put at rest.
        Document start = rig(name).document();
        EditedRig rig = name.startsWith("own:")
                ? rig(name).with(BoneEdits.applyRest(start, start.root().id()))
                : rig(name);
        Pose was = rig.asset().setupPose();
        for (Node node : some(rig, node -> !Shapes.isShape(node) && node.polygon() != null)) {
            Document meshed = Meshing.mesh(rig.document(), node.id(), rig.textures(), MeshSettings.DEFAULT);
            Pose now = rig.with(meshed).asset().setupPose();
            int index = meshed.indexOf(node.id());
            TriangleLocator old = new TriangleLocator(Planar.widened(Floats.of(was.uvs(index))), was.triangles(index));
            Floats from = Floats.of(was.vertices(index));
            Floats to = Floats.of(now.vertices(index));
            Floats uvs = Floats.of(now.uvs(index));
            int compared = 0;
            for (int vertex = 0; 2 * vertex < to.size(); vertex++) {
                Barycentric spot =
                        old.inside(uvs.point(vertex).x(), uvs.point(vertex).y());
                if (spot != null) {
                    compared++;
                    assertEquals(
                            0,
                            spot.mixPoints(from::point).distance(to.point(vertex)),
                            EditedRig.UNSEEN,
                            name + ": " + node.id());
                }
            }
            assertTrue(compared > 0, node.name());
            Set<NodeId> users =
                    EditablePolygon.of(meshed, node.id(), rig.textures()).users();
            rig.assertClipsKept(meshed, other -> !users.contains(other.id()), 0, "meshing " + node.id());
        }
    }

    @ParameterizedTest
    @MethodSource("rigs")
    void duplicatingLeavesTheOriginalAsItPlayed(String name) {
        EditedRig rig = rig(name);
        for (Node node : Stream.concat(
                        some(rig, any -> true).stream(), some(rig, each -> each.modifier() != null).stream())
                .toList()) {
            Document copied = NodeEdits.duplicate(rig.document(), node.id()).document();
            rig.assertSetupKept(copied, "duplicating " + node.id());
            rig.assertClipsKept(copied, any -> true, EditedRig.UNSEEN, "duplicating " + node.id());
        }
    }

    @ParameterizedTest
    @MethodSource("rigs")
    void reparentingKeepsClipsWhereTheyPlayed(String name) {
        EditedRig rig = rig(name).withoutModifiers();
        Document start = rig.document();
        for (Node node : Stream.concat(
                        some(rig, Node::isBone).stream(),
                        some(rig, each -> !each.isBone()).stream().limit(8))
                .toList()) {
            List<Node> parents = some(
                    rig, each -> each.isBone() && !start.isWithin(each.id(), node.id()) && !isEverFlat(start, each));
            for (Node parent : parents.subList(0, Math.min(name.startsWith("own:") ? 4 : 1, parents.size()))) {
                String edit = "moving " + node.id() + " under " + parent.id();
                Document moved = NodeEdits.reparent(start, node.id(), parent.id());
                rig.assertSetupKept(moved, edit);
                // Fitted angles and scales are off by up to 2e-4, which art 25 units away shows as half a pixel.
                rig.assertClipsKept(moved, any -> true, 5e-3f, edit);
            }
        }
    }

    /** Nothing can keep its place under a scale of 0. */
    private static boolean isEverFlat(Document document, Node node) {
        return document.animator().clips().stream()
                .flatMap(clip -> clip.tracks().stream())
                .filter(track -> TrackProperties.isScale(track.property())
                        && document.isWithin(node.id(), track.target().id()))
                .flatMap(track -> track.keys().stream())
                .anyMatch(key -> key.value().numbers().get(0) < 0.05
                        || key.value().numbers().get(key.value().numbers().size() > 1 ? 1 : 0) < 0.05);
    }

    @ParameterizedTest
    @MethodSource("rigs")
    void deletingMovesNothingButTheSkinsThatLoseABone(String name) {
        EditedRig rig = rig(name).withoutModifiers();
        Document start = rig.document();
        for (Node node : Stream.concat(
                        some(rig, Node::isBone).stream(), some(rig, each -> each.polygon() != null).stream())
                .toList()) {
            Document left = NodeEdits.delete(start, List.of(node.id()));
            rig.assertSetupKept(left, "deleting " + node.id());
            rig.assertClipsKept(
                    left, other -> !losesBones(start, other, left), EditedRig.UNSEEN, "deleting " + node.id());
        }
    }

    private static boolean losesBones(Document start, Node node, Document left) {
        return node.polygon() != null && !bonesOf(start, node.id()).stream().allMatch(left::contains);
    }

    @ParameterizedTest
    @MethodSource("rigs")
    void splittingDissolvingAndRenamingKeepTheRest(String name) {
        EditedRig rig = rig(name).withoutModifiers();
        Document start = rig.document();
        for (Node bone : some(rig, node -> node.isBone() && BoneEdits.length(start, node.id()) > 0)) {
            Document split = BoneEdits.split(start, bone.id(), 0.4f).document();
            rig.assertSetupKept(split, "splitting " + bone.id());
            rig.assertClipsKept(split, any -> true, 5e-3f, "splitting " + bone.id());
            if (!isEverFlat(start, start.parent(bone.id()))) {
                Document dissolved = NodeEdits.dissolve(start, bone.id());
                rig.assertSetupKept(dissolved, "dissolving " + bone.id());
                rig.assertClipsKept(
                        dissolved, other -> !losesBones(start, other, dissolved), 5e-3f, "dissolving " + bone.id());
            }
            rig.assertClipsKept(NodeEdits.rename(start, bone.id(), "a/b"), any -> true, 0, "renaming " + bone.id());
        }
    }
}
