package org.rig2d.gl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Polygon;
import org.rig2d.gl.internal.Canvas;
import org.rig2d.gl.internal.GlThread;
import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

class BatchingTest extends OnGpu {
    private static final int SIDE = 64;
    private static final int PARTS = 6;

    private final List<Bitmap> pages = IntStream.range(0, 40)
            .mapToObj(i -> Rigs.filled(2, 0xC0000000 | new Random(31L * i).nextInt(1 << 24)))
            .toList();
    private final Textures textures = name -> pages.get(Integer.parseInt(name));
    private RigRenderer renderer;

    @BeforeAll
    void makeRenderer() {
        renderer = gpu.call(RigRenderer::new);
    }

    /** Discs that overlap, and differ in size, triangle count, page and the blend modes that share a call. */
    private RigAsset rig(int corners) {
        return RigAsset.of(
                Rigs.of(IntStream.range(0, PARTS)
                        .mapToObj(i -> Rigs.disc("" + i % 3, corners + 5 * i, 9 - i)
                                .withBlendMode(
                                        EMBEDDED
                                                ? i % 2 == 0 ? BlendMode.NORMAL : BlendMode.ADDITIVE
                                                : BlendMode.values()[i < 4 ? i : 0]))
                        .toArray(Polygon[]::new)),
                textures);
    }

    private static void vary(RigInstance instance, Random random) {
        instance.setPosition(random.nextFloat(SIDE), random.nextFloat(SIDE));
        for (int part = 1; part <= PARTS; part++) {
            instance.set(part, Property.VISIBLE, Value.of(random.nextInt(3) > 0));
            instance.set(part, Property.Z_INDEX, random.nextInt(3));
        }
    }

    @Test
    void crowdOfDifferingLooksIsOneCallAndLooksAsIfDrawnOneByOne() {
        Random random = new Random(3);
        List<RigAsset> kinds = List.of(rig(3), rig(150));
        List<RigInstance> all = new ArrayList<>();
        for (int i = 0; i < 120; i++) {
            all.add(kinds.get(i % 2).instantiate());
            vary(all.get(i), random);
        }
        RigRenderer single = gpu.call(RigRenderer::new);
        // Each frame changes a little, so that it builds on the indices that the last one left on the GPU.
        for (int frame = 0; frame < 12; frame++) {
            vary(all.get(random.nextInt(all.size())), random);
            vary(all.get(random.nextInt(all.size())), random);
            Collections.swap(all, frame, frame + 1);
            List<RigInstance> shown = all.subList(frame / 5, frame == 0 ? 10 : frame == 7 ? 60 : all.size());
            gpu.run(() -> {
                int[] together = picture(renderer, SIDE, SIDE, batch -> shown.forEach(batch::draw));
                assertEquals(1, renderer.drawCalls());
                target(SIDE, SIDE);
                for (RigInstance instance : shown) {
                    single.begin(0, SIDE, SIDE, 0);
                    single.draw(instance);
                    single.end();
                }
                assertArrayEquals(canvas.read(), together);
            });
        }
    }

    @Test
    void glowingCrowdOnAClearGroundTakesNoMoreCallsThanOneOfThem() {
        RigInstance glowing = RigAsset.of(
                        Rigs.of(
                                Rigs.flat(Rgba.WHITE, 1),
                                Rigs.flat(new Rgba(1, 0, 0, 0.4f), 2).withBlendMode(BlendMode.ADDITIVE)),
                        textures)
                .instantiate();
        renderer.setTransparentTarget(true);
        int[] row = gpu.call(() -> picture(renderer, 100, 1, batch -> {
            for (int x = 0; x < 100; x += 2) {
                glowing.setPosition(x, 0);
                batch.draw(glowing);
            }
        }));
        renderer.setTransparentTarget(false);

        assertEquals(EMBEDDED ? 2 : 1, renderer.drawCalls());
        assertArrayEquals(
                IntStream.range(0, 100).map(x -> x % 2 == 0 ? -1 : 0x66660000).toArray(), row);
    }

