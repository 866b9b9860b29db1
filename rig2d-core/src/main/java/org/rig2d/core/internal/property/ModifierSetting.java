package org.rig2d.core.internal.property;

import java.util.function.BiFunction;
import java.util.function.Function;
import lombok.With;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;

/**
 * The description of one setting of a modifier. The class of its value says how it is stored and shown: a Float, an
 * Integer, a Boolean, a Vec2, an enum, a Ref to a node, a String that names a clip, or a Property that names a channel.
 *
 * @param key its name in a file
 * @param least where the inspector stops it
 * @param most if finite, the inspector shows a slider
 */
@With
public record ModifierSetting<V>(
        String key,
        String title,
        Function<Modifier, V> read,
        BiFunction<Modifier, V, Modifier> write,
        Measure measure,
        boolean keyable,
        float least,
        float most,
        Mirroring mirroring,
        String tip) {
    /** What an empty {@code modifier2d} table means. */
    public static final Modifier BLANK = Modifier.of(Modifier.Kind.LOOK_AT, Ref.EMPTY, Ref.EMPTY);

    /** What the names of a modifier's properties start with. */
    static final String PREFIX = "modifier2d/";

    /** What becomes of a value in the rig's mirror image. */
    public enum Mirroring {
        SAME,
        /** An angle. */
        NEGATED,
        WORLD_VECTOR,
        /** A vector along the target's axes. */
        TARGET_VECTOR,
        /** A channel of the modifier's bone, or a value of that channel. */
        AS_CHANNEL
    }

    /** The record within a modifier that holds some of its settings. */
    record Group<G>(Function<Modifier, G> read, BiFunction<Modifier, G, Modifier> write) {
        <P> Group<P> part(Function<G, P> get, BiFunction<G, P, G> with) {
            return new Group<>(read.andThen(get), (all, value) -> write.apply(all, with.apply(read.apply(all), value)));
        }

        <V> ModifierSetting<V> setting(String key, String title, Function<G, V> get, BiFunction<G, V, G> with) {
            Group<V> part = part(get, with);
            float any = Float.POSITIVE_INFINITY;
            return new ModifierSetting<>(
                    key, title, part.read, part.write, Measure.PLAIN, false, -any, any, Mirroring.SAME, "");
        }
    }

    ModifierSetting<V> keyed() {
        return keyed(measure);
    }

    ModifierSetting<V> keyed(Measure in) {
        return new ModifierSetting<>(key, title, read, write, in, true, least, most, mirroring, tip);
    }

    public V of(Modifier modifier) {
        return read.apply(modifier);
    }

    public Modifier set(Modifier modifier, V value) {
        return write.apply(modifier, value);
    }

    /** Its value where a file states none. */
    public V usual() {
        return of(BLANK);
    }

    /** The same setting, for a caller that has found out the class of its value. */
    @SuppressWarnings("unchecked")
    public <T> ModifierSetting<T> as(Class<T> type) {
        if (!type.isInstance(usual())) {
            throw new IllegalArgumentException(key + " is no " + type);
        }
        return (ModifierSetting<T>) this;
    }

    /** What a track names to key it. */
    public Property property() {
        return new Property(PREFIX + key);
    }

    PropertyType propertyType() {
        return PropertyType.of(title, ValueShape.LIKE_FIRST, measure, PropertyType.in(Node::modifier, this::valueOf));
    }

    private Value valueOf(Modifier modifier) {
        V value = of(modifier);
        if (value instanceof Boolean flag) {
            return Value.of(flag);
        }
        return value instanceof Vec2 vector ? Value.of(vector) : Value.of(((Number) value).floatValue());
    }
}
