package org.rig2d.importers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.importers.Fixtures.flat;
import static org.rig2d.support.Texts.assertHas;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Node;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.image.Paper;
import org.rig2d.importers.internal.image.Pixels;
import org.rig2d.support.TestData;

/** Single pictures, folders of parts, and the removal of paper. */
class PicturesTest {
    @TempDir
    Path folder;

    static Stream<String> validPngs() throws IOException {
        return TestData.sharedMatching("(?i)(?!pngsuite/png/x).*\\.png");
    }

    static Stream<String> brokenPngs() throws IOException {
        return TestData.sharedMatching("pngsuite/png/x.*\\.png");
    }

    /** Against the JDK's decoder, whose samples are taken raw, since its colours for grey have a gamma applied. */
    @ParameterizedTest
    @MethodSource("validPngs")
    void pngHasThePixelsOfAnotherDecoder(String path) throws IOException {
        Path file = TestData.shared(path);
        Imported art = Importers.read(file);
        Bitmap bitmap = art.images().values().iterator().next();
        assertEquals(Vec2.ZERO, art.document().polygons().get(0).transform().position());
        if (bitmap.argb().length > 300_000) {
            return;
        }
        BufferedImage expected = ImageIO.read(file.toFile());
        assertEquals(List.of(expected.getWidth(), expected.getHeight()), List.of(bitmap.width(), bitmap.height()));
        for (int i = 0; i < bitmap.argb().length; i++) {
            int wanted = pixel(expected, i % bitmap.width(), i / bitmap.width());
            // The JDK misses the clear colour of a grey picture with fewer than 8 bits.
            boolean clear = bitmap.argb()[i] >>> 24 == 0 && (wanted >>> 24 == 0 || path.endsWith("tbbn0g04.png"));
            for (int shift = 0; shift < 32 && !clear; shift += 8) {
                assertEquals(wanted >> shift & 255, bitmap.argb()[i] >> shift & 255, 1.0);
            }
        }
    }

    private static int pixel(BufferedImage image, int x, int y) {
        if (image.getColorModel().getNumColorComponents() > 1) {
            return image.getRGB(x, y);
        }
        double largest = (1 << image.getColorModel().getComponentSize(0)) - 1;
        int grey = (int) Math.round(image.getRaster().getSample(x, y, 0) * 255 / largest);
        return (image.getRGB(x, y) & 0xff000000) | grey * 0x010101;
    }

    @ParameterizedTest
    @MethodSource("brokenPngs")
    void brokenPngGetsItsCause(String path) {
        assertHas("damaged", Fixtures.refusal(TestData.shared(path)));
    }

