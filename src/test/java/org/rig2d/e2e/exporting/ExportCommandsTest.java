package org.rig2d.e2e.exporting;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.core.Bitmap;
import org.rig2d.importers.Images;

/** {@code rig2d render} and {@code rig2d export}. */
class ExportCommandsTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0x800000FF;

    /** A sprite of 2×1 pixels that slides one pixel right in a second. */
    private static final String RIG = """
            [[nodes]]
            name = "Flag"
            polygon = { texture = "flag.png" }
            [nodes.animation.library.clips.slide]
            length = 1
            tracks = [{ property = "position/x", keys = [{ time = 0, value = 0 }, { time = 1, value = 0.01 }] }]
            """;

    @TempDir
    Path folder;

    private Path rig;
    private StringWriter out;
    private StringWriter err;

    @BeforeEach
    void writeRig() throws IOException {
        rig = Files.writeString(folder.resolve("flag.rig.toml"), RIG);
        Files.write(folder.resolve("flag.png"), Images.png(new Bitmap(2, 1, new int[] {RED, BLUE})));
    }

    private int run(String command, Path file, String output, String options) {
        out = new StringWriter();
        err = new StringWriter();
        return Rig2dCommand.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.concat(
                                Stream.of(
                                        command,
                                        file.toString(),
                                        "-o",
                                        folder.resolve(output).toString()),
                                Stream.of(options.split(" ")).filter(word -> !word.isEmpty()))
                        .toArray(String[]::new));
    }

    private int[] pixels(String file) {
        return Images.read(folder.resolve(file)).argb();
    }

    @Test
    void artThatNothingShowsIsNamedCanBeDroppedAndTakesNoRoomInARender() throws IOException {
        Files.writeString(
                rig,
                RIG + "[[nodes]]\nname = \"Sketch\"\nparent = \"Flag\"\ntint = [1, 1, 1, 0]\n"
                        + "transform = { position = [3, 3] }\npolygon = { texture = \"flag.png\" }\n");
        assertEquals(0, run("export", rig, "kept", ""), err::toString);
        assertTrue(err.toString().contains("in the atlas: 'Sketch'"), err::toString);
        assertEquals(0, run("export", rig, "dropped", "--drop-unshown"), err::toString);
        assertTrue(err.toString().contains("left out: 'Sketch'"), err::toString);
        assertEquals(0, run("render", rig, "a.png", "--renderer software"), err::toString);
        assertArrayEquals(new int[] {RED, BLUE}, pixels("a.png"));
    }

    @Test
    void renderShowsTheBoundsOrTheViewWithStraightAlpha() {
        assertEquals(0, run("render", rig, "a.png", "--renderer software"), err::toString);
        assertArrayEquals(new int[] {RED, BLUE}, pixels("a.png"));
        assertEquals(
                0,
                run(
                        "render",
                        rig,
                        "a.png",
                        "--renderer software --clip slide --time 1 --view -0.02,-0.005,0.02,0.005"));
        assertArrayEquals(new int[] {0, 0, RED, BLUE}, pixels("a.png"));
        assertEquals(0, run("render", rig, "a.png", "--renderer software --size 2x3"));
        assertArrayEquals(new int[] {0, 0, RED, BLUE, 0, 0}, pixels("a.png"));
    }

    @Test
    void bundleNeedsNothingButItsFolder() throws IOException {
        assertEquals(0, run("export", rig, "game", ""), err::toString);
        List<String> printed = out.toString().lines().toList();
        assertEquals(folder.resolve("game/flag.rig.toml").toString(), printed.get(printed.size() - 1));
        Files.delete(folder.resolve("flag.png"));
        assertEquals(0, run("render", folder.resolve("game/flag.rig.toml"), "a.png", "--renderer software"));
        assertArrayEquals(new int[] {RED, BLUE}, pixels("a.png"));
    }

    @Test
    void formatFollowsTheOptionOrTheEnding() throws IOException {
        assertEquals(0, run("export", rig, "frames", "--format frames --fps 1"), err::toString);
        assertArrayEquals(new int[] {RED, BLUE, 0}, pixels("frames/slide_0000.png"));
        assertArrayEquals(new int[] {0, RED, BLUE}, pixels("frames/slide_0001.png"));
        for (String[] file : new String[][] {{"a.GLB", "glTF"}, {"a.gif", "GIF8"}}) {
            assertEquals(0, run("export", rig, file[0], ""));
            assertEquals(file[1], new String(Files.readAllBytes(folder.resolve(file[0])), 0, 4));
        }
    }

    @Test
    void optionThatTheFormatIgnoresGetsAWarning() {
        assertEquals(0, run("export", rig, "game", "--clip slide"));
        assertEquals(
                "warning: --clip has no effect on the format runtime",
                err.toString().strip());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--format fbx",
                "--scale 0",
                "--scale NaN",
                "--fps -1",
                "--page-size 3",
                "--size 9",
                "--size 99999x1",
                "--view 1,1,0,0",
                "--view 0,0,1",
                "--background red"
            })
    void nonsenseIsBadUsage(String options) {
        assertEquals(2, run("export", rig, "out", options), err::toString);
        assertFalse(Files.exists(folder.resolve("out")));
    }

    @Test
    void badInputNamesItsPlaceAndChangesNoFile() throws IOException {
        assertEquals(1, run("export", rig, ".", ""));
        assertEquals(RIG, Files.readString(rig));
        byte[] art = Files.readAllBytes(folder.resolve("flag.png"));
        assertEquals(1, run("render", rig, "flag.png", "--renderer software --size 9x9"));
        assertArrayEquals(art, Files.readAllBytes(folder.resolve("flag.png")));

        assertEquals(0, run("export", rig, "a.gif", ""));
        byte[] before = Files.readAllBytes(folder.resolve("a.gif"));
        assertEquals(1, run("export", rig, "a.gif", "--clip slid"));
        assertTrue(err.toString().contains("slide"), err::toString);
        assertEquals(1, run("export", rig, "a.gif", "--outfit summer"));
        Files.delete(folder.resolve("flag.png"));
        assertEquals(1, run("export", rig, "a.gif", ""));
        assertTrue(
                err.toString().lines().allMatch(line -> line.matches(".*flag.rig.toml:\\d+:\\d+: .*flag.png.*")),
                err::toString);
        assertArrayEquals(before, Files.readAllBytes(folder.resolve("a.gif")));
    }
}
