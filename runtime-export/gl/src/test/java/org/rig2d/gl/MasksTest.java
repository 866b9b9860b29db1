package org.rig2d.gl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.Textures;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** A unit is a pixel, and what is clipped is white, so a pixel's alpha is the area of it that the mask covers. */
class MasksTest extends OnGpu {
    private static final Mask OF_FIRST = Mask.DEFAULT.withClips(List.of(Ref.to(new NodeId("p0"))));

    private final Bitmap fading = new Bitmap(4, 1, new int[] {0xFF000000, 0x80FFFFFF, 0x40FF0000, 0});
    private final Bitmap greys = new Bitmap(3, 1, new int[] {0xFF000000, 0xFFFFFFFF, 0x80000000});
    private final Textures textures = name -> name.equals("greys") ? greys : fading;
    private RigRenderer renderer;

    @BeforeAll
    void makeRenderer() {
        renderer = gpu.call(RigRenderer::new);
    }

    private static Document masked(Document document, Mask mask, float... outline) {
        Node node = Node.of(
                document.newId("mask"),
                "mask" + document.nodes().size(),
                document.root().id());
        return document.with(node.withComponent(Mask.class, mask)
                .withPolygon(outline.length == 0 ? null : Polygon.of("").withMesh(Mesh.of(Floats.of(outline)))));
    }

    private RigInstance white(float side, Mask mask, float... outline) {
        return RigAsset.of(masked(Rigs.of(Rigs.flat(Rgba.WHITE, side)), mask, outline), textures)
                .instantiate();
    }

    private void assertAlphas(RigInstance instance, int width, double... areas) {
        int[] pixels = gpu.call(() -> picture(renderer, width, areas.length / width, batch -> batch.draw(instance)));
        assertArrayEquals(
                areas,
                Arrays.stream(pixels)
                        .mapToDouble(pixel -> (pixel >>> 24) / 255.0)
                        .toArray(),
                0.02);
    }

    @Test
    void concaveShapeCoversEachPixelByItsAreaWhicheverWayItFaces() {
        float[] notched = {0, 0, 3.25f, 0, 3.25f, 2, 2, 2, 1, 1, 0, 2};
        RigInstance instance = white(4, OF_FIRST, notched);
        assertAlphas(instance, 4, 0.5, 0.5, 1, 0.25, 1, 1, 1, 0.25);
        assertAlphas(white(4, OF_FIRST.withInverted(true), notched), 4, 0.5, 0.5, 0, 0.75, 0, 0, 0, 0.75);

        instance.setPosition(4, 0);
        instance.setFlip(true, false);
        assertAlphas(instance, 4, 0.25, 1, 0.5, 0.5, 0.25, 1, 1, 1);
    }

    @Test
    void shapeFollowsItsDeformLeaksNothingWhenShutAndIsSwitchedOffByHiding() {
        RigInstance instance = white(4, OF_FIRST, 0, 0, 1, 0, 1, 1, 0, 1);
        instance.set(2, Property.DEFORM, Value.Deform.of(2, 0, 2.5f, 0, 2.5f, 0, 2, 0));
        assertAlphas(instance, 4, 0, 0, 1, 0.5);
        instance.set(2, Property.DEFORM, Value.Deform.of(0, 0.3f, 3, 0.6f, 3, -0.4f, 0, -0.7f));
        assertAlphas(instance, 4, 0, 0, 0, 0);
        instance.set(2, Property.VISIBLE, Value.of(false));
        assertAlphas(instance, 4, 1, 1, 1, 1);
    }

    @Test
    void artMasksByItsTexturesAlphaAndMasksMultiply() {
        Polygon unseen =
                Rigs.box("fading", 0, 0, 4, 1).withFilter(TextureFilter.NEAREST).withColor(new Rgba(1, 1, 1, 0));
        Document document =
                masked(Rigs.of(Rigs.flat(Rgba.WHITE, 5), unseen), OF_FIRST.withArt(Ref.to(new NodeId("p1"))));
        assertAlphas(RigAsset.of(document, textures).instantiate(), 5, 1, 0.5, 0.25, 0, 0);

        RigInstance both = RigAsset.of(masked(document, OF_FIRST, 0, 0, 5, 0, 5, 0.5f, 0, 0.5f), textures)
                .instantiate();
        assertAlphas(both, 5, 0.5, 0.25, 0.125, 0, 0);
        both.set(2, Property.VISIBLE, Value.of(false));
        assertAlphas(both, 5, 0, 0, 0, 0, 0);
    }

