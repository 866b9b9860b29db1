package org.rig2d.app.editor.animate.board;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The arguments of an event or a call as one line: {@code 3, 0.5, true, left, "a, b"}. */
public final class ArgumentsText {
    private static final Pattern ONE = Pattern.compile("\\G\\s*+(?:\"((?:\\\\.|[^\"\\\\])*+)\"\\s*+|([^,]*+))(?:,|$)");

    private ArgumentsText() {}

    public static String spell(List<Object> arguments) {
        return arguments.stream().map(ArgumentsText::spell).collect(Collectors.joining(", "));
    }

    private static String spell(Object argument) {
        String text = argument.toString();
        boolean plain = argument instanceof Number
                || argument instanceof Boolean
                || (text.matches("[^\\s\",]([^\",]*[^\\s\",])?") && bare(text) instanceof String);
        return plain ? text : '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** Lists and tables can't be typed here, so one of {@code before} that still reads the same is kept as it was. */
    public static List<Object> parse(String line, List<Object> before) {
        List<Object> arguments = new ArrayList<>();
        Matcher matcher = ONE.matcher(line.strip());
        while (matcher.find() && !matcher.group().isEmpty()) {
            Object read = matcher.group(1) != null
                    ? matcher.group(1).replaceAll("\\\\(.)", "$1")
                    : bare(matcher.group(2).strip());
            arguments.add(before.stream()
                    .filter(old -> spell(old).equals(spell(read)))
                    .findFirst()
                    .orElse(read));
        }
        return arguments;
    }

    private static Object bare(String text) {
        if (text.matches("[-+]?[0-9]{1,18}")) {
            return Long.valueOf(text);
        }
        if (text.matches("[-+]?[0-9]*\\.?[0-9]+([eE][-+]?[0-9]{1,2})?")) {
            return Double.valueOf(text);
        }
        return text.equals("true") || text.equals("false") ? Boolean.valueOf(text) : text;
    }
}
