package org.rig2d.core.internal.rig;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.clip.TrackCurve;
import org.rig2d.core.internal.text.Spelling;

/** The keyable properties of a node, and what each stands at in the setup pose. */
public final class SetupValues {
    private static final Set<String> OUR_COMPONENTS = Set.of(
            "polygon",
            "slot",
            "modifier2d",
            "ragdoll",
            "bone2d",
            "position",
            "scale",
            "transform",
            "animation",
            "state_machine");
    private static final List<String> OF_EVERY_NODE =
            List.of("position", "angle", "rotation", "rotation_euler", "scale", "skew", "visible", "tint", "z_index");

    private SetupValues() {}

    /** The value, or null if the node has no such property. A component that we don't know is read from its extras. */
    public static @Nullable Value of(Node node, Property property) {
        String[] parts = property.name().split("/", 2);
        String key = parts.length == 2 ? parts[1] : "";
        Value known =
                switch (parts[0]) {
                    case "polygon" -> ofPolygon(node.polygon(), key);
                    case "slot" ->
                        node.slot() != null && key.equals("active")
                                ? Value.of(node.slot().active())
                                : null;
                    case "modifier2d" -> ofModifier(node.modifier(), key);
                    case "ragdoll" ->
                        node.ragdoll() != null && key.equals("influence")
                                ? Value.of(node.ragdoll().influence())
                                : null;
                    case "bone2d" ->
                        node.bone() != null && key.equals("length")
                                ? Value.of(node.bone().length())
                                : null;
                    default -> ofNode(node, property.name());
                };
        return known != null
                ? known
                : ofExtra(
                        key.isEmpty()
                                ? node.extras().get(parts[0])
                                : node.extras().table(parts[0]).get(key));
    }

    /** Whether the property belongs to a component of ours, so that a node without it is a mistake, not a game's own. */
    static boolean isOurs(Property property) {
        String name = property.name();
        return OUR_COMPONENTS.contains(name.substring(0, Math.max(0, name.indexOf('/'))));
    }

    /** The property of every node that an unknown name looks like a slip for, or null. */
    static @Nullable String meantBy(Node node, Property property) {
        String name = property.name();
        if (OF_EVERY_NODE.contains(name) || name.contains("/") || of(node, property) != null) {
            return null;
        }
        return OF_EVERY_NODE.stream()
                .filter(known -> Spelling.distance(name, known) <= (known.length() > 6 ? 2 : 1))
                .findFirst()
                .orElse(null);
    }

    private static @Nullable Value ofNode(Node node, String name) {
        Transform local = node.transform();
        return switch (name) {
            case "position" -> Value.of(local.position());
            case "position/x" -> Value.of(local.position().x());
            case "position/y" -> Value.of(local.position().y());
            case "angle" -> Value.of(local.angle());
            case "rotation_euler" -> TrackCurve.angleValue(local.angle(), 3);
            case "rotation" -> TrackCurve.angleValue(local.angle(), 4);
            case "scale" -> Value.of(local.scale());
            case "scale/x" -> Value.of(local.scale().x());
            case "scale/y" -> Value.of(local.scale().y());
            case "skew" -> Value.of(local.skew());
            case "visible" -> Value.of(node.visible());
            case "tint" -> Value.of(node.tint());
            case "z_index" -> Value.of((float) node.zIndex());
            default -> null;
        };
    }

    private static @Nullable Value ofPolygon(@Nullable Polygon polygon, String key) {
        return polygon == null
                ? null
                : switch (key) {
                    case "color" -> Value.of(polygon.color());
                    case "deform" -> Value.Deform.of();
                    default -> null;
                };
    }

    private static @Nullable Value ofModifier(@Nullable Modifier modifier, String key) {
        return modifier == null
                ? null
                : switch (key) {
                    case "mix" -> Value.of(modifier.mix());
                    case "enabled" -> Value.of(modifier.enabled());
                    case "flip_bend_direction" -> Value.of(modifier.ik().flipBend());
                    case "softness" -> Value.of(modifier.ik().softness());
                    case "stretch" -> Value.of(modifier.ik().stretch());
                    case "compress" -> Value.of(modifier.ik().compress());
                    case "tolerance" -> Value.of(modifier.ik().tolerance());
                    case "angle_limit" -> Value.of(modifier.ik().angleLimit());
                    case "stiffness" -> Value.of(modifier.spring().stiffness());
                    case "damping" -> Value.of(modifier.spring().damping());
                    case "mass" -> Value.of(modifier.spring().mass());
                    case "use_gravity" -> Value.of(modifier.spring().useGravity());
                    case "gravity" -> Value.of(modifier.spring().gravity());
                    case "lag" -> Value.of(modifier.follow().lag());
                    case "offset" -> Value.of(modifier.follow().offset());
                    case "position_mix" -> Value.of(modifier.copy().positionMix());
                    case "rotation_mix" -> Value.of(modifier.copy().rotationMix());
                    case "scale_mix" -> Value.of(modifier.copy().scaleMix());
                    case "skew_mix" -> Value.of(modifier.copy().skewMix());
                    default -> null;
                };
    }

    private static @Nullable Value ofExtra(@Nullable Object extra) {
        if (extra instanceof String text) {
            return Value.of(text);
        }
        if (extra instanceof Boolean flag) {
            return Value.of(flag);
        }
        List<?> list = extra instanceof List<?> many ? many : extra == null ? List.of() : List.of(extra);
        float[] numbers = new float[list.size()];
        for (int i = 0; i < numbers.length; i++) {
            if (!(list.get(i) instanceof Number number) || !Float.isFinite(number.floatValue())) {
                return null;
            }
            numbers[i] = number.floatValue();
        }
        return numbers.length >= 1 && numbers.length <= 4 ? Value.of(numbers) : null;
    }
}
