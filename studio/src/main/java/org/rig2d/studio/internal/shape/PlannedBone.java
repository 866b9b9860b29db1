package org.rig2d.studio.internal.shape;

import org.rig2d.core.Vec2;

/**
 * A bone that is yet to be made.
 *
 * @param parent the name of an earlier bone; empty for the first
 * @param radius half the width of the art about it
 */
public record PlannedBone(String name, String parent, Vec2 head, Vec2 tip, float radius, Nature nature) {
    /** How freely a bone may move. */
    public enum Nature {
        FREE,
        /** Drawn against the body, so moving it far would drag that along. */
        FUSED,
        /** Of an arm that holds something. */
        LADEN,
        /** Of a leg that is only a stub: thigh and shin lie inside the body and carry no art, and the stub is the foot. */
        BURIED,
        /** A thin end, which jiggles. */
        SPRINGY
    }

    public float distance(Vec2 point) {
        return point.distanceToSegment(head, tip);
    }

    public float length() {
        return head.distance(tip);
    }

    public PlannedBone between(Vec2 newHead, Vec2 newTip) {
        return new PlannedBone(name, parent, newHead, newTip, radius, nature);
    }
}
