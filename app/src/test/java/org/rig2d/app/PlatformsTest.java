package org.rig2d.app;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.app.editor.model.Host;
import org.rig2d.export.internal.FileNames;

class PlatformsTest {
    @ParameterizedTest
    @CsvSource({
        "play, a.rig.toml --time 1, play a.rig.toml --time 1",
        "play, a.rig.toml, play a.rig.toml",
        ", a.rig.toml, edit a.rig.toml",
        ", check a.rig.toml, check a.rig.toml",
        ", chek, chek",
        ", --time=1.5, --time=1.5"
    })
    void aLauncherOrALoneFileChoosesTheCommand(String ofLauncher, String given, String run) {
        assertEquals(run, String.join(" ", Main.withCommand(ofLauncher, given.split(" "))));
    }

    @Test
    void lettersThatJavaHasLostAreTakenFromWindows() {
        String[] lost = {"check", "??.toml"};
        String[] typed = {"check", "勇者.toml"};
        List<String> byScript = List.of("java", "-cp", "Я\\*", "org.rig2d.app.Main", "check", "勇者.toml");
        assertArrayEquals(typed, WindowsConsole.ownArguments(byScript, false, lost));
        assertArrayEquals(typed, WindowsConsole.ownArguments(List.of("rig2d.exe", "check", "勇者.toml"), true, lost));
        assertArrayEquals(lost, WindowsConsole.ownArguments(List.of("java", "-jar", "Я.jar", "check"), false, lost));
        String[] expanded = {"check", "a.toml"};
        assertArrayEquals(expanded, WindowsConsole.ownArguments(List.of("Я.exe", "check", "*.toml"), true, expanded));
    }

    @Test
    void aMacHasItsOwnKeys() {
        assertEquals("Shift+Backspace", Host.MAC.key("Shift+Delete"));
        assertEquals("Shift+Delete", Host.WINDOWS.key("Shift+Delete"));
        assertEquals("Cmd+drag · Option+drag · Altitude", Host.MAC.hint("Ctrl+drag · Alt+drag · Altitude"));
    }

    @ParameterizedTest
    @CsvSource({
        "'wait.', wait_",
        "'hero ', hero_",
        "COM¹, _COM¹",
        "'nul .a', '_nul .a'",
        "a|b?, a_b_",
        "console, console"
    })
    void namesFitWindows(String name, String file) {
        assertEquals(file, FileNames.safe(name));
    }
}
