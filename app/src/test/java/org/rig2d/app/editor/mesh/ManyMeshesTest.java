package org.rig2d.app.editor.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.polygon.Triangulation;
import org.rig2d.polygon.WeightEdits;

/**
 * Two sleeves, from x = 1 to 5 and mirrored, between y = 0 and 1. The fill has a column of points at each whole x, and the
 * line art at each half too. The left one has a cuff 0.2 above it, and a hidden layer. All follow the forearm.
 */
class ManyMeshesTest extends HeadlessEditor {
    @BeforeEach
    void selectASleeve() {
        Document rig = Document.empty("Rig");
        NodeEdits.Added spine = BoneEdits.add(rig, rig.root().id(), "Spine", at(0, -1), at(0, 0.5));
        rig = spine.document();
        for (int way : new int[] {1, -1}) {
            String side = way > 0 ? "_L" : "_R";
            NodeEdits.Added arm = BoneEdits.add(rig, spine.id(), "Arm" + side, at(way, 0.5), at(3 * way, 0.5));
            rig = BoneEdits.add(arm.document(), arm.id(), "Forearm" + side, at(3 * way, 0.5), at(5 * way, 0.5))
                    .document();
            rig = rig.with(Node.of(
                    new NodeId("Sleeve" + side), "Sleeve" + side, rig.root().id()));
            rig = strip(strip(rig, "Fill", side, 4, 0), "Line", side, 8, 0);
        }
        rig = strip(strip(rig, "Cuff", "_L", 4, 1.2), "Spare", "_L", 4, 0);
        open(rig.update(new NodeId("Spare_L"), node -> node.withVisible(false)));
        select("Sleeve_L");
    }

    private Document strip(Document rig, String name, String side, int columns, double bottom) {
        double left = side.equals("_L") ? 1 : -5;
        List<Vec2> outline = Stream.concat(
                        IntStream.rangeClosed(0, columns).mapToObj(i -> at(left + 4.0 * i / columns, bottom)),
                        IntStream.rangeClosed(0, columns).mapToObj(i -> at(left + 4 - 4.0 * i / columns, bottom + 1)))
                .toList();
        NodeId id = new NodeId(name + side);
        Document with = rig.with(Node.of(id, name + side, new NodeId("Sleeve" + side))
                .withPolygon(Polygon.of("").withMesh(Triangulation.of(Mesh.of(Floats.ofPoints(outline))))));
        return WeightEdits.set(with, id, Ints.EMPTY, rig.named("Forearm" + side).id(), 1, true, editor.art());
    }

    private int vertex(String layer, double x, double y) {
        Mesh mesh = document().node(id(layer)).mesh();
        return IntStream.range(0, mesh.vertexCount())
                .filter(vertex -> mesh.position(vertex).distance(at(x, y)) < 1e-3)
                .findFirst()
                .orElseThrow();
    }

    private Vec2 shown(String layer, double x, double y) {
        return Floats.of(editor.pose().vertices(id(layer))).point(vertex(layer, x, y));
    }

    private float weight(String layer, String bone, double x, double y) {
        return WeightEdits.weights(document(), id(layer), id(bone))[vertex(layer, x, y)];
    }

    private PointsTool deforming() {
        editor.workspace().set(Workspace.ANIMATE);
        key("P");
        return (PointsTool) toolbox.tool();
    }

    @Test
    void aPointOfTheFillTakesItsLineArtAlongOnBothSides() {
        deforming();
        key("M");
        oneStep("Deform", () -> drag(at(3, 0), at(3, -0.4)));
        assertNear(at(3, -0.4), shown("Fill_L", 3, 0));
        assertNear(at(3, -0.4), shown("Line_L", 3, 0));
        assertNear(at(3.5, -0.2), shown("Line_L", 3.5, 0));
        assertNear(at(-3.5, -0.2), shown("Line_R", -3.5, 0));
        assertNear(at(3, 0), shown("Spare_L", 3, 0));

        oneStep("Reset deform", () -> run("edit.delete"));
        assertNear(at(3, 0), shown("Fill_L", 3, 0));
        assertNear(at(3, 0), shown("Line_L", 3, 0));
    }

    @Test
    void softSelectionCrossesToALayerThatOverlapsButNotOverAGap() {
        PointsTool tool = deforming();
        tool.soft.set(true);
        tool.radius.set(3f);
        // Only the line art has this point. Half the radius away a point takes half the drag.
        drag(at(2.5, 1), at(2.5, 0.6));
        assertNear(at(4, 0.8), shown("Fill_L", 4, 1));
        assertNear(at(4, 0.8), shown("Line_L", 4, 1));
        assertNear(at(3, 1.2), shown("Cuff_L", 3, 1.2));
    }

    @Test
    void softSelectionGoesRoundASlitAndNotOverIt() {
        // A hairpin: its tips are 0.2 apart, and 8.2 by the way round.
        List<Vec2> outline =
                List.of(at(0, 4), at(5, 4), at(5, 6.2), at(0, 6.2), at(0, 5.2), at(4, 5.2), at(4, 5), at(0, 5));
        open(document()
                .with(Node.of(new NodeId("pin"), "Pin", document().root().id())
                        .withPolygon(Polygon.of("").withMesh(Triangulation.of(Mesh.of(Floats.ofPoints(outline)))))));
        select("Pin");
        PointsTool tool = deforming();
        tool.soft.set(true);
        tool.radius.set(2f);
        drag(at(0, 5), at(-0.4, 5));
        assertNear(at(-0.2, 4), shown("Pin", 0, 4));
        assertNear(at(0, 5.2), shown("Pin", 0, 5.2));
    }

