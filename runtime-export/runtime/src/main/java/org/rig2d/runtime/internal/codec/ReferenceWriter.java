package org.rig2d.runtime.internal.codec;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;

/** Spells references as paths, as seen from one node. {@code base} is null if that node is missing. */
public record ReferenceWriter(SaveContext writing, @Nullable NodeId base) {
    /** As seen from the node that a reference leads to. */
    public ReferenceWriter from(Ref ref) {
        return ref.isEmpty() ? this : new ReferenceWriter(writing, writing.paths.resolve(base, ref.toString()));
    }

    String of(Ref ref) {
        NodeId id = ref.id();
        if (id == null) {
            return ref.path();
        }
        return writing.isPacked() ? "#" + id : writing.paths.spell(base, id);
    }

    List<String> of(List<Ref> refs) {
        return refs.stream().map(this::of).toList();
    }

    /** The way back from {@link ReferenceReader#target}. */
    String target(Ref ref) {
        return base != null && ref.is(base) ? "" : of(ref);
    }

    /** A linker that sees what this sees, to compare an asset with its file. */
    ReferenceReader linker(LoadContext reading) {
        reading.paths = writing.paths;
        return reading.linkerFrom(base);
    }
}
