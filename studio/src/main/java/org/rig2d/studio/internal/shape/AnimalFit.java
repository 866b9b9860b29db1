package org.rig2d.studio.internal.shape;

import java.util.List;
import java.util.Map;

/**
 * One kind of body, fitted to some art.
 *
 * @param facing the direction along x that it faces
 * @param limbs the bones of each limb that it took, from the body outward
 * @param copies for each limb that is not drawn, the one whose art it takes
 * @param doubts for each reason to think that it is wrong, the bones to check
 */
public record AnimalFit(
        SkeletonPlan plan,
        int facing,
        Likeness likeness,
        Map<AnimalLimb, List<String>> limbs,
        Map<AnimalLimb, AnimalLimb> copies,
        Map<String, List<String>> doubts) {
    /** How much the art looks like that kind. */
    public enum Likeness {
        NONE(0),
        /** If its name says so too. */
        FAINT(1),
        /** If it is {@link Bearing#LEVEL}, and nothing else suits it. */
        LIKELY(1.4),
        /** Unless it could be a humanoid. */
        FAIR(2),
        CLEAR(3);

        private final double weight;

        Likeness(double weight) {
            this.weight = weight;
        }

        public double weight() {
            return weight;
        }
    }

    AnimalFit(
            SkeletonPlan plan,
            int facing,
            Likeness likeness,
            Map<AnimalLimb, List<String>> limbs,
            Map<String, List<String>> doubts) {
        this(plan, facing, likeness, limbs, Map.of(), doubts);
    }

    static final String FACING_UNSURE = "it is hard to tell which way it faces; say so if this is wrong";
}
