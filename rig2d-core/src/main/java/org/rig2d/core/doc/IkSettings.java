package org.rig2d.core.doc;

import java.util.List;
import lombok.With;
import org.rig2d.core.Ref;
import org.rig2d.core.internal.check.Checks;

/**
 * What the aiming and reaching modifiers are tuned by.
 *
 * @param angleLimit how far any bone without a limit of its own may turn from its rest; 0 is free
 * @param softness the distance before full reach over which a two-bone chain eases straight
 * @param stretch whether the chain grows to reach a far target
 * @param compress whether a single aimed bone shrinks to a near target
 * @param uniform whether growing and shrinking scale both axes
 */
@With
public record IkSettings(
        int iterations,
        float tolerance,
        float angleLimit,
        List<Limit> limits,
        boolean flipBend,
        float softness,
        boolean stretch,
        boolean compress,
        boolean uniform) {
    /** How far one bone may turn, in radians from its rest. */
    public record Limit(Ref bone, float min, float max) {
        public Limit {
            Checks.finite("a limit", min, max);
            Checks.that(min <= max, "a limit's min is above its max");
        }
    }

    /** Ten iterations, with no limits, softness or stretch. */
    public static final IkSettings DEFAULT = new IkSettings(10, 0.01f, 0, List.of(), false, 0, false, false, false);

    public IkSettings {
        limits = List.copyOf(limits);
        Checks.atLeast("tolerance", tolerance, 0);
        Checks.atLeast("angle_limit", angleLimit, 0);
        Checks.atLeast("softness", softness, 0);
    }
}
