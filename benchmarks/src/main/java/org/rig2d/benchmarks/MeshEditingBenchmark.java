package org.rig2d.benchmarks;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.mesh.MeshFeature;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.rig.RigFeature;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.play.Pose;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;

/**
 * One mouse event of a drag or a brush stroke on a layered character that is meshed and bound: the edit, recompiling and
 * the new pose, but no drawing. It works on the dress, which has the most vertices of the parts that bend. The project does
 * not hold the file.
 */
@Measurement(iterations = 3, time = 1)
public class MeshEditingBenchmark extends EditorTiming {
    static final Path FILE = Path.of(System.getProperty("rig2d.skellina", "../shared/data/psd-character/skellina.psd"));
    private static final float PIXEL = 0.03f;

    @Param({"point", "allPoints", "deform", "brush", "smoothBrush", "brushWithSymmetry", "bone"})
    public String gesture = "";

    private final Editor editor =
            new Editor(new Preferences(Path.of("target", "benchmark-home")), Runnable::run, Runnable::run);
    private final Workbench bench = new Workbench(editor, new NoDialogs());
    private Vec2 start = Vec2.ZERO;
    private float reach;
    private int event;

    @Setup
    public void press() {
        new RigFeature().install(bench);
        new MeshFeature().install(bench);
        Imported art = Importers.read(FILE);
        editor.open(withBones(art.document()), new ArtStore(Path.of("")).add(art), null, true);
        bench.commands().run("mesh.bind");
        Node dress = editor.document().polygons().stream()
                .filter(node -> node.mesh() != null && node.mesh().bones().size() > 1)
                .max(Comparator.comparingInt(
                        node -> Objects.requireNonNull(node.mesh()).vertexCount()))
                .orElseThrow();
        Floats vertices = Floats.of(editor.pose().vertices(dress.id()));
        boolean paints = gesture.toLowerCase(Locale.ROOT).contains("brush");
        boolean bone = gesture.equals("bone");
        start = bone
                ? new Vec2(-0.15f, 1)
                : IntStream.range(0, vertices.size() / 2)
                        .mapToObj(vertices::point)
                        .max(Comparator.comparingDouble(Vec2::x))
                        .orElseThrow();
        reach = paints ? -2 : 0.15f;
        editor.selection().set(bone ? editor.document().named("spine").id() : dress.id());
        editor.workspace().set(gesture.equals("deform") ? Workspace.ANIMATE : Workspace.SETUP);
        editor.symmetry().set(gesture.endsWith("Symmetry"));
        bench.commands().run(bone ? "tool.move" : paints ? "tool.weights" : "tool.points");
        if (gesture.equals("allPoints")) {
            bench.toolbox().tool().selectAll();
        }
        bench.toolbox().press(pointer(start));
        event();
        if (editor.shown() == editor.document()
                && Floats.of(editor.pose().vertices(dress.id())).equals(vertices)) {
            throw new IllegalStateException(
                    "the gesture changes nothing: " + bench.toolbox().hint());
        }
    }

    private Pointer pointer(Vec2 at) {
        return new Pointer(at, PIXEL, gesture.equals("smoothBrush"), false, false, 1);
    }

    @Benchmark
    public Pose event() {
        bench.toolbox().drag(pointer(start.plus(new Vec2(reach, 0)).plus(Vec2.polar(reach, 0.1 * event++))));
        return editor.pose();
    }

    /** The joints are those of the file's own pivot marks. */
    private static Document withBones(Document art) {
        Document rig = chain(art, art.root().name(), "spine", -0.1, -0.1, -0.2, 2.2);
        rig = chain(
                chain(rig, "spine", "chest", -0.2, 2.2, -0.5, 4.9), "chest", "neck", -0.5, 4.9, -0.4, 6.8, -0.6, 11);
        rig = chain(rig, "chest", "arm_r", 0.1, 4.4, 3.9, 4.3, 7.4, 4.3, 9.5, 4.5);
        rig = chain(rig, "chest", "arm_l", -0.6, 4, 3.2, 4, 6.9, 4, 10, 4.1);
        rig = chain(rig, "spine", "leg_r", 0.8, -0.1, 0.7, -4.3, 0.8, -8.4, 1.2, -10.2);
        return chain(rig, "spine", "leg_l", -1, -0.1, -1.1, -4.6, -1.1, -8.8, -0.9, -10.6);
    }

    static Document chain(Document from, String parent, String name, double... joints) {
        NodeEdits.Added added = new NodeEdits.Added(from, from.named(parent).id());
        for (int i = 0; i + 3 < joints.length; i += 2) {
            added = BoneEdits.add(
                    added.document(),
                    added.id(),
                    name,
                    Vec2.of(joints[i], joints[i + 1]),
                    Vec2.of(joints[i + 2], joints[i + 3]));
        }
        return added.document();
    }

    /** Nothing that is measured asks a question. */
    static final class NoDialogs implements Dialogs {
        @Override
        public @Nullable Path chooseFile(String title, List<String> extensions) {
            return null;
        }

        @Override
        public @Nullable Path chooseFolder(String title) {
            return null;
        }

        @Override
        public @Nullable Path chooseTarget(String title, Path suggested, String extension) {
            return null;
        }

        @Override
        public int ask(String title, String text, String... buttons) {
            return -1;
        }

        @Override
        public @Nullable String askText(String title, String label, String initial) {
            return null;
        }

        @Override
        public void show(javafx.scene.control.Dialog<?> dialog) {}
    }
}
