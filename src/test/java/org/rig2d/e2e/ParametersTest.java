package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.BlendSpace.Point;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.BlendSpaceEdits;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Mirror;
import org.rig2d.polygon.Symmetry;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;

/** Parameters and blend spaces through the commands, the exports, mirroring and the checker. */
class ParametersTest {
    /** The pawn's x is 4 times {@code turn}. In {@code move} its y rises by 1 in 2 s, or by 3 in 1 s. */
    private static final String RIG = """
            format_version = 2
            parameters = [
              { name = "turn", min = -1, max = 1, flips = true },
              { name = "pace", default = 0.5 },
              { name = "blink_l" },
              { name = "blink_r" },
            ]
            [[nodes]]
            name = "Rig"
            [nodes.animation]
            layers = [{ clip = "face" }]
            [nodes.animation.library.clips]
            left = { length = 1, tracks = [{ target = "Pawn", property = "position/x", keys = [{ time = 0, value = -4 }] }] }
            right = { length = 1, tracks = [{ target = "Pawn", property = "position/x", keys = [{ time = 0, value = 4 }] }] }
            face.blend_space = { parameters = ["turn"], points = [{ clip = "left", at = -1 }, { clip = "right", at = 1 }] }
            move.blend_space = { parameters = ["pace"], points = [{ clip = "walk", at = 0 }, { clip = "run", at = 1 }] }
            [nodes.animation.library.clips.walk]
            events = [{ time = 1, name = "step" }]
            tracks = [{ target = "Pawn", property = "position/y", keys = [{ time = 0, value = 0 }, { time = 2, value = 1 }] }]
            [nodes.animation.library.clips.run]
            tracks = [{ target = "Pawn", property = "position/y", keys = [{ time = 0, value = 0 }, { time = 1, value = 3 }] }]
            [nodes.animation.library.clips.look]
            tracks = [
              { property = "parameters/turn", keys = [{ time = 0, value = 0 }, { time = 1, value = 1 }] },
              { property = "parameters/blink_l", keys = [{ time = 0, value = 1 }] },
            ]
            [[nodes]]
            name = "Pawn"
            parent = "Rig"
            bone2d = { length = 1 }
            [[nodes]]
            name = "Art"
            parent = "Rig/Pawn"
            polygon.mesh.positions = [[0, 0], [1, 0], [0, 1]]
            """;

    @TempDir
    Path folder;

    private String rig;

    private record Run(int code, String out, String err) {}

    @BeforeEach
    void write() throws IOException {
        rig = Files.writeString(folder.resolve("pawn.rig.toml"), RIG).toString();
    }

