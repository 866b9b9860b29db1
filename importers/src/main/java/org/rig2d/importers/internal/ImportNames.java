package org.rig2d.importers.internal;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Makes names for nodes and files out of the names that artists give. */
public final class ImportNames {
    /** Of the documents of painting programs. */
    public static final List<String> LAYERED = List.of("psd", "psb", "ora", "kra", "krz", "aseprite", "ase");

    /** Of the files that can be imported. */
    public static final List<String> EXTENSIONS = List.of(
            "png", "jpg", "jpeg", "webp", "psd", "psb", "ora", "kra", "krz", "aseprite", "ase", "json", "gltf", "glb");

    private static final int LONGEST_STEM = 48;

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final String separator;
    private final boolean ignoreCase;

    /** Hands out names that differ from each other, by a number after {@code separator}. */
    public ImportNames(String separator, boolean ignoreCase) {
        this.separator = separator;
        this.ignoreCase = ignoreCase;
    }

    /** The name itself if it is still free, or else the name with a suffix. */
    public String claim(String name) {
        String free = name;
        while (!taken.add(key(free))) {
            free = name + separator + (counts.merge(key(name), 1, Integer::sum) + 1);
        }
        return free;
    }

    public boolean isTaken(String name) {
        return taken.contains(key(name));
    }

    private String key(String name) {
        return ignoreCase ? name.toLowerCase(Locale.ROOT) : name;
    }

    public static String of(Path file) {
        Path name = file.toAbsolutePath().normalize().getFileName();
        return name == null ? "" : name.toString();
    }

    /** The name without its last extension. */
    public static String stem(String name) {
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    public static boolean hasExtension(Path file, List<String> extensions) {
        String name = of(file).toLowerCase(Locale.ROOT);
        return extensions.stream().anyMatch(extension -> name.endsWith("." + extension));
    }

    /** A name that every file system takes as one plain file name. */
    public static String fileStem(String name) {
        String safe =
                composed(name).replaceAll("[^\\p{L}\\p{N}\\p{M}._+-]+", "_").replaceAll("^[._]+|[._]+$", "");
        if (safe.codePointCount(0, safe.length()) > LONGEST_STEM) {
            safe = safe.substring(0, safe.offsetByCodePoints(0, LONGEST_STEM));
        }
        try {
            safe = Path.of(safe).toString();
        } catch (InvalidPathException e) {
            // The system's locale can't spell it.
            safe = safe.replaceAll("[^\\x20-\\x7e]+", "_");
        }
        boolean isDevice = safe.matches("(?i)(con|prn|aux|nul|(com|lpt)[\\d¹²³])(\\..*)?");
        return safe.isEmpty() ? "image" : isDevice ? "_" + safe : safe;
    }

    /** One spelling for the accents that systems store in two ways. */
    public static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** The text with halves of characters replaced, since no file can hold those. */
    public static String wellFormed(String text) {
        return text.replaceAll("\\p{Cs}", "\uFFFD");
    }

    public static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
    }
}
