package org.rig2d.e2e.exporting;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.runtime.AreaQuery;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.support.TestData;

/** What the manual promises of the sample character. */
class PipTest {
    private final Path file = TestData.project("samples/pip/pip.rig.toml");

    @Test
    void checkerFindsNothing() {
        StringWriter err = new StringWriter();
        StringWriter out = new StringWriter();
        assertEquals(0, Rig2dCommand.run(new PrintWriter(out), new PrintWriter(err), "check", file.toString()));
        assertEquals("", err.toString());
        assertTrue(out.toString().contains("no problems"), out::toString);
    }

    /** The ticks are those for which the right foot's ball is down; the left foot's come half a cycle later. */
    @ParameterizedTest
    @CsvSource({"walk, 3, 6, 28, 24", "run, 7.5, 2, 10, 16"})
    void feetStayPutOnGroundThatPassesAtTheStatedSpeed(String clip, float speed, int down, int up, int halfCycle) {
        RigAsset pip = RigAsset.load(file);
        for (String side : List.of("Right", "Left")) {
            RigInstance instance = pip.instantiateStopped();
            instance.player().play(clip);
            instance.update((down + (side.equals("Left") ? halfCycle : 0)) / 60.0);
            int toes = instance.node(side + "Toes");
            Vec2 planted = instance.pose().world(toes).origin();
            for (int tick = 1; tick <= up - down; tick++) {
                instance.update(1 / 60.0);
                Vec2 onGround = instance.pose().world(toes).origin().plus(new Vec2(speed * tick / 60, 0));
                assertEquals(0, onGround.distance(planted), 0.01, side + " foot, " + tick + " ticks on");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"turn_x, 1, 1, 0", "turn_x, -1, -1, 0", "turn_y, 1, 0, 1", "turn_y, -1, 0, -1"})
    void hisMouthGoesTheWayThatHeTurnsAndHisEarsTheOther(String parameter, float value, float x, float y) {
        RigInstance pip = RigAsset.load(file).instantiate();
        pip.update(0.5);
        Function<String, Float> along = name ->
                Bounds.around(pip.pose().vertices(pip.node(name))).center().dot(new Vec2(x, y));
        float mouth = along.apply("mouth");
        float ears = along.apply("ear_left") + along.apply("ear_right");
        pip.setParameter(parameter, value);
        assertTrue(along.apply("mouth") > mouth + 0.05);
        assertTrue(along.apply("ear_left") + along.apply("ear_right") < ears);
    }

    @ParameterizedTest
    @CsvSource({"walk, 3", "run, 7.5"})
    void moveIsTheWalkAndTheRunAtTheirSpeeds(String clip, float speed) {
        RigAsset pip = RigAsset.load(file);
        RigInstance alone = pip.instantiateStopped();
        alone.player().play(clip);
        alone.update(0.3);
        RigInstance blended = pip.instantiateStopped();
        blended.setParameter("speed", speed);
        blended.player().play("move");
        blended.update(0.3);
        int toes = alone.node("RightToes");
        assertEquals(
                0,
                alone.pose()
                        .world(toes)
                        .origin()
                        .distance(blended.pose().world(toes).origin()),
                1e-3);
    }

    @Test
    void hisPupilsShowOnlyInHisOpenEyes() {
        RigInstance pip = RigAsset.load(file).instantiateStopped();
        int pupils = pip.node("pupils");
        Vec2 eye = pip.pose().world(pupils).apply(new Vec2(0.55f, 0));
        assertEquals(pupils, pip.hit(eye.x(), eye.y()).polygon());
        pip.set(pupils, Property.POSITION, Value.of(0, 0.6f));
        assertEquals(pip.node("eyes_open"), pip.hit(eye.x(), eye.y()).polygon());
        assertEquals(pip.node("head"), pip.hit(eye.x(), eye.y() + 0.6f).polygon());
    }

    @ParameterizedTest
    @CsvSource({"idle", "walk", "run", "jump", "wave"})
    void hisTailBendsAlongItsPathAndTakesItsHitBoxAlong(String clip) {
        RigInstance pip = RigAsset.load(file).instantiateStopped();
        pip.player().play(clip);
        AreaQuery query = new AreaQuery().tagged("hurt");
        DoubleSummaryStatistics bend = new DoubleSummaryStatistics();
        for (int tick = 0; tick < 70; tick++) {
            pip.update(1 / 60.0);
            Affine tip = pip.pose().world(pip.node("Tail4"));
            bend.accept(pip.pose().world(pip.node("Tail1")).inverse().times(tip).angle());
            Vec2 inside = tip.apply(new Vec2(0.6f, 0));
            assertEquals(1, query.point(inside.x(), inside.y()).find(pip));
            assertEquals("Box_Tail4", query.name(0));
        }
        assertTrue(bend.getMax() - bend.getMin() > 0.03, bend::toString);
    }

    @Test
    void jumpGoesBackToIdleAndFallEndsOnTheFloor() {
        RigInstance pip = RigAsset.load(file).instantiate();
        pip.update(0.1);
        pip.machine().travel("jump");
        pip.update(0.55);
        assertTrue(pip.pose().bounds().minY() > 1);
        pip.update(1);
        assertEquals("idle", pip.player().currentClip());

        RigInstance falling = pip.asset().instantiateStopped();
        falling.player().play("fall");
        falling.update(2);
        assertEquals(0, falling.pose().bounds().minY(), 0.3);
        assertTrue(falling.pose().bounds().maxY() < 4);
    }
}
