package org.rig2d.ik;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Collider;

/**
 * A physics engine of the game's, such as Box2D, that moves limp ragdolls. One serves any number of instances. The game
 * steps it, and supplies gravity and floors. Everything here is in that engine's world: metres, radians, kilograms and
 * seconds, with angles running counter-clockwise.
 */
@FunctionalInterface
public interface RagdollEngine {
    /**
     * One body to make, with its origin at its bone's.
     *
     * @param bone the node that it moves
     * @param limp whether it is dynamic; otherwise it is kinematic, and follows the clips
     * @param shape in its own space; null if it touches nothing. One figure's bodies should pass through each other
     * @param centre of mass, in its own space
     * @param inertia about that centre
     */
    record Limb(
            int bone,
            Vec2 position,
            float angle,
            boolean limp,
            @Nullable Collider shape,
            float mass,
            Vec2 centre,
            float inertia,
            float damping,
            float spinDamping,
            @Nullable Hinge hinge) {}

    /**
     * A revolute joint from a limb to the one at the index {@code partner}.
     *
     * @param anchor in the limb's own space
     * @param partnerAnchor in the partner's
     */
    record Hinge(int partner, Vec2 anchor, Vec2 partnerAnchor) {}

    /** One limp figure's bodies, each named by its index among the limbs. */
    interface Figure {
        /** Writes six numbers: the x, y and angle of a body's origin, the velocity of its centre, and its spin. */
        void read(int limb, float[] out);

        /** Sets a body's motion, and wakes it. */
        void steer(int limb, float velocityX, float velocityY, float spin, float gravityScale);

        /**
         * Sets a hinge's motor and limits, for the limb's turn against its partner. The limits are measured from where it
         * now stands, and are infinite if it has none.
         */
        void drive(int limb, float speed, float mostTorque, float lower, float upper);

        /** Takes the bodies out of the world. Nothing is called after it. */
        void remove();
    }

    /** Makes the bodies of a figure that has gone limp. It is called from that instance's update. */
    Figure add(List<Limb> limbs);
}
