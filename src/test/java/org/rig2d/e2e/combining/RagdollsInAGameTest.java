package org.rig2d.e2e.combining;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bounds;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;
import org.rig2d.support.Allocations;

/** The game's own floor, getting up, and motors. Lengths are shares of the figure's height. */
class RagdollsInAGameTest {
    private static final double TICK = 1 / 60.0;
    private static final RigAsset PIP = PlayedRigs.pip();

    private static RigInstance walking(String rig) {
        RigInstance hero = (rig.equals("pip") ? PIP : PlayedRigs.imported(rig)).instantiateStopped();
        hero.player().play("walk");
        hero.update(0.2);
        return hero;
    }

    private static void kill(RigInstance hero, float speed) {
        hero.set(hero.ragdoll().node(), Property.INFLUENCE, 1);
        hero.ragdoll().push(speed, 0);
    }

    /** How far apart the same bone of two instances is, at most. */
    private static float apart(RigInstance one, RigInstance other) {
        Document rig = one.asset().document();
        return (float) rig.bones(rig.root().id()).stream()
                .mapToDouble(bone -> one.pose()
                        .world(bone.id())
                        .origin()
                        .distance(other.pose().world(bone.id()).origin()))
                .max()
                .orElseThrow();
    }

    /** Art sticks out of its capsules, so it may dip as far as it does while lying or walking. */
    @ParameterizedTest
    @ValueSource(strings = {"pip", "spine/spineboy/spineboy-pro.json", "spine/raptor/raptor-pro.json"})
    void killedInTheAirItLandsOnTheGamesFloorAndGetsUpThere(String rig) {
        RigInstance hero = walking(rig);
        float height = hero.bounds().height();
        hero.setFlip(true, false);
        hero.setPosition(0, 10);
        hero.teleport();
        hero.ragdoll().setFloor(-2);
        kill(hero, height);
        hero.update(7);
        assertTrue(hero.ragdoll().isAtRest());
        Bounds lying = hero.bounds();
        assertEquals(-2, lying.minY(), 0.1 * height);

        hero.ragdoll().getUp(0.8f);
        assertEquals(-2, hero.y(), 1e-4);
        assertTrue(hero.x() > height / 2 && hero.x() > lying.minX() && hero.x() < lying.maxX());
        assertEquals(0, hero.bounds().center().distance(lying.center()), 1e-3 * height);
        for (int frame = 0; frame < 100; frame++) {
            hero.update(0.01);
            assertEquals(-2, hero.bounds().minY(), Math.max(-2 - lying.minY(), 0) + 0.06 * height);
        }
        assertFalse(hero.ragdoll().isLimp());
    }

    @Test
    void itRestsOnAStepAndFallsOnWhenThatGoes() {
        RigInstance hero = walking("pip");
        hero.setPosition(30, 10);
        hero.teleport();
        hero.ragdoll().setFloor(List.of(new Vec2(0, 0), new Vec2(0, 4), new Vec2(60, 4), new Vec2(70, -5)));
        kill(hero, 0);
        hero.update(6);
        assertEquals(4, hero.bounds().minY(), 0.4);
        hero.ragdoll().setFloor(1);
        hero.update(5);
        assertEquals(1, hero.bounds().minY(), 0.4);
        assertThrows(RigException.class, () -> hero.ragdoll().setFloor(List.of(new Vec2(1, 0), new Vec2(0, 0))));
    }

    @Test
    void inAWorldWhoseYRunsDownTheFloorIsSolidTheOtherWay() {
        RigInstance hero = walking("pip");
        hero.setFlip(false, true);
        hero.teleport();
        hero.ragdoll().setFloor(5);
        hero.ragdoll().setGravity(0, 25);
        kill(hero, 3);
        hero.update(6);
        assertEquals(5, hero.bounds().maxY(), 0.4);
        hero.ragdoll().getUp(0);
        assertEquals(5, hero.y(), 1e-4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pip", "spine/spineboy/spineboy-pro.json"})
    void poweredItFollowsTheClipReelsFromABlowAndRecovers(String rig) {
        RigInstance hero = walking(rig);
        RigInstance plain = hero.asset().instantiateStopped();
        plain.restore(hero.snapshot());
        float height = hero.bounds().height();
        kill(hero, 0);
        hero.set(hero.ragdoll().node(), Property.POWER, 1);
        for (int tick = 1; tick <= 150; tick++) {
            if (tick == 60) {
                hero.ragdoll().push(-4 * height, 0);
            }
            hero.update(TICK);
            plain.update(TICK);
            float error = apart(hero, plain) / height;
            assertTrue(tick == 68 ? error > 0.12 : (tick >= 60 && tick < 110) || error < 0.08, tick + ": " + error);
        }
    }

    @Test
    void aPoweredFallAndRiseHaveOneDigestAtAnyFrameRate() {
        List<Long> digests = Stream.of(24, 60, 144)
                .map(rate -> {
                    RigInstance hero = walking("pip");
                    hero.ragdoll().setFloor(-1);
                    kill(hero, 5);
                    hero.set(hero.ragdoll().node(), Property.POWER, 0.2f);
                    for (int frame = 0; frame < 3 * rate / 2; frame++) {
                        if (frame == rate) {
                            hero.ragdoll().getUp(1);
                        }
                        hero.update(1.0 / rate);
                        hero.pose();
                    }
                    return hero.digest();
                })
                .toList();
        assertEquals(1, digests.stream().distinct().count());
    }

    @Test
    void standingOnTheGamesFloorAllocatesNothing() {
        RigInstance hero = walking("pip");
        hero.ragdoll().useEngine(StillFigure::new, 2);
        hero.set(hero.ragdoll().node(), Property.POWER, 1);
        assertEquals(0, Allocations.allocatedBy(() -> {
            for (int frame = 0; frame < 60; frame++) {
                hero.ragdoll().setFloor(0);
                hero.update(TICK);
                hero.pose();
            }
        }));
    }

    @Test
    void powerIsSavedInVersion2() {
        Document pip = SavedScene.doll().document();
        Document powered = pip.update(
                pip.root().id(), node -> node.withRagdoll(node.ragdoll().withPower(0.5f)));
        assertFalse(RigFormat.write(pip, SaveStyle.EDITABLE).contains("format_version = 2"));
        String text = RigFormat.write(powered, SaveStyle.EDITABLE);
        assertTrue(text.contains("format_version = 2"));
        assertEquals(0.5f, RigFormat.parse(text).document().root().ragdoll().power());
    }
}
