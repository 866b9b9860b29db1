package org.rig2d.web.internal.regex;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;

/** Stands in for {@link java.util.regex.Pattern}. Of the inline flags it knows a leading {@code (?i)}. */
public final class Pattern {
    private static final String ANY_CASE = "(?i)";

    private final String source;
    private final String flags;

    private Pattern(String regex) {
        boolean anyCase = regex.startsWith(ANY_CASE);
        source = anyCase ? regex.substring(ANY_CASE.length()) : regex;
        flags = anyCase ? "ui" : "u";
    }

    public static Pattern compile(String regex) {
        return new Pattern(regex);
    }

    public static boolean matches(String regex, CharSequence text) {
        return compile(regex).matcher(text).matches();
    }

    public Matcher matcher(CharSequence text) {
        return new Matcher(this, text.toString());
    }

    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (Matcher gap = matcher(text); (limit <= 0 || parts.size() < limit - 1) && gap.find(); ) {
            if (gap.end() > 0) {
                parts.add(text.substring(from, gap.start()));
                from = gap.end();
            }
        }
        parts.add(text.substring(from));
        while (limit == 0
                && from > 0
                && !parts.isEmpty()
                && parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[0]);
    }

    JSObject script(boolean whole, boolean global) {
        return RegExps.regExp(whole ? "^(?:" + source + ")$" : source, global ? flags + "g" : flags);
    }
}
