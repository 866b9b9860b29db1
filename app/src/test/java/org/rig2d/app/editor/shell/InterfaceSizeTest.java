package org.rig2d.app.editor.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.app.editor.model.Preferences;

class InterfaceSizeTest {
    private static Properties started(Path home, String size, Properties system) throws IOException {
        Files.writeString(home.resolve("editor.properties"), "view.size=" + size);
        InterfaceSize.apply(new Preferences(home), system);
        return system;
    }

    @Test
    void theRememberedSizeReachesJavaFxUnlessTheCommandLineGaveOne(@TempDir Path home) throws IOException {
        Properties system = new Properties();
        system.put("glass.gtk.uiScale", "2");
        assertEquals(Map.of("glass.win.uiScale", "150%", "glass.gtk.uiScale", "2"), started(home, "150", system));
    }

    @Test
    void aSizeThatTheMenuDoesNotOfferIsLeftToTheSystem(@TempDir Path home) throws IOException {
        for (String size : List.of("", "0", "-100", "9000", "large")) {
            assertEquals(Map.of(), started(home, size, new Properties()), size);
        }
    }
}
