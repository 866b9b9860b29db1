package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.importers.Images;
import org.rig2d.polygon.Triangulation;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.Weights;
import org.rig2d.polygon.internal.plane.Planar;

/** The mesh and weight tools, on a bar 6 by 1 with a spine in its middle and an arm to each side. */
class MeshJourneyTest extends Journey {
    private static final NodeId BAR = new NodeId("bar");

    private Document figure() throws IOException {
        int[] pixels = IntStream.range(0, 640 * 200)
                .map(at -> Math.abs(at / 640 - 99.5) < 50 && Math.abs(at % 640 - 319.5) < 300 ? 0xffd08040 : 0)
                .toArray();
        Files.write(folder.resolve("bar.png"), Images.png(new Bitmap(640, 200, pixels)));
        Document rig = Document.empty("Rig");
        rig = rig.with(Node.of(BAR, "Bar", rig.root().id()).withPolygon(Polygon.of("bar.png")));
        NodeEdits.Added spine = BoneEdits.add(rig, rig.root().id(), "Spine", new Vec2(0, -0.4f), new Vec2(0, 0));
        rig = BoneEdits.add(spine.document(), spine.id(), "Neck", Vec2.ZERO, new Vec2(0, 0.4f))
                .document();
        rig = BoneEdits.add(rig, spine.id(), "Arm_L", new Vec2(1, 0), new Vec2(2.8f, 0))
                .document();
        return BoneEdits.add(rig, spine.id(), "Arm_R", new Vec2(-1, 0), new Vec2(-2.8f, 0))
                .document();
    }

    /** With a regular mesh that is the same on both sides: columns at each whole x from -3 to 3. */
    private Document grid() throws IOException {
        List<Vec2> outline = Stream.concat(
                        IntStream.rangeClosed(-3, 3).mapToObj(x -> new Vec2(x, -0.5f)),
                        IntStream.rangeClosed(-3, 3).mapToObj(x -> new Vec2(-x, 0.5f)))
                .toList();
        Document rig = figure().update(
                        BAR,
                        node -> node.withPolygon(
                                node.polygon().withMesh(Triangulation.of(Mesh.of(Floats.ofPoints(outline))))));
        return Weights.auto(rig, BAR, List.of(), Ints.EMPTY, Weights.Method.BIHARMONIC, TextureSizes.NONE);
    }

    private Mesh mesh() {
        return document().node(BAR).mesh();
    }

    private int vertexAt(double x, double y) {
        Mesh mesh = mesh();
        return IntStream.range(0, mesh.vertexCount())
                .filter(vertex -> mesh.position(vertex).distance(Vec2.of(x, y)) < 0.03)
                .findFirst()
                .orElse(-1);
    }

    private Vec2 shown(int vertex) {
        return read(() -> Floats.of(editor.pose().vertices(BAR)).point(vertex));
    }

    private float weight(String bone, int vertex) {
        return WeightEdits.weights(document(), BAR, document().named(bone).id())[vertex];
    }

    /** Clicks one of the tool's options by its text, which a label elsewhere may have too. */
    private void option(String text) {

        Point2D place = center(read(() -> Stream.of(".form-bar .button", ".form-bar .check-box")
                .flatMap(query -> robot.lookup(query).queryAllAs(javafx.scene.control.Labeled.class).stream())
                .filter(control -> control.getText().equals(text))
                .findFirst()
                .orElseThrow()));
        click(place);
    }

    private void holding(KeyCode key, Runnable action) {
        robot.press(key);
        action.run();
        robot.release(key);
    }

