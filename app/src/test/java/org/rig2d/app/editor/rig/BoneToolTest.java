package org.rig2d.app.editor.rig;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;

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
