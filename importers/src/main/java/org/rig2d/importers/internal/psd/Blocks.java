package org.rig2d.importers.internal.psd;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tagged blocks that end a layer's record, and the layer section as a whole. */
final class Blocks {
    private static final Set<String> WIDE_IN_PSB = Set.of(
            "LMsk", "Lr16", "Lr32", "Layr", "Mt16", "Mt32", "Mtrn", "Alph", "FMsk", "lnk2", "lnkE", "FEid", "FXid",
            "PxSD");

    private final Map<String, PsdSection> blocks = new HashMap<>();

    Blocks(PsdSection from, Header header) {
        while (from.left() >= 12) {
            if (!from.isAt("8BIM") && !from.isAt("8B64")) {
                // Programs differ in how they pad a block.
                from.skip(1);
                continue;
            }
            boolean wideSignature = from.key().equals("8B64");
            String key = from.key();
            long length = from.length(header.large() && (wideSignature || WIDE_IN_PSB.contains(key)));
            blocks.putIfAbsent(key, from.take(length, "the block '" + key + "'"));
        }
    }

    /** The first of these blocks that there is, from its start. */
    @Nullable
    PsdSection get(String... keys) {
        return Arrays.stream(keys)
                .map(blocks::get)
                .filter(Objects::nonNull)
                .findFirst()
                .map(PsdSection::copy)
                .orElse(null);
    }

    boolean has(String... keys) {
        return get(keys) != null;
    }

    /** What follows a marker, such as a key of a descriptor and its type, inside a block. */
    static @Nullable PsdSection after(@Nullable PsdSection block, String marker) {
        if (block == null) {
            return null;
        }
        int at = StandardCharsets.ISO_8859_1.decode(block.rest()).toString().indexOf(marker);
        if (at < 0) {
            return null;
        }
        PsdSection rest = block.copy();
        rest.skip((long) at + marker.length());
        return rest;
    }
}
