package org.rig2d.samples.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.MassData;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJoint;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJointDef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rig2d.core.doc.Collider;
import org.rig2d.ik.RagdollEngine;

/** Puts ragdolls into a Box2D world. Copy it into your game as it is. */
public final class Box2dRagdolls implements RagdollEngine {
    /** Fixtures of one negative group pass through each other. */
    private static final short FIGURES = -1;

    private final World world;

    /** The game steps the world, but never from inside an instance's update. */
    public Box2dRagdolls(World world) {
        this.world = world;
    }

    @Override
    public Figure add(List<Limb> limbs) {
        return new Puppet(limbs);
    }

    private final class Puppet implements Figure {
        private final List<Limb> limbs;
        private final List<Body> bodies;
        private final Map<Integer, RevoluteJoint> hinges = new HashMap<>();

        Puppet(List<Limb> limbs) {
            this.limbs = limbs;
            bodies = limbs.stream().map(Box2dRagdolls.this::body).toList();
            for (int i = 0; i < limbs.size(); i++) {
                Hinge hinge = limbs.get(i).hinge();
                if (hinge != null) {
                    RevoluteJointDef joint = new RevoluteJointDef();
                    joint.bodyA = bodies.get(hinge.partner());
                    joint.bodyB = bodies.get(i);
                    joint.localAnchorA.set(
                            hinge.partnerAnchor().x(), hinge.partnerAnchor().y());
                    joint.localAnchorB.set(hinge.anchor().x(), hinge.anchor().y());
                    joint.enableMotor = true;
                    hinges.put(i, (RevoluteJoint) world.createJoint(joint));
                }
            }
        }

        @Override
        public void read(int limb, float[] out) {
            Body body = bodies.get(limb);
            out[0] = body.getPosition().x;
            out[1] = body.getPosition().y;
            out[2] = body.getAngle();
            out[3] = body.getLinearVelocity().x;
            out[4] = body.getLinearVelocity().y;
            out[5] = body.getAngularVelocity();
        }

        @Override
        public void steer(int limb, float velocityX, float velocityY, float spin, float gravityScale) {
            Body body = bodies.get(limb);
            body.setLinearVelocity(velocityX, velocityY);
            body.setAngularVelocity(spin);
            body.setGravityScale(gravityScale);
            Collider shape = limbs.get(limb).shape();
            for (Fixture fixture : body.getFixtureList()) {
                // A figure that power holds up must not catch its feet on the floor.
                fixture.setFriction(shape == null ? 0 : shape.friction() * Math.min(1, Math.abs(gravityScale)));
            }
        }

        @Override
        public void drive(int limb, float speed, float mostTorque, float lower, float upper) {
            RevoluteJoint hinge = Objects.requireNonNull(hinges.get(limb));
            // Each of these wakes the bodies, so a figure at rest is left to sleep.
            if (speed != 0 || bodies.get(limb).isAwake()) {
                if (speed != hinge.getMotorSpeed() || mostTorque != hinge.getMaxMotorTorque()) {
                    hinge.setMotorSpeed(speed);
                    hinge.setMaxMotorTorque(mostTorque);
                }
                float angle = hinge.getJointAngle();
                float change = Math.abs(angle + lower - hinge.getLowerLimit())
                        + Math.abs(angle + upper - hinge.getUpperLimit());
                if (Float.isFinite(change) && change > 1e-3f) {
                    hinge.setLimits(angle + lower, angle + upper);
                    hinge.enableLimit(true);
                }
            }
        }

        @Override
        public void remove() {
            bodies.forEach(world::destroyBody);
        }
    }

    private Body body(Limb limb) {
        BodyDef made = new BodyDef();
        made.type = limb.limp() ? BodyDef.BodyType.DynamicBody : BodyDef.BodyType.KinematicBody;
        made.position.set(limb.position().x(), limb.position().y());
        made.angle = limb.angle();
        made.linearDamping = limb.damping();
        // Round limbs would rock for a long time.
        made.angularDamping = Math.max(limb.spinDamping(), limb.limp() ? 2 : 0);
        Body body = world.createBody(made);
        Collider collider = limb.shape();
        if (collider != null) {
            addShapes(body, collider);
        }
        MassData mass = new MassData();
        mass.mass = limb.mass();
        mass.center.set(limb.centre().x(), limb.centre().y());
        // Box2D wants it about the origin.
        mass.I = limb.inertia() + limb.mass() * mass.center.len2();
        body.setMassData(mass);
        return body;
    }

    /** Box2D has no capsule, so that is a box with a circle at each end. */
    private static void addShapes(Body body, Collider collider) {
        float radius = collider.size().x() / 2;
        boolean round = collider.shape() != Collider.Shape.RECTANGLE;
        float half =
                collider.shape() == Collider.Shape.CIRCLE ? 0 : collider.size().y() / 2 - (round ? radius : 0);
        Vector2 centre = new Vector2(collider.offset().x(), collider.offset().y());
        if (half > 0.005f && radius > 0.005f) {
            PolygonShape box = new PolygonShape();
            box.setAsBox(radius, half, centre, collider.offsetRotation());
            addFixture(body, box, collider);
        }
        for (int end = -1; round && end <= (half > 0 ? 1 : -1); end += 2) {
            CircleShape circle = new CircleShape();
            circle.setRadius(radius);
            circle.setPosition(new Vector2(0, end * Math.max(0, half))
                    .rotateRad(collider.offsetRotation())
                    .add(centre));
            addFixture(body, circle, collider);
        }
    }

    private static void addFixture(Body body, Shape shape, Collider collider) {
        FixtureDef fixture = new FixtureDef();
        fixture.shape = shape;
        fixture.friction = collider.friction();
        fixture.restitution = collider.restitution();
        fixture.filter.groupIndex = FIGURES;
        body.createFixture(fixture);
        shape.dispose();
    }
}
