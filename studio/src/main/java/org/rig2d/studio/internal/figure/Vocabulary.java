package org.rig2d.studio.internal.figure;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.polygon.internal.editing.Sides;

/** The words for body parts and sides in {@code body-words.txt}, for the languages that some names are in. */
final class Vocabulary {
    /** What a word says of a part. */
    enum Qualifier {
        LEFT,
        RIGHT,
        UPPER,
        LOWER,
        NEAR,
        FAR,
        NONE
    }

    /** A word of a name. One that is not understood has neither a role nor a qualifier. */
    record Word(String text, Role role, Qualifier qualifier) {}

    /** {@code ambiguous} if it counts only among names in its language. */
    private record Entry(Word word, String language, boolean ambiguous) {}

    private static final int LONGEST_WORD = 40;
    private static final Map<String, List<Entry>> ENTRIES = read();

    /** For a name with no others beside it. */
    static final Vocabulary ANY = new Vocabulary(Set.of());

    private final Set<String> languages;

    private Vocabulary(Set<String> languages) {
        this.languages = languages;
    }

    /** In which {@code main} is a hand only if another of the names is French. */
    static Vocabulary among(Collection<String> names) {
        Set<String> languages = new HashSet<>();
        for (String name : names) {
            ANY.entries(name).forEach(entry -> languages.add(entry.language()));
        }
        return new Vocabulary(languages);
    }

    List<Word> words(String name) {
        return Lists.map(entries(name), Entry::word);
    }

    private List<Entry> entries(String name) {
        List<Entry> found = new ArrayList<>();
        for (String written : Sides.words(Normalizer.normalize(repaired(name), Normalizer.Form.NFKC))) {
            String word = folded(written);
            List<Entry> parts = word.length() > LONGEST_WORD
                    ? null
                    : Character.getType(word.codePointAt(0)) == Character.OTHER_LETTER
                            ? scanned(word)
                            : unglued(word, 3);
            found.addAll(
                    parts == null || parts.isEmpty()
                            ? List.of(new Entry(new Word(word, Role.NONE, Qualifier.NONE), "", false))
                            : parts);
        }
        return found;
    }

    /** Chinese, Japanese and Korean have no spaces to go by, so the longest word is taken at each place. */
    private List<Entry> scanned(String text) {
        List<Entry> found = new ArrayList<>();
        int from = 0;
        while (from < text.length()) {
            int to = text.length();
            while (to > from && entry(text.substring(from, to)) == null) {
                to--;
            }
            if (to > from) {
                found.add(Objects.requireNonNull(entry(text.substring(from, to))));
            }
            from = Math.max(to, from + 1);
        }
        return found;
    }

    /** A word, or at most that many written as one: {@code leftarm}, {@code Unterarm}, {@code rleg}. Null if it is neither. */
    private @Nullable List<Entry> unglued(String word, int most) {
        Entry whole = entry(word);
        if (whole == null && word.length() > 3 && word.endsWith("s")) {
            whole = entry(word.substring(0, word.length() - 1));
        }
        if (whole != null) {
            return List.of(whole);
        }
        for (int cut = word.length() - 1; cut > 0 && most > 1; cut--) {
            Entry first = entry(word.substring(0, cut));
            List<Entry> rest = first == null ? null : unglued(word.substring(cut), most - 1);
            if (first != null
                    && rest != null
                    && joins(first.word(), rest.get(0).word())
                    && joins(rest.get(0).word(), first.word())) {
                List<Entry> all = new ArrayList<>(List.of(first));
                all.addAll(rest);
                return all;
            }
        }
        for (int length = word.length(); length > 2; length--) {
            Entry stem = entry(word.substring(0, length) + "*");
            if (stem != null) {
                return List.of(stem);
            }
        }
        return null;
    }

    /** A single letter is glued only as the side of a limb, or else {@code farm} would be an arm. */
    private static boolean joins(Word word, Word other) {
        return word.text().length() > 1
                || (word.text().matches("[lr]")
                        && (other.role().isArm() || other.role().isLeg()));
    }

    private @Nullable Entry entry(String word) {
        return Lists.find(
                ENTRIES.getOrDefault(word, List.of()),
                entry -> !entry.ambiguous() || languages.contains(entry.language()));
    }

    /** Some programs save a name's UTF-8 bytes as if each were a letter of the system's code page. */
    private static String repaired(String name) {
        for (String page : List.of("windows-1251", "windows-1252")) {
            if (Charset.isSupported(page) && Charset.forName(page).newEncoder().canEncode(name)) {
                String read = new String(name.getBytes(Charset.forName(page)), StandardCharsets.UTF_8);
                if (read.indexOf('\uFFFD') < 0) {
                    return read;
                }
            }
        }
        return name;
    }

    private static String folded(String word) {
        String bare = Normalizer.normalize(word.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
                .replaceAll("[\\u0300-\\u036f]", "");
        return Normalizer.normalize(bare, Normalizer.Form.NFC).replace('ł', 'l').replace('ı', 'i');
    }

    private static Map<String, List<Entry>> read() {
        Map<String, List<Entry>> entries = new HashMap<>();
        Role role = Role.NONE;
        Qualifier qualifier = Qualifier.NONE;
        for (String line : text().lines().toList()) {
            if (line.startsWith("[")) {
                String heading = line.substring(1, line.indexOf(']'));
                boolean qualifies = Arrays.stream(Qualifier.values())
                        .anyMatch(each -> each.name().equals(heading));
                role = qualifies ? Role.NONE : Role.valueOf(heading);
                qualifier = qualifies ? Qualifier.valueOf(heading) : Qualifier.NONE;
            } else if (!line.isBlank() && !line.startsWith("#")) {
                List<String> words = List.of(line.split(" ", -1));
                for (String written : words.subList(1, words.size())) {
                    String word = folded(written.replace("?", ""));
                    entries.computeIfAbsent(word, key -> new ArrayList<>())
                            .add(new Entry(new Word(word, role, qualifier), words.get(0), written.endsWith("?")));
                }
            }
        }
        return entries;
    }

    private static String text() {
        try (InputStream in = Objects.requireNonNull(Vocabulary.class.getResourceAsStream("body-words.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
