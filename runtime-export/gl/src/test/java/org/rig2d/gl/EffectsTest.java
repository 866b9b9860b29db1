package org.rig2d.gl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.play.Snapshot;
import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** What a game adds to a drawing: parts of the order, highlights and its own shader. Colours are worked out by hand. */
class EffectsTest extends OnGpu {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;

    private final Map<String, Bitmap> images = new HashMap<>();
    private final Textures textures = images::get;
    private RigRenderer renderer;

    @BeforeEach
    void makeRenderer() {
        renderer = gpu.call(RigRenderer::new);
    }

    @AfterEach
    void closeRenderer() {
        gpu.run(renderer::close);
    }

    private RigInstance rig(Polygon... polygons) {
        return RigAsset.of(Rigs.of(polygons), textures).instantiate();
    }

    /** A band that reaches far above and below the row that is drawn. */
    private static Polygon band(float left, float right, float r, float g, float b) {
        return Rigs.box("", left, -9, right, 9).withColor(new Rgba(r, g, b, 1));
    }

    private int[] row(int width, Consumer<RigRenderer> drawing) {
        return gpu.call(() -> picture(renderer, width, 1, drawing));
    }

    @Test
    void gameDrawsBetweenTwoNodesEvenIfOneIsHiddenOrMoved() {
        RigInstance hero = rig(band(0, 3, 1, 0, 0), band(0, 1, 1, 1, 1), band(2, 3, 0, 0, 1));
        RigInstance sprite = rig(band(1, 3, 0, 1, 0));
        int slot = hero.node("p1");
        Consumer<RigRenderer> frame = batch -> {
            batch.draw(hero, -1, slot);
            batch.draw(sprite);
            batch.draw(hero, slot, -1);
        };

        assertArrayEquals(new int[] {-1, GREEN, BLUE}, row(3, frame));
        assertEquals(1, renderer.drawCalls());
        hero.set(slot, Property.VISIBLE, Value.of(false));
        assertArrayEquals(new int[] {RED, GREEN, BLUE}, row(3, frame));
        hero.set(slot, Property.Z_INDEX, 1);
        assertArrayEquals(new int[] {RED, GREEN, GREEN}, row(3, frame));
        assertThrows(RigException.class, () -> row(1, batch -> batch.draw(hero, 99, -1)));
    }

    @Test
    void eachOfACachedCrowdHasItsOwnHighlightInOneCall() {
        RigAsset asset = rig(band(0, 1, 0.2f, 0.4f, 0.8f)).asset();
        Crowd crowd = new Crowd();
        crowd.setPoseCache(1 << 20);
        for (int x : new int[] {0, 1, 2, 5}) {
            crowd.add(asset.instantiate()).setPosition(x, 0);
        }
        crowd.update(0);
        row(8, batch -> batch.draw(crowd));
        crowd.members().get(1).setFlash(1, 1, 1, 0.4f);
        crowd.members().get(2).setFill(1, 0, 0, 0.25f);
        crowd.members().get(2).setFill(1, 0, 0.8f, 1);
        crowd.members().get(3).setOutline(0, 1, 0, 1);

        assertArrayEquals(
                new int[] {0xFF3366CC, 0xFF99CCFF, 0xFFFF00CC, 0, GREEN, 0xFF3366CC, GREEN, 0},
                row(8, batch -> batch.draw(crowd)));
        assertEquals(1, renderer.drawCalls());
    }

    @Test
    void outlineGoesRoundTheWholeFigureAndNotRoundAShadow() {
        RigInstance hero = rig(
                Rigs.box("", 9, -9, 10, 9).withColor(new Rgba(0, 0, 0, 0.4f)),
                band(2, 5, 1, 0, 0),
                band(4, 6, 0, 0, 1));
        hero.setOutline(0, 1, 0, 1);

        assertArrayEquals(
                new int[] {0, GREEN, RED, RED, BLUE, BLUE, GREEN, 0, 0, 0x66000000, 0},
                row(11, batch -> batch.draw(hero)));
    }

    @Test
    void highlightIsInSnapshotsAndOutlivesAReloadButLeavesTheDigest() {
        RigInstance hero = rig(band(0, 1, 1, 0, 0));
        Snapshot plain = hero.snapshot();
        long digest = hero.digest();
        hero.setFill(0, 0, 1, 1);
        Snapshot filled = hero.snapshot();
        assertEquals(digest, hero.digest());

        hero.restore(plain);
        assertEquals(RED, row(1, batch -> batch.draw(hero))[0]);
        hero.restore(filled.toBytes());
        hero.reload(rig(band(0, 2, 1, 0, 0)).asset());
        assertArrayEquals(new int[] {BLUE, BLUE}, row(2, batch -> batch.draw(hero)));
    }

