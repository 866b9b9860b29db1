package org.rig2d.studio.internal.shape;

import org.rig2d.core.Vec2;

/** A straight cut through the art, which lets two limbs that touch move apart. */
public record Slit(Vec2 from, Vec2 to) {
    public float length() {
        return from.distance(to);
    }
}
