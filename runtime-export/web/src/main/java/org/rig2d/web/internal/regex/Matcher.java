package org.rig2d.web.internal.regex;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;

/** Stands in for {@link java.util.regex.Matcher}. */
public final class Matcher {
    private final Pattern pattern;
    private final JSString text;
    private @Nullable JSObject finder;
    private @Nullable JSObject match;

    Matcher(Pattern pattern, String text) {
        this.pattern = pattern;
        this.text = JSString.valueOf(text);
    }

    public boolean matches() {
        match = RegExps.next(pattern.script(true, false), text);
        return match != null;
    }

    public boolean find() {
        if (finder == null) {
            finder = pattern.script(false, true);
        }
        match = RegExps.next(finder, text);
        return match != null;
    }

    public @Nullable String group(int number) {
        return RegExps.groupOf(Objects.requireNonNull(match), number);
    }

    public int start() {
        return RegExps.startOf(Objects.requireNonNull(match));
    }

    public int end() {
        return start() + Objects.requireNonNull(group(0)).length();
    }

    public String replaceAll(String replacement) {
        return RegExps.replace(text, pattern.script(false, true), replacement);
    }

    public String replaceFirst(String replacement) {
        return RegExps.replace(text, pattern.script(false, false), replacement);
    }
}
