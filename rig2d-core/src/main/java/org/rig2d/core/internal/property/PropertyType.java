package org.rig2d.core.internal.property;

import java.util.function.Function;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Node;

/**
 * The description of one keyable property. {@link TrackProperties} lists them all.
 *
 * @param title the artist's word for it
 * @param setup its value in a node's setup pose; null where the node lacks the component
 * @param part what it keys of a node's transform, which also says how it mirrors
 * @param axis 0 or 1 if it keys only the x or the y of that part; otherwise -1
 * @param since the first {@code format_version} that has it
 */
@With
public record PropertyType(
        String title,
        ValueShape shape,
        Measure measure,
        Function<Node, @Nullable Value> setup,
        Blend blend,
        Part part,
        int axis,
        int since) {
    /** How numbers mix. Text and flags always step. */
    public enum Blend {
        ADDS,
        MULTIPLIES,
        STEPS
    }

    /** A part of a node's transform. */
    public enum Part {
        NONE,
        POSITION,
        ANGLE,
        SCALE,
        SKEW
    }

    /** One that adds, and is no part of the transform. */
    public static PropertyType of(
            String title, ValueShape shape, Measure measure, Function<Node, @Nullable Value> setup) {
        return new PropertyType(title, shape, measure, setup, Blend.ADDS, Part.NONE, -1, 1);
    }

    /** Reads a setup value from a component that a node may lack. */
    public static <C> Function<Node, @Nullable Value> in(
            Function<Node, @Nullable C> component, Function<C, Value> value) {
        return node -> {
            C held = component.apply(node);
            return held == null ? null : value.apply(held);
        };
    }
}
