package org.rig2d.samples.gdx;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.play.RigEvent;
import org.rig2d.runtime.Hit;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** The rules of the snowball fight, with no drawing and no input devices. */
final class SnowField {
    static final float PUFF_SECONDS = 0.5f;

    private static final float BALL_SPEED = 30;
    private static final float BALL_SECONDS = 1.5f;
    /** A ball is tested this often along its way, so that it does not skip an arm. */
    private static final float BALL_STEP = 0.25f;

    private static final float LITTER_SECONDS = 6;
    private static final float FIRST_WAIT = 5;
    private static final float TOUCH = 1.6f;
    private static final float ARRIVAL = 19;

    /** A ball in flight or a puff of snow, and when it began. */
    record Mote(Vec2 start, Vec2 velocity, float born) {
        Vec2 at(float time) {
            return start.plus(velocity.times(time - born));
        }
    }

    /** A fallen figure or a piece of one, which fades away. */
    record Litter(RigInstance rig, float born) {}

    final Ground ground = new Ground();
    final Hero hero;
    final List<Snowman> snowmen = new ArrayList<>();
    final List<Litter> litter = new ArrayList<>();
    final List<Mote> balls = new ArrayList<>();
    final List<Mote> puffs = new ArrayList<>();
    float time;
    int score;
    boolean lost;

    private final RigAsset asset;
    private final Random random;
    private float nextArrival;
    private int arrivals;

    SnowField(RigAsset asset, Random random) {
        this.asset = asset;
        this.random = random;
        hero = new Hero(walker());
    }

    private RigInstance walker() {
        RigInstance rig = asset.instantiate();
        ground.add(rig);
        rig.listen(event -> {
            if (event.kind() == RigEvent.Kind.EVENT
                    && (event.name().equals("footstep") || event.name().equals("land"))) {
                puff(new Vec2(rig.x() + (rig.isFlippedX() ? -0.6f : 0.6f), 0.1f));
            }
        });
        return rig;
    }

    void update(Hero.Controls controls, float seconds) {
        if (!lost) {
            hero.steer(controls, seconds);
        }
        hero.rig.update(seconds);
        if (!lost && controls.throwing()) {
            balls.add(new Mote(
                    hero.hand(),
                    Vec2.polar(BALL_SPEED, controls.aim().minus(hero.hand()).angle()),
                    time));
        }
        if (!lost && time >= nextArrival) {
            snowmen.add(new Snowman(walker(), hero.rig.x() + (arrivals++ % 3 == 2 ? -ARRIVAL : ARRIVAL)));
            nextArrival = time + Math.max(1.2f, FIRST_WAIT - 0.3f * score);
        }
        snowmen.forEach(snowman -> advance(snowman, seconds));
        balls.removeIf(ball -> time - ball.born() > BALL_SECONDS || lands(ball, seconds));
        time += seconds;
        puffs.removeIf(puff -> time - puff.born() > PUFF_SECONDS);
        litter.stream().filter(each -> time - each.born() > LITTER_SECONDS).forEach(each -> ground.remove(each.rig()));
        litter.removeIf(each -> time - each.born() > LITTER_SECONDS);
        for (Litter each : litter) {
            each.rig().update(seconds);
            Snowman.tint(each.rig(), Math.min(1, 2 * (each.born() + LITTER_SECONDS - time)));
        }
        ground.update(seconds);
    }

    private void advance(Snowman snowman, float seconds) {
        if (lost) {
            snowman.rig.machine().travel("idle");
        } else if (Math.abs(snowman.rig.x() - hero.rig.x()) > TOUCH) {
            snowman.walkTo(hero.rig.x(), seconds);
        } else {
            lost = true;
            hero.lowerArm();
            fell(
                    hero.rig,
                    hero.rig.node("Head"),
                    new Vec2(Math.copySign(BALL_SPEED, hero.rig.x() - snowman.rig.x()), 0));
        }
        snowman.rig.update(seconds);
    }

    private boolean lands(Mote ball, float seconds) {
        for (float ahead = 0; ahead < seconds; ahead += BALL_STEP / BALL_SPEED) {
            Vec2 at = ball.at(time + ahead);
            for (Snowman snowman : snowmen) {
                Hit hit = Math.abs(at.x() - snowman.rig.x()) < 4 ? snowman.rig.hit(at.x(), at.y()) : null;
                if (hit != null) {
                    puff(at);
                    strike(snowman, hit, ball.velocity());
                    return true;
                }
            }
        }
        return false;
    }

    private void strike(Snowman snowman, Hit hit, Vec2 velocity) {
        RigInstance piece = snowman.take(hit, velocity);
        if (piece != null) {
            litter.add(new Litter(piece, time));
        }
        if (snowman.isStanding()) {
            snowman.reel(hit.bone(), velocity);
        } else {
            score++;
            snowmen.remove(snowman);
            litter.add(new Litter(snowman.rig, time));
            fell(snowman.rig, hit.bone(), velocity);
        }
    }

    private static void fell(RigInstance rig, int bone, Vec2 blow) {
        rig.machine().setEnabled(false);
        rig.player().stop();
        rig.setSlot(rig.node("Eyes"), "eyes_closed");
        rig.player().stopTween(Snowman.REEL.name());
        rig.set(rig.ragdoll().node(), Property.POWER, 0f);
        rig.set(rig.ragdoll().node(), Property.INFLUENCE, 1f);
        rig.ragdoll().push(blow.x() / 5, 4);
        rig.ragdoll().push(bone, blow.x() / 5, blow.y() / 5);
    }

    private void puff(Vec2 at) {
        for (int i = 0; i < 5; i++) {
            puffs.add(new Mote(at, Vec2.polar(random.nextFloat(0.8f, 2.2f), random.nextFloat((float) Math.PI)), time));
        }
    }
}
