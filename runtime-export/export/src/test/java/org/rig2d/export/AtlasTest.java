package org.rig2d.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.export.internal.atlas.RectanglePacker;

class AtlasTest {
    private static final ExportOptions RUNTIME = ExportOptions.of(ExportFormat.RUNTIME);
    private static final Framing AROUND = new Framing(new Bounds(-0.5f, -0.5f, 0.5f, 0.5f), 100, 100);

    /** 64×32, painted only in a 40×20 patch from (10, 4). */
    private static final Bitmap PATCH =
            Rig.bitmap(64, 32, (x, y) -> x >= 10 && x < 50 && y >= 4 && y < 24 ? 0xFF000000 | x * 4 << 16 | y * 8 : 0);

    private static final String PATCH_MESH =
            "mesh = { positions = [[-0.22, -0.08], [0.18, -0.08], [0.18, 0.12], [-0.22, 0.12]] },";

    private static String sprite(String name, String keys) {
        return "[[nodes]]\nname = \"%s\"\nparent = \"Main\"\npolygon = { %s texture = \"%s.png\" }\n"
                .formatted(name, keys, name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", PATCH_MESH})
    void trimmedPatchDrawsTheSameUprightTurnedAndPackedAgain(String mesh) {
        Rig alone = Rig.of(sprite("patch", mesh), Map.of("patch.png", PATCH));
        // Beside this hidden block, the patch lies higher on a page of 104 if it is turned.
        Rig crowded = Rig.of(
                sprite("patch", mesh) + sprite("block", "") + "visible = false\n",
                Map.of("patch.png", PATCH, "block.png", Rig.pattern(60, 60)));
        ExportOptions trimmed = RUNTIME.withTrimSprites(true).withPageSize(104);
        Export upright = alone.export(trimmed);
        Export turned = crowded.export(trimmed);
        assertFalse(isTurned(Rig.of(upright)));
        assertTrue(isTurned(Rig.of(turned)));
        assertTrue(upright.pages().get(0).width() < 64);
        for (Export export : List.of(upright, turned, Rig.of(turned).export(trimmed), alone.export(RUNTIME))) {
            assertArrayEquals(
                    alone.render(AROUND).argb(), Rig.of(export).render(AROUND).argb());
        }
    }

    /** The map points right at the patch's left end, and up at its right. On a turned tile those are down and right. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void normalsAreTrimmedAndTurnedWithTheirArt(boolean turned) {
        Bitmap halfSize = Rig.bitmap(32, 16, (x, y) -> x < 15 ? 0xFFFF8080 : 0xFF80FF80);
        Rig rig = Rig.of(
                sprite("patch", "") + (turned ? sprite("block", "") + "visible = false\n" : ""),
                Map.of("patch.png", PATCH, "patch_n.png", halfSize, "block.png", Rig.pattern(60, 60)));
        Rig packed = Rig.of(rig.export(RUNTIME.withTrimSprites(true).withPageSize(104)));

        Bitmap drawn = new Rig(packed.document(), page -> packed.textures().get(page.replace(".png", "_n.png")))
                .render(AROUND);

        assertEquals(turned, isTurned(packed));
        assertEquals(turned ? 0xFF800080 : 0xFFFF8080, drawn.pixel(45, 48));
        assertEquals(turned ? 0xFFFF7F80 : 0xFF80FF80, drawn.pixel(50, 48));
    }

    @Test
    void sameArtWithOtherNormalsIsPackedTwiceAndOnlyOurRenderersGetThem() {
        Rig rig = Rig.of(
                sprite("a", "") + sprite("b", ""),
                Map.of("a.png", PATCH, "b.png", PATCH, "a_n.png", Rig.pattern(4, 4)));
        Document packed = Rig.of(rig.export(RUNTIME)).document();

        assertNotEquals(packed.named("a").mesh().uvs(), packed.named("b").mesh().uvs());
        assertTrue(
                rig.export(ExportFormat.BALAUR).files().keySet().stream().noneMatch(name -> name.endsWith("_n.png")));
    }

    private static boolean isTurned(Rig rig) {
        Floats uvs = rig.document().named("patch").mesh().uvs();
        return uvs.point(0).x() == uvs.point(1).x();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void redRegionAmongBlueStaysRedAtAnySize(int padding) {
        Rig rig = Rig.of(
                sprite("blue", "") + "visible = false\n" + sprite("red", ""),
                Map.of(
                        "blue.png",
                        Rig.bitmap(96, 128, (x, y) -> 0xFF0000FF),
                        "red.png",
                        Rig.bitmap(32, 32, (x, y) -> 0xFFFF0000)));
        Rig packed = Rig.of(rig.export(RUNTIME.withPadding(padding)));
        for (int side : new int[] {12, 32, 150}) {
            Bitmap image = packed.render(new Framing(new Bounds(-0.16f, -0.16f, 0.16f, 0.16f), side, side));
            assertArrayEquals(
                    new int[] {0xFFFF0000},
                    Arrays.stream(image.argb()).distinct().toArray());
        }
    }

    @Test
    void colourIsBledUnderTransparentPixels() {
        Bitmap page = Rig.of(
                        sprite("dot", ""),
                        Map.of("dot.png", Rig.bitmap(5, 5, (x, y) -> x == 2 && y == 2 ? 0xFF12AB34 : 0)))
                .export(RUNTIME)
                .pages()
                .get(0);
        // The dot is at (6, 6), past 4 pixels of padding.
        assertEquals(0xFF12AB34, page.pixel(6, 6));
        assertEquals(0x0012AB34, page.pixel(5, 5));
        assertEquals(0x0012AB34, page.pixel(8, 6));
    }

    @Test
    void uvsOutsideTheTextureStillClampToItsEdge() {
        Rig rig = Rig.of(
                sprite("a", "mesh = { positions = [[-0.3, -0.2], [0.4, -0.3], [0, 0.3]] },") + sprite("b", ""),
                Map.of("a.png", Rig.pattern(20, 10), "b.png", Rig.pattern(9, 9)));
        assertTrue(
                Rig.difference(rig.render(AROUND), Rig.of(rig.export(RUNTIME)).render(AROUND)) <= 1);
    }

    @Test
    void pagesKeepToTheirSizeAndToOneFilterAndHoldAPictureOnce() {
        Rig rig = Rig.of(
                sprite("a", "") + sprite("twin", "") + sprite("b", "") + sprite("c", "filter = \"nearest\","),
                Map.of(
                        "a.png",
                        Rig.pattern(64, 60),
                        "twin.png",
                        Rig.pattern(64, 60),
                        "b.png",
                        Rig.pattern(40, 40),
                        "c.png",
                        Rig.pattern(4, 4)));
        Export export = rig.export(RUNTIME.withPageSize(64));
        assertEquals(3, export.pages().size());
        assertTrue(export.pages().stream().allMatch(page -> page.width() <= 64 && page.height() <= 64));
        assertEquals(List.of(), export.warnings());
        assertArrayEquals(
                rig.render(AROUND).argb(), Rig.of(export).render(AROUND).argb());
    }

    @Test
    void regionLargerThanAPageGetsItsOwnAndAWarning() {
        Rig rig = Rig.of(sprite("big", ""), Map.of("big.png", Rig.pattern(80, 80)));
        Export export = rig.export(RUNTIME.withPageSize(32));
        assertTrue(export.warnings().get(0).message().contains("'big' is larger than a page of 32"));
        assertArrayEquals(
                rig.render(AROUND).argb(), Rig.of(export).render(AROUND).argb());
    }

    @Test
    void scaleShrinksThePageButNotTheRigAndDarkensNoEdge() {
        Rig rig = Rig.of(sprite("a", ""), Map.of("a.png", Rig.bitmap(64, 64, (x, y) -> x < 31 ? 0xFFFFFFFF : 0)));
        Export export = rig.export(RUNTIME.withScale(0.5).withPadding(0));
        assertEquals(32, export.pages().get(0).width());
        assertEquals(0x80FFFFFF, export.pages().get(0).pixel(15, 0));
        assertEquals(
                rig.asset().setupPose().bounds(),
                Rig.of(export).asset().setupPose().bounds());
    }

    @Test
    void pixelArtIsEnlargedInBlocksAndKeepsItsFilter() {
        Bitmap art = Rig.pattern(4, 4);
        Export export = Rig.of(sprite("a", ""), Map.of("a.png", art))
                .export(RUNTIME.withNearest(true).withScale(3).withPadding(0));
        assertArrayEquals(
                Rig.bitmap(12, 12, (x, y) -> art.pixel(x / 3, y / 3)).argb(),
                export.pages().get(0).argb());
        assertEquals(
                TextureFilter.NEAREST,
                Rig.of(export).document().named("a").polygon().filter());
    }

    @Property(seed = "9", tries = 60)
    void packedRectanglesNeverOverlap(@ForAll long seed, @ForAll boolean mayTurn) {
        Random random = new Random(seed);
        List<RectanglePacker.Size> sizes = Stream.generate(
                        () -> new RectanglePacker.Size(1 + random.nextInt(64), 1 + random.nextInt(20)))
                .limit(random.nextInt(60))
                .toList();
        BitSet placed = new BitSet();
        for (RectanglePacker.Page page : RectanglePacker.pack(sizes, 64, mayTurn)) {
            assertTrue(page.width() <= 64 && page.height() <= 64);
            BitSet covered = new BitSet();
            for (RectanglePacker.Place place : page.places()) {
                RectanglePacker.Size size = sizes.get(place.index());
                int right = place.x() + (place.turned() ? size.height() : size.width());
                int bottom = place.y() + (place.turned() ? size.width() : size.height());
                assertTrue(right <= page.width() && bottom <= page.height() && (mayTurn || !place.turned()));
                for (int y = place.y(); y < bottom; y++) {
                    assertTrue(covered.get(64 * y + place.x(), 64 * y + right).isEmpty());
                    covered.set(64 * y + place.x(), 64 * y + right);
                }
                placed.flip(place.index());
            }
        }
        assertEquals(sizes.size(), placed.cardinality());
    }
}
