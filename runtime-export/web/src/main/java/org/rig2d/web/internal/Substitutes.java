package org.rig2d.web.internal;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.rig2d.runtime.internal.crowd.Workers;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.TomlFile;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSString;

/** Stands in for what a browser lacks, for what TeaVM gets wrong, and for what would make the download much larger. */
public final class Substitutes {
    private static final String LOG = "org.rig2d.runtime.internal.RuntimeLog";
    private static final String WORKERS = "org.rig2d.runtime.internal.crowd.Workers";
    private static final String STRING = "java.lang.String";
    private static final String MATH = "java.lang.Math";
    private static final String BUILDER = "java.lang.StringBuilder";
    private static final String DECIMALS = "org.rig2d.core.internal.text.Decimals";
    private static final String TOMLJ = "org.rig2d.runtime.internal.toml.FullToml";

    private Substitutes() {}

    @Replaces(LOG)
    public static void warn(String message) {
        log("warn", message);
    }

    @Replaces(LOG)
    public static void debug(String message) {
        log("debug", message);
    }

    @JSBody(
            params = {"level", "message"},
            script = "console[level]('Rig2D: ' + message);")
    private static native void log(String level, String message);

    @Replaces(TOMLJ)
    public static @Nullable Object word(String word) {
        throw new NoClassDefFoundError();
    }

    @Replaces(TOMLJ)
    public static Cell read(TomlFile file, String text) {
        throw new NoClassDefFoundError();
    }

    /** A crowd has workers only after {@code setThreads}, which a page can't call. */
    @Replaces(WORKERS)
    public static void run(Workers workers, int count) {
        throw new UnsupportedOperationException();
    }

    @Replaces(WORKERS)
    public static void close(Workers workers) {
        throw new UnsupportedOperationException();
    }

    @Replaces(STRING)
    public static String format(String pattern, Object... values) {
        return Formats.format(pattern, values);
    }

    @Replaces(STRING)
    public static String format(Locale root, String pattern, Object... values) {
        return Formats.format(pattern, values);
    }

    @Replaces(STRING)
    public static String toLowerCase(String text, Locale root) {
        return JSString.valueOf(text).toLowerCase().stringValue();
    }

    @Replaces(STRING)
    public static String toUpperCase(String text, Locale root) {
        return JSString.valueOf(text).toUpperCase().stringValue();
    }

    @Replaces(STRING)
    public static boolean equalsIgnoreCase(String text, @Nullable String other) {
        return other != null && toLowerCase(text, Locale.ROOT).equals(toLowerCase(other, Locale.ROOT));
    }

    /** This and the rest of {@code Math} get their code from {@code MathInstructions}. */
    @Replaces(MATH)
    public static native float abs(float number);

    @Replaces(MATH)
    public static native double abs(double number);

    @Replaces(MATH)
    public static native double ceil(double number);

    @Replaces(MATH)
    public static native double floor(double number);

    @Replaces(MATH)
    public static native double rint(double number);

    @Replaces(MATH)
    public static native double sqrt(double number);

    /** The runtime asks only of ASCII. */
    @Replaces("java.lang.Character")
    public static boolean isLetterOrDigit(char c) {
        return isLetterOrDigit((int) c);
    }

    @Replaces("java.lang.Character")
    public static boolean isLetterOrDigit(int c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    /** Numbers become text only in messages, and TeaVM's tables for that are large. */
    @Replaces(BUILDER)
    public static StringBuilder append(StringBuilder text, double number) {
        return text.append(textOf(number, false));
    }

    @Replaces(BUILDER)
    public static StringBuilder append(StringBuilder text, float number) {
        return text.append(textOf(number, true));
    }

    @Replaces(DECIMALS)
    public static String of(double number) {
        return textOf(number, false);
    }

    @Replaces(DECIMALS)
    public static String of(float number) {
        return textOf(number, true);
    }

    @JSBody(
            params = {"number", "single"},
            script = "return String(single ? Number(number.toPrecision(7)) : number);")
    private static native String textOf(double number, boolean single);

    /** The browser's rounds exactly, as the JVM's does, and equal digests need that. */
    @Replaces("java.lang.Double")
    public static double parseDouble(String number) {
        return parse(number);
    }

    @JSBody(params = "number", script = "return Number(number);")
    private static native double parse(String number);
}
