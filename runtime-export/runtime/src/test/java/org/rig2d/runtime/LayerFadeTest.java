package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.rig2d.runtime.Rigs.loop;
import static org.rig2d.runtime.Rigs.standing;
import static org.rig2d.runtime.Rigs.tick;
import static org.rig2d.runtime.Rigs.track;
import static org.rig2d.runtime.Rigs.x;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.play.Layer;
import org.rig2d.support.Allocations;

class LayerFadeTest {
    /** The base stands at x = 10. Of the rest, {@code shot} goes from 0 to 1 in a second. */
    private final RigInstance rig = Rigs.playing(
            standing("base", 10),
            standing("two", 2),
            standing("six", 6),
            loop("shot", Rigs.ramp(), Rigs.calls("bang", 0)),
            loop("nod", track("upper/lower", Property.ANGLE, 0, 1)));

    private final Layer layer = rig.player().layer(0).setMode(LayerMode.OVERRIDE);

    @ParameterizedTest
    @EnumSource(LayerMode.class)
    void aFadeGoesEvenlyFromWhatOneClipMakesOfThePoseToWhatTheNextDoes(LayerMode mode) {
        layer.setMode(mode).setWeight(0.5f).play("two", 0).play("six", 1);
        tick(rig, 15);
        assertEquals(mode == LayerMode.ADDITIVE ? 10 + 3 / 2f : (10 + 3) / 2f, x(rig), 1e-5);
    }

    @Test
    void whatOnlyOneClipKeysFadesToThePoseUnderIt() {
        layer.play("two", 0).play("nod", 1);
        tick(rig, 15);
        assertEquals(4, x(rig), 1e-5);
        assertEquals(0.25, Rigs.angle(rig, Rigs.LOWER), 1e-5);
    }

    @Test
    void aShotFadesInPlaysOnceAndFadesOut() {
        List<String> reports = Rigs.hear(rig, "LAYER");
        List<String> heard = Rigs.hear(rig);
        layer.playOnce("shot", 0.5f, 0.5f);
        tick(rig, 15);
        assertEquals((10 + 0.25) / 2, x(rig), 1e-5);
        tick(rig, 60);
        assertEquals((10 + 1) / 2f, x(rig), 1e-5);
        tick(rig, 15);
        assertEquals(10, x(rig));
        assertNull(layer.clip());
        assertFalse(layer.isFading());
        assertEquals(List.of("STARTED shot", "FINISHED shot"), reports);
        assertEquals(List.of("bang@0.00"), heard);
    }

    @Test
    void queuedClipsFollowInTurnAndOnlyTheLastFadesOut() {
        List<String> reports = new ArrayList<>();
        rig.listen(event -> reports.add(event.kind() + " " + event.name() + event.args() + event.time()));
        rig.player().layer(2).playOnce("two", 0, 0).queueOnce("six", 0, 0);
        tick(rig, 90);
        assertEquals(16, x(rig));
        tick(rig, 30);
        assertEquals(10, x(rig));
        assertEquals(
                List.of(
                        "LAYER_STARTED two[2]0.0",
                        "LAYER_FINISHED two[2]1.0",
                        "LAYER_STARTED six[2]1.0",
                        "LAYER_FINISHED six[2]2.0"),
                reports.stream().filter(report -> report.startsWith("LAYER")).toList());
    }

    @Test
    void playLeavesTheCurrentClipAloneAndRestartDoesNot() {
        layer.play("shot", 0);
        tick(rig, 30);
        assertEquals(0.5, layer.play("shot", 0).time());
        assertEquals(0, layer.restart("shot", 0).time());
    }

    @ParameterizedTest
    @EnumSource(FadeMode.class)
    void noRunOfInterruptionsMakesItJump(FadeMode mode) {
        layer.setFadeMode(mode);
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            float before = x(rig);
            layer.playOnce(List.of("two", "six", "shot", "nod").get(random.nextInt(4)), 1, 0.2f);
            assertEquals(before, x(rig), 1e-4);
            tick(rig, 1);
            assertEquals(before, x(rig), 0.6);
        }
    }

    private void stir(RigInstance stirred, FadeMode mode, int frames) {
        stirred.player().setFadeMode(mode);
        for (int i = 0; i < 12; i++) {
            stirred.player().restart(i % 2 == 0 ? "shot" : "base", 0.3f, Ease.LINEAR);
            stirred.player()
                    .layer(0)
                    .setFadeMode(mode)
                    .playOnce(i % 3 == 0 ? "nod" : "shot", 2, 0.2f)
                    .queueOnce("six", 0.1f, 0.1f);
            for (int frame = 0; frame < frames; frame++) {
                stirred.update(0.1 / frames);
                stirred.pose();
            }
        }
    }

    @ParameterizedTest
    @EnumSource(FadeMode.class)
    void itRepeatsAtAnyFrameRateFromASnapshotAndThroughAReload(FadeMode mode) {
        RigInstance other = rig.asset().instantiate();
        other.restore(rig.snapshot().toBytes());
        stir(rig, mode, 1);
        stir(other, mode, 16);
        assertEquals(rig.digest(), other.digest());
        RigInstance restored = rig.asset().instantiate();
        restored.restore(rig.snapshot().toBytes());
        other.reload(Rigs.asset(rig.asset().document()));
        for (int i = 0; i < 30; i++) {
            List.of(rig, other, restored).forEach(each -> tick(each, 5));
            assertEquals(rig.digest(), restored.digest());
            assertEquals(x(rig), x(other));
        }
    }

    @ParameterizedTest
    @EnumSource(FadeMode.class)
    void steadyPlayAllocatesNothing(FadeMode mode) {
        rig.listen(event -> {});
        // Each of the fades that take turns makes room for each clip's angles once.
        for (int i = 0; i < 6; i++) {
            stir(rig, mode, 1);
        }
        assertEquals(0, Allocations.allocatedBy(() -> stir(rig, mode, 7)));
    }
}
