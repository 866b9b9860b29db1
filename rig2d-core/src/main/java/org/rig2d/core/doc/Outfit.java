package org.rig2d.core.doc;

import java.util.List;
import lombok.With;
import org.rig2d.core.Extras;
import org.rig2d.core.Ref;

/**
 * A named set of slot contents. Outfits combine: where two fill the same place, the one put on later shows.
 *
 * @param owns bones, modifiers and other nodes that exist, with all below them, only while an outfit that owns them is worn
 */
@With
public record Outfit(String name, List<Piece> pieces, Extras extras, List<Ref> owns) {
    /**
     * While {@code slot} is set to {@code name}, it shows {@code child}. An empty name stands for whatever the slot is
     * set to in the setup pose.
     */
    public record Piece(Ref slot, String name, Ref child) {}

    public Outfit {
        pieces = List.copyOf(pieces);
        owns = List.copyOf(owns);
    }

    /** One that owns no nodes. */
    public Outfit(String name, List<Piece> pieces, Extras extras) {
        this(name, pieces, extras, List.of());
    }

    /** An outfit of these pieces, with no extras. */
    public static Outfit of(String name, List<Piece> pieces) {
        return new Outfit(name, pieces, Extras.EMPTY);
    }
}
