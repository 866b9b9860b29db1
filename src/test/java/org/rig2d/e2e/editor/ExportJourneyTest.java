package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.rig2d.export.ExportFormat;
import org.rig2d.runtime.RigAsset;

class ExportJourneyTest extends Journey {
    private String text(String query) {
        Labeled label = (Labeled) find(query);
        return read(label::getText);
    }

    private void pickFormat(int stepsDown) {
        click("#export-content #row-format .combo-box");
        for (int i = 0; i < stepsDown; i++) {
            keys(KeyCode.DOWN);
        }
        keys(KeyCode.ENTER);
    }

    @Test
    void previewsAWebPageOnLoopbackWithoutWritingIt() throws IOException {
        openPip();
        click("#do-file-export");
        pickFormat(ExportFormat.WEB.ordinal());
        click("#export-in-browser");
        assertEquals("127.0.0.1", browsed.getHost());
        try (InputStream page = browsed.toURL().openStream()) {
            assertTrue(new String(page.readAllBytes(), StandardCharsets.UTF_8).contains("<rig2d-player"));
        }
        assertThrows(
                IOException.class, () -> browsed.resolve("/index.html").toURL().openStream());
        click("#export-cancel");
    }

    @Test
    void exportsAfterARefusalAndRemembersHow() throws IOException {
        openPip();
        click("#do-file-export");
        assertTrue(text("#export-summary").startsWith("1 atlas page"));
        ImageView picture = (ImageView) find("#export-picture");
        double fullArea =
                read(() -> picture.getImage().getWidth() * picture.getImage().getHeight());
        enter("#export-content #row-scale .text-field", "50");
        assertEquals(
                0.3,
                read(() -> picture.getImage().getWidth() * picture.getImage().getHeight()) / fullArea,
                0.07);

        choosing(Files.writeString(folder.resolve("a file"), "not a folder"));
        click("#export-browse");
        click("#export-run");
        assertTrue(text("#export-status").contains("can't be written"), text("#export-status"));

        Path game = folder.resolve("game");
        choosing(game);
        click("#export-browse");
        click("#export-run");
        Path bundle = game.resolve(read(editor::name) + ".rig.toml");
        assertEquals(
                read(() -> editor.asset().setupPose().bounds()),
                RigAsset.load(bundle).setupPose().bounds());
        assertTrue(notices().toString().contains("Exported 3 files"), notices()::toString);

        Files.delete(bundle);
        palette("Export again");
        assertTrue(Files.exists(bundle));

        click("#do-file-export");
        TextField scale = (TextField) find("#export-content #row-scale .text-field");
        assertEquals("50%", read(scale::getText));
        pickFormat(3);
        assertEquals("100%", read(scale::getText));
        assertEquals("All", text("#export-content #row-clips .combo-box > .list-cell"));
        Path frames = folder.resolve("frames");
        choosing(frames);
        click("#export-browse");
        // These two clicks don't wait for the export, which would take many seconds.
        Labeled run = (Labeled) find("#export-run");
        robot.clickOn(run);
        until(run::isDisabled);
        robot.clickOn(find("#export-cancel"));
        settle();
        assertEquals("Cancelled. No file was changed.", text("#export-status"));
        assertFalse(Files.exists(frames));

        enter("#export-content #row-scale .text-field", "10");
        click("#export-content #row-clips .combo-box");
        click("walk");
        click("#export-summary");
        assertEquals("walk", text("#export-content #row-clips .combo-box > .list-cell"));
        assertTrue(text("#export-summary").startsWith("24 frames"), text("#export-summary"));
        click("#export-run");
        assertEquals(24, frames.toFile().list().length);
    }
}
