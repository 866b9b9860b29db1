package org.rig2d.runtime.internal.toml;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.text.PlacedException;

/** The one way to tomlj, for what {@link PlainToml} does not read. A game may leave that library out. */
final class TomlFallback {
    private TomlFallback() {}

    /** The value that one bare word spells, or null if it spells none or there is no tomlj. */
    static @Nullable Object word(String word) {
        try {
            return FullToml.word(word);
        } catch (NoClassDefFoundError leftOut) {
            return null;
        }
    }

    /** The file's top-level table. {@code stop} is the place where the plain reader gave up. */
    static Cell read(TomlFile file, String text, String stop) {
        if (!fits(text)) {
            throw new PlacedException(
                    stop,
                    "not valid TOML, or a spelling that is read only in smaller files: a multi-line string or table, or a date with a space in it");
        }
        try {
            return FullToml.read(file, text);
        } catch (NoClassDefFoundError leftOut) {
            throw new PlacedException(
                    stop,
                    "not valid TOML, or a rare spelling that needs the library tomlj, which this program was built without");
        }
    }

    /** Whether tomlj can hold the text. Nearly every mark that is no letter or digit costs it a token or two. */
    private static boolean fits(String text) {
        long marks = text.chars()
                .filter(c -> c > 'z' || !Character.isLetterOrDigit(c))
                .count();
        return marks + text.length() / 32 <= FileLimits.RARE_TOML_MARKS;
    }
}
