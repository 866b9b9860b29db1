package org.rig2d.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;

/** Godot scenes, played by Godot 3. */
class GodotTest {
    private static final String ODD = "a\"b\\c\n[node] 日本:%/.";

    private static final String GUARD = """
            [[parameters]]
            name = "speed"
            min = 0
            max = 3

            [[nodes]]
            name = "Main"
            [nodes.animation.library.clips]
            idle = { length = 1, loop_mode = "linear" }
            run = { length = 1, loop_mode = "linear" }
            [nodes.animation.library.clips.ODD]
            length = 0.5
            events = [{ time = 0.2, name = ODD, args = [1, 2.5, ODD, { k = true }] }, { time = 0.2, name = "twin" }]
            tracks = [
              { keys = [{ time = 0.3, call = "queue_free" }] },
              { target = "Arm/Blade", property = "visible", keys = [{ time = 0, value = true }] },
              { target = "Arm", property = "skew", keys = [{ time = 0, value = 0 }, { time = 0.5, value = 0.6 }] },
            ]
            [nodes.state_machine.machine]
            start = "idle"
            states = { idle = "", move = { start = "run", states = { run = "" } }, "hit me" = ODD }
            transitions = [
              { from = "idle", to = "move", advance_mode = "auto", compare = ["speed > 1"], condition = "awake" },
              { from = "*", to = "hit me", advance_mode = "auto", trigger = "ouch" },
              { from = "hit me", to = "idle", advance_mode = "auto", switch_mode = "at_end" },
            ]

            [[nodes]]
            name = "Arm"
            parent = "Main"
            bone2d = { rest_position = [1, 0], rest_rotation = 1.5707963, length = 1 }

            [[nodes]]
            name = "Blade"
            parent = "Main/Arm"
            visible = false
            transform = { position = [1, 0] }
            area2d = { shape = "capsule", size = [2, 0.5], tag = ODD }

            [[nodes]]
            name = "Body"
            parent = "Main"
            area2d = { shape = "rectangle", size = [1, 3], tag = "hurt" }

            [[nodes]]
            name = ODD
            parent = "Main/Arm"
            polygon = { blend_mode = "multiply", dark_color = "#102030", mesh = { positions = [[0, 0], [2, 0], [0, 2]] } }
            """.replace("ODD", "\"a\\\"b\\\\c\\n[node] 日本:%/.\"");

    @TempDir
    Path folder;

    private static Rig guard() {
        return new Rig(RigFormat.parse("format_version = 2\n" + GUARD).document(), name -> null);
    }

    @Test
    void anEventsSoundStartsOnAnAudioTrack() throws Exception {
        Rig pip = Rig.pip();
        Clip late = Clip.of("late", 1, LoopMode.NONE, List.of())
                .withEvents(List.of(ClipEvent.of(0.5f, "hello").withSound(EventSound.of("sounds/hello.ogg"))));
        Document rig = Document.empty("Voice").withAnimator(Animator.EMPTY.withClip(late));
        List<List<Object>> orders = List.of(List.of("sound", "late", 0.25), List.of("sound", "late", 0.5));
        assertEquals(
                "[false,true]",
                Godot.run(new Rig(rig, pip.textures()), folder, orders).toString());
    }

    @Test
    void pipChangesIntoHisWinterClothesAndIsPosedAsTheRuntimePosesHim() throws Exception {
        assertEquals(0, Godot.worstError(Rig.pip(), folder, List.of("winter")), 0.005);
    }

    @Test
    void masksCutTheArtAsItMoves() throws Exception {
        // A square of side 2 slides right by 1: under an L, outside the same L, and under a picture whose left half is
        // solid.
        Rig rig = Rig.of(
                """
        [nodes.animation.library.clips.slide]
        length = 1
        tracks = [{ target = "Cart", property = "position", keys = [{ time = 0, value = [0, 0] }, { time = 1, value = [1, 0] }] }]
        [[nodes]]
        name = "Cart"
        parent = "Main"
        """
                        + Stream.of("In", "Out", "Under").map("""
        [[nodes]]
        name = "%s"
        parent = "Main/Cart"
        polygon.mesh.positions = [[0, 0], [2, 0], [2, 2], [0, 2]]
        """::formatted).collect(Collectors.joining())
                        + Stream.of("clips = ['../Cart/In']", "clips = ['../Cart/Out'], inverted = true")
                                .map("""
        [[nodes]]
        name = "L"
        parent = "Main"
        mask = { %s }
        polygon.mesh.positions = [[-1, -1], [2, -1], [2, 1], [1, 1], [1, 3], [-1, 3]]
        """::formatted)
                                .collect(Collectors.joining())
                        + """
        [[nodes]]
        name = "Window"
        parent = "Main"
        transform.position = [1.5, 0]
        polygon = { texture = "half.png", color = [1, 1, 1, 0] }
        [[nodes]]
        name = "Pane"
        parent = "Main"
        mask = { art = "../Window", clips = ["../Cart/Under"] }
        """,
                Map.of("half.png", Rig.bitmap(200, 200, (x, y) -> x < 100 ? -1 : 0)));
        JsonNode answers = Godot.run(rig, folder, List.of(List.of("pose", "slide", 0), List.of("pose", "slide", 1)));
        assertArrayEquals(
                new double[] {3, 1, 1, 1, 3, 0.5},
                answers.findValues("area").stream()
                        .mapToDouble(area -> area.asDouble() / 10_000)
                        .toArray(),
                0.03);
    }

