package org.rig2d.core.internal.property;

import java.util.function.BiFunction;
import java.util.function.Function;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Node;

/**
 * The description of one setting of a component. The class of its value says how it is stored and shown: a Float, an
 * Integer, a Boolean, a Vec2, an Rgba, a String, an enum, or a Ref to a node. Any other needs code of its component's own.
 *
 * @param property what a track names to key it: the component's key, a slash, and its own
 * @param title empty if the inspector does not show it
 * @param usual its value where a file states none
 * @param least where the inspector stops it
 * @param most if finite, the inspector shows a slider
 * @param stated whether it is written even at its usual value
 * @param needed for a reference, whether the component is removed with the node that it leads to
 * @param since the first {@code format_version} that has it; a file needs that once the value is not the usual one
 */
@With
public record ComponentSetting<C, V>(
        String key,
        Property property,
        String title,
        Function<C, V> read,
        BiFunction<C, V, C> write,
        V usual,
        Measure measure,
        boolean keyable,
        float least,
        float most,
        Mirroring mirroring,
        boolean stated,
        boolean needed,
        String tip,
        int since) {
    /** What becomes of a value in the rig's mirror image. */
    public enum Mirroring {
        SAME,
        /** An angle between two things. */
        NEGATED,
        /** An angle from its node's x axis. */
        OWN_ANGLE,
        /** A vector along its node's axes. */
        OWN_VECTOR,
        WORLD_VECTOR,
        /** A vector along the axes of a modifier's target, or of the first node that another component refers to. */
        TARGET_VECTOR,
        /** A channel of a modifier's bone, or a value of that channel. */
        AS_CHANNEL
    }

    /** A component, or a record within it, that holds settings. {@code blank} is what an empty table means. */
    record Group<C, G>(String component, C blank, Function<C, G> read, BiFunction<C, G, C> write) {
        static <C> Group<C, C> of(String component, C blank) {
            return new Group<>(component, blank, all -> all, (old, all) -> all);
        }

        <P> Group<C, P> part(Function<G, P> get, BiFunction<G, P, G> with) {
            return new Group<>(
                    component,
                    blank,
                    read.andThen(get),
                    (all, value) -> write.apply(all, with.apply(read.apply(all), value)));
        }

        <V> ComponentSetting<C, V> setting(String key, String title, Function<G, V> get, BiFunction<G, V, G> with) {
            Group<C, V> part = part(get, with);
            float any = Float.POSITIVE_INFINITY;
            return new ComponentSetting<>(
                    key,
                    new Property(component + "/" + key),
                    title,
                    part.read,
                    part.write,
                    part.read.apply(blank),
                    Measure.PLAIN,
                    false,
                    -any,
                    any,
                    Mirroring.SAME,
                    false,
                    false,
                    "",
                    1);
        }
    }

    ComponentSetting<C, V> keyed() {
        return keyed(measure);
    }

    ComponentSetting<C, V> keyed(Measure in) {
        return withMeasure(in).withKeyable(true);
    }

    public V of(C component) {
        return read.apply(component);
    }

    public C set(C component, V value) {
        return write.apply(component, value);
    }

    /** The same setting, for a caller that has found out the class of its value. */
    @SuppressWarnings("unchecked")
    public <T> ComponentSetting<C, T> as(Class<T> type) {
        if (!type.isInstance(usual)) {
            throw new IllegalArgumentException(key + " is no " + type);
        }
        return (ComponentSetting<C, T>) this;
    }

    PropertyType propertyType(Function<Node, @Nullable C> component) {
        PropertyType type = PropertyType.of(
                        title, ValueShape.LIKE_FIRST, measure, PropertyType.in(component, this::valueOf))
                .withSince(since);
        if (usual instanceof Rgba) {
            // A colour that starts from black can't be a factor.
            return type.withShape(ValueShape.FOUR_NUMBERS)
                    .withBlend(usual.equals(Rgba.WHITE) ? PropertyType.Blend.MULTIPLIES : PropertyType.Blend.ADDS);
        }
        return usual instanceof String ? type.withShape(ValueShape.NAME).withBlend(PropertyType.Blend.STEPS) : type;
    }

    private Value valueOf(C component) {
        V value = of(component);
        if (value instanceof Boolean flag) {
            return Value.of(flag);
        } else if (value instanceof Rgba color) {
            return Value.of(color);
        } else if (value instanceof String text) {
            return Value.of(text);
        }
        return value instanceof Vec2 vector ? Value.of(vector) : Value.of(((Number) value).floatValue());
    }
}
