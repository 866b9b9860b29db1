package org.rig2d.app.editor.areas;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Overlay;
import org.rig2d.app.editor.tool.Palette;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.ShapeOutline;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.internal.posed.VertexJacobians;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.polygon.MeshEdits;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** Draws the hit boxes that are on, and gives the selected ones handles: at their sides, or at a polygon's corners. */
final class AreaOverlay implements Overlay {
    private static final Property SIZE = ComponentTypes.AREA.setting("size").property();
    private static final float REACH = 7;
    private static final float THINNEST = 0.01f;
    private static final List<Vec2> SIDES = List.of(new Vec2(1, 0), new Vec2(-1, 0), new Vec2(0, 1), new Vec2(0, -1));
    private static final List<Rgba> OTHER_TAGS =
            List.of(Sketch.ACCENT, Sketch.rgb(0xc792ff), Sketch.rgb(0xff8fd0), Sketch.rgb(0x4fe3d5));

    private record Seen(Node node, Area area, ShapeOutline outline, boolean on) {}

    private final Workbench bench;
    private final Editor editor;
    private final AreaTool tool;
    private final Setting<Boolean> shown;

    AreaOverlay(Workbench bench, AreaTool tool, Setting<Boolean> shown) {
        this.bench = bench;
        this.tool = tool;
        this.shown = shown;
        editor = bench.editor();
    }

    private List<Seen> seen() {
        return editor.shown().nodes().stream()
                .filter(node ->
                        AreaEdits.isArea(node) && (isSelected(node) || (shown.get() && !NodeNotes.isHidden(node))))
                .map(node -> new Seen(
                        node,
                        Objects.requireNonNull(node.component(Area.class)),
                        Objects.requireNonNull(ShapeOutline.of(editor.pose(), node)),
                        PosedSkins.isOn(editor.pose(), node.id())))
                .filter(each -> (each.on || isSelected(each.node))
                        && !each.outline.points().isEmpty())
                .toList();
    }

    private boolean isSelected(Node node) {
        return editor.selection().contains(node.id());
    }

    private boolean isLive() {
        ToolEntry current = bench.currentTool();
        return current != null
                && !tool.isDrawing()
                && (current.tool() == tool || List.of("move", "rotate", "scale").contains(current.id()));
    }

    /** One that is off has no wash. */
    @Override
    public void draw(Sketch sketch) {
        Pointer pointer = sketch.pointer();
        List<Seen> all = seen();
        Seen hovered = pointer == null || !isLive() ? null : under(all, pointer);
        for (Seen each : all) {
            Rgba colour = colourOf(each.area.tag());
            boolean selected = isSelected(each.node);
            if (each.on) {
                sketch.fill(each.outline.points(), Sketch.faded(colour, selected ? 0.3f : 0.14f));
            }
            each.outline.draw(
                    sketch,
                    selected ? Sketch.SELECTED : each == hovered ? Sketch.HOVERED : colour,
                    selected ? 2 : 1.2f);
            for (Vec2 handle : handles(each)) {
                sketch.square(
                        handle,
                        3.5f,
                        pointer != null && pointer.isNear(handle, REACH) ? Sketch.HOVERED : Sketch.SELECTED);
            }
        }
    }

    private Rgba colourOf(String tag) {
        return switch (tag) {
            case "hurt" -> Palette.of(editor).green();
            case "attack" -> Palette.of(editor).red();
            default -> OTHER_TAGS.get(Math.floorMod(tag.hashCode(), OTHER_TAGS.size()));
        };
    }

    private List<Vec2> handles(Seen each) {
        if (!isLive() || !isSelected(each.node) || NodeNotes.isLocked(each.node)) {
            return List.of();
        }
        if (each.area.shape() == Area.Shape.POLYGON) {
            return editor.posing().isActive() ? List.of() : each.outline.points();
        }
        Vec2 size = sizeOf(each.node.id());
        Affine world = editor.pose().world(each.node.id());
        return SIDES.stream()
                .map(side -> world.apply(Vec2.of(side.x() * size.x() / 2, side.y() * size.y() / 2)))
                .toList();
    }

    private Vec2 sizeOf(NodeId id) {
        return Objects.requireNonNull(editor.pose().value(id, SIZE)).numbers().point(0);
    }

