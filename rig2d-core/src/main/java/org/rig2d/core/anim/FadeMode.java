package org.rig2d.core.anim;

/** How one clip gives way to another. */
public enum FadeMode {
    /** Both play, and the weight passes from one to the other. */
    CROSSFADE,
    /** Only the new one plays. The old pose and its speed are kept as a difference from it, which dies away. */
    INERTIAL
}
