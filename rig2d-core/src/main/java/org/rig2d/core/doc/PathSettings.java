package org.rig2d.core.doc;

import java.util.List;
import lombok.With;
import org.rig2d.core.Ref;
import org.rig2d.core.internal.check.Checks;

/**
 * How {@code follow_path} lays its bones along a path. Its mixes and its added rotation are those of {@link CopySettings}.
 *
 * @param nextBones the bones after the first, wherever they are in the tree; empty takes the modifier's chain
 * @param position where the first bone is, from the path's start
 * @param keepOffset whether each bone stays as far off the path as it is in the setup pose, which then does not move
 */
@With
public record PathSettings(
        List<Ref> nextBones,
        float position,
        PositionMode positionMode,
        float spacing,
        SpacingMode spacingMode,
        RotateMode rotateMode,
        boolean keepOffset) {
    /** Bones end to end from the start, each along the tangent. */
    public static final PathSettings DEFAULT =
            new PathSettings(List.of(), 0, PositionMode.SHARE, 0, SpacingMode.LENGTH, RotateMode.TANGENT, false);

    /** What {@code position} counts. */
    public enum PositionMode {
        /** The path's length. */
        SHARE,
        /** World units. */
        DISTANCE
    }

    /** How far each bone is from the one before. */
    public enum SpacingMode {
        /** That bone's length, and {@code spacing} more. */
        LENGTH,
        /** Just {@code spacing}. */
        FIXED,
        /** The share {@code spacing} of the path. */
        SHARE,
        /** Together they span the share {@code spacing} of the path, each by its length. */
        PROPORTION
    }

    /** Where each bone points. */
    public enum RotateMode {
        /** The way that the path runs at its head. */
        TANGENT,
        /** At the next one's place on the path, and that one starts at its tip. */
        CHAIN,
        /** At the next one's place on the path, stretched to reach it. */
        CHAIN_SCALE
    }

    public PathSettings {
        nextBones = List.copyOf(nextBones);
        Checks.finite("position", position);
        Checks.finite("spacing", spacing);
    }
}
