package org.rig2d.app.editor.rig;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.GroupPivots;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.model.Selection;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.BoneOverlay;
import org.rig2d.app.editor.tool.BoxGesture;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.Tool;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;

/** Selects, and moves, turns or scales: the rig in Setup, and the pose in Animate or a test pose. */
final class TransformTool implements Tool {
    private static final float TIP_REACH = 7;

    private final Editor editor;
    private final SetupEdits rigging;
    private final Gizmo.Mode mode;
    private final Setting<Gizmo.Axes> axes;
    private final Setting<Boolean> snaps;

    TransformTool(
            Editor editor, SetupEdits rigging, Gizmo.Mode mode, Setting<Gizmo.Axes> axes, Setting<Boolean> snaps) {
        this.editor = editor;
        this.rigging = rigging;
        this.mode = mode;
        this.axes = axes;
        this.snaps = snaps;
    }

    @Override
    public String hint() {
        return "Click selects, again for what is behind; Shift adds. "
                + switch (mode) {
                    case MOVE -> "Drag to move; Shift keeps to an axis.";
                    case ROTATE -> "Drag a bone or its ring to turn it; Shift snaps to 15°.";
                    case SCALE -> "Drag a handle to scale; Shift snaps.";
                }
                + (editor.posing().isActive() ? "" : " Drag a bone's tip for its length.")
                + " Ctrl+drag boxes. Esc cancels.";
    }

    @Override
    public Gesture press(Pointer pointer) {
        Node leader = leader();
        List<Node> under = Picking.all(editor, pointer);
        Runnable click = () -> click(under, pointer);
        if (!pointer.control() && leader != null) {
            Vec2 tip = tipHandle(leader);
            if (tip != null && pointer.isNear(tip, TIP_REACH)) {
                return Gesture.editing(
                                editor, "Move bone tip", to -> rigging.setTip(editor.document(), leader.id(), to.at()))
                        .orClick(click);
            }
            Gizmo.Handle handle = gizmo(leader).at(pointer);
            if (handle != null) {
                return transform(leader, handle, pointer).orClick(click);
            }
        }
        if (under.isEmpty() || pointer.control()) {
            return new BoxGesture(
                    pointer,
                    (box, end) -> editor.selection()
                            .set(Stream.concat(
                                            end.shift() ? editor.selection().ids().stream() : Stream.empty(),
                                            Picking.within(editor, box).stream())
                                    .toList()),
                    end -> click.run());
        }
        Node grabbed = grabbed(under, pointer);
        return new Gesture() {
            private @Nullable Gesture started;

            @Override
            public void drag(Pointer to) {
                if (started == null) {
                    if (!editor.selection().contains(grabbed.id())) {
                        editor.selection().set(grabbed.id());
                    }
                    started = transform(grabbed, Gizmo.Handle.FREE, pointer);
                }
                started.drag(to);
            }

            @Override
            public void release(Pointer to) {
                Objects.requireNonNull(started).release(to);
            }

            @Override
            public void click(Pointer to) {
                click.run();
            }
        };
    }

    @Override
    public void draw(Sketch sketch) {
        SelectionOutlines.draw(sketch, editor);
        Node leader = leader();
        if (leader == null) {
            return;
        }
        Pointer pointer = sketch.pointer();
        Gizmo gizmo = gizmo(leader);
        gizmo.draw(sketch, pointer == null ? null : gizmo.at(pointer));
        Vec2 tip = tipHandle(leader);
        if (tip != null) {
            sketch.dot(tip, 4.5f, pointer != null && pointer.isNear(tip, TIP_REACH) ? Sketch.HOVERED : Sketch.ACCENT);
        }
    }

    /** What a drag takes hold of: something selected if it can. Other art stands for the bone that moves it. */
    private Node grabbed(List<Node> under, Pointer pointer) {
        Document document = editor.shown();
        Node top = under.get(0);
        Node node = under.stream()
                .filter(each ->
                        each.isBone() == top.isBone() && editor.selection().contains(each.id()))
                .findFirst()
                .orElse(top);
        if (node.isBone()) {
            return node;
        }
        Node part = editor.selection().tops().stream()
                .filter(each -> !each.isBone() && each.parent() != null && document.isWithin(node.id(), each.id()))
                .findFirst()
                .orElse(null);
        if (part != null
                && (editor.posing().isActive()
                        || part != node
                        || editor.selection().ids().size() > 1)) {
            return part;
        }
        Node mover = Picking.art(editor, pointer.at()).stream()
                .filter(spot -> spot.polygon() == node)
                .findFirst()
                .map(spot -> heaviestBone(document, spot))
                .orElse(null);
        if (mover != null && !NodeNotes.isLocked(mover)) {
            return mover;
        }
        Node above = node;
        while (above != null
                && !editor.selection().contains(above.id())
                && !(above.isBone() && editor.posing().isActive())) {
            above = document.parent(above.id());
        }
        return above == null || above.parent() == null || NodeNotes.isLocked(above) ? node : above;
    }

