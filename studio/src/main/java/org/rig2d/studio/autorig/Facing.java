package org.rig2d.studio.autorig;

/** Which way a figure goes, as seen in the picture. */
public enum Facing {
    /** The way that an animal's head points. For a humanoid, left if both feet point left, and otherwise right. */
    AUTO,
    /** Toward the picture's left. */
    LEFT,
    /** Toward the picture's right. */
    RIGHT;

    /** The direction along x; 0 leaves it to the feet. */
    int sign() {
        return this == AUTO ? 0 : this == LEFT ? -1 : 1;
    }
}
