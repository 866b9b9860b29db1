package org.rig2d.app.editor.rig;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.polygon.WeightEdits;

/** A group at the origin holds two squares, from x = 4 to 6 and on to 8, between y = 2 and 4. Their middle is (6, 3). */
class GroupGizmoTest extends HeadlessEditor {
    private static final Vec2 MIDDLE = at(6, 3);
    private static final float RING = Gizmo.ARM * PIXEL;

    @BeforeEach
    void selectTheGroup() {
        Document rig = Document.empty("Rig");
        rig = rig.with(Node.of(new NodeId("hat"), "Hat", rig.root().id()));
        open(rig.with(square("Brim", 4)).with(square("Crown", 6)));
        select("Hat");
        key("C");
    }

    private static Node square(String name, float left) {
        Mesh mesh = Mesh.of(Floats.ofPoints(List.of(at(left, 2), at(left + 2, 2), at(left + 2, 4), at(left, 4))));
        return Node.of(new NodeId(name), name, new NodeId("hat"))
                .withPolygon(Polygon.of("").withMesh(mesh));
    }

    private void quarterTurnAbout(Vec2 pivot) {
        drag(pivot.plus(at(RING, 0)), pivot.plus(at(0, RING)));
    }

    /** The corner that began at (4, 2), which is (-2, -1) from the middle. */
    private Vec2 corner() {
        return Floats.of(editor.pose().vertices(id("Brim"))).point(0);
    }

    @Test
    void aGroupAndASelectionOfItsLayersTurnAboutTheirMiddle() {
        oneStep("Rotate Hat", () -> quarterTurnAbout(MIDDLE));
        assertNear(at(7, 1), corner());
        select("Brim", "Crown");
        oneStep("Rotate 2 nodes", () -> quarterTurnAbout(MIDDLE));
        assertNear(at(8, 4), corner());
        key("X");
        drag(at(7, 3.5), at(8, 4));
        assertNear(at(10, 5), corner());
    }

    @Test
    void aKeyedTurnStaysAboutTheMiddleBetweenItsKeysAndIsOneStep() {
        Document start = document();
        editor.workspace().set(Workspace.ANIMATE);
        key("C");
        seek(10);
        oneStep("Rotate Hat", () -> quarterTurnAbout(MIDDLE));
        assertNear(at(7, 1), corner());
        assertNull(track("Hat", Property.POSITION));
        seek(4);
        assertEquals(Math.sqrt(5), corner().distance(MIDDLE), 1e-4);
        seek(0);
        assertNear(at(4, 2), corner());
        editor.undo();
        assertSame(start, document());
    }

    @Test
    void boundArtTurnsAboutItsMiddleWhereItsBoneHasTakenIt() {
        Document rig = BoneEdits.add(document(), document().root().id(), "Head", at(0, 0), at(0, 1))
                .document();
        for (String layer : List.of("Brim", "Crown")) {
            rig = WeightEdits.set(rig, id(layer), Ints.EMPTY, rig.named("Head").id(), 1, true, editor.art());
        }
        animate(rig);
        key("V");
        drag(at(0, 0.5), at(10, 0.5));
        select("Hat");
        key("C");
        oneStep("Rotate Hat", () -> quarterTurnAbout(at(16, 3)));
        assertNear(at(17, 1), corner());
    }

    @Test
    void aPivotThatWasPlacedByKeepingTheArtStays() {
        key("V");
        run("rig.keepArt");
        drag(MIDDLE, at(4, 3));
        assertNear(at(4, 2), corner());
        run("rig.keepArt");
        key("C");
        quarterTurnAbout(at(4, 3));
        assertNear(at(5, 3), corner());
    }
}
