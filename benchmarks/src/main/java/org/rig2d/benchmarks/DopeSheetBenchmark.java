package org.rig2d.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.rig2d.app.editor.animate.board.BoardColors;
import org.rig2d.app.editor.animate.board.BoardGestures;
import org.rig2d.app.editor.animate.board.BoardPen;
import org.rig2d.app.editor.animate.keys.DopePainter;
import org.rig2d.app.editor.animate.keys.DopeSheet;
import org.rig2d.app.editor.animate.keys.Timeline;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Affine;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.NodeEdits;

/**
 * One mouse event in the dope sheet, on 100 bones with 200 or 20,000 Bézier keys between them: the edit, the recompile,
 * the new pose, and the calls that draw the canvas. Turning those calls into pixels is the render thread's, and is left out.
 */
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Dprism.order=sw")
public class DopeSheetBenchmark extends EditorTiming {
    private static final int BONES = 100;

    @Param({"200", "20000"})
    public int keys = 20_000;

    @Param({"scrub", "zoom", "dragOne", "dragAll"})
    public String gesture = "scrub";

    private final Editor editor = new Editor(new Preferences(Path.of("unused")), Runnable::run, Runnable::run);
    private final DopeSheet sheet = new DopeSheet(new Timeline(editor));
    private final DopePainter painter = new DopePainter(sheet);
    private final BoardGestures strokes = new BoardGestures(editor, sheet);
    private final BoardPen pen = new BoardPen(new Canvas(1000, 220).getGraphicsContext2D(), BoardColors.of(true));
    private Vec2 pressed = Vec2.ZERO;
    private Object look = "";
    private int events;

    @Setup
    public void open() {
        Document rig = Document.empty("Rig");
        List<Track> tracks = new ArrayList<>();
        Random random = new Random(1);
        int each = keys / BONES;
        for (int i = 0; i < BONES; i++) {
            NodeEdits.Added bone =
                    BoneEdits.add(rig, rig.nodes().get(i / 2).id(), "bone" + i, new Vec2(i, 0), new Vec2(i, 1));
            rig = bone.document();
            List<Key> angles = IntStream.range(0, each)
                    .mapToObj(key -> Key.of(key * (400 / each) / 30f, random.nextFloat()))
                    .toList();
            tracks.add(Track.of(Ref.to(bone.id()), Property.ANGLE, angles).withInterpolation(Interpolation.BEZIER));
        }
        editor.open(
                ClipEdits.add(rig, Clip.of("long", 400 / 30f, LoopMode.LINEAR, tracks))
                        .document(),
                new ArtStore(Path.of("")),
                null,
                true);
        editor.workspace().set(Workspace.ANIMATE);
        sheet.resize(1000, 220);
        sheet.fit();
        if (gesture.equals("dragAll")) {
            strokes.press(at(new Vec2(60, sheet.locate("All keys", 0).y())));
            strokes.release(at(new Vec2(60, sheet.locate("All keys", 0).y())));
        }
        pressed = gesture.equals("scrub") ? sheet.locate(0) : sheet.locate("Rotation", 0);
        strokes.press(at(pressed));
    }

    private static Pointer at(Vec2 pixel) {
        return new Pointer(pixel, 1, false, false, false, 1);
    }

    @Benchmark
    public Affine event() {
        events++;
        if (gesture.equals("zoom")) {
            sheet.wheel(at(new Vec2(500, 100)), events / 10 % 2 == 0 ? 40 : -40);
        } else {
            strokes.drag(at(pressed.plus(new Vec2(10 + events % 70 * 10, 0))));
        }
        pen.graphics().clearRect(0, 0, 1000, 220);
        if (!painter.look().equals(look)) {
            look = painter.look();
            painter.paint(pen);
        }
        painter.paintOver(pen);
        return editor.pose().world(BONES);
    }
}
