package org.rig2d.app;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.rig2d.app.cli.Rig2dCommand;

/** Starts the command line, or with no arguments the editor. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // AWT only draws into images here, and must leave the display to JavaFX.
        System.setProperty("java.awt.headless", "true");
        // Messages spell numbers as files do, whatever the user's language.
        Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT);
        System.exit(Rig2dCommand.run(writerOn(FileDescriptor.out), writerOn(FileDescriptor.err), args));
    }

    private static PrintWriter writerOn(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }
}
