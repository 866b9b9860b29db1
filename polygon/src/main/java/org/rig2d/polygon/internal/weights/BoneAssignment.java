package org.rig2d.polygon.internal.weights;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.polygon.internal.editing.BindPose;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.MeshArea;
import org.rig2d.polygon.internal.editing.Sides;

/**
 * Chooses the bones that each part of a character is bound to. Parts compete: a bone that lies over two of them, like
 * an arm in front of a chest, goes to the one that it fills better. A part that wins no bone, like line art or a
 * button, rides on a host and takes its weights, so that the two can't slip apart.
 */
public final class BoneAssignment {
    private static final int SAMPLES = 12;
    /** A part also takes a bone that it fits at least this well, against the part that fits it best. */
    private static final double RIVAL = 0.55;

    private static final double LEAST_INSIDE = 0.3;
    private static final double OTHER_SIDE = 0.3;

    /** {@code bones} are in tree order, and empty only if the skeleton has none. A {@code host} has the same bones. */
    public record Role(List<NodeId> bones, @Nullable NodeId host) {}

    /** {@code inside} is the share of the bone that the part covers, and {@code radius} how thickly. */
    record Fit(BoneHandle handle, double inside, double radius, double score) {}

    /** {@code line} is the polygon and the nodes above it. */
    record Actor(NodeId id, List<Node> line, int side, MeshArea shape, Map<NodeId, Fit> fits) {
        Fit fit(NodeId bone) {
            return Objects.requireNonNull(fits.get(bone));
        }

        List<NodeId> bones(Predicate<Fit> test) {
            return fits.values().stream()
                    .filter(test)
                    .map(fit -> fit.handle.id())
                    .toList();
        }

        boolean isShown() {
            return line.stream().allMatch(Node::visible);
        }
    }

    private final Document document;
    private final Map<NodeId, Actor> actors = new LinkedHashMap<>();
    private final Map<NodeId, Actor> backdrops = new HashMap<>();
    private final Map<NodeId, Double> best = new HashMap<>();
    private final Map<NodeId, List<NodeId>> won = new HashMap<>();
    private final Map<NodeId, Actor> coated = new HashMap<>();

    private final Map<NodeId, Actor> fills;

    /** Of all the art, to the bones under its skeleton. */
    public BoneAssignment(Document document, TextureSizes sizes) {
        this(document, sizes, Shapes.art(document), List.of());
    }

    /** Of some parts to some bones, as if there were no others. With no bones named, those under the skeleton. */
    public BoneAssignment(Document document, TextureSizes sizes, List<Node> parts, List<Node> chosen) {
        this.document = document;
        measure(sizes, parts, chosen);
        actors.values().stream()
                .filter(actor -> chosen.isEmpty() && isBackdrop(actor) && !isMostlyClear(actor, sizes))
                .forEach(actor -> backdrops.put(actor.id, actor));
        actors.keySet().removeAll(backdrops.keySet());
        fills = LineArt.fills(List.copyOf(actors.values()));
        actors.keySet().removeAll(fills.keySet());
        favourNames();
        TwinLimbs.separate(document, List.copyOf(actors.values()));
        for (Actor actor : actors.values()) {
            // Art that is hidden must not take a bone from art that shows.
            if (actor.isShown()) {
                actor.fits.forEach((bone, fit) -> best.merge(bone, fit.score, Math::max));
            }
        }
        actors.values().forEach(actor -> won.put(actor.id, contest(actor)));
        mergeCoats();
    }

