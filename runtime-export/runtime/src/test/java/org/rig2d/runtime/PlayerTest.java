package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.rig2d.runtime.Rigs.LOWER;
import static org.rig2d.runtime.Rigs.OTHER;
import static org.rig2d.runtime.Rigs.UPPER;
import static org.rig2d.runtime.Rigs.angle;
import static org.rig2d.runtime.Rigs.arm;
import static org.rig2d.runtime.Rigs.assertRefused;
import static org.rig2d.runtime.Rigs.asset;
import static org.rig2d.runtime.Rigs.calls;
import static org.rig2d.runtime.Rigs.hear;
import static org.rig2d.runtime.Rigs.loop;
import static org.rig2d.runtime.Rigs.once;
import static org.rig2d.runtime.Rigs.playing;
import static org.rig2d.runtime.Rigs.ramp;
import static org.rig2d.runtime.Rigs.standing;
import static org.rig2d.runtime.Rigs.start;
import static org.rig2d.runtime.Rigs.tick;
import static org.rig2d.runtime.Rigs.track;
import static org.rig2d.runtime.Rigs.x;
import static org.rig2d.support.Allocations.allocatedBy;

import java.util.List;
import java.util.Random;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.play.Player;

class PlayerTest {
    @Test
    void autoplaysWithTheFilesSpeedAndLoopMode() {
        RigInstance rig =
                start("animation = { autoplay = 'a', speed_scale = 2, loop_mode = 'linear' }", once("a", ramp()));
        rig.update(0.75);
        assertEquals(0.5, x(rig), 1e-5);
        assertEquals(1.5, rig.player().time(), 1e-9);
    }

    @Test
    void showsTheExactTimeBetweenTicksWithoutSmearingAStep() {
        RigInstance rig = playing(loop(
                "a", ramp(), track("other", Property.ANGLE, 0, 0, 0.01f, 3).withInterpolation(Interpolation.STEP)));
        rig.update(0.009);
        assertEquals(0.009, x(rig), 1e-6);
        assertEquals(0, angle(rig, OTHER));
        rig.update(0.002);
        assertEquals(3, angle(rig, OTHER));
        assertEquals(0, rig.time());
    }

    @Test
    void pausesResumesAndStopsWhereItIs() {
        RigInstance rig = playing(loop("a", ramp()));
        Player player = rig.player();
        rig.update(0.25);
        player.pause();
        rig.update(0.3);
        assertEquals(0.25, x(rig), 1e-6);
        assertFalse(player.isPlaying());
        assertEquals("a", player.currentClip());
        player.resume();
        rig.update(0.25);
        player.stop();
        rig.update(0.3);
        assertEquals(0.5, x(rig), 1e-6);
        assertNull(player.currentClip());
    }

    @Test
    void playingTheCurrentClipChangesNothingUnlessRestarted() {
        RigInstance rig = playing(loop("a", ramp()));
        rig.update(0.5);
        rig.player().play("a", 0.2f);
        assertEquals(0.5, x(rig), 1e-6);
        assertFalse(rig.player().isFading());
        rig.player().restart("a", 0, Ease.LINEAR);
        assertEquals(0, x(rig));
    }

    @Test
    void seekPosesAtOnceAndFiresNothing() {
        RigInstance rig = playing(loop("a", ramp(), calls("k", 0, 0.5f)));
        List<String> heard = hear(rig);
        rig.player().seek(0.75);
        assertEquals(0.75, x(rig), 1e-6);
        rig.update(0.1);
        assertEquals(List.of(), heard);
    }

    @Test
    void queueStartsTheNextClipBeforeSayingThatOneHasFinished() {
        RigInstance rig = playing(once("a", ramp()), loop("b", ramp()));
        List<String> heard = hear(rig, "CLIP");
        rig.player().queue("b");
        rig.update(1.25);
        assertEquals("a", rig.player().justFinished());
        assertEquals(0.25, x(rig), 1e-6);
        rig.update(1);
        assertNull(rig.player().justFinished());
        assertEquals(List.of("STARTED a", "CHANGED b", "STARTED b", "FINISHED a", "LOOPED b"), heard);
    }

