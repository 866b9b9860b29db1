package org.rig2d.export.internal.ffmpeg;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;

/** One run of the ffmpeg that is installed. No shell is involved, and a run that stands still is ended. */
public final class Ffmpeg implements AutoCloseable {
    /** What follows the name of something that needs it. */
    public static final String MISSING =
            "needs ffmpeg, which was not found; install it, or name the program in the variable RIG2D_FFMPEG";

    private static final int PATIENCE_SECONDS = 120;
    private static final int LONGEST_LOG = 1 << 25;

    private final Spool log = new Spool();
    private final Process process;
    private volatile int idleSeconds;

    /** {@code program} is what {@link #find} gave. */
    public Ffmpeg(String program, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(program));
        command.addAll(words("-hide_banner -nostdin -nostats -loglevel level+info"));
        command.addAll(arguments);
        try {
            process = new ProcessBuilder(command)
                    .redirectError(log.file().toFile())
                    .start();
        } catch (IOException refused) {
            log.close();
            throw new RigException("ffmpeg can't be started: " + refused.getMessage(), refused);
        }
        Thread watch = new Thread(this::watch, "ffmpeg watch");
        watch.setDaemon(true);
        watch.start();
    }

    /** The one that {@code -Drig2d.ffmpeg} or {@code RIG2D_FFMPEG} names, or else the first on the PATH. */
    public static @Nullable String find() {
        String named = System.getProperty("rig2d.ffmpeg", System.getenv("RIG2D_FFMPEG"));
        String path = Objects.toString(System.getenv("PATH"), "");
        // A program that the Finder starts is not given the folders of Homebrew and MacPorts.
        String more = System.getProperty("os.name", "").startsWith("Mac")
                ? ":/opt/homebrew/bin:/usr/local/bin:/opt/local/bin"
                : "";
        Stream<File> places = named != null && !named.isEmpty()
                ? Stream.of(new File(named).getAbsoluteFile())
                : Stream.of((path + more).split(File.pathSeparator))
                        .flatMap(folder -> Stream.of(new File(folder, "ffmpeg"), new File(folder, "ffmpeg.exe")))
                        .filter(file -> file.isAbsolute() && !"/".equals(file.getParent()));
        return places.filter(file -> file.isFile() && file.canExecute())
                .map(File::getPath)
                .findFirst()
                .orElse(null);
    }

    public static boolean hasEncoder(String program, String name) throws IOException {
        try (Ffmpeg run = new Ffmpeg(program, List.of("-encoders"))) {
            return new String(run.output().readNBytes(LONGEST_LOG), StandardCharsets.UTF_8).contains(" " + name + " ");
        }
    }

    /** Arguments that hold no name of a user's. */
    public static List<String> words(String arguments) {
        return List.of(arguments.split(" "));
    }

    /** A file as an argument, so that a dash or a colon in its name is taken for no option or protocol. */
    public static String file(Path file) {
        return "file:" + file.toAbsolutePath();
    }

    public InputStream output() {
        return process.getInputStream();
    }

    /** Says that the run is getting on. */
    public void touch() {
        idleSeconds = 0;
    }

    public void feed(byte[] bytes) {
        try {
            process.getOutputStream().write(bytes);
            touch();
        } catch (IOException ended) {
            finish();
            throw new RigException("ffmpeg ended before it had all its input", ended);
        }
    }

    /** Waits for its end. A failure is thrown, in ffmpeg's own words. */
    public void finish() {
        closeInput();
        if (process.onExit().join().exitValue() != 0) {
            throw new RigException(
                    idleSeconds >= PATIENCE_SECONDS
                            ? "ffmpeg stood still for %d s, and was ended".formatted(PATIENCE_SECONDS)
                            : "ffmpeg says: " + Objects.toString(firstError(), "exit status " + process.exitValue()));
        }
    }

    public @Nullable String firstError() {
        return log().lines()
                .filter(line -> line.contains("[error] ") || line.contains("[fatal] "))
                .map(line -> line.replaceFirst(".*?\\[(error|fatal)] (file:.*: )?", "")
                        .strip())
                .findFirst()
                .orElse(null);
    }

    /** What it has printed so far. */
    public String log() {
        try (InputStream in = Files.newInputStream(log.file())) {
            return new String(in.readNBytes(LONGEST_LOG), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw Spool.failure(failure);
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        log.close();
    }

    private void closeInput() {
        try (OutputStream in = process.getOutputStream()) {
            in.flush();
        } catch (IOException ended) {
            // Its exit status tells why.
        }
    }

    private void watch() {
        try {
            while (!process.waitFor(1, TimeUnit.SECONDS)) {
                if (++idleSeconds >= PATIENCE_SECONDS) {
                    process.toHandle().destroyForcibly();
                }
            }
        } catch (InterruptedException ending) {
            Thread.currentThread().interrupt();
        }
    }
}
