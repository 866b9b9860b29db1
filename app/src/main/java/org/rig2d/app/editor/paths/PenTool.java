package org.rig2d.app.editor.paths;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.ShapeOutline;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.Tool;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.curve.PathLine;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.posed.VertexJacobians;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.polygon.MeshEdits;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.PathEdits;

/** Draws paths and edits their points and handles. A path grows from whichever of its ends is picked. */
final class PenTool implements Tool {
    private final Editor editor;

    /** The three vertices of a new path's first point, which waits for a second; or none. */
    private List<Vec2> pending = List.of();

    PenTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public String hint() {
        PosedPath path = selected();
        if (editor.isAnimating()) {
            return path == null
                    ? "Click a path to deform it. Paths are drawn in Setup."
                    : "Drag a point or a handle to key the path's shape. Alt moves one handle alone.";
        } else if (!pending.isEmpty() || (path != null && growingEnd(path) >= 0)) {
            return "Click for a corner, or drag for a curve. Click the other end to close the path. Shift snaps to 15°. Esc ends it.";
        }
        return path == null
                ? "Click or drag to start a path, or click one to edit it."
                : "Drag points and handles, or click the curve to add a point. Alt moves one handle alone; Alt-click makes a corner or a curve. Click an end to carry on.";
    }

    @Override
    public void activate() {
        pending = List.of();
    }

    @Override
    public boolean escape() {
        PosedPath path = selected();
        boolean had = !pending.isEmpty() || (path != null && !picked(path).isEmpty());
        pending = List.of();
        editor.selection().pickVertices(Map.of());
        return had;
    }

    @Override
    public boolean selectAll() {
        PosedPath path = selected();
        if (path != null) {
            pick(path.id(), IntStream.range(0, path.line().points()));
        }
        return path != null;
    }

    /** Taking all but one point takes the path. */
    @Override
    public boolean delete() {
        PosedPath path = selected();
        List<Integer> points = path == null ? List.of() : picked(path);
        if (path == null
                || points.isEmpty()
                || (!editor.isAnimating() && path.line().points() - points.size() < 2)) {
            return false;
        }
        if (editor.isAnimating()) {
            editor.notices().tell("Points are removed in Setup.");
            return true;
        }
        int end = growingEnd(path);
        editor.commit("Delete path point", PathEdits.remove(editor.document(), path.id(), Ints.of(points)));
        pick(path.id(), end < 0 ? IntStream.empty() : IntStream.of(Math.max(0, end - 1)));
        return true;
    }

    @Override
    public @Nullable Gesture press(Pointer press) {
        PosedPath path = pending.isEmpty() || editor.isAnimating() ? selected() : null;
        int vertex = path == null ? -1 : path.vertexAt(press);
        if (path != null && vertex >= 0) {
            return grab(path, vertex, press);
        }
        int end = path == null ? -1 : growingEnd(path);
        double place = path == null || editor.isAnimating() ? -1 : path.placeAt(press);
        if (path != null && place >= 0) {
            return split(path, place, press);
        } else if (path != null && end >= 0) {
            return extend(path, end, press);
        }
        Node other = Lists.find(Picking.shapes(editor, press), PathNodes::isPath);
        if (other != null && (pending.isEmpty() || editor.isAnimating())) {
            editor.selection().set(other.id());
            return null;
        }
        return editor.isAnimating() ? null : pending.isEmpty() ? begin(press) : second(press);
    }

    private Gesture grab(PosedPath path, int vertex, Pointer press) {
        PathDrag drag = new PathDrag(editor, path, press.at());
        int point = vertex / 3;
        if (PosedPath.isHandle(vertex)) {
            return drag.handle(vertex);
        } else if (press.alt()) {
            return drag.pulling(point).orClick(() -> drag.toggleCorner(point));
        }
        List<Integer> picked = picked(path);
        int end = growingEnd(path);
        return drag.points(picked.contains(point) ? picked : List.of(point)).orClick(() -> {
            if (press.shift()) {
                pick(
                        path.id(),
                        IntStream.range(0, path.line().points())
                                .filter(each -> picked.contains(each) != (each == point)));
            } else if (end >= 0 && point != end && point + end == path.line().points() - 1) {
                editor.commit(
                        "Close path",
                        editor.document()
                                .update(
                                        path.id(),
                                        node -> ComponentTypes.PATH.update(node, open -> open.withClosed(true))));
                pick(path.id(), IntStream.empty());
            } else {
                pick(path.id(), IntStream.of(point));
            }
        });
    }

