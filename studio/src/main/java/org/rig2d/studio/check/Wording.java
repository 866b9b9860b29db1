package org.rig2d.studio.check;

import java.util.Locale;
import org.rig2d.core.internal.text.Plurals;

/** Numbers as the checker's messages give them, the same in every locale. */
final class Wording {
    private Wording() {}

    static String percent(double share) {
        return String.format(Locale.ROOT, share < 0.0995 ? "%.1f%%" : "%.0f%%", 100 * share);
    }

    /** The end of a message that stands for others too; empty if there are none. */
    static String also(int others, String noun) {
        return others == 0 ? "" : "; likewise " + Plurals.count(others, "other " + noun);
    }

    /** An empty clip stands for the setup pose. */
    static String moment(String clip, float seconds) {
        return clip.isEmpty()
                ? "in the setup pose"
                : String.format(Locale.ROOT, "in clip '%s' at %.2f s", clip, seconds);
    }
}
