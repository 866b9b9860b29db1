package org.rig2d.studio.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.Weights;
import org.rig2d.polygon.internal.editing.BindPose;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.MeshArea;
import org.rig2d.polygon.internal.weights.BoneHandle;
import org.rig2d.polygon.internal.weights.WeightTable;

/** Finds webs, spikes and parts that fly off. It reads the weights alone, so it needs no clip that shows them. */
final class BindFaults {
    /** A bone with this share of a skin's weight moves a good part of it. */
    private static final double FELT = 0.1;
    /** How near two bones run that lie on each other, in their length. */
    private static final double ALONGSIDE = 0.25;
    /** The share of a vertex that must be another bone's for it to stand out. */
    private static final float ODD = 0.6f;
    /** Of the rig's size: art that is nearer than this touches. */
    private static final double TOUCHING = 0.01;
    /** Of the rig's size. */
    private static final double AWAY = 0.05;

    /** {@code shares} has a row for each of {@code bones}, and its columns sum to 1 or 0. */
    private record Skin(Node node, MeshArea shape, List<BoneHandle> bones, float[][] shares) {
        boolean follows(NodeId bone) {
            return bones.stream().anyMatch(handle -> handle.id().equals(bone));
        }

        int count() {
            return shape.xy().length / 2;
        }

        double share(int bone) {
            return IntStream.range(0, count())
                    .mapToDouble(vertex -> shares[bone][vertex])
                    .average()
                    .orElse(0);
        }

        int heaviest(int vertex) {
            return IntStream.range(0, bones.size())
                    .boxed()
                    .max(Comparator.comparingDouble(bone -> shares[bone][vertex]))
                    .orElseThrow();
        }
    }

    private final Document document;
    private final TextureSizes sizes;
    private final double size;
    private final List<Skin> skins = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    private BindFaults(Document document, TextureSizes sizes, double size) {
        this.document = document;
        this.sizes = sizes;
        this.size = size;
    }

    static List<Problem> in(Document document, TextureSizes sizes, float size, Runnable checkpoint) {
        BindFaults faults = new BindFaults(document, sizes, size);
        Shapes.art(document).forEach(faults::read);
        for (Skin skin : faults.skins) {
            checkpoint.run();
            if (skin.bones.size() > 1) {
                faults.web(skin);
                faults.spikes(skin);
            } else {
                faults.flyingOff(skin);
            }
        }
        return faults.problems;
    }

    private void read(Node node) {
        Mesh mesh = node.mesh();
        if (mesh == null || mesh.isLinked() || mesh.bones().isEmpty()) {
            return;
        }
        EditablePolygon part = EditablePolygon.of(document, node.id(), sizes);
        List<NodeId> bones = part.weightedBones();
        if (bones.isEmpty() || part.triangles().length == 0) {
            return;
        }
        WeightTable table = new WeightTable(part, List.of());
        float[][] shares = new float[bones.size()][part.count()];
        for (int vertex = 0; vertex < part.count(); vertex++) {
            float[] row = table.shares(vertex);
            for (int bone = 0; bone < shares.length; bone++) {
                shares[bone][vertex] = row[table.column(bones.get(bone))];
            }
        }
        Placements pose = new BindPose(part).pose();
        skins.add(new Skin(
                node,
                MeshArea.of(part),
                bones.stream().map(bone -> BoneHandle.of(document, pose, bone)).toList(),
                shares));
    }

    /** A part as slender as one limb, with two bones along it that belong to different limbs. A skirt is wider. */
    private void web(Skin skin) {
        for (int one = 0; one < skin.bones.size(); one++) {
            for (int other = one + 1; other < skin.bones.size(); other++) {
                BoneHandle a = skin.bones.get(one);
                BoneHandle b = skin.bones.get(other);
                if (document.isWithin(a.id(), b.id())
                        || document.isWithin(b.id(), a.id())
                        || !runsAlong(a, b, skin)
                        || !runsAlong(b, a, skin)
                        || skin.share(one) < FELT
                        || skin.share(other) < FELT) {
                    continue;
                }
                BitSet between = joining(skin, one, other);
                if (!between.isEmpty()) {
                    NodeId kept = (skin.share(one) >= skin.share(other) ? a : b).id();
                    NodeId lost = (kept.equals(a.id()) ? b : a).id();
                    problems.add(Problem.of(
                                    Problem.Kind.WEB,
                                    skin.node.id(),
                                    "polygon '%s' follows both '%s' and '%s', and becomes a web when they part"
                                            .formatted(
                                                    skin.node.name(),
                                                    a.bone().name(),
                                                    b.bone().name()))
                            .at(between)
                            .fixedBy(
                                    "Keep to " + document.node(kept).name(),
                                    rig -> reweighted(
                                            rig,
                                            skin,
                                            skin.bones.stream()
                                                    .map(BoneHandle::id)
                                                    .filter(bone -> !document.isWithin(bone, limbOf(lost, kept)))
                                                    .toList(),
                                            Ints.EMPTY)));
                    return;
                }
            }
        }
    }

