package org.rig2d.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;

/** Spine's runtimes are not ours to ship, so these judge by derived values, and by what our own importer reads back. */
class SpineExportTest {
    private static final ExportOptions SPINE = ExportOptions.of(ExportFormat.SPINE);

    @TempDir
    Path folder;

    private static Rig features() {
        Path file = TestData.project("runtime-export/export/src/test/resources/org/rig2d/export/features.rig.toml");
        Map<String, Bitmap> art = Map.of(
                "art.png", Rig.bitmap(60, 40, (x, y) -> 0xFF000000 | 4 * x << 16 | 6 * y << 8),
                "halves.png",
                        Rig.bitmap(
                                80,
                                80,
                                (x, y) -> Math.hypot(x - 39.5, y - 39.5) < 36 && Math.abs(y - 39.5) > 8 ? -1 : 0));
        return new Rig(RigFormat.load(file).document(), art::get);
    }

    private static JsonNode json(Export export) throws IOException {
        return new ObjectMapper().readTree(Rig.text(export, "rig.json"));
    }

    private Rig readBack(Export export) {
        export.write(folder, List.of());
        Imported imported = Importers.read(folder.resolve("rig.json"));
        assertEquals(List.of(), imported.warnings());
        return new Rig(imported.document().withWorn(List.of()), imported.textures());
    }

    /** Every vertex within 0.5% of the height, in the same draw order. A picture's corners may be listed otherwise. */
    private static void assertPlaysAlike(Rig source, Rig back, String clip) {
        double allowed = 0.005
                * Objects.requireNonNull(source.asset().setupPose().bounds()).height();
        Clip ours = source.document().animator().clip(clip);
        double duration = ours.length() * (ours.loopMode() == LoopMode.PINGPONG ? 2 : 1);
        assertEquals(duration, back.document().animator().clip(clip).length(), 1e-3);
        RigInstance one = source.playing(clip);
        RigInstance other = back.playing(clip);
        for (double time = 0.0137; time < duration; time += 0.0137) {
            one.update(0.0137);
            other.update(0.0137);
            int[] drawn = one.pose().drawn();
            assertEquals(drawn.length, other.pose().drawn().length);
            for (int i = 0; i < drawn.length; i++) {
                int twin = other.pose().drawn()[i];
                Floats wanted = Floats.of(one.pose().vertices(drawn[i]));
                Floats got = Floats.of(other.pose().vertices(twin));
                assertEquals(wanted.size(), got.size());
                for (int vertex = 0; vertex < wanted.size() / 2; vertex++) {
                    Vec2 point = wanted.point(vertex);
                    IntStream candidates = got.size() == 8 ? IntStream.range(0, 4) : IntStream.of(vertex);
                    assertEquals(
                            0,
                            candidates
                                    .mapToDouble(at -> got.point(at).distance(point))
                                    .min()
                                    .orElseThrow(),
                            allowed,
                            clip + " at " + time + ": "
                                    + source.document().nodes().get(drawn[i]).name());
                }
                assertEquals(
                        one.pose().color(drawn[i]).g(), other.pose().color(twin).g(), 0.02);
            }
        }
    }

    @Test
    void everyFeaturePlaysAsBeforeInAndOutOfAnOutfit() {
        Rig source = features();
        Rig back = readBack(source.export(SPINE));
        Stream.of("wave", "nod", "fold").forEach(clip -> assertPlaysAlike(source, back, clip));
        assertPlaysAlike(
                new Rig(source.document().withWorn(List.of("default")), source.textures()),
                new Rig(back.document().withWorn(List.of("default_2")), back.textures()),
                "wave");
    }

    @Test
    void picturesMasksAndDarkColoursLookAsBefore() {
        Rig source = features();
        Rig back = readBack(source.export(SPINE));
        Framing framing = new Framing(new Bounds(-3, -1, 3, 4), 600, 500);
        for (double time : new double[] {0, 0.6}) {
            int[] wanted = source.render(source.pose("nod", time), framing).argb();
            int[] got = back.render(back.pose("nod", time), framing).argb();
            // Half the car is 1,200 pixels and what is cut from the pupil over 900; the eye's rim may differ.
            long unlike = IntStream.range(0, wanted.length)
                    .filter(i -> Rig.difference(wanted[i], got[i]) > 40)
                    .count();
            assertTrue(unlike < 100, unlike + " pixels differ");
        }
    }

