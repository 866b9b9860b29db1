package org.rig2d.importers.internal.spine;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Node;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;

/** Gives the bones and constraints of skins to those skins' outfits. What needs a skin that none lists is switched off. */
final class SkinOwners {
    private final RigBuilder rig;

    /** By the key of a skin's list and a name in it, the skins that list it. */
    private final Map<List<String>, Set<String>> skinsOf = new HashMap<>();

    SkinOwners(Json file, SpineSkeleton skeleton, RigBuilder rig) {
        this.rig = rig;
        for (Json skin : file.get("skins").items()) {
            for (Json list : skin.fields()) {
                for (Json name : list.isList() ? list.items() : List.<Json>of()) {
                    listing(list.key(), name.text()).add(skin.name());
                }
            }
        }
        // A skin that has a bone has those above it too. Children come after their parents.
        List<Json> bones = file.get("bones").items();
        for (int i = bones.size() - 1; i >= 0; i--) {
            Json bone = bones.get(i);
            if (bone.has("parent")) {
                listing("bones", bone.get("parent").text()).addAll(listing("bones", bone.name()));
            }
        }
        bones.forEach(bone -> give("bones", bone, List.of(bone.get("name").pick(skeleton.bones, "bone"))));
    }

    /** Notes the nodes that a bone or a constraint has become. {@code kind} is the key of its list in the file. */
    void give(String kind, Json json, List<NodeId> nodes) {
        Set<String> skins = listing(kind, json.name());
        if (!json.get("skin").flag(false) || skins.contains("default")) {
            return;
        }
        for (NodeId id : nodes) {
            skins.forEach(skin -> rig.owned(skin).add(Ref.to(id)));
            Node node = rig.node(id);
            if (skins.isEmpty()) {
                rig.put(
                        node.modifier() == null
                                ? node.withVisible(false)
                                : node.withModifier(node.modifier().withEnabled(false)));
            }
        }
    }

    private Set<String> listing(String kind, String name) {
        return skinsOf.computeIfAbsent(List.of(kind, name), unused -> new LinkedHashSet<>());
    }
}
