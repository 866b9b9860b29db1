package org.rig2d.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Bitmap;
import org.rig2d.core.NodeId;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Transform;
import org.rig2d.gl.internal.StbImages;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.internal.draw.Gl;
import org.rig2d.runtime.internal.draw.Painter;

/** What goes to the GPU, and what is freed, while a rig is edited. */
class UploadsTest extends OnGpu {
    /** A row of a data texture. The items, the binds and the palettes take one each in the frame of an edit. */
    private static final int ROW_BYTES = 16 * 1024;

    private static final NodeId SMALL = new NodeId("p1");

    private final Map<String, Bitmap> images = new HashMap<>();
    private final Textures textures = images::get;
    private Painter painter;
    private RigAsset asset;
    private long dataBytes;
    private long imageBytes;
    private int liveTextures;

    @BeforeEach
    void drawFirstFrame() {
        images.put("big", Rigs.filled(2, 0xFFFF0000));
        images.put("small", Rigs.filled(2, 0xFF00FF00));
        liveTextures = 0;
        painter = gpu.call(() -> new Painter(watched(this::count), StbImages::decode));
        asset = RigAsset.of(Rigs.of(Rigs.disc("big", 10_000, 9), Rigs.disc("small", 100, 5)), textures);
        frame(asset.document());
    }

    private void count(String call, Object[] args) {
        if (call.equals("texSubImage2D") && (int) args[5] == Gl.FLOAT) {
            dataBytes += ((ByteBuffer) args[6]).remaining();
        } else if (call.equals("texSubImage2D")) {
            imageBytes += ((ByteBuffer) args[6]).remaining();
        } else if (call.equals("genTexture")) {
            liveTextures++;
        } else if (call.equals("deleteTexture") && (int) args[0] != 0) {
            liveTextures--;
        }
    }

    /** Gives the pixel at the origin. */
    private int frame(Document document) {
        asset = asset.recompiled(document, textures);
        dataBytes = 0;
        imageBytes = 0;
        return gpu.call(() -> {
            target(1, 1);
            painter.begin(new Matrix4f().get(new float[16]), true);
            painter.draw(asset.setupPose(), textures);
            painter.end();
            painter.keep(asset.setupPose(), textures);
            painter.freeUnused();
            return canvas.read()[0];
        });
    }

    @Test
    void movingANodeUploadsNoMeshAndNoImage() {
        int pixel = frame(asset.document().update(SMALL, node -> node.withTransform(Transform.at(new Vec2(7, 0), 0))));

        assertEquals(0xFFFF0000, pixel);
        assertEquals(3 * ROW_BYTES, dataBytes);
        assertEquals(0, imageBytes);
    }

    @Test
    void longDragOfOneMeshNeverUploadsTheOther() {
        for (int step = 1; step <= 100; step++) {
            float radius = 5 + step / 100f;
            int pixel =
                    frame(asset.document().update(SMALL, node -> node.withPolygon(Rigs.disc("small", 100, radius))));

            assertEquals(0xFF00FF00, pixel);
            assertTrue(dataBytes <= 5 * ROW_BYTES, dataBytes + " bytes at step " + step);
        }
    }

    @Test
    void repaintedImageReplacesItsTexture() {
        int before = liveTextures;
        images.put("small", Rigs.filled(2, 0xFF0000FF));

        assertEquals(0xFF0000FF, frame(asset.document()));
        assertEquals(4 * (2 * 2 + 1), imageBytes);
        assertEquals(before, liveTextures);
    }

    @Test
    void hiddenPartStaysAndDeletedPartIsFreed() {
        int before = liveTextures;

        frame(asset.document().update(SMALL, node -> node.withVisible(false)));
        assertEquals(before, liveTextures);
        frame(asset.document().update(SMALL, node -> node.withPolygon(null)));
        assertEquals(before - 1, liveTextures);
        gpu.run(painter::close);
        assertEquals(0, liveTextures);
    }
}
