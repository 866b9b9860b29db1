package org.rig2d.studio.internal.figure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.SkeletonProfile;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.play.Retargeting;
import org.rig2d.polygon.internal.editing.Sides;

/** Recognises the humanoid profile's bones in a rig that names them its own way: {@code thigh.L}, {@code rear-shin}. */
public final class BoneNames {
    private static final Set<String> CONTROLS = Set.of("ik", "target", "pole", "control", "ctrl", "tip", "end");

    private final Document document;
    private final List<Node> bones;
    private final Map<String, Ref> found = new LinkedHashMap<>();

    private BoneNames(Document document) {
        this.document = document;
        bones = document.bones(document.root().id()).stream()
                .filter(bone -> Sides.words(bone.name()).stream().noneMatch(CONTROLS::contains))
                .toList();
    }

    /** The profile's own names win; other bones are found by their words and their places in the tree. */
    public static BoneMap match(Document document) {
        BoneNames names = new BoneNames(document);
        names.found.putAll(Retargeting.matchByName(document, document.root().id(), SkeletonProfile.HUMANOID)
                .bones());
        names.found.keySet().removeIf(name -> name.endsWith("Shoulder"));
        names.put("Hips", names.first(0, null, Role.HIPS));
        names.put("Spine", names.first(0, null, Role.TORSO));
        names.put("Neck", names.first(0, null, Role.NECK));
        names.put("Head", names.first(0, null, Role.HEAD));
        for (int side : new int[] {-1, 1}) {
            String prefix = side < 0 ? "Left" : "Right";
            Node arm = names.first(side, null, Role.UPPER_ARM, Role.ARM, Role.SHOULDER);
            Node hand = arm == null ? null : names.first(side, arm, Role.HAND);
            Node above = arm == null ? null : document.parent(arm.id());
            // In shoulder, arm, hand, the arm is a forearm.
            if (arm != null
                    && hand != null
                    && above != null
                    && arm.id().equals(hand.parent())
                    && PartName.of(above.name()).role() == Role.SHOULDER) {
                arm = above;
            }
            names.limb(side, arm, prefix + "UpperArm", prefix + "LowerArm", prefix + "Hand", Role.HAND);
            Node leg = names.first(side, null, Role.UPPER_LEG, Role.LEG);
            names.limb(side, leg, prefix + "UpperLeg", prefix + "LowerLeg", prefix + "Foot", Role.FOOT);
        }
        return BoneMap.of(names.found);
    }

    /** The bones that are named as feet, but for those that hang from another. */
    public static List<Node> feet(Document document) {
        List<Node> named = Lists.filter(
                new BoneNames(document).bones, bone -> PartName.of(bone.name()).role() == Role.FOOT);
        return Lists.filter(
                named,
                bone -> named.stream()
                        .noneMatch(other -> !other.id().equals(bone.id()) && document.isWithin(bone.id(), other.id())));
    }

    /** Whether a bone is named as a head, a neck, or a part of an arm or a leg. */
    public static boolean isHeadOrLimb(Node bone) {
        Role role = PartName.of(bone.name()).role();
        return role == Role.HEAD || role == Role.NECK || isLimb(bone);
    }

    /** Whether a bone is named as a part of an arm or a leg. */
    public static boolean isLimb(Node bone) {
        Role role = PartName.of(bone.name()).role();
        return role.isArm() || role.isLeg();
    }

    private void limb(int side, @Nullable Node upper, String upperName, String lowerName, String endName, Role end) {
        if (upper == null) {
            return;
        }
        put(upperName, upper);
        Node last = first(side, upper, end);
        Node lower = document.children(upper.id()).stream()
                .filter(child -> child.isBone()
                        && (last == null || (!child.equals(last) && document.isWithin(last.id(), child.id()))))
                .findFirst()
                .orElse(null);
        put(lowerName, lower);
        put(endName, last);
    }

    /** The first bone of the first of those roles that any has. Below {@code top}, a bone need not repeat the side. */
    private @Nullable Node first(int side, @Nullable Node top, Role... roles) {
        for (Role role : roles) {
            for (Node bone : bones) {
                PartName name = PartName.of(bone.name());
                if (name.role() == role
                        && (top == null ? name.side() == side : document.isWithin(bone.id(), top.id()))) {
                    return bone;
                }
            }
        }
        return null;
    }

    private void put(String name, @Nullable Node bone) {
        if (bone != null && !found.containsValue(Ref.to(bone.id()))) {
            found.putIfAbsent(name, Ref.to(bone.id()));
        }
    }
}
