package org.rig2d.ik;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.ik.Rig.assertNear;
import static org.rig2d.ik.Rig.id;
import static org.rig2d.ik.Rig.origin;
import static org.rig2d.ik.Rig.ref;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier.Kind;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.KeyEdits;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.edit.RagdollEdits;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.play.Pose;

/** The edits that add modifiers and bodies, judged by how the rig then plays. */
class AddingTest {
    private static Rig leg(float knee) {
        return new Rig()
                .bone("hip", "rig", 0, 2, 0, 0.3f)
                .bone("thigh", "hip", 0.3f, 0, -1.4f, 1)
                .bone("shin", "thigh", 1, 0, knee, 1)
                .bone("foot", "shin", 1, 0, 1.7f, 0.4f)
                .bone("other", "rig", 3, 1, 0.4f, 1);
    }

    private static NodeId add(Rig rig, Kind kind, String bones) {
        NodeEdits.Added added = ModifierEdits.add(
                rig.document, kind, Stream.of(bones.split(" ")).map(Rig::id).toList());
        rig.document = added.document();
        return added.id();
    }

    @ParameterizedTest
    @CsvSource({
        "LOOK_AT, foot",
        "LOOK_AT, thigh",
        "TWO_BONE_IK, thigh",
        "TWO_BONE_IK, foot",
        "TWO_BONE_IK, shin thigh",
        "TWO_BONE_IK, thigh shin foot",
        "FABRIK, hip",
        "CCDIK, hip shin",
        "JIGGLE, thigh",
        "FOLLOW, foot",
        "FOLLOW, foot other",
        "COPY_TRANSFORM, shin",
        "COPY_TRANSFORM, shin other",
        "DRIVER, shin"
    })
    void addingOneMovesNothingAndRemovingItLeavesNothing(Kind kind, String bones) {
        for (int variant = 0; variant < 4; variant++) {
            Rig rig = leg(variant % 2 == 0 ? 0.5f : -0.5f).scale("rig", variant < 2 ? 1 : -1.5f, 1);
            Pose before = rig.pose();
            NodeId added = add(rig, kind, bones);
            Evaluator playing = rig.start();
            playing.update(0.1);
            assertEquals(List.of(), rig.warnings());
            for (String bone : List.of("thigh", "shin", "foot")) {
                assertNear(before.tip(id(bone)), playing.pose().tip(id(bone)), 1e-3);
            }
            assertEquals(
                    before.document().nodes().size(),
                    ModifierEdits.remove(rig.document, added).nodes().size());
        }
    }

    @Test
    void aFootStaysPlantedAndFlatWhileTheHipDrops() {
        Rig rig = leg(-0.5f);
        Pose before = rig.pose();
        add(rig, Kind.TWO_BONE_IK, "thigh shin foot");
        Pose crouched = rig.place("hip", local -> local.withPosition(new Vec2(-0.2f, 1.3f)))
                .pose();
        assertNear(origin(before, "foot"), origin(crouched, "foot"), 1e-4);
        assertNear(before.tip(id("foot")), crouched.tip(id("foot")), 1e-4);
    }

    @Test
    void aChainAddedLaterAboveAnotherStillRunsFirst() {
        Rig rig = leg(-0.5f);
        NodeId foot = add(rig, Kind.TWO_BONE_IK, "thigh shin");
        NodeId gaze = add(rig, Kind.LOOK_AT, "hip");
        rig.document = rig.document.update(gaze, node -> node.withTransform(Transform.at(new Vec2(1, 1.5f), 0)));
        assertNear(rig.pose().world(foot).origin(), origin(rig.pose(), "foot"), 1e-4);
    }

    @ParameterizedTest
    @CsvSource({
        "TWO_BONE_IK, other, for one bone",
        "TWO_BONE_IK, hip foot, for a longer chain",
        "FABRIK, shin other, in one line",
        "LOOK_AT, hip foot, can't hang"
    })
    void aSelectionThatDoesNotSuitSaysWhatWould(Kind kind, String bones, String advice) {
        String message = assertThrows(RigException.class, () -> add(leg(0.5f), kind, bones))
                .getMessage();
        assertTrue(message.contains(advice), message);
    }

