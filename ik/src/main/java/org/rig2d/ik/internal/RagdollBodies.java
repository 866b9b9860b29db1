package org.rig2d.ik.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.dyn4j.collision.Filter;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.joint.PinJoint;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.doc.Joint;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.Presence;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.internal.rig.Stored;

/** A limp ragdoll's bodies and hinges in a dyn4j world. It speaks the game's units, and holds metres. */
final class RagdollBodies {
    /** A chain of hinges tears where one body far outweighs the next, so none is lighter than this share of the heaviest. */
    private static final double LIGHTEST = 1.0 / 12;
    /** Of the heaviest, for a body with no collider that only trails the figure: a severed head must not weigh it down. */
    private static final double TRAILING = 1e-3;

    /** No body turns more easily than a ring of this radius, in metres. */
    private static final double LEAST_GYRATION = 0.06;
    /** Nor than one of this share of the way to its farthest hinge. */
    private static final double LEAST_LEVERAGE = 0.25;

    /** A hinge resists with this share of the torque that its body's weight has on it, so limbs stop swinging. */
    private static final double HINGE_FRICTION = 0.15;

    private static final double LEAST_SPIN_DAMPING = 0.6;
    /** How fast a hinge that starts outside its limits is brought within them, in radians a tick. */
    private static final double LIMIT_RETURN = 0.04;
    /** In metres and radians a second. A cut in a clip must not fire a limb off. */
    private static final double FASTEST = 25;
    /** The most that a hold can pull, in the whole figure's weights. */
    private static final double GRIP = 25;

    private static final Collider SPECK = Collider.of(Collider.Shape.CIRCLE, new Vec2(0.02f, 0.02f));

    /** Limbs overlap in a flat drawing, so one figure's bodies pass through each other unless their hinge says not to. */
    private record Own(RagdollBodies puppet, int part, int collidesWith) implements Filter {
        @Override
        public boolean isAllowed(Filter filter) {
            return !(filter instanceof Own other)
                    || other.puppet != puppet
                    || other.part == collidesWith
                    || other.collidesWith == part;
        }
    }

    /** {@code middle} is the angle that the limits are measured from, and {@code spread} how far they go either way. */
    private record Hinge(RevoluteJoint<Body> joint, double middle, double spread) {}

    /** dyn4j offers no other way to set a rotation from its cosine and sine, to the last bit. */
    private static final class Exact extends Transform {
        Exact(Stored stored) {
            double[] v = stored.doubles();
            stored.check(
                    v.length == 4 && Double.isFinite(v[0] + v[1]) && Math.abs(v[2] * v[2] + v[3] * v[3] - 1) < 1e-3);
            x = v[0];
            y = v[1];
            cost = v[2];
            sint = v[3];
        }
    }

    private final RagdollPlan plan;
    private final World<Body> world;
    final double unit;
    private final Body[] bodies;
    private final List<Hinge> hinges = new ArrayList<>();
    private final List<@Nullable RevoluteJoint<Body>> hingeOf;
    /** Each body's mass while it exists, and what it weighs while it only trails. */
    private final Mass[] masses;

    private final double trailing;
    private @Nullable Presence dressed;
    private @Nullable PinJoint<Body> hold;
    private boolean standsIn;

    /** Stands it as {@code start} has it. {@code unit} is a metre in the game's units. */
    RagdollBodies(RagdollPlan plan, World<Body> world, double unit, BoneFrames start) {
        this.plan = plan;
        this.world = world;
        this.unit = unit;
        bodies = new Body[plan.parts.length];
        hingeOf = new ArrayList<>(Collections.nCopies(bodies.length, null));
        for (int i = 0; i < bodies.length; i++) {
            bodies[i] = makeBody(i, start);
        }
        double heaviest = Arrays.stream(bodies)
                .mapToDouble(body -> body.getMass().getMass())
                .max()
                .orElse(1);
        trailing = heaviest * TRAILING;
        masses = new Mass[bodies.length];
        for (int i = 0; i < bodies.length; i++) {
            Mass own = bodies[i].getMass();
            double mass = plan.solidOf(i) != i ? trailing : Math.max(own.getMass(), heaviest * LIGHTEST);
            double radius = Math.max(LEAST_GYRATION, leverage(i));
            double gyration = Math.max(own.getInertia() / own.getMass(), radius * radius);
            masses[i] = new Mass(own.getCenter(), mass, mass * gyration);
            bodies[i].setMass(masses[i]);
            if (!plan.parts[i].limp()) {
                bodies[i].setMassType(MassType.INFINITE);
                bodies[i].setAtRestDetectionEnabled(false);
            }
            world.addBody(bodies[i]);
        }
        for (int i = 0; i < bodies.length; i++) {
            RagdollPlan.Part part = plan.parts[i];
            Joint joint = part.joint();
            if (joint != null && (part.limp() || plan.parts[part.partner()].limp())) {
                hinge(i, joint, start);
            }
        }
    }