    private void measure(TextureSizes sizes, List<Node> parts, List<Node> chosen) {
        Set<NodeId> controls = chosen.isEmpty() ? BoneHandle.targets(document) : Set.of();
        LayerSides sides = new LayerSides(document);
        Map<Boolean, Map<NodeId, BoneHandle>> known = new HashMap<>();
        for (Node node : parts) {
            EditablePolygon part = drawn(node, sizes);
            if (part == null) {
                continue;
            }
            BindPose binding = new BindPose(part);
            Placements pose = binding.pose();
            Map<NodeId, BoneHandle> handles = known.computeIfAbsent(binding.isAtRest(), key -> new HashMap<>());
            List<Node> line = Stream.iterate(node, Objects::nonNull, each -> document.parent(each.id()))
                    .toList();
            Actor actor = new Actor(node.id(), line, sides.of(line), MeshArea.of(part), new LinkedHashMap<>());
            List<Node> bones = chosen.isEmpty() ? document.bones(part.skeleton()) : chosen;
            boolean onlyControls = bones.stream().allMatch(bone -> controls.contains(bone.id()));
            for (Node bone : bones) {
                if (onlyControls || !controls.contains(bone.id())) {
                    actor.fits.put(
                            bone.id(),
                            fit(actor, handles.computeIfAbsent(bone.id(), id -> BoneHandle.of(document, pose, id))));
                }
            }
            actors.put(node.id(), actor);
        }
    }

    /** One artist's left is the screen's and another's the figure's, so the places say whether layers and bones agree. */
    private void favourNames() {
        double same = 0;
        double opposite = 0;
        for (Actor actor : actors.values()) {
            for (Fit fit : actor.fits.values()) {
                int agreement = actor.side * Sides.of(fit.handle.bone().name());
                same += agreement > 0 ? fit.score : 0;
                opposite += agreement < 0 ? fit.score : 0;
            }
        }
        int sense = opposite > 1.5 * same ? -1 : 1;
        for (Actor actor : actors.values()) {
            actor.fits.replaceAll((bone, fit) -> {
                String name = fit.handle.bone().name();
                // A name with a side is no evidence on a layer whose own side is in doubt.
                boolean named = (Sides.of(name) == 0 || actor.side != 0)
                        && actor.line.stream()
                                .limit(2)
                                .anyMatch(node -> !node.isBone()
                                        && Sides.words(node.name()).containsAll(Sides.words(name)));
                double favour = sense * actor.side * Sides.of(name) < 0 ? OTHER_SIDE : named ? 1.5 : 1;
                return new Fit(fit.handle, fit.inside, fit.radius, favour * fit.score);
            });
        }
    }

    private void mergeCoats() {
        List<Actor> bySize = actors.values().stream()
                .sorted(Comparator.comparingDouble(actor -> -actor.shape.area()))
                .toList();
        for (int i = 0; i < bySize.size(); i++) {
            Actor coat = bySize.get(i);
            bySize.subList(0, i).stream()
                    .filter(under -> isCoat(coat, under))
                    .findFirst()
                    .ifPresent(under -> {
                        won.put(
                                under.id,
                                under.bones(fit -> won(under).contains(fit.handle.id())
                                        || won(coat).contains(fit.handle.id())));
                        won.remove(coat.id);
                        coated.put(coat.id, under);
                    });
        }
    }

    /** Null for a polygon that has no shape of its own to judge by. */
    private @Nullable EditablePolygon drawn(Node node, TextureSizes sizes) {
        Mesh mesh = node.mesh();
        if (mesh != null && mesh.isLinked()) {
            return null;
        }
        EditablePolygon part = EditablePolygon.of(document, node.id(), sizes);
        try {
            return part.triangles().length > 0 ? part : null;
        } catch (RigException crossed) {
            // It is reported if it is asked for itself.
            return null;
        }
    }

    /** Whether it is a sheet behind the whole character, which should stay still. */
    public boolean isBackdrop(NodeId polygon) {
        return backdrops.containsKey(polygon);
    }

    private boolean isBackdrop(Actor actor) {
        // Unlike a square body with a few buttons on it, a backdrop is not needed for most of the bones.
        Predicate<NodeId> fleshed = bone -> actors.values().stream()
                .anyMatch(other -> other.shape.likeness(actor.shape) < 0.98
                        && !isSheet(other)
                        && other.fits.containsKey(bone)
                        && other.fit(bone).inside >= 0.5);
        return isSheet(actor)
                && 2 * actor.fits.keySet().stream().filter(fleshed).count() > actor.fits.size()
                && actor.fits.values().stream()
                        .allMatch(fit -> !fit.handle.hinged() || actor.shape.contains(fit.handle.head()));
    }

