package org.rig2d.runtime.internal.toml;

import java.util.Map;
import java.util.Set;
import org.rig2d.core.internal.text.Spelling;

/** Judges whether an unknown key is a slip for a known one. */
final class Misspellings {
    /** Keys of other tools that only look like ours. */
    private static final Set<String> FOREIGN =
            Set.of("bone3d", "body3d", "collider3d", "joint3d", "modifier3d", "material", "colors", "tags", "kind");

    private static final Map<String, String> OTHER_WORDS = Map.of(
            "t",
            "time",
            "duration",
            "length",
            "easing",
            "ease",
            "uv",
            "uvs",
            "triangles",
            "indices",
            "image",
            "texture");

    private Misspellings() {}

    static boolean couldMean(String unknown, String known) {
        if (FOREIGN.contains(unknown)) {
            return false;
        }
        if (known.equals(OTHER_WORDS.get(unknown)) || (unknown.length() >= 4 && known.startsWith(unknown))) {
            return true;
        }
        int allowed = known.length() <= 2 ? 0 : known.length() <= 6 ? 1 : 2;
        return Math.abs(unknown.length() - known.length()) <= allowed && Spelling.distance(unknown, known) <= allowed;
    }
}
