package org.rig2d.app.editor.present;

import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.Bounds;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;

/** What the viewport shows: poses back to front, in a world rectangle, at a size in device pixels. */
public record ViewportScene(List<Pose> poses, Textures textures, Bounds view, int width, int height) {
    /**
     * Makes the frame's premultiplied pixels fit to show. Additive art can leave one brighter than its alpha, and without a GPU
     * JavaFX wraps such a colour round as it blends.
     */
    void containGlow(IntBuffer pixels) {
        boolean glows = poses.stream()
                .flatMap(pose ->
                        IntStream.of(pose.drawn()).mapToObj(pose.document().nodes()::get))
                .map(Node::polygon)
                .anyMatch(polygon -> polygon != null && polygon.blendMode() == BlendMode.ADDITIVE);
        for (int i = 0; glows && i < pixels.limit(); i++) {
            int pixel = pixels.get(i);
            int brightest = Math.max(pixel & 255, Math.max(pixel >> 8 & 255, pixel >> 16 & 255));
            if (brightest > pixel >>> 24) {
                pixels.put(i, brightest << 24 | (pixel & 0xFFFFFF));
            }
        }
    }
}
