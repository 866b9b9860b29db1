package org.rig2d.app.editor.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;

class SelectionSetsTest extends HeadlessEditor {
    @Test
    void aSetOutlivesSavingRenamingAndDeletion() {
        open(puppet());
        SelectionSets sets = new SelectionSets(editor);
        select("Hand_R", "Hand_L", "Arm_R");
        oneStep("Save selection set", () -> sets.save("手 \"1\""));
        editor.edit("Rename", rig -> NodeEdits.rename(rig, id("Hand_R"), "Fist"));
        editor.edit("Delete", rig -> NodeEdits.delete(rig, List.of(id("Hand_L"))));
        open(RigFormat.parse(RigFormat.write(document(), SaveStyle.SNAPSHOT)).document());

        sets.rename("手 \"1\"", "arm");
        select("Hips");
        sets.select("arm", true);
        assertEquals(
                List.of(id("Hips"), id("Fist"), id("Arm_R")), editor.selection().ids());
        sets.select("arm", false);
        assertEquals(List.of(id("Fist"), id("Arm_R")), editor.selection().ids());
        sets.delete("arm");
        assertTrue(document().editor().isEmpty());
    }
}
