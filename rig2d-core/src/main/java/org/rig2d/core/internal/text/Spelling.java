package org.rig2d.core.internal.text;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;

/** How kinds are spelt in files, and what a misspelt name may have meant. */
public final class Spelling {
    private static final int SUGGESTIONS = 3;
    private static final int LONGEST_COMPARED = 200;

    private Spelling() {}

    /** A constant's spelling in files: its name in lower case. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** The constant with that spelling, in any case. {@code what} names the kind in the error. */
    public static <E extends Enum<E>> E parse(Class<E> kind, String what, String text) {
        for (E constant : kind.getEnumConstants()) {
            if (constant.name().equalsIgnoreCase(text)) {
                return constant;
            }
        }
        throw unknown(
                what,
                text,
                Arrays.stream(kind.getEnumConstants()).map(Spelling::of).toList());
    }

    /** The error for a wrong name, listing the nearest right ones. */
    public static RigException unknown(String what, String name, Collection<String> known) {
        Checks.given("the name of the " + what, name);
        String advice = known.isEmpty()
                ? "there are none"
                : "nearest: "
                        + nearest(name, known).stream()
                                .map(each -> "'" + each + "'")
                                .collect(Collectors.joining(", "));
        return new RigException("no %s is named '%s'; %s".formatted(what, name, advice));
    }

    public static List<String> nearest(String name, Collection<String> known) {
        Map<String, Integer> distances = new LinkedHashMap<>();
        known.forEach(each -> distances.put(each, distance(name, each)));
        return distances.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(SUGGESTIONS)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Edits between two names, ignoring case; swapping two neighbours is one edit. */
    public static int distance(String first, String second) {
        String a = clipped(first);
        String b = clipped(second);
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }

    private static String clipped(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
    }
}
