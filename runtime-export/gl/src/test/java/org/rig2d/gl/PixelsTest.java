package org.rig2d.gl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.Rgba;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** What the fragment shader gives, against colours that are worked out by hand. */
class PixelsTest extends OnGpu {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private RigRenderer renderer;

    @BeforeAll
    void makeRenderer() {
        renderer = gpu.call(RigRenderer::new);
    }

    private int[] draw(int side, Bitmap texture, Polygon... polygons) {
        Textures textures = name -> texture;
        return draw(side, RigAsset.of(Rigs.of(polygons), textures).instantiate());
    }

    private int[] draw(int side, RigInstance instance) {
        return gpu.call(() -> picture(renderer, side, side, batch -> batch.draw(instance)));
    }

    private static Set<Integer> colors(int[] pixels) {
        return Arrays.stream(pixels).boxed().collect(Collectors.toSet());
    }

    private static void assertNear(int expected, int actual) {
        for (int shift = 0; shift < 32; shift += 8) {
            assertEquals(
                    expected >> shift & 255, actual >> shift & 255, 1.0, "%08X, not %08X".formatted(actual, expected));
        }
    }

    /** A cell is four pixels wide here, and has the colour that a fan of triangles has at its centre, once. */
    @Test
    void snappedArtFillsTheCellsWhoseCentresItCoversAmongArtThatDoesNotSnap() {
        Polygon fan = Rigs.disc("", 4, 17)
                .withColor(new Rgba(1, 0, 0, 0.4f))
                .withPixelsPerUnit(0.25f)
                .withPixelSnap(true);
        RigInstance instance = RigAsset.of(Rigs.of(Rigs.flat(new Rgba(0, 0, 1, 1), 19), fan), (Textures) name -> null)
                .instantiate();
        instance.setPlacement(21, 21, 0, 1);
        for (int frame = 0; frame < 2; frame++) {
            int[] pixels = draw(44, instance);
            for (int i = 0; i < pixels.length; i++) {
                int x = i % 44 - 21;
                int y = 43 - i / 44 - 21;
                boolean in = Math.abs(Math.floorDiv(x, 4) * 4 + 2) + Math.abs(Math.floorDiv(y, 4) * 4 + 2) < 17;
                boolean onBlue = x >= 0 && x < 19 && y >= 0 && y < 19;
                assertNear(onBlue ? (in ? 0xFF660099 : BLUE) : in ? 0x66660000 : 0, pixels[i]);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 0.75f, 0.5f, 0.25f, 0.02f})
    void softWhiteDiscOnWhiteStaysWhiteAsItFades(float alpha) {
        int[] disc = new int[32 * 32];
        for (int i = 0; i < disc.length; i++) {
            int opacity = (int) Math.max(0, Math.min(255, 60 * (14 - Math.hypot(i % 32 - 15.5, i / 32 - 15.5))));
            // Clear pixels are black, as painting programs leave them.
            disc[i] = opacity == 0 ? 0 : opacity << 24 | 0xFFFFFF;
        }
        Polygon fading = Rigs.box("disc", 0, 0, 48, 48).withColor(new Rgba(1, 1, 1, alpha));
        Bitmap texture = new Bitmap(32, 32, disc);

        assertEquals(255 * alpha, draw(48, texture, fading)[24 * 48 + 24] >>> 24, 1);
        for (int pixel : draw(48, texture, Rigs.flat(Rgba.WHITE, 48), fading)) {
            assertNear(-1, pixel);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {13, 32, 48, 200})
    void redRegionOfABluePageIsAllRed(int side) {
        int[] page = new int[128 * 128];
        Arrays.setAll(page, i -> i % 128 / 32 == 1 && i / 128 / 32 == 2 ? RED : BLUE);
        Polygon quad = Rigs.box("page", 0, 0, side, side);
        quad = quad.withMesh(quad.mesh().withUvs(Floats.of(0.25f, 0.75f, 0.5f, 0.75f, 0.5f, 0.5f, 0.25f, 0.5f)));

        assertEquals(Set.of(RED), colors(draw(side, new Bitmap(128, 128, page), quad)));
    }

    /** The ground is (0.2, 0.4, 0.8). The source is (1, 0.5, 0) at alpha 0.4, so (0.4, 0.2, 0) premultiplied. */
    @ParameterizedTest
    @CsvSource({
        "NORMAL, 0.52, 0.44, 0.48",
        "ADDITIVE, 0.6, 0.6, 0.8",
        "MULTIPLY, 0.2, 0.32, 0.48",
        "SCREEN, 0.52, 0.52, 0.8"
    })
    void blendModes(BlendMode mode, float r, float g, float b) {
        int expected = 255 << 24 | Math.round(255 * r) << 16 | Math.round(255 * g) << 8 | Math.round(255 * b);
        Polygon ground = Rigs.flat(new Rgba(0.2f, 0.4f, 0.8f, 1), 1);
        Polygon source = Rigs.flat(new Rgba(1, 0.5f, 0, 0.4f), 1).withBlendMode(mode);

        assertNear(expected, draw(1, null, ground, source)[0]);
        assertEquals(
                EMBEDDED && (mode == BlendMode.MULTIPLY || mode == BlendMode.SCREEN) ? 2 : 1, renderer.drawCalls());

        renderer.setTransparentTarget(true);
        int onGround = draw(1, null, ground, source)[0];
        int onNothing = draw(1, null, source)[0];
        renderer.setTransparentTarget(false);
        assertNear(expected, onGround);
        assertNear(0x66663300, onNothing);
    }

    /** Each is (0.4, 0.2, 0) at alpha 0.4. The second keeps (1, 0.8, 0.6) of the first, and shows on the 0.6 that is clear. */
    @Test
    void multiplyOverMultiplyOnAClearGround() {
        Polygon source = Rigs.flat(new Rgba(1, 0.5f, 0, 0.4f), 1).withBlendMode(BlendMode.MULTIPLY);
        renderer.setTransparentTarget(true);
        int pixel = draw(1, null, source, source)[0];
        renderer.setTransparentTarget(false);

        assertNear(0xA3A34700, pixel);
    }

    @Test
    void nearestKeepsPixelArtSharpAndUpright() {
        Polygon quad = Rigs.box("art", 0, 0, 4, 4).withFilter(TextureFilter.NEAREST);
        int[] expected = new int[16];
        Arrays.setAll(expected, i -> i % 4 < 2 && i < 8 ? RED : BLUE);

        assertArrayEquals(expected, draw(4, new Bitmap(2, 2, new int[] {RED, BLUE, BLUE, BLUE}), quad));
    }

    @Test
    void fineStripesShrinkToGreyNotToMoire() {
        int[] stripes = new int[1000 * 1000];
        Arrays.setAll(stripes, i -> i % 2 == 0 ? 0xFF000000 : -1);

        for (int pixel : draw(37, new Bitmap(1000, 1000, stripes), Rigs.box("stripes", 0, 0, 37, 37))) {
            assertNear(0xFF808080, pixel);
        }
    }

    @Test
    void missingTextureShowsThePlaceholder() {
        assertTrue(colors(draw(64, null, Rigs.box("gone.png", 0, 0, 64, 64))).contains(0xFFE040C0));
    }

    @Test
    void woundIsAHoleWithARimThatMovesWithTheArt() {
        RigAsset asset = RigAsset.of(Rigs.of(Rigs.flat(new Rgba(0, 0, 1, 1), 40)), name -> null);
        RigInstance wounded = asset.instantiate();
        wounded.wound(new Vec2(10.5f, 19.5f), 4, 3, new Rgba(1, 0, 0, 1));
        wounded.adjust(wounded.node("p0"), 10, 0, 0, 1, 1);
        int centre = 20 * 40 + 20;

        int[] pixels = draw(40, wounded);

        assertArrayEquals(new int[] {0, 0, 0, 0}, Arrays.copyOfRange(pixels, centre, centre + 4));
        assertNear(0x80800000, pixels[centre + 4]);
        assertEquals(RED, pixels[centre + 6]);
        assertEquals(BLUE, pixels[centre + 8]);
        assertEquals(Set.of(BLUE), colors(draw(40, asset.instantiate())));
    }
}
