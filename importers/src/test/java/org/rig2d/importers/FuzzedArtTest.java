package org.rig2d.importers;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.RigException;
import org.rig2d.support.Crashes;
import org.rig2d.support.TestData;

/** Seeded damage to pictures and layered files. Set -Drig2d.fuzz for more rounds. */
class FuzzedArtTest {
    private static final int ROUNDS = Integer.getInteger("rig2d.fuzz", 60);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "psd-oov/mask.psd",
                "psd-oov/clipping.psd",
                "psd-oov/rgb16bit.psd",
                "psd-oov/group_layer.psd",
                "psd-psd-tools/vector-mask2.psd",
                "psd-psd-tools/16bit5x5.psb",
                "psd-psd-tools/32bit5x5.psd",
                "psd-psd-tools/colormodes/4x4_8bit_index_color.psd"
            })
    void psd(String name) throws IOException {
        byte[] whole = Files.readAllBytes(TestData.shared(name));
        // Most of a small PSD is resources, which are skipped.
        ByteBuffer sizes = ByteBuffer.wrap(whole);
        int resources = 30 + sizes.getInt(26);
        int layers = resources + 4 + sizes.getInt(resources);
        fuzz(
                "a.psd",
                random -> random.nextInt(8) == 0
                        ? damaged(whole, 0, 34, random)
                        : damaged(whole, layers, layers + (1 << random.nextInt(7, 17)), random));
    }

    @ParameterizedTest
    @ValueSource(strings = {"basi0g02", "basn3p04", "tbrn2c08", "basi6a16", "tbbn3p08"})
    void pngWithItsChecksumsMended(String name) throws IOException {
        byte[] whole = Files.readAllBytes(TestData.shared("pngsuite/png/" + name + ".png"));
        fuzz("a.png", random -> {
            ByteBuffer bytes = ByteBuffer.wrap(damaged(whole, 8, random.nextBoolean() ? 33 : whole.length, random));
            for (int at = 8;
                    at + 12 <= whole.length;
                    at += 12 + ByteBuffer.wrap(whole).getInt(at)) {
                int length = ByteBuffer.wrap(whole).getInt(at);
                CRC32 sum = new CRC32();
                sum.update(bytes.array(), at + 4, length + 4);
                bytes.putInt(at + 8 + length, (int) sum.getValue());
            }
            return bytes.array();
        });
    }

    @Test
    void jpegWebpAndZip() throws IOException {
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB), "jpeg", jpeg);
        byte[] zip = Files.readAllBytes(Fixtures.ora(
                folder.resolve("b.ora"), 9, 9, "<layer src='a'/>", Map.of("a", Fixtures.flat(2, 2, Fixtures.RED))));
        // The sizes stay whole: decoding a huge picture is slow, and tells nothing more.
        fuzz("a.jpg", random -> damaged(jpeg.toByteArray(), 170, jpeg.size(), random));
        fuzz("a.webp", random -> damaged(Fixtures.webp(3, 3, Fixtures.RED), 25, 44, random));
        fuzz("a.ora", random -> damaged(zip, 0, zip.length, random));
    }

    @Test
    void openRasterStack() throws IOException {
        List<String> odd = List.of(
                "",
                "-1",
                "0",
                "1e9",
                "-2147483648",
                "2147483647",
                "1e999",
                "x",
                "20000",
                "svg:src-atop",
                "svg:screen",
                "hidden",
                "stack.xml");
        String stack =
                "<stack name='g' opacity='1' composite-op='svg:src-atop'><layer src='a' x='1' y='1' visibility='visible' composite-op='svg:src-over'/></stack><layer src='a' x='0' y='0' opacity='1' composite-op='svg:src-over'/>";
        fuzz("a.ora", random -> {
            String text = Pattern.compile("'[^']*'")
                    .matcher(stack)
                    .replaceAll(value ->
                            random.nextInt(8) > 0 ? value.group() : "'" + odd.get(random.nextInt(odd.size())) + "'");
            return Files.readAllBytes(
                    Fixtures.ora(folder.resolve("b.ora"), 9, 9, text, Map.of("a", Fixtures.flat(2, 2, Fixtures.RED))));
        });
    }

    @Test
    void aseprite() throws IOException {
        byte[] made = AsepriteTest.hero().tag("a", 0, 2, 2, 3).bytes();
        fuzz("a.ase", random -> damaged(made, 4, made.length, random));
        byte[] real = Files.readAllBytes(TestData.cases("art/aseprite/player.aseprite"));
        fuzz("a.ase", random -> damaged(real, 4, 1 << random.nextInt(6, 13), random));
    }

    @Test
    void krita() throws IOException {
        List<String> odd = List.of(
                "",
                "-1",
                "999999999",
                "-999999999",
                "x",
                "s",
                "g",
                "red",
                "clonelayer",
                "generatorlayer",
                "erase",
                "GRAYA16");
        fuzz("a.kra", random -> {
            String layers = Pattern.compile("'[^']*'")
                    .matcher(KritaTest.STACK)
                    .replaceAll(value ->
                            random.nextInt(16) > 0 ? value.group() : "'" + odd.get(random.nextInt(odd.size())) + "'");
            Map<String, byte[]> files = new TreeMap<>(KritaTest.FILES);
            files.replaceAll((name, bytes) -> random.nextInt(6) > 0 ? bytes : damaged(bytes, 0, 160, random));
            byte[] zip = Files.readAllBytes(KraFile.write(folder.resolve("b.kra"), layers, files));
            return random.nextInt(6) > 0 ? zip : damaged(zip, 0, zip.length, random);
        });
    }

    private interface Damage {
        byte[] apply(SplittableRandom random) throws IOException;
    }

    private void fuzz(String name, Damage damage) throws IOException {
        Crashes crashes = new Crashes();
        int refused = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            Path file = Files.write(folder.resolve(name), damage.apply(new SplittableRandom(seed)));
            try {
                Importers.read(file);
            } catch (RigException e) {
                refused++;
            } catch (RuntimeException | StackOverflowError e) {
                crashes.add(seed, e);
            }
        }
        crashes.assertNone();
        assertTrue(refused > 0, "the damage never reached the reader of " + name);
    }

    private static byte[] damaged(byte[] whole, int from, int to, SplittableRandom random) {
        byte[] bytes = whole.clone();
        for (int left = random.nextInt(4); left >= 0; left--) {
            bytes[random.nextInt(from, Math.min(to, bytes.length))] =
                    (byte) (random.nextBoolean() ? random.nextInt() : random.nextInt(4) * 0x7f - 1);
        }
        return bytes;
    }
}
