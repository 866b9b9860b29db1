package org.rig2d.importers.internal.bvh;

import org.rig2d.core.RigException;
import org.rig2d.core.internal.text.PlacedException;

/** The words of a BVH file, and the place of the last one read. Braces and colons are words of their own. */
final class BvhWords {
    private static final double LARGEST = 1e12;
    private static final int LONGEST_QUOTED = 40;

    private final String file;
    private final String text;
    private int at;
    private int start;

    BvhWords(String file, String text) {
        this.file = file;
        // A file that was pasted from a web page has no-break spaces.
        this.text = text.replace('\u00A0', ' ');
    }

    /** Empty at the end of the file. */
    String next() {
        if (isAtEnd()) {
            return "";
        }
        start = at++;
        while (!isMark(text.charAt(start)) && at < text.length() && text.charAt(at) > ' ' && !isMark(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    private static boolean isMark(char c) {
        return c == '{' || c == '}' || c == ':';
    }

    boolean isAtEnd() {
        while (at < text.length() && text.charAt(at) <= ' ') {
            at++;
        }
        return at == text.length();
    }

    boolean isAtLineEnd() {
        while (at < text.length() && text.charAt(at) <= ' ' && !isBreak(at)) {
            at++;
        }
        return at == text.length() || isBreak(at);
    }

    private boolean isBreak(int index) {
        return text.charAt(index) == '\n' || text.charAt(index) == '\r';
    }

    /** The rest of the line, up to a brace: a name may have spaces and colons. */
    String name() {
        int from = at;
        while (at < text.length() && !isBreak(at) && text.charAt(at) != '{') {
            at++;
        }
        return text.substring(from, at).strip();
    }

    /** Takes the next word if it is this one, in any case. */
    boolean take(String word) {
        int before = at;
        int last = start;
        if (next().equalsIgnoreCase(word)) {
            return true;
        }
        at = before;
        start = last;
        return false;
    }

    void expect(String word, String purpose) {
        String found = next();
        if (!found.equalsIgnoreCase(word)) {
            throw unexpected("'" + word + "' " + purpose, found);
        }
    }

    /** Some programs write the decimal comma of their country. */
    double number(String what) {
        String word = next();
        double number;
        try {
            number = Double.parseDouble(word.replace(',', '.'));
        } catch (NumberFormatException e) {
            throw unexpected("a number for " + what, word);
        }
        if (!(Math.abs(number) <= LARGEST)) {
            throw fault("%s is %s; it must be finite, and at most 1e12".formatted(what, quoted(word)));
        }
        return number;
    }

    int count(String what, int least, int most) {
        double number = number(what);
        if (number != Math.rint(number) || number < least || number > most) {
            throw fault("%s is %s; it must be a whole number from %d to %d, which is the limit"
                    .formatted(what, quoted(text.substring(start, at)), least, most));
        }
        return (int) number;
    }

    RigException unexpected(String wanted, String found) {
        return fault(
                found.isEmpty()
                        ? "the file ends where it needs " + wanted + "; it was cut short, so copy or export it again"
                        : "expected " + wanted + ", but found " + quoted(found));
    }

    private static String quoted(String word) {
        return "'" + (word.length() > LONGEST_QUOTED ? word.substring(0, LONGEST_QUOTED) + "..." : word) + "'";
    }

    RigException fault(String cause) {
        int line = 1;
        int column = 1;
        for (int i = 0; i < start; i++) {
            boolean ends = isBreak(i) && !text.startsWith("\r\n", i);
            line += ends ? 1 : 0;
            column = ends ? 1 : column + 1;
        }
        return new PlacedException(file + ":" + line + ":" + column, cause);
    }
}
