package org.rig2d.ik.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Body;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Joint;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Ragdoll;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.rig.RigBinder;
import org.rig2d.core.internal.tree.BodyLinks;
import org.rig2d.core.internal.tree.BoneChains;

/** A ragdoll with its bodies matched to bones. Immutable, and shared by every instance. */
final class RagdollPlan {
    /** The world is scaled so that a figure measures between these, in metres: dyn4j's tolerances suit that size. */
    private static final double SMALLEST = 0.25;

    private static final double LARGEST = 2.5;

    /** A bare bone in this lowest share of the figure's height marks the ground that it stands on. */
    private static final float GROUND = 0.1f;

    /**
     * One body. Its frame is its bone's origin and x axis.
     *
     * @param partner the part that it is hinged to, or -1
     * @param limp whether physics moves it; otherwise it follows the clips and carries those hinged to it
     * @param hangs whether it is hinged at its origin to the nearest body above it, so that only its angle is its own
     * @param area the determinant of its bone's matrix in the setup pose, for which its sizes and angles are given
     */
    record Part(
            Link bone,
            Body body,
            @Nullable Collider collider,
            @Nullable Joint joint,
            int partner,
            boolean limp,
            boolean hangs,
            double area) {}

    /** A static collider. */
    record Obstacle(int node, Collider collider) {}

    /** A bone with no body at or above it, such as a bare hip, that goes along with a part below it. */
    record Carried(Link bone, int part) {}

    /** A node that stops following the clips: a limp part's bone, a carried one, or with -1 for both a node between parts. */
    record Driven(int node, int at, int part, int carried) {}

    final int owner;
    final int influenceAt;
    /** In the tree order of their bones. */
    final Part[] parts;

    final Obstacle[] obstacles;
    final Carried[] carried;
    final Driven[] driven;
    /** Every node whose matrix it needs, parents first. */
    final int[] nodes;

    /** Those of them that a path places or carries. Bodies go by their channels, which their matrices are a rounding off. */
    final int[] onPaths;

    /** Whether a pose for display has those matrices from their channels too. */
    final boolean drivesItsPaths;
    /** The part that each node of the rig belongs to, or -1. */
    final int[] partOf;
    /** How many of the rig's units make a metre of its own world. */
    final double unit;

    /** While nothing keys or sets it. */
    final float power;

    /** The y of the ground that the setup pose stands on. */
    final float ground;

    private final BitSet solid;

