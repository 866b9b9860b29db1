package org.rig2d.e2e.importing;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.anim.Property;
import org.rig2d.export.Framing;
import org.rig2d.export.SoftwareRenderer;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.Images;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;

/** Two black squares stand side by side. A clipping attachment keeps the upper half of the left one, its end slot. */
class SpineMasksTest {
    private static final String SKELETON = """
            {"skeleton": {"spine": "4.2.00"}, "bones": [{"name": "root"}],
             "slots": [{"name": "cut", "bone": "root", "attachment": "half"},
                       {"name": "left", "bone": "root", "attachment": "a", "dark": "ff0000"},
                       {"name": "right", "bone": "root", "attachment": "b"}],
             "skins": [{"name": "default", "attachments": {
               "cut": {"half": {"type": "clipping", "end": "left", "vertexCount": 4,
                                "vertices": [-20, 0, 20, 0, 20, 20, -20, 20]}},
               "left": {"a": {"path": "black", "x": -10, "width": 20, "height": 20}},
               "right": {"b": {"path": "black", "x": 10, "width": 20, "height": 20}}}}],
             "animations": {
               "swap": {"drawOrder": [{"offsets": [{"slot": "right", "offset": -1}]}]},
               "off": {"slots": {"cut": {"attachment": [{}]}}},
               "glow": {"slots": {"left": {"rgb2": [
                 {"light": "ffffff", "dark": "000000", "curve": [0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1,
                   0.3333, 1, 0.6667, 1, 0.3333, 0, 0.6667, 0, 0.3333, 0.3333, 0.6667, 0.6667]},
                 {"time": 1, "light": "ffffff", "dark": "ffffff"}]}}}}}""";

    @TempDir
    Path folder;

    private Imported imported;

    @BeforeEach
    void importIt() throws IOException {
        int[] black = new int[400];
        Arrays.fill(black, 0xFF000000);
        Files.write(folder.resolve("black.png"), Images.png(new Bitmap(20, 20, black)));
        imported = Importers.read(Files.writeString(folder.resolve("squares.json"), SKELETON));
    }

    private RigInstance playing(String clip, double seconds) {
        RigInstance instance =
                RigAsset.of(imported.document(), imported.textures()).instantiateStopped();
        instance.player().play(clip);
        instance.update(seconds);
        return instance;
    }

    @Test
    void clippingEndsAtItsSlotWhereverKeysPutIt() {
        assertEquals(List.of(), imported.warnings());
        assertNotNull(playing("glow", 0).hit(-0.1f, 0.05f));
        assertNull(playing("glow", 0).hit(-0.1f, -0.05f));
        assertNotNull(playing("glow", 0).hit(0.1f, -0.05f));
        assertNull(playing("swap", 0).hit(0.1f, -0.05f));
        assertNotNull(playing("off", 0).hit(-0.1f, -0.05f));
    }

    /** Half way, a cubic is an eighth of each end and three eighths of each handle. */
    @Test
    void darkColourTakesItsOwnCurves() {
        RigInstance instance = playing("glow", 0.5);

        assertArrayEquals(
                new float[] {0.875f, 0.125f, 0.5f, 1},
                instance.pose()
                        .value(instance.node("a"), Property.DARK_COLOR)
                        .numbers()
                        .toArray(),
                0.01f);
    }

    private String export(String format, String name) {
        Path rig = folder.resolve("squares.rig.toml");
        imported.writeBeside(rig, document -> RigFormat.save(document, rig));
        StringWriter err = new StringWriter();
        String[] arguments = {
            "export",
            rig.toString(),
            "--format",
            format,
            "-o",
            folder.resolve(name).toString()
        };
        assertEquals(
                0,
                Rig2dCommand.run(new PrintWriter(new StringWriter()), new PrintWriter(err), arguments),
                err::toString);
        return err.toString();
    }

    @Test
    void bundleKeepsBoth() {
        assertEquals("", export("runtime", "out"));
        Path file = folder.resolve("out/squares.rig.toml");

        Bitmap quarters = new SoftwareRenderer()
                .render(
                        RigAsset.load(file).setupPose(),
                        FolderTextures.beside(file),
                        new Framing(new Bounds(-0.2f, -0.1f, 0.2f, 0.1f), 2, 2));

        assertArrayEquals(new int[] {0xFFFF0000, 0xFF000000, 0, 0xFF000000}, quarters.argb());
    }

    @Test
    void picturesKeepBothAndOtherFormatsWarn() {
        assertEquals("", export("gif", "out.gif"));
        for (String warnings : List.of(export("glb", "out.glb"), export("balaur", "project"))) {
            assertTrue(warnings.contains("no mask") && warnings.contains("no dark colour"), warnings);
        }
    }
}
