package org.rig2d.studio.internal.figure;

/**
 * What the name of a skeleton's joint says, in any of the languages that auto-rig knows.
 *
 * @param side -1 for left, 1 for right and 0 for neither
 */
public record JointName(JointName.Kind kind, JointName.Stretch stretch, int side) {
    /** The part of the body. */
    public enum Kind {
        ARM,
        LEG,
        HEAD,
        TRUNK,
        TAIL,
        /** An ear, a prop and the like. */
        OTHER,
        UNKNOWN
    }

    /** Where it is in a limb. */
    public enum Stretch {
        UPPER,
        WHOLE,
        LOWER,
        END,
        UNSAID
    }

    /** A prefix that ends in a colon, as in {@code mixamorig:Hips}, does not count. */
    public static JointName of(String name) {
        PartName part = PartName.of(name.substring(name.lastIndexOf(':') + 1));
        Role role = part.role();
        Kind kind =
                switch (role) {
                    case HEAD -> Kind.HEAD;
                    case TAIL -> Kind.TAIL;
                    case HIPS, TORSO, NECK -> Kind.TRUNK;
                    case NONE, THING, PIVOT, BACKDROP -> Kind.UNKNOWN;
                    default -> role.isArm() ? Kind.ARM : role.isLeg() ? Kind.LEG : Kind.OTHER;
                };
        Stretch stretch =
                switch (role) {
                    case UPPER_ARM, UPPER_LEG -> Stretch.UPPER;
                    case ARM, LEG -> Stretch.WHOLE;
                    case LOWER_ARM, LOWER_LEG -> Stretch.LOWER;
                    case HAND, FOOT -> Stretch.END;
                    default -> Stretch.UNSAID;
                };
        return new JointName(kind, stretch, part.side());
    }
}
