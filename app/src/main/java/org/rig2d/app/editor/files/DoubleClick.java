package org.rig2d.app.editor.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Host;
import org.rig2d.core.RigException;
import org.rig2d.runtime.internal.files.AtomicFiles;
import org.rig2d.runtime.internal.files.Backup;
import org.rig2d.runtime.internal.files.FileGuard;

/** Tells the desktop, for this user, to open {@code *.rig.toml} in the editor. Other TOML files are left as they are. */
public final class DoubleClick {
    /** Runs a program, and tells whether it succeeded. */
    interface Programs {
        boolean run(List<String> command);
    }

    private static final String TYPE = "application/x-rig2d+toml";

    /** Windows knows a file by its last extension, but a verb can be kept to some names, and be the default for those. */
    private static final String VERB =
            "HKEY_CURRENT_USER\\Software\\Classes\\SystemFileAssociations\\.toml\\shell\\Rig2D";

    private final Path launcher;
    private final Programs programs;

    DoubleClick(Path launcher, Programs programs) {
        this.launcher = launcher;
        this.programs = programs;
    }

    /** Asks whether to turn it on or off, and does so. */
    public static void offer(Editor editor, Dialogs dialogs) {
        String title = "Open rigs by double-click";
        if (Host.CURRENT == Host.MAC) {
            editor.notices()
                    .tell(
                            "In the Finder, choose Get Info on a rig and set Open with to rig2d. Change All would do so for every TOML file.");
            return;
        }
        DoubleClick desktop = new DoubleClick(launcher(), DoubleClick::run);
        String question = "Should files that end in .rig.toml open in %s? Other TOML files are left as they are.";
        int answer = dialogs.ask(title, question.formatted(desktop.launcher), "Turn on", "Turn off");
        if (answer >= 0) {
            boolean on = answer == 0;
            Path home = editor.preferences().home();
            editor.jobs()
                    .run(
                            title,
                            progress -> {
                                if (Host.CURRENT == Host.WINDOWS) {
                                    desktop.onWindows(home, on);
                                } else {
                                    desktop.onLinux(dataHome(), on);
                                }
                                return on ? "Rigs now open by double-click." : "Rigs no longer open by double-click.";
                            },
                            editor.notices()::tell);
        }
    }

    void onWindows(Path home, boolean on) {
        String added =
                """
                [%1$s]
                @="Open in Rig2D"
                "AppliesTo"="%2$s"
                "DefaultAppliesTo"="%2$s"

                [%1$s\\command]
                @="%3$s"
                """.formatted(VERB, escaped("System.FileName:~>\".rig.toml\""), escaped("\"" + launcher + "\" \"%1\""));
        String text = "Windows Registry Editor Version 5.00\n\n" + (on ? added : "[-" + VERB + "]\n");
        Path file = home.resolve("double-click.reg").toAbsolutePath();
        write(Map.of(file, ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE)));
        require(List.of("reg", "import", file.toString()));
    }

    void onLinux(Path dataHome, boolean on) {
        Path types = dataHome.resolve("mime");
        Path entries = dataHome.resolve("applications");
        Map<Path, byte[]> files = new LinkedHashMap<>();
        files.put(types.resolve("packages/rig2d.xml"), """
                <?xml version="1.0" encoding="UTF-8"?>
                <mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
                  <mime-type type="%s">
                    <comment>Rig2D rig</comment>
                    <sub-class-of type="text/plain"/>
                    <glob pattern="*.rig.toml" weight="60"/>
                  </mime-type>
                </mime-info>
                """.formatted(TYPE).getBytes(StandardCharsets.UTF_8));
        // The path is escaped as an argument, and then as a value.
        String program = launcher.toString()
                .replaceAll("[\"`$\\\\]", "\\\\$0")
                .replace("\\", "\\\\")
                .replace("\n", "\\n")
                .replace("%", "%%");
        files.put(entries.resolve("rig2d.desktop"), """
                [Desktop Entry]
                Type=Application
                Name=Rig2D
                Comment=Rig and animate 2D art
                Categories=Graphics;2DGraphics;
                Exec="%s" edit %%f
                MimeType=%s;
                """.formatted(program, TYPE).getBytes(StandardCharsets.UTF_8));
        try {
            if (on) {
                write(files);
            } else {
                new FileGuard(List.of()).deleteLeftOvers(List.copyOf(files.keySet()), DoubleClick::namesOurType);
            }
        } catch (IOException stuck) {
            throw new RigException(dataHome + ": " + AtomicFiles.reason(stuck), stuck);
        }
        if (Files.isDirectory(types.resolve("packages"))) {
            require(List.of("update-mime-database", types.toString()));
        }
        // A desktop has one of these at least.
        programs.run(List.of("update-desktop-database", entries.toString()));
        if (on) {
            programs.run(List.of("xdg-mime", "default", "rig2d.desktop", TYPE));
        }
    }

    private void require(List<String> command) {
        if (!programs.run(command)) {
            throw new RigException("the desktop can't be told: '" + String.join(" ", command) + "' failed");
        }
    }

    private static boolean namesOurType(Path file) {
        try {
            return Files.readString(file).contains(TYPE);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static void write(Map<Path, byte[]> files) {
        new FileGuard(List.of()).write(files, List.of(), Backup.Cause.REPLACED);
    }

    private static String escaped(String value) {
        return value.replace("\\", "\\\\").replace("\"", "\\\"");
    }

    /** The app image's program, or the script of an archive or a checkout. */
    private static Path launcher() {
        String image = System.getProperty("jpackage.app-path");
        if (image != null) {
            return Path.of(image).resolveSibling(Host.CURRENT == Host.WINDOWS ? "rig2d.exe" : "rig2d");
        }
        Path root = Path.of(System.getProperty("rig2d.root", "")).toAbsolutePath();
        String script = Host.CURRENT == Host.WINDOWS ? "rig2d.cmd" : "rig2d";
        return Stream.of(root.resolve("bin").resolve(script), root.resolve(script))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new RigException("start Rig2D by its launcher first"));
    }

    private static Path dataHome() {
        String chosen = System.getenv().getOrDefault("XDG_DATA_HOME", "");
        return chosen.isEmpty() ? Path.of(System.getProperty("user.home"), ".local", "share") : Path.of(chosen);
    }

    private static boolean run(List<String> command) {
        try {
            return new ProcessBuilder(command)
                            .redirectErrorStream(true)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException missing) {
            return false;
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
