package org.rig2d.studio.internal.shape;

import java.util.List;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;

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

    AnimalLimb behind(Vec2 shift) {
        return new AnimalLimb(Lists.map(joints, shift::plus), radius, stub, depth - 1);
    }

    /** Whether a point of a leg's picture is in it, or in the body just above it. */
    public boolean holds(Vec2 point) {
        Vec2 ankle = joints.get(2);
        Vec2 above = base().plus(new Vec2(0, stub ? 0.5f * base().distance(end()) : 0));
        float near =
                Math.min(point.distanceToSegment(above, joints.get(1)), point.distanceToSegment(joints.get(1), ankle));
        return near < 1.25f * radius || (point.y() < ankle.y() && Math.abs(point.x() - end().x()) < 2.5f * radius);
    }

    public Vec2 end() {
        return joints.get(joints.size() - 1);
    }
}
