package org.rig2d.studio.autorig;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.studio.autorig.Doll.stroke;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.studio.check.RigChecker;

class AutoRigTest {
    private static final Doll FLAT = Doll.flat();
    private static final Document RIG = FLAT.proposal().build();

    private static Vec2 head(Document rig, String bone) {
        return Placements.rest(rig).world(rig.named(bone).id()).origin();
    }

    private static List<String> bonesOf(Document rig, String polygon) {
        Node node = rig.polygons().stream()
                .filter(each -> each.name().equals(polygon))
                .findFirst()
                .orElseThrow();
        return WeightEdits.bones(rig, node.id()).stream()
                .map(bone -> rig.node(bone).name())
                .toList();
    }

    @Test
    void givesASoundRigThatStandsAsItWasDrawn() {
        assertEquals(
                List.of("idle", "walk", "run", "jump", "wave", "attack", "hit", "die", "crouch", "fall", "land"),
                RIG.animator().clips().stream().map(Clip::name).toList());
        assertEquals(List.of(), RigChecker.check(RIG, FLAT.textures));
        RigAsset asset = FLAT.compiled(RIG);
        NodeId art = RIG.polygons().get(0).id();
        assertArrayEquals(
                RIG.node(art).mesh().positions().toArray(),
                asset.instantiateStopped().pose().vertices(art),
                2e-3f);
    }

    @Test
    void aKneeDoesNotBendBackwards() {
        RigInstance instance = FLAT.compiled(RIG).instantiateStopped();
        Vec2 hip = head(RIG, "LeftUpperLeg");
        instance.setTarget(instance.node("LeftFootTarget"), hip.x(), hip.y() - 0.01f);
        Pose pose = instance.pose();
        Vec2 knee = pose.world(instance.node("LeftLowerLeg")).origin();
        Vec2 thigh = knee.minus(hip);
        Vec2 shin = pose.world(instance.node("LeftFoot")).origin().minus(knee);
        double bend = Math.toDegrees(Math.atan2(thigh.cross(shin), thigh.dot(shin)));
        assertTrue(bend < 0 && bend > -150.1, "a target on the hip folds the knee only to its limit: " + bend);
    }

    @Test
    void anArmReachesWithinItsLimitsOnceItsIkIsMixedIn() {
        Document rig = RIG.update(
                RIG.named("LeftArmIK").id(),
                node -> node.withModifier(node.modifier().withMix(1)));
        RigInstance instance = FLAT.compiled(rig).instantiateStopped();
        instance.setTarget(instance.node("LeftHandTarget"), 0.8f, 1.1f);
        assertEquals(
                0, instance.pose().world(instance.node("LeftHand")).origin().distance(new Vec2(0.8f, 1.1f)), 1e-3);
        Vec2 shoulder = head(rig, "LeftUpperArm");
        instance.setTarget(instance.node("LeftHandTarget"), shoulder.x() + 0.01f, shoulder.y());
        Vec2 elbow = instance.pose().world(instance.node("LeftLowerArm")).origin();
        Vec2 upper = elbow.minus(shoulder);
        Vec2 lower = instance.pose().world(instance.node("LeftHand")).origin().minus(elbow);
        assertEquals(150, Math.abs(Math.toDegrees(Math.atan2(upper.cross(lower), upper.dot(lower)))), 0.1);
    }

    @Test
    void aFigureOnStubsWaddles() {
        Doll doll = new Doll()
                .layer(
                        "drawing",
                        stroke(0.8, 0, -0.6, 0, 0.9),
                        stroke(0.1, 0.45, -1.1, 0.5, -1.55),
                        stroke(0.1, -0.45, -1.1, -0.5, -1.55),
                        stroke(0.09, -1.3, 0, 1.3, 0));
        RigInstance instance = doll.compiled(doll.proposal().build()).instantiateStopped();
        instance.player().play("walk");
        // A quarter and three quarters of the way through, the left foot and then the right bears the weight.
        instance.update(8 / 30.0);
        float overLeft = instance.pose().tip(instance.node("Head")).x();
        instance.update(16 / 30.0);
        assertTrue(overLeft - instance.pose().tip(instance.node("Head")).x() > 0.3);
    }

    @Test
    void armsAreDrawnOverTheBodyAndLegsUnderIt() {
        Mesh mesh = RIG.polygons().get(0).mesh();
        Function<String, Double> place = bone -> {
            SkinBone skin = mesh.bones().stream()
                    .filter(each -> each.bone().is(RIG.named(bone).id()))
                    .findFirst()
                    .orElseThrow();
            return IntStream.range(0, mesh.indices().size())
                    .filter(i -> skin.weightOf(mesh.indices().get(i)) > 0.8)
                    .average()
                    .orElseThrow();
        };
        assertTrue(place.apply("RightLowerLeg") < place.apply("Spine")
                && place.apply("Head") < place.apply("LeftLowerArm"));
    }

    @Test
    void aMovedJointTakesBonesAndWeightsAlong() {
        AutoRig proposal = FLAT.proposal();
        Vec2 elbow = proposal.bones().stream()
                .filter(bone -> bone.name().equals("LeftLowerArm"))
                .findFirst()
                .orElseThrow()
                .head();
        Vec2 nearWrist = new Vec2(1.05f, 0.44f);
        Document moved = proposal.withJointMoved(elbow, nearWrist).build();
        assertEquals(0, head(moved, "LeftLowerArm").distance(nearWrist), 1e-4);
        Function<Document, Float> upperShare = rig -> {
            Node art = rig.polygons().get(0);
            int vertex = IntStream.range(0, art.mesh().vertexCount())
                    .boxed()
                    .min(Comparator.comparingDouble(i -> art.mesh().position(i).distance(new Vec2(0.88f, 0.51f))))
                    .orElseThrow();
            return WeightEdits.weights(rig, art.id(), rig.named("LeftUpperArm").id())[vertex];
        };
        assertTrue(upperShare.apply(RIG) < 0.5 && upperShare.apply(moved) > 0.5);
        assertSame(
                proposal,
                proposal.withJointMoved(
                        elbow,
                        proposal.bones().stream()
                                .filter(bone -> bone.name().equals("LeftHand"))
                                .findFirst()
                                .orElseThrow()
                                .head()));
    }