    @Test
    void playsBackwardFromTheEnd() {
        RigInstance rig = start("", once("a", ramp(), calls("k", 0, 0.25f, 1)));
        List<String> heard = hear(rig);
        rig.player().setSpeed(-1);
        rig.player().play("a");
        rig.update(0.25);
        assertEquals(0.75, x(rig), 1e-6);
        rig.update(2);
        assertEquals(List.of("k@0.00", "k@0.75", "k@1.00"), heard);
        assertEquals("a", rig.player().justFinished());
        rig.player().setSpeed(1);
        rig.update(0.5);
        assertEquals(0.5, x(rig), 1e-6);
    }

    @Test
    void aLoopPlaysBackwardThroughItsSeam() {
        RigInstance rig = playing(loop("a", ramp(), calls("k", 0.5f)));
        List<String> heard = hear(rig);
        rig.player().setSpeed(-2);
        rig.update(0.9);
        assertEquals(0.2, x(rig), 1e-5);
        assertEquals(List.of("k@0.25", "k@0.75"), heard);
    }

    @Test
    void aClipAddedAtRunTimeBelongsToOneInstance() {
        RigAsset asset = asset(arm(""));
        RigInstance rig = asset.instantiate();
        rig.player().addClip(loop("new", track("", Property.POSITION_Y, 0, 4), track("other", Property.SCALE_X, 0, 2)));
        rig.player().play("new");
        assertEquals(new Vec2(2, 4), rig.pose().tip(LOWER));
        assertEquals(2 * Math.cos(0.5), rig.pose().world(OTHER).a(), 1e-6);
        assertRefused(() -> asset.instantiate().player().play("new"), "no clip");
    }

    @Test
    void rootMotionGoesToTheGameThroughLoopsAndFlips() {
        RigInstance rig = start("animation = { autoplay = 'a', root_motion = 'upper' }", loop("a", ramp()));
        Vector2f travel = new Vector2f();
        rig.update(2.5);
        assertEquals(2.5, rig.player().rootMotion(travel).x, 1e-4);
        assertEquals(0, x(rig));
        rig.setFlip(true, false);
        tick(rig, 1);
        assertEquals(-1 / 60.0, rig.player().rootMotion(travel).x, 1e-6);
        rig.update(0.001);
        assertEquals(-0.001, rig.player().rootMotion(travel).x, 1e-6);
    }

    @Test
    void anAdjustmentStaysOnTopOfTheClipUntilCleared() {
        RigInstance rig = playing(loop("a", ramp()));
        rig.adjust(UPPER, 1, 2, 0.5f, 3, 1);
        rig.update(0.5);
        assertEquals(
                new Transform(new Vec2(1.5f, 2), 0.5f, new Vec2(3, 1), 0),
                rig.pose().local(UPPER));
        assertEquals(3 * Math.cos(0.5), rig.pose().world(UPPER).a(), 1e-6);
        rig.clearAdjust(UPPER);
        assertEquals(new Vec2(2.5f, 0), rig.pose().tip(LOWER));
    }

    @Test
    void wrongNamesListTheNearest() {
        RigInstance rig = start("", loop("walk"), loop("idle"), loop("jump"), loop("swim"));
        assertRefused(() -> rig.player().play("wlak"), "no clip is named 'wlak'; nearest: 'walk'");
        assertRefused(() -> rig.node("uper"), "nearest: 'upper'");
        assertRefused(() -> rig.player().layer(0).setMask("lowr"), "nearest: 'lower'");
        assertRefused(() -> start("animation = { autoplay = 'idel' }", loop("idle")), "nearest: 'idle'");
    }

