package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Ref;
import org.rig2d.core.internal.check.Checks;

/**
 * The {@code modifier2d} component. It keeps the settings of every kind, so that changing the kind loses nothing.
 *
 * @param bone the driven node, or the first of its chain; empty is the modifier's own node
 * @param end the last bone of the chain, whose own {@code length} and {@code angle} then give the tip; empty walks down
 *     from {@code bone}
 * @param order lower runs first; equals run in tree order
 */
@With
public record Modifier(
        Kind kind,
        boolean enabled,
        Ref bone,
        Ref end,
        Ref target,
        float mix,
        int order,
        int chainCount,
        IkSettings ik,
        SpringSettings spring,
        FollowSettings follow,
        CopySettings copy,
        DriverSettings driver,
        PathSettings path) {
    /** What a modifier does. */
    public enum Kind {
        /** Aims a node at the target. */
        LOOK_AT,
        /** Bends two bones so that their tip meets the target. */
        TWO_BONE_IK,
        /** Reaches with a chain, by passes forward and backward. */
        FABRIK,
        /** Reaches with a chain, by turning one bone at a time. */
        CCDIK,
        /** Lets a chain lag and swing on springs. */
        JIGGLE,
        /** Moves a node to the target, with a lag. */
        FOLLOW,
        /** Mixes the target's transform into a node's. */
        COPY_TRANSFORM,
        /** Plays a clip by one channel of a bone. */
        DRIVER,
        /** Lays bones along the target, a path. */
        FOLLOW_PATH,
        /** Lets bones lag in place, angle, length or shear, in wind and gravity, and off bumpers. */
        SPRING
    }

    public Modifier {
        Checks.finite("mix", mix);
        Checks.atLeast("chain_count", chainCount, 0);
    }

    /** One with the default settings for a path. */
    public Modifier(
            Kind kind,
            boolean enabled,
            Ref bone,
            Ref end,
            Ref target,
            float mix,
            int order,
            int chainCount,
            IkSettings ik,
            SpringSettings spring,
            FollowSettings follow,
            CopySettings copy,
            DriverSettings driver) {
        this(
                kind,
                enabled,
                bone,
                end,
                target,
                mix,
                order,
                chainCount,
                ik,
                spring,
                follow,
                copy,
                driver,
                PathSettings.DEFAULT);
    }

    /** An enabled modifier at full mix, with default settings. */
    public static Modifier of(Kind kind, Ref bone, Ref target) {
        return new Modifier(
                kind,
                true,
                bone,
                Ref.EMPTY,
                target,
                1,
                0,
                0,
                IkSettings.DEFAULT,
                SpringSettings.DEFAULT,
                FollowSettings.DEFAULT,
                CopySettings.DEFAULT,
                DriverSettings.DEFAULT);
    }
}
