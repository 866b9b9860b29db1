package org.rig2d.core.anim;

import java.util.List;
import org.rig2d.core.Extras;
import org.rig2d.core.Ref;
import org.rig2d.core.internal.check.Checks;

/** A layer as a rig starts with it. {@code mask} lists the nodes that it reaches, each with all below it; empty is all. */
public record LayerSetup(String clip, float weight, LayerMode mode, List<Ref> mask, Extras extras) {
    public LayerSetup {
        Checks.finite("a layer's weight", weight);
        mask = List.copyOf(mask);
    }

    /** An additive layer at full weight, over the whole rig. */
    public static LayerSetup of(String clip) {
        return new LayerSetup(clip, 1, LayerMode.ADDITIVE, List.of(), Extras.EMPTY);
    }

    /** A copy with {@code clip} replaced. */
    public LayerSetup withClip(String value) {
        return new LayerSetup(value, weight, mode, mask, extras);
    }

    /** A copy with {@code weight} replaced. */
    public LayerSetup withWeight(float value) {
        return new LayerSetup(clip, value, mode, mask, extras);
    }

    /** A copy with {@code mode} replaced. */
    public LayerSetup withMode(LayerMode value) {
        return new LayerSetup(clip, weight, value, mask, extras);
    }

    /** A copy with {@code mask} replaced. */
    public LayerSetup withMask(List<Ref> value) {
        return new LayerSetup(clip, weight, mode, value, extras);
    }

    /** A copy with {@code extras} replaced. */
    public LayerSetup withExtras(Extras value) {
        return new LayerSetup(clip, weight, mode, mask, value);
    }
}
