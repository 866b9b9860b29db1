package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Extras;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Property;
import org.rig2d.core.internal.check.Checks;

/**
 * A number of the whole rig, which clips key and a game sets, and which blend spaces and drivers read.
 *
 * @param defaultValue where it stands while nothing keys or sets it
 * @param flips whether mirroring reverses it within its range, as it does a turn to the side
 */
@With
public record Parameter(String name, float min, float max, float defaultValue, boolean flips, Extras extras) {
    public Parameter {
        Checks.that(!name.isBlank(), "a parameter needs a name");
        Checks.factor("a parameter's min", min);
        Checks.factor("a parameter's max", max);
        if (min >= max) {
            throw new RigException(
                    "parameter '%s' has min %s and max %s; make max the greater".formatted(name, min, max));
        }
        if (!(defaultValue >= min && defaultValue <= max)) {
            throw new RigException("parameter '%s' has default %s; use a number from %s to %s"
                    .formatted(name, defaultValue, min, max));
        }
    }

    /** One that mirroring leaves as it is. */
    public static Parameter of(String name, float min, float max, float defaultValue) {
        return new Parameter(name, min, max, defaultValue, false, Extras.EMPTY);
    }

    /** What a track, a tween or a driver names it by. The track's target is the rig's root. */
    public Property property() {
        return Property.parameter(name);
    }

    /** The nearest value within its range. */
    public float clamp(float value) {
        return value >= min ? Math.min(value, max) : min;
    }
}
