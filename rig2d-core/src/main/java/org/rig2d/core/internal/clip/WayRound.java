package org.rig2d.core.internal.clip;

/** Decides which way round one angle is mixed into another. */
@FunctionalInterface
public interface WayRound {
    /** Remembers nothing, and so always takes the turn that it is offered. */
    WayRound DIRECT = (channel, from, direct, weight) -> direct;

    /** The turn away from {@code from} of which a mix shows the share {@code weight}: {@code direct}, give or take whole turns. */
    float turn(int channel, float from, float direct, float weight);
}