    @Test
    void keysAndConstraintsStayTheArtistsOwn() throws IOException {
        JsonNode json = json(features().export(SPINE));
        // 0.1 radians are 5.7296°.
        assertEquals(
                "[{'value':0,'curve':[0.25,0,0.75,5.7296]},{'time':1,'value':5.72958}]",
                json.at("/animations/nod/bones/Body/rotate").toString().replace('"', '\''));
        assertEquals("[\"Upper\",\"Lower\"]", json.at("/ik/0/bones").toString());
        assertEquals("Rail", json.at("/path/0/target").asText());
        assertEquals(2, json.at("/animations/nod/path/Car/position").size());
        assertEquals("[\"Bobble\"]", json.at("/skins/1/bones").toString());
        assertEquals(
                "[50,100,-50,100,-50,-100,50,-100]",
                json.at("/skins/0/attachments/Hurt/Hurt/vertices").toString());
        assertEquals(
                "[50,0,-50,0,-50,0,50]",
                json.at("/animations/nod/attachments/default/Hurt/Hurt/deform/1/vertices")
                        .toString());
        assertEquals(
                "{'time':1.75,'name':'step','int':3,'float':0.5,'string':'left'}",
                json.at("/animations/wave/events/1").toString().replace('"', '\''));
    }

    @Test
    void limitedIkIsBakedOnlyInAClipThatReachesItsLimits() throws IOException {
        JsonNode clips = json(features().export(SPINE)).path("animations");
        assertFalse(clips.at("/wave/bones").has("Lower") || clips.path("wave").has("ik"));
        assertTrue(clips.at("/fold/bones").has("Lower"));
        assertEquals(0, clips.at("/fold/ik/Goal/0/mix").asDouble(1));
    }

    @Test
    void pipKeepsHisIkAndHasHisJiggleBaked() throws IOException {
        Rig pip = Rig.pip();
        Export export = pip.export(SPINE.withScale(0.05).withWarmUp(0).withClips(List.of("run")));
        assertPlaysAlike(pip, readBack(export), "run");
        assertFalse(json(export).at("/animations/run/bones").has("LeftLowerLeg"));
        assertEquals(
                1,
                export.warnings().stream()
                        .filter(warning -> warning.message().contains("Jiggle"))
                        .count());
    }

    @Test
    void aSpringIsPhysicsUnlessAClipWhipsIt() throws IOException {
        Rig rig = Rig.of("""
                [nodes.animation.library.clips]
                sway.tracks = [{ property = "position/x", keys = [{ time = 0, value = 0 }, { time = 1, value = 1 }] }]
                jolt.tracks = [{ property = "position/x", keys = [{ time = 0, value = 0 }, { time = 0.1, value = 20 }] }]
                [[nodes]]
                name = "Hair"
                parent = "Main"
                bone2d = { length = 2.0, rest_rotation = -1.5 }
                modifier2d = { kind = "spring", stiffness = 100, damping = 0.15, use_gravity = true, gravity = [0, -8] }
                """, Map.of());
        JsonNode json = json(rig.export(SPINE));
        // Spine's damping is the speed that is kept, and its gravity turns a bone by the square of its length.
        assertEquals(0.85, json.at("/physics/0/damping").asDouble());
        assertEquals(2, json.at("/physics/0/gravity").asDouble());
        assertFalse(json.at("/animations/sway/bones").has("Hair"));
        assertTrue(json.at("/animations/jolt/bones").has("Hair"));
        assertEquals(0, json.at("/animations/jolt/physics/Hair/mix/0/value").asDouble(1));
    }

    @Test
    void anyNamesStayValidAndUnique() throws IOException {
        List<String> names = List.of("", "__proto__", "size: 1, 2", " 尾\\n\\\"", "same", "same");
        StringBuilder toml = new StringBuilder();
        for (int i = 0; i < names.size(); i++) {
            toml.append("[[nodes]]\nname = \"%s\"\nparent = \"Main\"\nbone2d = {}\npolygon.texture = \"%d.png\"\n"
                    .formatted(names.get(i), i));
        }
        Rig rig = new Rig(Rig.of(toml.toString(), Map.of()).document(), file -> Rig.pattern(8 + file.charAt(0), 8));
        Export export = rig.export(SPINE);
        assertEquals(
                List.of("Main", "_", "___proto__", "size: 1, 2", " 尾_\"", "same", "same_2"),
                json(export).path("bones").findValuesAsText("name"));
        assertEquals(names.size(), readBack(export).asset().setupPose().drawn().length);
    }

    @Test
    void itReplacesItsOwnFilesQuietlyButNotChangedOnesOrSources() throws IOException {
        Rig rig = features();
        rig.export(SPINE).write(folder, List.of());
        Export smaller = rig.export(SPINE.withScale(0.5));
        smaller.write(folder, List.of());
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(
                    smaller.files().keySet().stream().sorted().toList(),
                    files.map(file -> file.getFileName().toString()).sorted().toList());
        }
        Path skeleton = folder.resolve("rig.json");
        Export again = rig.export(SPINE);
        assertThrows(RigException.class, () -> again.write(folder, List.of(skeleton)));
        Files.writeString(skeleton, Files.readString(skeleton).replace("Body", "Torso"));
        again.write(folder, List.of());
        assertTrue(
                again.warnings().stream().anyMatch(warning -> warning.message().contains("rig.json was no export")));
    }
}
