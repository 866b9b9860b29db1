package org.rig2d.app.editor.masks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.tree.MaskEdits;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Mirror;

/** A pupil hangs out of the right of an eye, which lies on a face. */
class MasksFeatureTest extends HeadlessEditor {
    @BeforeEach
    void openFace() {
        Document empty = Document.empty("Root");
        NodeId root = empty.root().id();
        Node socket = Node.of(new NodeId("socket"), "socket_L", root).asBone(Bone.of(new Vec2(2, 0), 0, 1));
        open(empty.with(square("face", root, 0, 5))
                .with(socket)
                .with(square("eye", socket.id(), 0, 1))
                .with(square("pupil", socket.id(), 0.8f, 0.5f))
                .with(square("glint", socket.id(), 0.8f, 0.3f)));
    }

    private static Node square(String name, NodeId parent, float x, float half) {
        Mesh mesh = Mesh.of(Floats.of(-half, -half, half, -half, half, half, -half, half))
                .withIndices(Ints.of(0, 1, 2, 0, 2, 3));
        return Node.of(new NodeId(name), name, parent)
                .withTransform(Transform.at(new Vec2(x, 0), 0))
                .withPolygon(Polygon.of("").withMesh(mesh));
    }

    private List<String> seenAt(double x, double y) {
        return Lists.map(Picking.layers(editor, at(x, y)), Node::name);
    }

    private void maskPupil() {
        select("pupil");
        oneStep("Mask with the art below", () -> run("mask.toArt"));
    }

    @Test
    void artIsClippedToTheArtBelowAndTheNextJoinsItsBase() {
        maskPupil();
        assertEquals(List.of("glint", "face"), seenAt(3.05, 0));
        select("glint");
        run("mask.toArt");
        assertEquals(1, MaskEdits.all(document()).size());
        assertEquals(List.of("face"), seenAt(3.05, 0));
        assertEquals(List.of("glint", "pupil", "eye", "face"), seenAt(2.9, 0));

        oneStep("Release from masks", () -> run("mask.release"));
        assertEquals(List.of("glint", "face"), seenAt(3.05, 0));
        select("eye mask", "glint");
        draw();
        oneStep("Add to mask", () -> run("mask.add"));
        assertEquals(List.of("face"), seenAt(3.05, 0));
    }

    @Test
    void newShapeClipsAndIsDraggedAndMirrored() {
        select("eye");
        oneStep("Mask with a shape", () -> run("mask.toShape"));
        draw();
        assertFalse(seenAt(1.1, 0.6).contains("eye"));
        assertTrue(seenAt(1.3, 0.6).contains("eye"));

        run("tool.points");
        drag(at(1.2, 0.8), at(0.5, 0.8));
        assertTrue(seenAt(1.1, 0.6).contains("eye"));
        assertFalse(seenAt(1.1, -0.7).contains("eye"));

        editor.commit("Mirror", Mirror.character(document(), Axis.X, editor.art()));
        assertTrue(seenAt(-1.1, 0.6).contains("eye"));
        assertFalse(seenAt(-1.1, -0.7).contains("eye"));
    }

    @Test
    void twinIsClippedToItsOwnEye() {
        maskPupil();
        editor.commit("Twin", Mirror.makeTwin(document(), id("socket_L"), Axis.X, editor.art()));

        assertEquals(List.of("face"), seenAt(-3.2, 0));
        assertEquals(List.of("pupil", "eye", "face"), seenAt(-2.4, 0));
    }

