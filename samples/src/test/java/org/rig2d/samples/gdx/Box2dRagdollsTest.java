package org.rig2d.samples.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.Bounds;
import org.rig2d.core.anim.Property;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.samples.Pip;

/** Pip, who is 6.4 units tall, in a Box2D world. */
class Box2dRagdollsTest {
    private static RigAsset pip;
    private final Ground ground = new Ground();
    private final RigInstance hero = pip.instantiate();

    @BeforeAll
    static void export(@TempDir Path folder) {
        pip = RigAsset.load(Pip.exportTo(folder));
    }

    @AfterEach
    void dispose() {
        ground.dispose();
    }

    private void play(RigInstance rig, double seconds) {
        for (int tick = 0; tick < 60 * seconds; tick++) {
            rig.update(1 / 60.0);
            ground.update(1 / 60f);
        }
    }

    @Test
    void heLandsIsHandedToALateJoinerAndGetsUp() {
        ground.add(hero);
        hero.setPosition(0, 10);
        hero.setFlip(true, false);
        hero.set(hero.ragdoll().node(), Property.INFLUENCE, 1);
        hero.ragdoll().push(8, 0);
        play(hero, 6);
        Bounds lying = hero.bounds();
        assertEquals(0, lying.minY(), 0.4);
        assertTrue(lying.height() < 5 && hero.ragdoll().isAtRest(), lying::toString);

        byte[] bytes = hero.snapshot().toBytes();
        ground.remove(hero);
        assertEquals(1, ground.world.getBodyCount());
        RigInstance joiner = pip.instantiate();
        ground.add(joiner);
        joiner.restore(bytes);
        play(joiner, 0.5);
        assertEquals(0, joiner.bounds().center().distance(lying.center()), 0.1);

        joiner.ragdoll().getUp(0.5f);
        play(joiner, 0.6);
        assertEquals(0, joiner.y(), 0.1);
        assertEquals(lying.center().x(), joiner.x(), 2);
        assertEquals(1, ground.world.getBodyCount());
    }

    @Test
    void poweredHeWalksOnAfterABlow() {
        RigInstance plain = pip.instantiate();
        ground.add(hero);
        hero.set(hero.ragdoll().node(), Property.INFLUENCE, 1);
        hero.set(hero.ragdoll().node(), Property.POWER, 1);
        hero.machine().travel("walk");
        plain.machine().travel("walk");
        play(hero, 1);
        hero.ragdoll().push(hero.node("Head"), -30, 0);
        play(hero, 1.5);
        plain.update(2.5);
        for (String name : List.of("Head", "LeftFoot", "RightHand")) {
            int bone = hero.node(name);
            assertEquals(
                    0,
                    hero.pose()
                            .world(bone)
                            .origin()
                            .distance(plain.pose().world(bone).origin()),
                    0.4,
                    name);
        }
    }
}
