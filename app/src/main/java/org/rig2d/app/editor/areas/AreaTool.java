package org.rig2d.app.editor.areas;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.Tool;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.play.Pose;

/** Draws hit boxes, in any pose. {@link AreaOverlay} sizes and picks them. */
final class AreaTool implements Tool {
    private static final String STEP = "Add hit box";
    private static final float REACH = 8;
    private static final float CAPSULE_WIDTH = 0.35f;

    final Setting<Area.Shape> shape;
    final Setting<String> tag;

    private final Editor editor;
    private final Setting<Boolean> shown;

    /** The points so far of a polygon. */
    private final List<Vec2> pending = new ArrayList<>();

    AreaTool(Editor editor, Setting<Boolean> shown) {
        this.editor = editor;
        this.shown = shown;
        shape = editor.setting(Area.Shape.CAPSULE);
        tag = editor.setting("hurt");
        shape.listen(pending::clear);
    }

    boolean isDrawing() {
        return !pending.isEmpty();
    }

    @Override
    public String hint() {
        String how =
                switch (shape.get()) {
                    case POLYGON ->
                        isDrawing()
                                ? "Click the next corner · click the first, or double-click, to close · Delete takes one back"
                                : "Click each corner";
                    case CIRCLE -> "Drag from the middle";
                    case CAPSULE -> "Drag from end to end";
                    case RECTANGLE -> "Drag from corner to corner";
                };
        return isDrawing()
                ? how
                : how + ". It hangs from what is selected, or else from the bone under it · drag a handle to size one";
    }

    @Override
    public void activate() {
        shown.set(true);
    }

    @Override
    public void deactivate() {
        pending.clear();
    }

    @Override
    public boolean escape() {
        boolean had = isDrawing();
        pending.clear();
        return had;
    }

    @Override
    public boolean delete() {
        return isDrawing() && pending.remove(pending.size() - 1) != null;
    }

    @Override
    public Gesture press(Pointer press) {
        Pose pose = editor.pose();
        NodeId parent = parentAt(press.at());
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                if (shape.get() != Area.Shape.POLYGON) {
                    editor.preview(added(pose, parent, dragged(press, pointer)).document());
                }
            }

            @Override
            public void release(Pointer pointer) {
                editor.clearPreview();
                if (shape.get() == Area.Shape.POLYGON) {
                    corner(pointer);
                } else {
                    commit(parent, dragged(press, pointer));
                }
            }

            @Override
            public void click(Pointer pointer) {
                if (shape.get() == Area.Shape.POLYGON) {
                    corner(pointer);
                } else {
                    editor.selection()
                            .set(Picking.all(editor, pointer).stream()
                                    .limit(1)
                                    .map(Node::id)
                                    .toList());
                }
            }
        };
    }

    private void corner(Pointer pointer) {
        boolean again = isDrawing()
                && (pointer.isNear(pending.get(0), REACH)
                        || pointer.isNear(pending.get(pending.size() - 1), REACH / 2));
        if (!again) {
            pending.add(pointer.at());
        } else if (pending.size() >= 3) {
            AreaDraft ring = AreaDraft.ring(pending);
            pending.clear();
            commit(parentAt(ring.middle()), ring);
        }
    }

    private AreaDraft dragged(Pointer press, Pointer pointer) {
        Vec2 way = pointer.at().minus(press.at());
        Vec2 middle = press.at().lerp(pointer.at(), 0.5);
        float least = 2 * pointer.pixel();
        float length = Math.max(least, way.length());
        return switch (shape.get()) {
            case CIRCLE -> AreaDraft.sized(shape.get(), press.at(), 0, Vec2.ONE.times(2 * length));
            case CAPSULE -> AreaDraft.sized(shape.get(), middle, way.angle(), Vec2.of(length, CAPSULE_WIDTH * length));
            case RECTANGLE, POLYGON ->
                AreaDraft.sized(
                        Area.Shape.RECTANGLE,
                        middle,
                        0,
                        Vec2.of(Math.max(least, Math.abs(way.x())), Math.max(least, Math.abs(way.y()))));
        };
    }

    private NodeEdits.Added added(Pose pose, NodeId parent, AreaDraft draft) {
        Document document = editor.document();
        return AreaEdits.add(document, pose, parent, AreaFitting.nameFor(document.node(parent)), draft, tag.get());
    }

    private void commit(NodeId parent, AreaDraft draft) {
        NodeEdits.Added added = added(editor.pose(), parent, draft);
        editor.commit(STEP, added.document());
        editor.selection().set(added.id());
    }

    /** The bone, slot or group that is selected, or else the bone that moves the art at a place. */
    private NodeId parentAt(Vec2 place) {
        Document document = editor.document();
        Node selected = editor.selection().primary();
        if (selected != null
                && !AreaEdits.isArea(selected)
                && (selected.mesh() == null || selected.mesh().bones().isEmpty())) {
            return selected.id();
        }
        Node under = moverAt(place);
        return under != null
                ? ArtSamples.boneAt(document, under)
                : selected != null
                        ? ArtSamples.boneAt(document, selected)
                        : document.root().id();
    }

    private @Nullable Node moverAt(Vec2 place) {
        Document document = editor.document();
        return Picking.art(editor, place).stream()
                .findFirst()
                .map(spot ->
                        PosedSkins.weights(
                                        editor.pose(),
                                        document.indexOf(spot.polygon().id()),
                                        spot.vertex())
                                .keySet()
                                .stream()
                                .findFirst()
                                .map(document.nodes()::get)
                                .orElse(spot.polygon()))
                .orElse(null);
    }

    @Override
    public void draw(Sketch sketch) {
        Pointer pointer = sketch.pointer();
        if (isDrawing()) {
            sketch.path(pending, false, Sketch.SHADOW, 4);
            sketch.path(pending, false, Sketch.SELECTED, 2);
            pending.forEach(point -> sketch.square(point, 3, Sketch.SELECTED));
            if (pointer != null && pending.size() >= 3 && pointer.isNear(pending.get(0), REACH)) {
                sketch.ring(pending.get(0), REACH, Sketch.HOVERED, 2);
            }
            if (pointer != null) {
                sketch.dashed(pending.get(pending.size() - 1), pointer.at(), Sketch.SELECTED, 1.5f);
            }
        }
    }
}
