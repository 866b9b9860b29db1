package org.rig2d.importers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.importers.Fixtures.flat;
import static org.rig2d.support.Texts.assertHas;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.psd.PsdReader;
import org.rig2d.support.TestData;

/** PSD, PSB and OpenRaster, against the merged images that their own programs wrote. */
class LayeredArtTest {
    /** Saved without a merged image: what stands in its place is blank, or a notice. */
    private static final Set<String> NOT_MERGED = Set.of(
            "psd_nocompat.psd", "layer-name-emoji.psd", "smartobject-layer.psd", "type-layer.psd", "2.psd", "CJK.psd");

    /** Their merged images have no alpha, or were blended with white in linear light: only opaque paint compares. */
    private static final Set<String> OPAQUE_ONLY =
            Set.of("rgb8bit_nobg_transparent_medibang.psd", "cactus_top.psd", "image-depth-32.psd");

    /** They use what is not kept, which a warning must name. */
    private static final Map<String, String> LOSSY = Map.of(
            "passthrough_opacity.psd",
            "'Exposure 1'",
            "vector-mask2.psd",
            "'Gradient Fill 1'",
            "example.psd",
            "'Layer 3 + shadow'",
            "example.psb",
            "'Layer 3 + shadow'");

    private static final String BROKEN = "psd-webtoon/errors/(?!original|image-depth).*";

    @TempDir
    Path folder;

    static Stream<String> validPsds() throws IOException {
        return TestData.sharedMatching(".*\\.ps[db]").filter(name -> !name.matches(BROKEN));
    }

    static Stream<String> brokenPsds() throws IOException {
        return TestData.sharedMatching(BROKEN);
    }

