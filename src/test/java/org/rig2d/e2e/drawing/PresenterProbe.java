package org.rig2d.e2e.drawing;

import java.util.List;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelReader;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.rig2d.app.editor.present.Presenter;
import org.rig2d.app.editor.present.ViewportScene;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.runtime.RigAsset;

/** Shows a red square at the top left of a blue canvas through a presenter. As a program, it prints what it sees. */
final class PresenterProbe {
    /** What {@link #look} gives when all is well. */
    static final String RED_OVER_BLUE = "ffff0000 ff0000ff ff0000ff";

    private static final int SIDE = 100;

    private final Presenter presenter;
    private final Scene scene;

    PresenterProbe(Presenter presenter) {
        this.presenter = presenter;
        Canvas ground = new Canvas(SIDE, SIDE);
        ground.getGraphicsContext2D().setFill(Color.BLUE);
        ground.getGraphicsContext2D().fillRect(0, 0, SIDE, SIDE);
        // A window manager may give the window any size.
        presenter.view().setPrefSize(SIDE, SIDE);
        scene = new Scene(new Pane(ground, presenter.view()), SIDE, SIDE);
    }

    /** {@code pixels} is the frame's side, which differs from the view's on a dense screen. */
    void show(int pixels) {
        Bitmap white = new Bitmap(1, 1, new int[] {-1});
        Textures textures = name -> white;
        Document document = Document.empty("Root");
        document = document.with(
                Node.of(new NodeId("square"), "square", document.root().id())
                        .withPolygon(Polygon.of("white").withPixelsPerUnit(1).withColor(new Rgba(1, 0, 0, 1))));
        presenter.show(new ViewportScene(
                List.of(RigAsset.of(document, textures).setupPose()),
                textures,
                new Bounds(-0.5f, -1.5f, 1.5f, 0.5f),
                pixels,
                pixels));
    }

    /** The pixels just inside the square's bottom right corner, and just right of and below that. */
    String look() {
        PixelReader seen = scene.snapshot(null).getPixelReader();
        return "%x %x %x".formatted(seen.getArgb(47, 47), seen.getArgb(53, 47), seen.getArgb(47, 53));
    }

    public static void main(String[] arguments) {
        Platform.startup(() -> {
            PresenterProbe probe = new PresenterProbe(Presenter.create());
            Stage stage = new Stage();
            stage.setScene(probe.scene);
            stage.show();
            probe.show(60);
            probe.show(SIDE);
            PauseTransition wait = new PauseTransition(Duration.millis(500));
            wait.setOnFinished(event -> Platform.runLater(() -> {
                System.out.println(probe.presenter.name() + " " + probe.look());
                System.out.println(probe.presenter.details());
                System.exit(0);
            }));
            wait.play();
        });
    }
}
