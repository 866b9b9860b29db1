package org.rig2d.core.internal.rig;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.property.SetupValues;

/** What solvers may ask of a rig while it is compiled. A node is its index in the document. */
public interface RigBinder {
    Document document();

    /** Where the node's six local channels start; {@link PoseBuffer#X} and its neighbours say which is which. */
    int local(int node);

    /** Where the node's matrix starts in {@link PoseBuffer#palette}; -1 for a root's parent. Those above it have one too. */
    int matrix(int node);

    /** Where the channels of a keyable setting start. {@link SetupValues} must know it. A flag is 0 or 1. */
    int channel(int node, Property property);

    /** The clip of that name, from the nearest animator at or above the node that has one, or else the first; or null. */
    @Nullable
    CompiledClip clip(int node, String name);

    /** The node's art or shape, or null if it has none with a vertex. */
    @Nullable
    CompiledMesh mesh(int node);

    /** A slot of {@link ModifierTurns}, for an angle that is mixed by the product of the channels {@code mixAt}. */
    int turnSlot(int... mixAt);

    /** The modes, other than that of its setup pose, that the rig's clips key a bone to inherit in. */
    Set<Inherit> keyedInherits(int node);

    void warn(int node, String message);
}
