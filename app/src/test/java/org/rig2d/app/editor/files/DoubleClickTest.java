package org.rig2d.app.editor.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.RigException;

class DoubleClickTest {
    private final List<List<String>> ran = new ArrayList<>();
    private final DoubleClick desktop = new DoubleClick(Path.of("絵 100% $5"), ran::add);

    @TempDir
    private Path home;

    @Test
    void linuxGetsATypeForRigsAloneAndLosesItAgain() throws IOException {
        Path type = home.resolve("mime/packages/rig2d.xml");
        Path entry = home.resolve("applications/rig2d.desktop");
        desktop.onLinux(home, true);
        assertTrue(Files.readString(type).contains("pattern=\"*.rig.toml\""));
        assertTrue(Files.readAllLines(entry).contains("Exec=\"絵 100%% \\\\$5\" edit %f"));
        assertEquals(List.of("update-mime-database", home.resolve("mime").toString()), ran.get(0));

        desktop.onLinux(home, false);
        assertFalse(Files.exists(type) || Files.exists(entry));
    }

    @Test
    void windowsGetsAVerbForRigsAlone() throws IOException {
        desktop.onWindows(home, true);
        List<String> lines = Files.readAllLines(Path.of(ran.get(0).get(2)), StandardCharsets.UTF_16);
        assertTrue(lines.contains("\"AppliesTo\"=\"System.FileName:~>\\\".rig.toml\\\"\""), lines::toString);
        assertTrue(lines.contains("@=\"\\\"絵 100% $5\\\" \\\"%1\\\"\""), lines::toString);
    }

    @Test
    void aDesktopThatRefusesIsReported() {
        assertThrows(RigException.class, () -> new DoubleClick(home, command -> false).onWindows(home, true));
    }
}
