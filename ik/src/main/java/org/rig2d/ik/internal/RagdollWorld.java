package org.rig2d.ik.internal;

import java.util.Arrays;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.World;
import org.rig2d.core.internal.curve.Ticks;

/** The physics world of a ragdoll that the game gave none: the rig's static colliders, gravity, and the fixed step. */
final class RagdollWorld {
    /** Short steps hold hinges together far better than many rounds of one long step. */
    private static final int SUBSTEPS = 3;

    private static final double STEP = 1.0 / (Ticks.PER_SECOND * SUBSTEPS);

    final World<Body> world = new World<>();

    private final double unit;
    private final Body[] obstacles;

    /** {@code shapes} holds each obstacle's scale along x and y, in the game's world. */
    RagdollWorld(RagdollPlan plan, double unit, double[] shapes) {
        this.unit = unit;
        Settings settings = world.getSettings();
        settings.setStepFrequency(STEP);
        // The ragdoll counts its own calm ticks: dyn4j's count can't be put into a snapshot.
        settings.setAtRestDetectionEnabled(false);
        settings.setVelocityConstraintSolverIterations(8);
        settings.setPositionConstraintSolverIterations(4);
        settings.setLinearTolerance(0.002);
        settings.setMaximumLinearCorrection(0.02);
        obstacles = new Body[plan.obstacles.length];
        for (int i = 0; i < obstacles.length; i++) {
            obstacles[i] = new Body();
            obstacles[i].addFixture(
                    Fixtures.of(plan.obstacles[i].collider(), shapes[2 * i] / unit, shapes[2 * i + 1] / unit));
            obstacles[i].setMass(MassType.INFINITE);
            world.addBody(obstacles[i]);
        }
    }

    /** Puts the obstacles where the frames from {@code first} on have them. */
    void place(BoneFrames frames, int first) {
        for (int i = 0; i < obstacles.length; i++) {
            obstacles[i].getTransform().setRotation(frames.angle(first + i));
            obstacles[i].getTransform().setTranslation(frames.x(first + i) / unit, frames.y(first + i) / unit);
        }
    }

    /** In the game's units. */
    void setGravity(double x, double y) {
        world.setGravity(x / unit, y / unit);
    }

    /** Whether anything lies on an obstacle. */
    boolean isTouched() {
        return Arrays.stream(obstacles)
                .anyMatch(obstacle -> !world.getContacts(obstacle).isEmpty());
    }

    void tick() {
        world.step(SUBSTEPS, STEP);
    }
}
