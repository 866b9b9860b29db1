package org.rig2d.core.internal.clip;

import org.rig2d.core.internal.math.Trig;

/** How the values of a channel blend. */
public enum ChannelKind {
    NUMBER,
    /** A direction: whole turns make no difference. */
    ANGLE,
    /** Adds by multiplying. */
    FACTOR,
    /** Switches at half weight. */
    STEP,
    /** A modifier's flag. Keys step it, but it blends by degrees, so that the bones do not jump at half weight. */
    SWITCH;

    /** The value the share {@code weight} of the way from one to the other. An angle's direct way is the short one. */
    public float blend(float from, float to, float weight, int channel, WayRound way) {
        float gap = this == ANGLE ? way.turn(channel, from, Trig.wrap(to - from), Math.min(1, weight)) : to - from;
        if (this == STEP || weight >= 1) {
            return weight >= 0.5f ? to : from;
        }
        return from + gap * weight;
    }

    /** {@code below}, changed as {@code value} differs from {@code rest}. */
    public float add(float below, float value, float rest, float weight, int channel, WayRound way) {
        if (this == STEP) {
            return weight >= 0.5f ? value : below;
        }
        if (this == SWITCH) {
            return below + (value - below) * Math.max(0, Math.min(1, weight));
        }
        if (this == ANGLE) {
            return below + way.turn(channel, rest, value - rest, weight) * weight;
        }
        return this == FACTOR && rest != 0
                ? below * (1 + (value / rest - 1) * weight)
                : below + (value - rest) * weight;
    }
}
