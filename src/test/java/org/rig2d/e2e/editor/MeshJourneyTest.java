package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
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
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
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

        Point2D place =
                center(read(() -> Stream.of(".form-bar .button", ".form-bar .toggle-button", ".form-bar .check-box")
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
    void thePartsToolGivesAPartToTheBoneThatIsClicked() throws IOException {
        open(grid());
        click(new Vec2(0, 0.9f));
        keys(KeyCode.SHIFT, KeyCode.G);
        click(new Vec2(-2, 0.3f));
        click(new Vec2(2, 0));
        until(() -> WeightEdits.bones(editor.document(), BAR).size() == 1);
        assertEquals(1, weight("Arm_L", vertexAt(-3, 0.5)));
    }

    @Test
    void theNextStepLeadsFromPictureToWeights() throws IOException {
        Document start = figure();
        open(start);
        click("#next-mesh-trace");
        int fine = mesh().vertexCount();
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
        assertEquals(4, mesh().bones().size());
    }

    @Test
    void weightsArePaintedWithTheBrushesOptionsAndTypedInTheDock() throws IOException {
        open(grid());
        keys(KeyCode.G);
        click(new Vec2(1.6f, 0));
        int tip = vertexAt(3, -0.5);
        enter("#row-strength .text-field", "40");
        click("Subtract");
        drag(shown(tip).plus(new Vec2(0.1f, 0)), shown(tip).minus(new Vec2(0.1f, 0)));
        assertEquals(0.6, weight("Arm_L", tip), 0.01);
        keys(KeyCode.CONTROL, KeyCode.Z);
        assertEquals(1, weight("Arm_L", tip), 1e-3, "one stroke is one step");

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
    }

    private void selectBoth(String first, String second) {
        select(first);
        fx(() -> editor.selection().toggle(editor.document().named(second).id()));
        settle();
    }

    /** The bar and a copy of it 0.2 higher, in a group. */
    private void openTwoLayers() throws IOException {
        Document rig = grid();
        NodeId part = new NodeId("part");
        rig = NodeEdits.reparent(rig.with(Node.of(part, "Part", rig.root().id())), BAR, part);
        NodeEdits.Added copy = NodeEdits.duplicate(rig, BAR);
        open(NodeEdits.rename(copy.document(), copy.id(), "Line")
                .update(copy.id(), node -> node.withTransform(node.transform().withPosition(new Vec2(0, 0.2f)))));
    }

    @Test
    void theDockListsAndSetsTheWeightsOfAWholeGroup() throws IOException {
        openTwoLayers();
        select("Part");
        keys(KeyCode.G);
        click("Pick");
        drag(new Vec2(2.5f, 0.9f), new Vec2(3.15f, 0.25f));
        select("Spine");
        enter("#weights-table .number-field", "0.25");
        for (String layer : List.of("Bar", "Line")) {
            float[] spine = WeightEdits.weights(
                    document(),
                    document().named(layer).id(),
                    document().named("Spine").id());
            assertEquals(0.25, spine[vertexAt(3, 0.5)], 1e-6, layer);
            assertEquals(0, spine[vertexAt(3, -0.5)], 1e-3, layer);
        }
    }

    @Test
    void aTypedValueGoesToAllThatIsSelectedAndEachKeepsTheRestOfItsOwn() throws IOException {
        openTwoLayers();
        selectBoth("Bar", "Line");
        enter("#row-position .text-field", "50");
        assertEquals(new Vec2(0.5f, 0), document().node(BAR).transform().position());
        assertEquals(new Vec2(0.5f, 0.2f), document().named("Line").transform().position());

        keys(KeyCode.DIGIT2);
        selectBoth("Arm_L", "Arm_R");
        Document unkeyed = document();
        enter("#row-rotation .text-field", "30");
        for (String arm : List.of("Arm_L", "Arm_R")) {
            assertEquals(
                    Math.PI / 6,
                    read(() ->
                            editor.pose().local(editor.shown().named(arm).id()).angle()),
                    1e-5);
        }
        keys(KeyCode.CONTROL, KeyCode.Z);
        assertSame(unkeyed, document());
    }

    @Test
    void thePointsToolTakesItsOptionsAndTheInspectorResetsADeform() throws IOException {
        open(grid());
        keys(KeyCode.P);
        holding(KeyCode.SHORTCUT, () -> click(new Vec2(1.5f, 0.1f)));
        assertEquals(1, mesh().internal());
        keys(KeyCode.DELETE);
        assertEquals(0, mesh().internal());

        // Halfway out, a point takes half the drag.
        select("Bar");
        keys(KeyCode.DIGIT2);
        keys(KeyCode.P);
        click("Soft selection");
        enter("#row-radius .text-field", "200");
        drag(new Vec2(0, -0.5f), new Vec2(0, -0.9f));
        assertEquals(-0.7, shown(vertexAt(1, -0.5)).y(), 0.03);
        click("Soft selection");
        click("#row-deform .button");
        assertEquals(-0.5, shown(vertexAt(1, -0.5)).y(), 1e-4);
        click("#row-deform .key-button");
        assertNull(read(() -> editor.playback().clip().findTrack(BAR, Property.DEFORM)));

        // The three points have their middle at (-2, 0.5), and the outer two are 1 from it.
        drag(new Vec2(-0.6f, 0.9f), new Vec2(-3.2f, 0.2f));
        option("Scale");
        drag(new Vec2(-1, 0.5f), new Vec2(-0.5f, 0.5f));
        assertEquals(-3.5, shown(vertexAt(-3, 0.5)).x(), 0.06);
    }
}
