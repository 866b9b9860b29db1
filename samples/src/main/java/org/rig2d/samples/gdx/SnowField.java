package org.rig2d.samples.gdx;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.rig2d.core.Vec2;
import org.rig2d.core.play.RigEvent;
import org.rig2d.runtime.AreaQuery;
import org.rig2d.runtime.RigInstance;

/** The rules of the snowball fight, with no drawing and no input devices. */
final class SnowField {
    static final float PUFF_SECONDS = 0.5f;

    private static final float BALL_SPEED = 30;
    private static final float BALL_SECONDS = 1.5f;
    private static final float LITTER_SECONDS = 6;
    private static final float FIRST_WAIT = 5;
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

    private final AreaQuery query = new AreaQuery().tagged("hurt");
    private final Supplier<RigInstance> pips;
    private final Random random;
    private float nextArrival;
    private int arrivals;

    SnowField(Supplier<RigInstance> pips, Random random) {
        this.pips = pips;
        this.random = random;
        hero = new Hero(walker());
    }

    private RigInstance walker() {
        RigInstance rig = pips.get();
        ground.add(rig);
        rig.listen(event -> {
            if (event.kind() == RigEvent.Kind.EVENT
                    && (event.name().equals("footstep") || event.name().equals("land"))) {
                puff(new Vec2(rig.x() + (rig.isFlippedX() ? -0.6f : 0.6f), 0.1f));
            }
        });
        return rig;
    }

    boolean isLost() {
        return hero.lives == 0;
    }

    void update(Hero.Controls controls, float seconds) {
        hero.update(controls, seconds);
        if (!hero.isDown() && controls.throwing()) {
            Vec2 hand = hero.handPlace();
            balls.add(new Mote(
                    hand, Vec2.polar(BALL_SPEED, controls.aim().minus(hand).angle()), time));
        }
        if (!hero.isDown() && time >= nextArrival) {
            float x = hero.rig.x() + (arrivals++ % 3 == 2 ? -ARRIVAL : ARRIVAL);
            snowmen.add(new Snowman(walker(), x, Hero.WALK_SPEED + 0.3f * score));
            nextArrival = time + Math.max(1.2f, FIRST_WAIT - 0.3f * score);
        }
        snowmen.forEach(snowman -> snowman.update(hero, seconds));
        if (!hero.isDown()) {
            collide();
        }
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

    /** A figure that reaches the hero goes down with him, and the others jeer. */
    private void collide() {
        query.areasOf(hero.rig, "hurt");
        for (Snowman snowman : snowmen) {
            if (query.find(snowman.rig) > 0) {
                Vec2 blow = new Vec2(Math.copySign(BALL_SPEED, hero.rig.x() - snowman.rig.x()), 0);
                hero.knockDown(blow);
                fell(snowman, query.node(0), blow.times(-1));
                snowmen.forEach(Snowman::wave);
                return;
            }
        }
    }

    /** Asks along the whole of the ball's way in this frame, so that it skips no arm. */
    private boolean lands(Mote ball, float seconds) {
        Vec2 from = ball.at(time);
        Vec2 to = ball.at(time + seconds);
        query.segment(from.x(), from.y(), to.x(), to.y());
        for (Snowman snowman : snowmen) {
            if (query.find(snowman.rig) > 0) {
                strike(snowman, query.node(0), new Vec2(query.x(0), query.y(0)), ball.velocity());
                return true;
            }
        }
        return false;
    }

    private void strike(Snowman snowman, int box, Vec2 at, Vec2 velocity) {
        puff(at);
        RigInstance piece = snowman.take(box, at, velocity);
        if (piece != null) {
            litter.add(new Litter(piece, time));
        }
        if (snowman.isStanding()) {
            Blows.reel(snowman.rig, box, velocity);
        } else {
            score++;
            hero.smile();
            fell(snowman, box, velocity);
        }
    }

    private void fell(Snowman snowman, int box, Vec2 blow) {
        snowmen.remove(snowman);
        litter.add(new Litter(snowman.rig, time));
        snowman.rig.setFlash(1, 1, 1, 0);
        Blows.fell(snowman.rig, box, blow);
    }

    private void puff(Vec2 at) {
        for (int i = 0; i < 5; i++) {
            puffs.add(new Mote(at, Vec2.polar(random.nextFloat(0.8f, 2.2f), random.nextFloat((float) Math.PI)), time));
        }
    }
}
