package org.rig2d.e2e.importing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.play.Pose;
import org.rig2d.export.Export;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Progress;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.LoadedRig;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;
import org.rig2d.support.TestData;

/** Imported rigs against the poses that their own tools' runtimes compute. */
class ReferencePosesTest {
    static Stream<String> references() throws IOException {
        return Stream.concat(TestData.sharedMatching(".*\\.poses\\.json"), cases(".*\\.poses\\.json"));
    }

    static Stream<String> skeletons() throws IOException {
        return cases("spine/(?!.*\\.(poses|springs)\\.json).*\\.json");
    }

    @ParameterizedTest
    @MethodSource("skeletons")
    void importsWhereItLiesWithNothingVisibleLeftOut(String name) {
        Imported imported = Importers.read(TestData.shared(name));
        assertEquals(
                List.of(),
                imported.warnings().stream()
                        .map(Warning::message)
                        .filter(message ->
                                !message.startsWith("the images are taken from") && !message.startsWith("sounds "))
                        .toList());
        assertEquals(
                List.of(), RigAsset.of(imported.document(), imported.textures()).warnings());
    }

    /** As paths from the shared data. */
    private static Stream<String> cases(String pattern) throws IOException {
        return TestData.casesMatching(pattern).map(name -> "../cases/" + name);
    }

    @ParameterizedTest
    @MethodSource("references")
    void posesMatchAfterImportingSavingAndExporting(String name, @TempDir Path folder) throws IOException {
        JsonNode reference = new ObjectMapper().readTree(TestData.shared(name).toFile());
        Path source = TestData.shared(name.replace(".poses", ""));
        if (reference.has("armature")) {
            turnUpright(reference, new ObjectMapper().readTree(source.toFile()));
        }
        Imported imported = Importers.read(source);
        dropFlatPaths(reference, imported.document());
        compare("imported", RigAsset.of(imported.document(), imported.textures()), reference);

        Path file = folder.resolve("rig.rig.toml");
        Document saved = imported.writeBeside(file, document -> RigFormat.save(document, file));
        LoadedRig reopened = RigFormat.load(file);
        assertEquals(List.of(), reopened.warnings());
        assertEquals(
                RigFormat.write(saved, SaveStyle.EDITABLE), RigFormat.write(reopened.document(), SaveStyle.EDITABLE));
        compare("reopened", RigAsset.of(reopened.document(), FolderTextures.beside(file)), reference);

        Export.of(
                        reopened.document(),
                        FolderTextures.beside(file),
                        "rig",
                        ExportOptions.of(ExportFormat.RUNTIME),
                        Progress.NONE)
                .write(folder.resolve("game"), List.of());
        compare("exported", RigAsset.load(folder.resolve("game/rig.rig.toml")), reference);
    }

    /**
     * DragonBones measures y downwards, and its references can be in those axes, with the head below the feet. Then
     * their bones lie on the same side of the x axis as the armature's own box.
     */
    private static void turnUpright(JsonNode reference, JsonNode source) {
        double box = 0;
        for (JsonNode armature : source.get("armature")) {
            if (armature.get("name").equals(reference.get("armature"))) {
                box = armature.at("/aabb/y").asDouble()
                        + armature.at("/aabb/height").asDouble() / 2;
            }
        }
        List<JsonNode> bones = new ArrayList<>();
        reference.get("poses").forEach(pose -> pose.get("bones").forEach(bones::add));
        if (box * bones.stream().mapToDouble(bone -> bone.get(1).asDouble()).sum() > 0) {
            bones.forEach(bone -> ((ArrayNode) bone).set(1, -bone.get(1).asDouble()));
        }
    }

