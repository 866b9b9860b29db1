package org.rig2d.app.editor.autorig;

import java.util.List;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Row;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.studio.style.MotionStyle;

/** The sliders for the manner of the starter clips. */
final class StyleRows {
    private StyleRows() {}

    static List<Row> addTo(Form form, Field<MotionStyle> style) {
        return List.of(
                form.slider(
                                "Stride",
                                0.5f,
                                1.5f,
                                Unit.PERCENT,
                                Form.part(style, MotionStyle::stride, MotionStyle::withStride))
                        .tip("The length of a step"),
                form.slider(
                                "Bounce",
                                0,
                                2,
                                Unit.PERCENT,
                                Form.part(style, MotionStyle::bounce, MotionStyle::withBounce))
                        .tip("How much the body rises and falls"),
                form.slider("Lean", -1, 1, Unit.PERCENT, Form.part(style, MotionStyle::lean, MotionStyle::withLean))
                        .tip("Back on the heels, or into the walk and the run"),
                form.slider("Mood", -1, 1, Unit.PERCENT, Form.part(style, MotionStyle::mood, MotionStyle::withMood))
                        .tip("From slow and slumped to brisk, with the chin up"));
    }
}
