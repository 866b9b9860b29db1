package org.rig2d.export.internal;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes names, in any script, into names of files that every platform takes and tells apart. */
public final class FileNames {
    private static final Pattern REFUSED = Pattern.compile("[\\p{Cc}\\p{Cs}<>:\"/\\\\|?*]|^\\.|[. ]$");
    private static final Pattern DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|(com|lpt)[\\d¹²³]) *(\\..*)?");

    /** Leaves room for numbers and endings within the usual 255. */
    private static final int MOST_BYTES = 200;

    private final Set<String> taken = new HashSet<>();

    /** {@link #safe}, with a number added if it gave that name before, in any case of letters. */
    public String unique(String name) {
        String stem = safe(name);
        String free = stem;
        for (int n = 2;
                !taken.add(Normalizer.normalize(free, Normalizer.Form.NFC).toLowerCase(Locale.ROOT));
                n++) {
            free = stem + "-" + n;
        }
        return free;
    }

    /** With {@code _} for what a file system refuses or reads as a path. */
    public static String safe(String name) {
        String safe = name;
        safe = safe.substring(
                0, safe.offsetByCodePoints(0, Math.min(MOST_BYTES, safe.codePointCount(0, safe.length()))));
        while (safe.getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
            safe = safe.substring(0, safe.offsetByCodePoints(safe.length(), -1));
        }
        safe = REFUSED.matcher(safe).replaceAll("_");
        return safe.isEmpty() || DEVICE.matcher(safe).matches() ? "_" + safe : safe;
    }
}
