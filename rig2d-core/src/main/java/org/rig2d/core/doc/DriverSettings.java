package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.internal.check.Checks;

/**
 * As {@code channel} goes from {@code from} to {@code to}, {@code clip} goes from start to end.
 *
 * @param channel a local channel of the modifier's bone, or a {@link Property#parameter}
 */
@With
public record DriverSettings(String clip, Property channel, float from, float to, LayerMode mode) {
    /** Has no clip yet; the first radian of the bone's angle would play it through. */
    public static final DriverSettings DEFAULT = new DriverSettings("", Property.ANGLE, 0, 1, LayerMode.OVERRIDE);

    public DriverSettings {
        Checks.finite("a driver's range", from, to);
    }
}
