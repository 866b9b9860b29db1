package org.rig2d.ik;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.ik.Rig.assertNear;
import static org.rig2d.ik.Rig.id;
import static org.rig2d.ik.Rig.origin;
import static org.rig2d.ik.Rig.ref;
import static org.rig2d.support.Allocations.allocatedBy;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.BezierPath;
import org.rig2d.core.doc.CopySettings;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.PathSettings;
import org.rig2d.core.doc.PathSettings.PositionMode;
import org.rig2d.core.doc.PathSettings.RotateMode;
import org.rig2d.core.doc.PathSettings.SpacingMode;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.core.play.Pose;

class FollowPathTest {
    /** From the origin, 9 up. */
    private static final float[] UP = {0, -3, 0, 0, 0, 3, 0, 6, 0, 9, 0, 12};

    /** 3 right and then 3 up, with a corner. */
    private static final float[] ELBOW = {0, 0, 0, 0, 1, 0, 2, 0, 3, 0, 3, 1, 3, 2, 3, 3, 3, 3};

    private static final float K = 0.5523f;

    /** The unit circle, counter-clockwise from (1, 0). */
    private static final float[] CIRCLE = {
        1, -K, 1, 0, 1, K, K, 1, 0, 1, -K, 1, -1, K, -1, 0, -1, -K, -K, -1, 0, -1, K, -1
    };

    private static Rig on(Rig rig, float[] vertices, UnaryOperator<PathSettings> settings) {
        return rig.update("target", node -> PathNodes.asPath(rig.document, node, Floats.of(vertices)))
                .modifier(Rig.of(Modifier.Kind.FOLLOW_PATH).withPath(settings.apply(PathSettings.DEFAULT)));
    }

    private static Rig changed(Rig rig, UnaryOperator<Modifier> change) {
        return rig.update("mod", node -> node.withModifier(change.apply(node.modifier())));
    }

    private static Rig shaped(Rig rig, boolean closed, boolean constantSpeed) {
        return rig.update(
                "target", node -> node.withComponent(BezierPath.class, new BezierPath(closed, constantSpeed)));
    }

    @ParameterizedTest
    @CsvSource({"LENGTH, 0.5, 1.5, 4", "FIXED, 0.5, 0.5, 1", "SHARE, 0.25, 2.25, 4.5", "PROPORTION, 0.5, 1.5, 4.5"})
    void spacingSetsTheBonesApart(SpacingMode mode, float spacing, float second, float third) {
        Rig rig = Rig.straight(3, 1).place("b2", local -> local.withPosition(new Vec2(2, 0)));
        Pose pose = on(rig, UP, path -> path.withSpacingMode(mode).withSpacing(spacing))
                .pose();
        assertNear(0, second, origin(pose, "b1"), 1e-4);
        assertNear(0, third, origin(pose, "b2"), 1e-4);
        assertEquals(Math.PI / 2, pose.world(id("b2")).angle(), 1e-4);
    }

    @ParameterizedTest
    @CsvSource({"SHARE, 0.5, 4.5", "DISTANCE, 2, 2", "DISTANCE, -2, -2", "SHARE, 2, 18"})
    void anOpenPathRunsStraightOnPastItsEnds(PositionMode mode, float position, float y) {
        assertNear(
                0,
                y,
                origin(
                        on(
                                        Rig.straight(1, 1),
                                        UP,
                                        path -> path.withPositionMode(mode).withPosition(position))
                                .pose(),
                        "b0"),
                1e-4);
    }

    @ParameterizedTest
    @CsvSource({"0.1", "0.375", "0.9", "1.2", "-0.3"})
    void aClosedPathGoesRoundAtConstantSpeed(float position) {
        Pose pose = shaped(on(Rig.straight(1, 1), CIRCLE, path -> path.withPosition(position)), true, true)
                .pose();
        Vec2 expected = Vec2.polar(1, 2 * Math.PI * position);
        assertNear(expected, origin(pose, "b0"), 2e-3);
        assertNear(-expected.y(), expected.x(), pose.world(id("b0")).applyToVector(new Vec2(1, 0)), 5e-3);
    }

    @Test
    void withoutConstantSpeedAPlaceGoesByTheCurvesParameter() {
        // With both handles on the start, the curve is at 8·t³.
        Rig rig = on(
                Rig.straight(1, 1), new float[] {0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 8, 0}, path -> path.withPosition(0.5f));
        assertNear(4, 0, origin(rig.pose(), "b0"), 0.02);
        assertNear(1, 0, origin(shaped(rig, false, false).pose(), "b0"), 1e-4);
    }

