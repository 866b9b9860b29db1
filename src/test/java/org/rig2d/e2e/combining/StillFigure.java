package org.rig2d.e2e.combining;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.rig2d.ik.RagdollEngine;

/** A figure in an engine that never moves anything, and holds the runtime to what it promises an engine. */
final class StillFigure implements RagdollEngine.Figure {
    private final List<RagdollEngine.Limb> limbs;
    private boolean removed;

    StillFigure(List<RagdollEngine.Limb> limbs) {
        this.limbs = limbs;
    }

    @Override
    public void read(int limb, float[] out) {
        assertFalse(removed);
        Arrays.fill(out, 0);
        out[0] = limbs.get(limb).position().x();
        out[1] = limbs.get(limb).position().y();
        out[2] = limbs.get(limb).angle();
    }

    @Override
    public void steer(int limb, float velocityX, float velocityY, float spin, float gravityScale) {
        assertFalse(removed);
    }

    @Override
    public void drive(int limb, float speed, float mostTorque, float lower, float upper) {
        assertTrue(!removed && limbs.get(limb).hinge() != null && lower <= upper);
    }

    @Override
    public void remove() {
        assertFalse(removed);
        removed = true;
    }
}