    RagdollPlan(RigBinder binder, int owner, Ragdoll ragdoll) {
        Document document = binder.document();
        List<Node> all = document.nodes();
        Placements setup = Placements.setup(document);
        this.owner = owner;
        influenceAt = binder.channel(owner, Property.INFLUENCE);
        Map<Integer, Node> bodyOf = match(binder, all.get(owner), ragdoll);
        partOf = new int[all.size()];
        Map<NodeId, Integer> numbers = new HashMap<>();
        for (int node = 0; node < all.size(); node++) {
            Node body = bodyOf.get(node);
            partOf[node] = body != null ? numbers.size() : node == 0 ? -1 : partOf[parent(document, node)];
            if (body != null) {
                numbers.put(body.id(), partOf[node]);
            }
        }
        List<Node> limpTops = Lists.map(ragdoll.bones(), ref -> Solvers.need(document, all.get(owner), "bone", ref));
        parts = new Part[bodyOf.size()];
        bodyOf.forEach((node, body) -> {
            Joint joint = body.joint();
            Node other = joint == null ? null : document.resolve(body.id(), joint.connectedBody());
            int partner = other == null || other.equals(body) ? -1 : numbers.getOrDefault(other.id(), -1);
            if (joint != null && partner < 0) {
                binder.warn(
                        document.indexOf(body.id()),
                        "the hinge of '%s' is skipped: '%s' is not another body of its ragdoll"
                                .formatted(
                                        document.path(body.id()),
                                        other == null ? joint.connectedBody() : other.name()));
            }
            NodeId bone = all.get(node).id();
            parts[partOf[node]] = new Part(
                    new Link(binder, all.get(node), null, null, -1, -1),
                    Objects.requireNonNull(body.body()),
                    body.collider(),
                    partner < 0 ? null : joint,
                    partner,
                    limpTops.isEmpty() || limpTops.stream().anyMatch(top -> document.isWithin(bone, top.id())),
                    joint != null
                            && partner >= 0
                            && node > 0
                            && partner == partOf[parent(document, node)]
                            && joint.anchor().equals(Vec2.ZERO),
                    setup.world(bone).determinant());
        });
        obstacles = IntStream.range(0, all.size())
                .filter(node ->
                        all.get(node).collider() != null && all.get(node).body() == null)
                .mapToObj(node ->
                        new Obstacle(node, Objects.requireNonNull(all.get(node).collider())))
                .toArray(Obstacle[]::new);
        solid = findSolid();
        carried = findCarried(binder, setup);
        driven = findDriven(binder);
        Arrays.stream(carried).forEach(each -> partOf[each.bone().node] = each.part());
        for (int node = 1; node < all.size(); node++) {
            partOf[node] = partOf[node] >= 0 ? partOf[node] : partOf[parent(document, node)];
        }
        BitSet needed = new BitSet();
        IntStream.concat(
                        bodyOf.keySet().stream().mapToInt(node -> node),
                        Arrays.stream(obstacles).mapToInt(Obstacle::node))
                .forEach(last -> {
                    for (int node = last; node >= 0 && !needed.get(node); node = parent(document, node)) {
                        needed.set(node);
                    }
                });
        nodes = needed.stream().toArray();
        List<NodeId> placed = all.stream()
                .filter(node -> node.modifier() != null
                        && ModifierType.of(node.modifier()).followsPath())
                .flatMap(node -> BoneChains.of(document, node).stream())
                .map(Node::id)
                .toList();
        onPaths = Arrays.stream(nodes)
                .filter(node -> placed.stream()
                        .anyMatch(top -> document.isWithin(all.get(node).id(), top)))
                .toArray();
        drivesItsPaths = Arrays.stream(onPaths)
                .allMatch(node -> Arrays.stream(driven)
                        .anyMatch(top -> document.isWithin(
                                all.get(node).id(), all.get(top.node()).id())));
        Arrays.stream(nodes).forEach(binder::matrix);
        double size = size(setup, all);
        power = ragdoll.power();
        BoneFrames standing = new BoneFrames(parts.length);
        for (int i = 0; i < parts.length; i++) {
            standing.set(i, setup.world(all.get(parts[i].bone().node).id()));
        }
        float sole = (float) Footing.clearance(this, standing, null, 1);
        // Colliders fit the art only roughly, and most figures are drawn standing on their origin.
        ground = Math.abs(sole) < GROUND * size ? 0 : sole;
        unit = size / Math.max(SMALLEST, Math.min(LARGEST, size));
    }

    private static int parent(Document document, int node) {
        NodeId parent = document.nodes().get(node).parent();
        return parent == null ? -1 : document.indexOf(parent);
    }

    /** Each bone's body, by the bone's index. */
    private static Map<Integer, Node> match(RigBinder binder, Node owner, Ragdoll ragdoll) {
        Document document = binder.document();
        Node container = Solvers.need(document, owner, "node of bodies", ragdoll.bodies());
        Map<NodeId, NodeId> bones = BodyLinks.bonesOfBodies(document, owner.id());
        Map<Integer, Node> bodyOf = new TreeMap<>();
        for (Node node : document.children(container.id())) {
            NodeId bone = bones.get(node.id());
            Body body = node.body();
            if (bone != null) {
                bodyOf.put(document.indexOf(bone), node);
            } else if (body != null) {
                binder.warn(
                        document.indexOf(node.id()),
                        "body '%s' is skipped: its bone '%s' is missing or has another body; build the ragdoll again"
                                .formatted(
                                        document.path(node.id()), body.bone().isEmpty() ? node.name() : body.bone()));
            }
        }
        if (bodyOf.isEmpty()) {
            throw new RigException("it has no bodies; build it again");
        }
        return bodyOf;
    }

