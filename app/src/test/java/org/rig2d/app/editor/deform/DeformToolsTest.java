package org.rig2d.app.editor.deform;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;

class DeformToolsTest extends SleeveRig {
    @Test
    void aPushKeepsBothLayersUnderThePointerOnABentLimb() {
        bend(90);
        Vec2 grip = shown("Fill", 3.5, 0);
        Vec2 far = shown("Fill", 1, 0);
        oneStep("Push deform", () -> push(3.5, 0, at(0.4, 0.1)));
        assertNear(grip.plus(at(0.4, 0.1)), shown("Fill", 3.5, 0));
        assertNear(grip.plus(at(0.4, 0.1)), shown("Line", 3.5, 0));
        assertEquals(far, shown("Fill", 1, 0));
        assertEquals(List.of(Property.ANGLE, Property.DEFORM, Property.DEFORM), keyed());
    }

    @Test
    void restoreTakesAPushBack() {
        bend(90);
        Vec2 grip = shown("Fill", 3.5, 0);
        push(3.5, 0, at(0.2, 0));
        oneStep("Restore deform", () -> click(grip.plus(at(0.2, 0)), Held.CONTROL));
        assertNear(grip, shown("Fill", 3.5, 0));
        assertNear(grip, shown("Line", 3.5, 0));
    }

    @Test
    void smoothSpreadsABumpAndLeavesTheDrawnShape() {
        select("Sleeve");
        run("tool.sculpt");
        Document plain = document();
        drag(at(0.5, 0.4), at(1.5, 0.4), Held.SHIFT);
        assertEquals(plain, document());
        assertNotice("no deform under the brush");
        push(1, 0, at(0, 0.1));
        Vec2 beside = shown("Fill", 1.5, 0);
        oneStep("Smooth deform", () -> drag(at(1, 0.1), at(1.4, 0.1), Held.SHIFT));
        float peak = shown("Fill", 1, 0).y();
        assertTrue(peak > 0 && peak < 0.07, "the peak is " + peak);
        assertTrue(shown("Fill", 1.5, 0).y() > beside.y());
        assertNear(shown("Fill", 1, 0), shown("Line", 1, 0));
    }

    @Test
    void aCageHandleBowsTheMiddleAndDraggedBackLeavesNoTrace() {
        select("Sleeve");
        run("tool.cage");
        // The middle handle of the 2 by 2 cage is at the middle of the art.
        oneStep("Warp by cage", () -> drag(at(2, 0), at(2, 0.3)));
        assertNear(at(2, 0.3), shown("Fill", 2, 0));
        assertNear(at(2, 0.3), shown("Line", 2, 0));
        drag(at(2, 0.3), at(2, 0));
        assertNear(at(1, 0.25), shown("Fill", 1, 0.25));
    }

    @Test
    void boxedCageHandlesMoveTogetherAndArtInsideFollowsThePointer() {
        bend(90);
        select("Sleeve");
        run("tool.cage");
        Vec2 grip = shown("Fill", 3, 0.5);
        drag(grip, grip.plus(at(-0.3, 0.2)));
        assertNear(grip.plus(at(-0.3, 0.2)), shown("Line", 3, 0.5));
        editor.undo();
        editor.undo();
        drag(at(-2, -2), at(6, 2));
        drag(at(2, 0), at(3, 1));
        assertNear(at(1, 0.5), shown("Fill", 0, -0.5));
        assertNear(at(5, 1.5), shown("Line", 4, 0.5));
    }

    @Test
    void twoPinsTurnBothLayersRigidly() {
        select("Sleeve");
        run("tool.pins");
        click(at(1, 0));
        // A quarter turn about (1, 0) takes (3, 0) to (1, 2), and (4, 0.5) to (0.5, 3).
        oneStep("Bend by pins", () -> drag(at(3, 0), at(1, 2)));
        assertNear(at(0.5, 3), shown("Fill", 4, 0.5));
        assertNear(at(0.5, 3), shown("Line", 4, 0.5));
        drag(at(1, 2), at(3, 0));
        assertNear(at(4, 0.5), shown("Fill", 4, 0.5));
    }

    @Test
    void pinsStickInTheArtThroughABendAndCanBeRemoved() {
        select("Sleeve");
        run("tool.pins");
        List.of(at(0.5, 0), at(1.5, 0), at(3.5, 0)).forEach(this::click);
        bend(90);
        Vec2 pin = shown("Fill", 3.5, 0);
        Vec2 held = shown("Fill", 1.5, 0);
        drag(pin, pin.plus(at(0.5, -0.1)));
        assertNear(pin.plus(at(0.5, -0.1)), shown("Fill", 3.5, 0));
        assertNear(held, shown("Fill", 1.5, 0));
        click(held, Held.CONTROL);
        click(shown("Fill", 0.5, 0), Held.CONTROL);
        // With one pin left, all slides with it.
        drag(shown("Fill", 3.5, 0), shown("Fill", 3.5, 0).plus(at(1, 0)));
        assertNear(held.plus(at(1, 0)), shown("Fill", 1.5, 0));
    }

    @Test
    void aPlainPictureIsOfferedPointsAndItsPinsStay() {
        editor.edit(
                "Add",
                rig -> rig.with(
                        Node.of(new NodeId("flag"), "Flag", rig.root().id()).withPolygon(Polygon.of("art.png"))));
        select("Sleeve");
        run("tool.pins");
        assertNull(bench.suggestion());
        select("Flag");
        List.of(at(-4, 0), at(0, 0), at(4, 0)).forEach(this::click);
        oneStep("Add points", () -> run(bench.suggestion().commands().get(0)));
        assertNull(bench.suggestion());
        drag(at(0, 0), at(0, 2));
        // Four corners could not arch: the middle rises, and the pinned ends keep part of the lower edge below 0.
        Floats points = Floats.of(editor.pose().vertices(id("Flag")));
        Bounds box = Bounds.around(points.toArray());
        assertEquals(3, box.maxY(), 0.2);
        assertTrue(box.minY() < -0.8, box::toString);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sculpt", "cage", "pins"})
    void withNoArtAToolSaysWhyAndEscapeLeavesNothing(String tool) {
        run("tool." + tool);
        Document plain = document();
        drag(at(2, 0), at(2, 1));
        assertNotice("Select a picture or a group");
        click(at(2, 0));
        hold(at(2, 0), at(2, 1));
        assertNear(at(2, 1), shown("Line", 2, 0));
        toolbox.cancel();
        assertNear(at(2, 0), shown("Line", 2, 0));
        assertEquals(plain, document());
    }
}
