package org.rig2d.samples.gdx;

import java.util.List;
import org.joml.Matrix3x2f;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.MachineEdits;
import org.rig2d.core.play.Layer;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** The player: a blend space moves the legs at any speed, and layers aim and smile over whatever they do. */
final class Hero {
    /** The ends of Pip's blend space, between which his feet do not slide. */
    static final float WALK_SPEED = 3;

    private static final float RUN_SPEED = 7.5f;
    private static final float ACCELERATION = 6;
    private static final float RISE_SECONDS = 0.8f;
    /** How far along the hand a ball is held. */
    private static final float PALM = 0.45f;

    /** What the player asks for in one frame. {@code direction} is -1, 0 or 1. */
    record Controls(int direction, boolean running, boolean jumping, Vec2 aim, boolean throwing) {}

    final RigInstance rig;
    int lives = 3;
    /** The node of the hand that throws. */
    int hand;

    private final Matrix3x2f place = new Matrix3x2f();
    private int aimTarget;
    private float speed = WALK_SPEED;
    private boolean lying;

    Hero(RigInstance rig) {
        this.rig = rig;
        aiming().setClip("aim").setWeight(0);
        adopt(rig.asset());
    }

    /** Carries on as this version of Pip, whose machine is taught to jump on a trigger. */
    void adopt(RigAsset pip) {
        Document taught = pip.document();
        for (String state : List.of("idle", "move")) {
            Transition leap = Transition.of(state, "jump")
                    .withAdvance(Transition.Advance.AUTO)
                    .withTrigger("leap")
                    .withBlendTime(0.12f)
                    .withFadeMode(FadeMode.INERTIAL);
            taught = MachineEdits.update(taught, machine -> MachineEdits.addTransition(machine, "", leap));
        }
        rig.reload(pip.recompiled(taught, pip.textureSizes()));
        aimTarget = rig.node("AimTarget");
        hand = rig.node("RightHand");
    }

    private Layer aiming() {
        return rig.player().layer(1);
    }

    /** Until he is on his feet again. */
    boolean isDown() {
        return lying || rig.ragdoll().isLimp();
    }

    void update(Controls controls, float seconds) {
        if (!isDown()) {
            steer(controls, seconds);
        } else if (lying && lives > 0 && rig.ragdoll().isAtRest()) {
            lying = false;
            Blows.getUp(rig, RISE_SECONDS);
        }
        rig.update(seconds);
    }

    private void steer(Controls controls, float seconds) {
        int direction = controls.direction();
        speed += (controls.running() && direction != 0 ? ACCELERATION : -2 * ACCELERATION) * seconds;
        speed = Math.max(WALK_SPEED, Math.min(RUN_SPEED, speed));
        rig.setParameter("speed", speed);
        rig.machine().travel(direction == 0 ? "idle" : "move");
        if (controls.jumping()) {
            rig.machine().trigger("leap");
        }
        float toAim = controls.aim().x() - rig.x();
        if (direction != 0 || Math.abs(toAim) > 0.5f) {
            rig.setFlip((direction != 0 ? direction : toAim) < 0, false);
        }
        rig.setPosition(rig.x() + direction * speed * seconds, 0);
        rig.setTarget(aimTarget, controls.aim().x(), controls.aim().y());
        float weight = toAim < 0 == rig.isFlippedX() ? 1 : 0;
        if (aiming().fadeTarget() != weight) {
            aiming().fadeTo(weight, 0.2f);
        }
    }

    void smile() {
        rig.player().layer(2).setMode(LayerMode.OVERRIDE).playOnce("smile", 0.1f, 0.2f);
    }

    void knockDown(Vec2 blow) {
        lives--;
        lying = true;
        aiming().setWeight(0);
        Blows.fell(rig, rig.node("Head"), blow);
    }

    /** Where his body is. While he is down, the instance's own position stays where he was struck. */
    float bodyX() {
        return isDown() ? rig.worldTransform(rig.node("Hips"), place).m20 : rig.x();
    }

    Vec2 handPlace() {
        rig.worldTransform(hand, place);
        return new Vec2(place.m20 + PALM * place.m00, place.m21 + PALM * place.m01);
    }
}
