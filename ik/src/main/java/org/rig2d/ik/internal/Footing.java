package org.rig2d.ik.internal;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.internal.math.Trig;

/** Measures how far a figure's colliders are above the floor. */
final class Footing {
    private Footing() {}

    /**
     * The least height of any collider over the floor, or over y = 0 if there is none; 0 if there is no collider.
     *
     * @param up 1, or -1 in a world whose y runs down
     */
    static double clearance(RagdollPlan plan, BoneFrames frames, @Nullable RagdollFloor floor, int up) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < plan.parts.length; i++) {
            Collider shape = plan.parts[i].collider();
            if (shape == null) {
                continue;
            }
            double scale = plan.scale(i, frames);
            float angle = frames.angle(i);
            float turn = angle + shape.offsetRotation() * (float) Math.signum(scale);
            double offsetX = shape.offset().x() * Math.abs(scale);
            double offsetY = shape.offset().y() * scale;
            double centreX = frames.x(i) + offsetX * Trig.cos(angle) - offsetY * Trig.sin(angle);
            double centreY = frames.y(i) + offsetX * Trig.sin(angle) + offsetY * Trig.cos(angle);
            double halfWidth = shape.size().x() * Math.abs(scale) / 2;
            double radius = shape.shape() == Collider.Shape.RECTANGLE ? 0 : halfWidth;
            double halfLength = shape.shape() == Collider.Shape.CIRCLE
                    ? 0
                    : Math.max(0, shape.size().y() * Math.abs(scale) / 2 - radius);
            for (int corner = 0; corner < 4; corner++) {
                double across = (corner < 2 ? -1 : 1) * (halfWidth - radius);
                double along = (corner % 2 == 0 ? -1 : 1) * halfLength;
                double x = centreX + across * Trig.cos(turn) - along * Trig.sin(turn);
                double y = centreY + across * Trig.sin(turn) + along * Trig.cos(turn);
                least = Math.min(least, up * (y - (floor == null ? 0 : floor.heightAt(x))) - radius);
            }
        }
        return Double.isFinite(least) ? least : 0;
    }
}