    @Test
    void gamesCodeReadsPositionAndValuesAndABrokenOneLeavesIt() {
        RigInstance hero = rig(band(0, 2, 1, 1, 1));
        gpu.run(() -> {
            renderer.setShader("vec4 shade(Fragment f) { return f.color * values[int(f.position.x)]; }");
            renderer.setShaderValues(new float[] {1, 0, 0, 1, 0, 0, 1, 1});
        });
        String message = assertThrows(
                        RigException.class,
                        () -> gpu.run(() -> renderer.setShader("vec4 shade(Fragment f) {\n\n return colour; }")))
                .getMessage();

        assertTrue(message.matches("(?s)the game's shader.*0[:(]3.*colour.*"), message);
        assertThrows(RigException.class, () -> gpu.run(() -> renderer.setShader("float other;")));
        assertArrayEquals(new int[] {RED, BLUE}, row(2, batch -> batch.draw(hero)));
        gpu.run(() -> renderer.setShader(""));
        assertArrayEquals(new int[] {-1, -1}, row(2, batch -> batch.draw(hero)));
    }

    /** The map holds (0.6, 0.8, 0), and the placement is a, b, c and d. */
    @ParameterizedTest
    @CsvSource({"1,0,0,1, 0.6,0.8", "0,1,-1,0, -0.8,0.6", "-1,0,0,1, -0.6,0.8", "0,3,2,0, 0.8,0.6"})
    void normalsTurnAndFlipWithTheArt(float a, float b, float c, float d, float x, float y) {
        images.put("art.png", Rigs.filled(4, -1));
        images.put("art_n.png", Rigs.filled(2, 0xFFCCE580));
        images.put("flat.png", Rigs.filled(4, -1));
        RigInstance hero = rig(Rigs.box("art.png", -9, -9, 9, 9));
        RigInstance flat = rig(Rigs.box("flat.png", 1, 0, 2, 1));
        hero.setPlacement(new Affine(a, b, c, d, 0, 0));
        gpu.run(() -> renderer.setShader("vec4 shade(Fragment f) { return vec4(f.normal * 0.5 + 0.5, 1); }"));

        for (int frame = 0; frame < 2; frame++) {
            int[] pixels = row(2, batch -> List.of(hero, flat).forEach(batch::draw));

            assertEquals(x, (pixels[0] >> 16 & 255) / 127.5 - 1, 0.02);
            assertEquals(y, (pixels[0] >> 8 & 255) / 127.5 - 1, 0.02);
            assertEquals(0xFF8080FF, pixels[1], 0x010100);
            assertEquals(1, renderer.drawCalls());
        }
    }

    /** A renderer that has seen the last frame sends little of it again. One that has drawn something else can't do so. */
    @Test
    void frameThatBuildsOnTheLastLooksLikeAFreshOne() {
        Random random = new Random(11);
        images.put("a", Rigs.filled(2, 0xC0FF8040));
        images.put("b", Rigs.filled(2, 0xC04080FF));
        List<RigAsset> kinds = List.of(
                rig(Rigs.disc("a", 4, 5), Rigs.disc("b", 4, 3)).asset(),
                rig(Rigs.disc("b", 4, 4), Rigs.disc("a", 9, 6)).asset());
        List<RigInstance> all = Stream.generate(
                        () -> kinds.get(random.nextInt(2)).instantiate())
                .limit(6)
                .toList();
        RigInstance other = rig(band(0, 1, 1, 1, 1));
        RigRenderer fresh = gpu.call(RigRenderer::new);
        for (int frame = 0; frame < 300; frame++) {
            RigInstance one = all.get(random.nextInt(all.size()));
            int part = 1 + random.nextInt(2);
            switch (random.nextInt(11)) {
                case 0 -> one.set(part, Property.VISIBLE, Value.of(random.nextBoolean()));
                case 1 -> one.set(part, Property.Z_INDEX, random.nextInt(3));
                case 2 -> one.set(part, Property.COLOR, Value.of(random.nextFloat(), 1, 1, 1));
                case 3 -> one.set(1, Property.DEFORM, Value.Deform.of(random.nextFloat(4), 0, 0, 0, 0, 0, 0, 0));
                case 4 -> one.setTint(1, random.nextFloat(), 1, 1);
                case 5 -> one.setOutline(1, 0, 0, random.nextInt(4) / 3);
                case 6 -> images.put("a", Rigs.filled(2, 0xC0000000 | random.nextInt(1 << 24)));
                case 7 -> gpu.run(() -> renderer.release(one.asset()));
                case 8 -> one.setFlash(1, 1, 1, random.nextFloat());
                default -> one.setPosition(random.nextFloat(16), random.nextFloat(16));
            }
            int skipped = frame / 7 % 9;
            Consumer<RigRenderer> drawing = batch ->
                    IntStream.range(0, all.size()).filter(i -> i != skipped).forEach(i -> batch.draw(all.get(i)));
            gpu.run(() -> {
                picture(fresh, 16, 16, batch -> batch.draw(other));
                assertArrayEquals(picture(fresh, 16, 16, drawing), picture(renderer, 16, 16, drawing));
            });
        }
        gpu.run(fresh::close);
    }
}
