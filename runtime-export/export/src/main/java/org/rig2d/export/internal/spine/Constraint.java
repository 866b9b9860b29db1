package org.rig2d.export.internal.spine;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.CopySettings;
import org.rig2d.core.doc.PathSettings;
import org.rig2d.core.doc.SpringMotion;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.rig.PoseBuffer;

/** A modifier as one of Spine's constraints. A spring is one for each of its bones. */
final class Constraint {
    private static final double MIX_TOLERANCE = 0.002;
    private static final String[] MIXES = {"mixRotate", "mixX", "mixY", "mixScaleX", "mixScaleY", "mixShearY"};
    /** Spine's speed limit can't be off. In pixels a second. */
    private static final double ANY_SPEED = 1e6;

    /** A number of the constraint, {@code base + factor} times what {@code read} gives, and the settings that may key it. */
    private record Setting(
            String name,
            ToDoubleFunction<PoseBuffer> read,
            int component,
            double base,
            double factor,
            Property... keys) {}

    /** The key of its list in the file. */
    final String kind;

    final String name;
    final LiveModifiers.Site site;

    private final SourceRig rig;
    private final int[] bones;
    /** By the name of a timeline; an IK or transform constraint has one, with no name. */
    private final Map<String, List<Setting>> timelines = new LinkedHashMap<>();

    private final Map<String, Property> flags = new LinkedHashMap<>();
    private final ObjectNode fixed = Spelt.object();

    private Constraint(SourceRig rig, LiveModifiers.Site site, int[] bones, String name) {
        this.rig = rig;
        this.site = site;
        this.bones = bones;
        this.name = name;
        ModifierType type = site.type();
        kind = type.copies() ? "transform" : type.followsPath() ? "path" : type.hasTarget() ? "ik" : "physics";
    }

    static List<Constraint> all(SourceRig rig, LiveModifiers modifiers, WrittenBones bones, WrittenSlots slots) {
        List<Constraint> all = new ArrayList<>();
        Spelt.Names names = new Spelt.Names();
        for (LiveModifiers.Site site : modifiers.live) {
            List<int[]> groups = site.type().hasTarget()
                    ? List.of(site.bones())
                    : IntStream.of(site.bones())
                            .mapToObj(bone -> new int[] {bone})
                            .toList();
            for (int[] group : groups) {
                Constraint constraint = new Constraint(
                        rig, site, group, names.add(rig.node(site.node()).name()));
                constraint.fixed.put("name", constraint.name).put("order", all.size());
                constraint.describe(bones, slots);
                all.add(constraint);
            }
        }
        return all;
    }

    private void describe(WrittenBones skeleton, WrittenSlots slots) {
        if (kind.equals("physics")) {
            fixed.put("bone", skeleton.name(bones[0]));
            physics(skeleton.length(bones[0]));
            return;
        }
        ArrayNode list = fixed.putArray("bones");
        IntStream.of(bones).forEach(bone -> list.add(skeleton.name(bone)));
        fixed.put("target", kind.equals("path") ? slots.nameOfPath(site.target()) : skeleton.name(site.target()));
        switch (kind) {
            case "ik" -> ik();
            case "path" -> path();
            default -> transform();
        }
    }

    private void ik() {
        timelines.put("", List.of(mix(), plain("softness", "softness", 0, Spelt.PIXELS)));
        flags.put(
                site.type().isLimb() ? "bendPositive" : "compress",
                site.type().isLimb() ? Property.FLIP_BEND : Property.COMPRESS);
        flags.put("stretch", Property.STRETCH);
        fixed.put("uniform", site.modifier().ik().uniform());
    }

    private void transform() {
        CopySettings copy = site.modifier().copy();
        timelines.put("", mixes(MIXES.length));
        WrittenBones.place(fixed, copy.offset(), 0);
        fixed.put("local", copy.local()).put("relative", copy.relative());
    }

    private void path() {
        PathSettings path = site.modifier().path();
        boolean share = path.positionMode() == PathSettings.PositionMode.SHARE;
        String spacing =
                switch (path.spacingMode()) {
                    case LENGTH -> "length";
                    case FIXED -> "fixed";
                    case SHARE -> "percent";
                    case PROPORTION -> "proportional";
                };
        fixed.put("positionMode", share ? "percent" : "fixed")
                .put("spacingMode", spacing)
                .put("rotateMode", Spelt.camel(path.rotateMode()));
        Spelt.put(fixed, "rotation", site.modifier().copy().offset().angle() * Spelt.DEGREES, 0);
        alone(plain("position", "position", 0, share ? 1 : Spelt.PIXELS));
        alone(plain("spacing", "spacing", 0, spacing.startsWith("p") ? 1 : Spelt.PIXELS));
        timelines.put("mix", mixes(3));
    }

    /** A force of 1 moves a bone by a unit, stretches it by its length, or turns it by its length in units, a second squared. */
    private void physics(double length) {
        SpringMotion motion = site.modifier().spring().motion();
        Spelt.put(fixed, "x", motion.positionShare().x(), 0);
        Spelt.put(fixed, "y", motion.positionShare().y(), 0);
        Spelt.put(fixed, "rotate", motion.rotationShare(), 0);
        Spelt.put(fixed, "scaleX", motion.scaleShare(), 0);
        Spelt.put(fixed, "shearX", motion.skewShare(), 0);
        Spelt.put(fixed, "limit", motion.speedLimit() > 0 ? motion.speedLimit() * Spelt.PIXELS : ANY_SPEED);
        double unit = !motion.positionShare().equals(Vec2.ZERO) || length == 0
                ? 1
                : motion.scaleShare() > 0 ? length : length * length;
        alone(mix());
        alone(plain("inertia", "inertia", 0, 1));
        alone(plain("strength", "stiffness", 0, 1));
        alone(plain("damping", "damping", 1, -1));
        alone(plain("mass", "mass", 0, 1));
        alone(force("wind", 0, 1 / unit));
        alone(force("gravity", 1, -1 / unit));
    }

