package org.rig2d.benchmarks;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.rig2d.app.editor.deform.DeformFeature;
import org.rig2d.app.editor.mesh.MeshFeature;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.rig.RigFeature;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.play.Pose;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;

/**
 * One mouse event of a drag or a brush stroke over 20 meshes at once, as {@link MeshEditingBenchmark} measures it. They are
 * the largest layers of skellington's legs, traced at the usual density, and every event changes all of them. The project
 * does not hold the file.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class ManyMeshEditingBenchmark {
    static final Path FILE =
            Path.of(System.getProperty("rig2d.skellington", "../shared/cases/layered/skellington/skellington.psd"));
    private static final int MESHES = 20;
    /** So far zoomed out that the brush covers both legs. */
    private static final float BRUSH_PIXEL = 0.3f;

    @Param({"points", "deform", "brush", "smoothBrush", "brushWithSymmetry", "sculptBrush", "cage", "pins"})
    public String gesture = "";

    private final Editor editor =
            new Editor(new Preferences(Path.of("target", "benchmark-home")), Runnable::run, Runnable::run);
    private final Workbench bench = new Workbench(editor, new MeshEditingBenchmark.NoDialogs());
    private Vec2 start = Vec2.ZERO;
    private boolean paints;
    private int event;

    @Setup
    public void press() {
        new RigFeature().install(bench);
        new MeshFeature().install(bench);
        new DeformFeature().install(bench);
        Imported art = Importers.read(FILE);
        editor.open(withBones(art.document()), new ArtStore(Path.of("")).add(art), null, true);
        editor.selection().set(named("Right Leg", "Right Leg_2"));
        bench.commands().run("mesh.trace");
        bench.commands().run("mesh.bind");
        List<NodeId> layers = editor.selection().art().stream()
                .sorted(Comparator.comparingInt(layer -> -editor.pose().vertices(layer).length))
                .limit(MESHES)
                .toList();
        editor.selection()
                .set(Stream.concat(named("chest").stream(), layers.stream()).toList());
        paints = gesture.toLowerCase(Locale.ROOT).contains("brush");
        boolean warps = List.of("sculptBrush", "cage", "pins").contains(gesture);
        editor.workspace().set(warps || gesture.equals("deform") ? Workspace.ANIMATE : Workspace.SETUP);
        editor.symmetry().set(gesture.endsWith("Symmetry"));
        bench.commands().run(warps ? "tool." + gesture.replace("Brush", "") : paints ? "tool.weights" : "tool.points");
        start = paints ? new Vec2(5, -2) : vertices(layers.get(0)).point(0);
        if (gesture.equals("pins")) {
            for (Vec2 pin : List.of(new Vec2(3, -3.5f), new Vec2(8, -3.5f))) {
                bench.toolbox().press(pointer(pin));
                bench.toolbox().release(pointer(pin));
            }
        } else if (!paints) {
            bench.toolbox().tool().selectAll();
        } else if (gesture.equals("smoothBrush")) {
            // Rigid layers have nothing to smooth until they have been painted.
            bench.toolbox().press(new Pointer(start, BRUSH_PIXEL, false, false, false, 1));
            bench.toolbox().release(new Pointer(start.plus(Vec2.ONE), BRUSH_PIXEL, false, false, false, 1));
        }
        Document before = editor.document();
        List<Floats> places = layers.stream().map(this::vertices).toList();
        bench.toolbox().press(pointer(start));
        event();
        long changed = layers.stream()
                .filter(layer -> !editor.shown().node(layer).equals(before.node(layer))
                        || !vertices(layer).equals(places.get(layers.indexOf(layer))))
                .count();
        if (changed != MESHES) {
            throw new IllegalStateException("the gesture changes %d meshes: %s"
                    .formatted(changed, bench.toolbox().hint()));
        }
    }

    private List<NodeId> named(String... names) {
        return Stream.of(names).map(name -> editor.document().named(name).id()).toList();
    }

    private Floats vertices(NodeId layer) {
        return Floats.of(editor.pose().vertices(layer));
    }

    private Pointer pointer(Vec2 at) {
        return new Pointer(at, paints ? BRUSH_PIXEL : 0.03f, gesture.equals("smoothBrush"), false, false, 1);
    }

    @Benchmark
    public Pose event() {
        float reach = paints ? 1 : 0.15f;
        bench.toolbox().drag(pointer(start.plus(new Vec2(reach, 0)).plus(Vec2.polar(reach, 0.1 * event++))));
        return editor.pose();
    }

    private static Document withBones(Document art) {
        Document rig = MeshEditingBenchmark.chain(art, art.root().name(), "spine", -0.2, -3.4, -0.2, 0);
        rig = MeshEditingBenchmark.chain(rig, "spine", "chest", -0.2, 0, 0.1, 3.6);
        rig = MeshEditingBenchmark.chain(rig, "spine", "leg_l", 0.6, -3.4, 6.7, -3.6, 12.5, -3.7, 13.2, -1.4);
        return MeshEditingBenchmark.chain(rig, "spine", "leg_r", -0.9, -3.4, 5.2, -3.5, 11, -3.6, 11.7, -1.4);
    }
}
