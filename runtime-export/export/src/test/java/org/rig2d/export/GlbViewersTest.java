package org.rig2d.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.export.Arm.track;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Warning;

/**
 * The GLB against the rules of three.js. {@code GLTFLoader} gives {@code BLEND} no depth writes and {@code MASK} an alpha
 * test; {@code WebGLRenderer} draws masked meshes first and then blended ones, by their centres; keys are bound by name.
 */
class GlbViewersTest {
    private record Coat(JsonNode material, float depth) {}

    private static JsonNode glb(Rig rig) {
        return new GltfPlayer(rig.export(ExportFormat.GLB).files().get("rig.glb")).json;
    }

    private static List<Coat> coats(JsonNode gltf, JsonNode mesh) {
        List<Coat> coats = new ArrayList<>();
        for (JsonNode primitive : mesh.get("primitives")) {
            JsonNode positions = gltf.get("accessors")
                    .get(primitive.at("/attributes/POSITION").asInt());
            coats.add(new Coat(
                    gltf.get("materials").get(primitive.get("material").asInt()),
                    positions.at("/min/2").floatValue()));
        }
        return coats;
    }

    /** Which polygon is painted last at a pixel, if the view happens to sort them in this order. */
    private static int onTop(List<List<Coat>> polygons, List<Integer> sorted, Set<Integer> solid) {
        float nearest = Float.NEGATIVE_INFINITY;
        int seen = -1;
        for (String pass : List.of("MASK", "BLEND")) {
            for (int polygon : sorted) {
                for (Coat coat : polygons.get(polygon)) {
                    if (coat.material().get("alphaMode").asText().equals(pass)
                            && (pass.equals("BLEND") || solid.contains(polygon))
                            && coat.depth() >= nearest) {
                        seen = polygon;
                        nearest = pass.equals("MASK") ? coat.depth() : nearest;
                    }
                }
            }
        }
        return seen;
    }

    @Test
    void pipKeepsHisOrderHoweverTheViewSortsHisMeshes() {
        JsonNode gltf = glb(Rig.pip());
        List<List<Coat>> polygons = new ArrayList<>();
        gltf.get("meshes").forEach(mesh -> polygons.add(coats(gltf, mesh)));
        assertTrue(polygons.size() > 5);
        for (int front = 0; front < polygons.size(); front++) {
            assertEquals(
                    "BLEND",
                    polygons.get(front).get(0).material().get("alphaMode").asText(),
                    "soft edges stay");
            for (int back = 0; back < front; back++) {
                for (Set<Integer> solid : List.of(Set.of(front, back), Set.of(front), Set.of(back))) {
                    assertEquals(front, onTop(polygons, List.of(front, back), solid));
                    assertEquals(front, onTop(polygons, List.of(back, front), solid));
                }
            }
        }
    }

    @Test
    void translucentPolygonHidesNothing() {
        JsonNode gltf = glb(Rig.of(
                "polygon = { texture = \"a.png\", color = [1, 1, 1, 0.6] }\n", Map.of("a.png", Rig.pattern(4, 4))));
        assertEquals(List.of("BLEND"), gltf.get("materials").findValuesAsText("alphaMode"));
    }

    @Test
    void noTwoObjectsEndUpWithOneName() {
        StringBuilder nodes = new StringBuilder();
        for (String name : List.of("tail", "ta.il", "tail_1", "tail 2", "fin", "fin_1")) {
            nodes.append(
                    "[[nodes]]\nname = \"%s\"\nparent = \"Main\"\npolygon = { texture = \"a.png\" }\n".formatted(name));
        }
        JsonNode gltf = glb(Rig.of(nodes.toString(), Map.of("a.png", Rig.pattern(4, 4))));
        List<String> names = new ArrayList<>(gltf.get("nodes").findValuesAsText("name"));
        assertTrue(names.containsAll(List.of("tail", "tail_1", "tail 2", "fin", "fin_1")));
        gltf.get("meshes")
                .forEach(mesh -> mesh.get("primitives")
                        .forEach(each -> names.add(mesh.get("name").asText())));
        // GLTFParser.createUniqueName
        Map<String, Integer> uses = new HashMap<>();
        Set<String> given = new HashSet<>();
        for (String name : names) {
            String plain = name.replace(' ', '_').replace(".", "");
            int before = uses.merge(plain, 1, Integer::sum) - 1;
            assertTrue(given.add(before == 0 ? plain : plain + "_" + before), name);
        }
    }

    @Test
    void warningsOfOneKindAreOne() {
        Export export = Arm.of(
                        "",
                        track("strip", "tint", "[1, 1, 1, 1]", "[1, 0, 0, 1]"),
                        track("upper", "tint", "[1, 1, 1, 1]", "[1, 0, 0, 1]"))
                .export(ExportFormat.GLB);
        assertEquals(1, export.warnings().size());
        assertTrue(export.warnings().get(0).message().contains("'hand', 'strip'"));
    }

    @Test
    void spineboyGetsOneWarningForColourAndOneForBlendModes() {
        List<Warning> warnings = Rig.imported("spine/spineboy/spineboy-pro.json")
                .export(ExportOptions.of(ExportFormat.GLB).withScale(0.1))
                .warnings();
        assertEquals(
                2,
                warnings.stream()
                        .filter(warning -> warning.message().startsWith("glTF"))
                        .count(),
                warnings::toString);
    }
}
