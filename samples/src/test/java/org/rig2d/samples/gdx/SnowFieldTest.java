package org.rig2d.samples.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.Vec2;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.samples.Pip;

/** Plays the snowball fight with scripted controls. */
class SnowFieldTest {
    private static RigAsset pip;

    private final SnowField field = new SnowField(pip::instantiate, new Random(1));

    @BeforeAll
    static void export(@TempDir Path folder) {
        pip = RigAsset.load(Pip.exportTo(folder));
    }

    private void play(float seconds, int direction, Vec2 aim, boolean throwing) {
        for (int frame = 0; frame < 60 * seconds; frame++) {
            field.update(new Hero.Controls(direction, false, false, aim, throwing && frame == 0), 1 / 60f);
        }
    }

    private static float height(RigInstance rig, String node) {
        return rig.pose()
                .placement()
                .apply(rig.pose().world(rig.node(node)).origin())
                .y();
    }

    @Test
    void walkingKicksUpSnowWhileTheArmAims() {
        play(0.8f, 1, new Vec2(6, 30), false);

        assertEquals("move", field.hero.rig.machine().currentState());
        assertTrue(field.puffs.stream().anyMatch(puff -> puff.start().x() < 5));
        assertTrue(field.hero.handPlace().y() > height(field.hero.rig, "RightUpperArm") + 0.5f);
    }

    @Test
    void threeHitsFellAFigure() {
        for (int ball = 0; ball < 3; ball++) {
            play(0.8f, 0, new Vec2(12, 4 + 0.4f * ball), true);
        }
        play(2.5f, 0, new Vec2(12, 4), false);

        assertEquals(1, field.score);
        RigInstance fallen = field.litter.get(field.litter.size() - 1).rig();
        // It may lie propped on its tail.
        assertTrue(height(fallen, "Head") < 2.5 && height(fallen, "Head") > 0);
    }

    @Test
    void earComesOffAndLands() {
        play(3, 0, new Vec2(9, 5), false);
        Snowman figure = field.snowmen.get(0);
        // The figure walks about a unit while the ball flies.
        play(3, 0, new Vec2(figure.rig.x() - 2, 6.1f), true);

        assertTrue(field.litter.get(0).rig().asset().document().root().name().endsWith("Ear_piece"));
        assertEquals(0, field.litter.get(0).rig().bounds().minY(), 0.5);
    }

    @Test
    void aJumpIsTriggeredOnlyFromTheGroundAndOutlivesAReload() {
        Hero.Controls jumping = new Hero.Controls(1, true, true, new Vec2(50, 5), false);
        play(0.5f, 1, jumping.aim(), false);
        field.hero.adopt(pip);
        for (int frame = 0; frame < 30; frame++) {
            field.update(jumping, 1 / 60f);
        }

        assertEquals("jump", field.hero.rig.machine().currentState());
        assertEquals(0.5, field.hero.rig.player().clipTime(), 0.04);
        assertEquals(3 + 6 * 0.5, field.hero.rig.parameter("speed"), 1e-3);
    }

    private void waitWhile(BooleanSupplier waiting, int seconds) {
        for (int tenth = 0; waiting.getAsBoolean(); tenth++) {
            assertTrue(tenth < 10 * seconds, "it takes too long");
            play(0.1f, 0, new Vec2(5, 5), false);
        }
    }

    @Test
    void standingStillHeIsKnockedDownGetsUpWhereHeLayAndLosesInTheEnd() {
        waitWhile(() -> !field.hero.isDown(), 7);
        assertFalse(field.isLost());
        waitWhile(field.hero::isDown, 6);

        assertTrue(field.hero.rig.x() < -2);
        assertTrue(height(field.hero.rig, "Head") > 3);

        waitWhile(() -> !field.isLost(), 25);
        play(5, 0, new Vec2(5, 5), false);

        assertTrue(height(field.hero.rig, "Head") < 2.5);
    }
}
