package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.ListCell;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;

/** The draw order, slots, outfits, history and the shell's own controls, on the sample. */
class PanelsJourneyTest extends Journey {
    @BeforeEach
    void openTheSample() {
        openPip();
    }

    @Test
    void switchesSlotsAndOutfitsAndWalksTheHistory() {
        Document before = document();
        click("#tab-slots");
        click("#dock-slots #row-eyes .combo-box");
        click(center(read(() -> robot.lookup(".list-cell")
                .match(cell -> "eyes_closed".equals(((ListCell<?>) cell).getText()))
                .query())));
        assertTrue(drawn().contains("eyes_closed") && !drawn().contains("eyes_open"));
        click("#tab-outfits");
        click("#row-worn .check-box");
        assertTrue(drawn().contains("hat_winter"));
        enter("#row-called .text-field", "snow");
        assertEquals(List.of("snow"), document().worn());
        click("#tab-history");
        click("Open");
        assertSame(before, document());
        click("Wear outfit");
        assertEquals(List.of("winter"), document().worn());
    }

    @Test
    void keysWhatABoneInherits() {
        NodeId bone = document().bones(document().root().id()).get(1).id();
        fx(() -> {
            editor.workspace().set(Workspace.ANIMATE);
            editor.selection().set(List.of(bone));
        });
        click("#row-inherit .combo-box");
        click(center(read(() -> robot.lookup(".list-cell")
                .match(cell -> "Only translation".equals(((ListCell<?>) cell).getText()))
                .query())));
        assertEquals(
                Value.of("only_translation"),
                read(() -> editor.playback()
                        .clip()
                        .findTrack(bone, Property.INHERIT)
                        .keys()
                        .get(0)
                        .value()));
        assertEquals(Inherit.NORMAL, document().node(bone).bone().inherit());
    }

    @Test
    void theTreeFollowsAClickOnArtWhichThePaletteAndKeysRestack() {
        click(read(() -> Bounds.around(
                        editor.pose().vertices(editor.document().named("mouth").id()))
                .center()));
        TreeView<?> tree = (TreeView<?>) find("#tree");
        assertEquals(
                List.of(document().named("mouth").id()),
                read(() -> tree.getSelectionModel().getSelectedItems().stream()
                        .map(TreeItem::getValue)
                        .toList()));
        assertTrue(((TreeCell<?>) treeRow("mouth")).isSelected());

        palette("send to back");
        assertEquals(0, drawn().indexOf("mouth"));
        palette("bring to front");
        keys(KeyCode.CONTROL, KeyCode.OPEN_BRACKET);
        assertEquals(drawn().size() - 2, drawn().indexOf("mouth"));
    }

    @Test
    void rebindsAKeyAndRemembersItWithTheThemeAndLayout() throws Exception {
        keys(KeyCode.K);
        assertEquals(List.of("Key pose: Switch to Animate first"), notices());
        keys(KeyCode.F1);
        type("dark theme");
        click("Set key");
        keys(KeyCode.F9);
        click("Close");
        click("#viewport");
        keys(KeyCode.F9);
        assertFalse(bench.dark().get());
        double width = find("#dock-tree").getLayoutBounds().getWidth();
        Point2D sash = center(find("#sash-left"));
        drag(sash, sash.add(60, 0));

        stopEditor();
        startEditor();
        assertFalse(bench.dark().get());
        keys(KeyCode.F9);
        assertTrue(bench.dark().get());
        openPip();
        assertEquals(width + 60, find("#dock-tree").getLayoutBounds().getWidth(), 2);
    }

    private List<String> drawn() {
        return read(() -> Arrays.stream(editor.pose().drawn())
                .mapToObj(index -> editor.document().nodes().get(index).name())
                .toList());
    }
}
