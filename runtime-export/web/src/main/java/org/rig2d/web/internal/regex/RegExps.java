package org.rig2d.web.internal.regex;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;

/** The calls into JavaScript, which TeaVM does not allow in a class that stands in for another. */
public final class RegExps {
    private RegExps() {}

    @JSBody(
            params = {"source", "flags"},
            script = "return new RegExp(source, flags);")
    public static native JSObject regExp(String source, String flags);

    @JSBody(
            params = {"regex", "text"},
            script = "var m = regex.exec(text); if (m && !m[0]) regex.lastIndex++; return m;")
    public static native @Nullable JSObject next(JSObject regex, JSString text);

    @JSBody(
            params = {"match", "number"},
            script = "return match[number];")
    public static native @Nullable String groupOf(JSObject match, int number);

    @JSBody(params = "match", script = "return match.index;")
    public static native int startOf(JSObject match);

    @JSBody(
            params = {"text", "regex", "replacement"},
            script = "return text.replace(regex, replacement);")
    public static native String replace(JSString text, JSObject regex, String replacement);
}
