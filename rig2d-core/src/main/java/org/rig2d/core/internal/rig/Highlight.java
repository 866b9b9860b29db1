package org.rig2d.core.internal.rig;

import java.util.Arrays;
import org.rig2d.core.internal.check.Checks;

/** One instance's flash, fill and outline. Each is r, g, b and then an amount, which for the outline is its width. */
public final class Highlight {
    public static final int FLASH = 0;
    public static final int FILL = 4;
    public static final int OUTLINE = 8;
    public static final int FLOATS = 12;

    /** An outline is that many silhouettes of the figure behind it, moved evenly round a circle. The first goes right. */
    public static final int COPIES = 12;

    /** What an instance has until it is given any. Nobody writes to it. */
    static final float[] NONE = new float[FLOATS];

    private Highlight() {}

    /** Colours, and the amounts but for a width, are clamped to between 0 and 1. */
    public static void set(PoseBuffer pose, int part, float r, float g, float b, float amount) {
        String what = part == FLASH ? "the flash" : part == FILL ? "the fill" : "the outline";
        Checks.finite(what, r, g);
        Checks.finite(what, b, amount);
        if (amount > 0 || pose.highlight() != NONE) {
            float[] own = pose.ownHighlight();
            own[part] = unit(r);
            own[part + 1] = unit(g);
            own[part + 2] = unit(b);
            own[part + 3] = part == OUTLINE ? Math.max(0, amount) : unit(amount);
        }
    }

    private static float unit(float value) {
        return Math.max(0, Math.min(1, value));
    }

    public static boolean isOn(float[] highlight) {
        return highlight[FLASH + 3] > 0 || highlight[FILL + 3] > 0 || highlight[OUTLINE + 3] > 0;
    }

    /** It stays out of digests, and out of bytes while it is off. */
    static void transfer(PoseBuffer pose, StateTransfer state) {
        if (state.isDigesting()) {
            return;
        }
        boolean on = isOn(pose.highlight());
        on = state.isReading() ? state.has("highlight") : state.keep(on ? 1 : 0) != 0;
        if (on) {
            float[] own = pose.ownHighlight();
            state.pass("highlight", own);
            for (int part = 0; state.isReading() && part < FLOATS; part += 4) {
                set(pose, part, own[part], own[part + 1], own[part + 2], own[part + 3]);
            }
        } else if (state.isRestoring() && pose.highlight() != NONE) {
            Arrays.fill(pose.ownHighlight(), 0);
        }
    }
}
