package org.rig2d.app.editor.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.support.TestData;

/** The brush starts with a strength of 0.35 and a radius of 40 pixels. */
class WeightsToolTest extends BarRig {
    private int end;

    @BeforeEach
    void chooseTheLeftArm() throws IOException {
        open(grid());
        key("G");
        click(at(1.6, 0));
        end = vertexAt(3, -0.5);
    }

    private void stroke(int vertex, Held... held) {
        drag(shown(vertex).plus(at(0.1, 0)), shown(vertex).minus(at(0.1, 0)), held);
    }

    @Test
    void aStrokeOnABentLimbPaintsBothSidesAndUndoTakesItBeforeTheBend() {
        // The ring is 0.8 of the way along the bone.
        drag(at(1 + 1.44, 0), at(1, 0).plus(Vec2.polar(1.44, Math.PI / 6)));
        Vec2 bent = at(1, 0).plus(at(2, -0.5).rotated(Math.PI / 6));
        assertEquals(0, bent.distance(shown(end)), PIXEL);

        key("M");
        stroke(end, Held.CONTROL);
        assertEquals(0.65, weight("Arm_L", end), 0.01);
        assertEquals(0.65, weight("Arm_R", vertexAt(-3, -0.5)), 0.01);
        assertEquals(1, weight("Arm_L", vertexAt(3, 0.5)), 1e-3, "beyond the brush");
        editor.undo();
        assertEquals(1, weight("Arm_L", end), 1e-3);
        assertEquals(0, bent.distance(shown(end)), PIXEL);

        key("V");
        assertEquals(0, at(3, -0.5).distance(shown(end)), 1e-4, "the test pose is thrown away");
    }

    @Test
    void whatOneBoneGainsTheOthersLose() {
        int other = vertexAt(-3, -0.5);
        stroke(other);
        assertEquals(0.35, weight("Arm_L", other), 0.01);
        assertEquals(0.65, weight("Arm_R", other), 0.01);
    }

    @Test
    void lockedPointsKeepTheirWeights() {
        editor.selection().pickVertices(BAR, Ints.of(end));
        run("weights.lockPoints");
        run("weights.unbind");
        stroke(end, Held.CONTROL);
        assertEquals(1, weight("Arm_L", end), 1e-3);
    }

    @Test
    void bindLeavesRigidPartsAndNamesWhatItReplaces() {
        open(TestData.project("src/test/resources/edits/awkward.rig.toml"));
        Document start = document();
        editor.selection().set(new NodeId("sword"));
        key("Shortcut+B");
        assertNotice("moves with its bones already");
        assertEquals(start, document());

        editor.selection().set(new NodeId("skin"));
        key("Shortcut+B");
        assertNotice("Replaced the weights of 'Skin'");
    }
}
