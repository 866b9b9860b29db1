package org.rig2d.app.editor.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.polygon.MeshEdits;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.Rings;
import org.rig2d.polygon.internal.plane.Planar;

/** Triangulates by hand: a drag between two vertices makes an edge that meshing keeps, and clicks go round a polygon. */
final class PolygonsTool extends VertexTool {
    private final List<Integer> loop = new ArrayList<>();

    PolygonsTool(Editor editor, ActivePolygon subject) {
        super(editor, subject);
        editor.edited().listen(loop::clear);
        editor.selection().changed().listen(loop::clear);
    }

    @Override
    public String hint() {
        if (subject.id() == null) {
            return subject.invitation("draw its edges and polygons");
        }
        return loop.isEmpty()
                ? "Drag from point to point to keep an edge, or let it go · click points in turn to draw a polygon · Ctrl+click removes one"
                : "Click the next point · click the first again to close the polygon · Delete steps back · Esc gives up";
    }

    @Override
    public Gesture press(Pointer press) {
        PosedMesh mesh = subject.editable();
        if (mesh == null) {
            return subject.choosing();
        }
        int from = mesh.vertexAt(press);
        return new Gesture() {
            @Override
            public void click(Pointer pointer) {
                if (pointer.control()) {
                    remove(mesh, pointer.at());
                } else if (from >= 0) {
                    extend(mesh.polygon(), from);
                } else if (loop.isEmpty()) {
                    subject.selectAt(pointer);
                }
            }

            @Override
            public void release(Pointer pointer) {
                int to = mesh.vertexAt(pointer);
                if (from >= 0 && to >= 0 && to != from) {
                    toggleEdge(mesh.polygon(), from, to);
                }
            }

            @Override
            public void draw(Sketch sketch) {
                Pointer pointer = sketch.pointer();
                if (from >= 0 && pointer != null) {
                    sketch.line(mesh.point(from), pointer.at(), Sketch.SELECTED, 2);
                }
            }
        };
    }

    private Mesh stored(NodeId polygon) {
        return EditablePolygon.of(editor.shown(), polygon, editor.art()).mesh();
    }

    private void toggleEdge(NodeId polygon, int a, int b) {
        Ints edges = stored(polygon).edges();
        boolean keep =
                IntStream.range(0, edges.size()).noneMatch(end -> edges.get(end) == a && edges.get(end ^ 1) == b);
        Document document = MeshEdits.keepEdge(editor.document(), polygon, a, b, keep, editor.art());
        LiveTwin twin = LiveTwin.of(editor, polygon);
        Ints ends = twin == null ? Ints.EMPTY : twin.vertices(Ints.of(a, b));
        if (twin != null && ends.size() == 2) {
            try {
                document = MeshEdits.keepEdge(document, twin.polygon(), ends.get(0), ends.get(1), keep, editor.art());
            } catch (RigException blocked) {
                editor.notices().tell("The other side got no edge: " + blocked.getMessage());
            }
        }
        editor.commit(keep ? "Keep edge" : "Release edge", document);
    }

    private void extend(NodeId polygon, int vertex) {
        if (loop.size() >= 3 && loop.get(0) == vertex) {
            List<Ints> loops = new ArrayList<>(stored(polygon).polygons());
            loops.add(Ints.of(loop));
            loop.clear();
            editor.commit("Draw polygon", MeshEdits.setPolygons(editor.document(), polygon, loops, editor.art()));
        } else if (!loop.contains(vertex)) {
            loop.add(vertex);
        }
    }

    private void remove(PosedMesh mesh, Vec2 at) {
        double[] xy = Planar.widened(Floats.of(mesh.points()));
        List<Ints> loops = stored(mesh.polygon()).polygons();
        List<Ints> others = loops.stream()
                .filter(each -> !Planar.inRing(xy, each.toArray(), at.x(), at.y()))
                .toList();
        if (others.size() < loops.size()) {
            editor.commit(
                    "Remove polygon", MeshEdits.setPolygons(editor.document(), mesh.polygon(), others, editor.art()));
        }
    }

    @Override
    public boolean delete() {
        if (!loop.isEmpty()) {
            loop.remove(loop.size() - 1);
            editor.changed().fire();
        }
        return !subject.parts().isEmpty();
    }

    @Override
    public boolean escape() {
        boolean drawing = !loop.isEmpty();
        loop.clear();
        editor.changed().fire();
        return drawing;
    }

    @Override
    public void deactivate() {
        loop.clear();
    }

    @Override
    public void draw(Sketch sketch) {
        PosedMesh mesh = subject.posed();
        if (mesh == null) {
            return;
        }
        EditablePolygon part = EditablePolygon.of(editor.shown(), mesh.polygon(), editor.art());
        if (!part.mesh().polygons().isEmpty()) {
            // Only hand-drawn polygons show, so the outline says what is still to cover.
            Rings.of(part.mesh())
                    .all()
                    .forEach(ring -> sketch.path(
                            Arrays.stream(ring).mapToObj(mesh::point).toList(),
                            true,
                            Sketch.faded(Sketch.ACCENT, 0.5f),
                            1));
        }
        mesh.drawWire(sketch, 1);
        sketch.lines(mesh.points(), part.drawnEdges(), Sketch.SHADOW, 4);
        sketch.lines(mesh.points(), part.drawnEdges(), Sketch.GOOD, 2);
        List<Vec2> path = new ArrayList<>(loop.stream()
                .filter(vertex -> vertex < mesh.count())
                .map(mesh::point)
                .toList());
        Pointer pointer = sketch.pointer();
        if (!path.isEmpty() && pointer != null) {
            path.add(pointer.at());
        }
        if (path.size() > 1) {
            sketch.path(path, false, Sketch.SELECTED, 2);
        }
        mesh.drawVertices(sketch, Ints.of(loop.stream().sorted().toList()));
    }
}
