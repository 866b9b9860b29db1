package org.rig2d.app.editor.model;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.Input;
import org.rig2d.runtime.internal.files.AtomicFiles;

/** What the editor remembers between runs. Losing it loses no work, so a fault is only logged. */
public final class Preferences {
    /** Where a file chooser starts: the folder of what was last opened, saved or chosen. */
    public static final String LAST_FOLDER = "dialog.folder";

    private final Properties values = new Properties();
    private final Path home;
    private boolean changed;

    /** {@code home} is the editor's own folder, which need not exist yet. */
    public Preferences(Path home) {
        this.home = home;
        try {
            if (Files.isRegularFile(file())) {
                values.load(new StringReader(Input.text(Files.readAllBytes(file()))));
            }
        } catch (IOException | IllegalArgumentException fault) {
            System.getLogger("rig2d").log(System.Logger.Level.WARNING, file() + " is ignored: " + fault.getMessage());
        }
    }

    /** The folder named by {@code -Drig2d.home}, or else the platform's place for settings. */
    public static Path defaultHome() {
        String chosen = System.getProperty("rig2d.home");
        if (chosen != null) {
            return Path.of(chosen);
        }
        Path user = Path.of(System.getProperty("user.home"));
        if (Host.CURRENT == Host.MAC) {
            return user.resolve("Library/Application Support/Rig2D");
        }
        String base = System.getenv(Host.CURRENT == Host.WINDOWS ? "APPDATA" : "XDG_CONFIG_HOME");
        return (base == null || base.isEmpty() ? user.resolve(".config") : Path.of(base)).resolve("rig2d");
    }

    public Path home() {
        return home;
    }

    public String text(String key, String fallback) {
        return values.getProperty(key, fallback);
    }

    public double number(String key, double fallback) {
        try {
            double number = Double.parseDouble(text(key, ""));
            return Double.isFinite(number) ? number : fallback;
        } catch (NumberFormatException unset) {
            return fallback;
        }
    }

    public boolean flag(String key, boolean fallback) {
        return Boolean.parseBoolean(text(key, String.valueOf(fallback)));
    }

    /** Null forgets the key. */
    public void put(String key, @Nullable Object value) {
        Object before = value == null ? values.remove(key) : values.setProperty(key, value.toString());
        changed |= !Objects.equals(before, value == null ? null : value.toString());
    }

    /** Writes the file if anything has changed. */
    public void store() {
        if (!changed) {
            return;
        }
        changed = false;
        try {
            StringWriter text = new StringWriter();
            values.store(text, null);
            AtomicFiles.write(file(), text.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException | RigException fault) {
            System.getLogger("rig2d").log(System.Logger.Level.WARNING, String.valueOf(fault.getMessage()));
        }
    }

    private Path file() {
        return home.resolve("editor.properties");
    }
}
