package org.rig2d.core.anim;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lombok.With;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.text.Decimals;

/** A test of one of the rig's parameters, such as {@code speed > 0.5}. */
@With
public record Comparison(String parameter, Operator operator, float value) {
    private static final Pattern SPELLING =
            Pattern.compile("(.*[^<>=!])(<=|>=|==|!=|<|>)\\s*([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?)");

    /** How the parameter must stand to the value. */
    public enum Operator {
        LESS("<"),
        AT_MOST("<="),
        EQUAL("=="),
        UNEQUAL("!="),
        AT_LEAST(">="),
        GREATER(">");

        private final String symbol;

        Operator(String symbol) {
            this.symbol = symbol;
        }
    }

    public Comparison {
        Checks.that(!parameter.isBlank(), "a comparison needs a parameter");
        Checks.factor("a comparison's value", value);
    }

    /** Reads what {@link #toString} writes. */
    public static Comparison parse(String text) {
        Matcher parts = SPELLING.matcher(text.strip());
        for (Operator operator : parts.matches() ? Operator.values() : new Operator[0]) {
            if (operator.symbol.equals(parts.group(2))) {
                return new Comparison(parts.group(1).strip(), operator, Float.parseFloat(parts.group(3)));
            }
        }
        throw new RigException(
                "'%s' is no comparison; write a parameter, one of < <= == != >= >, and a number, as in speed > 0.5"
                        .formatted(text));
    }

    /** Whether it holds while the parameter stands there. */
    public boolean holds(float at) {
        return switch (operator) {
            case LESS -> at < value;
            case AT_MOST -> at <= value;
            case EQUAL -> at == value;
            case UNEQUAL -> at != value;
            case AT_LEAST -> at >= value;
            case GREATER -> at > value;
        };
    }

    @Override
    public String toString() {
        return parameter + " " + operator.symbol + " " + Decimals.of(value).replaceFirst("\\.0$", "");
    }
}