    /** The body of a bone whose outfit is not worn touches nothing, and only trails the rest. */
    void dress(Presence presence) {
        if (presence == dressed) {
            return;
        }
        for (int i = 0; i < bodies.length; i++) {
            RagdollPlan.Part part = plan.parts[i];
            boolean exists = presence.has(part.bone().node);
            if (exists != (dressed == null || dressed.has(part.bone().node))) {
                bodies[i].getFixture(0).setSensor(!exists || part.collider() == null);
                if (part.limp()) {
                    Mass full = masses[i];
                    bodies[i].setMass(
                            exists
                                    ? full
                                    : new Mass(
                                            full.getCenter(), trailing, trailing * full.getInertia() / full.getMass()));
                }
            }
        }
        dressed = presence;
    }

    /** Null if it touches nothing. */
    @Nullable
    Collider collider(int part) {
        return bodies[part].getFixture(0).isSensor() ? null : plan.parts[part].collider();
    }

    /**
     * The least radius of gyration that keeps a body steady. Hinges are solved one at a time, and that diverges where a
     * body that turns easily has one on a long lever, as a speck with no collider has.
     */
    private double leverage(int part) {
        double longest = 0;
        for (int i = 0; i < bodies.length; i++) {
            if (i == part || plan.parts[i].partner() == part) {
                longest = Math.max(
                        longest,
                        bodies[part]
                                .getWorldCenter()
                                .distance(bodies[i].getTransform().getTranslation()));
            }
        }
        return plan.parts[part].collider() == null ? longest : longest * LEAST_LEVERAGE;
    }

    /** From a part's sizes in the setup pose to metres; negative if it has been mirrored since. */
    double scale(int part, BoneFrames start) {
        return plan.scale(part, start) / unit;
    }

    private Body makeBody(int index, BoneFrames start) {
        RagdollPlan.Part part = plan.parts[index];
        double scale = scale(index, start);
        BodyFixture fixture = Fixtures.of(Objects.requireNonNullElse(part.collider(), SPECK), Math.abs(scale), scale);
        Joint joint = part.joint();
        fixture.setFilter(new Own(this, index, joint != null && joint.collideConnected() ? part.partner() : -1));
        fixture.setSensor(part.collider() == null);
        Body body = new Body();
        body.addFixture(fixture);
        body.setMass(MassType.NORMAL);
        body.setLinearDamping(part.limp() ? part.body().linearDamping() : 0);
        body.setAngularDamping(
                part.limp() ? Math.max(LEAST_SPIN_DAMPING, part.body().angularDamping()) : 0);
        body.setGravityScale(part.body().gravityScale());
        body.getTransform().setRotation(start.angle(index));
        body.getTransform().setTranslation(start.x(index) / unit, start.y(index) / unit);
        return body;
    }

    /** Closes the hinge where it stands, so a bone that a clip has moved or stretched does not snap back. */
    private void hinge(int index, Joint joint, BoneFrames start) {
        int partner = plan.parts[index].partner();
        Body body = bodies[index];
        double scale = scale(index, start);
        Vector2 anchor = body.getWorldPoint(
                new Vector2(joint.anchor().x() * Math.abs(scale), joint.anchor().y() * scale));
        RevoluteJoint<Body> made = new RevoluteJoint<>(body, bodies[partner], anchor);
        made.setCollisionAllowed(joint.collideConnected());
        double lever = Math.max(LEAST_GYRATION, body.getWorldCenter().distance(anchor));
        made.setMaximumMotorTorque(HINGE_FRICTION * body.getMass().getMass() * -World.EARTH_GRAVITY.y * lever);
        made.setMaximumMotorTorqueEnabled(true);
        made.setMotorEnabled(true);
        world.addJoint(made);
        hingeOf.set(index, made);
        Vec2 limits = joint.limits();
        if (limits == null || limits.y() - limits.x() >= Trig.TAU) {
            return;
        }
        double now = start.angle(index) - start.angle(partner);
        // A limb that a clip has flipped over has no angle in common with the pose that it was built in.
        double middle = scale * scale(partner, start) < 0
                ? now
                : Math.signum(scale) * (joint.connectedRotation() + (limits.x() + limits.y()) / 2);
        Hinge hinge = new Hinge(made, Trig.wrap((float) middle), (limits.y() - limits.x()) / 2);
        double off = Trig.wrap((float) (now - middle));
        made.setLimitsReferenceAngle(hinge.middle);
        made.setLimitsEnabled(Math.min(off, -hinge.spread), Math.max(off, hinge.spread));
        hinges.add(hinge);
    }