    @Test
    void legsThatAreDrawnTogetherPartWithoutLosingArt() {
        Doll doll = new Doll()
                .layer(
                        "drawing",
                        Doll.head(),
                        Doll.torso(),
                        Doll.arm(1),
                        Doll.arm(-1),
                        stroke(0.14, 0.13, 0, 0.13, -1.7),
                        stroke(0.14, -0.13, 0, -0.13, -1.7));
        Document rig = doll.proposal().build();
        assertEquals(List.of(), RigChecker.check(rig, doll.textures));
        RigInstance instance = doll.compiled(rig).instantiateStopped();
        instance.setTarget(instance.node("LeftFootTarget"), 0.8f, -1.4f);
        instance.setTarget(instance.node("RightFootTarget"), -0.8f, -1.4f);
        assertNull(instance.hit(0, -1.3f), "nothing is stretched between the feet");
        assertNotNull(instance.hit(0.8f, -1.4f));
    }

    @Test
    void layersAreRiggedFromTheirNamesAndOverlaps() {
        Doll doll = new Doll()
                .layer("Background", stroke(9, 0, 0, 0, 0.1))
                .layer("tail", stroke(0.06, -0.1, 0, -1.4, -0.5))
                .layer("thigh.L", stroke(0.12, 0.2, -0.1, 0.3, -0.6))
                .layer("shin.L", stroke(0.1, 0.3, -0.6, 0.3, -1.7))
                .layer("legRight", Doll.leg(-1))
                .layer("Body", Doll.torso())
                .layer("Head", Doll.head())
                .layer("left_arm", stroke(0.1, 0.25, 0.75, 0.6, 0.7))
                .layer("L forearm", stroke(0.1, 0.6, 0.7, 1.4, 0.3))
                .layer("rightarm", Doll.arm(-1))
                .layer("Layer 7", stroke(0.05, 0.1, 1.5, 0.2, 1.5));
        AutoRig proposal = doll.proposal();
        Document rig = proposal.build();
        assertEquals(0, head(rig, "LeftLowerLeg").distance(new Vec2(0.3f, -0.6f)), 0.08);
        assertEquals(0, head(rig, "LeftLowerArm").distance(new Vec2(0.6f, 0.7f)), 0.05);
        assertEquals(List.of("LeftUpperLeg"), bonesOf(rig, "thigh.L"));
        assertEquals(List.of("RightUpperArm", "RightLowerArm", "RightHand"), bonesOf(rig, "rightarm"));
        assertEquals(List.of("Head"), bonesOf(rig, "Layer 7"));
        assertTrue(bonesOf(rig, "tail").stream().allMatch(bone -> bone.startsWith("Tail")));
        assertEquals(Modifier.Kind.JIGGLE, rig.named("TailJiggle").modifier().kind());
        assertFalse(rig.named("Background").visible());
        assertEquals(1, proposal.warnings().size());
        assertEquals(List.of(), RigChecker.check(rig, doll.textures));
    }

    @Test
    void layersWithNoUsefulNamesAreRiggedByTheirShape() {
        Doll doll = new Doll()
                .layer("1", Doll.leg(1))
                .layer("2", Doll.leg(-1))
                .layer("3", Doll.torso(), Doll.head())
                .layer("4", Doll.arm(1))
                .layer("5", Doll.arm(-1));
        Document rig = doll.proposal().build();
        assertTrue(bonesOf(rig, "4").contains("LeftLowerArm"));
        assertFalse(bonesOf(rig, "1").contains("RightLowerLeg"));
    }

    @Test
    void aLayeredCreatureHangsEachPartFromTheOneThatItOverlaps() {
        Doll doll = new Doll()
                .layer("shell", stroke(0.6, -0.6, 0, 0.3, 0))
                .layer("stalk", stroke(0.08, 0.7, 0.1, 1.4, 0.8))
                .layer("pincer", stroke(0.06, 1.4, 0.8, 1.4, 1.6));
        AutoRig proposal = doll.proposal();
        Document rig = proposal.build();
        assertFalse(proposal.isHumanoid());
        assertTrue(rig.isWithin(
                rig.named(bonesOf(rig, "pincer").get(0)).id(),
                rig.named(bonesOf(rig, "stalk").get(0)).id()));
        RigInstance instance = doll.compiled(rig).instantiate();
        Vec2 before = instance.pose().tip(instance.node(bonesOf(rig, "pincer").get(0)));
        instance.update(0.8);
        assertTrue(
                instance.pose()
                                .tip(instance.node(bonesOf(rig, "pincer").get(0)))
                                .distance(before)
                        > 0.02,
                "it starts idling");
    }

    @Test
    void refusesBlankArtAndArtThatHasBones() {
        assertTrue(
                assertThrows(RigException.class, () -> new Doll().layer("empty").proposal())
                        .getMessage()
                        .contains("blank"));
        assertTrue(assertThrows(RigException.class, () -> AutoRig.of(RIG, FLAT.textures, AutoRig.Kind.AUTO))
                .getMessage()
                .contains("has bones"));
    }
}
