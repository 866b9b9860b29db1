package org.rig2d.app.editor.autorig;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.importers.FolderTextures;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.studio.style.MotionStyle;

/** From a drawing on paper to a saved, walking rig. */
class AutoRigToolTest extends HeadlessEditor {
    private Document bare;

    @BeforeEach
    void startOnADrawing() throws IOException {
        BufferedImage paper = new BufferedImage(300, 300, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = paper.createGraphics();
        pen.fillRect(0, 0, 300, 300);
        pen.setColor(Color.BLUE);
        pen.fillOval(120, 20, 60, 60);
        pen.fillRoundRect(122, 76, 56, 104, 30, 30);
        pen.setStroke(new BasicStroke(18, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int side : new int[] {-1, 1}) {
            pen.drawLine(150 + 20 * side, 100, 150 + 120 * side, 100);
            pen.drawLine(150 + 16 * side, 170, 150 + 40 * side, 275);
        }
        ImageIO.write(paper, "png", folder.resolve("kid.png").toFile());
        open(folder.resolve("kid.png"));
        bare = document();
        key("Shortcut+R");
    }

    private static Vec2 elbow(Document rig) {
        return Placements.setup(rig).world(rig.named("LeftLowerArm").id()).origin();
    }

    @Test
    void aSliderRebuildsThePreviewAndLeavesTheDocumentAlone() {
        AutoRigProposal fitting = new AutoRigProposal(editor);
        fitting.start(() -> {});
        float plain = fitting.built().document().animator().clip("walk").length();
        fitting.style().preview(MotionStyle.PLAIN.withMood(-1));
        assertTrue(fitting.built().document().animator().clip("walk").length() > plain);
        assertSame(bare, document());
    }

    @Test
    void escapeDiscardsTheProposal() {
        assertEquals(2, toolbox.poses().size(), "the still figure, and the one that plays");
        key("Esc");
        assertEquals(1, toolbox.poses().size());
        assertSame(bare, document());
    }

    @Test
    void aStrokeCutsALimbOutWhichIsSavedAsAPictureOfItsOwn() {
        drag(at(0.27, 0.46), at(1.4, 0.5), Held.SHIFT);
        assertEquals(2, toolbox.poses().get(0).document().polygons().size());
        oneStep("Auto-rig", () -> key("Enter"));

        Path saved = saveAs("kid.rig.toml");
        List<Node> parts = RigFormat.load(saved).document().polygons();
        FolderTextures textures = FolderTextures.beside(saved);
        assertEquals(0, textures.get(parts.get(0).texture()).alpha(240, 100), "the body has lost that arm");
        assertEquals(255, textures.get(parts.get(0).texture()).alpha(60, 100), "and kept the other");
        assertTrue(textures.get(parts.get(1).texture()).width() < 150);
    }

    @Test
    void enterIsHeededWhileTheFigureIsStillBeingFound() {
        Deque<Runnable> waiting = new ArrayDeque<>();
        ArtStore art = editor.art();
        editor = new Editor(editor.preferences(), waiting::add, Runnable::run);
        bench = new Workbench(editor, dialogs);
        features().forEach(feature -> feature.install(bench));
        editor.open(bare, art, null, true);
        key("Shortcut+R");
        key("Enter");
        assertSame(bare, document());
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
        assertEquals(List.of("Open", "Auto-rig"), editor.history().names());
    }

    @Test
    void aCorrectedJointIsKeptAndSavedWithoutThePaper() {
        Vec2 corrected = at(0.5, 0.5);
        drag(elbow(toolbox.poses().get(0).document()), corrected);
        assertEquals(0, elbow(toolbox.poses().get(1).document()).distance(corrected), 2 * PIXEL);
        assertSame(bare, document());

        oneStep("Auto-rig", () -> key("Enter"));
        assertTrue(editor.playback().isPlaying());
        assertEquals("walk", clip().name());

        Path saved = saveAs("kid.rig.toml");
        Document reopened = RigFormat.load(saved).document();
        assertEquals(0, elbow(reopened).distance(corrected), 0.03);
        assertEquals(
                0,
                FolderTextures.beside(saved)
                        .get(reopened.polygons().get(0).polygon().texture())
                        .alpha(2, 2));
    }
}
