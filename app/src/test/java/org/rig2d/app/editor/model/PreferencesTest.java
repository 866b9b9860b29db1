package org.rig2d.app.editor.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreferencesTest {
    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "windows-1252, false"})
    void aFileSavedByATextEditorIsRead(String charset, boolean marked, @TempDir Path home) throws IOException {
        String text = (marked ? "\uFEFF" : "") + "folder=zoë\r\nzoom=1.5\r\n";
        Files.write(home.resolve("editor.properties"), text.getBytes(charset));
        Preferences read = new Preferences(home);
        assertEquals("zoë", read.text("folder", ""));
        assertEquals(1.5, read.number("zoom", 0));
    }
}