    private Gesture begin(Pointer press) {
        editor.selection().clear();
        pending = pointAt(press.at(), Vec2.ZERO);
        return Gesture.following(to -> pending = pointAt(press.at(), PathDrag.arm(press.at(), to)));
    }

    private Gesture second(Pointer press) {
        List<Vec2> first = pending;
        Vec2 at = first.get(1).plus(PathDrag.arm(first.get(1), press));
        Function<Vec2, NodeEdits.Added> drawn = arm -> {
            List<Vec2> vertices = new ArrayList<>(first);
            vertices.addAll(pointAt(at, arm));
            return PathEdits.add(editor.document(), editor.document().root().id(), "Path", vertices);
        };
        if (press.isNear(first.get(1), PosedPath.REACH)) {
            return begin(press);
        }
        return placing(at, arm -> drawn.apply(arm).document(), arm -> {
            NodeEdits.Added added = drawn.apply(arm);
            editor.commit("Add path", added.document());
            pending = List.of();
            editor.selection().set(added.id());
            pick(added.id(), IntStream.of(1));
        });
    }

    private Gesture extend(PosedPath path, int end, Pointer press) {
        boolean atStart = end == 0 && path.line().points() > 1;
        int point = atStart ? 0 : end + 1;
        VertexJacobians leverage = new VertexJacobians(editor.pose(), path.id());
        Vec2 way = PathDrag.arm(path.line().point(end), press);
        Vec2 place = positionOf(editor.document(), path.id(), 3 * end + 1).plus(leverage.toMesh(3 * end + 1, way));
        Document longer = PathEdits.extend(editor.document(), path.id(), atStart, place);
        Function<Vec2, Document> shaped = arm -> {
            Vec2 out = leverage.toMesh(3 * end + 1, atStart ? arm.times(-1) : arm);
            return MeshEdits.move(
                    longer,
                    path.id(),
                    Map.of(3 * point, place.minus(out), 3 * point + 2, place.plus(out)),
                    editor.art());
        };
        return placing(path.line().point(end).plus(way), shaped, arm -> {
            editor.commit("Add path point", shaped.apply(arm));
            pick(path.id(), IntStream.of(point));
        });
    }

    /** A drag goes on to move the new point. */
    private Gesture split(PosedPath path, double place, Pointer press) {
        int segment = Math.min((int) place, path.line().segments() - 1);
        Document finer = PathEdits.split(editor.document(), path.id(), segment, place - segment);
        editor.commit("Add path point", finer);
        pick(path.id(), IntStream.of(segment + 1));
        return new PathDrag(editor, Objects.requireNonNull(selected()), press.at()).points(List.of(segment + 1));
    }

    /** Sets a point down, with the handle that a drag pulls out of it. */
    private Gesture placing(Vec2 at, Function<Vec2, Document> shown, Consumer<Vec2> commit) {
        return new Gesture() {
            private Vec2 arm = Vec2.ZERO;

            @Override
            public void drag(Pointer pointer) {
                arm = PathDrag.arm(at, pointer);
                editor.preview(shown.apply(arm));
            }

            @Override
            public void release(Pointer pointer) {
                commit.accept(PathDrag.arm(at, pointer));
            }

            @Override
            public void click(Pointer pointer) {
                commit.accept(Vec2.ZERO);
            }

            @Override
            public void draw(Sketch sketch) {
                drawPoint(sketch, pointAt(at, arm));
            }
        };
    }

