package org.rig2d.app.editor.rig;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.edit.NodeEdits;

class BoneToolTest extends HeadlessEditor {
    @BeforeEach
    void pickTheTool() {
        open(Document.empty("Rig"));
        key("N");
    }

    private int bones() {
        return document().bones(document().root().id()).size();
    }

    @Test
    void drawsAChainAndBranchesFromIt() {
        drag(at(0, 0), at(1.5, 0));
        click(at(2.5, 0));
        key("Esc");
        assertEquals("Rig/Bone/Bone2", document().path(id("Bone2")));
        assertNear(at(1.5, 0), head("Bone2"));
        assertNear(at(2.5, 0), tip("Bone2"));

        drag(at(1.5, 0), at(1.5, 1));
        assertEquals("Rig/Bone/Bone3", document().path(id("Bone3")));
        assertEquals(
                List.of("Open", "Add bone", "Add bone", "Add bone"),
                editor.history().names());

        // A grown child is 0.8 of its parent.
        key("E");
        assertNear(at(1.5, 1.8), tip("Bone4"));

        select("Bone");
        run("rig.split");
        assertEquals(5, bones());
        assertNear(at(0.75, 0), tip("Bone"));
    }

    @Test
    void afterEscapeLimbsHangFromTheNearestBoneOfTheTrunk() {
        drag(at(0, 0), at(0, 1));
        click(at(0, 2));
        key("Esc");
        drag(at(0.4, 1.8), at(1.4, 1.8));
        drag(at(-0.4, 1.8), at(-1.4, 1.8));
        key("Esc");
        click(at(0.3, 0));
        click(at(0.3, -1));
        key("Esc");
        // The far leg, drawn over the near one.
        drag(at(0.32, -0.1), at(0.4, -1.2));
        assertEquals(
                List.of("Rig/Bone/Bone2/Bone3", "Rig/Bone/Bone2/Bone4", "Rig/Bone/Bone5", "Rig/Bone/Bone6"),
                Stream.of("Bone3", "Bone4", "Bone5", "Bone6")
                        .map(name -> document().path(id(name)))
                        .toList());

        select("Rig");
        drag(at(3, 0), at(4, 0));
        assertEquals("Rig/Bone7", document().path(id("Bone7")));
    }

    @Test
    void aClickCarriesAChainOnOverAnotherLimbButChoosesABoneOfTheTrunk() {
        drag(at(0, 0), at(0, 2));
        drag(at(0.5, 0), at(1.5, 0));
        click(at(3, 0));
        drag(at(0.3, 0), at(1.2, 0));
        oneStep("Add bone", () -> click(at(2.5, 0)));
        assertEquals("Rig/Bone/Bone4/Bone5", document().path(id("Bone5")));
        assertNear(at(2.5, 0), tip("Bone5"));

        click(at(0, 1));
        assertEquals(5, bones());
        assertEquals(id("Bone"), editor.selection().primary().id());
    }

    /** A group with one rectangular layer. */
    private static Document part(Document rig, String group, float left, float bottom, float right, float top) {
        NodeEdits.Added added = NodeEdits.add(rig, rig.root().id(), group);
        Mesh box = Mesh.of(Floats.of(left, bottom, right, bottom, right, top, left, top));
        return NodeEdits.add(
                        added.document(),
                        added.id(),
                        "Paint Layer 1",
                        node -> NodeNotes.withLocked(node, true)
                                .withPolygon(Polygon.of("").withMesh(box)))
                .document();
    }

    private List<String> names() {
        return document().bones(document().root().id()).stream().map(Node::name).toList();
    }

