package org.rig2d.core.internal.property;

import static org.rig2d.core.internal.property.PropertyType.in;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.property.PropertyType.Blend;
import org.rig2d.core.internal.property.PropertyType.Part;

/** Every property that Rig2D plays, each with its {@link PropertyType}. */
public final class TrackProperties {
    /** A track of one of these, or of a component with keyable settings, that nothing here describes is a mistake. */
    private static final Set<String> RESERVED = Set.of("position", "scale", "transform", "animation", "state_machine");

    private static final PropertyType UNKNOWN = PropertyType.of("", ValueShape.LIKE_FIRST, Measure.PLAIN, node -> null);
    private static final Map<Property, PropertyType> TYPES = new LinkedHashMap<>();

    static {
        vector(Property.POSITION, "Position", Measure.PIXELS, Part.POSITION, Transform::position);
        turn(Property.ANGLE, ValueShape.NUMBER, 1);
        turn(Property.ROTATION, ValueShape.FOUR_NUMBERS, 4);
        turn(Property.ROTATION_EULER, ValueShape.EULER, 3);
        vector(Property.SCALE, "Scale", Measure.PLAIN, Part.SCALE, Transform::scale);
        TYPES.put(
                Property.SKEW,
                PropertyType.of(
                                "Skew",
                                ValueShape.NUMBER,
                                Measure.DEGREES,
                                node -> Value.of(node.transform().skew()))
                        .withPart(Part.SKEW));
        add(Property.VISIBLE, "Visible", ValueShape.SWITCH, Blend.STEPS, node -> Value.of(node.visible()));
        add(Property.TINT, "Tint", ValueShape.FOUR_NUMBERS, Blend.MULTIPLIES, node -> Value.of(node.tint()));
        add(Property.Z_INDEX, "Draw order", ValueShape.NUMBER, Blend.STEPS, node -> Value.of((float) node.zIndex()));
        add(Property.METHOD, "Calls", ValueShape.CALL, Blend.STEPS, node -> null);
        add(Property.DEFORM, "Deform", ValueShape.DEFORM, Blend.ADDS, in(Node::polygon, art -> Value.Deform.of()));
        TYPES.put(
                Property.INHERIT,
                PropertyType.of(
                                "Inherit",
                                ValueShape.NAME,
                                Measure.PLAIN,
                                in(Node::bone, bone -> InheritKeys.valueOf(bone.inherit())))
                        .withBlend(Blend.STEPS)
                        .withSince(2));
        ComponentTypes.ALL.forEach(TrackProperties::addSettings);
    }

    private static <C extends Record> void addSettings(ComponentType<C> type) {
        type.settings().stream()
                .filter(ComponentSetting::keyable)
                .forEach(setting -> TYPES.put(setting.property(), setting.propertyType(type::of)));
    }

    private TrackProperties() {}

    private static void add(
            Property property, String title, ValueShape shape, Blend blend, Function<Node, @Nullable Value> setup) {
        TYPES.put(property, PropertyType.of(title, shape, Measure.PLAIN, setup).withBlend(blend));
    }

    private static void turn(Property property, ValueShape shape, int size) {
        Function<Node, @Nullable Value> setup =
                node -> angleValue(node.transform().angle(), size);
        TYPES.put(
                property,
                PropertyType.of("Rotation", shape, Measure.DEGREES, setup).withPart(Part.ANGLE));
    }

    /** Adds the whole, and each axis by itself. */
    private static void vector(Property whole, String title, Measure measure, Part part, Function<Transform, Vec2> of) {
        Function<Node, Vec2> both = of.compose(Node::transform);
        PropertyType type = PropertyType.of(title, ValueShape.VECTOR, measure, node -> Value.of(both.apply(node)))
                .withPart(part);
        PropertyType one = type.withShape(ValueShape.NUMBER);
        TYPES.put(whole, type);
        TYPES.put(
                new Property(whole + "/x"),
                one.withTitle(title + " X")
                        .withAxis(0)
                        .withSetup(node -> Value.of(both.apply(node).x())));
        TYPES.put(
                new Property(whole + "/y"),
                one.withTitle(title + " Y")
                        .withAxis(1)
                        .withSetup(node -> Value.of(both.apply(node).y())));
    }

    /** A property that only a game reads has a type with no title and no setup value. A parameter's has its name. */
    public static PropertyType typeOf(Property property) {
        PropertyType type = TYPES.get(property);
        if (type != null) {
            return type;
        }
        String parameter = property.parameterName();
        return parameter.isEmpty() ? UNKNOWN : UNKNOWN.withTitle(parameter);
    }

    /** Every property that is described. */
    public static List<Property> all() {
        return List.copyOf(TYPES.keySet());
    }

    /** The names that every node has, whatever its components. */
    public static List<String> ofEveryNode() {
        return all().stream()
                .map(Property::name)
                .filter(name -> !name.isEmpty() && !name.contains("/"))
                .toList();
    }

    /** The name before the slash; empty if there is none. */
    public static String componentOf(Property property) {
        return property.name().substring(0, Math.max(0, property.name().indexOf('/')));
    }

    /** Whether the property belongs to a component of ours. */
    public static boolean isOurs(Property property) {
        String component = componentOf(property);
        if (RESERVED.contains(component)) {
            return true;
        }
        String prefix = component + "/";
        for (Property known : TYPES.keySet()) {
            if (known.name().startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it keys a setting of a modifier. */
    public static boolean isOfModifier(Property property) {
        return property.name().startsWith("modifier2d/");
    }

    /** Whether it keys a part of a node's transform. */
    public static boolean isTransform(Property property) {
        return typeOf(property).part() != Part.NONE;
    }

    public static boolean isPosition(Property property) {
        return typeOf(property).part() == Part.POSITION;
    }

    public static boolean isScale(Property property) {
        return typeOf(property).part() == Part.SCALE;
    }

    /** Refuses a value that does not suit the property, or, for a property that we do not know, the track's first. */
    public static void check(Property property, Value first, Value value) {
        ValueShape shape = typeOf(property).shape();
        if (!shape.takes(first, value)) {
            String what = property.equals(Property.METHOD) ? "a track with no property" : "'" + property + "'";
            throw new RigException("a key of %s needs %s".formatted(what, shape.wanted));
        }
    }

    /** An angle as a rotation's value of {@code size} numbers. */
    public static Value.Numbers angleValue(double angle, int size) {
        return switch (size) {
            case 1 -> Value.of((float) angle);
            case 3 -> Value.of(0, 0, (float) angle);
            default -> Value.of(0, 0, (float) StrictMath.sin(angle / 2), (float) StrictMath.cos(angle / 2));
        };
    }

    public static boolean isOfRagdoll(Property property) {
        return property.equals(Property.INFLUENCE) || property.equals(Property.POWER);
    }
}
