package org.rig2d.importers.internal.cues;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.text.PlacedException;

/** The lines of a text file of cues, one after another. */
final class CueLines {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d{1,12}([.,]\\d*)?|\\.\\d+)([eE][-+]?\\d{1,2})?");

    private final List<String> lines;
    private final Path file;
    private int taken;

    CueLines(String text, Path file) {
        lines = text.lines().map(line -> line.replace('\u00a0', ' ').strip()).toList();
        this.file = file;
    }

    /** Passes over empty lines and comments, and tells whether another line follows. */
    boolean hasMore() {
        while (taken < lines.size() && lines.get(taken).matches("(?s)[\\s;,\"\\x1a]*|# .*")) {
            taken++;
        }
        return taken < lines.size();
    }

    String next() {
        if (taken == lines.size()) {
            throw here().apply("the file ends too soon");
        }
        return lines.get(taken++);
    }

    /** The next line's words, of which there must be so many or more. */
    List<String> words(int least, String expected) {
        String line = next();
        String gap = line.matches("(?s)[^\\s;,]*,\\s*\"?\\p{L}.*") ? "[\\s,\"]+" : "[\\s;\"]+";
        List<String> words =
                Stream.of(line.split(gap)).filter(word -> !word.isEmpty()).toList();
        if (words.size() < least) {
            throw here().apply("this line should be " + expected);
        }
        return words;
    }

    static boolean isNumber(String word) {
        return NUMBER.matcher(word).matches();
    }

    double number(String word) {
        if (!isNumber(word)) {
            throw here().apply("'%s' should be a number".formatted(word.substring(0, Math.min(40, word.length()))));
        }
        return Double.parseDouble(word.replace(',', '.'));
    }

    double number() {
        return number(next());
    }

    /** Makes errors at the line that was taken last. */
    Function<String, RigException> here() {
        return at(file, taken);
    }

    static Function<String, RigException> at(Path file, int line) {
        return cause -> new PlacedException(file + ":" + Math.max(1, line) + ":1", cause);
    }
}
