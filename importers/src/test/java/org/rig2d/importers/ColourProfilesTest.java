package org.rig2d.importers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.rig2d.support.Texts.assertHas;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bitmap;
import org.rig2d.support.TestData;

/** Colour profiles in each format. In sRGB, linear light of 128/255 is 1.055 × 0.502^(1/2.4) − 0.055 = 188/255. */
class ColourProfilesTest {
    private static final int LINEAR_ORANGE = 0xffff8000;
    private static final int ORANGE = 0xffffbc00;
    /** What LittleCMS makes of (220, 70, 50) in Display P3. */
    private static final int P3_RED = 0xfff03324;

    private static final byte[] LINEAR = profile(ColorSpace.CS_LINEAR_RGB);
    private static final String TURNED = "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"p3.png", "p3.jpg"})
    void pictureWithAProfileIsConvertedIntoAFileThatAGameReadsAlike(String name) throws IOException {
        Imported art = Importers.read(Files.copy(Fixtures.resource(name), folder.resolve(name)));
        String texture = art.writeBeside(folder.resolve("a.rig.toml"), document -> {})
                .polygons()
                .get(0)
                .texture();
        assertEquals("a.textures/p3.png", texture);
        // Like a game's decoder, the JDK's takes no notice of a PNG's profile.
        int inGame = ImageIO.read(folder.resolve(texture).toFile()).getRGB(5, 5);
        assertNear(P3_RED, inGame, 2);
        assertEquals(inGame, new FolderTextures(folder).get(texture).pixel(5, 5));
    }

    @Test
    void colourChunksRankAsTheSpecificationHasThem() throws IOException {
        byte[] p3 = chunk("cICP", new byte[] {12, 13, 0, 1});
        byte[] srgb = chunk("sRGB", new byte[1]);
        byte[] linear = chunk("gAMA", ints(100_000));
        byte[] primaries = chunk("cHRM", ints(31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000));
        assertNear(P3_RED, first(png(0xffdc4632, linear, srgb, iccp(LINEAR), p3)), 2);
        assertNear(ORANGE, first(png(LINEAR_ORANGE, primaries, srgb, iccp(LINEAR))), 1);
        assertEquals(LINEAR_ORANGE, first(png(LINEAR_ORANGE, linear, primaries, srgb)));
        assertNear(P3_RED, first(png(0xffdc4632, primaries)), 2);
        assertEquals(0x40bcbcbc, first(png(0x40808080, linear, primaries)));
        assertEquals(0x40ff8000, first(png(0x40ff8000, linear)));
    }

    @Test
    void everySpellingOfSrgbKeepsItsBitsAndItsPlace() throws IOException {
        Bitmap all = Fixtures.picture(256, 16, (x, y) -> x * y << 24 | x << 16 | y * 17 << 8 | (x * 7 & 255));
        for (byte[] chunk : List.of(
                iccp(profile(ColorSpace.CS_sRGB)),
                chunk("gAMA", ints(45455)),
                chunk("cICP", new byte[] {1, 13, 0, 1}),
                chunk("cHRM", ints(31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000)))) {
            Path file = Files.write(folder.resolve("a.png"), tagged(Images.png(all), chunk));
            Imported art = Importers.read(file);
            assertArrayEquals(all.argb(), art.images().get("a.png").argb());
            assertEquals(file, art.files().get("a.png"));
        }
    }

