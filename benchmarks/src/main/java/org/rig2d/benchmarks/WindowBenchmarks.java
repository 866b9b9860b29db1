package org.rig2d.benchmarks;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Times the editor in a real window, which JMH can't: its start through {@code ./rig2d} beside an empty window's, in turns, and a
 * frame of play. It needs a display, and a launcher that has been built.
 */
public final class WindowBenchmarks {
    private static final int STARTS = Integer.getInteger("rig2d.starts", 9);
    private static final Path ROOT = Path.of(System.getProperty("rig2d.root", "."));
    private static final Path HOME = ROOT.resolve("benchmarks/target/window-home");
    private static final String PROBE = "-Djavafx.preloader=" + FirstFrame.class.getName();

    /** In milliseconds. */
    private record Start(double wall, double processor) {}

    private WindowBenchmarks() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<Start> empty = new ArrayList<>();
        List<Start> editor = new ArrayList<>();
        for (int i = 0; i < STARTS; i++) {
            empty.add(time(emptyWindow()));
            editor.add(time(editor()));
        }
        Scoreboard board = new Scoreboard(List.of(), System.out);
        board.plain("an empty JavaFX window, ms", median(empty, Start::wall));
        board.plain("the welcome page, ms", median(editor, Start::wall));
        board.atMost("that, times the empty window", median(editor, Start::wall) / median(empty, Start::wall), 2);
        board.plain("the same in processor time", median(editor, Start::processor) / median(empty, Start::processor));
        if (Files.exists(ManyMeshEditingBenchmark.FILE)) {
            board.below("playing skellington, ms of the UI thread a frame", EditorPlay.millisecondsAFrame(HOME), 4);
        } else {
            System.err.println("There is no " + ManyMeshEditingBenchmark.FILE + ", so playing is skipped.");
        }
    }

    /** Plain Java with JavaFX's jars alone. */
    private static ProcessBuilder emptyWindow() throws IOException {
        List<String> jars = new ArrayList<>(List.of(ownClasses()));
        try (DirectoryStream<Path> javafx = Files.newDirectoryStream(ROOT.resolve("target/launcher/lib"), "javafx-*")) {
            javafx.forEach(jar -> jars.add(jar.toString()));
        }
        return new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                PROBE,
                "-cp",
                String.join(File.pathSeparator, jars),
                EmptyWindow.class.getName());
    }

    private static ProcessBuilder editor() {
        ProcessBuilder launcher = new ProcessBuilder(ROOT.resolve("rig2d").toString());
        launcher.environment().put("RIG2D_OPTS", PROBE + " -Drig2d.home=" + HOME);
        launcher.environment().put("RIG2D_CLASSPATH", ownClasses());
        return launcher;
    }

    private static String ownClasses() {
        return System.getProperty("java.class.path").split(File.pathSeparator, 2)[0];
    }

    private static Start time(ProcessBuilder program) throws IOException, InterruptedException {
        long before = System.nanoTime();
        Process process = program.redirectErrorStream(true).start();
        List<String> said = new ArrayList<>();
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith(FirstFrame.PAINTED)) {
                    Start start = new Start(
                            (System.nanoTime() - before) / 1e6,
                            Double.parseDouble(line.substring(FirstFrame.PAINTED.length())));
                    process.waitFor();
                    return start;
                }
                said.add(line);
            }
        }
        throw new IOException("no window appeared: " + String.join("\n", said));
    }

    private static double median(List<Start> starts, ToDoubleFunction<Start> time) {
        return starts.stream().mapToDouble(time).sorted().toArray()[starts.size() / 2];
    }
}
