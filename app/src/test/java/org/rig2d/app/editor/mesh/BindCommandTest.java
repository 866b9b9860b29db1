package org.rig2d.app.editor.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Ints;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.importers.Images;
import org.rig2d.polygon.WeightEdits;

/** A chest 2 by 3, and an arm whose upper and lower part are each an oval fill 2 by 0.6 under a ring of line art. */
class BindCommandTest extends HeadlessEditor {
    private Document rig = Document.empty("Rig");

    @BeforeEach
    void figure() throws IOException {
        oval("chest", "Rig", 0, 0, 200, 300, 0);
        rig = NodeEdits.add(rig, rig.root().id(), "Sleeve", node -> node).document();
        oval("upper", "Sleeve", 2, 1, 200, 60, 0);
        oval("upper lines", "Sleeve", 2, 1, 206, 66, 0.85);
        oval("lower", "Sleeve", 4, 1, 200, 60, 0);
        oval("lower lines", "Sleeve", 4, 1, 206, 66, 0.85);
        bone("Spine", "Rig", at(0, -1.3), at(0, 1));
        bone("Upper", "Spine", at(1, 1), at(3, 1));
        bone("Lower", "Upper", at(3, 1), at(5, 1));
        bone("Spare", "Spine", at(0, 3), at(2, 3));
        open(rig);
    }

    private void oval(String name, String group, double x, double y, int width, int height, double hole)
            throws IOException {
        int[] pixels = IntStream.range(0, width * height)
                .map(at -> {
                    double reach = Math.hypot((at % width + 0.5) * 2 / width - 1, (at / width + 0.5) * 2 / height - 1);
                    return reach <= 1 && reach >= hole ? 0xffd08040 : 0;
                })
                .toArray();
        Files.write(folder.resolve(name + ".png"), Images.png(new Bitmap(width, height, pixels)));
        rig = NodeEdits.add(
                        rig,
                        rig.named(group).id(),
                        name,
                        node -> node.withPolygon(Polygon.of(name + ".png")).withTransform(Transform.at(at(x, y), 0)))
                .document();
    }

    private void bone(String name, String parent, Vec2 head, Vec2 tip) {
        rig = BoneEdits.add(rig, rig.named(parent).id(), name, head, tip).document();
    }

    private Mesh mesh(String part) {
        return document().node(id(part)).mesh();
    }

    private void assertFollow(Set<String> bones, String... parts) {
        for (String part : parts) {
            assertEquals(
                    bones,
                    WeightEdits.bones(document(), id(part)).stream()
                            .map(bone -> document().node(bone).name())
                            .collect(Collectors.toSet()),
                    part);
        }
    }

    /** A triangulated ring with no hole and no inner point has two triangles fewer than corners. */
    private boolean isOutline(String part) {
        return mesh(part).indices().size() / 3 == mesh(part).vertexCount() - 2;
    }

    @Test
    void aPartOfOneBoneGetsAnOutlineAndMoreOnceItBends() {
        oneStep("Bind", () -> run("mesh.bind"));
        assertFollow(Set.of("Upper"), "upper", "upper lines");
        assertFollow(Set.of("Lower"), "lower", "lower lines");
        assertTrue(isOutline("lower")
                && isOutline("lower lines")
                && mesh("lower lines").vertexCount() < 20);
        run("tool.move");
        select("lower", "Upper", "Lower");
        run("mesh.bind");
        assertTrue(!isOutline("lower"));
    }

    @Test
    void aLayerThatStrayPixelsMakeAsLargeAsTheCanvasIsNoBackdrop() throws IOException {
        // 14 by 10 round the origin, with a disc on the bone Spare and a speck in two corners.
        int[] pixels = IntStream.range(0, 1400 * 1000)
                .map(at -> at == 0
                                || at == 1400 * 1000 - 1
                                || Math.hypot(at % 1400 - 800, Math.floorDiv(at, 1400) - 200) < 60
                        ? 0xffd08040
                        : 0)
                .toArray();
        Files.write(folder.resolve("disc.png"), Images.png(new Bitmap(1400, 1000, pixels)));
        open(NodeEdits.add(rig, rig.root().id(), "disc", node -> node.withPolygon(Polygon.of("disc.png")))
                .document());
        run("mesh.bind");
        assertFollow(Set.of("Spare"), "disc");
    }

    @Test
    void anArmAlongTheEdgeOfTheChestIsNoShadingOfIt() throws IOException {
        oval("near arm", "Rig", -0.8, 0, 30, 120, 0);
        bone("Near", "Spine", at(-0.8, 0.55), at(-0.8, -0.55));
        open(rig);
        run("mesh.bind");
        assertFollow(Set.of("Near"), "near arm");
        assertFollow(Set.of("Spine"), "chest");
    }

    @Test
    void aGroupIsSharedAmongTheChosenBonesAndALaterBindLeavesIt() {
        select("Sleeve", "Spine", "Lower");
        run("mesh.bind");
        assertFollow(Set.of("Lower"), "lower", "lower lines");
        assertTrue(!WeightEdits.bones(document(), id("upper")).contains(id("Upper")));
        assertFollow(Set.of(), "chest");
        List<Node> fixed = document().subtree(id("Sleeve"));
        select("Rig");
        run("mesh.bind");
        select();
        run("mesh.bind");
        assertFollow(Set.of("Spine"), "chest");
        assertEquals(fixed, document().subtree(id("Sleeve")));
    }

    @Test
    void paintedWeightsOutliveABindOfEverythingButNotOneOfTheirOwn() {
        run("mesh.bind");
        editor.commit(
                "Paint", WeightEdits.set(document(), id("upper"), Ints.of(0), id("Lower"), 0.4f, true, editor.art()));
        Mesh painted = mesh("upper");
        open(saveAs("painted.rig.toml"));
        run("mesh.bind");
        assertNotice("Kept your changes to 1 part.");
        assertEquals(painted.bones(), mesh("upper").bones());
        select("upper");
        run("mesh.bind");
        assertNotEquals(painted.bones(), mesh("upper").bones());
    }

    @Test
    void eachPartShowsInItsBonesColourAndAClickOrADragGivesItToAnother() {
        run("mesh.bind");
        PartsTool tool = (PartsTool) toolbox.tool();
        // The third bone's colour, then the fourth's.
        assertEquals(0xfff5d033, tool.picture().colourAt(at(4, 1.15)));
        assertEquals(0, tool.picture().colourAt(at(4, 0)));
        click(at(4, 1.15));
        oneStep("Bind", () -> click(at(1, 3)));
        assertFollow(Set.of("Spare"), "lower", "lower lines");
        assertFollow(Set.of("Upper"), "upper", "upper lines");
        assertEquals(0xff46c864, tool.picture().colourAt(at(4, 1.15)));
        oneStep("Bind", () -> drag(at(2, 1.15), at(0, 0)));
        assertFollow(Set.of("Spine"), "upper", "upper lines");
        click(at(2, 1.15));
        oneStep("Bind", () -> click(at(2, 1), Held.SHIFT));
        assertTrue(WeightEdits.bones(document(), id("upper")).contains(id("Upper")));
        run("rig.testPose");
        assertEquals("rotate", bench.currentTool().id());
    }
}
