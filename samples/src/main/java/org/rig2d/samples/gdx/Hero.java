package org.rig2d.samples.gdx;

import org.joml.Matrix3x2f;
import org.rig2d.core.Vec2;
import org.rig2d.core.play.Layer;
import org.rig2d.runtime.RigInstance;

/** The player: the state machine moves the legs, and a layer aims the arm over whatever they do. */
final class Hero {
    /** The speeds at which Pip's feet do not slide. */
    static final float WALK_SPEED = 3;

    private static final float RUN_SPEED = 7.5f;

    /** What the player asks for in one frame. {@code direction} is -1, 0 or 1. */
    record Controls(int direction, boolean running, boolean jumping, Vec2 aim, boolean throwing) {}

    final RigInstance rig;
    private final Layer aiming;
    private final int aimTarget;
    private final int hand;
    private final Matrix3x2f place = new Matrix3x2f();

    Hero(RigInstance rig) {
        this.rig = rig;
        aimTarget = rig.node("AimTarget");
        hand = rig.node("RightHand");
        aiming = rig.player().layer(1).setClip("aim").setWeight(0);
    }

    void steer(Controls controls, float seconds) {
        if (controls.jumping() && !"jump".equals(rig.machine().currentState())) {
            rig.machine().travel("jump");
        } else {
            rig.machine().travel(controls.direction() == 0 ? "idle" : controls.running() ? "run" : "walk");
        }
        float toAim = controls.aim().x() - rig.x();
        if (controls.direction() != 0 || Math.abs(toAim) > 0.5f) {
            rig.setFlip((controls.direction() != 0 ? controls.direction() : toAim) < 0, false);
        }
        rig.setPosition(rig.x() + controls.direction() * (controls.running() ? RUN_SPEED : WALK_SPEED) * seconds, 0);
        rig.setTarget(aimTarget, controls.aim().x(), controls.aim().y());
        float weight = toAim < 0 == rig.isFlippedX() ? 1 : 0;
        if (aiming.fadeTarget() != weight) {
            aiming.fadeTo(weight, 0.2f);
        }
    }

    void lowerArm() {
        aiming.setWeight(0);
    }

    Vec2 hand() {
        rig.worldTransform(hand, place);
        return new Vec2(place.m20, place.m21);
    }
}
