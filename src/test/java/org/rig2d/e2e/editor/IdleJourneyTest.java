package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.javafx.perf.PerformanceTracker;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.model.Workspace;

/** Counts the frames that JavaFX paints, and the times that the viewport is asked to draw. */
class IdleJourneyTest extends Journey {
    private final AtomicInteger painted = new AtomicInteger();
    private final AtomicInteger drawn = new AtomicInteger();
    private final AtomicInteger polls = new AtomicInteger();

    @Test
    void nothingIsDrawnWhileNothingHappens() {
        openPip();
        Region viewport = (Region) find("#viewport");
        Scene scene = viewport.getScene();
        fx(() -> {
            PerformanceTracker.getSceneTracker(scene).setOnRenderedFrameTask(painted::incrementAndGet);
            bench.everyFrame(viewport, drawn::incrementAndGet);
            bench.polling().listen(polls::incrementAndGet);
            editor.workspace().set(Workspace.ANIMATE);
            editor.playback().setPlaying(true);
        });
        // Play shows that both counters count.
        until(() -> painted.get() > 2 && drawn.get() > 2);
        fx(() -> editor.playback().setPlaying(false));
        // The checker stirs once, two polls after a rig has opened.
        awaitPolls(2);
        settle();
        awaitPolls(polls.get() + 2);

        painted.set(0);
        drawn.set(0);
        awaitPolls(polls.get() + 1);

        assertEquals(0, drawn.get());
        assertEquals(0, painted.get());
    }

    private void awaitPolls(int count) {
        until(() -> polls.get() >= count);
    }
}