    @Test
    void deletingTheLastBoneShortensTheChain() {
        Rig rig = leg(0.5f);
        NodeId chain = add(rig, Kind.FABRIK, "thigh foot");
        rig.document = NodeEdits.delete(rig.document, List.of(id("foot")));
        assertEquals(List.of(id("thigh"), id("shin")), BoneChains.driven(rig.document, chain));
        assertEquals(List.of(), rig.warnings());
    }

    /** A strip 0.6 wide, from y = −0.1 to 0.5, along two bones of length 1 under a root with no art. */
    private static Rig sleeve() {
        Mesh mesh = Mesh.of(Floats.of(
                        0, -0.1f, 0.99f, -0.1f, 1.01f, -0.1f, 2, -0.1f, 2, 0.5f, 1.01f, 0.5f, 0.99f, 0.5f, 0, 0.5f))
                .withBones(List.of(
                        SkinBone.of(ref("b0"), 1, 1, 0, 0, 0, 0, 1, 1),
                        SkinBone.of(ref("b1"), 0, 0, 1, 1, 1, 1, 0, 0)));
        return new Rig()
                .bone("stilt", "rig", 0, -3, 0, 3)
                .bone("b0", "stilt", 0, 3, 0, 1)
                .bone("b1", "b0", 1, 0, 0, 1)
                .node("art", "rig", 0, 0)
                .update("art", node -> node.withPolygon(Polygon.of("").withMesh(mesh)));
    }

    @Test
    void capsulesFitTheSkinnedArtAndTheFloorTouchesIt() {
        NodeEdits.Added built = RagdollEdits.build(sleeve().document, id("rig"), TextureSizes.NONE);
        List<Node> bodies = built.document().children(built.id());
        assertEquals(List.of("b0", "b1"), bodies.stream().map(Node::name).toList());
        for (Node body : bodies) {
            assertNear(0.6, 1, body.collider().size(), 0.02);
            assertNear(0.5, 0.2, body.collider().offset(), 0.02);
        }
        NodeEdits.Added floor = RagdollEdits.addFloor(built.document(), TextureSizes.NONE);
        Node slab = floor.document().node(floor.id());
        assertEquals(
                -0.1,
                slab.transform().position().y()
                        + slab.collider().offset().y()
                        + slab.collider().size().y() / 2,
                1e-5);
    }

    @Test
    void rebuildingKeepsTheKeysAndRemovingLeavesNothing() {
        Rig rig = sleeve().clip("die", 1, LoopMode.NONE);
        Document built =
                RagdollEdits.build(rig.document, id("rig"), TextureSizes.NONE).document();
        Document keyed = KeyEdits.set(built, "die", id("rig"), Property.INFLUENCE, 0.5f, Value.of(1));
        assertEquals(
                keyed, RagdollEdits.build(keyed, id("rig"), TextureSizes.NONE).document());
        assertEquals(rig.document, RagdollEdits.remove(keyed, id("rig")));
    }

    @Test
    void limbsUnderARootWithNoBodyStayOneFigure() {
        Rig rig = new Rig()
                .bone("pelvis", "rig", 0, 0, 0, 0)
                .bone("spine", "pelvis", 0, 0, 1.5f, 2)
                .bone("leg", "pelvis", 0.1f, 0, -1.5f, 1);
        NodeEdits.Added built = RagdollEdits.build(rig.document, id("rig"), TextureSizes.NONE);
        rig.document = built.document()
                .update(id("rig"), node -> node.withRagdoll(node.ragdoll().withInfluence(1)));
        Evaluator playing = rig.start();
        ((RagdollControl) playing.solverStates()[0]).push(rig.document.indexOf(id("leg")), 9, 0);
        playing.update(1);
        assertEquals(0.1, origin(playing.pose(), "leg").distance(origin(playing.pose(), "spine")), 0.01);
    }
}