    @Test
    void theNextStepLeadsFromPictureToWeights() throws IOException {
        Document start = figure();
        open(start);
        click("#next-mesh-trace");
        int fine = mesh().vertexCount();
        assertEquals(
                6,
                Planar.coveredArea(
                        Planar.widened(mesh().positions()), mesh().indices().toArray()),
                0.15);

        Point2D thumb = center(find("#row-density .thumb"));
        Document traced = document();
        robot.moveTo(thumb).press(MouseButton.PRIMARY).moveTo(thumb.subtract(80, 0));
        settle();
        assertEquals(4, read(() -> editor.shown().node(BAR).mesh().vertexCount()), "the preview follows the slider");
        assertSame(traced, document());
        robot.release(MouseButton.PRIMARY);
        settle();
        assertEquals(4, mesh().vertexCount());
        keys(KeyCode.CONTROL, KeyCode.Z);
        assertEquals(fine, mesh().vertexCount());

        click("#next-mesh-bind");
        assertEquals(fine, mesh().vertexCount());
        // The arm holds its own line from one blending gap past its head, at x = 1 + 0.9 * 0.5, and the spine holds x =
        // 0.
        // Between them a biharmonic weight is a beam clamped at both ends, 3t² - 2t³ for t = x / 1.45. Across the bar
        // it
        // may run ahead or behind by about half the bar's width, since only the middle line is held.
        DoubleUnaryOperator beam = x -> {
            double t = Math.max(0, Math.min(1, x / 1.45));
            return t * t * (3 - 2 * t);
        };
        for (int vertex = 0; vertex < fine; vertex++) {
            float x = mesh().position(vertex).x();
            double least = beam.applyAsDouble(x - 0.5);
            double most = beam.applyAsDouble(x + 0.5);
            assertEquals((least + most) / 2, weight("Arm_L", vertex), (most - least) / 2 + 0.01, "at x = " + x);
        }
    }

    @Test
    void pointsPolygonsAndUvs() throws IOException {
        open(grid());
        keys(KeyCode.P);
        drag(new Vec2(2, 0.5f), new Vec2(2.2f, 0.8f));
        assertTrue(vertexAt(2.2, 0.8) >= 0 && vertexAt(-2, 0.5) >= 0);
        keys(KeyCode.CONTROL, KeyCode.Z);

        keys(KeyCode.M);
        drag(new Vec2(2, 0.5f), new Vec2(2.2f, 0.8f));
        assertTrue(vertexAt(2.2, 0.8) >= 0 && vertexAt(-2.2, 0.8) >= 0, "live symmetry moves the twin");
        holding(KeyCode.CONTROL, () -> click(new Vec2(1.5f, 0.1f)));
        assertTrue(vertexAt(1.5, 0.1) >= 0 && vertexAt(-1.5, 0.1) >= 0);
        assertEquals(2, mesh().internal());
        keys(KeyCode.DELETE);
        assertEquals(14, mesh().vertexCount());
        keys(KeyCode.M);

        // Soft selection is a smoothstep, so halfway out a point takes half the drag.
        click("Soft selection");
        enter("#row-radius .text-field", "200");
        drag(new Vec2(0, -0.5f), new Vec2(0, -0.9f));
        assertTrue(vertexAt(0, -0.9) >= 0 && vertexAt(1, -0.7) >= 0 && vertexAt(2, -0.5) >= 0);
        keys(KeyCode.CONTROL, KeyCode.Z);

        keys(KeyCode.Y);
        drag(new Vec2(-1, -0.5f), new Vec2(1, 0.5f));
        assertEquals(
                Set.of(vertexAt(-1, -0.5), vertexAt(1, 0.5)),
                mesh().edges().stream().boxed().collect(Collectors.toSet()));
        Stream.of(new Vec2(0, -0.5f), new Vec2(1, -0.5f), new Vec2(1, 0.5f), new Vec2(0, 0.5f), new Vec2(0, -0.5f))
                .forEach(this::click);
        assertEquals(
                List.of(Ints.of(vertexAt(0, -0.5), vertexAt(1, -0.5), vertexAt(1, 0.5), vertexAt(0, 0.5))),
                mesh().polygons());
        holding(KeyCode.CONTROL, () -> click(new Vec2(0.5f, 0)));
        assertEquals(3 * 12, mesh().indices().size());

        keys(KeyCode.U);
        drag(new Vec2(1, 0.5f), new Vec2(1.64f, 0.5f));
        assertEquals(0.5 + 1.64 / 6.4, mesh().uvs().point(vertexAt(1, 0.5)).x(), 0.005);
        keys(KeyCode.M);
        drag(new Vec2(2, -0.5f), new Vec2(2.32f, -0.5f));
        assertEquals(0.5 + 2.32 / 6.4, mesh().uvs().point(vertexAt(2, -0.5)).x(), 0.005);
        assertEquals(0.5 - 2.32 / 6.4, mesh().uvs().point(vertexAt(-2, -0.5)).x(), 0.005, "and the twin's UV");
    }

