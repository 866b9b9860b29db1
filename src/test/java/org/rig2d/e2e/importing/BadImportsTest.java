package org.rig2d.e2e.importing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.support.Texts.assertHas;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.format.LoadedRig;
import org.rig2d.runtime.format.RigFormat;

/** What import says of files that it can't take, and where it writes. */
class BadImportsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void copySources() throws IOException {
        Sources.copyTo(folder);
        GltfWriter.leg(folder.resolve("leg.gltf"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            robot.json   | 4.2.10                 | 4.4.01                   | robot.json:2:23: this is Spine version 4.4.01; 3.6 to 4.3 are read, so export
            robot.json   | "parent": "arm"        | "parent": "hand"         | robot.json:6:30: there is no earlier bone named 'hand'
            robot.json   | "length": 50           | "length": NaN            | robot.json:11:65: 'length' has the number NaN
            robot.json   | "x": 30                | "x": "3,0"               | 'x' must be a number
            robot.json   | [0, 1, 2]              | [0, 1, 3]                | 'triangles' has the index 3
            robot.json   | 100, 50, 1]            | 100]                     | 'vertices' ends at vertex 2
            robot.json   | "offset": 2, "v        | "offset": 7, "v          | moves numbers 7 to 11 of a mesh that has 8
            robot.json   | "offset": 2}           | "offset": 9}             | moves slot 'arm_2' to place 9
            robot.json   | "count": 3             | "count": 99999999        | it must be from 0 to 10000
            robot.json   | "delay": 0.1           | "delay": 1e-12           | which is the limit
            robot.json   | "bones": [             | "bones" [                | robot.json:3:10: this is not valid JSON
            robot.atlas  | 4, 4, 3, 2             | 4, 4, 30, 2              | robot.atlas:15:1: the region lies outside its page
            robot.atlas  | 1, 0, 6, 4             | 1, 0, 60000, 60000       | the limit is 16384 a side
            robot.atlas  | soft.png               | lost.png                 | the atlas page 'lost.png' is missing
            bot_ske.json | "5.5"                  | "6.0"                    | version '6.0'; 4.0 to 5.6 are read
            bot_ske.json | {"name": "root"}       | {"name": "root", "parent": "hand"} | is its own ancestor
            bot_ske.json | [1, 1, 1,              | [1, 9, 1,                | 'weights' has the index 9
            leg.gltf     | "2.0"                  | "1.0"                    | export it again as glTF 2.0
            leg.gltf     | "children": [2]        | "children": [1]          | is its own ancestor
            leg.gltf     | "VEC4", "count": 4     | "VEC4", "count": 400     | has 400 elements for 4 vertices
            leg.gltf     | "VEC3", "count": 4}    | "VEC3", "count": 70000}  | the limit is 65535
            leg.gltf     | "byteOffset": 4,       | "byteOffset": 40,        | run past the end
            leg.gltf     | "uri": "data:          | "uri": "lost.bin", "x": " | the buffer 'lost.bin' is missing
            leg.gltf     | "uri": "data:          | "uri": "file:x", "x": "  | is not a relative path
            leg.gltf     | "scenes"               | "extensionsRequired": ["KHR_draco_mesh_compression"], "scenes" | without compression
            """)
    void faultIsNamedWithItsPlace(String file, String part, String replacement, String message) throws IOException {
        Sources.edit(folder.resolve(file), part, replacement);
        assertHas(message, Sources.refusal(folder.resolve(file.replace(".atlas", ".json"))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"robot.json", "bot_ske.json", "leg.gltf", "leg.glb"})
    void truncatedFileSaysSo(String name) throws IOException {
        GltfWriter.leg(folder.resolve("leg.glb"));
        byte[] whole = Files.readAllBytes(folder.resolve(name));
        for (int length = 20; length < whole.length - 2; length += 97) {
            assertHas(
                    "cut short, so copy or export it again",
                    Sources.refusal(Files.write(folder.resolve(name), Arrays.copyOf(whole, length))));
        }
    }

    @Test
    void missingAtlasAndWrongKindsOfFileGetTheWayOut() throws IOException {
        assertHas("import the skeleton", Sources.refusal(folder.resolve("bot_tex.json")));
        assertHas("import the skeleton", Sources.refusal(folder.resolve("robot.atlas")));
        byte[] binary = "\u00e3\u0091hash!!\u00074.2.22\u00c3\u0000".getBytes(StandardCharsets.ISO_8859_1);
        for (String name : List.of("hero.skel", "hero.skel.bytes", "hero.json")) {
            assertHas(
                    "Spine's binary format; in Spine, export the skeleton as JSON",
                    Sources.refusal(Files.write(folder.resolve(name), binary)));
        }
        assertHas("not a Spine skeleton", Sources.refusal(Files.writeString(folder.resolve("other.json"), "[1, 2]")));
        assertHas("no such file", Sources.refusal(folder.resolve("nothing.json")));
        Files.delete(folder.resolve("robot.atlas"));
        Files.delete(folder.resolve("soft.png"));
        Files.delete(folder.resolve("bot_tex.json"));
        assertHas("its atlas is missing", Sources.refusal(folder.resolve("robot.json")));
        assertHas("keep bot_tex.json and bot_tex.png in this folder", Sources.refusal(folder.resolve("bot_ske.json")));
    }

    @Test
    void nestingIsLimitedAboveWhatRigsNeed() throws IOException {
        assertHas(
                "nested more than 200 deep",
                Sources.refusal(Files.writeString(folder.resolve("deep.json"), "{\"bones\":" + "[".repeat(100_000))));
        assertEquals(902, new Played(chain(900)).asset.document().nodes().size());
        assertHas("1000", Sources.refusal(chain(5000)));
    }

    private Path chain(int length) throws IOException {
        String bones = IntStream.range(0, length)
                .mapToObj(i -> ", {\"name\": \"%d\", \"parent\": \"%d\"}".formatted(i + 1, i))
                .collect(Collectors.joining());
        return Files.writeString(
                folder.resolve("chain.json"),
                "{\"skeleton\": {\"spine\": \"4.1\"}, \"bones\": [{\"name\": \"0\"}" + bones + "]}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void textAsWindowsSavesItReadsTheSame(String charset) throws IOException {
        Document clean = Importers.read(folder.resolve("robot.json")).document();
        for (String name : List.of("robot.json", "robot.atlas")) {
            String text = "\uFEFF" + Files.readString(folder.resolve(name)).replace("\n", " \r\n");
            Files.delete(folder.resolve(name));
            Files.write(folder.resolve("robot" + name.substring(5).toUpperCase(Locale.ROOT)), text.getBytes(charset));
        }
        Files.move(folder.resolve("page.png"), folder.resolve("Page.PNG"));
        assertEquals(clean, Importers.read(folder.resolve("robot.JSON")).document());
    }

    @Test
    void accentsMatchHoweverTheyAreStored() throws IOException {
        Path file = Sources.edit(folder.resolve("robot.json"), "\"hand\"", "\"h\u00e4nd\"");
        Sources.edit(file, "\"name\": \"h\u00e4nd\"", "\"name\": \"ha\u0308nd\"");
        Sources.edit(file, "\"plain\"", "\"pla\u00efn\"");
        Sources.edit(folder.resolve("robot.atlas"), "plain", "plai\u0308n");
        Played rig = new Played(file);
        assertNotNull(rig.imported.images().get(rig.node("sleeve").polygon().texture()));
        assertEquals(90, rig.degrees(rig.at("bulge", 0), "ha\u0308nd"), 1e-3);
    }

    @Test
    void oddNamesSurviveAndNeverLeadOutOfTheOutputFolder() throws IOException {
        Sources.edit(folder.resolve("robot.json"), "\"plain\"", "\"../../up\"");
        Sources.edit(folder.resolve("robot.atlas"), "plain", "../../up");
        Sources.edit(
                folder.resolve("robot.json"),
                "\"turned\"",
                "\"" + folder.resolve("absolute").toString().replace("\\", "\\\\") + "\"");
        Sources.edit(
                folder.resolve("robot.atlas"),
                "turned",
                folder.resolve("absolute").toString());
        Sources.edit(folder.resolve("robot.json"), "\"hand\"", "\"手/\\\"..\\\"\\n#1\"");
        List<Path> before = files();
        Path out = folder.resolve("a/b/out.rig.toml");
        assertEquals(
                0,
                run("import", folder.resolve("robot.json").toString(), "-o", out.toString())
                        .code());
        assertEquals(
                before,
                files().stream()
                        .filter(file -> !file.startsWith(out.getParent()))
                        .toList());
        LoadedRig loaded = RigFormat.load(out);
        assertEquals(List.of(), loaded.warnings());
        assertTrue(loaded.document().nodes().stream()
                .anyMatch(node -> node.isBone() && node.name().equals("手/\"..\"\n#1")));
    }

    @Test
    void failedImportLeavesEarlierOutputAsItWas() throws IOException {
        Path out = folder.resolve("out.rig.toml");
        Result first =
                run("import", folder.resolve("bot_ske.json").toString(), "--armature", "lamp", "-o", out.toString());
        assertEquals(new Result(0, ""), first);
        String saved = Files.readString(out);
        List<Path> before = files();
        Result failed = run(
                "import",
                Sources.edit(folder.resolve("robot.json"), "4.2.10", "9").toString(),
                "-o",
                out.toString());
        assertEquals(List.of(1, 1L), List.of(failed.code(), failed.err().lines().count()));
        assertEquals(
                2,
                run(
                                "import",
                                folder.resolve("page.png").toString(),
                                "-o",
                                folder.resolve("page.png").toString())
                        .code());
        assertEquals(
                2,
                run("import", folder.resolve("leg.gltf").toString(), "--view", "top", "-o", out.toString())
                        .code());
        assertEquals(List.of(saved, before), List.of(Files.readString(out), files()));
    }

    private record Result(int code, String err) {}

    private static Result run(String... args) {
        StringWriter err = new StringWriter();
        int code = Rig2dCommand.run(new PrintWriter(new StringWriter()), new PrintWriter(err), args);
        return new Result(code, err.toString());
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
