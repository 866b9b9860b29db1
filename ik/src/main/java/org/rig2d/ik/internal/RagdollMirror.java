package org.rig2d.ik.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Vector2;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.ik.RagdollEngine;

/**
 * Keeps a figure in the game's engine alike with our own bodies, which are never stepped. They take its motion, are
 * pushed and powered as in any world, and give back what has changed.
 */
final class RagdollMirror {
    /** The share of the way to a hold that a body goes in a second. */
    private static final double PULL = 20;

    private final RagdollPlan plan;
    private final RagdollBodies bodies;
    private final RagdollEngine.Figure figure;
    private final float[] read = new float[6];

    /** Each body's velocity, spin and gravity scale as the engine has them. */
    private final float[] known;

    RagdollMirror(RagdollPlan plan, RagdollBodies bodies, BoneFrames start, RagdollEngine engine) {
        this.plan = plan;
        this.bodies = bodies;
        bodies.standIn();
        known = new float[4 * plan.parts.length];
        Arrays.fill(known, Float.NaN);
        figure = Checks.given(
                "the engine's figure",
                engine.add(IntStream.range(0, plan.parts.length)
                        .mapToObj(part -> limb(part, start))
                        .toList()));
    }

    private RagdollEngine.Limb limb(int part, BoneFrames start) {
        Body body = bodies.body(part);
        RevoluteJoint<Body> hinge = bodies.hingeOf(part);
        Collider shape = bodies.collider(part);
        float scale = (float) bodies.scale(part, start);
        return new RagdollEngine.Limb(
                plan.parts[part].bone().node,
                point(body.getTransform().getTranslation()),
                (float) bodies.angle(part),
                plan.parts[part].limp(),
                shape == null
                        ? null
                        : shape.withSize(new Vec2(
                                        side(shape.size().x(), scale),
                                        side(shape.size().y(), scale)))
                                .withOffset(new Vec2(
                                        shape.offset().x() * Math.abs(scale),
                                        shape.offset().y() * scale))
                                .withOffsetRotation(shape.offsetRotation() * Math.signum(scale)),
                (float) body.getMass().getMass(),
                point(body.getLocalCenter()),
                (float) body.getMass().getInertia(),
                (float) body.getLinearDamping(),
                (float) body.getAngularDamping(),
                hinge == null
                        ? null
                        : new RagdollEngine.Hinge(
                                plan.parts[part].partner(),
                                point(body.getLocalPoint(hinge.getAnchor1())),
                                point(hinge.getBody2().getLocalPoint(hinge.getAnchor2()))));
    }

    /** A clip may have scaled a bone to nothing, and no engine takes a shape with no size. */
    private static float side(float size, float scale) {
        return Math.max(1e-3f, Math.min(Limits.MAGNITUDE, size * Math.abs(scale)));
    }

    private static Vec2 point(Vector2 vector) {
        return Vec2.of(vector.x, vector.y);
    }

    /** A body that the engine has lost to NaN stays where it last was. */
    void take() {
        for (int i = 0; i < plan.parts.length; i++) {
            figure.read(i, read);
            if (Float.isFinite(read[0] + read[1] + read[2] + read[3] + read[4] + read[5])) {
                Body body = bodies.body(i);
                body.getTransform().setTranslation(read[0], read[1]);
                body.getTransform().setRotation(read[2]);
                body.getLinearVelocity().set(read[3], read[4]);
                body.setAngularVelocity(read[5]);
                System.arraycopy(read, 3, known, 4 * i, 3);
            }
        }
    }

    /** Stands in for the pin that dyn4j would drag a body by. The point is in metres. */
    void pull(int part, Vector2 grip, double x, double y) {
        Body body = bodies.body(part);
        Vector2 at = body.getWorldPoint(grip);
        body.getLinearVelocity()
                .set(RagdollBodies.bounded(PULL * (x - at.x)), RagdollBodies.bounded(PULL * (y - at.y)));
    }

    void give() {
        for (int i = 0; i < plan.parts.length; i++) {
            Body body = bodies.body(i);
            float x = (float) body.getLinearVelocity().x;
            float y = (float) body.getLinearVelocity().y;
            float spin = (float) body.getAngularVelocity();
            float gravity = (float) body.getGravityScale();
            if (x != known[4 * i] || y != known[4 * i + 1] || spin != known[4 * i + 2] || gravity != known[4 * i + 3]) {
                known[4 * i + 3] = gravity;
                figure.steer(i, x, y, spin, gravity);
            }
            RevoluteJoint<Body> hinge = bodies.hingeOf(i);
            if (hinge != null) {
                double bend = bodies.angle(i) - bodies.angle(plan.parts[i].partner());
                double off = Trig.wrap((float) (bend - hinge.getLimitsReferenceAngle()));
                boolean limited = hinge.isLimitsEnabled();
                figure.drive(
                        i,
                        (float) hinge.getMotorSpeed(),
                        (float) hinge.getMaximumMotorTorque(),
                        limited ? (float) (hinge.getLowerLimit() - off) : Float.NEGATIVE_INFINITY,
                        limited ? (float) (hinge.getUpperLimit() - off) : Float.POSITIVE_INFINITY);
            }
        }
    }

    void remove() {
        figure.remove();
    }
}
