package org.rig2d.core.play;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Transform;

/**
 * A rig at one moment. Coordinates are in rig space: the document's world, before the game's {@link #placement}. An
 * instance reuses its pose, so read what you need before the next update.
 */
public interface Pose {
    /** The document whose nodes this poses. A node's number is its index there. */
    Document document();

    /** False for a node that belongs to an outfit which is not worn. It still has a place, but nothing of it shows or runs. */
    default boolean exists(int node) {
        return true;
    }

    /** Where the game has put the instance. */
    Affine placement();

    /** The matrix from a node's space to rig space. */
    Affine world(int node);

    /** As {@link #world(int)}, by id. */
    default Affine world(NodeId node) {
        return world(indexOf(node));
    }

    /** The node's place in its parent's space, modifiers included. */
    Transform local(int node);

    /** As {@link #local(int)}, by id. */
    default Transform local(NodeId node) {
        return local(indexOf(node));
    }

    /** Where a bone ends: at its first child bone, or else at the end of its own reach. Any other node's origin. */
    Vec2 tip(int node);

    /** As {@link #tip(int)}, by id. */
    default Vec2 tip(NodeId node) {
        return tip(indexOf(node));
    }

    /** What a property stands at, or null if the node has no such property. */
    @Nullable
    Value value(int node, Property property);

    /** As {@link #value(int, Property)}, by id. */
    default @Nullable Value value(NodeId node, Property property) {
        return value(indexOf(node), property);
    }

    /** The nodes of the polygons that show, back to front. */
    int[] drawn();

    /** The x and y of each vertex of a polygon, deformed and skinned. Empty for any other node. */
    float[] vertices(int node);

    /** As {@link #vertices(int)}, by id. */
    default float[] vertices(NodeId node) {
        return vertices(indexOf(node));
    }

    /** Three vertex indices for each triangle of a polygon. */
    int[] triangles(int node);

    /** The u and v of each vertex of a polygon. */
    float[] uvs(int node);

    /** A polygon's colour times every tint above it, the instance's included. */
    Rgba color(int node);

    /** The box around the polygons that show, or null if none does. */
    @Nullable
    Bounds bounds();

    private int indexOf(NodeId node) {
        return document().indexOf(document().node(node).id());
    }
}
