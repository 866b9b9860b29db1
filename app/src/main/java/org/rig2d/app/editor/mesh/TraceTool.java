package org.rig2d.app.editor.mesh;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.Tool;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** Shows meshes while their tracing and density are tuned. Each change retraces at once, as one undo step. */
final class TraceTool implements Tool {
    /** Which polygons are traced. */
    enum Scope {
        SELECTED,
        ALL
    }

    private static final String JOB = "Trace";

    final Setting<Scope> scope;

    private final Editor editor;
    private final ActivePolygon subject;
    private final Setting<MeshSettings> settings;
    private @Nullable MeshSettings dragged;
    /** Successive tries all start from the document before the first, so weights and keys are resampled only once. */
    private @Nullable Document base;

    private @Nullable Document result;
    private List<NodeId> traced = List.of();

    TraceTool(Editor editor, ActivePolygon subject) {
        this.editor = editor;
        this.subject = subject;
        scope = editor.setting(Scope.SELECTED);
        settings = editor.setting(MeshSettings.DEFAULT);
    }

    MeshSettings settings() {
        return settings.get();
    }

    /** Those selected, with any below selected nodes; with none, all. */
    List<NodeId> polygons() {
        List<Node> selected =
                scope.get() == Scope.ALL ? List.of() : editor.selection().polygons();
        return PolygonBatch.owners(editor.document(), selected.isEmpty() ? Shapes.art(editor.document()) : selected);
    }

    /** The settings, for controls. A drag previews off the UI thread. */
    Field<MeshSettings> field() {
        return new Field<>() {
            @Override
            public MeshSettings get() {
                return dragged != null ? dragged : settings.get();
            }

            @Override
            public void preview(MeshSettings value) {
                dragged = value;
                run(value, editor::preview);
            }

            @Override
            public void set(MeshSettings value) {
                dragged = null;
                settings.set(value);
                trace();
            }

            @Override
            public void cancel() {
                dragged = null;
                editor.jobs().cancel(JOB);
                editor.clearPreview();
            }
        };
    }

    void trace() {
        run(settings.get(), document -> {
            editor.commit("Trace", document);
            result = editor.document();
        });
    }

    private void run(MeshSettings with, Consumer<Document> done) {
        Document current = editor.document();
        List<NodeId> polygons = polygons();
        Document from = current == result && base != null && polygons.equals(traced) ? base : current;
        if (from == current) {
            result = null;
        }
        base = from;
        traced = polygons;
        ArtStore art = editor.art();
        editor.jobs().latest(JOB, progress -> PolygonBatch.meshed(from, polygons, art, with, progress), meshed -> {
            if (editor.document() == current) {
                done.accept(meshed.document());
                meshed.report(editor);
            } else {
                editor.clearPreview();
                editor.notices().tell("The rig changed meanwhile, so it was not traced");
            }
        });
    }

    /** How many vertices the polygons have now. */
    String summary() {
        List<NodeId> polygons = polygons();
        int count = polygons.stream()
                .mapToInt(polygon -> EditablePolygon.of(editor.shown(), polygon, TextureSizes.NONE)
                        .count())
                .sum();
        return count + " points" + (polygons.size() > 1 ? " in " + polygons.size() + " polygons" : "");
    }

    @Override
    public String hint() {
        return "Drag a slider to trace again; weights and keys are kept · click a picture to work on that one alone";
    }

    @Override
    public Gesture press(Pointer press) {
        return new Gesture() {
            @Override
            public void click(Pointer pointer) {
                if (!subject.selectAt(pointer)
                        && Picking.art(editor, pointer.at()).isEmpty()) {
                    editor.selection().clear();
                }
            }
        };
    }

    @Override
    public boolean showsOverlays() {
        return false;
    }

    @Override
    public void draw(Sketch sketch) {
        Set<NodeId> polygons = Set.copyOf(polygons());
        for (int node : editor.pose().drawn()) {
            NodeId polygon = editor.shown().nodes().get(node).id();
            if (polygons.contains(polygon)) {
                PosedMesh.of(editor, polygon).drawWire(sketch, 1);
            }
        }
    }
}
