package org.rig2d.app.editor.mesh;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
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

/** The base of the mesh tools' tests: a bar 6 by 1 on a picture 6.4 by 2, with a spine in its middle and an arm to each side. */
abstract class BarRig extends HeadlessEditor {
    static final NodeId BAR = new NodeId("bar");

    Document figure() throws IOException {
        int[] pixels = IntStream.range(0, 640 * 200)
                .map(at -> Math.abs(at / 640 - 99.5) < 50 && Math.abs(at % 640 - 319.5) < 300 ? 0xffd08040 : 0)
                .toArray();
        Files.write(folder.resolve("bar.png"), Images.png(new Bitmap(640, 200, pixels)));
        Document rig = Document.empty("Rig");
        rig = rig.with(Node.of(BAR, "Bar", rig.root().id()).withPolygon(Polygon.of("bar.png")));
        NodeEdits.Added spine = BoneEdits.add(rig, rig.root().id(), "Spine", at(0, -0.4), at(0, 0));
        rig = BoneEdits.add(spine.document(), spine.id(), "Neck", Vec2.ZERO, at(0, 0.4))
                .document();
        rig = BoneEdits.add(rig, spine.id(), "Arm_L", at(1, 0), at(2.8, 0)).document();
        return BoneEdits.add(rig, spine.id(), "Arm_R", at(-1, 0), at(-2.8, 0)).document();
    }

    /** With a regular, weighted mesh that is the same on both sides: columns at each whole x from -3 to 3. */
    Document grid() throws IOException {
        List<Vec2> outline = Stream.concat(
                        IntStream.rangeClosed(-3, 3).mapToObj(x -> at(x, -0.5)),
                        IntStream.rangeClosed(-3, 3).mapToObj(x -> at(-x, 0.5)))
                .toList();
        Document rig = figure().update(
                        BAR,
                        node -> node.withPolygon(
                                node.polygon().withMesh(Triangulation.of(Mesh.of(Floats.ofPoints(outline))))));
        return Weights.auto(rig, BAR, List.of(), Ints.EMPTY, Weights.Method.BIHARMONIC, TextureSizes.NONE);
    }

    Mesh mesh() {
        return document().node(BAR).mesh();
    }

    /** The vertex that rests there, of which there must be one. */
    int vertexAt(double x, double y) {
        return IntStream.range(0, mesh().vertexCount())
                .filter(vertex -> mesh().position(vertex).distance(at(x, y)) < PIXEL / 10)
                .findFirst()
                .orElseThrow(() -> new AssertionError("no vertex at " + at(x, y) + " in " + mesh().positions()));
    }

    void assertVertices(Vec2... places) {
        Stream.of(places).forEach(place -> vertexAt(place.x(), place.y()));
    }

    Vec2 shown(int vertex) {
        return Floats.of(editor.pose().vertices(BAR)).point(vertex);
    }

    float weight(String bone, int vertex) {
        return WeightEdits.weights(document(), BAR, id(bone))[vertex];
    }
}