    private static @Nullable Node heaviestBone(Document document, Picking.Spot spot) {
        Mesh own = spot.polygon().mesh();
        Node source =
                own != null && own.isLinked() ? document.resolve(spot.polygon().id(), own.link()) : spot.polygon();
        Mesh mesh = source == null ? null : source.mesh();
        return source == null || mesh == null
                ? null
                : mesh.bones().stream()
                        .filter(bone -> bone.weightOf(spot.vertex()) > 0)
                        .max(Comparator.comparingDouble(bone -> bone.weightOf(spot.vertex())))
                        .map(bone -> document.resolve(source.id(), bone.bone()))
                        .orElse(null);
    }

    private void click(List<Node> under, Pointer pointer) {
        Selection selection = editor.selection();
        if (under.isEmpty()) {
            selection.set(pointer.shift() ? selection.ids() : List.of());
        } else if (pointer.shift() || pointer.control()) {
            selection.toggle(under.get(0).id());
        } else {
            int current = selection.ids().size() == 1
                    ? under.stream()
                            .map(Node::id)
                            .toList()
                            .indexOf(selection.ids().get(0))
                    : -1;
            selection.set(under.get((current + 1) % under.size()).id());
        }
    }

    private Gesture transform(Node leader, Gizmo.Handle handle, Pointer press) {
        // A chain turns at every joint, but moving a parent has moved its children already.
        List<Node> chosen = mode == Gizmo.Mode.ROTATE && editor.posing().isActive() && middle() == null
                ? editor.selection().nodes()
                : editor.selection().tops();
        List<Node> nodes = chosen.stream()
                .filter(node -> !NodeNotes.isLocked(node))
                .sorted(Comparator.comparing(node -> node.id().equals(leader.id())))
                .toList();
        if (nodes.isEmpty()) {
            return new Gesture() {};
        }
        String step =
                Form.titleOf(mode) + " " + (nodes.size() == 1 ? nodes.get(0).name() : nodes.size() + " nodes");
        List<NodeId> ids = nodes.stream().map(Node::id).toList();
        return editor.posing().isActive() ? posing(step, ids, handle, press) : placing(step, ids, handle, press);
    }

    /** A group gets its pivot with its first move. */
    private Gesture placing(String step, List<NodeId> ids, Gizmo.Handle handle, Pointer press) {
        Document start = GroupPivots.centred(editor, editor.document(), rigging.withTwins(editor.document(), ids));
        if (start != editor.document()) {
            editor.preview(start);
        }
        TransformDrag drag = dragOf(ids, handle, press);
        editor.clearPreview();
        return Gesture.editing(editor, step, pointer -> rigging.place(start, drag.locals(pointer)));
    }

    private Gesture posing(String step, List<NodeId> ids, Gizmo.Handle handle, Pointer press) {
        if (mode != Gizmo.Mode.MOVE) {
            GroupPivots.prepare(
                    editor,
                    ids.stream().map(id -> new Channel(id, Property.ANGLE)).toList());
        }
        TransformDrag drag = dragOf(ids, handle, press);
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                editor.posing().preview(drag.values(pointer));
            }

            @Override
            public void release(Pointer pointer) {
                GroupPivots.commit(editor, step, drag.values(pointer));
            }
        };
    }

    private TransformDrag dragOf(List<NodeId> ids, Gizmo.Handle handle, Pointer press) {
        List<Node> nodes = ids.stream().map(editor.shown()::node).toList();
        return new TransformDrag(
                editor, nodes, gizmo(nodes.get(nodes.size() - 1)), handle, press, snaps.get(), middle() != null);
    }

    private @Nullable Vec2 middle() {
        return GroupPivots.middle(editor, editor.selection().tops());
    }

    private @Nullable Node leader() {
        Node node = editor.selection().primary();

        return node == null || NodeNotes.isLocked(node) ? null : node;
    }

    private @Nullable Vec2 tipHandle(Node node) {
        Vec2 tip = BoneOverlay.tip(editor.pose(), node);
        return node.isBone()
                        && !editor.playback().runsModifiers()
                        && !tip.equals(editor.pose().world(node.id()).origin())
                ? tip
                : null;
    }

    private Gizmo gizmo(Node node) {
        return Gizmo.of(mode, axes.get(), editor.pose(), node, middle());
    }
}
