package org.rig2d.runtime.internal.crowd;

/** What an update did about one member's pose. */
public enum PoseOutcome {
    POSED,
    CACHE_HIT,
    CACHE_MISS,
    /** Far away, and between two of its frames. */
    WAITING,
    FROZEN,
    OVER_BUDGET,
    CULLED
}
