package org.rig2d.ik.internal;

import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.math.Trig;

/**
 * Makes a ragdoll follow the clips. The hinges' motors hold its shape, by its power. Motors alone can't balance a figure,
 * so a spring also draws each body to its place, by the square of the power: a weak figure falls, still moving its limbs.
 */
final class RagdollMotors {
    /** The share of a hinge's error that its motor closes in a second. */
    private static final double GAIN = 14;

    /** A motor's strength, in the torques that the weight of all that hangs from it has on it. */
    private static final double STRENGTH = 1.2;

    /** Of the spring, in radians a second. */
    private static final double FREQUENCY = 9;

    private static final double DAMPING = 0.55;
    private static final double WEIGHT = 9.8;

    private final RagdollPlan plan;
    private final RagdollBodies bodies;
    private final double[] resting;
    private final double[] strongest;
    private boolean on;

    /** The bodies must still stand as they were made. */
    RagdollMotors(RagdollPlan plan, RagdollBodies bodies) {
        this.plan = plan;
        this.bodies = bodies;
        resting = new double[plan.parts.length];
        strongest = new double[resting.length];
        for (int i = 0; i < resting.length; i++) {
            RevoluteJoint<Body> own = bodies.hingeOf(i);
            resting[i] = own == null ? 0 : own.getMaximumMotorTorque();
            Body body = bodies.body(i);
            int part = i;
            for (int step = 0; step < resting.length && part >= 0; step++, part = plan.parts[part].partner()) {
                RevoluteJoint<Body> above = bodies.hingeOf(part);
                if (above != null && plan.parts[i].limp()) {
                    double lever = Math.max(0.05, body.getWorldCenter().distance(above.getAnchor1()));
                    strongest[part] += STRENGTH * WEIGHT * body.getMass().getMass() * lever;
                }
            }
        }
    }

    /** {@code clip} holds the clips' pose at this tick and those before it, of which {@code known} are there. */
    void drive(float power, BoneFrames[] clip, int known) {
        if (power == 0 && !on) {
            return;
        }
        on = power > 0;
        BoneFrames now = clip[0];
        BoneFrames before = clip[Math.min(1, known - 1)];
        BoneFrames earlier = clip[Math.min(2, known - 1)];
        for (int i = 0; i < resting.length; i++) {
            RevoluteJoint<Body> hinge = bodies.hingeOf(i);
            if (hinge != null) {
                int partner = plan.parts[i].partner();
                float bend = now.angle(i) - now.angle(partner);
                double error = Trig.wrap(bend - (float) (bodies.angle(i) - bodies.angle(partner)));
                double speed = Trig.wrap(bend - before.angle(i) + before.angle(partner)) * Ticks.PER_SECOND;
                hinge.setMotorSpeed(on ? RagdollBodies.bounded(speed + GAIN * error) : 0);
                hinge.setMaximumMotorTorque(resting[i] + power * strongest[i]);
                if (on) {
                    bodies.allow(i, bend);
                }
            }
            if (plan.parts[i].limp()) {
                balance(i, power * power, now, before, known > 2 ? earlier : null);
            }
        }
    }

    private void balance(int part, double share, BoneFrames now, BoneFrames before, @Nullable BoneFrames earlier) {
        Body body = bodies.body(part);
        body.setGravityScale(plan.parts[part].body().gravityScale() * (1 - share));
        Collider shape = plan.parts[part].collider();
        // Feet that walk on the spot must not catch on the floor.
        body.getFixture(0).setFriction(shape == null ? 0 : shape.friction() * (1 - share));
        if (share == 0) {
            return;
        }
        body.setAtRest(false);
        Vector2 goal = bodies.centre(part, now);
        Vector2 last = bodies.centre(part, before);
        Vector2 move = goal.difference(last);
        Vector2 moved = earlier == null ? move : last.difference(bodies.centre(part, earlier));
        Vector2 error = goal.difference(body.getWorldCenter());
        Vector2 velocity = body.getLinearVelocity();
        velocity.add(
                share * change(error.x, velocity.x, move.x, moved.x),
                share * change(error.y, velocity.y, move.y, moved.y));
        double turn = Trig.wrap(now.angle(part) - before.angle(part));
        double turned = earlier == null ? turn : Trig.wrap(before.angle(part) - earlier.angle(part));
        double spin = body.getAngularVelocity();
        body.setAngularVelocity(spin
                + share * change(Trig.wrap(now.angle(part) - (float) bodies.angle(part)), spin, turn, turned));
    }

    /** What a tick adds to a speed: the clip's own change between its last two moves, and the spring's. */
    private static double change(double error, double speed, double move, double moved) {
        double wanted = RagdollBodies.bounded(move * Ticks.PER_SECOND);
        double had = RagdollBodies.bounded(moved * Ticks.PER_SECOND);
        double pull = RagdollBodies.bounded(FREQUENCY * error) + 2 * DAMPING * (had - speed);
        return wanted - had + pull * FREQUENCY / Ticks.PER_SECOND;
    }
}
