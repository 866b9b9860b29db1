package org.rig2d.studio.check;

import java.util.Locale;

/** Numbers as the checker's messages give them, the same in every locale. */
final class Wording {
    private Wording() {}

    static String percent(double share) {
        return String.format(Locale.ROOT, share < 0.0995 ? "%.1f%%" : "%.0f%%", 100 * share);
    }

    /** An empty clip stands for the setup pose. */
    static String moment(String clip, float seconds) {
        return clip.isEmpty()
                ? "in the setup pose"
                : String.format(Locale.ROOT, "in clip '%s' at %.2f s", clip, seconds);
    }
}