    /** A bone that lies over an outline comes first. */
    private @Nullable Seen under(List<Seen> all, Pointer pointer) {
        return all.stream()
                .filter(each -> !NodeNotes.isLocked(each.node)
                        && each.outline.distance(pointer.at()) <= REACH / 2 * pointer.pixel())
                .min(Comparator.comparing(each -> each.outline.distance(pointer.at())))
                .filter(each -> Picking.bones(editor, pointer).isEmpty())
                .orElse(null);
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        List<Seen> all = isLive() ? seen() : List.of();
        for (Seen each : all) {
            List<Vec2> handles = handles(each);
            int handle = IntStream.range(0, handles.size())
                    .filter(i -> pointer.isNear(handles.get(i), REACH))
                    .findFirst()
                    .orElse(-1);
            if (handle >= 0) {
                return each.area.shape() == Area.Shape.POLYGON
                        ? corner(each.node.id(), handle, pointer)
                        : side(each, SIDES.get(handle));
            }
        }
        Seen picked = under(all, pointer);
        // The other tools drag what is selected, and a polygon's first corner may lie on another's outline.
        boolean ownTool = bench.toolbox().tool() == tool;
        if (picked == null
                || (isSelected(picked.node) ? !ownTool : ownTool && tool.shape.get() == Area.Shape.POLYGON)) {
            return null;
        }
        NodeId id = picked.node.id();
        return moving(picked.node, pointer).orClick(() -> {
            if (pointer.shift()) {
                editor.selection().toggle(id);
            } else {
                editor.selection().set(id);
            }
        });
    }

    /** A drag of the outline. */
    private Gesture moving(Node node, Pointer press) {
        NodeId parent = node.parent();
        if (parent == null || !AreaEdits.isOnlyArea(node)) {
            return new Gesture() {};
        }
        Affine toParent = editor.pose().world(parent).inverse();
        Vec2 start = editor.pose().local(node.id()).position();
        Function<Pointer, Vec2> place =
                to -> start.plus(toParent.applyToVector(to.at().minus(press.at())));
        return editor.posing().isActive()
                ? Gesture.posing(
                        editor,
                        "Move hit box",
                        to -> Map.of(new Channel(node.id(), Property.POSITION), Value.of(place.apply(to))))
                : Gesture.editing(
                        editor,
                        "Move hit box",
                        to -> editor.document()
                                .update(
                                        node.id(),
                                        old -> old.withTransform(old.transform().withPosition(place.apply(to)))));
    }

    private Gesture corner(NodeId id, int vertex, Pointer press) {
        VertexJacobians leverage = new VertexJacobians(editor.pose(), id);
        Vec2 start =
                EditablePolygon.of(editor.document(), id, editor.art()).mesh().position(vertex);
        return Gesture.editing(
                editor,
                "Move points",
                to -> MeshEdits.move(
                        editor.document(),
                        id,
                        Map.of(
                                vertex,
                                start.plus(leverage.toMesh(vertex, to.at().minus(press.at())))),
                        editor.art()));
    }

    /** In Setup the opposite side stays where it is. A key, and Alt, keep the middle. A circle stays one unless Shift is held. */
    private Gesture side(Seen each, Vec2 side) {
        NodeId id = each.node.id();
        Vec2 size = sizeOf(id);
        Affine toOwn = editor.pose().world(id).inverse();
        boolean round = each.area.shape() == Area.Shape.CIRCLE && size.x() == size.y();
        if (editor.posing().isActive()) {
            return Gesture.posing(
                    editor,
                    "Size hit box",
                    to -> Map.of(
                            new Channel(id, SIZE),
                            Value.of(sized(size, side, 2 * toOwn.apply(to.at()).dot(side), round && !to.shift()))));
        }
        float old = Math.abs(size.dot(side));
        return Gesture.editing(editor, "Size hit box", to -> {
            boolean centred = to.alt() || round || !AreaEdits.isOnlyArea(each.node);
            float reach = toOwn.apply(to.at()).dot(side);
            Vec2 wanted = sized(size, side, reach + (centred ? reach : old / 2), round && !to.shift());
            Vec2 shift = side.times(centred ? 0 : (Math.abs(wanted.dot(side)) - old) / 2);
            return editor.document()
                    .update(
                            id,
                            node -> node.withComponent(Area.class, each.area.withSize(wanted))
                                    .withTransform(node.transform()
                                            .withPosition(
                                                    node.transform().matrix().apply(shift))));
        });
    }

    private static Vec2 sized(Vec2 size, Vec2 side, float length, boolean round) {
        float wanted = Math.max(THINNEST, length);
        return new Vec2(round || side.x() != 0 ? wanted : size.x(), round || side.y() != 0 ? wanted : size.y());
    }
}
