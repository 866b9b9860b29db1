package org.rig2d.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL33C;
import org.rig2d.core.Bounds;
import org.rig2d.core.RigException;
import org.rig2d.core.play.Pose;
import org.rig2d.gl.internal.GlThread;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

class FailuresTest extends OnGpu {
    private static final String RIG = """
            [[nodes]]
            id = "quad"
            name = "Quad"

            [nodes.polygon]
            texture = "page.png"
            pixels_per_unit = 1
            """;

    @Test
    void driversErrorComesBackAsAMessage() {
        RigException error = assertThrows(RigException.class, () -> gpu.run(() -> GL33C.glEnable(-1)));

        assertEquals("OpenGL reports error 0x500", error.getMessage());
    }

    @Test
    void hungDriverDoesNotHangTheCaller() {
        Semaphore driver = new Semaphore(0);
        try (GlThread thread = context()) {
            RigException error = assertThrows(
                    RigException.class, () -> thread.run(Duration.ofMillis(20), driver::acquireUninterruptibly));

            driver.release();
            assertEquals("the graphics driver does not answer", error.getMessage());
        }
    }

    @Test
    void pictureTooLargeIsRefusedAndTheNextIsDrawn() {
        assumeFalse(EMBEDDED, "it opens a desktop context");
        Pose pose = RigAsset.of(Rigs.of(Rigs.disc("", 8, 5)), name -> null).setupPose();
        Bounds view = new Bounds(-1, -1, 1, 1);
        try (OffscreenRenderer renderer = OffscreenRenderer.open()) {
            assertThrows(RigException.class, () -> renderer.render(pose, name -> null, view, 1_000_000, 1));

            assertEquals(-1, renderer.render(pose, name -> null, view, 1, 1).pixel(0, 0));
        }
    }

    /** A page that is missing, is no image, or is a PNG's header alone, of a usual size or one past the limit. */
    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 100, 20_000})
    void badPageShowsAsThePlaceholderAndIsReadOnce(int side) {
        byte[] header = ByteBuffer.allocate(40)
                .put("\u0089PNG\r\n\u001a\n\0\0\0\rIHDR".getBytes(StandardCharsets.ISO_8859_1))
                .putInt(side)
                .putInt(side)
                .array();
        int[] opened = {0};
        RigInstance quad = RigAsset.load(new ByteArrayInputStream(RIG.getBytes(StandardCharsets.UTF_8)), path -> {
                    opened[0]++;
                    return side < 0 || !path.equals("page.png")
                            ? null
                            : new ByteArrayInputStream(side == 0 ? new byte[9] : header);
                })
                .instantiate();
        quad.setPlacement(32, 32, 0, 64 / quad.bounds().width());
        opened[0] = 0;

        int[] pixels = gpu.call(() -> {
            try (RigRenderer renderer = new RigRenderer()) {
                picture(renderer, 64, 64, batch -> batch.draw(quad));
                return picture(renderer, 64, 64, batch -> batch.draw(quad));
            }
        });

        assertTrue(Arrays.stream(pixels).anyMatch(pixel -> pixel == 0xFFE040C0));
        assertEquals(1, opened[0]);
    }
}
