package org.rig2d.app.editor.panels;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.core.Bitmap;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.SlotEdits;
import org.rig2d.core.internal.tree.Ownership;
import org.rig2d.importers.Images;

class OutfitCommandsTest extends HeadlessEditor {
    @Test
    void aLimbOfAnOutfitGoesWhenThatIsTakenOff() {
        open(puppet());
        select("Forearm_R", "Hand_R");
        oneStep("New outfit", () -> run("outfit.fromSelection"));
        assertEquals(1, document().outfits().get(0).owns().size());
        assertTrue(isPicked("Hand_R"));
        editor.commit("Take off", SlotEdits.wear(document(), "outfit", false));
        assertFalse(isPicked("Hand_R"));
        run("outfit.select");
        oneStep("Take from outfit", () -> run("outfit.release"));
        assertTrue(isPicked("Hand_R"));
    }

    @Test
    void deletingAnOutfitTakesOnlyWhatItAloneOwns() {
        open(puppet());
        NodeId left = id("Hand_L");
        NodeId right = id("Hand_R");
        select("Hand_R");
        run("outfit.fromSelection");
        run("outfit.duplicate");
        select("Hand_L");
        run("outfit.give");
        dialogs.reply("Delete with it");
        oneStep("Delete outfit", () -> run("outfit.delete"));
        assertFalse(document().contains(left));
        assertEquals(List.of("outfit"), Ownership.owners(document(), right));
    }

    @Test
    void aCopyBelongsToTheOutfitsOfItsOriginal() {
        open(puppet());
        select("Hand_R");
        run("outfit.fromSelection");
        run("edit.duplicate");
        assertEquals(
                List.of("outfit"),
                Ownership.owners(document(), editor.selection().ids().get(0)));
        assertEquals(2, document().outfits().get(0).owns().size());
    }

    @Test
    void aSkeletonWithNoAtlasAsksForOne() throws IOException {
        Path skeleton = Files.writeString(
                Files.createDirectories(folder.resolve("a/b/c")).resolve("s.json"), """
                {"skeleton": {"spine": "4.2.40"}, "bones": [{"name": "root"}], "slots": [{"name": "s", "bone": "root", "attachment": "dot"}],
                 "skins": [{"name": "default", "attachments": {"s": {"dot": {}}}}]}
                """);
        Files.write(folder.resolve("page.png"), Images.png(new Bitmap(1, 1, new int[] {-1})));
        bench.documents().open(skeleton);
        assertFalse(editor.isOpen());
        dialogs.choose(Files.writeString(folder.resolve("far.atlas"), "page.png\ndot\nbounds: 0, 0, 1, 1\n"));
        answer("Choose its atlas…");
        assertEquals(1, editor.pose().drawn().length);
    }

    private boolean isPicked(String bone) {
        return Picking.bones(editor, pointer(head(bone))).stream()
                .map(Node::name)
                .anyMatch(bone::equals);
    }
}
