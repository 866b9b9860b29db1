package org.rig2d.ik;

import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.world.World;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;

/**
 * One instance's ragdoll. It goes limp when {@code ragdoll/influence} on its {@link #node} is above 0, whether a clip, a
 * tween or the game sets it. Points and speeds are in the game's world. A bone is a node index; one with no body of its
 * own stands for the nearest body above it.
 */
public interface RagdollControl {
    /** The node that has the {@code ragdoll} component. */
    int node();

    /** Whether its bodies exist. They are made on the first tick with an influence above 0, and go when it is 0 again. */
    boolean isLimp();

    /** Whether it is limp and has stopped moving. In its own world it then costs no physics. */
    boolean isAtRest();

    /** Adds to the velocity of every body at the next tick, so it may be called just before going limp. */
    void push(float velocityX, float velocityY);

    /** As {@link #push(float, float)}, for one bone's body, which then drags the others along. */
    void push(int bone, float velocityX, float velocityY);

    /** Takes hold of a body at a point; with later calls for the same bone, drags that hold to the new point. */
    void pull(int bone, float x, float y);

    /** Lets go of what {@link #pull} holds. */
    void release();

    /** Sets the gravity of its own world, in the game's units a second squared. */
    void setGravity(float x, float y);

    /**
     * Puts its bodies into the game's world whenever it is limp, in place of a world of its own. The game steps that
     * world, and its floors and gravity apply, not the rig's. Null takes the bodies out again: do that before dropping
     * the instance.
     *
     * @param unitsPerMetre how many of the game's units one of that world's is
     */
    void useWorld(@Nullable World<Body> world, float unitsPerMetre);

    /**
     * As {@link #useWorld}, for any other physics engine. The later of the two calls holds. Null takes the bodies out again:
     * do that before dropping the instance.
     */
    default void useEngine(@Nullable RagdollEngine engine, float unitsPerMetre) {
        throw new UnsupportedOperationException();
    }

    /** Gives its own world a level floor at a height of the game's world, in place of the rig's static colliders. */
    default void setFloor(float y) {
        setFloor(List.of(new Vec2(0, y)));
    }

    /**
     * As {@link #setFloor(float)}, for a floor that runs through points from left to right, and on level beyond both ends.
     * With no points, the rig's colliders are back.
     */
    default void setFloor(List<Vec2> outline) {
        throw new UnsupportedOperationException();
    }

    /**
     * Moves the instance to stand where its bodies lie, and takes the influence to 0 by a tween called {@code get_up}. The
     * figure stays on the floor all the way. Start the clip to rise into first, and afterwards read the instance's position.
     */
    default void getUp(float seconds) {
        throw new UnsupportedOperationException();
    }

    /** A bone's dyn4j body, or null while it is not limp or is in an engine of the game's. A restored snapshot and a teleport make new ones. */
    @Nullable
    Body body(int bone);
}
