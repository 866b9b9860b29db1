package org.rig2d.app.editor.animate.board;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;

/** The colours that boards are drawn in, to match the theme. */
public record BoardColors(
        Color panel,
        Color ground,
        Color band,
        Color grid,
        Color line,
        Color muted,
        Color text,
        Color accent,
        Color selected,
        Color live,
        List<Color> families) {
    public static final Font FONT = Font.font(11.5);
    public static final Font SMALL = Font.font(10);
    public static final Font BOLD = Font.font(null, FontWeight.BOLD, 11.5);

    private static final BoardColors DARK = of(
            "#171b22 #0f1319 #1b212a #232a34 #39414c #8b949e #d6dde5 #4c9fff #ffb02e #3fb950 #58a6ff #56d364 #ff7b72 #d2a8ff #39c5cf #f778ba #c9b458 #b0b8c4");
    private static final BoardColors LIGHT = of(
            "#f6f8fa #ffffff #edf1f5 #e3e8ee #c3cbd4 #5d6772 #24292f #0969da #e87b00 #1a7f37 #218bff #2da44e #e5484d #8250df #1b8a94 #bf3989 #8a6d00 #57606a");

    private static BoardColors of(String colours) {
        List<Color> all = Stream.of(colours.split(" ")).map(Color::web).toList();
        return new BoardColors(
                all.get(0),
                all.get(1),
                all.get(2),
                all.get(3),
                all.get(4),
                all.get(5),
                all.get(6),
                all.get(7),
                all.get(8),
                all.get(9),
                all.subList(10, all.size()));
    }

    public static BoardColors of(boolean dark) {
        return dark ? DARK : LIGHT;
    }

    /** Blue, green, red, violet, teal, pink, olive and grey, in turn. */
    public Color family(int index) {
        return families.get(index % families.size());
    }

    public static Color faded(Color colour, double opacity) {
        return colour.deriveColor(0, 1, 1, opacity);
    }
}