    @Test
    void copyIsMaskedAsItsOriginalAndDeletingTheBaseFreesIt() {
        maskPupil();
        NodeEdits.Added alone = NodeEdits.duplicate(document(), id("pupil"));
        assertEquals(List.of("eye mask"), Lists.map(MaskEdits.over(alone.document(), alone.id()), Node::name));

        List<NodeEdits.Added> both = NodeEdits.duplicate(document(), List.of(id("eye"), id("pupil")));
        assertEquals(
                List.of(both.get(0).id()),
                Lists.map(
                        MaskEdits.over(both.get(0).document(), both.get(1).id()),
                        mask -> MaskEdits.of(mask).art().id()));

        editor.commit("Delete", NodeEdits.delete(document(), List.of(id("eye"))));
        assertEquals(List.of("pupil", "face"), seenAt(3.2, 0));
        assertEquals(List.of(), editor.asset().warnings());
        assertEquals(
                List.of("Root", "face", "socket_L", "pupil", "glint"),
                Lists.map(document().nodes(), Node::name));
    }

    @Test
    void pictureOfTwoPupilsIsClippedToTheEyesAndNotToTheFaceBetweenThem() {
        Document both = document();
        for (String name : List.of("eyes", "pupils")) {
            float w = name.equals("eyes") ? 1 : 0.5f;
            Mesh two = Mesh.of(Floats.of(-2 - w, 3, -2 + w, 3, -2, 3 + w, 2 - w, 3, 2 + w, 3, 2, 3 + w))
                    .withIndices(Ints.of(0, 1, 2, 3, 4, 5));
            both = both.with(Node.of(new NodeId(name), name, both.root().id())
                    .withPolygon(Polygon.of("").withMesh(two)));
        }
        open(both);
        select("pupils");
        run("mask.toArt");
        assertEquals(
                id("eyes"), MaskEdits.of(MaskEdits.all(document()).get(0)).art().id());
    }

    @Test
    void deletedArtLeavesTheListOfItsMask() {
        maskPupil();
        editor.commit("Delete", NodeEdits.delete(document(), List.of(id("pupil"))));
        assertEquals(List.of(), MaskEdits.of(document().named("eye mask")).clips());
    }

    @Test
    void artThatHangsFromItsBaseIsClippedToIt() {
        editor.commit("Reparent", document().with(document().named("pupil").withParent(id("eye"))));
        maskPupil();
        assertEquals(List.of("face"), seenAt(3.2, 0));
        assertEquals(List.of("pupil", "eye", "face"), seenAt(2.4, 0));
        assertEquals(List.of(), editor.asset().warnings());
    }

    @Test
    void twinIsClippedToABaseThatReachesBothSides() {
        editor.commit(
                "Stripe", document().with(square("stripe_L", document().root().id(), 5, 1)));
        editor.commit("Mask", MaskEdits.clipTo(document(), id("face"), List.of(id("stripe_L"))));
        editor.commit("Twin", Mirror.makeTwin(document(), id("stripe_L"), Axis.X, editor.art()));
        assertEquals(List.of("stripe_R", "face"), seenAt(-4.5, 0));
        assertEquals(List.of(), seenAt(-5.5, 0));
    }

    @Test
    void twinIsClippedToTheTwinThatItsBaseHasAlready() {
        editor.commit("Twin", Mirror.makeTwin(document(), id("socket_L"), Axis.X, editor.art()));
        NodeId eye = document().children(id("socket_L")).get(0).id();
        editor.commit(
                "Lid", document().with(square("lid_L", id("socket_L"), -1, 0.5f).withZIndex(1)));
        editor.commit("Mask", MaskEdits.clipTo(document(), eye, List.of(id("lid_L"))));
        editor.commit("Twin", Mirror.makeTwin(document(), id("lid_L"), Axis.X, editor.art()));
        assertEquals(List.of("lid_R", "eye", "face"), seenAt(-1.2, 0));
        assertEquals(List.of("face"), seenAt(-0.8, 0));
    }

    @Test
    void isolatedArtShowsWholeWithoutItsBase() {
        maskPupil();
        editor.isolation().start();

        assertEquals(List.of("pupil"), seenAt(3.2, 0));
    }

    @Test
    void artWithNothingBehindItIsRefusedByName() {
        select("face");
        run("mask.toArt");

        assertNotice("behind 'face'");
    }
}
