package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DialogPane;
import javafx.scene.control.TextField;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Bitmap;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.importers.Images;
import org.rig2d.support.TestData;

/** The buttons and dialogs for art that is lost, changed or imported. */
class ArtJourneyTest extends Journey {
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
                .get(editor.document().polygons().get(polygon).polygon().texture())
                .pixel(x, y);
    }

    private void poll() {
        for (int i = 0; i < 2; i++) {
            fx(bench.polling()::fire);
            settle();
        }
    }

    @Test
    void reloadsATextureRelinksItWhenItIsLostAndChangesIt() throws IOException {
        paint("art/skin.png", RED, 0);
        Document empty = Document.empty("Rig");
        open(empty.with(
                Node.of(new NodeId("part"), "Part", empty.root().id()).withPolygon(Polygon.of("art/skin.png"))));
        paint("art/skin.png", BLUE, 0);
        poll();
        assertEquals(BLUE, pixel(0, 40, 40));

        Files.delete(folder.resolve("art/skin.png"));
        poll();
        paint("backup/old/skin.png", PAPER, 0);
        paint("backup/art/Skin.PNG", RED, 0);
        choosing(folder.resolve("backup"));
        click("#next-art-relink");
        settle();
        assertEquals("backup/art/Skin.PNG", document().named("Part").polygon().texture());

        select("Part");
        choosing(paint("other.png", BLUE, 0));
        click("Change texture…");
        settle();
        assertEquals(BLUE, pixel(0, 40, 40));
    }

    @Test
    void cutsASheetIntoFramesAndSnapsThemToTheirPixelGrid() throws IOException {
        open(paint("sheet.png", RED, 0));
        palette("Open again cut into frames");
        fx(() -> Window.getWindows().stream()
                .map(each -> each.getScene().getRoot())
                .filter(DialogPane.class::isInstance)
                .forEach(pane -> ((TextField) pane.lookup(".text-field")).setText("40 x 40")));
        robot.clickOn("OK");
        until(() -> editor.document().polygons().size() == 4);
        settle();
        assertEquals(3, document().animator().clips().size());

        click("Snap to its pixel grid");
        assertTrue(
                document().polygons().stream().allMatch(node -> node.polygon().pixelSnap()));
        palette("Snap art to its pixel grid");
        assertTrue(
                document().polygons().stream().noneMatch(node -> node.polygon().pixelSnap()));
    }

    @Test
    void showsWarningsAndOffersTheOtherArmatures() throws IOException {
        for (String name : List.of("bot_ske.json", "bot_tex.json")) {
            Files.copy(TestData.project("src/test/resources/import/" + name), folder.resolve(name));
        }
        paint("page.png", RED, BLUE);
        open(folder.resolve("bot_ske.json"));
        assertTrue(notices().toString().contains("'badge'"), notices()::toString);
        click("Choose another…");
        fx(() -> Window.getWindows().stream()
                .map(each -> each.getScene().getRoot())
                .filter(DialogPane.class::isInstance)
                .forEach(pane -> ((ComboBox<?>) pane.lookup(".combo-box"))
                        .getSelectionModel()
                        .selectNext()));
        robot.clickOn("OK");
        until(() -> editor.document().bones(editor.document().root().id()).size() == 1);
        assertTrue(document().named("bulb").isBone());
    }
}
