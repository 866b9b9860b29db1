package org.rig2d.app.editor.animate.poses;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Unit;

/** The slider that poses the rig between the key before the playhead and the key after. It springs back to the middle. */
public final class TweenSlider extends HBox {
    private static final String TITLE = "Tween";
    private static final double MIDDLE = 0.5;

    private final Slider slider = new Slider(0, 1, MIDDLE);
    private final Label label = new Label(TITLE);
    private boolean held;

    public TweenSlider(Editor editor) {
        BlendDrag drag = new BlendDrag(editor);
        slider.setId("tween");
        slider.setFocusTraversable(false);
        slider.setMinWidth(40);
        slider.setPrefWidth(100);
        slider.getStyleClass().add(Styles.SMALL);
        Buttons.tip(
                slider,
                () ->
                        "Drag to pose the selection, or the whole rig, between the key before the playhead and the key after");
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            held = true;
            drag.start(slider, () -> KeyTween.of(editor));
            show(drag);
        });
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            held = false;
            drag.finish(share());
            slider.setValue(MIDDLE);
            label.setText(TITLE);
        });
        slider.valueProperty().addListener(changed -> show(drag));
        label.getStyleClass().add(Styles.TEXT_MUTED);
        label.setAlignment(Pos.CENTER_RIGHT);
        label.setPrefWidth(42);
        setAlignment(Pos.CENTER_LEFT);
        setSpacing(2);
        getChildren().addAll(label, slider);
    }

    private void show(BlendDrag drag) {
        if (held) {
            label.setText(Unit.PERCENT.format(share()));
            drag.preview(share());
        }
    }

    private float share() {
        return Math.round(slider.getValue() * 100) / 100f;
    }
}