    @Test
    void roundACornerAChainKeepsItsLengthsAndAScaledOneItsEnds() {
        // The places are (2, 0), (3, 1) and (3, 3).
        Pose chain = on(Rig.straight(3, 2), ELBOW, path -> path.withRotateMode(RotateMode.CHAIN))
                .pose();
        assertNear(2 + Math.sqrt(2), Math.sqrt(2), origin(chain, "b2"), 1e-4);

        Pose scaled = on(Rig.straight(3, 2), ELBOW, path -> path.withRotateMode(RotateMode.CHAIN_SCALE))
                .pose();
        assertNear(3, 1, origin(scaled, "b2"), 1e-4);
        assertNear(3, 3, scaled.tip(id("b2")), 1e-4);
        assertNear(-1, 0, scaled.world(id("b2")).applyToVector(new Vec2(0, 1)), 1e-4);
    }

    @Test
    void mixesAndTheAddedRotationApplyAndMirror() {
        CopySettings copy = CopySettings.DEFAULT
                .withPositionMix(new Vec2(1, 0.5f))
                .withRotationMix(0.5f)
                .withOffset(CopySettings.DEFAULT.offset().withAngle(0.4f));
        Rig rig =
                changed(on(Rig.straight(1, 1), UP, path -> path.withPosition(1)), modifier -> modifier.withCopy(copy));
        Vec2 tip = new Vec2(0, 4.5f).plus(Vec2.polar(1, (Math.PI / 2 + 0.4) / 2));
        assertNear(tip, rig.pose().tip(id("b0")), 1e-4);
        assertNear(-tip.x(), tip.y(), rig.scale("rig", -1, 1).pose().tip(id("b0")), 1e-4);
    }

    @Test
    void thePathTakesWeightsAndDeformKeys() {
        Rig rig = on(Rig.straight(1, 1).bone("control", "rig", 0, 9, 0, 1), UP, path -> path.withPosition(1))
                .update(
                        "target",
                        node -> node.withPolygon(node.polygon()
                                .withMesh(
                                        node.mesh().withBones(List.of(SkinBone.of(ref("control"), 0, 0, 0, 1, 1, 1))))))
                .place("control", local -> local.withPosition(new Vec2(2, 9)));
        assertNear(2, 9, origin(rig.pose(), "b0"), 1e-4);
        rig.clip(
                "bent",
                1,
                LoopMode.NONE,
                Track.of(ref("target"), Property.DEFORM, Key.of(0, Value.Deform.of(0, 0, 0, 0, 0, 0, 0, 0, 1, 1))));
        assertNear(3, 10, origin(rig.pose(), "b0"), 1e-4);
    }

    @Test
    void aSlotChoosesThePathOrNone() {
        Rig rig = on(
                Rig.straight(1, 1).node("slot", "rig", 0, 0).node("elbow", "slot", 0, 0),
                UP,
                path -> path.withPosition(1));
        rig.update("elbow", node -> PathNodes.asPath(rig.document, node, Floats.of(ELBOW)))
                .update("target", node -> node.withParent(id("slot")));
        changed(rig, modifier -> modifier.withTarget(ref("slot")));
        assertNear(
                0,
                9,
                origin(
                        rig.update("slot", node -> node.withSlot(new Slot("target")))
                                .pose(),
                        "b0"),
                1e-4);
        assertNear(
                3,
                3,
                origin(
                        rig.update("slot", node -> node.withSlot(new Slot("elbow")))
                                .pose(),
                        "b0"),
                1e-4);
        assertNear(
                0,
                0,
                origin(rig.update("slot", node -> node.withSlot(new Slot(""))).pose(), "b0"),
                1e-4);
    }

    /** Bones of all sorts, in a list that runs against the tree and skips a node. */
    private static Rig tangle(Random random, UnaryOperator<PathSettings> settings) {
        Rig rig = Rig.straight(5, 1);
        for (int i = 0; i < 5; i++) {
            Inherit inherit = Inherit.values()[random.nextBoolean() ? 0 : random.nextInt(Inherit.values().length)];
            rig.place(
                            "b" + i,
                            local -> local.withAngle(random.nextFloat(-1, 1))
                                    .withScale(new Vec2(random.nextFloat(0.7f, 1.4f), random.nextInt(4) == 0 ? -1 : 1)))
                    .update("b" + i, node -> node.withBone(node.bone().withInherit(inherit)));
        }
        return changed(
                on(rig.scale("rig", random.nextBoolean() ? 2 : -1, 1), ELBOW, settings),
                modifier -> BoneChains.listing(modifier, List.of(id("b3"), id("b0"), id("b1"))));
    }

