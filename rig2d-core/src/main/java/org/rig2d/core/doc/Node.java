package org.rig2d.core.doc;

import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;

/**
 * A named place in the tree, with its components.
 *
 * @param parent null for the root
 * @param transform the setup pose
 * @param zRelative whether {@code zIndex} adds to the parent's
 * @param editor notes of the editor's, which exports leave out
 * @param extras unknown keys; those of a known component are in a table of that component's name
 */
@With
public record Node(
        NodeId id,
        String name,
        @Nullable NodeId parent,
        Transform transform,
        boolean visible,
        Rgba tint,
        int zIndex,
        boolean zRelative,
        @Nullable Bone bone,
        @Nullable Polygon polygon,
        @Nullable Slot slot,
        @Nullable Animator animator,
        @Nullable MachineSetup machine,
        @Nullable Modifier modifier,
        @Nullable Ragdoll ragdoll,
        @Nullable Body body,
        @Nullable Collider collider,
        @Nullable Joint joint,
        Extras editor,
        Extras extras) {
    /** A visible node at its parent's origin, with no components. */
    public static Node of(NodeId id, String name, @Nullable NodeId parent) {
        return new Node(
                id,
                name,
                parent,
                Transform.IDENTITY,
                true,
                Rgba.WHITE,
                0,
                true,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                Extras.EMPTY,
                Extras.EMPTY);
    }

    /** Whether it has a bone component. */
    public boolean isBone() {
        return bone != null;
    }

    /** The mesh of its polygon, if it has both. */
    public @Nullable Mesh mesh() {
        return polygon == null ? null : polygon.mesh();
    }

    /** As a bone that stands at its rest. */
    public Node asBone(Bone resting) {
        return withBone(resting).withTransform(resting.rest());
    }

    /** Its polygon's texture; empty if it has no polygon, or that has none. */
    public String texture() {
        return polygon == null ? "" : polygon.texture();
    }
}
