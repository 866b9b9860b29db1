package org.rig2d.runtime.internal.damage;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.internal.rig.CompiledMask;
import org.rig2d.core.internal.rig.PoseBuffer;

/** Gathers which masks clip the art of a severed piece as it is cut off. */
final class PieceMasks {
    private final Map<CompiledMask, List<Ref>> clipped = new LinkedHashMap<>();

    /** The mesh of that index has become a node of the piece. */
    void add(PoseBuffer pose, int mesh, NodeId node) {
        for (CompiledMask mask : pose.rig().masks().over(mesh)) {
            if (pose.isClipped(mesh, mask)) {
                clipped.computeIfAbsent(mask, first -> new ArrayList<>()).add(Ref.to(node));
            }
        }
    }

    /** Gives each mask of the rig with its component in the piece, which has no art yet. */
    void forEach(BiConsumer<CompiledMask, Mask> action) {
        clipped.forEach((mask, nodes) -> action.accept(mask, new Mask(Ref.EMPTY, nodes, Ref.EMPTY, mask.inverted)));
    }
}