    /**
     * The runtime that made the references of Spine 3.8 fails on paths: it lays every bone on one level, in every pose.
     * Where a reference shows that, those bones, the bones below them and their meshes are not compared.
     */
    private static void dropFlatPaths(JsonNode reference, Document document) {
        List<NodeId> laid = document.nodes().stream()
                .filter(node -> node.modifier() != null && node.modifier().kind() == Modifier.Kind.FOLLOW_PATH)
                .flatMap(node -> BoneChains.driven(document, node.id()).stream())
                .toList();
        for (JsonNode pose : reference.get("poses")) {
            if (laid.stream()
                    .anyMatch(bone -> pose.get("bones")
                                    .path(document.node(bone).name())
                                    .path(2)
                                    .asDouble()
                            != 0)) {
                return;
            }
        }
        Predicate<NodeId> moved = id -> laid.stream().anyMatch(bone -> document.isWithin(id, bone));
        List<String> bones = document.nodes().stream()
                .filter(node -> node.isBone() && moved.test(node.id()))
                .map(Node::name)
                .toList();
        List<String> meshes = document.polygons().stream()
                .filter(node -> node.mesh() != null
                        && (moved.test(node.id())
                                || node.mesh().bones().stream()
                                        .anyMatch(skin -> moved.test(skin.bone().id()))))
                .map(node -> slotName(document, document.indexOf(node.id())))
                .toList();
        for (JsonNode pose : laid.isEmpty() ? List.<JsonNode>of() : reference.get("poses")) {
            ((ObjectNode) pose.get("bones")).remove(bones);
            ((ObjectNode) pose.get("meshes")).remove(meshes);
        }
    }

    /** A point's distance from its reference, as a share of the rig's height. */
    private record Miss(String what, double share) {}

    private static void compare(String stage, RigAsset asset, JsonNode reference) {
        assertEquals(List.of(), asset.warnings());
        List<Miss> misses = new ArrayList<>();
        double height = reference.get("height").asDouble();
        for (JsonNode expected : reference.get("poses")) {
            RigInstance instance = asset.instantiateStopped();
            if (reference.has("outfit")) {
                instance.wear(reference.get("outfit").asText());
            }
            instance.player().play(expected.get("clip").asText());
            instance.update(expected.get("time").asDouble());
            Pose pose = instance.pose();
            String when = stage + ", " + expected.get("clip").asText() + " at " + expected.get("time") + ": ";
            expected.get("bones").fields().forEachRemaining(bone -> {
                Vec2 origin =
                        pose.world(asset.document().named(bone.getKey()).id()).origin();
                misses.add(
                        new Miss(when + bone.getKey(), distance(origin.x(), origin.y(), bone.getValue(), 0) / height));
            });
            if (expected.has("drawn")) {
                Map<String, Integer> drawn = new LinkedHashMap<>();
                Arrays.stream(pose.drawn()).forEach(node -> drawn.put(slotName(asset.document(), node), node));
                List<String> order = new ArrayList<>();
                expected.get("drawn").forEach(slot -> order.add(slot.asText()));
                assertEquals(order, List.copyOf(drawn.keySet()), when);
                expected.get("meshes").fields().forEachRemaining(mesh -> {
                    float[] vertices = pose.vertices(drawn.get(mesh.getKey()));
                    assertEquals(mesh.getValue().size(), vertices.length, when + mesh.getKey());
                    for (int i = 0; i < vertices.length; i += 2) {
                        misses.add(new Miss(
                                when + mesh.getKey() + " vertex " + i / 2,
                                distance(vertices[i], vertices[i + 1], mesh.getValue(), i) / height));
                    }
                });
            }
        }
        misses.sort(Comparator.comparingDouble(Miss::share).reversed());
        assertTrue(misses.get(0).share() <= 0.01, () -> misses.subList(0, 10).toString());
        assertTrue(
                misses.get(misses.size() / 100).share() <= 0.003,
                () -> misses.get(misses.size() / 100).toString());
    }

    private static double distance(float x, float y, JsonNode pixels, int at) {
        return Math.hypot(
                100 * x - pixels.get(at).asDouble(),
                100 * y - pixels.get(at + 1).asDouble());
    }

    /** The name of a polygon's slot, less the suffix that keeps it apart from a bone beside it. */
    private static String slotName(Document document, int polygon) {
        Node slot = document.parent(document.nodes().get(polygon).id());
        String plain = slot.name().replaceFirst("_2$", "");
        return document.children(slot.parent()).stream()
                        .anyMatch(node -> node.isBone() && node.name().equals(plain))
                ? plain
                : slot.name();
    }
}