    private static void assertSame(Affine expected, Affine found) {
        for (Vec2 point : List.of(Vec2.ZERO, new Vec2(1, 0), new Vec2(0, 1))) {
            assertNear(expected.apply(point), found.apply(point), 2e-3);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theLocalPoseLeadsToTheWorldOne(RotateMode mode) {
        Random random = new Random(mode.ordinal());
        for (int round = 0; round < 30; round++) {
            Rig rig = tangle(random, path -> path.withRotateMode(mode).withPosition(0.2f));
            Pose pose = rig.pose();
            Placements rebuilt =
                    Placements.setup(rig.document.mapNodes(node -> node.withTransform(pose.local(node.id()))));
            rig.document.nodes().forEach(node -> assertSame(rebuilt.world(node.id()), pose.world(node.id())));
        }
    }

    @ParameterizedTest
    @EnumSource
    void keepingTheOffsetLeavesTheSetupPoseWhereverTheRigGoes(RotateMode mode) {
        Random random = new Random(mode.ordinal());
        for (SpacingMode spacing : SpacingMode.values()) {
            Rig rig = tangle(
                    random,
                    path -> path.withRotateMode(mode)
                            .withSpacingMode(spacing)
                            .withSpacing(0.3f)
                            .withKeepOffset(true));
            Pose pose = rig.pose();
            Placements setup = Placements.setup(rig.document);
            rig.document.nodes().forEach(node -> assertSame(setup.world(node.id()), pose.world(node.id())));

            Rig moved = on(
                            Rig.straight(3, 1),
                            CIRCLE,
                            path -> path.withRotateMode(mode)
                                    .withSpacingMode(spacing)
                                    .withSpacing(0.3f)
                                    .withKeepOffset(true))
                    .clip("flip", 1, LoopMode.NONE, Track.of(ref("rig"), Property.SCALE, Key.of(0, -2, 2)));
            assertNear(-6, 0, moved.pose().tip(id("b2")), 1e-3);
        }
    }

    @Test
    void aListSurvivesTheLossOrTheSplitOfABone() {
        Rig rig = on(
                Rig.straight(1, 1).bone("x", "rig", 0, 0, 0, 1).bone("y", "rig", 0, 0, 0, 1),
                UP,
                path -> path.withNextBones(List.of(ref("y"), ref("x"))));
        rig.document = BoneEdits.split(rig.document, id("y"), 0.5f).document();
        assertNear(0, 2, origin(rig.pose(), "x"), 1e-4);
        rig.document = NodeEdits.delete(rig.document, List.of(id("b0")));
        assertNear(0, 1, origin(rig.pose(), "x"), 1e-4);
    }

    @Test
    void whatCannotBeFollowedIsNamedAndTheRestPlays() {
        Rig rig = on(Rig.straight(2, 1).target(5, 5), new float[6], path -> path);
        assertEquals(
                List.of("modifier 'scene/rig/mod' is skipped: its path 'target' has one point; give it two or more"),
                rig.warnings());
        assertNear(1, 0, origin(rig.pose(), "b1"), 0);
        assertTrue(on(Rig.straight(2, 1), new float[14], path -> path)
                .warnings()
                .get(0)
                .contains("'target' has 7 vertices"));
        assertTrue(on(Rig.straight(2, 1), new float[0], path -> path)
                .warnings()
                .get(0)
                .contains("'target' has no points"));
        assertTrue(Rig.straight(2, 1)
                .modifier(Rig.of(Modifier.Kind.FOLLOW_PATH))
                .warnings()
                .get(0)
                .contains("'target' is neither a path"));
        assertTrue(on(Rig.straight(2, 1), UP, path -> path)
                .update("target", node -> node.withParent(id("b1")))
                .warnings()
                .get(0)
                .contains("cycle"));
    }

    @ParameterizedTest
    @EnumSource
    void aPathOfNoLengthLeavesFiniteBones(RotateMode mode) {
        for (SpacingMode spacing : SpacingMode.values()) {
            Pose pose = shaped(
                            on(
                                    Rig.straight(3, 1).target(5, 5),
                                    new float[12],
                                    path -> path.withRotateMode(mode)
                                            .withSpacingMode(spacing)
                                            .withSpacing(1)),
                            true,
                            true)
                    .pose();
            assertNear(5, 5, origin(pose, "b2"), 1e-4);
            assertTrue(pose.world(id("b2")).isFinite());
        }
    }

    @Test
    void itAllocatesNothing() {
        Evaluator playing = changed(
                        tangle(new Random(1), path -> path.withRotateMode(RotateMode.CHAIN_SCALE)),
                        modifier -> modifier.withMix(0.5f))
                .clip(
                        "slide",
                        1,
                        LoopMode.LINEAR,
                        Track.of(ref("mod"), new Property("modifier2d/position"), Key.of(0, 0), Key.of(1, 1)))
                .start();
        assertEquals(0, allocatedBy(() -> {
            for (int frame = 0; frame < 50; frame++) {
                playing.update(0.02);
                playing.pose();
            }
        }));
    }
}