    private void alone(Setting setting) {
        timelines.put(setting.name, List.of(setting));
    }

    private static Property property(String key) {
        return ModifierTypes.setting(key).property();
    }

    private double value(PoseBuffer pose, Property property, int component) {
        return Take.number(pose, site.node(), property, component);
    }

    private Setting plain(String named, String key, double base, double factor) {
        Property property = property(key);
        return new Setting(named, pose -> value(pose, property, 0), 0, base, factor, property);
    }

    private Setting force(String named, int axis, double factor) {
        Property wind = property("wind");
        Property gravity = property("gravity");
        Property falls = property("use_gravity");
        return new Setting(
                named,
                pose -> value(pose, wind, axis) + value(pose, falls, 0) * value(pose, gravity, axis),
                axis,
                0,
                factor,
                wind,
                gravity);
    }

    private Setting mix() {
        return new Setting(
                "mix",
                pose -> value(pose, Property.ENABLED, 0) * Math.max(0, Math.min(1, value(pose, Property.MIX, 0))),
                0,
                0,
                1,
                Property.MIX,
                Property.ENABLED);
    }

    private List<Setting> mixes(int count) {
        List<Property> shares = List.of(
                Property.ROTATION_MIX,
                Property.POSITION_MIX,
                Property.POSITION_MIX,
                Property.SCALE_MIX,
                Property.SCALE_MIX,
                Property.SKEW_MIX);
        ToDoubleFunction<PoseBuffer> whole = mix().read;
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    int axis = MIXES[i].equals("mixY") || MIXES[i].equals("mixScaleY") ? 1 : 0;
                    return new Setting(
                            MIXES[i],
                            pose -> whole.applyAsDouble(pose) * value(pose, shares.get(i), axis),
                            axis,
                            0,
                            1,
                            shares.get(i),
                            Property.MIX,
                            Property.ENABLED);
                })
                .toList();
    }

    private double setup(Setting setting) {
        return setting.base + setting.factor * read(setting, rig.still, rig.pose());
    }

    private double read(Setting setting, Take take, PoseBuffer pose) {
        return take.off.get(site.node()) && setting.name.startsWith("mix") ? 0 : setting.read.applyAsDouble(pose);
    }

    ObjectNode json() {
        ObjectNode json = fixed.deepCopy();
        timelines
                .values()
                .forEach(settings -> settings.forEach(setting -> Spelt.put(json, setting.name, setup(setting))));
        flags.forEach((flag, property) -> json.put(flag, value(rig.pose(), property, 0) >= 0.5));
        return json;
    }

    void animate(Take take, ObjectNode animation) {
        timelines.forEach((timeline, settings) -> {
            List<TimelineLane> lanes = new ArrayList<>();
            List<String> names = new ArrayList<>();
            boolean rests = true;
            for (Setting setting : settings) {
                // A share of a path may be a long way.
                double tolerance = setting.factor == Spelt.PIXELS
                        ? rig.tolerance()
                        : kind.equals("path") && settings.size() == 1 ? MIX_TOLERANCE / 10 : MIX_TOLERANCE;
                TimelineLane lane = take.lane(
                                take.sample(pose -> read(setting, take, pose)),
                                take.tracks(rig.node(site.node()), setting.keys),
                                setting.component,
                                tolerance)
                        .times(setting.factor)
                        .plus(setting.base);
                rests &= lane.restsAt(setup(setting));
                lanes.add(lane);
                names.add(settings.size() == 1 ? "value" : setting.name);
            }
            for (Map.Entry<String, Property> flag : flags.entrySet()) {
                TimelineLane lane = take.flag(pose -> value(pose, flag.getValue(), 0) >= 0.5);
                rests &= lane.restsAt(value(rig.pose(), flag.getValue(), 0));
                lanes.add(lane);
                names.add(flag.getKey());
            }
            if (!rests) {
                Spelt.nest(
                        animation,
                        keys(lanes, names),
                        timeline.isEmpty() ? new String[] {kind, name} : new String[] {kind, name, timeline});
            }
        });
        if (kind.equals("physics")) {
            ArrayNode resets = Spelt.array();
            double[] on = take.sample(pose -> value(pose, property("reset"), 0));
            IntStream.range(0, on.length)
                    .filter(i -> on[i] > 0 && (i == 0 || on[i - 1] == 0))
                    .forEach(i -> Spelt.key(resets, take.times[i]));
            Spelt.nest(animation, resets, kind, name, "reset");
        }
    }

    private ArrayNode keys(List<TimelineLane> lanes, List<String> names) {
        int curved = lanes.size() - flags.size();
        return TimelineKeys.of(lanes, curved, (key, values, inside) -> {
            for (int i = 0; i < values.length; i++) {
                if (i < curved) {
                    Spelt.put(key, names.get(i), values[i]);
                } else {
                    key.put(names.get(i), values[i] > 0);
                }
            }
        });
    }
}
