package org.rig2d.app.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Bounds;
import org.rig2d.importers.FolderTextures;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;

class ShowingTest {
    private final Path file = TestData.project("samples/pip/pip.rig.toml");
    private final RigInstance pip = RigAsset.of(
                    Triangulation.of(RigFormat.load(file).document()), FolderTextures.beside(file))
            .instantiate();
    private final PlaySession showing = new PlaySession("pip", pip);

    @Test
    void everyClipComesUpInTurnAndStaysInViewWhenFlipped() {
        List<String> clips = pip.player().clips();
        int first = clips.indexOf(pip.player().currentClip());
        showing.flip();
        for (int step = 1; step <= clips.size(); step++) {
            showing.stepClip(1);
            showing.update(0.5);

            String clip = clips.get((first + step) % clips.size());
            assertTrue(showing.title().startsWith("pip: " + clip + " "), showing.title());
            Bounds view = showing.view(0.75f);
            assertEquals(view, view.union(pip.bounds()), clip);
        }
    }

    @Test
    void pauseHoldsTheClockAndRestartKeepsTheFlip() {
        assertEquals(0, pip.time());
        showing.update(1);
        showing.flip();
        showing.togglePause();
        showing.update(1);
        assertEquals(1, pip.time(), 1e-9);

        showing.restart();

        assertEquals(0, pip.time());
        assertEquals(-1, pip.pose().placement().a());
    }
}
