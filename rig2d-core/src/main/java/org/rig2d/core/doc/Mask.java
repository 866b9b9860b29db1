package org.rig2d.core.doc;

import java.util.List;
import lombok.With;
import org.rig2d.core.Ref;

/**
 * The {@code mask} component: while its node is on, the polygons that it clips show only inside it.
 *
 * @param art the node whose pictures, and those below it, give the mask by their alpha; empty takes the outline of the mask's
 *     own polygon, which is then never drawn
 * @param clips it clips the polygons at and below these nodes
 * @param until if not empty, it also clips all that is drawn after its own node, up to and including this one. Where that is
 *     the mask itself, or is drawn before it, it clips all that is drawn after it
 * @param inverted whether they show only outside it
 */
@With
public record Mask(Ref art, List<Ref> clips, Ref until, boolean inverted) {
    /** To its own outline, and of nothing yet. */
    public static final Mask DEFAULT = new Mask(Ref.EMPTY, List.of(), Ref.EMPTY, false);

    public Mask {
        clips = clips.stream().filter(ref -> !ref.isEmpty()).distinct().toList();
    }
}
