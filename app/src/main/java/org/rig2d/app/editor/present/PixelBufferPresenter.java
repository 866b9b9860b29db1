package org.rig2d.app.editor.present;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;

/** Draws with OpenGL, and reads the pixels into memory that JavaFX shows directly. */
final class PixelBufferPresenter implements Presenter {
    private record Sheet(PixelBuffer<ByteBuffer> pixels, WritableImage image) {
        static Sheet of(int width, int height) {
            PixelBuffer<ByteBuffer> pixels = new PixelBuffer<>(
                    width, height, ByteBuffer.allocateDirect(4 * width * height), PixelFormat.getByteBgraPreInstance());
            return new Sheet(pixels, new WritableImage(pixels));
        }
    }

    /** Sheets grow in steps of this many pixels, so that dragging a panel's edge does not allocate on every frame. */
    private static final int STEP = 128;

    private final OffscreenViewport art = new OffscreenViewport();
    private final StretchedImage picture = new StretchedImage();
    /** JavaFX may still be uploading the last frame while the next is drawn, so they take turns. */
    private final Sheet[] sheets = {Sheet.of(1, 1), Sheet.of(1, 1)};

    private int turn;

    @Override
    public Region view() {
        return picture;
    }

    @Override
    public void show(ViewportScene frame) {
        turn = 1 - turn;
        int width = Math.floorDiv(frame.width() + STEP - 1, STEP) * STEP;
        int height = Math.floorDiv(frame.height() + STEP - 1, STEP) * STEP;
        if (sheets[turn].pixels.getWidth() != width || sheets[turn].pixels.getHeight() != height) {
            sheets[turn] = Sheet.of(width, height);
        }
        Sheet sheet = sheets[turn];
        Rectangle2D used = new Rectangle2D(0, 0, frame.width(), frame.height());
        art.draw(frame);
        art.read(sheet.pixels.getBuffer().duplicate().clear(), width);
        frame.containGlow(sheet.pixels
                .getBuffer()
                .duplicate()
                .clear()
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer());
        sheet.pixels.updateBuffer(pixels -> null);
        picture.image.setImage(sheet.image);
        picture.image.setViewport(used);
    }

    @Override
    public String name() {
        return "OpenGL";
    }

    @Override
    public String details() {
        return "Drawn with OpenGL on " + art.device();
    }

    @Override
    public void close() {
        picture.image.setImage(null);
        art.close();
    }
}