    /** Gives each body the velocity of a move between two ticks. */
    void launch(BoneFrames from, BoneFrames to) {
        for (int i = 0; i < bodies.length; i++) {
            Vector2 lever = bodies[i].getWorldVector(bodies[i].getLocalCenter());
            double spin = bounded(Trig.wrap(to.angle(i) - from.angle(i)) * Ticks.PER_SECOND);
            Vector2 velocity = new Vector2(to.x(i) - from.x(i), to.y(i) - from.y(i)).multiply(Ticks.PER_SECOND / unit);
            velocity.add(-lever.y * spin, lever.x * spin);
            bodies[i].setLinearVelocity(velocity.multiply(FASTEST / Math.max(FASTEST, velocity.getMagnitude())));
            bodies[i].setAngularVelocity(spin);
        }
    }

    /**
     * Sends the bodies that are not limp to where the clips will have them next, and draws the limits in. Returns whether
     * either stirs the figure.
     */
    boolean steer(BoneFrames before, BoneFrames now) {
        boolean stirs = false;
        for (int i = 0; i < bodies.length; i++) {
            if (!plan.parts[i].limp()) {
                Body body = bodies[i];
                double turn = Trig.wrap(now.angle(i) - (float) angle(i)) + Trig.wrap(now.angle(i) - before.angle(i));
                Vector2 goal = body.getLocalCenter().copy().rotate(angle(i) + turn);
                goal.add((2 * now.x(i) - before.x(i)) / unit, (2 * now.y(i) - before.y(i)) / unit);
                body.setLinearVelocity(goal.subtract(body.getWorldCenter()).multiply(Ticks.PER_SECOND));
                body.setAngularVelocity(turn * Ticks.PER_SECOND);
                stirs |= Math.abs(turn) > 1e-5 || body.getLinearVelocity().getMagnitude() > 1e-3;
            }
        }
        for (Hinge hinge : hinges) {
            RevoluteJoint<Body> joint = hinge.joint;
            if (joint.getLowerLimit() < -hinge.spread || joint.getUpperLimit() > hinge.spread) {
                joint.setLimits(
                        Math.min(-hinge.spread, joint.getLowerLimit() + LIMIT_RETURN),
                        Math.max(hinge.spread, joint.getUpperLimit() - LIMIT_RETURN));
                stirs = true;
            }
        }
        return stirs;
    }

