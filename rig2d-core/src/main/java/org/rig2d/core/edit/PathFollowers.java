package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.PathSettings;
import org.rig2d.core.doc.PathSettings.RotateMode;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.PathNodes;

/** Puts bones on a path, or a new path under bones. */
final class PathFollowers {
    /** Leaves orders free for modifiers that are later put on the bones that shape the path, which must run first. */
    private static final int HEADROOM = 16;

    private PathFollowers() {}

    static NodeEdits.Added add(Document document, Modifier.Kind kind, List<Node> chosen) {
        List<Node> paths =
                Lists.filter(chosen, node -> !PathNodes.behind(document, node).isEmpty());
        List<Node> bones = Lists.filter(chosen, node -> !paths.contains(node));
        if (paths.size() > 1 || bones.isEmpty()) {
            throw new RigException("select the bones in the order that they follow, and one path");
        }
        NodeEdits.Added added =
                paths.isEmpty() ? onNewPath(document, kind, bones) : onPath(document, kind, bones, paths.get(0));
        return new NodeEdits.Added(withLaterOnes(added.document(), added.id()), added.id());
    }

    private static NodeEdits.Added onPath(Document document, Modifier.Kind kind, List<Node> bones, Node path) {
        for (Node bone : bones) {
            if (document.isWithin(path.id(), bone.id())) {
                throw new RigException(
                        "the path '%s' hangs from '%s', which therefore can't follow it; move the path out first"
                                .formatted(path.name(), bone.name()));
            }
        }
        List<Node> line = bones.stream()
                .sorted(Comparator.comparingInt(bone -> document.indexOf(bone.id())))
                .toList();
        boolean isChain = line.equals(BoneChains.between(document, line.get(0), line.get(line.size() - 1)));
        Modifier blank = Modifier.of(kind, Ref.EMPTY, Ref.to(path.id()))
                .withPath(PathSettings.DEFAULT.withRotateMode(bones.size() > 1 ? RotateMode.CHAIN : RotateMode.TANGENT))
                .withOrder(Math.max(
                        orderFor(document, path),
                        bones.stream()
                                .mapToInt(bone -> orderFor(document, bone))
                                .max()
                                .orElseThrow()));
        Modifier modifier = isChain && line.size() <= BoneChains.LONGEST
                ? along(document, blank, line)
                : BoneChains.listing(blank, Lists.map(bones, Node::id));
        Node first = document.node(Objects.requireNonNull(modifier.bone().id()));
        return NodeEdits.add(
                document,
                ModifierEdits.home(document, first),
                first.name() + "_follow_path",
                node -> node.withModifier(modifier));
    }

    /** The new path holds the modifier too, so that the two are copied, mirrored and deleted together. */
    private static NodeEdits.Added onNewPath(Document document, Modifier.Kind kind, List<Node> chosen) {
        List<Node> given = ModifierEdits.line(document, chosen);
        Node first = given.get(0);
        List<Node> line =
                given.size() > 1 ? given : BoneChains.between(document, first, BoneChains.deepest(document, first));
        NodeId parent = first.parent();
        if (parent == null) {
            throw new RigException("'%s' is the root, so a path would move with it; put it under another node first"
                    .formatted(first.name()));
        }
        if (line.size() > BoneChains.LONGEST) {
            throw new RigException("a chain has at most %d bones; select a part of it".formatted(BoneChains.LONGEST));
        }
        Modifier modifier = along(document, Modifier.of(kind, Ref.EMPTY, Ref.EMPTY), line)
                .withPath(PathSettings.DEFAULT.withRotateMode(RotateMode.CHAIN).withKeepOffset(true))
                .withOrder(orderFor(document, first));

        Placements setup = Placements.setup(document);
        Transform place = Transform.at(first.transform().position(), 0);
        Affine toPath = setup.world(parent).times(place.matrix()).inverse();
        Node last = line.get(line.size() - 1);
        Node child = BoneChains.tipOf(document, modifier, last);
        List<Vec2> joints =
                new ArrayList<>(Lists.map(line, bone -> setup.world(bone.id()).origin()));
        joints.add(
                child != null
                        ? setup.world(child.id()).origin()
                        : setup.world(last.id())
                                .apply(Objects.requireNonNull(last.bone()).reach()));
        Floats vertices = through(Lists.map(joints, toPath::apply), first);
        return NodeEdits.add(
                document,
                parent,
                first.name() + "_path",
                node -> PathNodes.asPath(document, node, vertices)
                        .withTransform(place)
                        .withModifier(modifier.withTarget(Ref.to(node.id()))));
    }

