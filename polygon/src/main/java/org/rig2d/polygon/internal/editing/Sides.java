package org.rig2d.polygon.internal.editing;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the side that a name is on. Only whole words count, so the r of "Shoulder" is none. */
public final class Sides {
    /** A word ends where letters end, or where the case changes: Left|Upper|Arm, L|Arm, arm|L. */
    private static final Pattern WORD =
            Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|\\p{N}+|[左右]|[\\p{Lo}&&[^左右]]+");

    private static final List<String> LEFT = List.of("l", "left", "左");
    private static final List<String> RIGHT = List.of("r", "right", "右");

    private Sides() {}

    /** -1 for left, 1 for right and 0 for neither. The first word that names a side decides. */
    public static int of(String name) {
        return words(name).stream()
                .mapToInt(word -> LEFT.contains(word) ? -1 : RIGHT.contains(word) ? 1 : 0)
                .filter(side -> side != 0)
                .findFirst()
                .orElse(0);
    }

    /** The name with its sides exchanged, in the same case. */
    public static String swapped(String name) {
        return WORD.matcher(name).replaceAll(match -> {
            String word = match.group();
            String lower = word.toLowerCase(Locale.ROOT);
            int at = Math.max(LEFT.indexOf(lower), RIGHT.indexOf(lower));
            if (at < 0) {
                return word;
            }
            String other = (LEFT.contains(lower) ? RIGHT : LEFT).get(at);
            int capitals = word.equals(lower) ? 0 : word.equals(word.toUpperCase(Locale.ROOT)) ? other.length() : 1;
            return other.substring(0, capitals).toUpperCase(Locale.ROOT) + other.substring(capitals);
        });
    }

    /** The name with a space in place of each word that names a side. */
    public static String without(String name) {
        return WORD.matcher(name).replaceAll(match -> of(match.group()) == 0 ? match.group() : " ");
    }

    /** In lower case. */
    public static List<String> words(String name) {
        return WORD.matcher(name)
                .results()
                .map(match -> match.group().toLowerCase(Locale.ROOT))
                .toList();
    }
}
