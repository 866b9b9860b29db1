package org.rig2d.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/** Godot 3's server build, as the judge of exported scenes. */
final class Godot {
    private static final String PROGRAM = "godot3-server";

    /** Fixed, since springs that never settle would otherwise be stopped after more cycles here than there. */
    private static final int WARM_UP = 2;

    private Godot() {}

    static Export export(Rig rig, ExportOptions options) {
        return Export.of(rig.document(), rig.textures(), "rig", options, Progress.NONE);
    }

    /** Runs {@code judge.gd} on a rig's scene, and gives its answer to each order. Skips the test where there is no Godot. */
    static JsonNode run(Rig rig, Path project, List<List<Object>> orders) throws IOException, InterruptedException {
        Assumptions.assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> new File(folder, PROGRAM).canExecute()),
                PROGRAM + " is not installed, so no scene is played in Godot");
        export(
                        rig,
                        ExportOptions.of(ExportFormat.GODOT)
                                .withGodot(3)
                                .withScale(0.1)
                                .withWarmUp(WARM_UP))
                .write(project.resolve("hero"), List.of());
        // Only Godot's editor imports sounds, so each is given the file that it would leave, leading to a silent
        // stand-in.
        Files.writeString(
                project.resolve("silence.tres"),
                "[gd_resource type=\"AudioStreamSample\" format=2]\n[resource]\nmix_rate = 1\ndata = PoolByteArray(0, 0, 0, 0)\n");
        for (File sound : project.resolve("hero")
                .toFile()
                .listFiles((folder, name) -> name.contains(".sound-") && !name.endsWith(".import"))) {
            Files.writeString(
                    Path.of(sound + ".import"),
                    "[remap]\nimporter=\"wav\"\ntype=\"AudioStreamSample\"\npath=\"res://silence.tres\"\n");
        }
        Files.writeString(project.resolve("project.godot"), "config_version=4\n");
        try (InputStream script = Objects.requireNonNull(Godot.class.getResourceAsStream("judge.gd"))) {
            Files.write(project.resolve("judge.gd"), script.readAllBytes());
        }
        new ObjectMapper().writeValue(project.resolve("orders.json").toFile(), orders);
        Path log = project.resolve("log.txt");
        ProcessBuilder command = new ProcessBuilder(PROGRAM, "--path", project.toString(), "-s", "judge.gd")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().put("HOME", project.toString());
        command.environment().put("LANG", "en_US.UTF-8");
        command.environment().remove("LC_ALL");
        Process godot = command.start();
        try {
            assertTrue(godot.waitFor(120, TimeUnit.SECONDS), "Godot did not finish");
        } finally {
            godot.destroyForcibly();
        }
        String said = Files.readString(log);
        assertFalse(said.split("judged", -1)[0].contains("ERROR"), said);
        return new ObjectMapper().readTree(project.resolve("answers.json").toFile());
    }

    /** How far Godot's vertices lie from the runtime's at most, as a share of the rig's height, at moments of every clip. */
    static double worstError(Rig rig, Path project) throws IOException, InterruptedException {
        return worstError(rig, project, rig.document().worn());
    }

    /** The same, after a change into these outfits. Art is not compared while a mask cuts it. */
    static double worstError(Rig rig, Path project, List<String> worn) throws IOException, InterruptedException {
        record Shown(String name, float[] vertices, Rgba color, boolean masked) {}

        Document document = Triangulation.of(rig.document()).withWorn(worn);
        document = document.withAnimator(document.animator().withRootMotion(Ref.EMPTY));
        RigAsset asset = RigAsset.of(document, rig.textures());
        Set<String> controls = BlendSpaces.controlClips(document.animator());
        List<List<Object>> orders = new ArrayList<>();
        List<List<Shown>> expected = new ArrayList<>();
        for (Clip clip : document.animator().clips()) {
            if (controls.contains(clip.name()) || clip.blendSpace() != null) {
                continue;
            }
            ClipRecorder take =
                    new ClipRecorder(document, alone -> asset.recompiled(alone, rig.textures()), clip, WARM_UP);
            double[] times = DoubleStream.of(0.071, 0.313, 0.557, 0.839)
                    .map(share -> share * take.duration())
                    .toArray();
            take.play(times, (pose, index) -> {
                orders.add(List.of("pose", clip.name().replaceAll("[\\p{Cc}:/,\\[]", "_"), times[index]));
                expected.add(IntStream.of(pose.drawn())
                        .filter(node -> pose.color(node).a() > 0 && pose.triangles(node).length > 0)
                        .mapToObj(node -> new Shown(
                                pose.document().nodes().get(node).name(),
                                pose.vertices(node),
                                pose.color(node),
                                isMasked(PoseBuffer.of(pose), node)))
                        .toList());
            });
        }
        orders.add(1, List.of("call", "wear", List.of(worn)));
        orders.add(2, orders.get(0));
        JsonNode answers = run(rig, project, orders);
        double height = Objects.requireNonNull(asset.setupPose().bounds()).height();
        double worst = 0;
        for (int moment = 2; moment < orders.size(); moment++) {
            List<JsonNode> drawn = new ArrayList<>();
            answers.get(moment).forEach(drawn::add);
            drawn.removeIf(art -> art.get("name").asText().matches(".* masked( \\d+)?"));
            int next = 0;
            for (Shown ours : expected.get(moment - 2)) {
                String where = orders.get(moment) + " " + ours.name;
                String name = Pattern.quote(ours.name.replaceAll("[\\p{Cc}.:@/\"%]", "_")) + "( \\d+)?";
                if (ours.masked
                        && drawn.stream()
                                .skip(next)
                                .findFirst()
                                .filter(art -> art.get("name").asText().matches(name))
                                .isEmpty()) {
                    continue;
                }
                // Only what is as good as clear may lie between.
                while (next < drawn.size()
                        && !(drawn.get(next).get("name").asText().matches(name)
                                && Math.abs(drawn.get(next).at("/color/3").asDouble() - ours.color.a()) < 0.01)) {
                    assertEquals(0, drawn.get(next++).at("/color/3").asDouble(), 0.01, where);
                }
                assertTrue(next < drawn.size(), where + " is not drawn");
                JsonNode theirs = drawn.get(next++);
                assertEquals(Math.min(1, ours.color.g()), theirs.at("/color/1").asDouble(), 0.01, where);
                JsonNode points = theirs.get("points");
                assertEquals(ours.vertices.length, points.size(), where);
                for (int i = 0; i < points.size(); i += 2) {
                    worst = Math.max(
                            worst,
                            Math.hypot(
                                    points.get(i).asDouble() / 100 - ours.vertices[i],
                                    points.get(i + 1).asDouble() / 100 + ours.vertices[i + 1]));
                }
            }
            drawn.subList(next, drawn.size())
                    .forEach(rest -> assertEquals(
                            0,
                            rest.at("/color/3").asDouble(),
                            0.01,
                            rest.get("name").asText()));
        }
        return worst / height;
    }

    private static boolean isMasked(PoseBuffer pose, int node) {
        return IntStream.range(0, pose.drawCount())
                .map(pose::drawnMesh)
                .filter(mesh -> pose.rig().mesh(mesh).node() == node)
                .anyMatch(
                        mesh -> Stream.of(pose.rig().masks().over(mesh)).anyMatch(mask -> pose.isClipped(mesh, mask)));
    }
}
