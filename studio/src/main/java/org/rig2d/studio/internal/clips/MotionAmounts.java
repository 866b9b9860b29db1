package org.rig2d.studio.internal.clips;

import java.util.EnumMap;
import java.util.Map;

/** How much of a clip's full motion each part of the body makes, from 0 to 1. */
record MotionAmounts(Map<Part, Double> shares) {
    enum Part {
        LEFT_ARM,
        RIGHT_ARM,
        LEGS,
        TRUNK,
        /** Tails, ears and other limbs that a humanoid need not have. */
        CHAINS
    }

    static final MotionAmounts FULL = new MotionAmounts(Map.of());

    double of(Part part) {
        return shares.getOrDefault(part, 1.0);
    }

    double of(Biped.Arm arm) {
        return of(arm.side() == 0 ? Part.LEFT_ARM : Part.RIGHT_ARM);
    }

    MotionAmounts times(Part part, double factor) {
        Map<Part, Double> changed = new EnumMap<>(Part.class);
        changed.putAll(shares);
        changed.put(part, of(part) * factor);
        return new MotionAmounts(changed);
    }
}
