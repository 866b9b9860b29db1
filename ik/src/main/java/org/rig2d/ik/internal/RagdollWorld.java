package org.rig2d.ik.internal;

import java.util.Arrays;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.curve.Ticks;

/** The physics world of a ragdoll that the game gave none: the rig's static colliders, gravity, and the fixed step. */
final class RagdollWorld {
    /** Short steps hold hinges together far better than many rounds of one long step. */
    private static final int SUBSTEPS = 3;

    private static final double STEP = 1.0 / (Ticks.PER_SECOND * SUBSTEPS);

    /** How deep the game's floor is, and how far it runs on past its ends and past the figure, in metres. */
    private static final double DEPTH = 20;

    private static final double REACH = 2000;

    final World<Body> world = new World<>();

    private final double unit;
    private final Body[] obstacles;

    /** The game's floor, while that stands in for the obstacles. */
    private @Nullable Body floor;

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

    /** Null brings the obstacles back. {@code near} is an x of the figure's, and {@code up} the sign of the open side. */
    void setFloor(@Nullable RagdollFloor outline, double near, int up) {
        if (floor != null) {
            world.removeBody(floor);
            floor = null;
        }
        Arrays.stream(obstacles).forEach(obstacle -> obstacle.setEnabled(outline == null));
        if (outline == null) {
            return;
        }
        Body made = new Body();
        int last = outline.count() - 1;
        double x = Math.min(near, outline.x(0)) / unit - REACH;
        double y = outline.y(0) / unit;
        for (int i = last == 0 ? 1 : 0; i <= last + 1; i++) {
            double nextX = i > last ? Math.max(near, outline.x(last)) / unit + REACH : outline.x(i) / unit;
            double nextY = outline.y(Math.min(i, last)) / unit;
            // Very far up or down, the depth is lost in rounding.
            if (nextX - x > 1e-3 && Math.abs(y) + Math.abs(nextY) < 1e12) {
                double bottom = up * (Math.min(up * y, up * nextY) - DEPTH);
                Vector2[] corners = {
                    new Vector2(x, bottom), new Vector2(nextX, bottom), new Vector2(nextX, nextY), new Vector2(x, y)
                };
                if (up < 0) {
                    Geometry.reverseWinding(corners);
                }
                made.addFixture(Geometry.createPolygon(corners)).setFriction(0.9);
                x = nextX;
            }
            y = nextY;
        }
        made.setMass(MassType.INFINITE);
        world.addBody(made);
        floor = made;
    }

    /** In the game's units. */
    void setGravity(double x, double y) {
        world.setGravity(x / unit, y / unit);
    }

    /** Whether anything lies on an obstacle. */
    boolean isTouched() {
        return floor != null
                ? !world.getContacts(floor).isEmpty()
                : Arrays.stream(obstacles)
                        .anyMatch(obstacle -> !world.getContacts(obstacle).isEmpty());
    }

    void tick() {
        world.step(SUBSTEPS, STEP);
    }
}
