package org.rig2d.studio.internal.speech;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.list.Lists;

/** Tells mouth shapes by their names, in a slot or in a file of cues. */
public final class MouthNames {
    private static final Set<String> FILLERS = Set.of(
            "mouth", "mouths", "lip", "lips", "viseme", "phoneme", "shape", "png", "vrc", "mund", "boca", "bouche");
    private static final String KANA = "あいうえおん";
    private static final List<String> KANA_NAMES = List.of("a", "i", "u", "e", "o", "closed");

    private MouthNames() {}

    /** The name that is each shape's own, for those that have one. */
    static Map<MouthShape, String> own(List<String> names) {
        Map<String, List<String>> words = new LinkedHashMap<>();
        names.forEach(name -> words.put(name, wordsOf(name)));
        // What most of them have, such as the character's name, tells none apart.
        Set<String> common = words.values().stream()
                .flatMap(each -> each.stream().distinct())
                .collect(Collectors.groupingBy(word -> word, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(count -> count.getValue() > Math.max(2, names.size() / 2)
                        || (count.getValue() == 2 && names.size() == 2))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        words.replaceAll((name, all) -> Lists.filter(all, word -> !common.contains(word)));
        boolean lettered = words.values().containsAll(List.of(List.of("b"), List.of("c"), List.of("d")));
        Map<MouthShape, String> own = new EnumMap<>(MouthShape.class);
        for (MouthShape shape : MouthShape.values()) {
            List<String> wanted = lettered
                    ? Stream.concat(
                                    Stream.of(shape.letter()),
                                    shape.names().stream().filter(name -> name.length() > 1))
                            .toList()
                    : shape.names();
            Stream.concat(
                            wanted.stream()
                                    .flatMap(word -> having(
                                            words, all -> String.join("", all).equals(word))),
                            wanted.stream()
                                    .flatMap(word -> having(
                                            words,
                                            all -> all.contains(word) && shapeOf(String.join("", all), false) == null)))
                    .findFirst()
                    .ifPresent(name -> own.put(shape, name));
        }
        return own;
    }

    private static Stream<String> having(Map<String, List<String>> words, Predicate<List<String>> test) {
        return words.keySet().stream().filter(name -> test.test(words.getOrDefault(name, List.of())));
    }

    /** Whether the names of a file's cues are Rhubarb's letters, among which E is not Preston Blair's. */
    public static boolean areLetters(Set<String> names) {
        return names.stream().anyMatch(name -> name.matches("(?i)[cx]"))
                || (names.stream().allMatch(name -> name.matches("(?i)[a-h]|rest"))
                        && names.stream().anyMatch(name -> !name.matches("(?i)e|rest")));
    }

    /** The shape that a cue means, or null. */
    public static @Nullable MouthShape shapeOf(String name, boolean lettered) {
        String word = String.join("", wordsOf(name));
        return Stream.of(MouthShape.values())
                .filter(shape -> lettered && word.length() == 1
                        ? shape.letter().equals(word)
                        : shape.names().contains(word))
                .findFirst()
                .orElse(null);
    }

    private static List<String> wordsOf(String name) {
        return Stream.of(name.replaceAll("(\\p{Ll})(\\p{Lu})", "$1 $2")
                        .toLowerCase(Locale.ROOT)
                        .split("\\P{L}+"))
                .map(word -> word.replaceFirst("^mouth(?=..|[^s])|^口", ""))
                .filter(word -> !word.isEmpty() && !FILLERS.contains(word))
                .map(word -> word.length() == 1 && KANA.contains(word) ? KANA_NAMES.get(KANA.indexOf(word)) : word)
                .toList();
    }
}
