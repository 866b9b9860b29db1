package org.rig2d.core.internal.property;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.internal.text.Spelling;

/** The keyable properties of a node, and what each stands at in the setup pose. */
public final class SetupValues {
    private SetupValues() {}

    /** As {@link #of(Node, Property)}, and for one of the rig's parameters its default. */
    public static @Nullable Value of(Document document, Node node, Property property) {
        Parameter parameter = document.findParameter(property.parameterName());
        return parameter == null ? of(node, property) : Value.of(parameter.defaultValue());
    }

    /** The value, or null if the node has no such property. A component that we don't know is read from its extras. */
    public static @Nullable Value of(Node node, Property property) {
        Value known = TrackProperties.typeOf(property).setup().apply(node);
        if (known != null) {
            return known;
        }
        String[] parts = property.name().split("/", 2);
        return ofExtra(
                parts.length < 2 || parts[1].isEmpty()
                        ? node.extras().get(parts[0])
                        : node.extras().table(parts[0]).get(parts[1]));
    }

    /** The property of every node that an unknown name looks like a slip for, or null. */
    public static @Nullable String meantBy(Node node, Property property) {
        String name = property.name();
        if (name.contains("/") || of(node, property) != null) {
            return null;
        }
        return TrackProperties.ofEveryNode().stream()
                .filter(known -> Spelling.distance(name, known) <= (known.length() > 6 ? 2 : 1))
                .findFirst()
                .orElse(null);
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