    @Test
    void lastOfTenThousandIsInFrontInOneCall() {
        RigAsset asset = RigAsset.of(Rigs.of(Rigs.flat(Rgba.WHITE, 1)), textures);
        Crowd crowd = new Crowd();
        for (int i = 0; i < 10_000; i++) {
            RigInstance member = crowd.add(asset.instantiate());
            member.setPosition(i % 100, 0);
            member.setTint(i / 100 / 255f, i % 100 / 255f, 0, 1);
        }
        crowd.update(0);

        int[] row = gpu.call(() -> picture(renderer, 100, 1, batch -> batch.draw(crowd)));

        assertEquals(1, renderer.drawCalls());
        assertArrayEquals(
                IntStream.range(0, 100).map(x -> 0xFF000000 | 99 << 16 | x << 8).toArray(), row);
    }

    @Test
    void fortyLooseImagesTakeThreeCallsAndEachShowsItsOwn() {
        List<Bitmap> opaque = IntStream.range(0, 40)
                .mapToObj(i -> Rigs.filled(1 + i, 0xFF000000 + i))
                .toList();
        Textures loose = name -> opaque.get(Integer.parseInt(name));
        RigInstance strip = RigAsset.of(
                        Rigs.of(IntStream.range(0, 40)
                                .mapToObj(i -> Rigs.box("" + i, i, 0, 40, 1))
                                .toArray(Polygon[]::new)),
                        loose)
                .instantiate();

        int[] row = gpu.call(() -> picture(renderer, 40, 1, batch -> batch.draw(strip)));

        assertEquals(3, renderer.drawCalls());
        assertArrayEquals(IntStream.range(0, 40).map(x -> 0xFF000000 + x).toArray(), row);
    }

    @Test
    void largestMeshIsDrawnWhole() {
        RigInstance disc = RigAsset.of(
                        Rigs.of(
                                Rigs.disc("", 65_535, 100),
                                Rigs.disc("", 65_535, 100).withColor(new Rgba(0, 1, 0, 1))),
                        textures)
                .instantiate();
        disc.setPosition(4, 4);

        int[] pixels = gpu.call(() -> picture(renderer, 8, 8, batch -> batch.draw(disc)));

        assertEquals(
                64, Arrays.stream(pixels).filter(pixel -> pixel == 0xFF00FF00).count());
    }

    @Test
    void drawingAllocatesNothing() {
        Random random = new Random(5);
        RigAsset asset = rig(8);
        Crowd crowd = new Crowd();
        for (int i = 0; i < 50; i++) {
            vary(crowd.add(asset.instantiate()), random);
        }
        crowd.members().get(0).wound(Vec2.ZERO, 1, 1, Rgba.WHITE);
        crowd.update(0);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long least = gpu.call(() -> {
            target(4, 4);
            long bytes = Long.MAX_VALUE;
            // The first frames grow the buffers, and the JVM's own work may land in any one.
            for (int frame = 0; frame < 10; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                renderer.begin(0, 0, SIDE, SIDE);
                renderer.draw(crowd.visible(frame));
                renderer.draw(crowd);
                renderer.end();
                bytes = Math.min(bytes, threads.getCurrentThreadAllocatedBytes() - before);
            }
            return bytes;
        });

        assertEquals(0, least);
    }

    @Test
    void gamesStateNeitherChangesNorSpoilsThePicture() {
        assumeFalse(EMBEDDED, "it sets state that only the desktop has");
        RigInstance instance = rig(5).instantiate();
        instance.setPosition(8, 8);
        int[] expected = gpu.call(() -> picture(renderer, 16, 16, batch -> batch.draw(instance)));

        try (GlThread other = new GlThread()) {
            other.run(() -> {
                Canvas surface = new Canvas();
                surface.clear(16, 16);
                setAwkwardState();
                List<Integer> before = state();
                try (RigRenderer fresh = new RigRenderer()) {
                    fresh.begin(0, 16, 16, 0);
                    fresh.draw(instance);
                    fresh.end();
                    assertEquals(before, state());
                }
                assertArrayEquals(expected, surface.read());
            });
        }
    }

