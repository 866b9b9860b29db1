package org.rig2d.runtime.internal.toml;

import java.util.LinkedHashMap;
import java.util.Map;

/** A parsed table: its cells by key, in the file's order. */
final class TomlFields {
    /** How a table came to be, which decides what TOML lets a later line add to it. */
    enum Origin {
        /** On the way to a deeper header. */
        IMPLIED,
        HEADER,
        DOTTED_KEY,
        BRACES
    }

    final Map<String, Cell> cells = new LinkedHashMap<>();
    Origin origin;

    TomlFields(Origin origin) {
        this.origin = origin;
    }
}
