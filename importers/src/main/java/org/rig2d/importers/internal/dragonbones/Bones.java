package org.rig2d.importers.internal.dragonbones;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.ImportedTexture;

/** The bones of one armature and their IK, as nodes. */
final class Bones {
    final Map<String, NodeId> byName = new LinkedHashMap<>();
    final Map<String, NodeId> ik = new HashMap<>();

    /** In the file's order, which weights count by. */
    final List<NodeId> listed;

    private final RigBuilder rig;
    private final NodeId holder;
    private final Map<String, Json> source = new LinkedHashMap<>();
    private final Map<String, List<Json>> ikByFirstBone = new HashMap<>();
    private final Set<String> ordered = new HashSet<>();
    private @Nullable NodeId group;

    Bones(Json armature, NodeId holder, RigBuilder rig) {
        this.rig = rig;
        this.holder = holder;
        for (Json bone : armature.get("bone").items()) {
            if (source.put(bone.get("name").text(), bone) != null) {
                throw bone.fault("two bones are named '%s'; rename one"
                        .formatted(bone.get("name").text()));
            }
        }
        listed = source.values().stream().map(bone -> node(bone, 0)).toList();
        for (Json constraint : armature.get("ik").items()) {
            ikByFirstBone
                    .computeIfAbsent(firstBone(constraint), name -> new ArrayList<>())
                    .add(constraint);
        }
        armature.get("ik").items().forEach(constraint -> solveUpTo(firstBone(constraint), 0));
    }

    /** A bone may be listed before its parent. */
    private NodeId node(Json bone, int depth) {
        String name = bone.get("name").text();
        NodeId made = byName.get(name);
        if (made != null) {
            return made;
        }
        if (depth > Limits.DEPTH) {
            throw bone.fault("bone '%s' is its own ancestor, or more than %d deep".formatted(name, Limits.DEPTH));
        }
        NodeId parent =
                parentOf(name).isEmpty() ? holder : node(bone.get("parent").pick(source, "bone"), depth + 1);
        if (bone.get("type").isText() && bone.get("type").text().equalsIgnoreCase("surface")) {
            rig.warn("surfaces become plain bones, which don't bend what they hold", name);
        }
        if (!bone.get("inheritTranslation").flag(true) && !parent.equals(holder)) {
            rig.warn("these bones now follow their parents' positions", name);
        }
        Transform setup = AxisConversion.transform(bone.get("transform"));
        Bone rest = new Bone(
                setup.position(),
                setup.angle(),
                (float) Math.abs(bone.get("length").number(0) / ImportedTexture.PIXELS_A_UNIT),
                0,
                parent.equals(holder) ? Inherit.NORMAL : inherit(bone));
        made = rig.put(
                rig.addNamed(parent, name).withBone(rest).withTransform(setup).withTint(new Rgba(1, 1, 1, (float)
                        bone.get("alpha").number(1))));
        byName.put(name, made);
        return made;
    }

    private static Inherit inherit(Json bone) {
        boolean scale = bone.get("inheritScale").flag(true);
        if (!bone.get("inheritRotation").flag(true)) {
            return scale ? Inherit.NO_ROTATION_OR_REFLECTION : Inherit.ONLY_TRANSLATION;
        }
        return scale
                ? Inherit.NORMAL
                : bone.get("inheritReflection").flag(true) ? Inherit.ONLY_ROTATION : Inherit.NO_SCALE_OR_REFLECTION;
    }

    private String parentOf(String bone) {
        Json parent = Objects.requireNonNull(source.get(bone)).get("parent");
        return parent.text("").isEmpty() ? "" : nameOf(parent);
    }

    /** The name of the bone that a reference means, as that bone spells it. */
    private String nameOf(Json reference) {
        return reference.pick(source, "bone").get("name").text();
    }

    private String firstBone(Json constraint) {
        String bone = nameOf(constraint.get("bone"));
        return constraint.get("chain").number(0) > 0 && !parentOf(bone).isEmpty() ? parentOf(bone) : bone;
    }

    /** The file gives IK no order. A chain is solved after whatever moves its parent or its target. */
    private void solveUpTo(String bone, int depth) {
        if (bone.isEmpty() || depth > 2 * Limits.DEPTH || !ordered.add(bone)) {
            return;
        }
        solveUpTo(parentOf(bone), depth + 1);
        for (Json constraint : ikByFirstBone.getOrDefault(bone, List.of())) {
            NodeId target = constraint.get("target").pick(byName, "bone");
            solveUpTo(nameOf(constraint.get("target")), depth + 1);
            NodeId first = Objects.requireNonNull(byName.get(bone));
            NodeId end = constraint.get("bone").pick(byName, "bone");
            Modifier.Kind kind = first.equals(end) ? Modifier.Kind.LOOK_AT : Modifier.Kind.TWO_BONE_IK;
            Modifier modifier = Modifier.of(kind, Ref.to(first), Ref.to(target))
                    .withEnd(Ref.to(end))
                    .withOrder(ik.size())
                    .withMix((float) constraint.get("weight").number(1))
                    .withIk(IkSettings.DEFAULT.withFlipBend(
                            !constraint.get("bendPositive").flag(true)));
            NodeId node = addConstraint(constraint.get("name").text("ik"), modifier);
            ik.put(rig.node(node).name(), node);
        }
    }

    NodeId addConstraint(String name, Modifier modifier) {
        group = group == null ? rig.add(holder, "Constraints").id() : group;
        return rig.put(rig.add(group, name).withModifier(modifier));
    }
}
