package org.rig2d.core.anim;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import lombok.With;
import org.rig2d.core.Extras;
import org.rig2d.core.Ref;

/**
 * Pairs the targets of another skeleton's tracks with this rig's nodes, whose paths start at the animator's root.
 *
 * @param origin the asset reference that it is stored under; empty if inline
 */
@With
public record BoneMap(Map<String, Ref> bones, SkeletonProfile profile, String origin, Extras extras) {
    public BoneMap {
        bones = Collections.unmodifiableMap(new LinkedHashMap<>(bones));
    }

    /** For the built-in humanoid. */
    public static BoneMap of(Map<String, Ref> bones) {
        return new BoneMap(bones, SkeletonProfile.HUMANOID, "", Extras.EMPTY);
    }
}