    @Test
    void weightsArePaintedOnABentLimbAndTypedInTheDock() throws IOException {
        open(grid());
        keys(KeyCode.G);
        click(new Vec2(1.6f, 0));
        int tip = vertexAt(3, -0.5);
        int twinTip = vertexAt(-3, -0.5);
        drag(new Vec2(1 + 0.8f * 1.8f, 0), new Vec2(1 + 1.44f * 0.866f, 1.44f * 0.5f));
        assertEquals(
                0, new Vec2(1, 0).plus(new Vec2(2, -0.5f).rotated(Math.PI / 6)).distance(shown(tip)), 0.05);

        keys(KeyCode.M);
        enter("#row-strength .text-field", "40");
        click("Subtract");
        drag(shown(tip).plus(new Vec2(0.1f, 0)), shown(tip).minus(new Vec2(0.1f, 0)));
        assertEquals(0.6, weight("Arm_L", tip), 0.01);
        assertEquals(0.6, weight("Arm_R", twinTip), 0.01, "live symmetry paints the twin");
        keys(KeyCode.CONTROL, KeyCode.Z);
        assertEquals(1, weight("Arm_L", tip), 1e-3, "one stroke is one step");
        keys(KeyCode.M);

        click("Pick");
        click(shown(tip));
        option("Normalize");
        enter("#weights-table .number-field", "0,5");
        assertEquals(0.5, weight("Arm_L", tip), 1e-6);
        assertEquals(
                "0.500",
                read(() -> robot.lookup(".weight-sum.danger").queryLabeled().getText()));
        click("#do-weights-normalize");
        assertEquals(1, weight("Arm_L", tip), 1e-6);
        click("#do-weights-lockPoints");
        click("#do-weights-unbind");
        assertEquals(1, weight("Arm_L", tip), 1e-6);

        keys(KeyCode.V);
        assertEquals(0, new Vec2(3, -0.5f).distance(shown(tip)), 1e-4, "the test pose is thrown away");
    }

    @Test
    void aDeformStaysUnderThePointerOnABentLimbAndMirrors() throws IOException {
        Document rig = grid();
        NodeId arm = rig.named("Arm_L").id();
        Track bend = Track.of(
                Ref.to(arm), Property.ANGLE, Key.of(0, rig.node(arm).transform().angle() + 0.6f));
        open(rig.withAnimator(rig.animator().withClip(Clip.of("wave", 1, LoopMode.NONE, List.of(bend)))));
        select("Bar");
        keys(KeyCode.DIGIT2);
        keys(KeyCode.P);
        int joint = vertexAt(1, -0.5);
        Vec2 before = shown(joint);
        Vec2 target = before.plus(new Vec2(0.3f, -0.3f));
        drag(before, target);
        assertEquals(0, target.distance(shown(joint)), 2 * pixel());
        assertEquals(
                1,
                document()
                        .animator()
                        .clip("wave")
                        .findTrack(BAR, Property.DEFORM)
                        .keys()
                        .size());
        assertEquals(rig.node(BAR).mesh(), mesh());
        click("#row-deform .button");
        assertEquals(0, before.distance(shown(joint)), 1e-4);
        click("#row-deform .key-button");
        assertNull(document().animator().clip("wave").findTrack(BAR, Property.DEFORM));

        // The three points have their middle at (-2, 0.5), and the outer two are 1 from it.
        drag(new Vec2(-0.6f, 0.9f), new Vec2(-3.2f, 0.2f));
        for (String mode : List.of("Scale", "Rotate", "Move")) {
            option(mode);
            Document unkeyed = document();
            Vec2 end = mode.equals("Scale") ? new Vec2(-0.5f, 0.5f) : new Vec2(-2, 1.5f);
            Vec2 far = mode.equals("Scale")
                    ? new Vec2(-3.5f, 0.5f)
                    : mode.equals("Rotate") ? new Vec2(-2, -0.5f) : new Vec2(-4, 1.5f);
            drag(new Vec2(-1, 0.5f), end);
            assertEquals(0, far.distance(shown(vertexAt(-3, 0.5))), 0.06, mode);
            Document keyed = document();
            keys(KeyCode.CONTROL, KeyCode.Z);
            assertSame(unkeyed, document());
            keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.Z);
            assertSame(keyed, document());
            keys(KeyCode.CONTROL, KeyCode.Z);
        }

        palette("Mirror character");
        assertEquals(0, new Vec2(-before.x(), before.y()).distance(shown(joint)), 1e-3);
    }
}
