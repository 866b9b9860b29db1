package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.support.TestData;

/** What the editor says when an edit touches work that was already there. */
class EditNoticesJourneyTest extends Journey {
    private void parent(String child, String parent) {
        fx(() -> editor.selection().set(List.of(new NodeId(child), new NodeId(parent))));
        palette("Parent to last selected");
    }

    private void awaitNotice(String text) {
        until(() -> editor.notices().shown().stream()
                .anyMatch(notice -> notice.text().contains(text)));
    }

    @Test
    void reparentingSaysHowFarClipsMoveAndOffersTheOtherWay() {
        open(TestData.project("src/test/resources/edits/awkward.rig.toml"));
        Document start = document();
        parent("loose", "mirror");
        awaitNotice("2 clips now play up to");
        assertEquals(start.animator(), document().animator());
        settle();
        click("Keep the motion");
        awaitNotice("It has new keys");
        assertTrue(notices().contains("It has new keys, to play where it did."), notices()::toString);
        assertNotNull(document().animator().clip("move").findTrack(new NodeId("loose"), Property.POSITION));
        keys(KeyCode.CONTROL, KeyCode.Z);
        assertSame(start, document());
    }

    @Test
    void bindLeavesRigidPartsAndNamesWhatItReplaces() {
        open(TestData.project("src/test/resources/edits/awkward.rig.toml"));
        Document start = document();
        fx(() -> editor.selection().set(new NodeId("sword")));
        keys(KeyCode.CONTROL, KeyCode.B);
        awaitNotice("moves with its bones already");
        assertEquals(start, document());
        fx(() -> editor.selection().set(new NodeId("skin")));
        keys(KeyCode.CONTROL, KeyCode.B);
        awaitNotice("Replaced the weights of 'Skin'");
    }
}
