package org.rig2d.importers.internal.spine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SpringMotion;
import org.rig2d.core.doc.SpringSettings;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.property.SetupValues;
import org.rig2d.core.internal.tree.SpringEdits;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.ImportedTexture;
import org.rig2d.importers.internal.spine.Timelines.Channel;

/** Turns physics constraints into springs, and their timelines into tracks. */
final class Physics {
    private static final double PIXELS = ImportedTexture.PIXELS_A_UNIT;

    private final Json file;
    private final SpineSkeleton skeleton;
    private final RigBuilder rig;

    /** The skeleton's reference scale, in units. */
    private final double reference;

    Physics(Json file, SpineSkeleton skeleton, RigBuilder rig) {
        this.file = file;
        this.skeleton = skeleton;
        this.rig = rig;
        double stated = file.get("skeleton").get("referenceScale").number(0);
        reference = stated > 0 ? stated / PIXELS : 1;
    }

    /** One spring; or, since Spine weighs a force differently for each, one apiece for place, angle and length. */
    List<Modifier> modifiers(Json json) {
        NodeId bone = json.get("bone").pick(skeleton.bones, "bone");
        boolean hasTip = lengthOf(bone) > 0;
        if (!hasTip && share(json, "rotate") + share(json, "shearX") + share(json, "scaleX") > 0) {
            rig.warn("a bone with no length can't swing or stretch, so these physics constraints don't", json.name());
        }
        SpringMotion all = SpringMotion.DEFAULT
                .withPositionShare(new Vec2(share(json, "x"), share(json, "y")))
                .withRotationShare(hasTip ? share(json, "rotate") : 0)
                .withSkewShare(hasTip ? share(json, "shearX") : 0)
                .withScaleShare(hasTip ? share(json, "scaleX") : 0)
                .withInertia((float) json.get("inertia").number(1))
                // Spine's limit of 0 feels no movement, where ours is no limit.
                .withSpeedLimit((float) Math.max(1e-6, json.get("limit").number(5000) / PIXELS));
        SpringMotion still = all.withPositionShare(Vec2.ZERO)
                .withRotationShare(0)
                .withSkewShare(0)
                .withScaleShare(0);
        boolean falls = feels(json, "gravity");
        Stream<SpringMotion> parts = falls || feels(json, "wind")
                ? Stream.of(
                        still.withPositionShare(all.positionShare()),
                        still.withRotationShare(all.rotationShare()).withSkewShare(all.skewShare()),
                        still.withScaleShare(all.scaleShare()))
                : Stream.of(all);
        return parts.filter(part -> !part.equals(still))
                .map(part -> {
                    double force = forceUnit(part, bone);
                    SpringSettings spring = new SpringSettings(
                            (float) Math.max(0, json.get("strength").number(100)),
                            // Spine's damping is the share of speed that a sixtieth of a second keeps.
                            (float) (1 - json.get("damping").number(1)),
                            (float) json.get("mass").number(1),
                            falls,
                            falls
                                    ? Vec2.of(0, 0 - json.get("gravity").number(0) * force)
                                    : SpringSettings.DEFAULT.gravity(),
                            part.withWind(Vec2.of(json.get("wind").number(0) * force, 0)));
                    return Modifier.of(Modifier.Kind.SPRING, Ref.to(bone), Ref.EMPTY)
                            .withEnd(Ref.to(bone))
                            .withMix((float) json.get("mix").number(1))
                            .withSpring(spring);
                })
                .toList();
    }

    private static float share(Json json, String key) {
        return (float) Math.max(0, json.get(key).number(0));
    }

    private double lengthOf(NodeId node) {
        Bone bone = rig.node(node).bone();
        return bone == null ? 0 : bone.length();
    }

    /** Whether the constraint has that force, in the setup pose or in any animation. */
    private boolean feels(Json json, String force) {
        return json.get(force).number(0) != 0
                || file.get("animations").fields().stream()
                        .flatMap(animation -> animation.get("physics").fields().stream())
                        .anyMatch(group -> group.has(force) && applies(group, force, json));
    }

    /** The timelines with no name apply to each constraint whose setting is global, and their resets to all. */
    private static boolean applies(Json group, String setting, Json constraint) {
        return group.key().isEmpty()
                ? setting.equals("reset") || constraint.get(setting + "Global").flag(false)
                : group.key().equals(constraint.name());
    }

    /**
     * What one of Spine's force is as an acceleration of the bone's tip. Spine's moves a bone by the reference scale,
     * stretches it by its length, and turns it by its length over the reference scale, each a second squared.
     */
    private double forceUnit(SpringMotion motion, NodeId bone) {
        double length = lengthOf(bone);
        return !motion.positionShare().equals(Vec2.ZERO)
                ? reference
                : motion.scaleShare() > 0 ? length : length * length / reference;
    }

    Keys keys(Map<String, List<NodeId>> springs, Timelines timelines) {
        return new Keys(springs, timelines);
    }

    /** The physics timelines of one animation. Of two for one setting, the later holds. */
    final class Keys {
        private final Map<List<Object>, Track> tracks = new LinkedHashMap<>();
        private final Map<NodeId, List<Float>> resets = new LinkedHashMap<>();
        private final Map<String, List<NodeId>> springs;
        private final Timelines timelines;

        Keys(Map<String, List<NodeId>> springs, Timelines timelines) {
            this.springs = springs;
            this.timelines = timelines;
        }

        void read(Json group) {
            if (!group.key().isEmpty()) {
                group.pickByKey(springs, "physics constraint");
            }
            for (Json line : group.fields()) {
                timelines.skip(line);
                file.get("physics").items().stream()
                        .filter(constraint -> applies(group, line.key(), constraint))
                        .flatMap(constraint -> springs.getOrDefault(constraint.name(), List.of()).stream())
                        .forEach(node -> read(line, rig.node(node)));
            }
        }

        private void read(Json line, Node node) {
            Modifier modifier = Objects.requireNonNull(node.modifier());
            double force = forceUnit(
                    modifier.spring().motion(),
                    Objects.requireNonNull(modifier.bone().id()));
            switch (line.key()) {
                case "mix", "inertia", "mass" -> add(line, node, line.key(), value(0, 1));
                case "strength" -> add(line, node, "stiffness", value(0, 1));
                case "damping" -> add(line, node, "damping", value(1, -1));
                case "wind" -> add(line, node, "wind", value(0, force), Channel.fixed(0));
                case "gravity" -> add(line, node, "gravity", Channel.fixed(0), value(0, -force));
                case "reset" ->
                    line.eachItem(key -> resets.computeIfAbsent(node.id(), id -> new ArrayList<>())
                            .add((float) timelines.time(key)));
                default -> rig.warn("'" + line.key() + "' keys are left out of the physics constraints", node.name());
            }
        }

        private static Channel value(double base, double factor) {
            return Channel.of(0, "value", 0, base, factor);
        }

        private void add(Json line, Node node, String setting, Channel... channels) {
            Property property = ModifierTypes.setting(setting).property();
            Value setup = Objects.requireNonNull(SetupValues.of(node, property));
            tracks.put(
                    List.of(node.id(), property),
                    timelines.numbers(line, setup, channels).track(node.id(), property));
        }

        List<Track> settings() {
            return List.copyOf(tracks.values());
        }

        /** These need the clip's length, and say nothing of whether it loops. */
        List<Track> resets(double length) {
            return resets.entrySet().stream()
                    .map(each -> SpringEdits.resets(each.getKey(), each.getValue(), (float) length))
                    .toList();
        }
    }
}
