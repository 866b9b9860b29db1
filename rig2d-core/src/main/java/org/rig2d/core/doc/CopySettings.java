package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/**
 * How much of the target's transform {@code copy_transform} takes, channel by channel.
 *
 * @param offset added to the target's values; its scale is added too, so none is (0, 0)
 * @param local whether to copy the local transform, not the world's
 * @param relative whether the target's values add to the bone's, instead of replacing them
 */
@With
public record CopySettings(
        Vec2 positionMix,
        float rotationMix,
        Vec2 scaleMix,
        float skewMix,
        Transform offset,
        boolean local,
        boolean relative) {
    /** Copies the whole transform, with no offset. */
    public static final CopySettings DEFAULT =
            new CopySettings(Vec2.ONE, 1, Vec2.ONE, 1, new Transform(Vec2.ZERO, 0, Vec2.ZERO, 0), false, false);

    public CopySettings {
        Checks.finite("a mix", positionMix.x(), positionMix.y(), rotationMix, scaleMix.x(), scaleMix.y(), skewMix);
    }
}
