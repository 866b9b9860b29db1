package org.rig2d.importers.internal.dragonbones;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Modifier;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.PathModifiers;

/** Reads an armature's path constraints, which have no timelines. Each follows a slot. */
final class ArmaturePaths {
    private ArmaturePaths() {}

    /** The file gives them no order. They run after IK, but for IK whose bones or target they move. */
    static void read(Json armature, Bones bones, Slots slots, RigBuilder rig) {
        List<Json> all = armature.get("path").items();
        int later = bones.ik.size() + all.size();
        for (int i = 0; i < all.size(); i++) {
            Json json = all.get(i);
            Slots.Place slot = slots.byName.get(json.get("target").text(""));
            List<NodeId> led = json.get("bones").items().stream()
                    .flatMap(name -> Stream.ofNullable(bones.byName.get(name.text())))
                    .toList();
            if (slot == null || led.isEmpty()) {
                rig.warn("path constraints with no slot or no bones are left out, as in DragonBones", json.name());
                continue;
            }
            double move = json.get("translateMix").number(1);
            Modifier modifier = json.placing(() -> PathModifiers.of(
                    json,
                    led,
                    slot.node(),
                    AxisConversion.radians(json.get("rotateOffset").number(0)),
                    json.get("rotateMix").number(1),
                    Vec2.of(move, move)));
            bones.addConstraint(json.get("name").text("path"), modifier.withOrder(bones.ik.size() + i));
            for (NodeId id : bones.ik.values()) {
                Modifier ik = Objects.requireNonNull(rig.node(id).modifier());
                if (ik.order() < later && (isMoved(ik.bone(), led, rig) || isMoved(ik.target(), led, rig))) {
                    rig.put(rig.node(id).withModifier(ik.withOrder(later + ik.order())));
                }
            }
        }
    }

    private static boolean isMoved(Ref bone, List<NodeId> led, RigBuilder rig) {
        return Stream.iterate(bone.id(), Objects::nonNull, id -> rig.node(id).parent())
                .anyMatch(led::contains);
    }
}