    /** Two pushes as one, which stays finite. */
    static float sum(float a, float b) {
        return Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, a + b));
    }

    static double bounded(double speed) {
        return Math.max(-FASTEST, Math.min(FASTEST, speed));
    }

    @Nullable
    RevoluteJoint<Body> hingeOf(int part) {
        return hingeOf.get(part);
    }

    /** Opens a hinge's limits as far as a clip bends it. They draw in again by themselves. */
    void allow(int part, float bend) {
        RevoluteJoint<Body> joint = hingeOf.get(part);
        if (joint != null && joint.isLimitsEnabled()) {
            double off = Trig.wrap((float) (bend - joint.getLimitsReferenceAngle()));
            joint.setLimits(Math.min(joint.getLowerLimit(), off), Math.max(joint.getUpperLimit(), off));
        }
    }

    /** Where a body's centre of mass would be, if it stood as in {@code frames}. */
    Vector2 centre(int part, BoneFrames frames) {
        return bodies[part]
                .getLocalCenter()
                .copy()
                .rotate(frames.angle(part))
                .add(frames.x(part) / unit, frames.y(part) / unit);
    }

    /** Carries places and speeds that were saved in a world with another unit. */
    void convert(double savedUnit) {
        for (Body body : bodies) {
            body.getTransform()
                    .setTranslation(body.getTransform().getTranslation().multiply(savedUnit / unit));
            body.getLinearVelocity().multiply(savedUnit / unit);
        }
    }

    void push(int part, double x, double y) {
        if (plan.parts[part].limp()) {
            bodies[part].getLinearVelocity().add(x / unit, y / unit);
            bodies[part].setAtRest(false);
        }
    }

    /** A point of the game's world, in a body's own space. */
    Vector2 within(int part, double x, double y) {
        return bodies[part].getLocalPoint(new Vector2(x / unit, y / unit));
    }

    /** Drags {@code grip}, a point in the body's own space, toward a point of the game's world. */
    void pull(int part, Vector2 grip, double x, double y) {
        PinJoint<Body> pin = hold;
        if (pin == null) {
            pin = new PinJoint<>(bodies[part], bodies[part].getWorldPoint(grip));
            double mass = Arrays.stream(bodies)
                    .mapToDouble(body -> body.getMass().getMass())
                    .sum();
            pin.setSpringEnabled(false);
            pin.setCorrectionFactor(0.08);
            pin.setMaximumCorrectionForce(GRIP * mass * -World.EARTH_GRAVITY.y);
            world.addJoint(pin);
            hold = pin;
        }
        pin.setTarget(new Vector2(x / unit, y / unit));
    }

    void release() {
        if (hold != null) {
            hold.getBody().setAtRest(false);
            world.removeJoint(hold);
            hold = null;
        }
    }

    /** Takes it out of its world. The hinges go with their bodies. */
    void remove() {
        release();
        Arrays.stream(bodies).forEach(world::removeBody);
    }

    Body body(int part) {
        return bodies[part];
    }

    double angle(int part) {
        return Trig.atan2((float) bodies[part].getTransform().getSint(), (float)
                bodies[part].getTransform().getCost());
    }

    /** Writes the x, y and angle of each body. If the simulation has overflowed, they halt where {@code out} has them. */
    void read(double[] out) {
        boolean sound = true;
        for (Body body : bodies) {
            Transform at = body.getTransform();
            sound &= Double.isFinite(at.getTranslationX() + at.getTranslationY() + at.getCost());
        }
        for (int i = 0; i < bodies.length; i++) {
            if (!sound) {
                bodies[i].getTransform().setRotation(out[3 * i + 2]);
                bodies[i].getTransform().setTranslation(out[3 * i] / unit, out[3 * i + 1] / unit);
                bodies[i].setLinearVelocity(0, 0);
                bodies[i].setAngularVelocity(0);
                continue;
            }
            out[3 * i] = bodies[i].getTransform().getTranslationX() * unit;
            out[3 * i + 1] = bodies[i].getTransform().getTranslationY() * unit;
            out[3 * i + 2] = angle(i);
        }
    }

    /** Says that the bodies copy those of another engine. */
    void standIn() {
        standsIn = true;
    }

    /**
     * The speed of its fastest point, in metres a second. In another engine it is the mean by weight, since a light limb that
     * is wedged there keeps a speed although it lies still.
     */
    double speed() {
        double fastest = 0;
        double momentum = 0;
        double mass = 0;
        for (Body body : bodies) {
            double speed = body.getLinearVelocity().getMagnitude()
                    + Math.abs(body.getAngularVelocity()) * body.getRotationDiscRadius();
            fastest = Math.max(fastest, speed);
            momentum += speed * body.getMass().getMass();
            mass += body.getMass().getMass();
        }
        return standsIn && mass > 0 ? momentum / mass : fastest;
    }

    /** Keeps that share of all motion. */
    void slow(double share) {
        for (Body body : bodies) {
            body.getLinearVelocity().multiply(share);
            body.setAngularVelocity(body.getAngularVelocity() * share);
        }
    }

    /** Places, velocities and limits. dyn4j keeps to itself the impulses that it starts each step from. */
    void transfer(StateTransfer state) {
        for (int i = 0; i < bodies.length; i++) {
            Body body = bodies[i];
            state.enter("bodies", i);
            Vector2 at = body.getTransform().getTranslation();
            double sum = at.x + at.y + body.getLinearVelocity().getMagnitudeSquared() + body.getAngularVelocity();
            if (state.isStored() && !Double.isFinite(sum)) {
                // Bytes are written from a copy, and take only numbers, which a body that has overflowed lacks.
                body.getTransform().identity();
                body.setLinearVelocity(0, 0);
                body.setAngularVelocity(0);
            }
            Transform place = body.getTransform().copy();
            body.getTransform()
                    .set(state.pass(
                            "at",
                            place,
                            Arrays.hashCode(place.getValues()),
                            same -> new double[] {
                                same.getTranslationX(), same.getTranslationY(), same.getCost(), same.getSint()
                            },
                            Exact::new));
            Vector2 velocity = body.getLinearVelocity();
            velocity.set(state.pass("velocity_x", velocity.x), state.pass("velocity_y", velocity.y));
            body.setAngularVelocity(state.pass("spin", body.getAngularVelocity()));
            state.leave();
        }
        for (int i = 0; i < hinges.size(); i++) {
            RevoluteJoint<Body> joint = hinges.get(i).joint;
            state.enter("hinges", i);
            double lower = state.pass("lower", joint.getLowerLimit());
            double upper = state.pass("upper", joint.getUpperLimit());
            state.leave();
            if (state.isRestoring()) {
                joint.setLimits(lower, upper);
            }
        }
    }
}