    @Test
    void refusesTimesThatAreNoTimes() {
        RigInstance rig = playing(loop("a"));
        for (double seconds : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY, 1.7e9}) {
            assertRefused(() -> rig.update(seconds), "seconds");
        }
    }

    @Test
    void aListenerActsAtItsTickWhateverTheFrame() {
        RigInstance rig = playing(loop("a", calls("go", 0.5f)), loop("b", ramp()));
        rig.listen(event -> {
            if (event.name().equals("go")) {
                rig.player().play("b");
            }
        });
        rig.update(0.75);
        assertEquals(0.25, x(rig), 1e-6);
    }

    @Test
    void aListenerThatThrowsLeavesTheInstanceUsable() {
        RigInstance rig = playing(loop("a", ramp(), calls("go", 0.5f)));
        rig.listen(event -> Checks.that(!event.name().equals("go"), "the game's own fault"));
        assertRefused(() -> rig.update(0.5), "the game's own fault");
        rig.update(0.25);
        assertEquals(0.75, x(rig), 1e-6);
    }

    @Test
    void theOldClipRunsOnThroughAFadeAndItsOwnChannelsFadeToSetup() {
        RigInstance rig = playing(
                loop(
                        "a",
                        track("upper", Property.POSITION_X, 0, 0),
                        track("upper", Property.SCALE_X, 0, 1, 1, 3),
                        calls("k", 0.5f)),
                standing("b", 1));
        List<String> heard = hear(rig);
        tick(rig, 15);
        rig.player().play("b", 1);
        tick(rig, 30);
        assertEquals(0.5, x(rig), 1e-3);
        // The old clip has reached a scale of 2.5, which is half faded to the setup pose's 1.
        assertEquals(1.75, rig.pose().local(UPPER).scale().x(), 1e-3);
        tick(rig, 30);
        assertFalse(rig.player().isFading());
        assertEquals(new Transform(new Vec2(1, 0), 0, Vec2.ONE, 0), rig.pose().local(UPPER));
        assertEquals(List.of(), heard);
    }

    @Test
    void aFadeIsEasedClampedAndDeafToSpeed() {
        RigInstance rig = playing(standing("a", 0), standing("b", 1));
        rig.player().setSpeed(5);
        rig.player().play("b", 1, Ease.IN_QUAD);
        rig.update(0.5);
        assertEquals(0.25, x(rig), 1e-5);
        rig.update(0.5);
        rig.player().play("a", 1, Ease.OUT_BACK);
        rig.update(0.5);
        assertEquals(0, x(rig));
    }

    @Test
    void aFadeTurnsTheShortWayAndSwitchesStepsAtHalf() {
        RigInstance rig = playing(
                loop("a", track("upper", Property.ANGLE, 0, 3), track("upper", Property.Z_INDEX, 0, 2)),
                loop("b", track("upper", Property.ANGLE, 0, -3), track("upper", Property.Z_INDEX, 0, 8)));
        rig.player().play("b", 1);
        tick(rig, 29);
        assertEquals(Value.of(2f), rig.get(UPPER, Property.Z_INDEX));
        tick(rig, 1);
        assertEquals(Value.of(8f), rig.get(UPPER, Property.Z_INDEX));
        assertEquals(-1, rig.pose().world(UPPER).a(), 1e-5);
    }

    @Test
    void fadesInFromTheSetupPoseAndOutToIt() {
        RigInstance rig = start("", loop("a", track("other", Property.ANGLE, 0, 1.5f)));
        rig.player().play("a", 1);
        rig.update(0.5);
        assertEquals(1, angle(rig, OTHER), 1e-6);
        rig.update(0.5);
        rig.player().fadeOut(1);
        rig.update(0.75);
        assertEquals(0.75, angle(rig, OTHER), 1e-6);
    }

    @Test
    void aFadeInterruptedEveryTickNeitherJumpsNorGrows() {
        RigInstance rig = playing(standing("a", -1), standing("b", 1), loop("c", track("other", Property.ANGLE, 0, 2)));
        String[] names = {"a", "b", "c"};
        Random random = new Random(3);
        for (int i = 0; i < 600; i++) {
            float before = x(rig);
            rig.player().restart(names[random.nextInt(3)], 0.5f, Ease.LINEAR);
            assertEquals(before, x(rig), 1e-6);
            tick(rig, 1 + (i > 300 ? random.nextInt(9) : 0));
        }
        assertEquals(0, allocatedBy(() -> {
            for (int i = 0; i < 600; i++) {
                rig.player().restart(names[i % 3], 0.5f, Ease.LINEAR);
                tick(rig, 1);
                rig.pose();
            }
        }));
        rig.player().restart("b", 0.5f, Ease.LINEAR);
        rig.update(0.5);
        assertEquals(1, x(rig));
    }

    @Test
    void aFadeBegunBetweenTwoTicksCountsFromTheLast() {
        RigInstance rig = playing(standing("a", 0), standing("b", 1));
        rig.update(0.016);
        rig.player().play("b", 0.1f);
        assertEquals(0.16, x(rig), 1e-5);
    }
}