    /** A picture that is not traced yet is a rectangle, which a few stray pixels can make as large as the canvas. */
    private static boolean isMostlyClear(Actor actor, TextureSizes sizes) {
        Node node = actor.line.get(0);
        Bitmap image = node.mesh() == null && sizes instanceof Textures textures ? textures.get(node.texture()) : null;
        return image != null
                && 2
                                * IntStream.range(0, SAMPLES * SAMPLES)
                                        .filter(i ->
                                                image.alpha((int) ((i % SAMPLES + 0.5) * image.width() / SAMPLES), (int)
                                                                ((Math.floorDiv(i, SAMPLES) + 0.5)
                                                                        * image.height()
                                                                        / SAMPLES))
                                                        == 0)
                                        .count()
                        > SAMPLES * SAMPLES;
    }

    /** A full rectangle under all the art, or a ragged one that dwarfs the figure. */
    private boolean isSheet(Actor actor) {
        if (actor.shape.fill() < 0.8) {
            return false;
        }
        List<Actor> others = actors.values().stream()
                .filter(other -> other.shape.likeness(actor.shape) < 0.8)
                .toList();
        long on = others.stream()
                .filter(other -> actor.shape.contains(other.shape.centre()))
                .count();
        return (actor.shape.fill() > 0.98 && on == others.size())
                || (on > 0.8 * others.size()
                        && others.stream().allMatch(other -> 8 * other.shape.area() < actor.shape.area()));
    }

    /** The fill that a layer is the line art of, or null. */
    public @Nullable NodeId fillOf(NodeId polygon) {
        Actor fill = fills.get(polygon);
        return fill == null ? null : fill.id;
    }

    public Role roleOf(NodeId polygon) {
        NodeId fill = fillOf(polygon);
        if (fill != null) {
            return new Role(roleOf(fill).bones, fill);
        }
        Actor actor = actors.getOrDefault(polygon, backdrops.get(polygon));
        if (actor == null || actor.fits.isEmpty()) {
            return new Role(List.of(), null);
        }
        List<NodeId> own = won(actor);
        NodeId holder = actor.line.stream()
                .map(Node::id)
                .filter(node ->
                        actor.fits.containsKey(node) && actor.fit(node).handle.hinged())
                .findFirst()
                .orElse(null);
        Actor under = coated.get(polygon);
        if (under != null && holder == null) {
            return new Role(won(under), under.id);
        }
        if (holder != null && own.size() < 2) {
            return new Role(List.of(holder), null);
        }
        if (!own.isEmpty()) {
            return new Role(own, null);
        }
        return riding(actor);
    }

