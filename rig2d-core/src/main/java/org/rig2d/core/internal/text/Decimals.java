package org.rig2d.core.internal.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.DoublePredicate;

/** The shortest decimals that read back as the same number. The JDK's own differ from one version to the next. */
public final class Decimals {
    private static final int QUICK_PLACES = 12;
    private static final int DOUBLE_DIGITS = 17;

    private Decimals() {}

    public static String of(float value) {
        double power = 1;
        for (int places = 0; places <= QUICK_PLACES && Math.abs(value) * power < 1e12; places++, power *= 10) {
            // Both operands are exact, so the quotient is the double that a parser makes of these digits.
            long digits = Math.round(value * power);
            if ((float) (digits / power) == value) {
                return places == 0
                        ? digits + ".0"
                        : BigDecimal.valueOf(digits, places).toPlainString();
            }
        }
        return Float.isFinite(value) ? text(shortest(value, read -> (float) read == value)) : of((double) value);
    }

    public static String of(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
        }
        return value == 0 ? Double.toString(value) : text(shortest(value, read -> read == value));
    }

    /** The rounding of a finite value with the fewest digits that {@code serves}. */
    public static BigDecimal shortest(double value, DoublePredicate serves) {
        BigDecimal exact = new BigDecimal(value);
        for (int digits = 1; digits < DOUBLE_DIGITS; digits++) {
            BigDecimal rounded = exact.round(new MathContext(digits));
            if (serves.test(rounded.doubleValue())) {
                return rounded;
            }
        }
        return exact.round(new MathContext(DOUBLE_DIGITS));
    }

    private static String text(BigDecimal value) {
        String text = Math.abs(value.scale()) > QUICK_PLACES ? value.toString() : value.toPlainString();
        return text.contains(".") || text.contains("E") ? text : text + ".0";
    }
}