    /** The topmost bone above one that is not above another too. */
    private NodeId limbOf(NodeId bone, NodeId other) {
        NodeId parent = document.node(bone).parent();
        return parent == null || document.isWithin(other, parent) ? bone : limbOf(parent, other);
    }

    private static boolean runsAlong(BoneHandle bone, BoneHandle other, Skin skin) {
        double length = length(bone);
        Vec2 way = bone.tip().minus(bone.head());
        return length > 0.25 * skin.shape.extent()
                && skin.shape.thickness() < 0.35 * length
                && way.dot(other.tip().minus(other.head())) > 0.85 * length * length(other)
                && other.distance(middle(bone)) < ALONGSIDE * length;
    }

    /** The corners of the triangles that both bones pull at. */
    private static BitSet joining(Skin skin, int one, int other) {
        BitSet corners = new BitSet();
        int[] triangles = skin.shape.triangles();
        for (int t = 0; t < triangles.length; t += 3) {
            int[] three = Arrays.copyOfRange(triangles, t, t + 3);
            if (IntStream.of(one, other)
                    .allMatch(bone -> Arrays.stream(three).anyMatch(vertex -> skin.shares[bone][vertex] > 0.25f))) {
                Arrays.stream(three).forEach(corners::set);
            }
        }
        return corners;
    }

    /** A vertex that a bone has most of, which has next to none of its neighbours and is not the nearest bone either. */
    private void spikes(Skin skin) {
        int[] triangles = skin.shape.triangles();
        int[] heaviest = IntStream.range(0, skin.count()).map(skin::heaviest).toArray();
        float[] around = new float[skin.count()];
        BitSet drawn = new BitSet();
        for (int e = 0; e < triangles.length; e++) {
            int vertex = triangles[e];
            drawn.set(vertex);
            for (int step = 1; step < 3; step++) {
                around[vertex] =
                        Math.max(around[vertex], skin.shares[heaviest[vertex]][triangles[e - e % 3 + (e + step) % 3]]);
            }
        }
        BitSet odd = new BitSet();
        drawn.stream()
                .filter(vertex -> skin.shares[heaviest[vertex]][vertex] - around[vertex] >= ODD)
                .filter(vertex -> {
                    Vec2 place = skin.shape.point(vertex);
                    BoneHandle puller = skin.bones.get(heaviest[vertex]);
                    double own = puller.distance(place);
                    // A bone of no length is a control, which may stand anywhere.
                    return length(puller) > 0
                            && own > AWAY * size
                            && skin.bones.stream().anyMatch(bone -> 2 * bone.distance(place) < own);
                })
                .forEach(odd::set);
        if (!odd.isEmpty()) {
            problems.add(Problem.of(
                            Problem.Kind.SPIKE,
                            skin.node.id(),
                            "polygon '%s' has %s that '%s' pulls out into a spike"
                                    .formatted(
                                            skin.node.name(),
                                            Plurals.count(odd.cardinality(), "lone vertex", "lone vertices"),
                                            skin.bones
                                                    .get(heaviest[odd.nextSetBit(0)])
                                                    .bone()
                                                    .name()))
                    .at(odd)
                    .fixedBy(
                            "Weight them anew",
                            rig -> reweighted(
                                    rig,
                                    skin,
                                    skin.bones.stream().map(BoneHandle::id).toList(),
                                    Ints.of(odd.stream().toArray()))));
        }
    }

