package org.rig2d.app.editor.animate.board;

import java.math.BigDecimal;
import java.math.RoundingMode;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.rig2d.core.Vec2;

/** Draws on a board's canvas, in pixels, with crisp lines. */
public record BoardPen(GraphicsContext graphics, BoardColors ink) {
    /** About how wide a letter is. */
    private static final double LETTER = 6.4;

    public void fill(double x, double y, double width, double height, Color colour) {
        graphics.setFill(colour);
        graphics.fillRect(
                Math.round(x),
                Math.round(y),
                Math.round(x + width) - Math.round(x),
                Math.round(y + height) - Math.round(y));
    }

    public void upright(double x, double top, double bottom, Color colour) {
        fill(Math.floor(x), top, 1, bottom - top, colour);
    }

    public void level(double left, double right, double y, Color colour) {
        fill(left, Math.floor(y), right - left, 1, colour);
    }

    public void line(Vec2 from, Vec2 to, Color colour, double width) {
        graphics.setStroke(colour);
        graphics.setLineWidth(width);
        graphics.strokeLine(from.x(), from.y(), to.x(), to.y());
    }

    public void plate(double x, double y, double width, double height, double radius, Color colour) {
        graphics.setFill(colour);
        graphics.fillRoundRect(x, y, width, height, 2 * radius, 2 * radius);
    }

    public void dot(Vec2 at, double radius, Color colour) {
        graphics.setFill(colour);
        graphics.fillOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
    }

    public void diamond(double x, double y, double radius, Color colour) {
        graphics.setFill(colour);
        graphics.fillPolygon(
                new double[] {x - radius, x, x + radius, x}, new double[] {y, y - radius, y, y + radius}, 4);
    }

    /** A triangle with its tip at a point; {@code along} is from its base to there. */
    public void arrowhead(Vec2 tip, Vec2 along, Color colour) {
        Vec2 base = tip.minus(along);
        Vec2 aside = new Vec2(along.y(), -along.x()).times(0.6);
        graphics.setFill(colour);
        graphics.fillPolygon(
                new double[] {tip.x(), base.x() + aside.x(), base.x() - aside.x()},
                new double[] {tip.y(), base.y() + aside.y(), base.y() - aside.y()},
                3);
    }

    /** One line whose middle is at {@code y}, cut short to about {@code room} pixels. */
    public void text(String text, double x, double y, double room, Font font, Color colour) {
        write(text, x, y, room, font, colour, TextAlignment.LEFT);
    }

    public void centred(String text, double x, double y, double room, Font font, Color colour) {
        write(text, x, y, room, font, colour, TextAlignment.CENTER);
    }

    private void write(String text, double x, double y, double room, Font font, Color colour, TextAlignment alignment) {
        int letters = (int) Math.min(200, room / (LETTER * font.getSize() / BoardColors.FONT.getSize()));
        boolean fits = text.codePointCount(0, text.length()) <= letters;
        if (fits || letters >= 3) {
            graphics.setFont(font);
            graphics.setFill(colour);
            graphics.setTextAlign(alignment);
            graphics.setTextBaseline(VPos.CENTER);
            graphics.fillText(
                    (fits ? text : text.substring(0, text.offsetByCodePoints(0, letters - 1)) + "…").replace('\n', ' '),
                    Math.round(x),
                    Math.round(y),
                    room);
        }
    }

    /** The playhead, with a label in the ruler. */
    public void playhead(double x, String label, double ruler, double height) {
        double half = 5 + label.length() * 3.3;
        fill(Math.floor(x), ruler - 2, 1, height, ink.accent());
        plate(Math.floor(x) + 0.5 - half, ruler - 17, 2 * half, 16, 3, ink.accent());
        centred(label, x, ruler - 9, 200, BoardColors.SMALL, Color.WHITE);
    }

    /** A round number without a needless fraction. */
    public static String number(double value) {
        return BigDecimal.valueOf(value)
                .setScale(4, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
