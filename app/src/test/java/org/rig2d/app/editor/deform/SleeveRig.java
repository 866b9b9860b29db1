package org.rig2d.app.editor.deform;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.importers.Images;
import org.rig2d.polygon.Weights;

/**
 * The base of the deform tests: an arm from (0, 0) to (4, 0) with its elbow at (2, 0), and a group "Sleeve" of two bound
 * layers that cover it, 1 high. "Fill" has a point every 0.25, and "Line" every 0.5. It opens in Animate, on the clip "wave".
 */
abstract class SleeveRig extends HeadlessEditor {
    @BeforeEach
    void openSleeve() throws IOException {
        int[] pixels = new int[1000 * 200];
        Arrays.fill(pixels, 0xffd08040);
        Files.write(folder.resolve("art.png"), Images.png(new Bitmap(1000, 200, pixels)));
        Document rig = Document.empty("Rig");
        NodeEdits.Added upper = BoneEdits.add(rig, rig.root().id(), "Upper", at(0, 0), at(2, 0));
        rig = BoneEdits.add(upper.document(), upper.id(), "Fore", at(2, 0), at(4, 0))
                .document();
        NodeId sleeve = new NodeId("sleeve");
        rig = rig.with(Node.of(sleeve, "Sleeve", rig.root().id()));
        for (String name : List.of("Fill", "Line")) {
            NodeId id = new NodeId(name);
            rig = rig.with(Node.of(id, name, sleeve)
                    .withPolygon(Polygon.of("art.png").withMesh(grid(name.equals("Fill") ? 4 : 2))));
            rig = Weights.auto(rig, id, List.of(), Ints.EMPTY, Weights.Method.BIHARMONIC, TextureSizes.NONE);
        }
        animate(rig.withAnimator(rig.animator()
                .withClip(Clip.of("wave", 1, LoopMode.LINEAR, List.of()))
                .withClip(Clip.of("punch", 1, LoopMode.LINEAR, List.of()))));
        editor.playback().setClip("wave");
    }

    private static Mesh grid(int rows) {
        int across = 4 * rows + 1;
        List<Vec2> points = IntStream.range(0, across * (rows + 1))
                .mapToObj(i -> at((i % across) / (double) rows, Math.floorDiv(i, across) / (double) rows - 0.5))
                .toList();
        int[] triangles = IntStream.range(0, across * rows)
                .filter(i -> i % across < across - 1)
                .flatMap(i -> IntStream.of(i, i + 1, i + across + 1, i, i + across + 1, i + across))
                .toArray();
        return Mesh.of(Floats.ofPoints(points)).withIndices(Ints.of(triangles));
    }

    /** Keys the elbow at the playhead. */
    void bend(double degrees) {
        editor.posing().commit("Bend", Map.of(new Channel(id("Fore"), Property.ANGLE), Value.of((float)
                Math.toRadians(degrees))));
    }

    /** Where the point of a layer that rests at (x, y) shows. */
    Vec2 shown(String layer, double x, double y) {
        int rows = layer.equals("Fill") ? 4 : 2;
        return Floats.of(editor.pose().vertices(id(layer)))
                .point((int) Math.round((y + 0.5) * rows * (4 * rows + 1) + x * rows));
    }

    /** Pushes the point of the fill that rests at (x, y). */
    void push(double x, double y, Vec2 by) {
        select("Sleeve");
        run("tool.sculpt");
        drag(shown("Fill", x, y), shown("Fill", x, y).plus(by));
    }

    List<Property> keyed() {
        return clip().tracks().stream().map(Track::property).toList();
    }
}
