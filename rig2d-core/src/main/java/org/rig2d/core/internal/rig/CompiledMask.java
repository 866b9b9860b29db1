package org.rig2d.core.internal.rig;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A mask that can be played. Meshes go by their index in the rig, and the arrays are for reading only. */
public final class CompiledMask {
    /** Its place among the rig's masks. */
    public final int index;

    public final int node;
    public final boolean inverted;
    /** Null if it is made of art. */
    public final @Nullable CompiledMesh shape;
    /** Two vertices of the shape for each edge. Outlines run one way round, and holes the other. */
    public final int[] edges;
    /** The meshes whose alphas add up to it, as far as they show. */
    public final int[] art;

    final BitSet listed;
    /** The node at which its stretch of the draw order ends, and the art below that; none if it has no stretch. */
    final int[] ends;

    CompiledMask(
            int index,
            int node,
            boolean inverted,
            @Nullable CompiledMesh shape,
            int[] edges,
            int[] art,
            BitSet listed,
            int[] ends) {
        this.index = index;
        this.node = node;
        this.inverted = inverted;
        this.shape = shape;
        this.edges = edges;
        this.art = art;
        this.listed = listed;
        this.ends = ends;
    }
}