    @Test
    void aMeshThatTwoSelectedLayersShareMovesOnce() {
        open(document()
                .update(
                        id("Line_L"),
                        node -> node.withPolygon(node.polygon().withMesh(Mesh.linkedTo(Ref.to(id("Fill_L")))))));
        select("Sleeve_L");
        key("P");
        oneStep("Move points", () -> drag(at(3, 0), at(3, -0.4)));
        assertNear(at(3, -0.4), shown("Fill_L", 3, -0.4));
        key("G");
        drag(at(4, 0), at(4.1, 0), Held.CONTROL);
        assertEquals(0.65, weight("Fill_L", "Forearm_L", 4, 0), 1e-4);
    }

    @Test
    void pointsAreAddedToAndDeletedFromEveryLayerThere() {
        key("P");
        Document before = document();
        oneStep("Add point", () -> click(at(2.25, 0.5), Held.CONTROL));
        assertEquals(List.of(1, 1, 0), internalPoints());
        oneStep("Delete points", () -> run("edit.delete"));
        assertEquals(List.of(0, 0, 0), internalPoints());
        assertEquals(before.node(id("Cuff_L")), document().node(id("Cuff_L")));
    }

    private List<Integer> internalPoints() {
        return Stream.of("Fill_L", "Line_L", "Cuff_L")
                .map(layer -> document().named(layer).mesh().internal())
                .toList();
    }

    @Test
    void oneStrokePaintsEveryLayerAndItsTwin() {
        key("G");
        key("M");
        click(at(1.6, 0.5));
        assertEquals(List.of(id("Arm_L"), id("Sleeve_L")), editor.selection().ids());
        oneStep("Paint weights", () -> drag(at(1.9, 0), at(2.1, 0)));
        for (String layer : List.of("Fill", "Line")) {
            assertEquals(0.35, weight(layer + "_L", "Arm_L", 2, 0), 1e-4);
            assertEquals(0.35, weight(layer + "_R", "Arm_R", -2, 0), 1e-4);
        }
        assertEquals(0, weight("Spare_L", "Arm_L", 2, 0));
    }

    @Test
    void layersWithDifferentBonesHandWeightToTheSameOne() {
        // By itself the fill would hand the arm's weight to the spine, and the line art to the forearm.
        Document rig = WeightEdits.unbind(document(), id("Fill_L"), Ints.EMPTY, List.of(), editor.art());
        rig = WeightEdits.set(rig, id("Fill_L"), Ints.EMPTY, id("Arm_L"), 1, true, editor.art());
        open(WeightEdits.set(rig, id("Line_L"), Ints.of(vertex("Line_L", 2, 0)), id("Arm_L"), 1, true, editor.art()));
        select("Sleeve_L", "Arm_L");
        key("G");
        drag(at(1.9, 0), at(2.1, 0), Held.CONTROL);
        assertEquals(0.35, weight("Line_L", "Forearm_L", 2, 0), 1e-4);
        assertEquals(0.35, weight("Fill_L", "Forearm_L", 2, 0), 1e-4);
    }

    @Test
    void weightCommandsTakeThePickedPointsOfAllLayersAndWeldCopiesAcrossThem() {
        key("P");
        drag(at(0.5, -0.5), at(2.2, 1.1));
        select("Arm_L");
        oneStep("Bind points", () -> run("weights.bind"));
        assertEquals(1, weight("Fill_L", "Arm_L", 2, 1));
        assertEquals(1, weight("Line_L", "Arm_L", 1.5, 0));
        assertEquals(0, weight("Line_L", "Arm_L", 2.5, 0));
        assertEquals(0, weight("Cuff_L", "Arm_L", 1, 1.2));

        assertTrue(toolbox.tool().escape());
        select("Fill_L", "Line_L", "Cuff_L");
        oneStep("Weld weights", () -> run("weights.weld"));
        assertEquals(0.5, weight("Line_L", "Arm_L", 2.5, 0), 1e-4);
    }

    @Test
    void aGroupsWeightsAreMirroredLayerByLayerAndAutoLeavesThemTogether() {
        key("P");
        drag(at(0.5, -0.5), at(2.2, 1.1));
        select("Arm_L");
        run("weights.bind");
        toolbox.tool().escape();
        oneStep("Mirror weights", () -> run("mirror.weights"));
        assertEquals(1, weight("Fill_R", "Arm_R", -2, 1), 1e-4);
        assertEquals(1, weight("Line_R", "Arm_R", -1.5, 0), 1e-4);

        oneStep("Auto weights", () -> run("weights.auto"));
        // The elbow is at x = 3, where each bone has about half.
        assertEquals(0.5, weight("Fill_L", "Arm_L", 3, 0), 0.2);
        assertEquals(weight("Fill_L", "Arm_L", 3, 0), weight("Line_L", "Arm_L", 3, 0), 1e-3);
    }

    @Test
    void aGroupsTwinMovesAsItsImage() {
        key("M");
        key("V");
        oneStep("Move Sleeve_L", () -> drag(at(2, 0.2), at(2.5, -0.8)));
        assertNear(at(3.5, -1), shown("Fill_L", 3, 0));
        assertNear(at(-3.5, -1), shown("Fill_R", -3, 0));
    }

    @Test
    void aSelectionThatAToolCannotTakeIsExplained() {
        key("U");
        assertTrue(toolbox.hint().contains("one picture at a time"), toolbox.hint());
        key("P");
        editor.edit("Lock", rig -> rig.mapNodes(node -> NodeNotes.withLocked(node, true)));
        assertTrue(toolbox.hint().contains("locked"), toolbox.hint());
        editor.edit("Hide", rig -> rig.update(id("Sleeve_L"), node -> node.withVisible(false)));
        assertTrue(toolbox.hint().contains("hidden"), toolbox.hint());
    }
}
