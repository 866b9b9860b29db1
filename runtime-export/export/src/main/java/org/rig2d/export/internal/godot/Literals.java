package org.rig2d.export.internal.godot;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Affine;
import org.rig2d.core.Extras;
import org.rig2d.core.doc.Polygon;

/** Values as Godot's text scenes spell them. Points and matrices come in a rig's units and axes. */
final class Literals {
    static final double PIXELS = Polygon.DEFAULT_PIXELS_PER_UNIT;

    private Literals() {}

    /** Always with a point, since Godot would not interpolate between a whole number and a fraction. */
    static String real(double value) {
        String text = number(value, 6);
        return text.contains(".") ? text : text + ".0";
    }

    static String number(double value, int places) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(places, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString()
                : "0";
    }

    static String of(String type, int places, double... numbers) {
        return Arrays.stream(numbers)
                .mapToObj(value -> number(value, places))
                .collect(Collectors.joining(", ", type + "(", ")"));
    }

    static String point(float[] xy) {
        return of("Vector2", 4, PIXELS * xy[0], -PIXELS * xy[1]);
    }

    static double[] pixels(float[] points) {
        return IntStream.range(0, points.length)
                .mapToDouble(i -> (i % 2 == 0 ? PIXELS : -PIXELS) * points[i])
                .toArray();
    }

    static String matrix(Affine m) {
        return of("Transform2D", 7, m.a(), -m.b(), -m.c(), m.d(), PIXELS * m.x(), -PIXELS * m.y());
    }

    static String color(float[] rgba) {
        return of("Color", 4, rgba[0], rgba[1], rgba[2], rgba[3]);
    }

    static String path(String path) {
        return "NodePath(" + text(path) + ")";
    }

    static String text(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(letter -> {
            if (letter == '"' || letter == '\\') {
                quoted.append('\\').appendCodePoint(letter);
            } else if (letter == '\n' || letter == '\t') {
                quoted.append(letter == '\n' ? "\\n" : "\\t");
            } else if (letter == 0 || Character.getType(letter) == Character.SURROGATE) {
                quoted.append('_');
            } else if (letter < ' ') {
                quoted.append("\\u%04x".formatted(letter));
            } else {
                quoted.appendCodePoint(letter);
            }
        });
        return quoted.append('"').toString();
    }

    static String list(Stream<String> items) {
        return items.collect(Collectors.joining(", ", "[", "]"));
    }

    /** Of values that are spelt already. */
    static String dictionary(Map<String, String> entries) {
        return entries.entrySet().stream()
                .map(entry -> text(entry.getKey()) + ": " + entry.getValue())
                .collect(Collectors.joining(",\n", "{\n", "\n}"));
    }

    /** Plain data, such as an event's arguments. */
    static String data(Object value) {
        if (value instanceof List<?> items) {
            return list(items.stream().map(Literals::data));
        } else if (value instanceof Extras table) {
            return data(table.entries());
        } else if (value instanceof Map<?, ?> table) {
            Map<String, String> entries = new LinkedHashMap<>();
            table.forEach((key, item) -> entries.put(String.valueOf(key), data(item)));
            return dictionary(entries);
        } else if (value instanceof Double || value instanceof Float) {
            return real(Double.parseDouble(value.toString()));
        }
        return value instanceof Number || value instanceof Boolean ? value.toString() : text(value.toString());
    }
}
