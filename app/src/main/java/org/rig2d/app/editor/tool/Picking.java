package org.rig2d.app.editor.tool;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.posed.PosedMasks;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.play.Pose;

/** Finds what lies under the pointer. Locked and hidden nodes, and transparent or masked pixels, are passed over. */
public final class Picking {
    /** A point of a polygon's art, and the vertex nearest to it. */
    public record Spot(Node polygon, int vertex) {}

    private static final float BONE_REACH = 7;
    private static final float OUTLINE_REACH = 4;
    private static final int LEAST_ALPHA = 16;

    private Picking() {}

    /** Bones and then shapes, nearest first, and then art from the front. */
    public static List<Node> all(Editor editor, Pointer pointer) {
        List<Node> found = new ArrayList<>(bones(editor, pointer));
        shapes(editor, pointer).stream().filter(node -> !found.contains(node)).forEach(found::add);
        art(editor, pointer.at()).stream()
                .map(Spot::polygon)
                .filter(node -> !found.contains(node))
                .forEach(found::add);
        return found;
    }

    /** Nearest first. At a joint, the bone that starts there comes before the one that ends there. */
    public static List<Node> bones(Editor editor, Pointer pointer) {
        Pose pose = editor.pose();
        Function<Node, Float> distance = node -> {
            Vec2 head = pose.world(node.id()).origin();
            return pointer.isNear(head, BONE_REACH)
                    ? pointer.at().distance(head) - BONE_REACH * pointer.pixel()
                    : pointer.at().distanceToSegment(head, BoneOverlay.tip(pose, node));
        };
        return editor.shown().nodes().stream()
                .filter(node -> node.isBone()
                        && isPickable(node)
                        && editor.exists(node)
                        && distance.apply(node) <= BONE_REACH * pointer.pixel())
                .sorted(Comparator.comparing(distance))
                .toList();
    }

    /** The shapes that are on and whose outline is under the pointer, nearest first. Hit boxes may be out of view, so only selected ones count. */
    public static List<Node> shapes(Editor editor, Pointer pointer) {
        Pose pose = editor.pose();
        Function<Node, Float> distance = node -> {
            ShapeOutline outline = ShapeOutline.of(pose, node);
            return outline == null || !PosedSkins.isOn(pose, node.id())
                    ? Float.POSITIVE_INFINITY
                    : outline.distance(pointer.at());
        };
        return editor.shown().nodes().stream()
                .filter(node ->
                        node.component(Area.class) == null || editor.selection().contains(node.id()))
                .filter(node -> isPickable(node) && distance.apply(node) <= OUTLINE_REACH * pointer.pixel())
                .sorted(Comparator.comparing(distance))
                .toList();
    }

    /** The art at a point, from the front. */
    public static List<Spot> art(Editor editor, Vec2 at) {
        return art(editor, at, Picking::isPickable);
    }

    /** The polygons that show at a point, locked ones too, from the front. */
    public static List<Node> layers(Editor editor, Vec2 at) {
        return art(editor, at, node -> true).stream().map(Spot::polygon).toList();
    }

    private static List<Spot> art(Editor editor, Vec2 at, Predicate<Node> counts) {
        Pose pose = editor.pose();
        int[] drawn = pose.drawn();
        List<Spot> spots = new ArrayList<>();
        for (int i = drawn.length - 1; i >= 0; i--) {
            Node node = editor.shown().nodes().get(drawn[i]);
            int vertex =
                    counts.test(node) ? solidAt(pose, drawn[i], editor.art().get(node.texture()), at) : -1;
            if (vertex >= 0 && 255 * PosedMasks.through(pose, drawn[i], at, editor.art()) >= LEAST_ALPHA) {
                spots.add(new Spot(node, vertex));
            }
        }
        return spots;
    }

    /** The bones that lie wholly in a box or, if there are none, the polygons that do. */
    public static List<NodeId> within(Editor editor, Bounds box) {
        Pose pose = editor.pose();
        List<Node> nodes = editor.shown().nodes();
        List<NodeId> bones = nodes.stream()
                .filter(node -> node.isBone() && isPickable(node) && editor.exists(node))
                .map(Node::id)
                .filter(id -> box.contains(pose.world(id).origin())
                        && box.contains(BoneOverlay.tip(pose, editor.shown().node(id))))
                .toList();
        return !bones.isEmpty()
                ? bones
                : Arrays.stream(pose.drawn())
                        .filter(index -> isPickable(nodes.get(index))
                                && box.union(Bounds.around(pose.vertices(index)))
                                        .equals(box))
                        .mapToObj(index -> nodes.get(index).id())
                        .toList();
    }

    private static boolean isPickable(Node node) {
        return !NodeNotes.isLocked(node) && !NodeNotes.isHidden(node);
    }

    /** The nearest corner of a triangle that covers the point with a solid pixel, or -1. */
    private static int solidAt(Pose pose, int node, @Nullable Bitmap image, Vec2 at) {
        float[] xy = pose.vertices(node);
        Bounds box = Bounds.around(xy);
        if (box == null || !box.contains(at)) {
            return -1;
        }
        int[] triangles = pose.triangles(node);
        float[] uvs = pose.uvs(node);
        for (int t = 0; t < triangles.length; t += 3) {
            int a = 2 * triangles[t];
            int b = 2 * triangles[t + 1];
            int c = 2 * triangles[t + 2];
            double area = side(xy, a, b, xy[c], xy[c + 1]);
            double wa = side(xy, b, c, at.x(), at.y()) / area;
            double wb = side(xy, c, a, at.x(), at.y()) / area;
            double wc = 1 - wa - wb;
            if (!(wa >= 0 && wb >= 0 && wc >= -1e-9)) {
                continue;
            }
            double u = wa * uvs[a] + wb * uvs[b] + wc * uvs[c];
            double v = wa * uvs[a + 1] + wb * uvs[b + 1] + wc * uvs[c + 1];
            if (image == null || image.alpha((int) (u * image.width()), (int) (v * image.height())) >= LEAST_ALPHA) {
                return (wa >= wb && wa >= wc ? a : wb >= wc ? b : c) / 2;
            }
        }
        return -1;
    }

    private static double side(float[] xy, int from, int to, double x, double y) {
        return (xy[to] - xy[from]) * (y - xy[from + 1]) - (xy[to + 1] - xy[from + 1]) * (x - xy[from]);
    }
}
