package org.rig2d.app.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.play.Pose;

/** Draws the bones: diamonds that keep their thickness on screen. */
public final class BoneOverlay {
    /** The colour of a bone that is on neither side. */
    public static final Rgba MIDDLE = Sketch.rgb(0xd5dbe5);

    private static final float HALF_WIDTH = 5;
    private static final float AXIS_LENGTH = 22;

    private final Editor editor;
    private final Setting<Boolean> shown;
    private final Setting<Boolean> debug;
    private final Setting<Boolean> names;
    private final List<Function<Node, @Nullable Rgba>> colourings = new ArrayList<>();
    private final List<Function<Node, @Nullable String>> captions = new ArrayList<>();

    BoneOverlay(Editor editor) {
        this.editor = editor;
        shown = editor.setting(true);
        debug = editor.remembered("view.debug", false);
        names = editor.remembered("view.names", false);
    }

    public Setting<Boolean> shown() {
        return shown;
    }

    /** Whether parent lines and axes are drawn. */
    public Setting<Boolean> debug() {
        return debug;
    }

    public Setting<Boolean> names() {
        return names;
    }

    /** Adds a way to colour bones. The last added that gives a colour wins. */
    public void colour(Function<Node, @Nullable Rgba> colouring) {
        colourings.add(0, colouring);
    }

    /** Adds lines to show under the name of the bone that the mouse is over. */
    public void caption(Function<Node, @Nullable String> caption) {
        captions.add(caption);
    }

    public Rgba colourOf(Node bone) {
        return colourings.stream()
                .map(colouring -> colouring.apply(bone))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(MIDDLE);
    }

    /** Where a bone is drawn to: the child that it is joined to, or else the end of its own length. */
    public static Vec2 tip(Pose pose, Node node) {
        Bone bone = node.bone();
        return bone == null || BoneEdits.joined(pose.document(), node.id()) != null
                ? pose.tip(node.id())
                : pose.world(node.id()).apply(bone.reach());
    }

    /** One bone's shape. */
    public static void diamond(Sketch sketch, Vec2 head, Vec2 tip, Rgba fill, Rgba edge, float width) {
        float length = head.distance(tip);
        if (length > 2 * sketch.pixel()) {
            Vec2 along = tip.minus(head).times(1 / length);
            Vec2 across = new Vec2(-along.y(), along.x()).times(Math.min(HALF_WIDTH * sketch.pixel(), length / 4));
            Vec2 waist = head.plus(along.times(Math.min(length / 4, 12 * sketch.pixel())));
            List<Vec2> outline = List.of(head, waist.plus(across), tip, waist.minus(across));
            sketch.path(outline, true, Sketch.SHADOW, width + 1.5f);
            sketch.fill(outline, fill);
            sketch.path(outline, true, edge, width);
        }
        sketch.dot(head, 3.5f, edge);
    }

    void draw(Sketch sketch, boolean hovering) {
        Pose pose = editor.pose();
        Pointer pointer = sketch.pointer();
        List<Node> under = hovering && pointer != null && shown.get() ? Picking.bones(editor, pointer) : List.of();
        Node hovered = under.isEmpty() ? null : under.get(0);
        Set<NodeId> selected = Set.copyOf(editor.selection().ids());
        for (Node node : editor.shown().nodes()) {
            boolean isSelected = selected.contains(node.id());
            if (debug.get() && (node.isBone() || isSelected)) {
                drawDebug(sketch, pose, node);
            }
            if (node.isBone() && (isSelected || (shown.get() && !NodeNotes.isHidden(node) && editor.exists(node)))) {
                Vec2 head = pose.world(node.id()).origin();
                Rgba colour = Sketch.faded(colourOf(node), NodeNotes.isLocked(node) || !editor.exists(node) ? 0.4f : 1);
                diamond(
                        sketch,
                        head,
                        tip(pose, node),
                        Sketch.faded(colour, isSelected ? 0.95f : 0.6f),
                        isSelected ? Sketch.SELECTED : node == hovered ? Sketch.HOVERED : colour,
                        isSelected ? 2 : 1);
                if (names.get() && node != hovered) {
                    sketch.label(head.lerp(tip(pose, node), 0.5), node.name());
                }
            }
        }
        if (hovered != null && pointer != null) {
            sketch.label(
                    pointer.at(),
                    Stream.concat(Stream.of(hovered.name()), captions.stream().map(caption -> caption.apply(hovered)))
                            .filter(Objects::nonNull)
                            .collect(Collectors.joining("\n")));
        }
    }

    private static void drawDebug(Sketch sketch, Pose pose, Node node) {
        Affine world = pose.world(node.id());
        Vec2 origin = world.origin();
        if (node.parent() != null) {
            sketch.dashed(origin, pose.world(node.parent()).origin(), Sketch.ACCENT, 1);
        }
        float length = AXIS_LENGTH * sketch.pixel();
        sketch.line(origin, origin.plus(Vec2.polar(length, world.angle())), Sketch.DANGER, 1.5f);
        sketch.line(origin, origin.plus(Vec2.polar(length, new Vec2(world.c(), world.d()).angle())), Sketch.GOOD, 1.5f);
    }
}
