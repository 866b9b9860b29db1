package org.rig2d.ik.internal;

import org.dyn4j.world.World;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Ragdoll;
import org.rig2d.core.internal.rig.RigBinder;
import org.rig2d.core.internal.rig.Solver;

/** The one way to the code that runs on dyn4j. A game may leave that library out, and then no ragdoll is made. */
final class RagdollPhysics {
    private static final boolean PRESENT = isPresent();

    private RagdollPhysics() {}

    static Solver solver(RigBinder binder, int owner, Ragdoll ragdoll) {
        require();
        return new RagdollSolver(new RagdollPlan(binder, owner, ragdoll));
    }

    static void require() {
        if (!PRESENT) {
            throw new RigException("ragdolls need the library dyn4j, which this program was built without");
        }
    }

    private static boolean isPresent() {
        try {
            return !World.class.isInterface();
        } catch (NoClassDefFoundError leftOut) {
            return false;
        }
    }
}
