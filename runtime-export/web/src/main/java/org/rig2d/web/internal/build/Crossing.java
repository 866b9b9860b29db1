package org.rig2d.web.internal.build;

import org.jspecify.annotations.Nullable;

/**
 * How values of one type cross between JavaScript and Java. In each pattern, {@code @} stands for the value.
 *
 * @param declared its type in TypeScript
 * @param test JavaScript that tells whether an argument is of this type
 * @param inward Java that makes it from a {@code JSObject}; null if it only goes out
 * @param outward Java that makes a {@code JSObject} of it; null if it only comes in
 * @param primitive the Java type as which it crosses unconverted where it is a whole argument or result, or null
 */
record Crossing(
        String declared,
        String test,
        @Nullable String inward,
        @Nullable String outward,
        @Nullable String primitive) {
    static final Crossing VOID = new Crossing("void", "", null, "@", "void");

    Crossing(String declared, String test, @Nullable String inward, @Nullable String outward) {
        this(declared, test, inward, outward, null);
    }

    /** The Java type of a binding's argument or result. */
    String wire() {
        return primitive != null ? primitive : "JSObject";
    }

    String tests(String value) {
        return test.replace("@", value);
    }

    String fromObject(String value) {
        return String.valueOf(inward).replace("@", value);
    }

    String toObject(String value) {
        return String.valueOf(outward).replace("@", value);
    }

    String fromWire(String value) {
        return primitive != null ? value : fromObject(value);
    }

    String toWire(String value) {
        return primitive != null ? value : toObject(value);
    }

    /** The same, or null. The patterns then name the value twice, so it must be a variable or a getter. */
    Crossing orNull() {
        return new Crossing(
                declared.contains("=>") ? "(" + declared + ") | null" : declared + " | null",
                "(@ == null || " + test + ")",
                inward == null ? null : "(Js.isAbsent(@) ? null : " + inward + ")",
                outward == null ? null : "(@ == null ? null : " + outward + ")");
    }
}