    @Override
    public void draw(Sketch sketch) {
        Pointer pointer = editor.shown() == editor.document() ? sketch.pointer() : null;
        if (!pending.isEmpty() && !editor.isAnimating()) {
            drawNext(sketch, pending.get(1), pending.get(2), pointer);
            drawPoint(sketch, pending);
            return;
        }
        PosedPath path = selected();
        if (path == null) {
            return;
        }
        int hovered = pointer == null ? -1 : path.vertexAt(pointer);
        double place = pointer == null || hovered >= 0 || editor.isAnimating() ? -1 : path.placeAt(pointer);
        int end = growingEnd(path);
        if (place >= 0) {
            sketch.ring(path.line().at(place), 4, Sketch.HOVERED, 1.5f);
        } else if (end >= 0 && hovered < 0) {
            drawNext(sketch, path.line().point(end), path.vertex(end == 0 ? 0 : 3 * end + 2), pointer);
        }
        List<Integer> picked = picked(path);
        for (int vertex = 0; vertex < 3 * path.line().points(); vertex++) {
            if (PosedPath.isHandle(vertex) && path.shows(vertex, sketch.pixel())) {
                drawHandle(sketch, path.line().point(vertex / 3), path.vertex(vertex), vertex == hovered);
            }
        }
        for (int point = 0; point < path.line().points(); point++) {
            boolean under = hovered == 3 * point + 1;
            Rgba color = picked.contains(point) ? Sketch.SELECTED : under ? Sketch.HOVERED : Sketch.ACCENT;
            sketch.square(path.line().point(point), under ? 5.5f : 4, color);
        }
    }

    /** The piece that a click would add. */
    private static void drawNext(Sketch sketch, Vec2 from, Vec2 handle, @Nullable Pointer pointer) {
        if (pointer != null) {
            Vec2 to = from.plus(PathDrag.arm(from, pointer));
            PathLine piece = new PathLine(Floats.ofPoints(List.of(from, from, handle, to, to, to)), false);
            new ShapeOutline(piece.polyline(), false).draw(sketch, Sketch.faded(Sketch.ACCENT, 0.7f), 1);
        }
    }

    private static void drawPoint(Sketch sketch, List<Vec2> vertices) {
        drawHandle(sketch, vertices.get(1), vertices.get(0), false);
        drawHandle(sketch, vertices.get(1), vertices.get(2), false);
        sketch.square(vertices.get(1), 4, Sketch.SELECTED);
    }

    private static void drawHandle(Sketch sketch, Vec2 point, Vec2 handle, boolean hovered) {
        sketch.line(point, handle, Sketch.faded(Sketch.SHADOW, 0.6f), 2.5f);
        sketch.line(point, handle, Sketch.ACCENT, 1);
        sketch.dot(handle, hovered ? 5 : 3.5f, hovered ? Sketch.HOVERED : Sketch.ACCENT);
    }

    private static List<Vec2> pointAt(Vec2 at, Vec2 arm) {
        return List.of(at.minus(arm), at, at.plus(arm));
    }

    private Vec2 positionOf(Document document, NodeId path, int vertex) {
        return EditablePolygon.of(document, path, editor.art()).mesh().position(vertex);
    }

    private @Nullable PosedPath selected() {
        return PosedPath.of(editor.pose(), editor.selection().primary());
    }

    /** The end of an open path that is picked by itself, or -1. */
    private int growingEnd(PosedPath path) {
        List<Integer> picked = picked(path);
        boolean open = !editor.isAnimating() && !path.line().closed() && picked.size() == 1;
        return open && (picked.get(0) == 0 || picked.get(0) == path.line().points() - 1) ? picked.get(0) : -1;
    }

    private List<Integer> picked(PosedPath path) {
        return editor.selection().vertices(path.id()).stream()
                .filter(vertex ->
                        !PosedPath.isHandle(vertex) && vertex < 3 * path.line().points())
                .mapToObj(vertex -> vertex / 3)
                .toList();
    }

    /** With their handles, so that weights typed for the picked vertices keep the path smooth. */
    private void pick(NodeId path, IntStream points) {
        editor.selection()
                .pickVertices(
                        path,
                        Ints.of(points.flatMap(point -> IntStream.range(3 * point, 3 * point + 3))
                                .toArray()));
    }
}
