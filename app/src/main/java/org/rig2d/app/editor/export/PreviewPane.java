package org.rig2d.app.editor.export;

import java.util.List;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.rig2d.app.editor.ui.FxImages;
import org.rig2d.export.internal.format.ExportPreview;

/** Loops the export preview on a chequered ground. */
final class PreviewPane extends VBox {
    private static final double SIDE = 380;

    private final ImageView picture = new ImageView();
    private final Label caption = new Label();
    private final Label summary = new Label();
    private final Timeline timeline = new Timeline();

    PreviewPane() {
        picture.setId("export-picture");
        picture.setPreserveRatio(true);
        picture.setFitWidth(SIDE);
        picture.setFitHeight(SIDE);
        StackPane stage = new StackPane(picture);
        stage.getStyleClass().add("export-stage");
        stage.setMinSize(SIDE + 20, SIDE + 20);
        summary.setId("export-summary");
        caption.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(caption, Priority.ALWAYS);
        HBox line = new HBox(12, caption, summary);
        line.setAlignment(Pos.CENTER_LEFT);
        line.setPrefWidth(SIDE);
        getChildren().addAll(stage, line);
        setSpacing(6);
        timeline.setCycleCount(Animation.INDEFINITE);
    }

    /** Dims what it shows, which is out of date. */
    void await() {
        picture.setOpacity(0.4);
        summary.setText("Previewing…");
    }

    void show(ExportPreview shown) {
        stop();
        List<ExportPreview.Slide> slides = shown.slides();
        picture.setOpacity(1);
        picture.setImage(null);
        caption.setText("");
        summary.setText(shown.summary());
        Duration clock = Duration.ZERO;
        for (ExportPreview.Slide slide : slides) {
            Image image = FxImages.of(slide.image());
            Runnable turn = () -> {
                picture.setImage(image);
                caption.setText(slide.caption());
            };
            if (picture.getImage() == null) {
                turn.run();
            }
            timeline.getKeyFrames().add(new KeyFrame(clock, event -> turn.run()));
            clock = clock.add(Duration.seconds(slide.seconds()));
        }
        if (slides.size() > 1) {
            timeline.getKeyFrames().add(new KeyFrame(clock));
            timeline.play();
        }
    }

    void stop() {
        timeline.stop();
        timeline.getKeyFrames().clear();
    }
}