    @ParameterizedTest
    @MethodSource("validPsds")
    void psdLooksLikeItsMergedImage(String path) throws IOException {
        Path file = unprofiled(path);
        String name = file.getFileName().toString();
        Imported art = Importers.read(file);
        assertFalse(art.document().polygons().isEmpty());
        if (LOSSY.containsKey(name)) {
            assertHas(LOSSY.get(name), art.warnings());
        } else if (!NOT_MERGED.contains(name)) {
            Bitmap merged = new PsdReader(Files.readAllBytes(file), new RigBuilder("")).merged();
            float[] canvas = Flattening.of(art, merged.width(), merged.height());
            double off = Flattening.shareOff(
                    name.equals("sketchbook.psd") ? Flattening.onWhite(canvas) : canvas,
                    merged,
                    OPAQUE_ONLY.contains(name));
            assertTrue(off < 0.002, "off at " + off + " of the pixels");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "clipping.psd",
                "grayscale8bit_transparent.psd",
                "mask.psd",
                "photopea.psd",
                "psb_compat.psb",
                "psd_compat.psd",
                "rgb16bit.psd",
                "rgb8bit.psd",
                "rgb8bit_nobg_transparent.psd"
            })
    void mergedImageIsThatOfAnotherDecoder(String name) throws IOException {
        Bitmap expected = Images.read(TestData.shared("psd-oov/expected/" + ImportNames.stem(name) + "_!merged.png"));
        Bitmap merged = new PsdReader(Files.readAllBytes(unprofiled("psd-oov/" + name)), new RigBuilder("")).merged();
        for (int i = 0; i < expected.argb().length; i++) {
            // That decoder leaves in the white that soft pixels were blended with.
            if (expected.argb()[i] >>> 24 == 255 && merged.argb()[i] >>> 24 == 255) {
                assertClose(expected.argb()[i], merged.argb()[i]);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "grayscale8bit_transparent",
                "photopea",
                "rgb16bit",
                "rgb8bit",
                "rgb8bit_nobg_transparent",
                "sketchbook"
            })
    void layersHaveThePixelsOfAnotherDecoder(String name) throws IOException {
        Imported art = Importers.read(unprofiled("psd-oov/" + name + ".psd"));
        assertEquals(2, art.document().polygons().size());
        for (int layer = 0; layer < 2; layer++) {
            int[] expected = painted(Images.read(TestData.shared("psd-oov/expected/" + name + "_" + layer + ".png")));
            int[] actual = painted(art.images()
                    .get(art.document().polygons().get(layer).polygon().texture()));
            assertEquals(expected.length, actual.length);
            IntStream.range(0, expected.length).forEach(i -> assertClose(expected[i], actual[i]));
        }
    }

    @ParameterizedTest
    @CsvSource({"exclude, 1200", "intersect, 400", "subtract, 1200"})
    void pathsOfAVectorMaskCombineByTheirOperations(String name, int solid) {
        Bitmap layer = Importers.read(Fixtures.resource(name + ".psd"))
                .images()
                .values()
                .iterator()
                .next();
        assertEquals(
                solid,
                Arrays.stream(layer.argb()).filter(pixel -> pixel >>> 24 > 127).count());
    }

    /** The references of the grey file were blended in its own greys, and not converted. */
    private Path unprofiled(String path) throws IOException {
        Path file = TestData.shared(path);
        if (!path.endsWith("grayscale8bit_transparent.psd")) {
            return file;
        }
        String bytes = Files.readString(file, StandardCharsets.ISO_8859_1).replace("8BIM\4\17", "8BIM\0\0");
        return Files.writeString(folder.resolve(file.getFileName()), bytes, StandardCharsets.ISO_8859_1);
    }

    @Test
    void savedSelectionsOfAFlatPsdAreNotItsPixels() throws IOException {
        String header =
                "38425053" + "0001" + "000000000000" + "0005" + "00000001" + "00000001" + "0008" + "0003" + "00000000";
        String channelIds = "00000014" + "3842494d" + "041d" + "0000" + "00000008" + "00000003" + "00000004";
        // No layers, then run-length coding: the lengths of five rows, and a literal byte for each.
        String merged = "00000000" + "0001" + "0002".repeat(5) + "0011" + "0022" + "0033" + "0000" + "0000";
        Imported art = Importers.read(
                Files.write(folder.resolve("a.psd"), HexFormat.of().parseHex(header + channelIds + merged)));
        assertEquals(0xff112233, art.images().get("a.png").pixel(0, 0));
    }

    private static int[] painted(Bitmap bitmap) {
        return Arrays.stream(bitmap.argb()).filter(pixel -> pixel >>> 24 > 0).toArray();
    }

    private static void assertClose(int expected, int actual) {
        for (int shift = 0; shift < 32; shift += 8) {
            assertEquals(expected >> shift & 255, actual >> shift & 255, 1.0);
        }
    }

    @ParameterizedTest
    @MethodSource("brokenPsds")
    void brokenPsdGetsItsCause(String path) {
        assertTrue(Fixtures.refusal(TestData.shared(path)).matches(".*: .*(damaged: |empty|the limit is).*"));
    }

    @Test
    void characterKeepsItsLayersGroupsAndRepeatedNamesApart() {
        Document document =
                Importers.read(TestData.shared("psd-character/skellina.psd")).document();
        assertEquals(
                26,
                document.nodes().stream()
                        .skip(1)
                        .filter(node -> node.editor().table("source_layer").flag("group", false))
                        .count());
        assertEquals(
                document.nodes().size(),
                document.nodes().stream()
                        .map(node -> document.path(node.id()))
                        .distinct()
                        .count());
    }

    @ParameterizedTest
    @CsvSource({"psd-psd-tools/layer-name-emoji.psd, 👽", "psd-webtoon/CJK.psd, 표준", "psd-oov/sketchbook.psd, レイヤ1"})
    void namesInAnyScriptAreKept(String path, String name) {
        assertNotNull(
                Importers.read(TestData.shared(path)).document().named(name).polygon());
    }

    @Test
    void openRasterLayersOfOtherProgramsStandWhereTheirStackSays() {
        Imported art = Importers.read(TestData.shared("ora/mypaint/fill_outlines.ora"));
        assertFalse(art.document().named("ClosedOutlines").visible());
        assertHas("'spectral-wgm' is drawn as normal: 'HeavyMedium'", art.warnings());
        assertEquals(
                3,
                Importers.read(TestData.shared("ora/mypaint/smallimage.ora"))
                        .document()
                        .polygons()
                        .size());
        assertEquals(
                2,
                Importers.read(TestData.shared("ora/pixelitor/gimp_ora_test_input.ora"))
                        .document()
                        .polygons()
                        .size());
    }

    @Test
    void openRasterKeepsPlacesOrderAndLooks() throws IOException {
        Imported art = Importers.read(Fixtures.ora(
                folder.resolve("a.ORA"),
                100,
                60,
                """
                <layer name='same' src='b.png' x='-4' y='50' composite-op='svg:multiply'/>
                <stack name='group' opacity='0.5' visibility='hidden'><layer name='empty' src='e.png'/></stack>
                <layer name='same' src='a.png' x='10' y='20'/>""",
                Map.of(
                        "a.png",
                        flat(20, 10, Fixtures.RED),
                        "b.png",
                        flat(8, 8, Fixtures.BLUE),
                        "e.png",
                        flat(4, 4, 0))));
        Document document = art.document();
        assertEquals(
                List.of("a", "same", "group", "empty", "same_2"),
                document.nodes().stream().map(Node::name).toList());
        // The middle of the red layer is at (20, 25) on a canvas whose own is at (50, 30), and y turns over.
        assertEquals(new Vec2(-0.3f, 0.05f), document.named("same").transform().position());
        assertEquals(
                new Vec2(-0.5f, -0.24f), document.named("same_2").transform().position());
        assertEquals(BlendMode.MULTIPLY, document.named("same_2").polygon().blendMode());
        assertEquals(0.5f, document.named("group").tint().a());
        assertFalse(document.named("group").visible());
        assertNull(document.named("empty").polygon());
    }

    @Test
    void openRasterPastTheLimitsIsRefused() throws IOException {
        Path file = folder.resolve("a.ora");
        assertHas(
                "pixels together",
                Fixtures.refusal(
                        Fixtures.ora(file, 4, 4, "<layer src='a'/>".repeat(20_000), Map.of("a", flat(500, 500, 0)))));
        assertHas(
                "deep, which is the limit",
                Fixtures.refusal(Fixtures.ora(file, 4, 4, "<stack>".repeat(5000) + "</stack>".repeat(5000), Map.of())));
        assertHas("16384 a side", Fixtures.refusal(Fixtures.ora(file, 20_000, 4, "", Map.of())));
    }

    @Test
    void brokenOpenRasterGetsItsCause() throws IOException {
        Path file = folder.resolve("a.ora");
        assertHas(
                "'gone.png', which is not in the file",
                Fixtures.refusal(Fixtures.ora(file, 4, 4, "<layer src='gone.png'/>", Map.of())));
        assertHas("not valid XML", Fixtures.refusal(Fixtures.ora(file, 4, 4, "<stack>", Map.of())));
        assertHas("cut short", Fixtures.refusal(Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 60))));
    }
}
