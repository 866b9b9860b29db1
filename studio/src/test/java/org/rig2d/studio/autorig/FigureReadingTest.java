package org.rig2d.studio.autorig;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.studio.autorig.Doll.stroke;

import java.awt.Color;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.runtime.RigInstance;

/** What auto-rig makes of art that is not a clean, well-named front view. */
class FigureReadingTest {
    private static Doll trunk() {
        return new Doll().layer("body", Doll.torso()).layer("head", Doll.head());
    }

    private static Doll onLegs() {
        return trunk().layer("leg L", Doll.leg(1)).layer("leg R", Doll.leg(-1));
    }

    private static Vec2 joint(AutoRig proposal, String bone) {
        return Lists.find(proposal.bones(), each -> each.name().equals(bone)).head();
    }

    private static List<String> bonesOf(Document rig, String polygon) {
        return Lists.map(
                WeightEdits.bones(
                        rig,
                        Lists.find(rig.polygons(), each -> each.name().equals(polygon))
                                .id()),
                bone -> rig.node(bone).name());
    }

    @Test
    void legsOfOneNameThatAreDrawnLevelAreStoodUp() {
        AutoRig proposal = trunk().layer("Right Leg", stroke(0.12, 0, -0.1, 1.6, -0.1))
                .layer("Right Leg copy", stroke(0.12, 0.1, -0.15, 1.7, -0.15))
                .proposal();
        for (String side : List.of("Left", "Right")) {
            Vec2 leg = joint(proposal, side + "Foot").minus(joint(proposal, side + "UpperLeg"));
            assertEquals(0, leg.x(), 0.1);
            assertTrue(leg.y() < -1.2f, side + " leg: " + leg);
        }
    }

    @Test
    void aRaisedArmWithABentElbowHangsFromTheBody() {
        Doll doll = onLegs();
        for (int side : new int[] {1, -1}) {
            doll.layer(side > 0 ? "shoulder L" : "shoulder R", stroke(0.17, 0.4 * side, 0.7, 0.9 * side, 0.7))
                    .layer(side > 0 ? "arm L" : "arm R", stroke(0.15, 0.9 * side, 0.7, 0.9 * side, 1.5));
        }
        AutoRig proposal = doll.proposal();
        assertEquals(0, joint(proposal, "LeftUpperArm").distance(new Vec2(0.4f, 0.7f)), 0.15);
        assertEquals(0, joint(proposal, "LeftLowerArm").distance(new Vec2(0.9f, 0.7f)), 0.1);
    }

    @Test
    void aThighThatEndsAtTheBodyTurnsAboutThatEnd() {
        // The body ends at -0.33, and the legs begin at -0.32.
        AutoRig proposal = trunk().layer("leg L", stroke(0.15, 0.15, -0.47, 0.15, -1.7))
                .layer("leg R", stroke(0.15, -0.15, -0.47, -0.15, -1.7))
                .proposal();
        assertEquals(0, joint(proposal, "LeftUpperLeg").distance(new Vec2(0.15f, -0.32f)), 0.08);
    }

    @Test
    void aLegThatHidesTheOtherIsCopiedAndBothStep() {
        Doll doll = new Doll()
                .layer(
                        "drawing",
                        Doll.head(),
                        stroke(0.45, 0, -0.7, 0, 0.5),
                        stroke(0.16, 0, -0.8, 0, -1.6, 0.55, -1.6));
        AutoRig proposal = AutoRig.of(doll.document, doll.textures, AutoRig.Kind.HUMANOID);
        assertTrue(proposal.doubts().stream().anyMatch(doubt -> doubt.reason().contains("is a copy")));
        Document rig = proposal.build();
        assertEquals(List.of("LeftFoot"), bonesOf(rig, "drawing left"));
        assertFalse(bonesOf(rig, "drawing").contains("LeftFoot"));
        RigInstance instance = doll.compiled(rig).instantiateStopped();
        instance.player().play("walk");
        instance.update(0.01);
        Vec2 left = instance.pose().world(instance.node("LeftFoot")).origin();
        Vec2 right = instance.pose().world(instance.node("RightFoot")).origin();
        assertTrue(left.x() - right.x() > 0.32f, "the feet part by more than a leg's width: " + left + right);
    }