    @Test
    void sixteenBitsOfLinearLightKeepTheirShadows() throws IOException {
        // 100/65535 rounds to 0 of 255, but is 12.92 × 0.00153 × 255 = 5 in sRGB.
        BufferedImage deep = new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_GRAY);
        deep.getRaster().setSample(0, 0, 0, 100);
        assertEquals(0xff050505, first(tagged(encoded(deep, "png"), iccp(profile(ColorSpace.CS_GRAY)))));
        assertEquals(0xff050505, imported("a.psd", psd(1, 16, profile(ColorSpace.CS_GRAY), 0, 100)));
    }

    @Test
    void damagedProfileIsPassedOverWithAWarning() throws IOException {
        for (int length : new int[] {0, 50, 140, 300}) {
            Imported art = Importers.read(
                    Files.write(folder.resolve("a.png"), png(LINEAR_ORANGE, iccp(Arrays.copyOf(LINEAR, length)))));
            assertEquals(LINEAR_ORANGE, art.images().get("a.png").pixel(0, 0));
            assertHas("colour profile is damaged", art.warnings());
        }
    }

    @Test
    void psdTakesItsProfile() throws IOException {
        assertNear(ORANGE, imported("rgb.psd", psd(3, 8, LINEAR, 255, 128, 0)), 1);
        assertEquals(0xffbcbcbc, imported("grey.psd", psd(1, 8, profile(ColorSpace.CS_GRAY), 128)));
        assertEquals(LINEAR_ORANGE, imported("srgb.psd", psd(3, 8, profile(ColorSpace.CS_sRGB), 255, 128, 0)));
    }

    /** Photoshop's own swatches: under Japan Color 2001 black ink is #231815, and magenta with yellow #e60012. */
    @Test
    void inksTakeTheirProfile() throws IOException {
        byte[] file = Files.readAllBytes(TestData.shared("psd-psd-tools/colormodes/4x4_8bit_cmyk.psd"));
        int start = new String(file, ISO_8859_1).indexOf("acsp") - 36;
        byte[] inks =
                Arrays.copyOfRange(file, start, start + ByteBuffer.wrap(file).getInt(start));
        assertNear(0xff231815, imported("k.psd", psd(4, 8, inks, 255, 255, 255, 0)), 3);
        assertNear(0xffe60012, imported("red.psd", psd(4, 8, inks, 255, 0, 0, 255)), 3);
    }

    @Test
    void greyJpegAndWebpTakeTheirProfiles() throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 128);
        byte[] profile = join("ICC_PROFILE\0\1\1".getBytes(ISO_8859_1), profile(ColorSpace.CS_GRAY));
        assertNear(0xffbcbcbc, first(withSegment(encoded(grey, "jpeg"), 0xffe2, profile)), 1);

        byte[] plain = Fixtures.webp(1, 1, LINEAR_ORANGE);
        byte[] extended = join(
                "WEBP".getBytes(ISO_8859_1),
                riff("VP8X", new byte[] {0x30, 0, 0, 0, 0, 0, 0, 0, 0, 0}),
                riff("ICCP", LINEAR),
                Arrays.copyOfRange(plain, 12, plain.length));
        assertNear(ORANGE, first(riff("RIFF", extended)), 1);
    }

    @Test
    void layersPartsAndAtlasPagesTakeTheirProfiles() throws IOException {
        Path ora = folder.resolve("a.ora");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(ora))) {
            zip.putNextEntry(new ZipEntry("stack.xml"));
            zip.write("<image w='1' h='1'><stack><layer src='a.png'/></stack></image>".getBytes(ISO_8859_1));
            zip.putNextEntry(new ZipEntry("a.png"));
            zip.write(png(LINEAR_ORANGE, iccp(LINEAR)));
        }
        assertNear(ORANGE, first(ora), 1);

        Path parts = Files.createDirectory(folder.resolve("parts"));
        Files.write(parts.resolve("a.png"), png(LINEAR_ORANGE, iccp(LINEAR)));
        assertNear(ORANGE, first(parts), 1);

        // Premultiplied by an alpha of 0.4, (255, 128, 0) is (102, 51, 0).
        Files.write(folder.resolve("page.png"), png(0x66663300, iccp(LINEAR)));
        Files.writeString(folder.resolve("s.atlas"), "page.png\npma:true\na\nbounds:0,0,1,1\n");
        Path skeleton = Files.writeString(folder.resolve("s.json"), """
                {"skeleton": {"spine": "4.2"}, "bones": [{"name": "b"}], "slots": [{"name": "s", "bone": "b"}],
                 "skins": [{"name": "default", "attachments": {"s": {"a": {}}}}]}""");
        assertNear(0x66ffbc00, first(skeleton), 1);
    }

    @Test
    void whatAGameWouldShowOtherwiseIsNotUsedWhereItLies() throws IOException {
        byte[] exif = HexFormat.of().parseHex(TURNED);
        BufferedImage wide = new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB);
        for (byte[] bytes : List.of(
                Fixtures.webp(1, 2, Fixtures.RED),
                tagged(encoded(wide, "png"), chunk("eXIf", exif)),
                withSegment(encoded(wide, "jpeg"), 0xffe1, join("Exif\0\0".getBytes(ISO_8859_1), exif)))) {
            Path rig = folder.resolve("a.rig.toml");
            String texture = Importers.read(Files.write(folder.resolve("a.img"), bytes))
                    .writeBeside(rig, document -> {})
                    .polygons()
                    .get(0)
                    .texture();
            assertHas("a.textures/", texture);
            assertEquals(2, ImageIO.read(folder.resolve(texture).toFile()).getHeight());
        }
    }

    private int imported(String name, byte[] bytes) throws IOException {
        return first(Files.write(folder.resolve(name), bytes));
    }

    private static int first(Path source) {
        Imported art = Importers.read(source);
        assertEquals(List.of(), art.warnings());
        return art.images().values().iterator().next().pixel(0, 0);
    }

    private static int first(byte[] picture) {
        return Images.decode(picture).pixel(0, 0);
    }

    private static void assertNear(int expected, int actual, double levels) {
        for (int shift = 0; shift < 32; shift += 8) {
            assertEquals(expected >> shift & 255, actual >> shift & 255, levels, Integer.toHexString(actual));
        }
    }

    private static byte[] profile(int space) {
        return ICC_Profile.getInstance(space).getData();
    }

    private static byte[] encoded(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    private static byte[] png(int pixel, byte[]... chunks) {
        return tagged(Images.png(Fixtures.flat(1, 1, pixel)), join(chunks));
    }

    private static byte[] tagged(byte[] png, byte[] chunks) {
        return join(Arrays.copyOf(png, 33), chunks, Arrays.copyOfRange(png, 33, png.length));
    }

    private static byte[] iccp(byte[] profile) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(profile);
        }
        return chunk("iCCP", join(new byte[] {'p', 0, 0}, packed.toByteArray()));
    }

    private static byte[] chunk(String name, byte[] data) {
        byte[] body = join(name.getBytes(ISO_8859_1), data);
        CRC32 checksum = new CRC32();
        checksum.update(body);
        return join(ints(data.length), body, ints((int) checksum.getValue()));
    }

    private static byte[] riff(String name, byte[] data) {
        return ByteBuffer.allocate(8 + data.length + data.length % 2)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(name.getBytes(ISO_8859_1))
                .putInt(data.length)
                .put(data)
                .array();
    }

    private static byte[] withSegment(byte[] jpeg, int marker, byte[] data) {
        return join(
                Arrays.copyOf(jpeg, 2),
                ints(marker << 16 | data.length + 2),
                data,
                Arrays.copyOfRange(jpeg, 2, jpeg.length));
    }

    /** One pixel with no layers. The modes grey, RGB and CMYK have as many channels as their codes say. */
    private static byte[] psd(int mode, int depth, byte[] profile, int... data) {
        ByteBuffer file = ByteBuffer.allocate(profile.length + 100).put("8BPS\0\1\0\0\0\0\0\0".getBytes(ISO_8859_1));
        file.putShort((short) mode)
                .putInt(1)
                .putInt(1)
                .putShort((short) depth)
                .putShort((short) mode)
                .putInt(0);
        file.putInt(12 + profile.length)
                .put("8BIM\4\17\0\0".getBytes(ISO_8859_1))
                .putInt(profile.length)
                .put(profile);
        file.putInt(0).putShort((short) 0);
        Arrays.stream(data).forEach(sample -> file.put((byte) sample));
        return Arrays.copyOf(file.array(), file.position());
    }

    private static byte[] ints(int... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * numbers.length);
        bytes.asIntBuffer().put(numbers);
        return bytes.array();
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(whole::writeBytes);
        return whole.toByteArray();
    }
}
