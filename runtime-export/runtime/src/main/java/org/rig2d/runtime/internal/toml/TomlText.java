package org.rig2d.runtime.internal.toml;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.text.Decimals;
import org.rig2d.core.internal.text.Spelling;

/** Lays tables out as text: one key, point or triangle a line, so that a small edit makes a small diff. */
public final class TomlText {
    private static final int NUMBERS_A_LINE = 16;
    private static final Pattern BARE_KEY = Pattern.compile("[A-Za-z0-9_-]+");

    private final StringBuilder out = new StringBuilder();

    private TomlText() {}

    public static String of(TableOut table) {
        TomlText text = new TomlText();
        text.body(table.entries(), "");
        return text.out.toString();
    }

    private void body(Map<String, Object> entries, String prefix) {
        entries.forEach((key, value) -> {
            if (!standsBelow(value)) {
                out.append(key(key)).append(" = ");
                value(value, true);
                out.append('\n');
            }
        });
        entries.forEach((key, value) -> {
            if (standsBelow(value)) {
                sections(prefix + key(key), value);
            }
        });
    }

    private void sections(String name, Object value) {
        for (Object table : value instanceof List<?> list ? list : List.of(value)) {
            Map<String, Object> entries = entries(table);
            if (value instanceof List
                    || entries.isEmpty()
                    || !entries.values().stream().allMatch(TomlText::standsBelow)) {
                out.append(out.isEmpty() ? "" : "\n")
                        .append(value instanceof List ? "[[" + name + "]]\n" : "[" + name + "]\n");
            }
            body(entries, name + ".");
        }
    }

    /** Whether a value gets headers of its own. Unknown lists of tables do where they hold more than short values. */
    private static boolean standsBelow(Object value) {
        if (value instanceof List<?> list) {
            return !list.isEmpty()
                    && list.stream().allMatch(item -> !(item instanceof List) && standsBelow(item))
                    && list.stream()
                            .anyMatch(item -> item instanceof TableOut
                                    || entries(item).values().stream().anyMatch(TomlText::holdsTable));
        }
        return value instanceof Extras || (value instanceof TableOut table && !table.isInline());
    }

    private static boolean holdsTable(Object value) {
        return value instanceof Extras
                || (value instanceof List<?> list && !list.isEmpty() && list.get(0) instanceof Extras);
    }

    private static Map<String, Object> entries(Object table) {
        return table instanceof TableOut made ? made.entries() : ((Extras) table).entries();
    }

    private void value(Object value, boolean mayWrap) {
        if (value instanceof Float number) {
            out.append(Decimals.of(number));
        } else if (value instanceof String text) {
            out.append(quoted(text));
        } else if (value instanceof List<?> list) {
            list(list, mayWrap);
        } else if (value instanceof TableOut || value instanceof Extras) {
            braces(entries(value));
        } else if (value instanceof Vec2 vector) {
            list(List.of(vector.x(), vector.y()), false);
        } else if (value instanceof Rgba color) {
            list(List.of(color.r(), color.g(), color.b(), color.a()), false);
        } else if (value instanceof Floats floats) {
            list(IntStream.range(0, floats.size()).mapToObj(floats::get).toList(), mayWrap);
        } else if (value instanceof Ints ints) {
            list(ints.stream().boxed().toList(), mayWrap);
        } else {
            out.append(scalar(value));
        }
    }

    private static String scalar(Object value) {
        if (value instanceof Base64Packer.Packed packed) {
            return "'" + packed.base64() + "'";
        } else if (value instanceof Enum<?> constant) {
            return quoted(Spelling.of(constant));
        } else if (value instanceof Double number) {
            return Decimals.of(number);
        } else if (value instanceof OffsetDateTime moment) {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(moment);
        } else if (value instanceof LocalDateTime moment) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(moment);
        } else if (value instanceof LocalTime time) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        } else if (value instanceof Boolean
                || value instanceof Long
                || value instanceof Integer
                || value instanceof LocalDate) {
            return value.toString();
        }
        throw new RigException(
                "a %s can't be written as TOML".formatted(value.getClass().getSimpleName()));
    }

    private void braces(Map<String, Object> entries) {
        String before = "{ ";
        for (Map.Entry<String, Object> entry : entries.entrySet()) {
            out.append(before).append(key(entry.getKey())).append(" = ");
            value(entry.getValue(), false);
            before = ", ";
        }
        out.append(entries.isEmpty() ? "{}" : " }");
    }

    private void list(List<?> items, boolean mayWrap) {
        boolean rows = items.stream()
                .anyMatch(item -> item instanceof List
                        || item instanceof TableOut
                        || item instanceof Extras
                        || item instanceof Floats
                        || item instanceof Ints
                        || item instanceof Vec2);
        boolean wrap = mayWrap && (rows || items.size() > NUMBERS_A_LINE);
        out.append('[');
        for (int i = 0; i < items.size(); i++) {
            boolean newLine = wrap && (rows || i % NUMBERS_A_LINE == 0);
            out.append(i == 0 ? "" : ",").append(newLine ? "\n  " : i == 0 ? "" : " ");
            value(items.get(i), false);
        }
        out.append(wrap ? ",\n]" : "]");
    }

    private static String key(String key) {
        return BARE_KEY.matcher(key).matches() ? key : quoted(key);
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            int simple = "\"\\\n\t\r".indexOf(c);
            if (simple >= 0) {
                quoted.append('\\').append("\"\\ntr".charAt(simple));
            } else if (Character.isISOControl(c)
                    || c == 0x2028
                    || c == 0x2029
                    || c == 0xFEFF
                    || c == 0xFFFE
                    || c == 0xFFFF) {
                quoted.append("\\u%04X".formatted(c));
            } else {
                quoted.appendCodePoint(Character.getType(c) == Character.SURROGATE ? 0xFFFD : c);
            }
        });
        return quoted.append('"').toString();
    }
}
