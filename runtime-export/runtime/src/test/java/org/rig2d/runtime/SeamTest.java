package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.rig2d.runtime.Rigs.calls;
import static org.rig2d.runtime.Rigs.hear;
import static org.rig2d.runtime.Rigs.loop;
import static org.rig2d.runtime.Rigs.once;
import static org.rig2d.runtime.Rigs.playing;
import static org.rig2d.runtime.Rigs.ramp;
import static org.rig2d.runtime.Rigs.start;
import static org.rig2d.runtime.Rigs.tick;
import static org.rig2d.runtime.Rigs.x;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Extras;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;

/** What shows and fires where a clip starts, ends or loops. */
class SeamTest {
    private static RigAsset pip() {
        return RigAsset.load(Version1Test.FOLDER.resolve("pip/pip.rig.toml"));
    }

    private static RigInstance leavingAtEnd(String to, float speed) {
        return start("""
                animation = { speed_scale = %s }
                [nodes.state_machine.machine]
                start = "a"
                states = { a = "", b = "" }
                transitions = [{ from = "a", to = "%s", advance_mode = "auto", switch_mode = "at_end" }]
                """.formatted(speed, to), loop("a", ramp(), calls("k", 0, 1)), loop("b"));
    }

    @Test
    void aBackwardLoopStartsFromItsEnd() {
        RigInstance rig = Rigs.motionCase("backward-loop").instantiate();
        List<String> heard = hear(rig);
        List<String> loops = hear(rig, "CLIP_LOOPED");
        rig.player().setSpeed(-1);
        rig.player().play("k");
        assertEquals(2, x(rig));
        tick(rig, 59);
        assertEquals(List.of("c@0.00", "b@0.50"), heard);
        assertEquals(List.of(), loops);
        tick(rig, 2);
        assertEquals(List.of("c@0.00", "b@0.50", "a@1.00", "c@1.00"), heard);
        assertEquals(List.of("LOOPED k"), loops);
    }

    @Test
    void aBackwardPingPongFiresEachTurningPointOnce() {
        RigInstance rig = playing(loop("a", calls("k", 0, 1)).withLoopMode(LoopMode.PINGPONG));
        List<String> heard = hear(rig);
        List<String> loops = hear(rig, "CLIP_LOOPED");
        rig.player().setSpeed(-1);
        rig.update(2.5);
        assertEquals(List.of("k@0.00", "k@1.00", "k@2.00"), heard);
        assertEquals(2, loops.size());
    }

    @Test
    void aLayerThatHasNotMovedStartsFromItsEndOnceThePlayerIsReversed() {
        RigInstance rig = playing(loop("a"), once("top", ramp()));
        rig.player().layer(0).setClip("top");
        rig.player().setSpeed(-1);
        rig.update(0.25);
        assertEquals(0.75, x(rig), 1e-6);
    }

    @ParameterizedTest
    @ValueSource(floats = {1, -1, 0.7f})
    void aLoopLeftAtItsEndFiresNothingOfTheNextPass(float speed) {
        RigInstance rig = leavingAtEnd("b", speed);
        List<String> heard = hear(rig);
        rig.update(3);
        assertEquals(List.of("k@0.00", Math.abs(speed) == 1 ? "k@1.00" : "k@1.43"), heard);
    }

    @Test
    void aMachineThatEndsWithALoopHoldsItsLastFrame() {
        RigInstance rig = leavingAtEnd("end", 1);
        rig.update(3);
        assertEquals(1, x(rig), 1e-6);
    }

    @Test
    void aSequenceThatLeavesALoopAtItsEndFiresNothingOfTheNextPass() {
        RigInstance rig = playing(loop("a", calls("k", 0, 1)), loop("b"));
        List<String> heard = hear(rig);
        rig.player().playSequence(Sequence.of("s", List.of(new SequenceEvent.Blend(1, "b", 0, Extras.EMPTY))));
        rig.update(3);
        assertEquals(List.of("k@0.00", "k@1.00"), heard);
    }

    @Test
    void pipStartsIdleOnce() {
        RigInstance rig = pip().instantiate();
        List<String> heard = hear(rig, "CLIP");
        tick(rig, 1);
        assertEquals(List.of("STARTED idle"), heard);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void pipStandingFlippedOrAtNoSizeHasOneDigestAtEveryFrameRate(boolean flipped) {
        RigAsset pip = pip();
        List<Long> digests = List.of(30, 60, 144).stream()
                .map(fps -> {
                    RigInstance rig = pip.instantiate();
                    rig.update(0.5);
                    rig.setFlip(flipped, flipped);
                    rig.setPlacement(0, 0, 0, flipped ? 1 : 0);
                    rig.teleport();
                    for (int frame = 0; frame < fps; frame++) {
                        rig.update(1.0 / fps);
                    }
                    return rig.digest();
                })
                .toList();
        assertEquals(1, digests.stream().distinct().count(), digests::toString);
    }
}
