package org.rig2d.core.internal.text;

/** Counts with their nouns, for messages. */
public final class Plurals {
    private Plurals() {}

    /** For a noun whose plural adds an s. */
    public static String count(long count, String noun) {
        return count(count, noun, noun + "s");
    }

    public static String count(long count, String one, String many) {
        return count + " " + (count == 1 ? one : many);
    }
}
