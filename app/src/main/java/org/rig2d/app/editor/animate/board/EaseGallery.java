package org.rig2d.app.editor.animate.board;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.HPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.anim.Ease;

/** Every ease as a small curve: a column for each family, and a row for each of its four forms. */
public final class EaseGallery {
    private static final double SIDE = 40;
    private static final int STEPS = 48;

    private EaseGallery() {}

    public static String titleOf(Ease ease) {
        return Form.titleOf(ease).replace("In out", "In-out").replace("Out in", "Out-in");
    }

    /** Opens it above a control. {@code choose} may be called many times, as it stays open for comparing. */
    public static void show(Workbench bench, Region owner, Consumer<Ease> choose) {
        GridPane grid = new GridPane(2, 2);
        grid.setId("ease-gallery");
        List<String> forms = List.of("In", "Out", "In-out", "Out-in");
        for (int row = 0; row < forms.size(); row++) {
            grid.add(caption(forms.get(row)), 0, row + 1);
        }
        for (Ease ease : Ease.values()) {
            Button button = Buttons.text("", () -> bench.editor().attempt(() -> choose.accept(ease)));
            button.setGraphic(picture(ease, BoardColors.of(bench.dark().get())));
            button.getStyleClass().add("icon-button");
            button.setId("ease-" + ease.name().toLowerCase(Locale.ROOT));
            Buttons.tip(button, () -> titleOf(ease));
            int column = 1 + (ease.ordinal() + 3) / 4;
            int row = ease == Ease.LINEAR ? 1 : 1 + (ease.ordinal() - 1) % 4;
            grid.add(button, column, row);
            if (row == 1) {
                String family = ease.name().replace("IN_", "");
                grid.add(caption(family.charAt(0) + family.substring(1).toLowerCase(Locale.ROOT)), column, 0);
            }
        }
        DockParts.pop(owner, grid);
    }

    private static Label caption(String text) {
        Label label = new Label(text);
        label.getStyleClass().addAll(Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        GridPane.setHalignment(label, HPos.CENTER);
        return label;
    }

    private static Canvas picture(Ease ease, BoardColors ink) {
        Canvas canvas = new Canvas(SIDE, SIDE);
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        new BoardPen(graphics, ink).fill(0, 9, SIDE, SIDE - 18, BoardColors.faded(ink.line(), 0.4));
        graphics.setStroke(ink.accent());
        graphics.setLineWidth(1.5);
        graphics.strokePolyline(
                IntStream.rangeClosed(0, STEPS)
                        .mapToDouble(i -> 1 + (SIDE - 2) * i / STEPS)
                        .toArray(),
                IntStream.rangeClosed(0, STEPS)
                        .mapToDouble(i -> SIDE - 9 - (SIDE - 18) * ease.apply((float) i / STEPS))
                        .toArray(),
                STEPS + 1);
        return canvas;
    }
}
