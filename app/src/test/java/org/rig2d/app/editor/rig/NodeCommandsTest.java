package org.rig2d.app.editor.rig;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.support.TestData;

class NodeCommandsTest extends HeadlessEditor {
    @Test
    void groupsDissolvesDuplicatesAndDeletes() {
        open(puppet());
        select("Arm_L", "Arm_R");
        oneStep("Group", () -> run("rig.group"));
        assertEquals("Puppet/Hips/Group/Arm_L", document().path(id("Arm_L")));
        assertNear(at(-3, 1), tip("Hand_L"));
        oneStep("Dissolve", () -> run("edit.dissolve"));
        assertEquals("Puppet/Hips/Arm_L", document().path(id("Arm_L")));

        select("Forearm_R");
        oneStep("Duplicate", () -> run("edit.duplicate"));
        assertEquals(8 + 2, document().nodes().size());
        run("edit.delete");
        assertEquals(8, document().nodes().size());
    }

    @Test
    void deletingAKeyedBoneOffersUndoAndAnimateDeletesNothing() {
        animate(puppet());
        Document start = document();
        select("Arm_R");
        run("edit.delete");
        assertNotice("Nodes are deleted in Setup");
        assertSame(start, document());

        editor.workspace().set(Workspace.SETUP);
        oneStep("Delete Arm_R", () -> run("edit.delete"));
        assertEquals(List.of(), document().animator().clip("wave").tracks());
        answer("Undo");
        assertSame(start, document());
    }

    @Test
    void aNoticeOffersUndoOnlyWhileItsStepIsTheLast() {
        open(puppet());
        select("Arm_R");
        run("edit.delete");
        Notices.Action undo = editor.notices().shown().get(0).actions().get(0);
        assertTrue(undo.offered().getAsBoolean());
        select("Arm_L");
        run("rig.lock");
        assertFalse(undo.offered().getAsBoolean());
    }

    @Test
    void reparentingSaysHowFarClipsMoveAndOffersTheOtherWay() {
        open(TestData.project("src/test/resources/edits/awkward.rig.toml"));
        Document start = document();
        editor.selection().set(List.of(new NodeId("loose"), new NodeId("mirror")));
        run("rig.parent");
        assertNotice("2 clips now play up to");
        assertEquals(start.animator(), document().animator());

        answer("Keep the motion");
        assertTrue(notices().contains("It has new keys, to play where it did."), notices()::toString);
        assertNotNull(document().animator().clip("move").findTrack(new NodeId("loose"), Property.POSITION));
        editor.undo();
        assertSame(start, document());
    }
}
