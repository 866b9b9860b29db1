package org.rig2d.importers.internal.spine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.CopySettings;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Transform;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.Meshes;

/** Turns constraints into modifiers, in one group under the root. */
final class Constraints {

    final Map<String, List<NodeId>> ik = new LinkedHashMap<>();
    final Map<String, List<NodeId>> path = new LinkedHashMap<>();
    final Map<String, List<NodeId>> transform = new LinkedHashMap<>();
    final Map<String, List<NodeId>> physics = new LinkedHashMap<>();

    final Physics springs;

    private final RigBuilder rig;
    private final SpineSkeleton skeleton;
    private final Version version;
    private final SkinOwners owners;
    private @Nullable NodeId group;

    Constraints(Json file, Version version, SpineSkeleton skeleton, RigBuilder rig) {
        this.rig = rig;
        this.skeleton = skeleton;
        this.version = version;
        owners = new SkinOwners(file, skeleton, rig);
        read(file.get("ik"), ik, this::ik);
        read(file.get("transform"), transform, this::transform);
        springs = new Physics(file, skeleton, rig);
        read(file.get("physics"), physics, springs::modifiers);
        read(file.get("path"), path, json -> PathConstraints.modifiers(json, version, skeleton, rig));
    }

    private void read(Json list, Map<String, List<NodeId>> made, Function<Json, List<Modifier>> reader) {
        for (Json json : list.items()) {
            String name = json.get("name").text();
            List<NodeId> nodes = add(list.key(), json, json.placing(() -> reader.apply(json)));
            made.put(name, nodes);
        }
    }

    /** Adds a node for each modifier of a constraint, in its order and its skins. {@code kind} is the key of its list. */
    List<NodeId> add(String kind, Json json, List<Modifier> modifiers) {
        List<NodeId> nodes = new ArrayList<>();
        for (Modifier modifier : modifiers) {
            group = group == null ? rig.add(rig.root(), "Constraints").id() : group;
            nodes.add(rig.put(rig.add(group, json.name())
                    .withModifier(modifier.withOrder(json.get("order").integer(0)))));
        }
        owners.give(kind, json, nodes);
        return nodes;
    }

    private List<Modifier> ik(Json json) {
        List<Json> chain = json.get("bones").items();
        if (chain.isEmpty() || chain.size() > 2) {
            throw json.fault("an IK constraint needs one or two bones, not " + chain.size());
        }
        // A positive bend turns the lower bone counter-clockwise, which puts the elbow on the right: our flipped side.
        IkSettings settings = IkSettings.DEFAULT
                .withFlipBend(chain.size() == 2 && json.get("bendPositive").flag(true))
                .withSoftness((float) Math.max(0, SpineSkeleton.units(json.get("softness"))))
                .withStretch(json.get("stretch").flag(false))
                .withCompress(json.get("compress").flag(false))
                .withUniform(json.get("uniform").flag(false));
        Modifier.Kind kind = chain.size() == 1 ? Modifier.Kind.LOOK_AT : Modifier.Kind.TWO_BONE_IK;
        return List.of(Modifier.of(kind, bone(chain.get(0)), bone(json.get("target")))
                .withEnd(bone(chain.get(chain.size() - 1)))
                .withMix((float) json.get("mix").number(1))
                .withIk(settings));
    }

    private List<Modifier> transform(Json json) {
        Floats mix = Meshes.floats(mixes(json, version));
        Transform offset = SpineSkeleton.placement(json)
                .withScale(
                        Vec2.of(json.get("scaleX").number(0), json.get("scaleY").number(0)))
                .withSkew((float) SpineSkeleton.radians(json.get("shearY")));
        CopySettings copy = new CopySettings(
                new Vec2(mix.get(1), mix.get(2)),
                mix.get(0),
                new Vec2(mix.get(3), mix.get(4)),
                mix.get(5),
                offset,
                json.get("local").flag(false),
                json.get("relative").flag(false));
        return json.get("bones").items().stream()
                .map(bone -> Modifier.of(Modifier.Kind.COPY_TRANSFORM, bone(bone), bone(json.get("target")))
                        .withCopy(copy))
                .toList();
    }

    /** The mixes of a transform constraint or of its key: rotation, x, y, scale x, scale y, shear. */
    static double[] mixes(Json json, Version version) {
        boolean old = version.isOld();
        double x = json.get(old ? "translateMix" : "mixX").number(1);
        double scaleX = json.get(old ? "scaleMix" : "mixScaleX").number(1);
        return new double[] {
            json.get(old ? "rotateMix" : "mixRotate").number(1),
            x,
            json.get("mixY").number(x),
            scaleX,
            json.get("mixScaleY").number(scaleX),
            json.get(old ? "shearMix" : "mixShearY").number(1)
        };
    }

    private Ref bone(Json name) {
        return Ref.to(name.pick(skeleton.bones, "bone"));
    }
}
