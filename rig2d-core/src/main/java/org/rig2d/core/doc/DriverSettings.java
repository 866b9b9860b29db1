package org.rig2d.core.doc;

import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.internal.check.Checks;

/** As one local channel of the modifier's bone goes from {@code from} to {@code to}, {@code clip} goes from start to end. */
public record DriverSettings(String clip, Property channel, float from, float to, LayerMode mode) {
    /** Has no clip yet; the first radian of the bone's angle would play it through. */
    public static final DriverSettings DEFAULT = new DriverSettings("", Property.ANGLE, 0, 1, LayerMode.OVERRIDE);

    public DriverSettings {
        Checks.finite("a driver's range", from, to);
    }

    /** A copy with {@code clip} replaced. */
    public DriverSettings withClip(String value) {
        return new DriverSettings(value, channel, from, to, mode);
    }

    /** A copy with {@code channel} replaced. */
    public DriverSettings withChannel(Property value) {
        return new DriverSettings(clip, value, from, to, mode);
    }

    /** A copy with {@code from} replaced. */
    public DriverSettings withFrom(float value) {
        return new DriverSettings(clip, channel, value, to, mode);
    }

    /** A copy with {@code to} replaced. */
    public DriverSettings withTo(float value) {
        return new DriverSettings(clip, channel, from, value, mode);
    }

    /** A copy with {@code mode} replaced. */
    public DriverSettings withMode(LayerMode value) {
        return new DriverSettings(clip, channel, from, to, value);
    }
}