    /** A part of one bone that lies on the art of another, and is no piece of its own bone's art. */
    private void flyingOff(Skin skin) {
        BoneHandle bone = skin.bones.get(0);
        if (!isShown(skin) || !bone.hinged() || skin.shape.contains(middle(bone))) {
            return;
        }
        Skin ground = skins.stream()
                .filter(other -> !other.follows(bone.id())
                        && isShown(other)
                        && other.shape.area() > skin.shape.area()
                        && other.bones.stream().anyMatch(each -> other.shape.contains(middle(each))))
                .map(other -> Map.entry(other, skin.shape.shareOn(other.shape, TOUCHING * size)))
                .filter(lying -> lying.getValue() >= 0.25)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null);
        if (ground == null) {
            return;
        }
        Vec2 centre = skin.shape.centre();
        BoneHandle nearest = Collections.min(ground.bones, Comparator.comparingDouble(each -> each.distance(centre)));
        List<Skin> piece = pieceOf(skin);
        boolean adrift = piece.stream()
                        .allMatch(each -> each.bones.size() == 1
                                && IntStream.rangeClosed(0, 8)
                                        .allMatch(step ->
                                                each.shape.distance(bone.head().lerp(bone.tip(), step / 8.0))
                                                        > AWAY * size))
                && 2 * nearest.distance(centre) < bone.distance(centre);
        if (adrift || isTrunkArtOnLimb(skin, ground)) {
            BitSet all = new BitSet();
            all.set(0, skin.count());
            problems.add(Problem.of(
                            Problem.Kind.PART_FLIES_OFF,
                            skin.node.id(),
                            "polygon '%s' lies on the art of '%s', but flies off with '%s'"
                                    .formatted(
                                            skin.node.name(),
                                            nearest.bone().name(),
                                            bone.bone().name()))
                    .at(all)
                    .fixedBy(
                            "Give it to " + nearest.bone().name(),
                            rig -> reweighted(rig, skin, List.of(nearest.id()), Ints.EMPTY)));
        }
    }

    /** As a collar that the far arm has: it sits where the limb starts, and the trunk is drawn between it and the limb. */
    private boolean isTrunkArtOnLimb(Skin skin, Skin ground) {
        BoneHandle bone = skin.bones.get(0);
        NodeId trunk = bone.bone().parent();
        if (trunk == null
                || bone.leaf()
                || document.isWithin(skin.node.id(), bone.id())
                || skin.shape.centre().distance(bone.head()) > 0.35 * length(bone)
                || ground.bones.stream().anyMatch(each -> document.isWithin(each.id(), bone.id()))) {
            return false;
        }
        int own = document.indexOf(skin.node.id());
        List<Skin> limb = skins.stream()
                .filter(other -> other.follows(bone.id()) && other.shape.contains(middle(bone)))
                .toList();
        return !limb.isEmpty()
                && limb.stream().allMatch(art -> {
                    int index = document.indexOf(art.node.id());
                    return art.shape.thickness() < 0.35 * length(bone)
                            && skins.stream()
                                    .filter(other -> other.follows(trunk) && !other.follows(bone.id()))
                                    .mapToInt(other -> document.indexOf(other.node.id()))
                                    .anyMatch(between ->
                                            between > Math.min(own, index) && between < Math.max(own, index));
                });
    }

    /** A part, and all the art of its bone that touches it, directly or through more of that art. */
    private List<Skin> pieceOf(Skin skin) {
        List<Skin> left = new ArrayList<>(skins.stream()
                .filter(other -> !other.node.id().equals(skin.node.id())
                        && other.follows(skin.bones.get(0).id()))
                .toList());
        List<Skin> piece = new ArrayList<>(List.of(skin));
        for (int i = 0; i < piece.size(); i++) {
            MeshArea known = piece.get(i).shape;
            List<Skin> touching = left.stream()
                    .filter(other -> other.shape.shareOn(known, TOUCHING * size) > 0
                            || known.shareOn(other.shape, TOUCHING * size) > 0)
                    .toList();
            left.removeAll(touching);
            piece.addAll(touching);
        }
        return piece;
    }

    private boolean isShown(Skin skin) {
        return Stream.iterate(skin.node, Objects::nonNull, node -> document.parent(node.id()))
                .allMatch(Node::visible);
    }

    private Document reweighted(Document rig, Skin skin, List<NodeId> bones, Ints vertices) {
        NodeId polygon = skin.node.id();
        Document free = WeightEdits.lockVertices(
                rig,
                polygon,
                vertices.isEmpty() ? Ints.of(IntStream.range(0, skin.count()).toArray()) : vertices,
                false,
                sizes);
        for (BoneHandle bone : skin.bones) {
            free = WeightEdits.lockBone(free, polygon, bone.id(), false, sizes);
        }
        return Weights.auto(free, polygon, bones, vertices, Weights.Method.BIHARMONIC, sizes);
    }

    private static Vec2 middle(BoneHandle bone) {
        return bone.head().lerp(bone.tip(), 0.5);
    }

    private static double length(BoneHandle bone) {
        return bone.head().distance(bone.tip());
    }
}
