package org.rig2d.polygon;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.polygon.Rigs.NONE;
import static org.rig2d.polygon.Rigs.SKIN;
import static org.rig2d.polygon.Rigs.all;
import static org.rig2d.polygon.Rigs.bone;
import static org.rig2d.polygon.Rigs.id;
import static org.rig2d.polygon.Rigs.mesh;
import static org.rig2d.polygon.Rigs.near;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.internal.editing.Sides;

class MirrorTest {
    private static final Affine ABOUT_SPINE = Axis.X.mirrorThrough(new Vec2(10, 0));

    /** A spine at x = 10 with a left arm, whose sleeve is skinned and deformed, and a clip that waves it. */
    private static Document oneArmed() {
        Document rig = bone(Document.empty("Rig"), "spine", null, 10, 0, 10, 100);
        rig = bone(bone(rig, "neck", "spine", 10, 100, 10, 130), "Arm_L", "spine", 30, 90, 80, 70);
        rig = bone(rig, "left_hand", "Arm_L", 80, 70, 120, 80);
        rig = Rigs.with(rig, "sleeve.L", "", Rigs.box(30, 60, 120, 100).withIndices(Ints.of(0, 1, 2, 0, 2, 3)));
        rig = Weights.auto(
                rig, id("sleeve.L"), List.of(id("Arm_L"), id("left_hand")), all(), Weights.Method.DISTANCE, NONE);
        return Rigs.keyed(
                rig,
                "wave",
                Track.of(Ref.to(id("spine")), Property.SCALE, Key.of(0, 1, 1), Key.of(1, 1.2f, 0.9f)),
                Track.of(
                                Ref.to(id("Arm_L")),
                                Property.ANGLE,
                                Key.of(0, -2).withHandleOut(Floats.of(0.3f, 1)),
                                Key.of(1, -1))
                        .withInterpolation(Interpolation.BEZIER),
                Track.of(Ref.to(id("Arm_L")), Property.POSITION, Key.of(0, 90, -20), Key.of(1, 95, -30)),
                Track.of(
                        Ref.to(id("left_hand")), Property.ROTATION, Key.of(0, 0, 0, 0, 1), Key.of(1, 0, 0, 0.6f, 0.8f)),
                Track.of(Ref.to(id("left_hand")), Property.POSITION_Y, Key.of(0, 0), Key.of(1, 6)),
                Track.of(Ref.to(id("left_hand")), Property.SKEW, Key.of(0, 0.2f)),
                Track.of(Ref.to(id("sleeve.L")), Property.DEFORM, Key.of(0, Value.Deform.of(3, 1, 0, 2, -4, 5))));
    }

    private static void assertImage(Affine mirror, Pose pose, NodeId node, Pose image, NodeId twin) {
        if (pose.document().node(node).isBone()) {
            near(mirror.apply(pose.world(node).origin()), image.world(twin).origin(), 2e-3);
            near(mirror.apply(pose.tip(node)), image.tip(twin), 2e-3);
        }
        Floats vertices = Floats.of(pose.vertices(node));
        Floats images = Floats.of(image.vertices(twin));
        assertEquals(vertices.size(), images.size());
        IntStream.range(0, vertices.size() / 2)
                .forEach(vertex -> near(mirror.apply(vertices.point(vertex)), images.point(vertex), 2e-3));
    }

    @ParameterizedTest
    @CsvSource({
        "Arm_L, Arm_R", "left_hand, right_hand", "hand.L, hand.R", "LeftUpperArm, RightUpperArm", "L_arm, R_arm",
        "gBot_arm_l, gBot_arm_r", "Shoulder, Shoulder", "Bright, Bright", "leftover, leftover", "LEFT LEG, RIGHT LEG",
        "armL2, armR2", "LHand, RHand", "COLLAR, COLLAR", "左腕, 右腕", "Leg, Leg"
    })
    void sidesAreWholeWords(String name, String twin) {
        assertEquals(twin, Sides.swapped(name));
        assertEquals(name, Sides.swapped(twin));
    }

    @Test
    void repeatedNamesPairThroughTheirParents() {
        Document rig = bone(bone(Document.empty("Rig"), "Left", null, 1, 0, 2, 0), "right", null, -1, 0, -2, 0);
        rig = bone(bone(rig, "a", "Left", 2, 0, 3, 0), "b", "right", -2, 0, -3, 0);
        rig = NodeEdits.rename(NodeEdits.rename(rig, id("a"), "Hand"), id("b"), "Hand");
        assertEquals(id("b"), Symmetry.of(rig, Axis.X).twin(id("a")));
        assertNull(Symmetry.of(rig, Axis.X).twin(rig.root().id()));
    }

