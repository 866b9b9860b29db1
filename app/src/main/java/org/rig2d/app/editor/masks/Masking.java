package org.rig2d.app.editor.masks;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.tree.MaskEdits;
import org.rig2d.core.play.Pose;

/** What the commands do to the selection. */
final class Masking {
    /** How far a new shape reaches, as a share of the art's box: short of it, so that it is seen to clip. */
    private static final float REACH = 0.4f;

    private static final int GRID = 9;

    private final Editor editor;

    Masking(Editor editor) {
        this.editor = editor;
    }

    /** The selected nodes that have art at or below them, without those below others. */
    List<NodeId> targets() {
        Document document = editor.document();
        return editor.selection().tops().stream()
                .map(Node::id)
                .filter(id -> artAt(document, List.of(id)).findAny().isPresent())
                .toList();
    }

    private static Stream<NodeId> artAt(Document document, List<NodeId> tops) {
        return tops.stream()
                .flatMap(top -> document.subtree(top).stream())
                .filter(Shapes::isArt)
                .map(Node::id);
    }

    @Nullable
    Node selectedMask() {
        return Lists.find(editor.selection().nodes(), node -> node.component(Mask.class) != null);
    }

    /** The masks that list a selected node. */
    List<Node> holding() {
        return Lists.filter(
                MaskEdits.all(editor.document()),
                mask -> MaskEdits.of(mask).clips().stream()
                        .map(Ref::id)
                        .anyMatch(id -> id != null && editor.selection().contains(id)));
    }

    /** The shape is a box, on the lowest node that holds all of the selection. */
    void toShape() {
        Document document = editor.document();
        List<NodeId> targets = targets();
        Pose setup = editor.asset().setupPose();
        Bounds box = Objects.requireNonNullElse(boxOf(setup, targets), new Bounds(-1, -1, 1, 1));
        Node mask = MaskEdits.beside(document, targets.get(0), Mask.DEFAULT.withClips(Lists.map(targets, Ref::to)));
        Node parent = document.node(Objects.requireNonNull(mask.parent()));
        while (parent.parent() != null && (parent.slot() != null || !holdsAll(parent, targets))) {
            parent = document.node(parent.parent());
        }
        Affine toParent = setup.world(parent.id()).inverse();
        List<Vec2> corners = Stream.of(new Vec2(-1, -1), new Vec2(1, -1), new Vec2(1, 1), new Vec2(-1, 1))
                .map(side -> toParent.applyToVector(
                        new Vec2(REACH * side.x() * box.width(), REACH * side.y() * box.height())))
                .toList();
        editor.commit(
                "Mask with a shape",
                document.with(mask.withParent(parent.id())
                        .withTransform(Transform.at(toParent.apply(box.center()), 0))
                        .withPolygon(Polygon.of("")
                                .withSkeleton(Ref.to(document.root().id()))
                                .withMesh(Mesh.of(Floats.ofPoints(corners))))));
        editor.selection().set(mask.id());
    }

    private boolean holdsAll(Node top, List<NodeId> ids) {
        return ids.stream().allMatch(id -> editor.document().isWithin(id, top.id()));
    }

    private static @Nullable Bounds boxOf(Pose pose, List<NodeId> tops) {
        return artAt(pose.document(), tops)
                .map(id -> Bounds.around(pose.vertices(id)))
                .filter(Objects::nonNull)
                .reduce(Bounds::union)
                .orElse(null);
    }

    /** Each selected node finds its own base, so both pupils take one action. */
    void toArtBelow() {
        Document work = editor.document();
        List<NodeId> targets = targets();
        for (NodeId target : targets) {
            work = MaskEdits.clipTo(work, baseOf(target, targets), List.of(target));
        }
        editor.commit("Mask with the art below", work);
    }

    /** The art that lies next behind most of it, or else the next whose box meets its own. */
    private NodeId baseOf(NodeId target, List<NodeId> selected) {
        Document document = editor.document();
        Pose pose = editor.pose();
        List<NodeId> behind = Arrays.stream(pose.drawn())
                .mapToObj(node -> document.nodes().get(node).id())
                .takeWhile(id -> !document.isWithin(id, target))
                .filter(id -> selected.stream().noneMatch(top -> document.isWithin(id, top)))
                .toList();
        Bounds box = boxOf(pose, List.of(target));
        NodeId base = box == null
                ? null
                : Stream.concat(
                                underMost(target, behind).stream(),
                                Stream.iterate(behind.size() - 1, i -> i >= 0, i -> i - 1)
                                        .map(behind::get)
                                        .filter(id -> meet(box, boxOf(pose, List.of(id)))))
                        .findFirst()
                        .orElse(null);
        if (base == null) {
            throw new RigException("no art lies behind '%s'; move it over some, or mask it with a shape"
                    .formatted(document.node(target).name()));
        }
        return whole(document, base, target);
    }

    /** By a grid over its solid pixels, since the middle of a picture of two pupils lies on the nose. */
    private Optional<NodeId> underMost(NodeId target, List<NodeId> behind) {
        Bounds box = Objects.requireNonNull(boxOf(editor.pose(), List.of(target)));
        Map<NodeId, Integer> votes = new LinkedHashMap<>();
        for (int cell = 0; cell < GRID * GRID; cell++) {
            int row = cell / GRID;
            Vec2 place = new Vec2(
                    box.minX() + box.width() * (cell % GRID + 0.5f) / GRID,
                    box.minY() + box.height() * (row + 0.5f) / GRID);
            List<NodeId> layers = Lists.map(Picking.layers(editor, place), Node::id);
            if (layers.stream().anyMatch(id -> editor.document().isWithin(id, target))) {
                layers.stream().filter(behind::contains).findFirst().ifPresent(id -> votes.merge(id, 1, Integer::sum));
            }
        }
        return votes.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    private static boolean meet(Bounds a, @Nullable Bounds b) {
        return b != null && a.minX() < b.maxX() && b.minX() < a.maxX() && a.minY() < b.maxY() && b.minY() < a.maxY();
    }

    /** As in a painting program, art that is clipped itself passes on its base. Art in a slot stands for whatever that shows. */
    private static NodeId whole(Document document, NodeId art, NodeId target) {
        Node parent = document.parent(art);
        return Stream.concat(
                        MaskEdits.over(document, art).stream()
                                .map(MaskEdits::of)
                                .filter(mask -> !mask.inverted())
                                .map(mask -> mask.art().id()),
                        Stream.ofNullable(parent == null || parent.slot() == null ? null : parent.id()))
                .filter(Objects::nonNull)
                .filter(id -> !document.isWithin(target, id) && !document.isWithin(id, target))
                .findFirst()
                .orElse(art);
    }

    void addToMask() {
        NodeId mask = Objects.requireNonNull(selectedMask()).id();
        editor.commit("Add to mask", MaskEdits.clip(editor.document(), mask, targets()));
    }

    /** A mask that is left with nothing to clip stays, with its shape and keys. */
    void release() {
        Document work = editor.document();
        for (Node mask : holding()) {
            work = MaskEdits.release(work, mask.id(), editor.selection().ids());
        }
        editor.commit("Release from masks", work);
    }
}