    private static void setAwkwardState() {
        for (int unit = 19; unit >= 0; unit--) {
            GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + unit);
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, GL33C.glGenTextures());
            GL33C.glBindSampler(unit, GL33C.glGenSamplers());
        }
        GL33C.glActiveTexture(GL33C.GL_TEXTURE5);
        GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
        GL33C.glBindBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER, GL33C.glGenBuffers());
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, GL33C.glGenBuffers());
        GL33C.glBindBuffer(GL33C.GL_PIXEL_UNPACK_BUFFER, GL33C.glGenBuffers());
        GL33C.glPixelStorei(GL33C.GL_UNPACK_ROW_LENGTH, 7);
        GL33C.glPixelStorei(GL33C.GL_UNPACK_SKIP_ROWS, 1);
        GL33C.glPixelStorei(GL33C.GL_UNPACK_ALIGNMENT, 8);
        GL33C.glBlendFuncSeparate(GL33C.GL_ZERO, GL33C.GL_SRC_COLOR, GL33C.GL_DST_ALPHA, GL33C.GL_ZERO);
        GL33C.glBlendEquationSeparate(GL33C.GL_MIN, GL33C.GL_MAX);
        GL33C.glEnable(GL33C.GL_DEPTH_TEST);
        GL33C.glEnable(GL33C.GL_CULL_FACE);
        GL33C.glEnable(GL33C.GL_PRIMITIVE_RESTART);
        GL33C.glCullFace(GL33C.GL_FRONT_AND_BACK);
    }

    private static List<Integer> state() {
        List<Integer> values = new ArrayList<>();
        IntStream.of(
                        GL33C.GL_ACTIVE_TEXTURE,
                        GL33C.GL_CURRENT_PROGRAM,
                        GL33C.GL_VERTEX_ARRAY_BINDING,
                        GL33C.GL_ELEMENT_ARRAY_BUFFER_BINDING,
                        GL33C.GL_ARRAY_BUFFER_BINDING,
                        GL33C.GL_PIXEL_UNPACK_BUFFER_BINDING,
                        GL33C.GL_UNPACK_ROW_LENGTH,
                        GL33C.GL_UNPACK_SKIP_ROWS,
                        GL33C.GL_UNPACK_ALIGNMENT,
                        GL33C.GL_BLEND,
                        GL33C.GL_BLEND_SRC_RGB,
                        GL33C.GL_BLEND_DST_RGB,
                        GL33C.GL_BLEND_SRC_ALPHA,
                        GL33C.GL_BLEND_DST_ALPHA,
                        GL33C.GL_BLEND_EQUATION_RGB,
                        GL33C.GL_BLEND_EQUATION_ALPHA,
                        GL33C.GL_DEPTH_TEST,
                        GL33C.GL_CULL_FACE,
                        GL33C.GL_PRIMITIVE_RESTART)
                .forEach(name -> values.add(GL33C.glGetInteger(name)));
        for (int unit = 0; unit < 20; unit++) {
            GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + unit);
            values.add(GL33C.glGetInteger(GL33C.GL_TEXTURE_BINDING_2D));
            values.add(GL33C.glGetInteger(GL33C.GL_SAMPLER_BINDING));
        }
        GL33C.glActiveTexture(values.get(0));
        return values;
    }

    @Test
    void drawingOutsideABatchSaysWhatToCall() {
        RigInstance instance = rig(3).instantiate();

        assertEquals(
                "call begin first",
                assertThrows(RigException.class, () -> renderer.draw(instance)).getMessage());
    }
}