    @ParameterizedTest
    @EnumSource(Axis.class)
    void theCharacterPlaysAsItsMirrorImageUnderEveryInheritance(Axis axis) {
        for (Inherit inherit : Inherit.values()) {
            Document rig = Rigs.with(oneArmed(), "plain", "art.png", null)
                    .update(
                            id("plain"),
                            node -> node.withParent(id("left_hand"))
                                    .withTransform(new Transform(new Vec2(5, 2), 0.4f, new Vec2(1, 2), 0.1f)))
                    .update(id("Arm_L"), node -> node.withBone(node.bone().withInherit(inherit)))
                    .update(id("left_hand"), node -> node.withBone(node.bone().withAngle(0.3f)));
            Document mirrored = Mirror.character(rig, axis, NONE);
            Pose pose = Rigs.played(rig, "wave", 0.4);
            Pose image = Rigs.played(mirrored, "wave", 0.4);
            Pose back = Rigs.played(Mirror.character(mirrored, axis, NONE), "wave", 0.4);
            for (Node node : rig.nodes()) {
                assertImage(axis.mirrorThrough(Vec2.ZERO), pose, node.id(), image, node.id());
                assertImage(Affine.IDENTITY, pose, node.id(), back, node.id());
                assertArrayEquals(pose.uvs(rig.indexOf(node.id())), image.uvs(rig.indexOf(node.id())));
                assertTrue(!node.isBone()
                        || mirrored.node(node.id()).transform().scale().equals(Vec2.ONE));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Axis.class)
    void twiceGivesTheVeryDocument(Axis axis) {
        Document rig = Rigs.keyed(
                Rigs.with(Rigs.bar(), "plain", "art.png", null),
                "turn",
                Track.of(Ref.to(Rigs.UPPER), Property.ANGLE, Key.of(0, 0.3f), Key.of(1, -1.25f)));
        assertNotEquals(rig, Mirror.character(rig, axis, NONE));
        assertEquals(rig, Mirror.character(Mirror.character(rig, axis, NONE), axis, NONE));
        assertEquals(rig, Mirror.rig(Mirror.rig(rig, axis, NONE), axis, NONE));
    }

    @Test
    void theRigTurnsOverAndTheArtStays() {
        Document rig = Rigs.bar();
        Document mirrored = Mirror.rig(rig, Axis.X, NONE);
        near(new Vec2(-200, 0), Rigs.setup(mirrored).tip(Rigs.LOWER), 1e-3);
        assertArrayEquals(Rigs.setup(rig).vertices(SKIN), Rigs.setup(mirrored).vertices(SKIN), 1e-3f);
    }

    @Test
    void aTwinIsTheLimbsImageWithItsArtAndKeys() {
        Document rig = Mirror.makeTwin(oneArmed(), id("Arm_L"), Axis.X, NONE);
        Pose pose = Rigs.played(rig, "wave", 0.4);
        for (String name : List.of("Arm_L", "left_hand", "sleeve.L")) {
            assertImage(
                    ABOUT_SPINE,
                    pose,
                    id(name),
                    pose,
                    rig.named(Sides.swapped(name)).id());
        }
        assertEquals(rig, Mirror.makeTwin(rig, id("Arm_L"), Axis.X, NONE));
        Document grown = Mirror.makeTwin(bone(rig, "thumb", "left_hand", 120, 80, 130, 95), id("Arm_L"), Axis.X, NONE);
        assertImage(
                ABOUT_SPINE,
                Rigs.setup(grown),
                id("thumb"),
                Rigs.setup(grown),
                Symmetry.of(grown, Axis.X).twin(id("thumb")));
    }

    @Test
    void aTwinGetsItsOwnReachThatBendsTheOtherWay() {
        NodeEdits.Added reach =
                ModifierEdits.add(oneArmed(), Modifier.Kind.TWO_BONE_IK, List.of(id("Arm_L"), id("left_hand")));
        Document rig =
                Mirror.makeTwin(NodeEdits.rename(reach.document(), reach.id(), "Reach"), id("Arm_L"), Axis.X, NONE);
        Node twin = rig.node(Symmetry.of(rig, Axis.X).twin(reach.id()));
        assertEquals(Ref.to(rig.named("Arm_R").id()), twin.modifier().bone());
        assertNotEquals(
                rig.node(reach.id()).modifier().ik().flipBend(),
                twin.modifier().ik().flipBend());
        near(new Vec2(-100, 80), Rigs.setup(rig).world(twin.id()).origin(), 1e-3);
        assertEquals(rig, Mirror.makeTwin(rig, id("Arm_L"), Axis.X, NONE));
    }

    @Test
    void aMirroredClipPlaysOnTheOtherSide() {
        Clip wave = oneArmed().animator().clip("wave");
        Document rig = Mirror.makeTwin(oneArmed(), id("Arm_L"), Axis.X, NONE);
        rig = rig.withAnimator(rig.animator().withClip(wave));
        Symmetry sides = Symmetry.of(rig, Axis.X);
        Clip mirrored = sides.clip(wave, NONE);
        Pose pose = Rigs.played(rig, "wave", 0.4);
        Pose image = Rigs.played(rig.withAnimator(rig.animator().withClip(mirrored)), "wave", 0.4);
        Pose back = Rigs.played(rig.withAnimator(rig.animator().withClip(sides.clip(mirrored, NONE))), "wave", 0.4);
        for (Node node : rig.nodes()) {
            assertImage(ABOUT_SPINE, pose, node.id(), image, sides.other(node.id()));
            assertImage(Affine.IDENTITY, pose, node.id(), back, node.id());
        }
    }

    @Test
    void aPoseIsReflectedFromTheFrontAndOnlyExchangedFromTheSide() {
        Document rig = bone(bone(Document.empty("Rig"), "leg_l", null, 5, 0, 5, -50), "leg_r", null, -5, 0, -5, -50);
        Transform stride = Transform.at(new Vec2(8, 1), (float) (-Math.PI / 2 + 0.5));
        Transform front =
                Symmetry.of(rig, Axis.X).pose(Map.of(id("leg_l"), stride)).get(id("leg_r"));
        assertEquals(-Math.PI / 2 - 0.5, front.angle(), 1e-5);
        near(new Vec2(-8, 1), front.position(), 1e-5);
        Transform side = Symmetry.sideView(rig).local(id("leg_l"), stride);
        assertEquals(stride.angle(), side.angle(), 1e-5);
        near(new Vec2(-2, 1), side.position(), 1e-5);
    }

    @Test
    void pickedVerticesTurnOverWithTheirKeys() {
        Document rig = oneArmed();
        NodeId sleeve = id("sleeve.L");
        Document once = Mirror.vertices(rig, sleeve, Ints.of(0, 1), Axis.X, NONE);
        assertEquals(
                Floats.of(120, 60, 30, 60, 120, 100, 30, 100),
                once.node(sleeve).mesh().positions());
        assertEquals(
                Floats.of(-3, 1, 0, 2, -4, 5),
                once.animator()
                        .clip("wave")
                        .findTrack(sleeve, Property.DEFORM)
                        .keys()
                        .get(0)
                        .value()
                        .numbers());
        assertEquals(rig, Mirror.vertices(once, sleeve, Ints.of(0, 1), Axis.X, NONE));
    }

    @Test
    void weightsGoToTheTwinBonesOnVerticesThatDoNotMatch() {
        Document rig = bone(bone(Document.empty("Rig"), "mid", null, 0, 0, 0, 10), "wing_l", "mid", 20, 0, 100, 0);
        rig = bone(rig, "wing_r", "mid", -20, 0, -100, 0);
        // The left wing's weight is x / 100, so the right's must become −x / 100.
        Mesh strip = Mesh.of(Floats.of(-100, 0, -30, 0, 0, 0, 60, 0, 100, 0, 100, 9, 0, 9, -100, 9))
                .withBones(List.of(
                        SkinBone.of(Ref.to(id("mid")), 1, 1, 1, 0.4f, 0, 0, 1, 1),
                        SkinBone.of(Ref.to(id("wing_l")), 0, 0, 0, 0.6f, 1, 1, 0, 0)));
        rig = Rigs.skinned(rig, strip);
        Document mirrored = Mirror.weights(rig, SKIN, Mirror.side(rig, SKIN, Axis.X, true, NONE), Axis.X, NONE);
        assertArrayEquals(
                new float[] {1, 0.3f, 0, 0, 0, 0, 0, 1}, WeightEdits.weights(mirrored, SKIN, id("wing_r")), 1e-4f);
        assertEquals(mesh(rig).bones().get(1), mesh(mirrored).bones().get(1));
    }
}