    /** A last bone with no length of its own ends at its child, which a count allows and an end does not. */
    private static Modifier along(Document document, Modifier modifier, List<Node> line) {
        Node last = line.get(line.size() - 1);
        Modifier rooted = modifier.withBone(Ref.to(line.get(0).id()));
        boolean byFirsts = IntStream.range(1, line.size())
                .allMatch(i -> line.get(i).equals(BoneChains.firstBone(document, line.get(i - 1))));
        return last.bone() != null && last.bone().length() == 0 && byFirsts
                ? rooted.withChainCount(line.size())
                : rooted.withEnd(Ref.to(last.id()));
    }

    /** A smooth path through a few of the joints, the first and last among them. */
    private static Floats through(List<Vec2> all, Node first) {
        List<Vec2> joints = IntStream.range(0, all.size())
                .filter(i -> i == 0 || all.get(i).distance(all.get(i - 1)) > 1e-5)
                .mapToObj(all::get)
                .toList();
        int bones = joints.size() - 1;
        if (bones == 0) {
            throw new RigException(
                    "'%s' has no length, so there is nothing to bend; drag its tip out first".formatted(first.name()));
        }
        int segments = Math.min(bones, Math.max(2, Math.min(6, (bones + 1) / 3)));
        int[] at = IntStream.rangeClosed(0, segments)
                .map(i -> Math.round((float) i * bones / segments))
                .toArray();
        List<Vec2> vertices = new ArrayList<>();
        for (int i = 0; i <= segments; i++) {
            Vec2 point = joints.get(at[i]);
            Vec2 way = joints.get(Math.min(bones, at[i] + 1)).minus(joints.get(Math.max(0, at[i] - 1)));
            int before = Math.max(0, i - 1);
            int after = Math.min(segments - 1, i);
            vertices.add(point.minus(Vec2.polar(length(joints, at[before], at[before + 1]) / 3, way.angle())));
            vertices.add(point);
            vertices.add(point.plus(Vec2.polar(length(joints, at[after], at[after + 1]) / 3, way.angle())));
        }
        return Floats.ofPoints(vertices);
    }

    private static double length(List<Vec2> joints, int from, int to) {
        return IntStream.range(from, to)
                .mapToDouble(i -> joints.get(i).distance(joints.get(i + 1)))
                .sum();
    }

    private static int orderFor(Document document, Node node) {
        return (int) Math.min(Integer.MAX_VALUE, (long) ModifierEdits.orderFor(document, node) + HEADROOM);
    }

    /** What already works on or below the bones goes on doing so, after the path. IK on the bones themselves gives way. */
    private static Document withLaterOnes(Document document, NodeId owner) {
        List<NodeId> bones = BoneChains.driven(document, owner);
        long order = Objects.requireNonNull(document.node(owner).modifier()).order();
        return document.mapNodes(node -> {
            Modifier other = node.modifier();
            List<NodeId> driven =
                    other == null || node.id().equals(owner) ? List.of() : BoneChains.driven(document, node.id());
            if (other == null || driven.isEmpty() || other.order() > order) {
                return node;
            }
            ModifierType type = ModifierType.of(other);
            boolean rival = (type.reaches() || type.followsPath()) && bones.contains(driven.get(0));
            boolean below = bones.stream().anyMatch(bone -> document.isWithin(driven.get(0), bone));
            return below && !rival && !type.playsClip()
                    ? node.withModifier(other.withOrder(
                            (int) Math.min(Integer.MAX_VALUE, order + 1 + Math.max(0, other.order()))))
                    : node;
        });
    }
}