    @Test
    void bonesAreNamedAfterThePartsUnderThemAndCanBeRenamedTogether() {
        Document rig = part(Document.empty("Rig"), "Background", -9, -9, 9, 9);
        rig = part(rig, "Torso", -1, 0, 1, 3);
        rig = part(rig, "RightUpperArm", -2, 2.3f, -0.3f, 2.7f);
        rig = part(rig, "leg", 0.3f, -2, 0.7f, 0);
        open(part(rig, "leg copy", -0.7f, -2, -0.3f, 0));
        key("N");
        drag(at(0, 0.2), at(0, 2.8));
        drag(at(-0.4, 2.5), at(-1.9, 2.5));
        click(at(-3, 2.5));
        drag(at(0.5, 0), at(0.5, -1));
        click(at(0.5, -2));
        drag(at(-0.5, 0), at(-0.5, -2));
        List<String> drawn = List.of("Torso_bone", "UpperArm_R", "Bone_R", "leg_L", "leg_2_L", "leg_R");
        assertEquals(drawn, names());

        select("leg_L", "leg_2_L");
        for (String pattern : List.of("Limb_L", "Limb>Leg", "Far#*")) {
            dialogs.reply(pattern);
            oneStep("Rename 2 nodes", () -> new Renaming(editor).ask(dialogs));
        }
        assertEquals(List.of("Far1Leg_1_L", "Far2Leg_2_L"), names().subList(3, 5));
        oneStep("Name bones", () -> run("rig.nameBones"));
        assertEquals(drawn, names());
    }

    @Test
    void theTrunkIsNotNamedAfterALimbThatLiesOverIt() {
        open(part(part(Document.empty("Rig"), "Dress", -1, 0, 1, 3), "Left Shoulder Pad", -0.5f, 2, 0.5f, 3));
        key("N");
        drag(at(0, 0), at(0, 2));
        click(at(0, 3));
        assertEquals(List.of("Dress_bone", "Dress_2"), names());
    }

    @Test
    void aLimbThatWasCopiedWithItsNameGetsTheOtherSide() {
        Document rig = part(Document.empty("Rig"), "Torso", -1, 0, 1, 3);
        rig = part(part(rig, "Right Leg", 0.3f, -2, 0.7f, 0), "Right Shin", 0.3f, -4, 0.7f, -2);
        open(part(part(rig, "Right Leg copy", -0.7f, -2, -0.3f, 0), "Right Shin copy", -0.7f, -4, -0.3f, -2));
        key("N");
        drag(at(0, 0.2), at(0, 2.8));
        for (double x : List.of(-0.5, 0.5)) {
            drag(at(x, 0), at(x, -2));
            click(at(x, -4));
        }
        assertEquals(List.of("Torso_bone", "Leg_R", "Shin_R", "Leg_L", "Shin_L"), names());
    }

    @Test
    void twoClicksMakeABoneUnlessEscapeComesBetween() {
        click(at(5, 5));
        key("Esc");
        click(at(1, 1));
        assertEquals(0, bones());
        oneStep("Add bone", () -> click(at(1, 2)));
        assertNear(at(1, 1), head("Bone"));
        assertNear(at(1, 2), tip("Bone"));
    }

    @Test
    void shiftSnapsToFifteenDegreesAndKeepsTheLength() {
        drag(at(0, 0), Vec2.polar(2, Math.toRadians(34)), Held.SHIFT);
        assertNear(at(Math.sqrt(3), 1), tip("Bone"));
    }

    @Test
    void aDragThatComesBackDrawsNothing() {
        hold(at(0, 0), at(1, 0));
        assertEquals(2, editor.shown().nodes().size());
        toolbox.release(pointer(at(0.01, 0)));
        assertEquals(1, editor.shown().nodes().size());
        assertFalse(editor.history().canUndo());
    }

    @Test
    void symmetryDrawsAndMovesTheTwin() {
        drag(at(0, -1), at(0, 1));
        key("M");
        drag(at(0.5, 1), at(1.5, 1));
        click(at(2.5, 0));
        assertEquals(5, bones());
        assertNear(at(-2.5, 0), tip("Bone3_R"));

        key("V");
        drag(at(1, 1), at(1, 2));
        assertNear(at(-2.5, 1), tip("Bone3_R"));
    }
}
