package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.runtime.Rigs.loop;
import static org.rig2d.runtime.Rigs.tick;
import static org.rig2d.runtime.Rigs.track;

import java.util.List;
import java.util.Random;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Extras;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.BlendSpace.Point;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.BlendSpaceEdits;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;
import org.rig2d.support.Allocations;

class StepSyncTest {
    /** Lifts {@code lower} to 1 at the first step and lowers it to -1 at the second, and goes {@code travel} along x. */
    private static Clip gait(String name, float length, float travel, float up, float down) {
        float first = Math.min(up, down);
        float second = Math.max(up, down);
        float sign = up < down ? 1 : -1;
        float seam = sign * (1 - 2 * first / (length - second + first));
        float[] keys = first == 0
                ? new float[] {0, sign, second, -sign, length, sign}
                : new float[] {0, seam, first, sign, second, -sign, length, seam};
        return loop(
                        name,
                        track("upper/lower", Property.POSITION_Y, keys),
                        track("upper", Property.POSITION_X, 0, 0, length, travel))
                .withLength(length)
                .withEvents(List.of(ClipEvent.of(first, "step"), ClipEvent.of(second, "step")));
    }

    /** A limp, and a run that starts on the other foot. */
    private static RigInstance limpAndRun() {
        return moving(gait("limp", 1, 1, 0, 0.75f), gait("run", 0.5f, 3, 0.4f, 0.15f));
    }

    private static RigInstance moving(Clip slow, Clip fast) {
        Document arm = Rigs.arm("", slow, fast).withParameters(List.of(Parameter.of("u", 0, 1, 0)));
        BlendSpace space = BlendSpace.of("u", List.of(new Point(slow.name(), 0, 0), new Point(fast.name(), 1, 0)));
        Document blended =
                BlendSpaceEdits.add(arm, "move", space.withSync("step")).document();
        RigInstance rig = Rigs.asset(Rigs.parse(RigFormat.write(blended, SaveStyle.EDITABLE)))
                .instantiate();
        rig.player().play("move");
        return rig;
    }

    private static float foot(RigInstance rig) {
        return rig.pose().local(Rigs.LOWER).position().y();
    }

    @Test
    void halfwayEachStepTakesTheMeanOfItsTimesAndTheFootGoesAllTheWay() {
        RigInstance rig = limpAndRun();
        List<String> heard = Rigs.hear(rig);
        rig.setParameter("u", 0.5f);
        assertEquals(1, foot(rig), 1e-5);
        rig.update((0.75 + 0.25) / 2);
        assertEquals(-1, foot(rig), 1e-5);
        rig.update(0.8);
        assertEquals(List.of("step@0.00", "step@0.50", "step@0.75", "step@1.25"), heard);
    }

    @Test
    void aNameThatNoClipHasIsWarnedOf() {
        RigInstance rig = limpAndRun();
        Document misspelt = BlendSpaceEdits.update(rig.asset().document(), "move", space -> space.withSync("stpe"));

        assertEquals(List.of(), rig.asset().warnings());
        assertEquals(
                "blend space 'move' can't keep its clips in step: no event or call of theirs is named 'stpe'; nearest: 'step'",
                Rigs.asset(misspelt).warnings().get(0).message());
    }

    @Test
    void atItsPointALimpIsStillALimp() {
        RigInstance rig = limpAndRun();
        RigInstance plain = rig.asset().instantiate();
        plain.player().play("limp");
        for (int frame = 0; frame < 200; frame++) {
            rig.update(0.013);
            plain.update(0.013);
            assertEquals(foot(plain), foot(rig), 1e-4);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {1, -1, 2.5f})
    void eachStepFiresOnceWhereTheFootTurnsHoweverTheParameterJumps(float speed) {
        RigInstance rig = limpAndRun();
        rig.player().setSpeed(speed);
        tick(rig, 1);
        List<String> heard = Rigs.hear(rig);
        Random random = new Random(3);
        int crossings = 0;
        for (int i = 0; i < 3000; i++) {
            float before = foot(rig);
            rig.setParameter("u", random.nextInt(5) / 4f);
            assertEquals(before, foot(rig), 1e-4);
            tick(rig, 1);
            // The foot passes the middle once between any two steps.
            if (before > 0 != foot(rig) > 0) {
                assertEquals(crossings++, heard.size());
            }
        }
        assertTrue(crossings > 100);
    }

    @Test
    void rootMotionIsBlendedThroughTheSeamOfAClipThatStartsLate() {
        RigInstance rig = limpAndRun();
        rig.player().setRootMotion("upper");
        rig.setParameter("u", 0.5f);
        float total = 0;
        for (int i = 0; i < 90; i++) {
            tick(rig, 1);
            float travel = rig.player().rootMotion(new Vector2f()).x;
            assertTrue(travel > 0 && travel < 0.1, "" + travel);
            total += travel;
        }
        assertEquals(2 * (1 + 3) / 2f, total, 1e-4);
    }

    @Test
    void argumentsPairTheStepsWhateverTheMotionSays() {
        Clip run = gait("run", 1, 0, 0.5f, 0);
        List<ClipEvent> sides = List.of(
                new ClipEvent(0, "step", List.of("left"), Extras.EMPTY),
                new ClipEvent(0.5f, "step", List.of("right"), Extras.EMPTY));
        RigInstance rig = moving(gait("walk", 1, 0, 0, 0.5f).withEvents(sides), run.withEvents(sides));
        rig.setParameter("u", 1);
        assertEquals(-1, foot(rig));
    }

    @Test
    void aClipOfTwoStridesGoesWithOneOfASingleStride() {
        Clip twice = loop(
                "twice",
                track("upper/lower", Property.POSITION_Y, 0, -1, 0.25f, 1, 0.5f, -1, 0.75f, 1, 1, -1),
                Rigs.calls("step", 0, 0.25f, 0.5f, 0.75f, 1));
        RigInstance rig = moving(gait("walk", 1, 0, 0, 0.5f), twice);
        rig.setParameter("u", 0.5f);
        for (int step = 0; step < 9; step++) {
            assertEquals(step % 2 == 0 ? 1 : -1, foot(rig), 1e-4);
            rig.update((0.5 + 0.25) / 2);
        }
    }

    private static void stir(RigInstance rig, int frames) {
        for (int i = 0; i < 20; i++) {
            rig.setParameter("u", i % 4 / 3f);
            for (int frame = 0; frame < frames; frame++) {
                rig.update(0.1 / frames);
                rig.pose();
            }
        }
    }

    @Test
    void itRepeatsAtAnyFrameRateAndFromASnapshotAndAllocatesNothing() {
        RigInstance rig = limpAndRun();
        rig.player().setRootMotion("upper");
        stir(rig, 1);
        RigInstance other = rig.asset().instantiate();
        other.restore(rig.snapshot().toBytes());
        stir(rig, 1);
        stir(other, 16);
        assertEquals(rig.digest(), other.digest());
        assertEquals(0, Allocations.allocatedBy(() -> stir(rig, 7)));
    }
}
