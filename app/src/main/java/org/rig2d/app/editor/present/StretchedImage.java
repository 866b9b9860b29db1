package org.rig2d.app.editor.present;

import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;

/** An image in device pixels, stretched over whatever size the viewport gives it. */
final class StretchedImage extends Pane {
    final ImageView image = new ImageView();

    StretchedImage() {
        getChildren().add(image);
        image.setManaged(false);
        image.fitWidthProperty().bind(widthProperty());
        image.fitHeightProperty().bind(heightProperty());
    }
}
