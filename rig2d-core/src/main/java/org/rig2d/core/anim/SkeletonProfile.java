package org.rig2d.core.anim;

import java.util.List;
import java.util.stream.Stream;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/** The skeleton that a set of clips was made for. {@code origin} is the asset reference that it is stored under. */
@With
public record SkeletonProfile(List<Entry> bones, String origin, Extras extras) {
    /** A canonical bone and its rest. */
    public record Entry(String name, Vec2 restPosition, float restRotation) {
        public Entry {
            Checks.finite("a rest", restPosition.x(), restPosition.y(), restRotation);
        }
    }

    /** The built-in humanoid. Its rests are zero, so a rotation key is a turn away from the rig's own rest. */
    public static final SkeletonProfile HUMANOID = of(Stream.of(
                    "Root",
                    "Hips",
                    "Spine",
                    "Chest",
                    "UpperChest",
                    "Neck",
                    "Head",
                    "LeftShoulder",
                    "LeftUpperArm",
                    "LeftLowerArm",
                    "LeftHand",
                    "RightShoulder",
                    "RightUpperArm",
                    "RightLowerArm",
                    "RightHand",
                    "LeftUpperLeg",
                    "LeftLowerLeg",
                    "LeftFoot",
                    "LeftToes",
                    "RightUpperLeg",
                    "RightLowerLeg",
                    "RightFoot",
                    "RightToes")
            .map(name -> new Entry(name, Vec2.ZERO, 0))
            .toList());

    public SkeletonProfile {
        bones = List.copyOf(bones);
    }

    /** A profile of these bones, stored in no file of its own. */
    public static SkeletonProfile of(List<Entry> bones) {
        return new SkeletonProfile(bones, "", Extras.EMPTY);
    }

    /** The bone of that name, or null. */
    public @Nullable Entry find(String name) {
        return bones.stream()
                .filter(bone -> bone.name().equals(name))
                .findFirst()
                .orElse(null);
    }
}