    @Test
    void jpegIsReadWhateverItIsCalledAndTurnedUpright() throws IOException {
        BufferedImage image = new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 256).forEach(i -> image.setRGB(i % 16, i / 16, Fixtures.RED));
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(image, "jpeg", plain);
        // EXIF orientation 6: turn it clockwise, which takes the red left half to the top.
        ByteArrayOutputStream turned = new ByteArrayOutputStream();
        turned.write(HexFormat.of()
                .parseHex("ffd8ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000"
                        + "00000000"));
        turned.write(plain.toByteArray(), 2, plain.size() - 2);
        Bitmap bitmap = Images.read(Files.write(folder.resolve("photo.png"), turned.toByteArray()));
        assertEquals(List.of(16, 32), List.of(bitmap.width(), bitmap.height()));
        assertEquals(255, Pixels.channel(bitmap.pixel(8, 4), 0), 4.0);
        assertEquals(0, Pixels.channel(bitmap.pixel(8, 28), 0), 4.0);
    }

    @Test
    void webpKeepsItsAlpha() throws IOException {
        Bitmap bitmap = Images.read(Files.write(folder.resolve("a.WEBP"), Fixtures.webp(3, 2, 0x80c86432)));
        assertArrayEquals(flat(3, 2, 0x80c86432).argb(), bitmap.argb());
        assertHas(
                "cut short",
                Fixtures.refusal(Files.write(folder.resolve("a.webp"), Arrays.copyOf(Fixtures.webp(3, 2, 0), 28))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"parts-gbot", "parts-samurai-fox", "parts-kenney"})
    void everyPartOfAFolderBecomesAPolygon(String path) throws IOException {
        Imported art = Importers.read(TestData.shared(path));
        assertEquals(
                TestData.sharedMatching("(?i)" + path + "/.*\\.png")
                        .map(name -> ImportNames.stem(ImportNames.of(Path.of(name))))
                        .sorted()
                        .toList(),
                art.document().polygons().stream().map(Node::name).sorted().toList());
        assertEquals(List.of(), art.warnings());
    }

    @Test
    void partsOfOneSizeAreStackedAndOthersDoNotOverlap() throws IOException {
        Fixtures.png(folder.resolve("part 10.png"), flat(30, 30, Fixtures.RED));
        Fixtures.png(folder.resolve("part 2.PNG"), flat(30, 30, Fixtures.BLUE));
        List<Node> stacked = Importers.read(folder).document().polygons();
        assertEquals(
                List.of("part 2", "part 10"), stacked.stream().map(Node::name).toList());
        stacked.forEach(node -> assertEquals(Vec2.ZERO, node.transform().position()));
        Fixtures.png(folder.resolve("small.png"), flat(10, 10, Fixtures.GREEN));
        float[] canvas = Flattening.of(Importers.read(folder), 200, 200);
        assertEquals(
                900 + 900 + 100,
                IntStream.range(0, 200 * 200).filter(i -> canvas[4 * i + 3] > 0).count());
    }

    @ParameterizedTest
    @ValueSource(strings = {"char1", "char3", "char5"})
    void removingPaperAgreesWithThePublishersMask(String name) {
        Bitmap mask = Images.read(TestData.shared("whole-drawings/" + name + "/mask.png"));
        Imported art = Importers.read(
                TestData.shared("whole-drawings/" + name + "/texture.png"),
                ImportOptions.DEFAULT.withRemoveBackground(true));
        Bitmap cut = art.images().values().iterator().next();
        int near = mask.width() / 50;
        int sure = 0;
        int wrong = 0;
        for (int i = 0; i < cut.argb().length; i++) {
            int x = i % mask.width();
            int y = i / mask.width();
            // Their masks are a little wider than the drawings, so the band along the edge says nothing.
            if (IntStream.range(0, 9)
                    .allMatch(n -> isSet(mask, x + (n % 3 - 1) * near, y + (n / 3 - 1) * near) == isSet(mask, x, y))) {
                sure++;
                wrong += isSet(mask, x, y) == cut.alpha(x, y) > 127 ? 0 : 1;
            }
        }
        assertTrue(wrong < 0.005 * sure, wrong + " of " + sure);
    }

    private static boolean isSet(Bitmap mask, int x, int y) {
        return mask.alpha(x, y) > 0 && (mask.pixel(x, y) & 255) > 127;
    }

    @Test
    void paperInsideAnOutlineStays() {
        Bitmap cut = Paper.remove(Fixtures.picture(
                120, 120, (x, y) -> Math.abs(Math.hypot(x - 60, y - 60) - 40) < 3 ? 0xff202020 : 0xfff4f0e8));
        assertEquals(List.of(0, 255, 255), List.of(cut.alpha(5, 5), cut.alpha(20, 60), cut.alpha(60, 60)));
    }

    @Test
    void pictureWithNoPaperIsLeftAloneWithAWarning() throws IOException {
        Bitmap soft = Fixtures.picture(20, 20, (x, y) -> x < 10 ? 0 : Fixtures.RED);
        Imported art = Importers.read(
                Fixtures.png(folder.resolve("a.png"), soft), ImportOptions.DEFAULT.withRemoveBackground(true));
        assertArrayEquals(soft.argb(), art.images().get("a.png").argb());
        assertHas("no plain paper", art.warnings());
    }
}
