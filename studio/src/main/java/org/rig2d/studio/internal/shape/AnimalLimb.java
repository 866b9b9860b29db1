package org.rig2d.studio.internal.shape;

import java.util.List;
import org.rig2d.core.Vec2;

/**
 * A leg or a wing.
 *
 * @param joints from the body outward: a leg's hip, knee, ankle and sole, or a wing's base, middle and tip
 * @param radius half its width
 * @param stub whether it is too short to bend
 * @param depth greater for one that is nearer to the viewer
 */
public record AnimalLimb(List<Vec2> joints, float radius, boolean stub, float depth) {
    public Vec2 base() {
        return joints.get(0);
    }

    public Vec2 end() {
        return joints.get(joints.size() - 1);
    }
}