    @Test
    void bothArmsOnOneLayerArePartedAndComeDownToWalk() {
        Doll doll = onLegs().layer("Arms", stroke(0.1, -1.5, 0.7, 1.5, 0.7));
        RigInstance instance = doll.compiled(doll.proposal().build()).instantiateStopped();
        instance.player().play("walk");
        instance.update(0.25);
        for (String side : List.of("Left", "Right")) {
            assertTrue(
                    instance.pose().world(instance.node(side + "Hand")).origin().y() < 0.1f);
        }
        assertTrue(instance.hit(1.4f, 0.7f) == null && instance.hit(-1.4f, 0.7f) == null, "no art stays out");
    }

    @Test
    void aBallWithHandsAndFeetOnUnnamedLayersWalksOnTwoLegs() {
        Document rig = new Doll()
                .layer("a", stroke(0.25, 0.7, -1.2, 0.85, -1.2))
                .layer("b", stroke(0.2, 1.15, -0.3, 1.15, -0.4))
                .layer("c", stroke(1.1, 0, 0, 0, 0.01))
                .layer("d", stroke(0.25, -0.7, -1.2, -0.55, -1.2))
                .layer("e", stroke(0.2, -1.1, -0.3, -1.1, -0.4))
                .proposal()
                .build();
        assertEquals(
                List.of(List.of("LeftFoot"), List.of("LeftHand"), List.of("RightFoot"), List.of("RightHand")),
                Lists.map(List.of("a", "b", "d", "e"), layer -> bonesOf(rig, layer)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSolidShadowStaysOnTheGround(boolean layered) {
        double[] shadow = stroke(0.16, -1.2, -1.8, 1.4, -1.8);
        Doll doll = layered
                ? new Doll()
                        .layer("Layer 1", shadow)
                        .layer("body", Doll.torso())
                        .layer("leg L", Doll.leg(1))
                        .layer("leg R", Doll.leg(-1))
                : new Doll()
                        .onShadow(
                                shadow,
                                Doll.head(),
                                Doll.torso(),
                                Doll.arm(1),
                                Doll.arm(-1),
                                Doll.leg(1),
                                Doll.leg(-1));
        RigInstance instance = doll.compiled(doll.proposal().build()).instantiateStopped();
        instance.player().play("jump");
        float highest = 0;
        for (int frame = 0; frame < 30; frame++) {
            instance.update(1 / 30.0);
            highest = Math.max(
                    highest,
                    1.7f
                            + instance.pose()
                                    .world(instance.node("LeftFoot"))
                                    .origin()
                                    .y());
            assertTrue(instance.hit(-1.1f, -1.85f) != null && instance.hit(1.3f, -1.85f) != null, "frame " + frame);
        }
        assertTrue(highest > 0.4f, "the feet leave it");
    }

    @Test
    void aLumpThatOnlyHopsSaysThatItHasNoWalk() {
        AutoRig proposal = new Doll()
                .inked(List.of(Color.GREEN, Color.WHITE), stroke(0.7, -0.4, 0, 0.4, 0), stroke(0.1, 0, 0.2, 0, 0.21))
                .proposal();
        assertEquals(AutoRig.Kind.BLOB, proposal.kind());
        assertTrue(proposal.doubts().get(0).reason().contains("has no walk"));
    }

    @Test
    void trousersArePartedAtTheCrotch() {
        AutoRig proposal = trunk().layer("pants", Doll.leg(1), Doll.leg(-1), stroke(0.15, -0.15, -0.15, 0.15, -0.15))
                .proposal();
        assertEquals(0.45, joint(proposal, "LeftFoot").x(), 0.12);
        assertEquals(-0.45, joint(proposal, "RightFoot").x(), 0.12);
        assertEquals(List.of("Hips"), bonesOf(proposal.build(), "pants"));
    }

    @Test
    void whereALayerLiesBeatsAWrongName() {
        Document rig = onLegs().layer("left hand", stroke(0.1, 0.3, 0.75, 0.5, 0.2))
                .layer("left arm", stroke(0.1, 0.5, 0.2, 0.7, -0.45))
                .proposal()
                .build();
        assertEquals(List.of("LeftUpperArm"), bonesOf(rig, "left hand"));
    }

    @Test
    void anUnnamedArmThatLiesWhollyOverTheBodyIsAnArm() {
        Document rig = new Doll()
                .layer("far", stroke(0.12, 0.1, -0.1, 0.1, -1.7))
                .layer("a", stroke(0.4, 0, 0, 0, 0.7))
                .layer("near", stroke(0.12, -0.05, -0.1, -0.05, -1.7))
                .layer("c", Doll.head())
                .layer("over", stroke(0.09, 0, 0.75, 0.1, -0.2))
                .proposal()
                .build();
        assertTrue(bonesOf(rig, "over").get(0).endsWith("UpperArm"));
        assertEquals(List.of("Head"), bonesOf(rig, "c"));
        assertEquals(
                List.of("LeftUpperLeg", "RightUpperLeg"),
                List.of(bonesOf(rig, "far").get(0), bonesOf(rig, "near").get(0)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"espada", "Layer 9"})
    void whatAHandHoldsIsRigidAndStaysClearOfTheFace(String name) {
        Doll doll = onLegs().layer("arm L", Doll.arm(1))
                .layer("arm R", Doll.arm(-1))
                .layer(name, stroke(0.05, 1.3, 0.1, 1.3, 1.8));
        Document rig = doll.proposal().build();
        assertEquals(List.of("LeftHand"), bonesOf(rig, name));
        RigInstance instance = doll.compiled(rig).instantiateStopped();
        instance.player().play("walk");
        for (int frame = 0; frame < 32; frame++) {
            instance.update(1 / 30.0);
            float[] blade = instance.pose().vertices(rig.named(name).id());
            for (int i = 0; i < blade.length; i += 2) {
                assertTrue(new Vec2(blade[i], blade[i + 1]).distance(new Vec2(0, 1.4f)) > 0.4f);
            }
        }
    }

    @Test
    void aSwordPaintedIntoOnePictureIsAllHand() {
        AutoRig proposal = new Doll()
                .layer(
                        "drawing",
                        Doll.head(),
                        Doll.torso(),
                        Doll.arm(1),
                        Doll.arm(-1),
                        Doll.leg(1),
                        Doll.leg(-1),
                        stroke(0.07, 1.35, -0.3, 1.35, 1.8))
                .proposal();
        assertEquals(0, joint(proposal, "LeftHand").distance(new Vec2(1.35f, 0.3f)), 0.35);
        assertTrue(proposal.bones().stream().noneMatch(bone -> bone.name().startsWith("Limb")));
        assertTrue(proposal.doubts().get(0).reason().startsWith("the left arm seems to hold"));
    }

    @Test
    void aWideRobeWaddlesAndSaysSo() {
        AutoRig proposal = new Doll()
                .layer(
                        "drawing",
                        Doll.head(),
                        stroke(0.5, 0, 0.5, -0.4, -1.3, 0.4, -1.3, 0, 0.5),
                        stroke(0.1, -0.85, -1.7, 0.85, -1.7))
                .proposal();
        assertTrue(proposal.isHumanoid());
        assertTrue(joint(proposal, "LeftUpperLeg").y() < -1, "no knee bends the cloth");
        assertTrue(proposal.doubts().stream().anyMatch(doubt -> doubt.bones().contains("LeftFoot")));
    }

    @Test
    void armsOnLayersOfTheirOwnAreNotCutOut() {
        AutoRig proposal = onLegs().layer("arm L", Doll.arm(1))
                .layer("arm R", Doll.arm(-1))
                .proposal();
        assertEquals(List.of(), proposal.withArmsCut().doubts());
    }

    @Test
    void aShoulderAsLongAsTheArmIsTheUpperArm() {
        AutoRig proposal = onLegs().layer("left shoulder", stroke(0.1, 0.3, 0.75, 0.5, 0.2))
                .layer("left arm", stroke(0.1, 0.5, 0.2, 0.7, -0.35))
                .layer("left hand", stroke(0.12, 0.7, -0.4, 0.72, -0.5))
                .proposal();
        assertEquals(0, joint(proposal, "LeftLowerArm").distance(new Vec2(0.5f, 0.2f)), 0.1);
    }

    @Test
    void furnitureAndMachinesDoNotWalk() {
        assertFalse(new Doll()
                .layer(
                        "drawing",
                        stroke(0.07, -1.4, 1.7, 0.8, -1.7),
                        stroke(0.07, 1.5, 0, -1.2, -1.7),
                        stroke(0.12, -1.3, 1.6, 0, -0.1, 1.5, 0))
                .proposal()
                .isHumanoid());
        assertFalse(new Doll()
                .layer("strut", Doll.leg(1))
                .layer("strut 2", Doll.leg(-1))
                .layer("turret base", Doll.torso())
                .layer("dome", Doll.head())
                .proposal()
                .isHumanoid());
    }

    @Test
    void theKneeOfALegThatTrailsInAStrideBendsForward() {
        AutoRig proposal = new Doll()
                .layer(
                        "drawing",
                        Doll.head(),
                        Doll.torso(),
                        Doll.arm(1),
                        Doll.arm(-1),
                        stroke(0.13, 0.1, -0.1, 0.8, -0.5, 0.8, -1.3, 1.1, -1.3),
                        stroke(0.13, -0.1, -0.1, -1.6, -1.3))
                .proposal();
        Vec2 hip = joint(proposal, "RightUpperLeg");
        assertTrue(joint(proposal, "RightFoot")
                        .minus(hip)
                        .cross(joint(proposal, "RightLowerLeg").minus(hip))
                > 0);
    }

    @Test
    void aLineInsideTheOutlinePartsAnArmFromTheBody() {
        AutoRig proposal = new Doll()
                .inked(
                        List.of(Color.ORANGE),
                        Doll.leg(1),
                        Doll.leg(-1),
                        stroke(0.33, 0, -0.2, 0, 0.75),
                        Doll.head(),
                        stroke(0.11, 0.42, 0.75, 0.42, -0.1),
                        Doll.arm(-1))
                .proposal()
                .withArmsCut();
        assertEquals(2, proposal.images().size());
        assertEquals(0.44, joint(proposal, "LeftHand").x(), 0.06);
        assertTrue(proposal.doubts().stream().noneMatch(doubt -> doubt.reason().contains("guessed")));
    }

    @Test
    void anArmOverTheBodyIsDoubtedUntilAStrokeCutsItOut() {
        Doll doll = new Doll()
                .inked(
                        List.of(Color.BLUE, Color.BLUE, Color.RED, Color.ORANGE, Color.GREEN, Color.GREEN),
                        Doll.leg(1),
                        Doll.leg(-1),
                        stroke(0.5, 0, 0, 0, 0.55),
                        Doll.head(),
                        Doll.arm(-1),
                        stroke(0.09, 0.25, 0.7, 0.1, -0.15));
        AutoRig proposal = doll.proposal();
        assertEquals(
                List.of("LeftUpperArm", "LeftLowerArm", "LeftHand"),
                proposal.doubts().get(0).bones());
        assertTrue(proposal.warnings().get(0).message().endsWith("check LeftUpperArm, LeftLowerArm, LeftHand"));
        assertEquals(
                List.of(),
                proposal.withJointMoved(joint(proposal, "LeftHand"), new Vec2(0.1f, 0))
                        .doubts());
        assertThrows(
                RigException.class, () -> proposal.withLimbCut(List.of(new Vec2(1.5f, 1.5f), new Vec2(1.9f, 1.9f))));

        List<Vec2> along = List.of(new Vec2(0.24f, 0.68f), new Vec2(0.12f, -0.12f));
        List<Vec2> round = List.of(
                new Vec2(0.13f, 0.84f),
                new Vec2(0.41f, 0.82f),
                new Vec2(0.21f, -0.3f),
                new Vec2(-0.05f, -0.27f),
                new Vec2(0.13f, 0.8f));
        for (List<Vec2> stroke : List.of(along, round)) {
            AutoRig cut = proposal.withLimbCut(stroke);
            Document rig = cut.build();
            assertEquals(List.of(), cut.doubts());
            assertEquals(0, joint(cut, "LeftUpperArm").distance(new Vec2(0.25f, 0.7f)), 0.16);
            assertEquals(List.of("LeftUpperArm", "LeftLowerArm", "LeftHand"), bonesOf(rig, "drawing LeftArm"));
            assertFalse(bonesOf(rig, "drawing").contains("LeftLowerArm"));
            Bitmap body = cut.images().get(rig.named("drawing").texture());
            assertEquals(Color.RED.getRGB(), body.pixel(200 + 17, 200 - 25), "the shirt goes on behind the arm");
        }
    }
}
