package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;

/**
 * The bones that fit a figure, parents first.
 *
 * @param humanoid whether it has the bones of the humanoid profile
 * @param slits where the art must be cut for the limbs to part
 */
public record SkeletonPlan(
        boolean humanoid,
        @With List<PlannedBone> bones,
        @With List<Slit> slits) {
    public SkeletonPlan {
        bones = List.copyOf(bones);
        slits = List.copyOf(slits);
    }

    public @Nullable PlannedBone find(String name) {
        return Lists.find(bones, bone -> bone.name().equals(name));
    }

    public PlannedBone bone(String name) {
        return java.util.Objects.requireNonNull(find(name), name);
    }

    /** The names of the bones that have one of those natures. */
    public Set<String> named(Nature... natures) {
        return bones.stream()
                .filter(bone -> List.of(natures).contains(bone.nature()))
                .map(PlannedBone::name)
                .collect(Collectors.toSet());
    }

    public SkeletonPlan withNature(List<String> names, Nature nature) {
        return withBones(Lists.map(
                bones,
                bone -> names.contains(bone.name())
                        ? new PlannedBone(bone.name(), bone.parent(), bone.head(), bone.tip(), bone.radius(), nature)
                        : bone));
    }

    /** The bone whose art lies nearest to a point. */
    public PlannedBone nearest(Vec2 point) {
        return bones.stream()
                .min(Comparator.comparingDouble(bone -> bone.distance(point) - bone.radius()))
                .orElseThrow();
    }

    /** With bones from each joint to the next, each the child of the one before. */
    public SkeletonPlan withChain(String parent, List<String> names, List<Vec2> joints, float radius, Nature nature) {
        List<PlannedBone> more = new ArrayList<>(bones);
        for (int i = 0; i < names.size(); i++) {
            String above = i == 0 ? parent : names.get(i - 1);
            more.add(new PlannedBone(names.get(i), above, joints.get(i), joints.get(i + 1), radius, nature));
        }
        return withBones(more);
    }

    /** With a chain along a trail, of more bones the more slender it is. A thin one is springy after its first bone. */
    public SkeletonPlan withLimb(String parent, String name, MedialPath trail) {
        float slenderness = trail.length() / trail.typicalRadius();
        int count = Math.max(parent.isEmpty() ? 2 : 1, Math.min(4, Math.round(slenderness / 3.5f)));
        String stem = name;
        for (int n = 2; find(stem) != null || find(stem + "_1") != null; n++) {
            stem = name + n;
        }
        List<PlannedBone> more = new ArrayList<>(bones);
        for (int i = 0; i < count; i++) {
            MedialPath piece = trail.part(trail.length() * i / count, trail.length() * (i + 1) / count);
            String own = count == 1 ? stem : stem + "_" + (i + 1);
            String above = i == 0 ? parent : stem + "_" + i;
            Nature nature = !parent.isEmpty() && slenderness > 3 && i >= count / 2 ? Nature.SPRINGY : Nature.FREE;
            more.add(new PlannedBone(own, above, piece.start(), piece.end(), piece.typicalRadius(), nature));
        }
        return withBones(more);
    }
}
