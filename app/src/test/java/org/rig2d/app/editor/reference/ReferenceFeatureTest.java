package org.rig2d.app.editor.reference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.play.Pose;
import org.rig2d.export.Export;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.ffmpeg.Ffmpeg;
import org.rig2d.importers.Images;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.Crashes;
import org.rig2d.support.TestData;

class ReferenceFeatureTest extends HeadlessEditor {
    /** The first argument of each such call under the rig. */
    private List<Object> under(String call) {
        List<Object> seen = new ArrayList<>();
        toolbox.drawUnder((Sketch) Proxy.newProxyInstance(
                Sketch.class.getClassLoader(), new Class<?>[] {Sketch.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals(call)) {
                        seen.add(arguments[0]);
                    }
                    return method.getName().equals("pixel") ? PIXEL : null;
                }));
        return seen;
    }

    /** Picture n is a grey of 20 n. */
    private long shownAt(int frame) {
        seek(frame);
        return Math.round((((Bitmap) under("image").get(0)).pixel(0, 0) & 255) / 20.0);
    }

    private Path sequence() throws IOException {
        for (int n = 1; n <= 11; n++) {
            int[] grey = new int[16 * 8];
            Arrays.fill(grey, 0xFF000000 | 0x010101 * 20 * n);
            Files.write(folder.resolve("take2_" + n + ".png"), Images.png(new Bitmap(16, 8, grey)));
        }
        Files.copy(folder.resolve("take2_9.png"), folder.resolve("take1_3.png"));
        return folder.resolve("take2_7.png");
    }

    private void add(String kind, Path file) {
        dialogs.choose(file);
        run("reference." + kind);
    }

    private void change(UnaryOperator<ReferenceNote> change) {
        editor.edit("Change", rig -> change.apply(ReferenceNote.all(rig).get(0)).putIn(rig));
    }

    private Path video(String name, String arguments) throws IOException {
        assumeTrue(Ffmpeg.find() != null, "ffmpeg is not installed");
        List<String> words = new ArrayList<>(List.of("-framerate", "10", "-i", folder + "/take2_%d.png"));
        words.addAll(Ffmpeg.words(arguments));
        words.add(Ffmpeg.file(folder.resolve(name)));
        try (Ffmpeg run = new Ffmpeg(Ffmpeg.find(), words)) {
            run.finish();
        }
        return folder.resolve(name);
    }

    @Test
    void aSequenceKeepsStepInItsClipAndSurvivesSaveAs() throws IOException {
        animate(puppet());
        Path one = sequence();
        oneStep("Add reference", () -> add("sequence", one));
        assertEquals(List.of(1L, 2L, 10L, 11L), List.of(shownAt(0), shownAt(1), shownAt(9), shownAt(25)));
        change(note -> note.withFps(15).withOffset(0.2f));
        assertEquals(List.of(4L, 4L, 5L), List.of(shownAt(0), shownAt(1), shownAt(2)));
        editor.playback().setClip("crouch");
        assertEquals(List.of(), under("image"));

        saveAs("first.rig.toml");
        Files.createDirectories(folder.resolve("deep"));
        Path moved = saveAs("deep/second.rig.toml");
        assertTrue(Files.readString(moved).contains("\"../take2_7.png\""));
        open(moved);
        editor.workspace().set(Workspace.ANIMATE);
        assertEquals(5, shownAt(2));
        for (ExportFormat format : List.of(ExportFormat.RUNTIME, ExportFormat.BALAUR)) {
            Export.of(document(), editor.art(), "rig", ExportOptions.of(format), Progress.NONE)
                    .files()
                    .forEach((name, bytes) -> assertFalse(new String(bytes, StandardCharsets.UTF_8).contains("take2")));
        }

        Files.delete(one);
        bench.polling().fire();
        assertNotice("take2_7.png: no such file");
        assertEquals(1, ReferenceNote.all(document()).size());
        dialogs.choose(folder.resolve("take2_1.png"));
        run("reference.relink");
        assertEquals(5, shownAt(2));
    }

    @Test
    void aVideoShowsEachFrameAtItsOwnTime() throws IOException {
        sequence();
        // Frame n starts at n² / 10 s.
        Path file = video("-a:b %d.mkv", "-vf setpts=N*N/10/TB -vsync 2 -c:v ffv1");
        animate(puppet());
        add("video", file);
        assertEquals(
                List.of(1L, 2L, 2L, 3L, 4L, 11L),
                List.of(shownAt(2), shownAt(3), shownAt(11), shownAt(12), shownAt(27), shownAt(900)));
    }

    @Test
    void aBadVideoIsRefusedAndChangesNothing() throws IOException {
        sequence();
        Path endless = video("long.mkv", "-vf setpts=N*100/TB -vsync 2 -c:v ffv1");
        byte[] noise = new byte[4000];
        new Random(1).nextBytes(noise);
        animate(puppet());
        Document before = document();
        add("video", endless);
        assertNotice("long.mkv: a reference video may last 600 s");
        add("video", Files.write(folder.resolve("torn.mp4"), noise));
        assertNotice("torn.mp4: this is no video, or it is damaged");
        add("video", Files.writeString(folder.resolve("list.mp4"), "ffconcat version 1.0\nfile long.mkv\n"));
        assertNotice("list.mp4: this is no video");
        add("video", folder);
        assertNotice("not a file");
        assertSame(before, document());
    }

    /** Set -Drig2d.fuzz for more rounds. */
    @Test
    void aDamagedVideoPlaysOrIsRefused() throws IOException {
        sequence();
        byte[] whole = Files.readAllBytes(video("whole.mp4", "-c:v mpeg4"));
        Crashes crashes = new Crashes();
        int rounds = Integer.getInteger("rig2d.fuzz", 8);
        int refused = 0;
        for (int seed = 0; seed < rounds; seed++) {
            Random random = new Random(seed);
            byte[] bytes = Arrays.copyOf(whole, seed % 4 == 0 ? random.nextInt(1, whole.length) : whole.length);
            for (int i = 0; i < 4; i++) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            }
            try {
                Footage footage = VideoFile.read(Files.write(folder.resolve("torn.mp4"), bytes), part -> {});
                footage.at(1, 0);
            } catch (RigException e) {
                refused++;
            } catch (RuntimeException e) {
                crashes.add(seed, e);
            }
        }
        crashes.assertNone();
        assertTrue(refused > 0 && refused < rounds, refused + " refused");
    }

    @Test
    void aSecondRigFacesTheFirstAndPlaysInStep() {
        animate(puppet());
        add("rig", TestData.project("src/test/resources/editor/puppet.rig.toml"));
        change(note -> note.withPosition(at(6, 0)).withOffset(0.25f));
        // Its right arm starts 0.5 from its hips and is upright at 0.5 s, and again a loop later.
        for (double time : new double[] {0.25, 1.25, 0.25}) {
            editor.playback().seek(time);
            Pose other = toolbox.poses().get(0);
            assertNear(
                    at(5.5, 2),
                    other.placement()
                            .apply(other.tip(other.document().named("Arm_R").id())));
        }
        oneStep("Remove reference", () -> run("reference.remove"));
        assertEquals(puppet().editor(), document().editor());
        assertEquals(1, toolbox.poses().size());
    }

    private double tileOnScreen() {
        return toolbox.camera().screenX(((Vec2) ((List<?>) under("fill").get(0)).get(0)).x());
    }

    @Test
    void theGroundScrollsWithRootMotionAndIsSeamless() {
        Document walker = RigFormat.parse("""
                        [[nodes]]
                        name = "Main"
                        [nodes.animation.library.clips.walk]
                        length = 1
                        tracks = [{ target = "Hips", property = "position", keys = [
                          { time = 0, value = [0, 0] }, { time = 1, value = [0.9, 0] }] }]
                        [[nodes]]
                        name = "Hips"
                        parent = "Main"
                        bone2d = { length = 1 }
                        """).document();
        animate(walker.withAnimator(walker.animator().withRootMotion(Ref.path("Hips"))));
        run("reference.ground");
        double hips = toolbox.camera().screenX(0);
        double tile = tileOnScreen();
        seek(1);
        assertEquals(hips, toolbox.camera().screenX(head("Hips").x()), 0.01);
        assertEquals(tile - 3, tileOnScreen(), 0.01, "90 pixels a second");
        seek(30);
        assertEquals(tile, tileOnScreen(), 0.01);
        run("reference.ground");
        assertEquals(hips, toolbox.camera().screenX(0), 0.01);
    }

    @Test
    void underAWalkOnTheSpotTheGroundMovesAndTheViewStays() {
        Document walker = RigFormat.parse("""
                        [[nodes]]
                        name = "Main"
                        [nodes.animation.library.clips.walk]
                        length = 1
                        tracks = [{ target = "Travel", property = "position", keys = [
                          { time = 0, value = [0, 0] }, { time = 1, value = [0.9, 0] }] }]
                        [[nodes]]
                        name = "Travel"
                        parent = "Main"
                        [[nodes]]
                        name = "Hips"
                        parent = "Main"
                        bone2d = { length = 1 }
                        """).document();
        animate(walker.withAnimator(walker.animator().withRootMotion(Ref.path("Travel"))));
        run("reference.ground");
        double hips = toolbox.camera().screenX(0);
        double tile = tileOnScreen();
        seek(1);
        assertEquals(hips, toolbox.camera().screenX(head("Hips").x()), 0.01);
        assertEquals(tile - 3, tileOnScreen(), 0.01, "90 pixels a second");
    }
}
