package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.runtime.Rigs.assertRefused;
import static org.rig2d.runtime.Rigs.tick;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.runtime.format.RigFiles;
import org.rig2d.runtime.internal.files.ImageHeaders;

class RigAssetTest {
    @TempDir
    Path outer;

    private static String picture(String texture) {
        return "[[nodes]]\nname = 'r'\npolygon = { texture = '%s' }\n".formatted(texture);
    }

    private Path write(String name, String text) throws IOException {
        Path file = outer.resolve("bundle").resolve(name);
        Files.createDirectories(file.getParent());
        FileTime next = FileTime.fromMillis(
                Files.exists(file) ? Files.getLastModifiedTime(file).toMillis() + 2000 : 0);
        return Files.setLastModifiedTime(Files.writeString(file, text), next);
    }

    private static byte[] image(String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertTrue(ImageIO.write(new BufferedImage(300, 40, BufferedImage.TYPE_INT_RGB), format, bytes));
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "gif", "bmp"})
    void aQuadTakesItsSizeFromTheImagesHeader(String format) throws IOException {
        Path rig = write("a.rig.toml", picture("art." + format));
        Files.write(rig.resolveSibling("art." + format), image(format));
        RigAsset asset = RigAsset.load(rig);
        assertEquals(new Bounds(-1.5f, -0.2f, 1.5f, 0.2f), asset.setupPose().bounds());
        try (InputStream in = asset.files().open(asset.textures().get(0))) {
            assertArrayEquals(image(format), in.readAllBytes());
        }
    }

    /** The three kinds of first chunk, laid out from the WebP container's specification, each for 300 by 40. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "565038580a000000000000002b0100270000",
                "5650384c050000002f2bc10900",
                "565038200a0000000000009d012a2c012800"
            })
    void readsTheSizeOfAWebP(String chunk) throws IOException {
        byte[] file = java.util.HexFormat.of().parseHex("524946460000000057454250" + chunk);
        assertEquals(new Vec2(300, 40), ImageHeaders.sizeOf(new ByteArrayInputStream(file)));
    }

    @Test
    void loadsFromAStreamAndFromTheClassPath() throws IOException {
        byte[] png = image("png");
        RigAsset streamed = RigAsset.load(
                new ByteArrayInputStream(picture("art.png").getBytes(StandardCharsets.UTF_8)),
                path -> path.equals("art.png") ? new ByteArrayInputStream(png) : null);
        assertEquals(3, streamed.setupPose().bounds().width());
        assertEquals(
                List.of(),
                RigAsset.loadResource("/version1/everything.rig.toml").warnings());
        assertRefused(() -> RigAsset.loadResource("none.rig.toml"), "none.rig.toml: no such file");
    }

    @Test
    void aMissingTextureIsAWarningAndAPlaceholder() throws IOException {
        RigAsset asset = RigAsset.load(write("a.rig.toml", picture("gone.png")));
        assertTrue(asset.warnings()
                .get(0)
                .message()
                .endsWith("a.rig.toml:3:23: node 'r': the texture 'gone.png' is missing"));
        assertEquals(1, asset.setupPose().bounds().width());
    }

    @Test
    void anUntriangulatedMeshIsRefusedWithTheWayOut() throws IOException {
        Path rig = write(
                "a.rig.toml", "\n[[nodes]]\nname = 'r'\npolygon.mesh.positions = [[0, 0], [1, 0], [1, 1], [0, 1]]");
        assertRefused(() -> RigAsset.load(rig), "a.rig.toml:2:1: ", "'rig2d export'");
    }

    @Test
    void aBundleReadsNothingOutsideItsFolderUnlessAllowed() throws IOException {
        Path outside = Files.write(outer.resolve("outside.png"), image("png"));
        Files.writeString(outer.resolve("clips.toml"), "[clips.a]\nlength = 1");
        Files.createSymbolicLink(write("x", "").resolveSibling("link.png"), outside);
        for (String path :
                List.of("../outside.png", "sub/../../outside.png", "..\\outside.png", outside.toString(), "link.png")) {
            Path rig = write("a.rig.toml", picture(path));
            assertRefused(() -> RigAsset.load(rig), "a.rig.toml:3:23: ", "outside the rig's folder");
            assertEquals(
                    3,
                    RigAsset.load(RigFiles.around(rig.getParent()), "a.rig.toml")
                            .setupPose()
                            .bounds()
                            .width());
        }
        Path rig = write("a.rig.toml", "[[nodes]]\nname = 'r'\nanimation.library = '../clips.toml'");
        assertRefused(() -> RigAsset.load(rig), "outside the rig's folder");
        assertNull(RigAsset.load(write("a.rig.toml", picture(""))).files().open("../outside.png"));
    }

    @Test
    void aProjectAboveTheBundleDoesNotWidenIt() throws IOException {
        Files.write(outer.resolve("art.png"), image("png"));
        Files.writeString(outer.resolve("project.toml"), "");
        assertEquals(
                1,
                RigAsset.load(write("a.rig.toml", picture("art.png")))
                        .setupPose()
                        .bounds()
                        .width());
    }

    @Test
    void everyHolderOfAnAssetGetsTheSameRefreshedOne() throws IOException {
        RigAsset first = RigAsset.load(write("a.rig.toml", "[[nodes]]\nname = 'one'"));
        write("a.rig.toml", "[[nodes]]\nname = 'two'");
        assertSame(first, first.newest());
        RigAsset second = first.refreshed();
        assertEquals("two", second.document().root().name());
        assertSame(second, first.refreshed());
        assertSame(second, second.refreshed());

        write("a.rig.toml", "[[nodes]]\nname = 'three'");
        assertEquals("three", first.refreshed().document().root().name());
        assertSame(first.newest(), second.refreshed());
    }

    @Test
    void hotReloadNoticesTheMendingOfAFileThatOnlyTheBrokenSaveNamed() throws IOException {
        RigAsset asset = RigAsset.load(write("a.rig.toml", "[[nodes]]\nname = 'r'"));
        write("clips.toml", "[clips.a");
        write("a.rig.toml", "[[nodes]]\nname = 'r'\nanimation.library = 'clips.toml'");
        assertRefused(asset::refreshed, "clips.toml:1:");
        write("clips.toml", "[clips.a]\nlength = 1");
        assertEquals(List.of("a"), asset.refreshed().instantiate().player().clips());
    }

    @Test
    void hotReloadKeepsPlaybackAndSurvivesABrokenSave() throws IOException {
        String clips =
                "[clips.a]\nloop_mode = 'linear'\ntracks = [{ target = 'b', property = 'position/x', keys = [{ time = 0, value = 0 }, { time = 1, value = %s }] }]";
        String root =
                "[[nodes]]\nname = 'r'\nanimation = { library = 'clips.toml' }\nstate_machine.machine.states = { a = '' }\n";
        String bone = "[[nodes]]\nname = '%s'\nparent = 'r'\nbone2d = {}\n";
        write("clips.toml", clips.formatted(1));
        RigAsset asset = RigAsset.load(write("a.rig.toml", root + bone.formatted("b")));
        RigInstance rig = asset.instantiate();
        rig.machine().jump("a");
        rig.player().layer(0).setClip("a").setWeight(0.5f).setMask("b");
        rig.adjust(rig.node("b"), 0, 7, 0, 1, 1);
        tick(rig, 31);
        assertSame(asset, asset.refreshed());

        write("clips.toml", "[clips.a");
        assertRefused(asset::refreshed, "clips.toml:1:");
        assertSame(asset, asset.refreshed());

        write("clips.toml", clips.formatted(60));
        write("a.rig.toml", root + bone.formatted("inserted") + bone.formatted("b"));
        rig.reload(asset.refreshed());
        assertEquals("a", rig.machine().currentState());
        // The base is 30 ticks in, and the layer 31 at half weight.
        assertEquals(30 + 15.5, rig.pose().world(rig.node("b")).x(), 1e-4);
        assertEquals(7, rig.pose().world(rig.node("b")).y());
    }
}
