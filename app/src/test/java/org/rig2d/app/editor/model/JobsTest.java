package org.rig2d.app.editor.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.NodeEdits;

/** Jobs whose work waits until the test lets it run. */
class JobsTest {
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final List<String> results = new ArrayList<>();
    private Editor editor;

    @BeforeEach
    void open(@TempDir Path folder) {
        editor = new Editor(new Preferences(folder), waiting::add, Runnable::run);
        editor.open(Document.empty("Rig"), new ArtStore(folder), null, true);
    }

    private void finish() {
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
        assertEquals(List.of(), editor.jobs().running());
    }

    private static Document with(Document rig, String name) {
        return NodeEdits.add(rig, rig.root().id(), name).document();
    }

    @Test
    void aLaterJobOfTheSameNameCancelsTheEarlier() {
        editor.jobs().latest("Trace", job -> "first", results::add);
        editor.jobs().latest("Check", job -> "other", results::add);
        editor.jobs().latest("Trace", job -> "second", results::add);
        assertEquals(2, editor.jobs().running().size());
        finish();
        assertEquals(List.of("other", "second"), results);
        assertEquals(List.of(), editor.notices().shown());
    }

    @Test
    void aSlowEditIsDoneAgainOnTopOfOneMadeMeanwhile() {
        editor.jobs().edit("Slow", (rig, job) -> with(rig, "Slow"));
        editor.edit("Quick", rig -> with(rig, "Quick"));
        finish();
        assertEquals(
                List.of("Rig", "Quick", "Slow"),
                editor.document().nodes().stream().map(Node::name).toList());
        assertEquals(List.of("Open", "Quick", "Slow"), editor.history().names());
    }

    @Test
    void aJobNeverLandsInTheNextRig() {
        editor.jobs().edit("Slow", (rig, job) -> with(rig, "Slow"));
        editor.open(Document.empty("Next"), editor.art(), null, true);
        finish();
        assertEquals(Document.empty("Next"), editor.document());
    }

    @Test
    void aRefusedJobIsANoticeAndNoBug() {
        editor.jobs()
                .<String>run(
                        "Read",
                        job -> {
                            throw new RigException("no such file");
                        },
                        results::add);
        finish();
        assertEquals(List.of(), results);
        assertEquals("no such file", editor.notices().shown().get(0).text());
        assertEquals(0, editor.notices().bugs());
    }
}
