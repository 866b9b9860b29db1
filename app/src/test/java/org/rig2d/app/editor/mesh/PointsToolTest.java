package org.rig2d.app.editor.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.core.Ints;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;

class PointsToolTest extends BarRig {
    private PointsTool tool;

    @BeforeEach
    void pickTheTool() throws IOException {
        open(grid());
        key("P");
        tool = (PointsTool) toolbox.tool();
    }

    /** In Animate, with the left arm turned by 0.6 radians. */
    private void bendAnArm() {
        Track bend = Track.of(
                Ref.to(id("Arm_L")),
                Property.ANGLE,
                Key.of(0, document().named("Arm_L").transform().angle() + 0.6f));
        animate(document()
                .withAnimator(document().animator().withClip(Clip.of("wave", 1, LoopMode.NONE, List.of(bend)))));
        select("Bar");
        key("P");
    }

    @Test
    void aPointSlidesOverTheArtOrStretchesIt() {
        int vertex = vertexAt(2, 0.5);
        oneStep("Move points", () -> drag(at(2, 0.5), at(2.2, 0.8)));
        assertVertices(at(2.2, 0.8), at(-2, 0.5));
        assertEquals(0.5 + 2.2 / 6.4, editor.pose().uvs(document().indexOf(BAR))[2 * vertex], 1e-4);

        tool.stretch.set(true);
        oneStep("Stretch mesh", () -> drag(at(2.2, 0.8), at(2.6, 0.9), Held.SHIFT));
        assertNear(at(2.6, 0.8), shown(vertex));
        assertEquals(0.5 + 2.2 / 6.4, editor.pose().uvs(document().indexOf(BAR))[2 * vertex], 1e-4);
    }

    @Test
    void liveSymmetryMovesAddsAndDeletesTheTwin() {
        key("M");
        drag(at(2, 0.5), at(2.2, 0.8));
        assertVertices(at(2.2, 0.8), at(-2.2, 0.8));
        oneStep("Add point", () -> click(at(1.5, 0.1), Held.CONTROL));
        assertVertices(at(1.5, 0.1), at(-1.5, 0.1));
        assertEquals(2, mesh().internal());
        oneStep("Delete points", () -> run("edit.delete"));
        assertEquals(14, mesh().vertexCount());
    }

    @Test
    void softSelectionIsASmoothstepSoHalfwayOutAPointTakesHalfTheDrag() {
        tool.soft.set(true);
        tool.radius.set(2f);
        drag(at(0, -0.5), at(0, -0.9));
        assertVertices(at(0, -0.9), at(1, -0.7), at(2, -0.5));
    }

    @Test
    void pickedPointsAreForgottenWhenTheirNumbersChangeAndDeleteSparesThePicture() {
        select("Bar");
        click(at(1.5, 0.1), Held.CONTROL);
        assertEquals(Ints.of(vertexAt(1.5, 0.1)), editor.selection().vertices(BAR));
        editor.undo();
        assertEquals(Ints.EMPTY, editor.selection().vertices(BAR));
        run("edit.delete");
        assertFalse(editor.history().canUndo());
    }

    @Test
    void aDeformStaysUnderThePointerOnABentLimbAndMirrors() {
        bendAnArm();
        Mesh setup = mesh();
        int joint = vertexAt(1, -0.5);
        Vec2 before = shown(joint);
        oneStep("Deform", () -> drag(before, before.plus(at(0.3, -0.3))));
        assertNear(before.plus(at(0.3, -0.3)), shown(joint));
        assertEquals(1, track("Bar", Property.DEFORM).keys().size());
        assertEquals(setup, mesh());

        run("mesh.resetDeform");
        assertEquals(0, before.distance(shown(joint)), 1e-4);
        editor.posing().toggleKey(new Channel(BAR, Property.DEFORM));
        assertNull(track("Bar", Property.DEFORM));

        run(bench.commands().search("Mirror character").get(0).id());
        assertNear(at(-before.x(), before.y()), shown(joint));
    }

    @ParameterizedTest
    @EnumSource(PointsTool.Drag.class)
    void boxedPointsAreDeformedAboutTheirMiddle(PointsTool.Drag mode) {
        bendAnArm();
        // The three points have their middle at (-2, 0.5), and the outer two are 1 from it.
        drag(at(-0.6, 0.9), at(-3.2, 0.2));
        tool.mode.set(mode);
        Document unkeyed = document();
        Vec2 grip = shown(vertexAt(-1, 0.5));
        drag(grip, mode == PointsTool.Drag.SCALE ? at(-0.5, 0.5) : at(-2, 1.5));
        Vec2 far =
                switch (mode) {
                    case SCALE -> at(-3.5, 0.5);
                    case ROTATE -> at(-2, -0.5);
                    case MOVE -> at(-4, 1.5);
                };
        assertEquals(0, far.distance(shown(vertexAt(-3, 0.5))), 0.06);
        Document keyed = document();
        editor.undo();
        assertSame(unkeyed, document());
        editor.redo();
        assertSame(keyed, document());
    }
}
