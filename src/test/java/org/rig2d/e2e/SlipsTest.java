package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.core.Bitmap;
import org.rig2d.importers.Images;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;

/** The slips that people make at the command line cost nothing, and are named. */
class SlipsTest {
    private static final String RIG = """
            [[nodes]]
            name = "Hero"
            bone2d = { length = 1 }
            polygon = { texture = "art.png" }
            animation.library.clips.walk.length = 1
            """;

    private record Run(int code, String out, String err) {}

    @TempDir
    Path folder;

    private Path rig;
    private Path art;

    @BeforeEach
    void writeRig() throws IOException {
        int[] white = new int[64];
        Arrays.fill(white, -1);
        art = Files.write(folder.resolve("art.png"), Images.png(new Bitmap(8, 8, white)));
        rig = Files.writeString(folder.resolve("hero.rig.toml"), RIG);
    }

    private static Run run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Rig2dCommand.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Run(code, out.toString().strip(), err.toString().strip());
    }

    @ParameterizedTest
    @ValueSource(strings = {"mesh", "weights", "mirror", "autorig"})
    void noRigIsWrittenOverArt(String command) throws IOException {
        byte[] before = Files.readAllBytes(art);
        assertEquals(2, run(command, rig, "-o", art).code);
        assertArrayEquals(before, Files.readAllBytes(art));
    }

    @Test
    void artInPlaceOfARigPointsToImport() {
        Run refused = new Run(1, "", art + ":1:1: this is not a rig; make one of it with 'rig2d import'");
        assertEquals(refused, run("pose", art));
        assertEquals(refused, run("mesh", art, "-o", folder.resolve("out.rig.toml")));
    }

    @Test
    void renderWarnsOfADamagedTexture() throws IOException {
        Files.write(art, Arrays.copyOf(Files.readAllBytes(art), 45));
        Run run = run("render", rig, "-o", folder.resolve("frame.png"));
        assertEquals(0, run.code);
        assertTrue(run.err.startsWith(rig + ":1:1: warning: node 'Hero' is drawn with a placeholder"), run.err);
    }

    @ParameterizedTest
    @ValueSource(strings = {"''", "' '"})
    void anEmptyNameIsTheFilesName(String empty) throws IOException {
        String name = "name = " + empty + "\n";
        Path clip = Files.writeString(
                folder.resolve("nod.anim.toml"),
                name + "duration = 1\ntracks = [{ property = 'position', keys = [{ time = 0, value = [7, 0] }] }]");
        assertEquals("nod", RigFormat.loadClips(clip, warning -> {}).get(0).name());
        Run played = run("pose", rig, "--clip", clip);
        assertEquals("", played.err);
        assertNotEquals(run("pose", rig).out, played.out);
        assertTrue(played.out.contains("7"), played.out);

        Path sequence = Files.writeString(folder.resolve("intro.sequence.toml"), name + "events = []");
        assertEquals("intro", RigFormat.loadSequence(sequence, warning -> {}).name());
        Path tween = Files.writeString(folder.resolve("hurt.toml"), name + "steps = [{ interval = 1 }]");
        assertEquals("hurt", RigFormat.loadTween(tween, warning -> {}).name());
    }

    @ParameterizedTest
    @CsvSource({"4, 1", "1, 5", "4, 4", "2, 1"})
    void aSpriteSheetIsNamed(int columns, int rows) throws IOException {
        // A cross in each cell of 32 pixels.
        int[] argb = new int[32 * columns * 32 * rows];
        Arrays.setAll(argb, i -> {
            int x = Math.abs(i % 32 - 16);
            int y = Math.abs(i / (32 * columns) % 32 - 16);
            return Math.min(x, y) < 4 && Math.max(x, y) < 14 ? -1 : 0;
        });
        Files.write(art, Images.png(new Bitmap(32 * columns, 32 * rows, argb)));
        Run run = run("autorig", art, "-o", folder.resolve("out.rig.toml"));
        assertEquals(1, run.code);
        assertTrue(run.err.contains("sprite sheet of " + columns * rows + " frames"), run.err);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check",
                "pose",
                "render -o a.png",
                "export --format runtime -o game",
                "export --format glb -o a.glb"
            })
    void eachMissingNodeWarnsOnce(String command) throws IOException {
        Files.writeString(rig, RIG + """
                animation.library.clips.walk.tracks = [
                  { target = "Ghost", property = "position", keys = [{ time = 0, value = [1, 0] }] },
                  { target = "Ghost", property = "scale", keys = [{ time = 0, value = [1, 2] }] },
                ]
                [[nodes]]
                name = "Aim"
                parent = "Hero"
                modifier2d = { kind = "look_at", bone = "..", target = "../Nobody" }
                """);
        List<Object> args = new ArrayList<>(List.of(command.split(" ")));
        if (args.contains("-o")) {
            args.add(folder.resolve((String) args.remove(args.size() - 1)));
        }
        args.add(rig);
        Run run = run(args.toArray());
        assertEquals(0, run.code, run.err);
        for (String missing : List.of("Ghost", "Nobody")) {
            assertEquals(
                    1, run.err.lines().filter(line -> line.contains(missing)).count(), run.err);
        }
        assertEquals(2, RigAsset.load(rig).warnings().size());
    }

    @Test
    void checkReportsAMissingTextureOnceAndWarnsOfOneThatAGameWouldMisread() throws IOException {
        Files.delete(art);
        assertEquals(rig + ": 1 error, 0 warnings", run("check", rig).out);
        assertEquals(
                1,
                run("export", rig, "--format", "runtime", "-o", folder.resolve("game"))
                        .err
                        .lines()
                        .count());
        Files.copy(TestData.project("importers/src/test/resources/p3.png"), art);
        assertTrue(run("check", rig).err.contains("will not show 'art.png' as it looks here"));
    }

    @Test
    void renderSaysThatItWritesOnlyPng() {
        assertEquals(new Run(0, "", ""), run("render", rig, "-o", folder.resolve("frame.PNG")));
        assertTrue(run("render", rig, "-o", folder.resolve("frame.jpg")).err.contains("written as a PNG"));
    }

    @Test
    void aWrongClipInASequenceIsTheSequencesFault() throws IOException {
        Path sequence = Files.writeString(
                folder.resolve("intro.sequence.toml"), "events = [{ time = 0.5, kind = 'blend', clip = 'wlak' }]");
        assertEquals(
                new Run(1, "", sequence + ":1:1: the event at 0.5 s: no clip is named 'wlak'; nearest: 'walk'"),
                run("pose", rig, "--sequence", sequence));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.anim.toml     | duration = 1%nevents = [{ time = %s, event_name = 'step' }]
            a.sequence.toml | name = 'a'%nevents = [{ time = %s, kind = 'cue', name = 'go' }]
            library.toml    | [clips.walk]%nlength = %s
            machine.toml    | states.a = ''%ntransitions = [{ from = 'a', to = 'end', blend_time = %s }]
            tween.toml      | type = 'tween'%nsteps = [{ interval = %s }]
            map.toml        | bones.Hips = 'Hip'%nprofile.bones = [{ name = 'Hips', rest_position = [0, %s] }]
            profile.toml    | type = 'skeleton_profile'%nbones = [{ name = 'Hips', rest_position = [0, %s] }]
            """)
    void checkTakesAnAssetsOwnFile(String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text.formatted("1"));
        assertEquals(new Run(0, file + ": no problems", ""), run("check", file));
        Files.writeString(file, text.formatted("nan"));
        Run broken = run("check", file);
        assertEquals(1, broken.code);
        assertTrue(broken.err.startsWith(file + ":2:"), broken.err);
    }

    @Test
    void helpIsACommandToo() {
        Run help = run("help", "mirror");
        assertEquals(run("mirror", "--help"), help);
        assertTrue(help.out.contains("--axis"), help.out);
    }
}
