package org.rig2d.app.editor.paths;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.internal.curve.PathLine;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Weights;
import org.rig2d.runtime.format.RigFormat;

class PenToolTest extends HeadlessEditor {
    @BeforeEach
    void takeThePen() {
        Document bare = puppet();
        open(BoneEdits.add(bare, bare.root().id(), "car", at(20, 0), at(21, 0)).document());
        run("tool.pen");
    }

    private PathLine line() {
        return PosedPath.of(editor.pose(), editor.shown().named("Path")).line();
    }

    /** Smooth at (10, 0) and (14, 0), both heading right, and with a corner at (14, 4). */
    private void drawThree() {
        drag(at(10, 0), at(11, 0));
        oneStep("Add path", () -> drag(at(14, 0), at(15, 0)));
        oneStep("Add path point", () -> click(at(14, 4)));
    }

    private void assertVertices(int point, Vec2 before, Vec2 at, Vec2 after) {
        assertNear(before, line().vertices().point(3 * point));
        assertNear(at, line().point(point));
        assertNear(after, line().vertices().point(3 * point + 2));
    }

    @Test
    void dragsMakeCurvesClicksCornersAndTheOtherEndClosesIt() {
        drawThree();
        assertVertices(1, at(13, 0), at(14, 0), at(15, 0));
        assertVertices(2, at(14, 4), at(14, 4), at(14, 4));
        oneStep("Close path", () -> click(at(10, 0)));
        assertTrue(line().closed());
        Document saved = RigFormat.load(saveAs("pen.rig.toml")).document();
        assertEquals(document().named("Path").components(), saved.named("Path").components());
    }

    @Test
    void aLonePointIsNeverKept() {
        Document before = document();
        click(at(10, 0));
        key("Esc");
        click(at(12, 0));
        assertEquals(before, document());
    }

    @Test
    void itGrowsFromItsStartToo() {
        drawThree();
        key("Esc");
        click(at(10, 0));
        drag(at(8, 2), at(7, 2));
        assertVertices(0, at(7, 2), at(8, 2), at(9, 2));
        assertNear(at(10, 0), line().point(1));
    }

    @Test
    void handlesStayInLineUnlessAltPartsThem() {
        drawThree();
        oneStep("Move path handle", () -> drag(at(15, 0), at(14, 2)));
        assertVertices(1, at(14, -1), at(14, 0), at(14, 2));
        drag(at(14, 2), at(16, 0), Held.ALT);
        drag(at(16, 0), at(16, 1));
        oneStep("Move path point", () -> drag(at(14, 0), at(15, 0)));
        assertVertices(1, at(15, -1), at(15, 0), at(17, 1));
        oneStep("Sharpen path point", () -> click(at(15, 0), Held.ALT));
        assertVertices(1, at(15, 0), at(15, 0), at(15, 0));
        oneStep("Smooth path point", () -> click(at(15, 0), Held.ALT));
        assertEquals(Math.PI / 4, line().vertices().point(5).minus(at(15, 0)).angle(), 1e-3);
    }

    @Test
    void inAnimateADragKeysTheShapeWhichAPointAddedLaterKeeps() {
        drawThree();
        editor.workspace().set(Workspace.ANIMATE);
        run("tool.pen");
        drag(at(14, 0), at(14, -2));
        assertNotNull(track("Path", Property.DEFORM));
        PathLine keyed = line();
        assertVertices(1, at(13, -2), at(14, -2), at(15, -2));

        editor.workspace().set(Workspace.SETUP);
        run("tool.pen");
        oneStep("Add path point", () -> click(at(12, 0)));
        editor.workspace().set(Workspace.ANIMATE);
        assertEquals(4, line().points());
        assertNear(keyed.at(0.25), line().at(0.5));
        assertNear(keyed.at(0.75), line().at(1.5));
    }

    @Test
    void deleteTakesPointsAndAtLastThePath() {
        drawThree();
        oneStep("Reverse path", () -> run("path.reverse"));
        assertVertices(1, at(15, 0), at(14, 0), at(13, 0));
        key("Esc");
        click(at(14, 0));
        oneStep("Delete path point", () -> assertTrue(toolbox.tool().delete()));
        assertEquals(List.of(at(14, 4), at(10, 0)), List.of(line().point(0), line().point(1)));
        click(at(14, 4));
        assertFalse(toolbox.tool().delete());
    }

    @Test
    void aBoneFollowsAndItsKnobKeysWhereItIs() {
        drawThree();
        select("car", "Path");
        run("modifier.follow_path");
        editor.workspace().set(Workspace.ANIMATE);
        run("tool.move");
        assertNear(at(10, 0), head("car"));
        seek(10);
        oneStep("Slide along path", () -> drag(at(10, 0), at(13, -0.3)));
        assertEquals(0, head("car").distance(at(13, 0)), 0.01);
        seek(5);
        assertEquals(0, head("car").distance(at(11.5, 0)), 0.01);
    }

    @Test
    void oneCommandMakesAChainBendyAndMovesNothing() {
        editor.edit(
                "Bones",
                rig -> BoneEdits.grow(rig, id("car"), "trailer", at(22, 1)).document());
        select("car");
        oneStep("Add Follow path", () -> run("path.rope"));
        answer("Try it");
        assertNear(at(22, 1), tip("trailer"));
        select("car_bend3");
        drag(at(22, 1), at(23, 3));
        assertNear(at(23, 3), tip("trailer"));
    }

    @Test
    void bindingGivesHandlesTheWeightsOfTheirPointsAndLeavesOutFollowers() {
        drawThree();
        select("car", "Path");
        run("modifier.follow_path");
        editor.edit(
                "Bones",
                rig -> BoneEdits.add(
                                BoneEdits.add(rig, rig.root().id(), "low", at(10, 1), at(12, 1))
                                        .document(),
                                rig.root().id(),
                                "high",
                                at(14, 3),
                                at(14, 5))
                        .document());
        editor.edit(
                "Bind",
                rig -> Weights.bind(
                        rig, List.of(id("Path")), editor.art(), MeshSettings.DEFAULT, Weights.Method.values()[0]));
        Node path = document().named("Path");
        assertEquals(
                List.of("high", "low"),
                path.mesh().bones().stream()
                        .map(skin -> document().node(skin.bone().id()).name())
                        .sorted()
                        .toList());
        path.mesh().bones().forEach(skin -> {
            for (int vertex = 0; vertex < 9; vertex++) {
                assertEquals(skin.weightOf(vertex / 3 * 3 + 1), skin.weightOf(vertex));
            }
        });
        assertTrue(PathNodes.isPath(path));
    }
}
