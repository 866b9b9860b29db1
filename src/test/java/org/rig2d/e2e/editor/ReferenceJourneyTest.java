package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Vec2;
import org.rig2d.importers.Images;

class ReferenceJourneyTest extends AnimateJourney {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private static byte[] filled(int color) {
        int[] pixels = new int[32 * 32];
        Arrays.fill(pixels, color);
        return Images.png(new Bitmap(32, 32, pixels));
    }

    private int seenAt(Vec2 world) {
        javafx.scene.Node viewport = find("#viewport");
        Point2D screen = onScreen(world);
        return read(() -> {
            Point2D at = viewport.screenToLocal(screen);
            return viewport.snapshot(null, null).getPixelReader().getArgb((int) at.getX(), (int) at.getY());
        });
    }

    private double noted(String key) {
        return document().editor().table("references").table("ref1").number(key, Double.NaN);
    }

    @Test
    void aSequenceShowsBehindTheRigAndIsPlacedByItsFrame() throws IOException {
        Files.write(folder.resolve("f1.png"), filled(RED));
        Files.write(folder.resolve("f2.png"), filled(BLUE));
        animate(puppet(), "dopeSheet");
        click("#tab-reference");
        choosing(folder.resolve("f1.png"));
        click("#do-reference-sequence");
        until(() -> !editor.document().editor().isEmpty());
        enter("#reference-dock #row-opacity .text-field", "100");
        // The puppet draws nothing, so the picture is 1.2 high about (0, 0.5).
        Vec2 inside = new Vec2(0.3f, 0.3f);
        assertEquals(RED, seenAt(inside));
        enter("#frame", "1");
        assertEquals(BLUE, seenAt(inside));

        oneStep("Scale reference", () -> drag(new Vec2(0.6f, 1.1f), new Vec2(0, 0.5f)));
        assertEquals(0.6, noted("scale"), 3 * pixel());
        assertNotEquals(BLUE, seenAt(inside));
        oneStep("Move reference", () -> drag(new Vec2(-0.6f, 0.2f), new Vec2(0, 0.2f)));
        assertEquals(0.3, noted("x"), 3 * pixel());
        assertEquals(BLUE, seenAt(inside));
    }
}
