package org.rig2d.app.editor.present;

import java.nio.ByteBuffer;
import java.time.Duration;
import org.rig2d.gl.internal.Canvas;
import org.rig2d.gl.internal.GlThread;

/** Draws the viewport's frames off screen with the game's renderer. Every failure is a {@code RigException}. */
final class OffscreenViewport implements AutoCloseable {
    /** A first frame uploads every image, which takes a while; one that takes longer than this has hung. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final GlThread thread = new GlThread();
    private final Canvas canvas = thread.call(Canvas::new);
    private final String device = thread.call(Canvas::device);

    String device() {
        return device;
    }

    GlThread thread() {
        return thread;
    }

    /** For use on {@link #thread} alone. */
    Canvas canvas() {
        return canvas;
    }

    void draw(ViewportScene frame) {
        thread.run(
                PATIENCE,
                () -> canvas.draw(frame.poses(), frame.textures(), frame.view(), frame.width(), frame.height()));
    }

    /** Copies the last frame into a direct buffer whose rows are that many pixels long. */
    void read(ByteBuffer pixels, int rowLength) {
        thread.run(PATIENCE, () -> canvas.read(pixels, rowLength));
    }

    @Override
    public void close() {
        thread.close();
    }
}
