package org.rig2d.ik.internal;

import java.util.Objects;
import org.rig2d.core.doc.Bumper;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.RigBinder;

/** A bumper, compiled. Its node's matrix must be current. */
final class BumperShape {
    final int node;
    private final int matrix;
    private final Bumper bumper;
    private final int enabledAt;
    private final int radiusAt;

    BumperShape(RigBinder binder, Node owner) {
        node = binder.document().indexOf(owner.id());
        matrix = binder.matrix(node);
        bumper = Objects.requireNonNull(ComponentTypes.BUMPER.of(owner));
        enabledAt =
                binder.channel(node, ComponentTypes.BUMPER.setting("enabled").property());
        radiusAt = binder.channel(node, ComponentTypes.BUMPER.setting("radius").property());
    }

    /** Puts the capsule, made thicker and seen from the point (x, y), into {@code out}. Returns false while it is off. */
    boolean place(PoseBuffer pose, float x, float y, float thickness, Placed out) {
        float[] channels = pose.channels();
        if (!(channels[enabledAt] > 0
                && channels[radiusAt] > 0
                && pose.wardrobe().presence().has(node))) {
            return false;
        }
        float[] w = pose.palette();
        int n = matrix;
        out.fromX = w[n] * bumper.from().x() + w[n + 2] * bumper.from().y() + w[n + 4] - x;
        out.fromY = w[n + 1] * bumper.from().x() + w[n + 3] * bumper.from().y() + w[n + 5] - y;
        out.toX = w[n] * bumper.to().x() + w[n + 2] * bumper.to().y() + w[n + 4] - x;
        out.toY = w[n + 1] * bumper.to().x() + w[n + 3] * bumper.to().y() + w[n + 5] - y;
        out.radius = channels[radiusAt] * root(Math.abs(w[n] * w[n + 3] - w[n + 1] * w[n + 2])) + thickness;
        out.findNearest();
        return out.distance * out.distance > Link.TINY;
    }

    private static float root(float square) {
        return square > 0 ? (float) Math.sqrt(square) : 0;
    }

    /** A capsule as a bone's origin sees it. One instance's springs share this as their workspace. */
    static final class Placed {
        /** The nearest point of its middle line, and how far off that is. */
        float nearX;

        float nearY;
        float distance;
        float radius;

        private float fromX;
        private float fromY;
        private float toX;
        private float toY;

        /** The directions that it blocks, as angles from the nearest point's. */
        private float least;

        private float most;

        private void findNearest() {
            float x = toX - fromX;
            float y = toY - fromY;
            float along = -(fromX * x + fromY * y);
            float whole = x * x + y * y;
            float share = along <= 0 ? 0 : along >= whole ? 1 : along / whole;
            nearX = fromX + x * share;
            nearY = fromY + y * share;
            distance = root(nearX * nearX + nearY * nearY);
        }

        /**
         * The turn that takes a whole bone (x, y) clear, on the side where it lay at the last tick. A bone that starts
         * inside is only kept from going deeper.
         */
        float turnClear(float x, float y, float lastX, float lastY) {
            float length = root(x * x + y * y);
            float r = Math.min(radius, distance);
            if (distance - r >= length) {
                return 0;
            }
            least = 0;
            most = 0;
            blockCircle(nearX, nearY, r, length);
            if (fromX != toX || fromY != toY) {
                blockCircle(fromX, fromY, r, length);
                blockCircle(toX, toY, r, length);
                blockSide(r, length);
            }
            float now = angleOf(x, y);
            float last = angleOf(lastX, lastY);
            if (Math.abs(now - last) >= Trig.PI) {
                last = now;
            }
            return 2 * last >= least + most ? Math.max(0, most - now) : Math.min(0, least - now);
        }

        private void blockCircle(float x, float y, float r, float length) {
            float squared = x * x + y * y;
            if (root(squared) - r < length) {
                // The bone touches at its tangent, or if it is too short for that, at its tip.
                float touch = Math.min(length, root(squared - r * r));
                float cos = squared + touch * touch - r * r;
                float half = touch < length
                        ? Trig.atan2(r, touch)
                        : Trig.atan2(root(4 * squared * touch * touch - cos * cos), cos);
                float middle = angleOf(x, y);
                block(middle - half);
                block(middle + half);
            }
        }

        /** Where the tip meets the straight side. */
        private void blockSide(float r, float length) {
            float whole = root((toX - fromX) * (toX - fromX) + (toY - fromY) * (toY - fromY));
            float x = (toX - fromX) / whole;
            float y = (toY - fromY) / whole;
            float across = x * fromY - y * fromX;
            float gap = Math.abs(across) - r;
            for (int way = -1; way <= 1 && gap > -1e-5f && gap < length; way += 2) {
                float slide = way * root(length * length - gap * gap);
                float along = slide - (fromX * x + fromY * y);
                float out = across < 0 ? -gap : gap;
                if (along >= 0 && along <= whole) {
                    block(angleOf(x * slide - y * out, y * slide + x * out));
                }
            }
        }

        private void block(float angle) {
            least = Math.min(least, angle);
            most = Math.max(most, angle);
        }

        private float angleOf(float x, float y) {
            return Trig.atan2(nearX * y - nearY * x, nearX * x + nearY * y);
        }
    }
}