    /** The role of a part that has won no bone. */
    private Role riding(Actor actor) {
        Actor carrier = actors.values().stream()
                .filter(other -> carries(other, actor))
                .max(Comparator.comparingDouble(other -> other.shape.area()))
                .orElse(null);
        if (carrier != null) {
            Role carried = roleOf(carrier.id);
            return new Role(carried.bones, carried.host == null ? carrier.id : carried.host);
        }
        Actor host = actors.values().stream()
                .filter(other -> !other.id.equals(actor.id)
                        && (other.isShown() || !actor.isShown())
                        && !won(other).isEmpty()
                        && actor.fits.keySet().containsAll(won(other)))
                .map(other -> Map.entry(other, affinity(actor, other)))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null);
        // A thigh that lost its bone to the skirt over it is no rider on the shin.
        Fit along = Collections.max(
                actor.fits.values().stream()
                        .map(fit -> beside(actor.shape, fit.handle, fit.handle.tip()))
                        .toList(),
                Comparator.comparingDouble(Fit::score));
        if (along.score > 0 && host != null && actor.shape.shareOn(host.shape, 0.05 * host.shape.extent()) < 0.5) {
            return new Role(List.of(along.handle.id()), null);
        }
        List<NodeId> covered = kin(actor, actor.bones(fit -> fit.inside >= 0.75), bone -> false);
        // A picture of the whole figure among its parts wins nothing, and yet is no rider.
        if (host != null && (covered.size() <= 3 || actor.shape.area() <= 2 * host.shape.area())) {
            return new Role(won(host), host.id);
        }
        Vec2 centre = actor.shape.centre();
        Fit nearest =
                Collections.min(actor.fits.values(), Comparator.comparingDouble(fit -> fit.handle.distance(centre)));
        return new Role(covered.isEmpty() ? List.of(nearest.handle.id()) : covered, null);
    }

    /** Whether a layer lies on a larger one of its own group that has no bone either, so that the two must ride together. */
    private boolean carries(Actor larger, Actor actor) {
        return larger.shape.area() > actor.shape.area()
                && won(larger).isEmpty()
                && larger.line.size() > 2
                && actor.line.size() > 2
                && (larger.isShown() || !actor.isShown())
                && (isInGroupOf(actor, larger) || isInGroupOf(larger, actor))
                && actor.shape.shareOn(larger.shape, 0.05 * Math.sqrt(larger.shape.area())) >= 0.8;
    }

    private List<NodeId> won(Actor actor) {
        return won.getOrDefault(actor.id, List.of());
    }

    private List<NodeId> contest(Actor actor) {
        Predicate<Fit> first = fit -> {
            double top = best.getOrDefault(fit.handle.id(), 0.0);
            return top > 0 || fit.score > 0 ? fit.score >= top : isNearest(actor, fit.handle);
        };
        Predicate<Fit> rival =
                fit -> fit.inside >= LEAST_INSIDE && fit.score >= RIVAL * best.getOrDefault(fit.handle.id(), 0.0);
        // A skirt that takes one thigh must take the other.
        Predicate<Fit> fair = fit -> fit.inside >= 0.75
                && actor.fits.values().stream()
                        .anyMatch(sibling -> Objects.equals(
                                        sibling.handle.bone().parent(),
                                        fit.handle.bone().parent())
                                && rival.test(sibling)
                                && !first.test(sibling)
                                && fit.score >= RIVAL * sibling.score
                                && actor.shape.area() > 2 * owner(fit).shape.area());
        List<NodeId> suited = actor.bones(first.or(rival).or(fair).and(fit -> !onlyTouches(actor, fit)));
        // A stray bone beside one part of many does not make it that bone's.
        boolean strays = actors.size() > 1 && suited.stream().allMatch(bone -> actor.fit(bone).score == 0);
        return strays ? List.of() : kin(actor, suited, bone -> first.test(actor.fit(bone)));
    }

    /** Whether a small part lies over the start of a limb, as a collar does, while the limb's own art covers more of that bone. */
    private boolean onlyTouches(Actor actor, Fit fit) {
        NodeId bone = fit.handle.id();
        return fit.inside > 0
                && startsLimb(fit.handle)
                && actors.values().stream()
                        .anyMatch(other -> other.isShown()
                                && other.fits.containsKey(bone)
                                && other.fit(bone).inside > fit.inside + 0.1
                                && other.fit(bone).score >= RIVAL * best.getOrDefault(bone, 0.0)
                                && isSlender(other)
                                && actor.shape.extent() < 0.75 * other.shape.extent()
                                && actor.shape.area() < 1.5 * other.shape.area()
                                && actor.shape.shareOn(other.shape, 0.05 * other.shape.extent()) < 0.8);
    }

    private boolean startsLimb(BoneHandle bone) {
        NodeId trunk = bone.bone().parent();
        return bone.hinged()
                && trunk != null
                && document.children(trunk).stream().filter(Node::isBone).count() > 1;
    }

    private static boolean isSlender(Actor actor) {
        return actor.shape.area() < 0.28 * actor.shape.extent() * actor.shape.extent();
    }

    private Actor owner(Fit fit) {
        return Collections.max(
                actors.values(),
                Comparator.comparingDouble(
                        actor -> actor.fits.containsKey(fit.handle.id()) ? actor.fit(fit.handle.id()).score : 0));
    }

    /** Whether no part is nearer to a bone that lies outside them all. */
    private boolean isNearest(Actor actor, BoneHandle handle) {
        if (actors.size() > 1 && handle.isStand(actor.shape)) {
            return false;
        }
        Vec2 middle = handle.head().lerp(handle.tip(), 0.5);
        double own = actor.shape.distance(middle);
        return actors.values().stream()
                .allMatch(other -> !other.fits.containsKey(handle.id()) || other.shape.distance(middle) >= own);
    }

    /** Of some bones, those that are joined to the best-fitting one through each other, and those that must stay. */
    private List<NodeId> kin(Actor actor, List<NodeId> bones, Predicate<NodeId> stays) {
        UnaryOperator<NodeId> top = bone -> {
            NodeId at = bone;
            for (NodeId up = document.node(at).parent();
                    up != null && bones.contains(up);
                    up = document.node(at).parent()) {
                at = up;
            }
            return at;
        };
        Optional<NodeId> family = bones.stream()
                .max(Comparator.comparingDouble(bone -> actor.fit(bone).score))
                .map(top);
        return bones.stream()
                .filter(stays.or(bone -> family.equals(Optional.of(top.apply(bone)))))
                .toList();
    }

    /**
     * Whether a part is a further layer of paint on a larger one, such as its shading: it lies on that part, and is as thick
     * around its bones, which an arm in front of a chest is not.
     */
    private boolean isCoat(Actor coat, Actor under) {
        List<NodeId> theirs = won(under);
        Predicate<NodeId> joined = bone -> theirs.contains(bone)
                || theirs.stream()
                        .anyMatch(other -> other.equals(document.node(bone).parent())
                                || bone.equals(document.node(other).parent()));

        double slack = 0.05 * Math.sqrt(under.shape.area());
        return won(coat).stream().anyMatch(joined)
                && (isInGroupOf(coat, under) || isInGroupOf(under, coat))
                && (under.isShown() || !coat.isShown())
                && coat.side() * under.side() >= 0
                && won(coat).stream()
                        .allMatch(bone ->
                                under.fits.containsKey(bone) && coat.fit(bone).radius >= 0.6 * under.fit(bone).radius)
                && coat.shape.shareOn(under.shape, slack) >= 0.8
                && won(coat).stream().noneMatch(bone -> isLimbOver(coat, under, bone));
    }

    /** An arm that hangs along the trunk's edge is as near to that edge as to its own, but the trunk is far broader there. */
    private boolean isLimbOver(Actor limb, Actor trunk, NodeId bone) {
        BoneHandle handle = limb.fit(bone).handle;
        return startsLimb(handle)
                && won(trunk).stream().noneMatch(theirs -> document.isWithin(theirs, bone))
                && breadth(trunk.shape, handle) > 2.5 * breadth(limb.shape, handle);
    }

    /** The shape's width across the middle of a bone. */
    private static double breadth(MeshArea shape, BoneHandle bone) {
        Vec2 middle = bone.head().lerp(bone.tip(), 0.5);
        double step = shape.extent() / (8 * SAMPLES);
        Vec2 across = Vec2.polar(step, bone.tip().minus(bone.head()).angle() + Math.PI / 2);
        return step
                * IntStream.of(-1, 1)
                        .mapToLong(way -> IntStream.rangeClosed(1, 8 * SAMPLES)
                                .takeWhile(i -> shape.contains(middle.plus(across.times(way * i))))
                                .count())
                        .sum();
    }

    private boolean isInGroupOf(Actor actor, Actor other) {
        NodeId group = other.line.get(0).parent();
        return group != null
                && (group.equals(actor.line.get(0).parent())
                        || (other.line.size() > 2 && document.isWithin(actor.id, group)));
    }

    /** A host lies under the part, is about its size, and is close to it in the tree and in the draw order. */
    private double affinity(Actor actor, Actor host) {
        double size = Math.sqrt(host.shape.area());
        int count = actor.shape.xy().length / 2;
        double nearness = IntStream.range(0, SAMPLES)
                .mapToDouble(sample -> host.shape.distance(actor.shape.point(sample * count / SAMPLES)))
                .map(distance -> 1 / (1 + 8 * distance / size))
                .average()
                .orElse(0);
        Set<NodeId> above = host.line.stream().map(Node::id).collect(Collectors.toSet());
        long shared =
                actor.line.stream().filter(node -> above.contains(node.id())).count();
        return nearness
                * nearness
                * (1 + 3 * actor.shape.likeness(host.shape))
                * StrictMath.pow(0.25, actor.line.size() - shared)
                * StrictMath.pow(0.6, host.line.size() - shared)
                * StrictMath.pow(0.8, Math.min(4, partsBetween(actor, host)))
                * (isAtRootOfLimb(actor, host) ? 0.3 : 1)
                * (actor.side() * host.side() < 0 ? OTHER_SIDE : 1);
    }

    /** Among loose layers, how many with bones of their own are drawn between two. Groups say more than that. */
    private long partsBetween(Actor actor, Actor host) {
        int one = document.indexOf(actor.id);
        int other = document.indexOf(host.id);
        return actor.line.size() > 2 || host.line.size() > 2
                ? 0
                : actors.values().stream()
                        .filter(each -> !won(each).isEmpty())
                        .mapToInt(each -> document.indexOf(each.id))
                        .filter(index -> index > Math.min(one, other) && index < Math.max(one, other))
                        .count();
    }

    /** Whether it lies where a limb leaves the trunk, as a collar does, and is not just painted on that limb. */
    private boolean isAtRootOfLimb(Actor actor, Actor host) {
        BoneHandle top = host.fit(won(host).get(0)).handle;
        NodeId trunk = top.bone().parent();
        Vec2 reach = host.shape.centre().minus(top.head()).times(2);
        NodeId group = actor.line.get(0).parent();
        boolean groupedWithLimb = group != null
                && document.isWithin(host.id, group)
                && actors.values().stream()
                        .noneMatch(each ->
                                trunk != null && won(each).contains(trunk) && document.isWithin(each.id, group));
        return !groupedWithLimb
                && startsLimb(top)
                && isSlender(host)
                && actor.shape.centre().minus(top.head()).dot(reach) < 0.45 * reach.dot(reach)
                && (document.indexOf(actor.id) < document.indexOf(host.id) || actor.shape.shareOn(host.shape, 0) < 0.8);
    }

    /** The score is the share of the bone inside the part, times the share of the part that is the flesh around it. */
    private static Fit fit(Actor actor, BoneHandle handle) {
        Vec2 tip = handle.tips().stream()
                .filter(end -> !end.equals(handle.head()))
                .findFirst()
                .orElse(handle.head());
        int inside = 0;
        double thickness = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            double clearance = actor.shape.clearance(handle.head().lerp(tip, (sample + 0.5) / SAMPLES));
            inside += clearance > 0 ? 1 : 0;
            thickness += clearance;
        }
        if (handle.isStand(actor.shape)) {
            return new Fit(handle, 0, 0, 0);
        }
        Fit beside = beside(actor.shape, handle, tip);
        if (inside == 0) {
            return beside;
        }
        double share = (double) inside / SAMPLES;
        double radius = thickness / inside;
        double flesh = 2 * radius * share * handle.head().distance(tip) + Math.PI * radius * radius;
        double score = share * share * Math.min(1, flesh / actor.shape.area());
        return score >= beside.score ? new Fit(handle, share, radius, score) : beside;
    }

    /** A bone that was drawn along thin art of about its length, and missed it, as one does under a skirt. */
    private static Fit beside(MeshArea shape, BoneHandle handle, Vec2 tip) {
        double length = handle.head().distance(tip);
        if (shape.extent() < 0.6 * length
                || shape.extent() > 1.5 * length
                || shape.thickness() > 0.2 * length
                || shape.centre().distance(handle.head().lerp(tip, 0.5)) > 0.25 * length) {
            return new Fit(handle, 0, 0, 0);
        }
        double closeness = IntStream.range(0, SAMPLES)
                .mapToDouble(sample -> shape.distance(handle.head().lerp(tip, (sample + 0.5) / SAMPLES)))
                .map(distance -> Math.max(0, 1 - distance / (0.2 * length)))
                .average()
                .orElse(0);
        return new Fit(handle, closeness, shape.thickness() / 2, 0.7 * closeness * closeness);
    }
}