    /** The bare bones inside the figure that have only limp parts below them. A root on the ground stays there. */
    private Carried[] findCarried(RigBinder binder, Placements setup) {
        Document document = binder.document();
        List<NodeId> ids = Arrays.stream(parts)
                .map(part -> document.nodes().get(part.bone().node).id())
                .toList();
        DoubleSummaryStatistics heights = ids.stream()
                .flatMap(id -> Stream.of(setup.world(id).origin(), setup.tip(id)))
                .mapToDouble(Vec2::y)
                .summaryStatistics();
        double ground = heights.getMin() + GROUND * (heights.getMax() - heights.getMin());
        List<Carried> found = new ArrayList<>();
        for (Node bone : document.bones(document.nodes().get(owner).id())) {
            if (partOf[document.indexOf(bone.id())] >= 0
                    || setup.world(bone.id()).y() <= ground) {
                continue;
            }
            List<Integer> below = IntStream.range(0, parts.length)
                    .filter(part -> document.isWithin(ids.get(part), bone.id()))
                    .boxed()
                    .toList();
            if (!below.isEmpty() && below.stream().allMatch(part -> parts[part].limp())) {
                // The trunk, where the others are hinged to one.
                int trunk = below.stream()
                        .filter(part -> parts[part].partner() < 0)
                        .findFirst()
                        .orElse(below.get(0));
                found.add(new Carried(new Link(binder, bone, null, null, -1, -1), trunk));
            }
        }
        return found.toArray(Carried[]::new);
    }

    /** From a part's sizes in the setup pose to those that it has in {@code frames}; negative if it has been mirrored. */
    double scale(int part, BoneFrames frames) {
        double area = parts[part].area();
        double ratio = Math.abs(area) < Link.TINY ? 1 : frames.area(part) / area;
        return Math.copySign(Math.sqrt(Math.abs(ratio)), ratio);
    }

    /** Whether no part follows the clips. */
    boolean isAllLimp() {
        return Arrays.stream(parts).allMatch(Part::limp);
    }

    /** Those that have a collider, and those that such a part hangs from. */
    private BitSet findSolid() {
        BitSet found = new BitSet();
        for (int i = 0; i < parts.length; i++) {
            for (int part = i;
                    parts[i].collider() != null && part >= 0 && !found.get(part);
                    part = parts[part].partner()) {
                found.set(part);
            }
        }
        return found;
    }

    /** The part itself, or for one that only trails the figure, as a severed one does, the solid part that it trails. */
    int solidOf(int part) {
        int at = part;
        for (int step = 0; step < parts.length && at >= 0 && !solid.get(at); step++) {
            at = parts[at].partner();
        }
        return at >= 0 && solid.get(at) ? at : part;
    }

    private Driven[] findDriven(RigBinder binder) {
        Map<Integer, Driven> found = new TreeMap<>();
        for (int i = 0; i < parts.length; i++) {
            Link bone = parts[i].bone();
            if (parts[i].limp()) {
                found.put(bone.node, new Driven(bone.node, bone.at, i, -1));
            }
            int above = bone.parent < 0 ? -1 : partOf[bone.parent];
            if (above >= 0 && parts[above].limp()) {
                for (int node = bone.parent; node != parts[above].bone().node; node = parent(binder.document(), node)) {
                    found.put(node, new Driven(node, binder.local(node), -1, -1));
                }
            }
        }
        for (int i = 0; i < carried.length; i++) {
            Link bone = carried[i].bone();
            found.put(bone.node, new Driven(bone.node, bone.at, -1, i));
        }
        return found.values().toArray(Driven[]::new);
    }

    /** The longer side of the box around the bodies. */
    private double size(Placements setup, List<Node> all) {
        Bounds box = null;
        for (Part part : parts) {
            Affine world = setup.world(all.get(part.bone().node).id());
            Collider collider = part.collider();
            Vec2 centre = world.origin()
                    .plus(collider == null ? Vec2.ZERO : collider.offset().rotated(world.angle()));
            float reach = collider == null
                    ? 0
                    : Math.max(collider.size().x(), collider.size().y()) / 2;
            box = new Bounds(centre.x(), centre.y(), centre.x(), centre.y())
                    .grown(reach)
                    .union(box);
        }
        return box == null ? 1 : Math.max(1e-3, Math.max(box.width(), box.height()));
    }
}
