package org.rig2d.core.internal.property;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.internal.text.Spelling;

/** An inherit key holds its mode as text, in the file's spelling. */
public final class InheritKeys {
    private static final Map<String, Inherit> MODES =
            Arrays.stream(Inherit.values()).collect(Collectors.toMap(Spelling::of, mode -> mode));

    private InheritKeys() {}

    public static Value valueOf(Inherit mode) {
        return Value.of(Spelling.of(mode));
    }

    /** Null for a text that is no mode. It allocates nothing. */
    public static @Nullable Inherit modeOf(String text) {
        return MODES.get(text);
    }

    /** Null for a value that is no mode. */
    public static @Nullable Inherit modeOf(@Nullable Value value) {
        return value instanceof Value.Text text ? modeOf(text.text()) : null;
    }
}
