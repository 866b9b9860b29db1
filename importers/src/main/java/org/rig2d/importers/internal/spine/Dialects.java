package org.rig2d.importers.internal.spine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;

/** Puts what 3.6, 3.7 and 4.3 keep elsewhere where the versions between have it, so that the readers know one layout. */
final class Dialects {
    private static final List<String> KINDS = List.of("ik", "transform", "path", "physics", "slider");

    /** What a transform constraint can copy, in the order of {@link Constraints#mixes}. */
    private static final List<String> PROPERTIES = List.of("rotate", "x", "y", "scaleX", "scaleY", "shearY");

    private static final List<String> MIXES =
            List.of("mixRotate", "mixX", "mixY", "mixScaleX", "mixScaleY", "mixShearY");

    private final RigBuilder rig;

    /** For each transform constraint, the properties that it copies. */
    private final Map<String, List<String>> copied = new HashMap<>();

    private Dialects(RigBuilder rig) {
        this.rig = rig;
    }

    static Json plain(Json file, Version version, RigBuilder rig) {
        Json skins = file.get("skins");
        Json listed = skins.isObject()
                ? file.with(
                        "skins",
                        Lists.map(
                                skins.fields(),
                                skin -> skin.blank().with("name", skin.key()).with("attachments", skin)))
                : file;
        return version == Version.V4_3 ? new Dialects(rig).fromOneList(listed) : listed;
    }

    /** 4.3 has one list of constraints, in the order that they run. */
    private Json fromOneList(Json file) {
        Map<String, List<Json>> byKind = new LinkedHashMap<>();
        List<Json> all = file.get("constraints").items();
        for (int order = 0; order < all.size(); order++) {
            Json json = all.get(order).with("order", (double) order);
            String kind = json.get("type").text();
            if (KINDS.contains(kind)) {
                byKind.computeIfAbsent(kind, unused -> new ArrayList<>()).add(constraint(kind, json));
            } else {
                rig.warn("'" + kind + "' constraints are left out", json.name());
            }
        }
        Json plain = file;
        for (Map.Entry<String, List<Json>> kind : byKind.entrySet()) {
            plain = plain.with(kind.getKey(), kind.getValue());
        }
        return plain.with("skins", Lists.map(file.get("skins").items(), this::skin))
                .with("animations", eachField(file.get("animations"), this::animation));
    }

    private Json constraint(String kind, Json json) {
        return switch (kind) {
            case "ik" -> ik(json);
            case "transform" -> transform(json);
            case "path" -> json.with("target", json.get("slot").or(json.get("target")));
            default -> json;
        };
    }

    private Json ik(Json json) {
        String across = json.get("scaleY").text("none");
        if (across.equals("volume")) {
            rig.warn("bones keep their width as they stretch, in the IK constraints", json.name());
        }
        return across.equals("uniform") ? json.with("uniform", true) : json;
    }

    private Json transform(Json json) {
        List<String> properties = new ArrayList<>();
        for (Json from : json.get("properties").fields()) {
            for (Json to : from.get("to").fields()) {
                if (to.key().equals(from.key())
                        && to.get("scale").number(1) == 1
                        && to.get("offset").number(0) == from.get("offset").number(0)) {
                    properties.add(from.key());
                } else {
                    rig.warn("mappings that are no plain copy are left out of the transform constraints", json.name());
                }
            }
        }
        if (json.get("clamp").flag(false)) {
            rig.warn("clamping is left out of the transform constraints", json.name());
        }
        boolean local = json.get("localTarget").flag(false);
        if (local != json.get("localSource").flag(false)) {
            rig.warn(
                    "the source is read in its bones' space, local or world, in the transform constraints",
                    json.name());
        }
        copied.put(json.name(), properties);
        return mixed(json, properties)
                .with("target", json.get("source").or(json.get("target")))
                .with("local", local)
                .with("relative", json.get("additive"));
    }

    /** A constraint or its key with every mix stated: 0 for what it does not copy. */
    private static Json mixed(Json json, List<String> properties) {
        double[] mixes = Constraints.mixes(json, Version.V4_3);
        Json stated = json;
        for (int i = 0; i < mixes.length; i++) {
            boolean copies = properties.contains(PROPERTIES.get(i));
            stated = stated.with(MIXES.get(i), copies ? mixes[i] : 0.0);
        }
        return stated;
    }

    private Json skin(Json skin) {
        return skin.with(
                "attachments",
                eachField(
                        skin.get("attachments"),
                        slot -> eachField(
                                slot,
                                entry -> entry.has("source") ? entry.with("parent", entry.get("source")) : entry)));
    }

    private Json animation(Json animation) {
        return animation.with("transform", eachField(animation.get("transform"), line -> {
            List<String> properties = copied.getOrDefault(line.key(), PROPERTIES);
            return line.withItems(Lists.map(line.items(), key -> mixed(key, properties)));
        }));
    }

    private static Json eachField(Json object, UnaryOperator<Json> change) {
        return object.withFields(Lists.map(object.fields(), change));
    }
}