    @ParameterizedTest
    @ValueSource(strings = {"spine/raptor/raptor-pro.json", "../cases/spine/tank/tank-pro.json"})
    void importedRigsArePosedAsTheRuntimePosesThem(String name) throws Exception {
        Imported imported = Importers.read(TestData.shared(name));
        assertEquals(0, Godot.worstError(new Rig(imported.document(), imported.textures()), folder), 0.005);
    }

    @Test
    void meshesBoundInDifferentPosesShareBonesWithNoDeformKeys() throws Exception {
        Rig rig = Rig.of(
                """
        [nodes.animation.library.clips.bend]
        length = 1
        tracks = [{ target = "A/B", property = "angle", keys = [{ time = 0, value = 0 }, { time = 1, value = 2 }] }]
        [[nodes]]
        name = "A"
        parent = "Main"
        bone2d = {}
        [[nodes]]
        name = "B"
        parent = "Main/A"
        bone2d = { rest_position = [1, 0] }
        """
                        + Stream.of("1, 0, 0, 1, -1, 0", "0, 2, -1, 0, 0.5, -1")
                                .map("""
        [[nodes]]
        name = "Skin"
        parent = "Main"
        polygon.skeleton = ".."
        polygon.mesh.positions = [[0, 0], [2, 0], [1, 1]]
        polygon.mesh.skin.bones = [{ path = "A", weights = [1, 0, 1] }, { path = "A/B", weights = [0, 1, 1], bind = [%s] }]
        """::formatted)
                                .collect(Collectors.joining()),
                Map.of());
        assertEquals(0, Godot.worstError(rig, folder), 0.001);
        assertFalse(Files.readString(folder.resolve("hero/rig.tscn")).contains(":polygon"));
    }

    @Test
    void skewAndOddNamesSurvive() throws Exception {
        assertEquals(0, Godot.worstError(guard(), folder), 0.005);
    }

    @Test
    void theMachineHeedsFlagsComparisonsAndTriggersAndSendsEvents() throws Exception {
        List<Object> wait = List.of("wait", 6);
        JsonNode answers = Godot.run(
                guard(),
                folder,
                List.of(
                        wait,
                        List.of("call", "set_value", List.of("speed", 2)),
                        wait,
                        List.of("call", "set_value", List.of("awake", true)),
                        wait,
                        List.of("call", "set_value", List.of("speed", 0)),
                        List.of("call", "fire", List.of("ouch")),
                        wait,
                        List.of("wait", 60),
                        List.of("call", "travel", List.of("move_run")),
                        wait));
        assertEquals(
                List.of("idle", "idle", "move_run", "hit me", "idle", "move_run"), answers.findValuesAsText("state"));
        assertEquals(
                new ObjectMapper()
                        .valueToTree(List.of(
                                List.of(ODD, List.of(1, 2.5, ODD, Map.of("k", true))),
                                List.of("twin", List.of()),
                                List.of("queue_free", List.of()))),
                answers.get(8).get("heard"));
    }

    @Test
    void hitBoxesLieWhereTheRigHasThemAndSwitch() throws Exception {
        // The blade stands upright from (1, 0) to (1, 2), and is half a unit wide.
        JsonNode answers = Godot.run(
                guard(),
                folder,
                List.of(
                        List.of("pose", "idle", 0),
                        List.of("probe", 45, -145),
                        List.of("probe", 55, 0),
                        List.of("probe", 100, -100),
                        List.of("pose", "a\"b\\c__node] 日本_%_.", 0),
                        List.of("probe", 100, -195),
                        List.of("probe", 120, -195),
                        List.of("probe", 120, -100)));
        assertEquals(
                List.of("hurt", "", "", ODD, "", ODD),
                IntStream.of(1, 2, 3, 5, 6, 7)
                        .mapToObj(order -> answers.get(order).path(0).asText())
                        .toList());
    }

    @Test
    void godot4IsTheDefaultAndHasItsOwnSpelling() {
        String scene = Rig.text(Godot.export(guard(), ExportOptions.of(ExportFormat.GODOT)), "rig.tscn");
        for (String spelt : List.of(
                "format=3]",
                "type=\"AnimationLibrary\"",
                "loop_mode = 1",
                ":skew\")",
                "\"Start\", \"idle\"",
                "advance_mode = 2",
                "size = Vector2(100, 300)",
                "height = 200.0",
                "shader_parameter/dark",
                "@export var")) {
            assertTrue(scene.contains(spelt), spelt);
        }
        assertFalse(Pattern.compile("Pool\\w+Array|anims/|auto_advance|VisualServer|Arm skew")
                .matcher(scene)
                .find());
    }

    @Test
    void itsOwnSceneIsReplacedAndAnEditedOneIsKept() throws IOException {
        ExportOptions options = ExportOptions.of(ExportFormat.GODOT);
        Godot.export(guard(), options).write(folder, List.of());
        Godot.export(guard(), options.withGodot(3)).write(folder, List.of());
        assertFalse(Files.exists(folder.resolve(".rig2d-backups")));

        Path scene = folder.resolve("rig.tscn");
        Files.writeString(scene, Files.readString(scene).replace("active = true", "active = false"));
        Godot.export(guard(), options).write(folder, List.of());
        assertTrue(Files.exists(folder.resolve(".rig2d-backups")));
    }
}
