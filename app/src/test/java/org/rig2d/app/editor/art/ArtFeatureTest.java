package org.rig2d.app.editor.art;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Mesh;
import org.rig2d.importers.Images;

/** Art coming into the editor, and changing under it. */
class ArtFeatureTest extends HeadlessEditor {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;
    private static final int PAPER = 0xfff4f0e8;

    private long clock = System.currentTimeMillis();

    /** A disc on a ground, in a file that is later than the last. */
    private Path paint(String name, int disc, int ground) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        int[] argb = IntStream.range(0, 6400)
                .map(i -> Math.hypot(i % 80 - 40, Math.floorDiv(i, 80) - 40) < 25 ? disc : ground)
                .toArray();
        clock += 10_000;
        return Files.setLastModifiedTime(
                Files.write(file, Images.png(new Bitmap(80, 80, argb))), FileTime.fromMillis(clock));
    }

    private int pixel(int polygon, int x, int y) {
        return editor.art()
                .get(document().polygons().get(polygon).polygon().texture())
                .pixel(x, y);
    }

    /** A file is taken once it has stood still for a poll. */
    private void poll() {
        bench.polling().fire();
        bench.polling().fire();
    }

    @Test
    void addsArtByCommandAndByDropAndSavesIt() throws IOException {
        open(paint("body.png", RED, 0));
        dialogs.choose(paint("art/body.png", BLUE, 0));
        key("Shortcut+Shift+O");
        assertEquals(
                List.of(document().polygons().get(1).id()), editor.selection().ids());
        bench.documents().drop(List.of(paint("a/hat.png", RED, 0), paint("b/hat.png", BLUE, 0)));

        open(saveAs("rig/hero.rig.toml"));
        assertEquals(
                List.of(RED, BLUE, RED, BLUE),
                IntStream.range(0, 4).mapToObj(i -> pixel(i, 40, 40)).toList());
    }

    @Test
    void offersToTraceAgainWhatIsRepaintedPastItsMesh() throws IOException {
        open(paint("drawing.png", RED, 0));
        select(document().polygons().get(0).name());
        run("mesh.trace");
        NodeId art = document().polygons().get(0).id();
        assertTrue(Bounds.around(editor.pose().vertices(art)).width() < 0.7);
        editor.selection().set(List.of());
        paint("drawing.png", RED, BLUE);
        poll();
        answer("Trace again");
        // The whole picture is 80 pixels wide.
        assertEquals(0.8, Bounds.around(editor.pose().vertices(art)).width(), 0.06);
    }

    @Test
    void removesTheBackgroundAndKeepsItOffWhenThePictureIsRepainted() throws IOException {
        open(paint("drawing.png", RED, PAPER));
        answer("Remove background");
        assertEquals(List.of(0, RED), List.of(pixel(0, 2, 2) >>> 24, pixel(0, 40, 40)));
        editor.undo();
        assertEquals(PAPER, pixel(0, 2, 2));

        run("art.removeBackground");
        paint("drawing.png", BLUE, PAPER);
        poll();
        assertEquals(List.of(0, BLUE), List.of(pixel(0, 2, 2) >>> 24, pixel(0, 40, 40)));
    }

    @Test
    void changedPartsComeInByThemselvesAndKeepTheMesh() throws IOException {
        paint("parts/body.png", RED, 0);
        open(folder.resolve("parts"));
        select("body");
        key("Shift+W");
        Mesh traced = document().named("body").mesh();
        assertNotNull(traced);
        saveAs("rig/hero.rig.toml");

        paint("parts/body.png", BLUE, 0);
        paint("parts/hat.png", RED, 0);
        poll();
        assertEquals(List.of(BLUE, RED), List.of(pixel(0, 40, 40), pixel(1, 40, 40)));
        assertEquals(traced, document().named("body").mesh());

        editor.undo();
        poll();
        assertEquals(List.of(1, RED), List.of(document().polygons().size(), pixel(0, 40, 40)));
        key("F5");
        assertEquals(BLUE, pixel(0, 40, 40));
    }

    @Test
    void offersArtThatChangedWhileTheRigWasClosedAndFindsArtThatMoved() throws IOException {
        open(paint("body.png", RED, 0));
        Path rig = saveAs("rig/hero.rig.toml");
        bench.documents().create();
        paint("body.png", BLUE, 0);
        open(rig);
        answer("Re-import");
        assertEquals(BLUE, pixel(0, 40, 40));

        Files.delete(folder.resolve("body.png"));
        key("F5");
        dialogs.choose(paint("moved/body.png", PAPER, 0));
        answer("Find it…");
        assertEquals(PAPER, pixel(0, 40, 40));
    }

    @Test
    void turnsAScene() throws IOException {
        open(Files.writeString(folder.resolve("scene.gltf"), """
                {"asset": {"version": "2.0"}, "nodes": [{"name": "dot", "translation": [1, 2, 3]}]}"""));
        assertEquals(at(1, 2), document().named("dot").transform().position());
        answer("See it from the side");
        assertEquals(at(3, 2), document().named("dot").transform().position());
    }
}
