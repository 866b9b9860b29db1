package org.rig2d.app.editor.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.NodeEdits;

/** Commits, previews, the history and the selection. */
class EditorTest extends HeadlessEditor {
    private Document start;

    @BeforeEach
    void openThePuppet() {
        open(puppet());
        start = document();
    }

    private Document raised(double y) {
        return document()
                .update(id("Hips"), node -> node.withTransform(node.transform().withPosition(at(0, y))));
    }

    @Test
    void aPreviewShowsAndIsNoStep() {
        editor.preview(raised(3));
        assertNear(at(3, 3), tip("Hand_R"));
        assertSame(start, document());
        editor.clearPreview();
        assertNear(at(3, 1), tip("Hand_R"));
        assertFalse(editor.history().canUndo());
    }

    @Test
    void anEditThatChangesNothingIsNoStepAndEndsThePreview() {
        editor.preview(raised(3));
        editor.commit("Nothing", raised(1));
        assertSame(start, editor.shown());
        assertEquals(List.of("Open"), editor.history().names());
    }

    @Test
    void aRefusalBecomesANoticeUntilTheNextEdit() {
        editor.preview(raised(3));
        assertFalse(editor.edit("Refused", rig -> {
            throw new RigException("not that way");
        }));
        assertEquals(List.of("not that way"), notices());
        assertSame(start, editor.shown());
        editor.commit("Raise", raised(2));
        assertEquals(List.of(), notices());
    }

    @Test
    void anEditAfterUndoDropsWhatWasUndoneAndUndoStopsAtTheEnds() {
        editor.commit("Two", raised(2));
        editor.commit("Three", raised(3));
        editor.undo();
        editor.commit("Four", raised(4));
        assertEquals(List.of("Open", "Two", "Four"), editor.history().names());
        editor.redo();
        assertNear(at(0, 4), head("Hips"));
        IntStream.range(0, 5).forEach(step -> editor.undo());
        assertSame(start, document());
    }

    @Test
    void theSavedStepIsTheOneThatTheSaveBeganAt() {
        editor.commit("Two", raised(2));
        Runnable written = editor.history().saving();
        editor.commit("Three", raised(3));
        written.run();
        assertFalse(editor.history().isSaved());
        editor.undo();
        assertTrue(editor.history().isSaved());
        editor.undo();
        assertFalse(editor.history().isSaved());
    }

    @Test
    void theHistoryForgetsItsOldestStepsBeyondFiveThousand() {
        History history = new History("Open", start, true);
        IntStream.rangeClosed(1, 5001).forEach(step -> history.push("step " + step, start));
        assertEquals(5000, history.names().size());
        assertEquals("step 2", history.names().get(0));
        history.moveTo(0);
        assertFalse(history.isSaved());
    }

    @Test
    void aMoveRewritesEachEarlierStepOnce() {
        editor.commit("Two", raised(2));
        NodeId hips = id("Hips");
        editor.moved(
                folder.resolve("Hero.RIG.toml"),
                editor.art(),
                rig -> NodeEdits.rename(rig, hips, rig.node(hips).name() + "x"));
        editor.commit("Later", NodeEdits.rename(document(), hips, "Pelvis"));
        assertEquals(
                List.of("Hipsx", "Hipsx", "Pelvis", "Hipsx"),
                Stream.of(0, 1, 2, 0)
                        .map(step -> {
                            editor.goToStep(step);
                            return document().node(hips).name();
                        })
                        .toList());
        assertEquals("Hero", editor.name());
    }

    @Test
    void aFieldPreviewsFromTheCommittedDocumentAndSetsOneStep() {
        Field<Integer> order =
                editor.field("Order", id("Hips"), Node::zIndex, (node, by) -> node.withZIndex(node.zIndex() + by));
        order.preview(2);
        order.preview(3);
        assertEquals(3, order.get());
        order.cancel();
        assertEquals(0, order.get());
        oneStep("Order", () -> order.set(4));
    }

    @Test
    void theSelectionKeepsItsOrderAndForgetsDeletedNodes() {
        select("Hand_R", "Arm_L", "Hand_R", "Arm_R");
        Selection selection = editor.selection();
        assertEquals(List.of(id("Hand_R"), id("Arm_L"), id("Arm_R")), selection.ids());
        assertEquals(
                List.of("Arm_L", "Arm_R"),
                selection.tops().stream().map(Node::name).toList());
        editor.commit("Delete", NodeEdits.delete(start, List.of(id("Arm_R"))));
        assertEquals(List.of(id("Arm_L")), selection.ids());
    }

    @Test
    void openingStartsAfresh() {
        editor.commit("Two", raised(2));
        select("Hips");
        editor.workspace().set(Workspace.ANIMATE);
        editor.playback().setClip("crouch");
        editor.playback().setPlaying(true);
        editor.notices().warn("old");
        open(start);
        assertEquals(List.of("Open"), editor.history().names());
        assertEquals(List.of(), notices());
        assertEquals("wave", clip().name());
        assertTrue(editor.selection().isEmpty());
        assertFalse(editor.isAnimating() || editor.playback().isPlaying());
    }

    @Test
    void noticesAreNotRepeatedAndOnlyTheLastFourShow() {
        Stream.of("a", "b", "c", "a", "d", "e").forEach(editor.notices()::tell);
        assertEquals(List.of("c", "a", "d", "e"), notices());
    }

    @Test
    void aRememberedSwitchOutlastsTheEditor() {
        editor.remembered("lamp", false).set(true);
        editor.preferences().store();
        startEditor();
        assertTrue(editor.remembered("lamp", false).get());
    }
}
