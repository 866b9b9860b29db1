package org.rig2d.app;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.cli.Rig2dCommand;

/** Starts the command line, or with no arguments the editor. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // AWT only draws into images here, and must leave the display to JavaFX.
        System.setProperty("java.awt.headless", "true");
        // Messages spell numbers as files do, whatever the user's language.
        Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT);
        WindowsConsole windows = WindowsConsole.open();
        if (windows != null) {
            // There picocli goes by TERM, and would write colour codes into files and into consoles that don't know
            // them.
            System.setProperty("picocli.ansi", "false");
        }
        System.exit(Rig2dCommand.run(
                writerOn(FileDescriptor.out, windows == null ? null : windows.writer(WindowsConsole.OUTPUT)),
                writerOn(FileDescriptor.err, windows == null ? null : windows.writer(WindowsConsole.ERROR)),
                withCommand(System.getProperty("rig2d.command"), windows == null ? args : windows.arguments(args))));
    }

    /**
     * Puts first the command that a launcher stands for. With none, a lone file is one to edit: that is how a desktop passes
     * what was double-clicked. No command has a dot in its name.
     */
    static String[] withCommand(@Nullable String ofLauncher, String... args) {
        boolean isFile = args.length == 1 && args[0].contains(".") && !args[0].startsWith("-");
        String command = ofLauncher == null && isFile ? "edit" : ofLauncher;
        return Stream.concat(Stream.ofNullable(command), Stream.of(args)).toArray(String[]::new);
    }

    private static PrintWriter writerOn(FileDescriptor stream, @Nullable Writer console) {
        return console == null
                ? new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8)
                : new PrintWriter(console, true);
    }
}
