package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.play.Pose;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.Images;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Mirror;
import org.rig2d.polygon.Triangulation;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;

/** The mesh, weights and mirror commands. */
class MeshCommandsTest {
    private static final String BONES = """

            [[nodes]]
            id = "upper"
            name = "Upper"
            parent = "hero"
            [nodes.bone2d]
            rest_position = [-1.0, 0.0]

            [[nodes]]
            id = "lower"
            name = "Lower"
            parent = "upper"
            [nodes.bone2d]
            rest_position = [1.0, 0.0]
            length = 1.0
            """;

    private static final String PICTURE = """
            [[nodes]]
            id = "hero"
            name = "Hero"

            [[nodes]]
            id = "art"
            name = "Art"
            parent = "hero"
            [nodes.polygon]
            texture = "art.png"
            skeleton = ".."
            """;

    @TempDir
    Path folder;

    private final StringWriter err = new StringWriter();

    private int run(String command, String... more) {
        String[] args = Stream.concat(
                        Stream.of(
                                command,
                                folder.resolve("in.rig.toml").toString(),
                                "-o",
                                folder.resolve("out.rig.toml").toString()),
                        Stream.of(more))
                .toArray(String[]::new);
        return Rig2dCommand.run(new PrintWriter(new StringWriter()), new PrintWriter(err), args);
    }

    private void given(String text, int alpha) throws IOException {
        Files.writeString(folder.resolve("in.rig.toml"), text);
        int[] bar = IntStream.range(0, 200 * 100)
                .map(at -> Math.abs(at / 200 - 49.5) < 20 ? alpha << 24 : 0)
                .toArray();
        Files.write(folder.resolve("art.png"), Images.png(new Bitmap(200, 100, bar)));
    }

    private Document result() {
        return RigFormat.load(folder.resolve("out.rig.toml")).document();
    }

    @Test
    void meshTracesTheArt() throws IOException {
        given(PICTURE, 255);
        assertEquals(0, run("mesh", "--polygon", "Hero/Art", "--density", "0", "--margin", "0"), err::toString);
        assertEquals(
                new Bounds(-1, -0.2f, 1, 0.2f),
                rounded(Bounds.around(result().named("Art").mesh().positions().toArray())));
        assertEquals(2, run("mesh", "--density", "7"));
        assertEquals(1, run("mesh", "--polygon", "Arts"));
        assertTrue(err.toString().contains("nearest: 'Art'"), err::toString);
    }

    private static Bounds rounded(Bounds box) {
        UnaryOperator<Float> round = value -> Math.round(1e4 * value) / 1e4f;
        return new Bounds(
                round.apply(box.minX()), round.apply(box.minY()), round.apply(box.maxX()), round.apply(box.maxY()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"biharmonic", "distance"})
    void weightsMeshAPlainPictureAndSurviveRenamingReparentingAndSaving(String method) throws IOException {
        given(PICTURE + BONES, 255);
        assertEquals(0, run("weights", "--method", method), err::toString);
        Document rig = result();
        NodeId lower = rig.named("Lower").id();
        NodeId art = rig.named("Art").id();
        float[] weights = WeightEdits.weights(rig, art, lower);
        // By 1/d², the far bone's share at (0.6, 0.2) is 0.2² / (0.2² + 0.6² + 0.2²) = 0.09, and less further out.
        double leak = method.equals("distance") ? 0.1 : 0.02;
        for (int vertex = 0; vertex < weights.length; vertex++) {
            float x = rig.node(art).mesh().position(vertex).x();
            // Nearer the joint, the bone on a vertex's own side has the greater share, but for the mesh's unevenness.
            assertEquals(x > 0 ? 1 : 0, weights[vertex], Math.abs(x) > 0.6 ? leak : Math.abs(x) > 0.05 ? 0.5 : 0.65);
        }
        Path out = folder.resolve("out.rig.toml");
        RigFormat.saveAs(
                NodeEdits.reparent(
                        NodeEdits.rename(rig, lower, "a/b"), lower, rig.root().id()),
                out,
                out);
        assertArrayEquals(weights, WeightEdits.weights(result(), art, lower));
    }

    @ParameterizedTest
    @CsvSource({"mesh, 0, blank", "weights, 255, no bones"})
    void badInputSaysWhyAndWritesNothing(String command, int alpha, String cause) throws IOException {
        given(PICTURE, alpha);
        assertEquals(1, run(command));
        assertTrue(err.toString().matches("(?s).*in\\.rig\\.toml:\\d+:\\d+: .*" + cause + ".*"), err::toString);
        assertFalse(Files.exists(folder.resolve("out.rig.toml")));
    }

    @Test
    void mirrorReflectsAboutTheOrigin() throws IOException {
        given(PICTURE + BONES, 255);
        assertEquals(0, run("mirror"), err::toString);
        assertEquals(
                0,
                new Vec2(-1, 0)
                        .distance(Placements.setup(result())
                                .tip(result().named("Lower").id())),
                1e-5);
        assertEquals(2, run("mirror", "--axis", "z"));
    }

    @Test
    void pipPlaysAsItsMirrorImageWithItsModifiers() {
        Path pip = TestData.project("samples/pip/pip.rig.toml");
        assertMirrors(RigFormat.load(pip).document(), FolderTextures.beside(pip), "walk");
    }

    @Test
    void aSceneWithIkAndJigglePlaysAsItsMirrorImage() {
        assertMirrors(
                RigFormat.load(TestData.shared("balaur/rig/scenes/main.toml")).document(), TextureSizes.NONE, "wave");
    }

    /** Every bone and vertex, 0.6 s into a clip, within a thousandth of the rig's size. */
    static void assertMirrors(Document rig, TextureSizes sizes, String clip) {
        Function<Document, Pose> played = document -> {
            RigInstance instance =
                    RigAsset.of(Triangulation.of(document), sizes).instantiateStopped();
            instance.player().play(clip);
            instance.update(0.6);
            return instance.pose();
        };
        Pose pose = played.apply(rig);
        double slack = 1e-3 * pose.bounds().height();
        for (Axis axis : Axis.values()) {
            Pose image = played.apply(Mirror.character(rig, axis, sizes));
            Affine mirror = axis.mirrorThrough(Vec2.ZERO);
            for (int node = 0; node < rig.nodes().size(); node++) {
                String what = axis + " " + rig.path(rig.nodes().get(node).id());
                assertEquals(0, mirror.apply(pose.tip(node)).distance(image.tip(node)), slack, what);
                Floats vertices = Floats.of(pose.vertices(node));
                Floats images = Floats.of(image.vertices(node));
                for (int vertex = 0; vertex < vertices.size() / 2; vertex++) {
                    assertEquals(0, mirror.apply(vertices.point(vertex)).distance(images.point(vertex)), slack, what);
                }
            }
        }
    }
}
