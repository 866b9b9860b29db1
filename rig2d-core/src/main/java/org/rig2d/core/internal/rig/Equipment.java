package org.rig2d.core.internal.rig;

import org.jspecify.annotations.Nullable;

/**
 * What a game has put on one instance: other art in place of its meshes, and riders, which are the instances attached to its
 * bones. It changes no channel and no matrix, so instances share poses and snapshots whatever they have of it.
 */
public interface Equipment {
    /** What is drawn for the rig's mesh of that index. */
    CompiledMesh mesh(int index);

    /** Whether the instance itself rides on another, which updates and draws it. */
    boolean rides();

    /** The same object for as long as its meshes have the same joints: the layout itself, unless bundles bring others. */
    Object jointsKey(ChannelLayout layout);

    boolean carries();

    /** Finds where the riders are in the order of a pose of the instance, and returns how many there are. */
    int seatRiders(PoseBuffer host);

    /** After {@link #seatRiders}, how many of the host's meshes lie behind a rider; -1 while its bone is hidden. */
    int placeOf(int rider);

    /** Moves a rider to its bone in that pose, and gives its own. */
    PoseBuffer poseOf(int rider, PoseBuffer host);

    /** From a rider's space to the host's, and on through {@code outer}. It holds until the next call for that rider. */
    float[] matrixOf(int rider, PoseBuffer host, float @Nullable [] outer);

    TextureHolder artOf(int rider);
}
