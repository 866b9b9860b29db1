package org.rig2d.e2e.drawing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.app.editor.present.FallbackPresenter;
import org.rig2d.app.editor.present.Presenter;
import org.rig2d.app.editor.present.ViewportScene;
import org.rig2d.core.RigException;
import org.testfx.api.FxToolkit;

class PresentersTest {
    @TempDir
    Path folder;

    private static void onUiThread(Runnable work) throws Throwable {
        FxToolkit.registerPrimaryStage();
        FutureTask<Void> task = new FutureTask<>(work, null);
        Platform.runLater(task);
        try {
            task.get();
        } catch (ExecutionException failed) {
            throw failed.getCause();
        }
    }

    @Test
    void defaultPresenterShowsFramesUprightAtAnyDensity() throws Throwable {
        onUiThread(() -> {
            try (Presenter presenter = Presenter.create()) {
                assumeTrue(!presenter.details().contains("not available"), presenter.details());
                PresenterProbe probe = new PresenterProbe(presenter);
                for (int pixels : new int[] {100, 200, 150, 100}) {
                    probe.show(pixels);
                    assertEquals(PresenterProbe.RED_OVER_BLUE, probe.look());
                }
                assertEquals("OpenGL", presenter.name());
            }
        });
    }

    @Test
    void softwareDrawsTheVeryFrameInWhichTheContextWasLost() throws Throwable {
        onUiThread(() -> {
            Failing failing = new Failing();
            Presenter presenter = new FallbackPresenter(List.of(
                    () -> {
                        throw new UnsatisfiedLinkError("no library");
                    },
                    () -> failing));
            PresenterProbe probe = new PresenterProbe(presenter);
            probe.show(100);
            assertEquals("Shaky", presenter.name());

            probe.show(100);

            assertEquals(PresenterProbe.RED_OVER_BLUE, probe.look());
            assertEquals("Software", presenter.name());
            assertTrue(
                    presenter.details().endsWith("no library\nShaky failed: the context is lost"), presenter.details());
            assertTrue(failing.closed);
        });
    }

    @Test
    void withNoEglTheSoftwareRendererTakesOverAndSaysWhy() throws Exception {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "only Linux uses EGL");

        List<String> lines = probe(
                "",
                "-Dglass.platform=Monocle",
                "-Dmonocle.platform=Headless",
                "-Dprism.order=sw",
                "-Dorg.lwjgl.egl.libname=no-such-library");

        assertEquals("Software " + PresenterProbe.RED_OVER_BLUE, lines.get(0));
        assertTrue(lines.get(2).startsWith("OpenGL is not available: "), lines.toString());
    }

    @Test
    void driftFxIsChosenOnAHardwarePipelineAndNotOnTheSoftwareOne() throws Exception {
        String jar = System.getenv("DRIFTFX_JAR");
        assumeTrue(jar != null, "DRIFTFX_JAR names no jar");

        assertEquals(
                "DriftFX " + PresenterProbe.RED_OVER_BLUE,
                probe(jar, "-Dprism.forceGPU=true").get(0));
        List<String> lines = probe(jar, "-Dprism.order=sw");
        assertEquals("OpenGL " + PresenterProbe.RED_OVER_BLUE, lines.get(0));
        assertEquals("DriftFX is not used: JavaFX runs on its software pipeline", lines.get(2));
    }

    /** JavaFX and LWJGL start once in a process, so each setting gets its own. */
    private List<String> probe(String jar, String... options) throws Exception {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of(options));
        command.addAll(List.of(
                "-cp",
                System.getProperty("java.class.path") + (jar.isEmpty() ? "" : File.pathSeparator + jar),
                PresenterProbe.class.getName()));
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process process = new ProcessBuilder(command)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertTrue(process.waitFor(90, TimeUnit.SECONDS) && process.exitValue() == 0, Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
        return Files.readAllLines(out);
    }

    /** Works for one frame. */
    private static final class Failing implements Presenter {
        private final Pane view = new Pane();
        private int frames;
        private boolean closed;

        @Override
        public Region view() {
            return view;
        }

        @Override
        public void show(ViewportScene frame) {
            if (++frames > 1) {
                throw new RigException("the context is lost");
            }
        }

        @Override
        public String name() {
            return "Shaky";
        }

        @Override
        public String details() {
            return "";
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
