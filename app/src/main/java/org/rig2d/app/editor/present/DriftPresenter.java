package org.rig2d.app.editor.present;

import java.time.Duration;
import java.util.Objects;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;

/** Draws with OpenGL, and hands the texture to JavaFX through DriftFX. */
final class DriftPresenter implements Presenter {
    /** DriftFX waits for ever when its other end has failed. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Node surface;
    private final StackPane view;
    private final OffscreenViewport art;
    private String transferName = "";
    private @Nullable Object swapchain;
    private int width;
    private int height;

    DriftPresenter() {
        // Only the hardware pipelines have 3D, and DriftFX needs one of them. It would log its failure and carry on.
        if (!Platform.isSupported(ConditionalFeature.SCENE3D)) {
            throw new RigException("DriftFX is not used: JavaFX runs on its software pipeline");
        }
        surface = DriftApi.newSurface();
        view = new StackPane(surface);
        // DriftFX unbinds the texture of whatever JavaFX has queued just before it, which turns the grid black.
        // A fill too faint to see, and with no texture, gets the grid drawn first.
        view.setBackground(Background.fill(Color.gray(0.5, 0.001)));
        art = new OffscreenViewport();
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public void show(ViewportScene frame) {
        if (swapchain == null || frame.width() != width || frame.height() != height) {
            art.thread().run(PATIENCE, () -> resize(frame.width(), frame.height()));
        }
        Object chain = Objects.requireNonNull(swapchain);
        art.draw(frame);
        art.thread().run(PATIENCE, () -> {
            Object image = DriftApi.acquire(chain);
            art.canvas().copyTo(DriftApi.textureOf(image));
            DriftApi.present(chain, image);
        });
    }

    private void resize(int across, int down) {
        if (swapchain != null) {
            DriftApi.dispose(swapchain);
            swapchain = null;
        }
        // On Windows the question needs a current context.
        Object transfer = DriftApi.bestTransfer();
        transferName = DriftApi.nameOf(transfer);
        swapchain = DriftApi.createSwapchain(surface, across, down, transfer);
        width = across;
        height = down;
    }

    @Override
    public String name() {
        return "DriftFX";
    }

    @Override
    public String details() {
        return "Drawn with OpenGL on %s, and shown by DriftFX (%s)".formatted(art.device(), transferName);
    }

    @Override
    public void close() {
        view.getChildren().clear();
        art.close();
    }
}
