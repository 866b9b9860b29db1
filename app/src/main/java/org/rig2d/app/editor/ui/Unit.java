package org.rig2d.app.editor.ui;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.property.Measure;

/** How a stored number is shown and typed. */
public enum Unit {
    /** World units, shown as pixels. */
    PIXELS(Polygon.DEFAULT_PIXELS_PER_UNIT, 1, 1, ""),
    /** Radians, shown as degrees. */
    DEGREES(180 / Math.PI, 0.5, 1, "°"),
    /** From 0 to 1, shown from 0 to 100. */
    PERCENT(100, 0.5, 1, "%"),
    SECONDS(1, 0.01, 3, "s"),
    /** As it is stored. */
    PLAIN(1, 0.01, 3, ""),
    /** A whole number. */
    COUNT(1, 0.15, 0, "");

    private static final Pattern NUMBER =
            Pattern.compile("([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d{1,2})?)\\s*(?:px|°|%|s)?");
    private static final double LARGEST = 1e7;

    private final double factor;
    private final double perPixel;
    private final int decimals;
    private final String suffix;

    Unit(double factor, double perPixel, int decimals, String suffix) {
        this.factor = factor;
        this.perPixel = perPixel;
        this.decimals = decimals;
        this.suffix = suffix;
    }

    public static Unit of(Measure measure) {
        return valueOf(measure.name());
    }

    public String format(float stored) {
        return BigDecimal.valueOf(stored * factor)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                + suffix;
    }

    /** The number to store, or null if the text is none. A decimal comma works. */
    public @Nullable Float parse(String text) {
        Matcher match = NUMBER.matcher(text.strip().replace(',', '.').replace('−', '-'));
        double shown = match.matches() ? Double.parseDouble(match.group(1)) : Double.NaN;
        if (!(Math.abs(shown) <= LARGEST) || (decimals == 0 && shown != Math.rint(shown))) {
            return null;
        }
        return (float) (shown / factor);
    }

    /** After a drag of so many screen pixels. */
    float dragged(float stored, double pixels) {
        return rounded(stored + pixels * perPixel / factor);
    }

    float rounded(double stored) {
        double step = Math.pow(10, decimals);
        return (float) (Math.rint(stored * factor * step) / step / factor);
    }
}