    private static Run run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        return new Run(
                Rig2dCommand.run(new PrintWriter(out), new PrintWriter(err), args), out.toString(), err.toString());
    }

    private static double pawn(String axis, String file, String options) throws IOException {
        Run run = run(Stream.concat(Stream.of("pose", file), Stream.of(options.split(" ")))
                .toArray(String[]::new));
        assertEquals(0, run.code, run.err);
        JsonNode pose = new ObjectMapper().readTree(run.out);
        return pose.get("nodes").get(1).get(axis).asDouble();
    }

    @Test
    void poseHoldsAParameterOverAnyClip() throws IOException {
        assertEquals(-1, pawn("x", rig, "--param turn=-0.25"), 1e-6);
        assertEquals(2, pawn("x", rig, "--clip look --time 0.5"), 1e-6);
        assertEquals(4, pawn("x", rig, "--clip look --time 0.5 --param turn=1"), 1e-6);
        assertEquals(4, pawn("x", rig, "--clip face --param turn=1"), 1e-6);
        assertEquals(2, pawn("x", rig, "--clip walk --layer face:0.5 --param turn=1"), 1e-6);
        assertEquals(1.5, pawn("y", rig, "--clip move --param pace=1 --time 0.5 --fps 7"), 1e-6);
    }

    @Test
    void aBlendSpaceFromAFileBringsItsClips() throws IOException {
        Path library = folder.resolve("clips.toml");
        Document document = RigFormat.parse(RIG).document();
        RigFormat.saveClips(document.animator().clips(), document, library);
        assertTrue(Files.readString(library).contains("format_version = 2"));
        RigFormat.save(document.withAnimator(Animator.EMPTY), Path.of(rig));
        assertEquals(1.5, pawn("y", rig, "--param pace=1 --time 0.5 --clip clips.toml#move"), 1e-6);
    }

    @Test
    void aWrongParamSaysWhy() {
        assertTrue(run("pose", rig, "--param", "turn").err.contains("NAME=VALUE"));
        assertTrue(run("pose", rig, "--param", "turn=NaN").err.contains("NAME=VALUE"));
        assertTrue(run("pose", rig, "--param", "tun=1").err.contains("nearest: 'turn'"));
        assertTrue(run("pose", rig, "--param", "turn=3").err.contains("stands at 1.0"));
    }

    private Run export(String format, String out) {
        Run run =
                run("export", rig, "--format", format, "-o", folder.resolve(out).toString());
        assertEquals(0, run.code, run.err);
        return run;
    }

    @Test
    void theRuntimeKeepsThemAndBalaurGetsThemBaked() throws IOException {
        assertEquals("", export("runtime", "kept").err);
        assertEquals(2, pawn("x", folder.resolve("kept/pawn.rig.toml").toString(), "--param turn=0.5"), 1e-6);
        assertTrue(export("balaur", "baked").err.contains("'turn', 'pace'"));
        Path baked = folder.resolve("baked/pawn.rig.toml");
        assertFalse(Files.readString(baked).matches("(?s).*(parameters|blend_space).*"));
        assertEquals(2, pawn("x", baked.toString(), "--clip look --time 0.5"), 1e-3);
        // At the default, a pass takes 1.5 s and rises by 2.
        assertEquals(2 * 1.2 / 1.5, pawn("y", baked.toString(), "--clip move --time 1.2"), 1e-3);
        assertTrue(run("pose", baked.toString(), "--clip", "move", "--time", "0.8")
                .out
                .contains("step"));
    }

    @Test
    void framesOfABlendSpaceCoverItsWholePass() throws IOException {
        Run run = run(
                "export",
                rig,
                "--format",
                "frames",
                "--clip",
                "move",
                "--fps",
                "4",
                "--scale",
                "0.1",
                "-o",
                folder.resolve("frames").toString());
        assertTrue(run.err.contains("no parameters"), run.err);
        try (Stream<Path> files = Files.walk(folder.resolve("frames"))) {
            assertEquals(
                    6, files.filter(file -> file.toString().endsWith(".png")).count());
        }
        assertTrue(export("glb", "pawn.glb").err.contains("no parameters"));
    }

    @Test
    void theClipsOfAControlAreNotExportedAsAnimations() throws IOException {
        export("frames", "all");
        try (Stream<Path> files = Files.list(folder.resolve("all"))) {
            assertEquals(
                    List.of("look", "move", "run", "walk"),
                    files.map(file -> file.getFileName().toString())
                            .filter(name -> name.endsWith("_0000.png"))
                            .map(name -> name.replace("_0000.png", ""))
                            .sorted()
                            .toList());
        }
    }

    @Test
    void mirroredKeysTurnTheOtherWayAndBlinkTheOtherEye() {
        Document document = RigFormat.parse(RIG).document();
        Clip look = document.animator().clip("look");
        List<Track> mirrored =
                Symmetry.of(document, Axis.X).clip(look, TextureSizes.NONE).tracks();
        assertEquals(Value.of(-1f), mirrored.get(0).keys().get(1).value());
        assertEquals(Property.parameter("blink_r"), mirrored.get(1).property());
        assertEquals(
                look.tracks().get(0),
                Symmetry.sideView(document)
                        .clip(look, TextureSizes.NONE)
                        .tracks()
                        .get(0));
        RigInstance image = RigAsset.of(
                        Triangulation.of(Mirror.character(document, Axis.X, TextureSizes.NONE)), TextureSizes.NONE)
                .instantiate();
        image.setParameter("turn", 0.5f);
        assertEquals(-2, image.pose().world(image.node("Pawn")).x(), 1e-6);
    }

    @Test
    void theCheckerNamesWhatIsWrongWithThem() throws IOException {
        Files.writeString(
                Path.of(rig),
                RIG.replace("\"run\", at = 1", "\"ran\", at = 2").replace("parameters/blink_l", "parameters/blink"));
        Run run = run("check", rig);
        String said = run.out + run.err;
        assertNotEquals(0, run.code);
        for (String part : List.of("no clip is named 'ran'", "can never reach", "no parameter is named 'blink'")) {
            assertTrue(said.contains(part), said);
        }
    }

    @Test
    void theOwlTurnsAsItsPoseDoesAsAnAdditiveLayer() {
        Imported owl = Importers.read(TestData.cases("spine/owl/owl-pro.json"));
        Document document =
                owl.document().withParameters(List.of(Parameter.of("x", -1, 1, 0), Parameter.of("y", -1, 1, 0)));
        document = BlendSpaceEdits.add(
                        document,
                        "turn",
                        BlendSpace.of(
                                "x",
                                "y",
                                List.of(
                                        new Point("left", -1, 0),
                                        new Point("right", 1, 0),
                                        new Point("up", 0, 1),
                                        new Point("down", 0, -1))))
                .document();
        RigAsset asset = RigAsset.of(document, owl.textures());
        RigInstance blended = asset.instantiateStopped();
        blended.player().layer(0).setClip("turn");
        blended.setParameter("x", -0.7f);
        RigInstance layered = asset.instantiateStopped();
        layered.player().layer(0).setClip("left").setWeight(0.7f);
        for (int node : layered.pose().drawn()) {
            assertArrayEquals(layered.pose().vertices(node), blended.pose().vertices(node), 1e-4f);
        }
    }
}