    @Test
    void crowdOfAnySizeTakesTwoCalls() {
        RigAsset asset = white(2, OF_FIRST, 0, 0, 1, 0, 1, 1, 0, 1).asset();
        for (int size : new int[] {1, 5000}) {
            Crowd crowd = new Crowd();
            IntStream.range(0, size).forEach(i -> crowd.add(asset.instantiate()).setPosition(i % 100 * 2, i / 100 * 2));
            crowd.update(0);

            int[] pixels = gpu.call(() -> picture(renderer, 200, 100, batch -> batch.draw(crowd)));

            assertEquals(2, renderer.drawCalls());
            assertEquals(
                    size, Arrays.stream(pixels).filter(pixel -> pixel == -1).count());
            assertEquals(size, Arrays.stream(pixels).filter(pixel -> pixel != 0).count());
        }
    }

    @Test
    void drawingMasksAllocatesNothing() {
        Document two = Rigs.of(Rigs.flat(Rgba.WHITE, 4).withDarkColor(Rgba.WHITE), Rigs.box("fading", 0, 0, 4, 1));
        RigInstance instance = RigAsset.of(
                        masked(masked(two, OF_FIRST.withArt(Ref.to(new NodeId("p1")))), OF_FIRST, 0, 0, 4, 0, 0, 4),
                        textures)
                .instantiate();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long least = gpu.call(() -> {
            target(4, 4);
            long bytes = Long.MAX_VALUE;
            for (int frame = 0; frame < 10; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                renderer.begin(0, 0, 4, 4);
                renderer.draw(instance);
                renderer.end();
                bytes = Math.min(bytes, threads.getCurrentThreadAllocatedBytes() - before);
            }
            return bytes;
        });

        assertEquals(0, least);
    }

    /** 80 tiles of 500×500 are more than a sheet of 4096×4096 holds. */
    @Test
    void masksTooLargeForTheSheetGrowSofterAndTakeNoMoreCalls() {
        Document corners = Rigs.of(Rigs.flat(Rgba.WHITE, 20), Rigs.box("", 499, 499, 500, 500));
        Mask all = Mask.DEFAULT.withClips(List.of(Ref.to(corners.root().id())));
        RigInstance instance = RigAsset.of(masked(corners, all, 0, 0, 10, 0, 10, 499, 500, 500, 0, 500), textures)
                .instantiate();

        int[] pixels = gpu.call(() -> {
            try (RigRenderer own = new RigRenderer()) {
                int[] drawn =
                        picture(own, 500, 500, batch -> IntStream.range(0, 80).forEach(i -> batch.draw(instance)));
                assertEquals(2, own.drawCalls());
                return drawn;
            }
        });

        assertEquals(-1, pixels[490 * 500 + 7]);
        assertEquals(0, pixels[490 * 500 + 12]);
    }

    @Test
    void gamesViewportScissorAndColourMaskHoldAndAreKept() {
        RigInstance instance = white(4, OF_FIRST, 1, 0, 4, 0, 4, 1, 1, 1);
        gpu.run(() -> {
            target(6, 1);
            GL33C.glViewport(2, 0, 4, 1);
            GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
            GL33C.glScissor(0, 0, 5, 1);
            GL33C.glColorMask(false, true, true, true);
            renderer.begin(0, 0, 4, 1);
            renderer.draw(instance);
            renderer.end();
            boolean scissored = GL33C.glIsEnabled(GL33C.GL_SCISSOR_TEST);
            GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
            GL33C.glColorMask(true, true, true, true);

            assertTrue(scissored);
            assertArrayEquals(new int[] {0, 0, 0, 0xFF00FFFF, 0xFF00FFFF, 0}, canvas.read());
            assertEquals(GL33C.GL_NO_ERROR, GL33C.glGetError());
        });
    }

    @Test
    void blackBecomesTheDarkColourAndWhiteTheColour() {
        Polygon polygon = Rigs.box("greys", 0, 0, 3, 1)
                .withFilter(TextureFilter.NEAREST)
                .withColor(new Rgba(0, 1, 0, 1))
                .withDarkColor(new Rgba(1, 0, 0, 1));
        RigInstance instance = RigAsset.of(Rigs.of(polygon), textures).instantiate();
        assertArrayEquals(
                new int[] {0xFFFF0000, 0xFF00FF00, 0x80800000},
                gpu.call(() -> picture(renderer, 3, 1, batch -> batch.draw(instance))));

        instance.set(1, Property.DARK_COLOR, Value.of(0, 0, 1, 1));
        assertArrayEquals(
                new int[] {0xFF0000FF, 0xFF00FF00, 0x80000080},
                gpu.call(() -> picture(renderer, 3, 1, batch -> batch.draw(instance))));
    }
}
