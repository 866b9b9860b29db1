package org.rig2d.app.editor.present;

import java.nio.IntBuffer;
import java.util.Arrays;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import org.rig2d.core.Rgba;
import org.rig2d.export.Framing;
import org.rig2d.export.SoftwareRenderer;

/** Draws without a GPU. */
final class SoftwarePresenter implements Presenter {
    private final SoftwareRenderer renderer = new SoftwareRenderer();
    private final StretchedImage picture = new StretchedImage();
    private WritableImage image = new WritableImage(1, 1);
    private int[] pixels = new int[1];

    @Override
    public Region view() {
        return picture;
    }

    @Override
    public void show(ViewportScene frame) {
        int width = frame.width();
        int height = frame.height();
        if (image.getWidth() != width || image.getHeight() != height) {
            image = new WritableImage(width, height);
            pixels = new int[width * height];
        }
        Arrays.fill(pixels, 0);
        Framing framing = new Framing(frame.view(), width, height);
        frame.poses().forEach(pose -> renderer.draw(pose, frame.textures(), framing, Rgba.WHITE, pixels));
        frame.containGlow(IntBuffer.wrap(pixels));
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        picture.image.setImage(image);
    }

    @Override
    public String name() {
        return "Software";
    }

    @Override
    public String details() {
        return "Drawn without OpenGL";
    }

    @Override
    public void close() {
        picture.image.setImage(null);
    }
}
