package org.rig2d.core.anim;

import java.util.List;
import lombok.With;
import org.rig2d.core.Extras;
import org.rig2d.core.Ref;
import org.rig2d.core.internal.check.Checks;

/** A layer as a rig starts with it. {@code mask} lists the nodes that it reaches, each with all below it; empty is all. */
@With
public record LayerSetup(String clip, float weight, LayerMode mode, List<Ref> mask, Extras extras) {
    public LayerSetup {
        Checks.finite("a layer's weight", weight);
        mask = List.copyOf(mask);
    }

    /** An additive layer at full weight, over the whole rig. */
    public static LayerSetup of(String clip) {
        return new LayerSetup(clip, 1, LayerMode.ADDITIVE, List.of(), Extras.EMPTY);
    }
}
