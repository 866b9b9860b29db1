package org.rig2d.studio.internal.figure;

/** What a layer's name says that it shows. The words for each are in {@code body-words.txt}. */
enum Role {
    HIPS,
    TORSO,
    /** The trunk, where no layer is. */
    CLOTHES,
    NECK,
    HEAD,
    SHOULDER,
    UPPER_ARM,
    ARM,
    LOWER_ARM,
    HAND,
    UPPER_LEG,
    LEG,
    LOWER_LEG,
    FOOT,
    EYES,
    NOSE,
    MOUTH,
    JAW,
    HAT,
    /** What stands up from the head and wobbles. */
    EAR,
    COLLAR,
    TAIL,
    /** What hangs from the back and wobbles. */
    WING,
    PROP,
    /** A piece of something that is no creature. */
    THING,
    /** No part of the character: the paper behind it, or a picture of it whole. */
    BACKDROP,
    /** A dot that marks the joint of the part that it is in. */
    PIVOT,
    NONE;

    boolean isArm() {
        return compareTo(SHOULDER) >= 0 && compareTo(HAND) <= 0;
    }

    boolean isLeg() {
        return compareTo(UPPER_LEG) >= 0 && compareTo(FOOT) <= 0;
    }

    boolean isOnHead() {
        return compareTo(EYES) >= 0 && compareTo(EAR) <= 0;
    }

    boolean dangles() {
        return this == EAR || this == TAIL || this == WING;
    }
}
