package org.rig2d.polygon.internal.weights;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.polygon.internal.weights.BoneAssignment.Actor;
import org.rig2d.polygon.internal.weights.BoneAssignment.Fit;

/**
 * Two limbs whose bones run side by side or lie on each other, as the arms of a figure seen from the side. Place alone can't
 * say which layer is whose, so the layers of one side, or of one group, go together to one limb and lose the other's bones.
 */
final class TwinLimbs {
    /** How far apart the matching bones of twins may be, in the limbs' lengths. */
    private static final double APART = 0.25;
    /** The most radius of an unnamed limb's layer, in the same lengths. A skirt over both legs has more. */
    private static final double SLENDER = 0.14;
    /** The least fit of a layer to a limb, against its best fit to any bone, for it to be part of that limb. */
    private static final double BELONGS = 0.55;
    /** The least area of one limb's art, against its twin's. */
    private static final double ALIKE = 0.4;

    /** Unnamed layers that fill the limbs less, as a collar and a tie do the arms that start under them, are no twins. */
    private static final double LEAST_WORTH = 0.25;

    /** {@code chain} is its longest line of bones. */
    private record Limb(NodeId top, List<BoneHandle> chain) {
        double length() {
            return chain.stream()
                    .mapToDouble(bone -> bone.head().distance(bone.tip()))
                    .sum();
        }

        /** The mean distance from the middles of its bones to the other limb, and of their two ends, in its own length. */
        double gap(Limb other) {
            double along = chain.stream()
                    .mapToDouble(bone -> other.chain.stream()
                            .mapToDouble(theirs -> theirs.distance(bone.head().lerp(bone.tip(), 0.5)))
                            .min()
                            .orElseThrow())
                    .average()
                    .orElseThrow();
            return (along + last().tip().distance(other.last().tip())) / 2 / length();
        }

        BoneHandle nearest(Vec2 place) {
            return Collections.min(chain, Comparator.comparingDouble(bone -> bone.distance(place)));
        }

        BoneHandle last() {
            return chain.get(chain.size() - 1);
        }
    }

    /** Layers that must go to one limb. {@code depth} grows towards the viewer. */
    private record Team(List<Actor> layers, int side, int depth) {
        /** The fits of what shows to one bone. */
        List<Fit> fits(BoneHandle bone) {
            return layers.stream()
                    .filter(layer -> layer.isShown() && layer.fits().containsKey(bone.id()))
                    .map(layer -> layer.fit(bone.id()))
                    .toList();
        }

        double cover(BoneHandle bone) {
            return fits(bone).stream().mapToDouble(Fit::score).max().orElse(0);
        }

        double area() {
            return layers.stream()
                    .filter(Actor::isShown)
                    .mapToDouble(layer -> layer.shape().area())
                    .max()
                    .orElse(0);
        }

        boolean suits(Limb limb) {
            return side != 0
                    || limb.chain.stream()
                            .flatMap(bone -> fits(bone).stream())
                            .allMatch(fit -> fit.radius() <= SLENDER * limb.length());
        }
    }

    private record Match(Team first, Team second, double worth) {
        boolean firstInFront() {
            return first.depth > second.depth;
        }
    }

    private final Document document;
    private final List<Actor> actors;
    private final Limb first;
    private final Limb second;

    private TwinLimbs(Document document, List<Actor> actors, Limb first, Limb second) {
        this.document = document;
        this.actors = actors;
        this.first = first;
        this.second = second;
    }

    /** Takes from each layer of a twin limb its fits to the other. {@code actors} are in tree order. */
    static void separate(Document document, List<Actor> actors) {
        Map<NodeId, BoneHandle> handles = new LinkedHashMap<>();
        actors.forEach(actor -> actor.fits().forEach((bone, fit) -> handles.putIfAbsent(bone, fit.handle())));
        for (Node parent : actors.size() > 1 ? document.nodes() : List.<Node>of()) {
            List<Node> tops = document.children(parent.id()).stream()
                    .filter(child -> handles.containsKey(child.id()))
                    .toList();
            List<Limb> limbs = tops.stream()
                    .filter(top -> tops.size() > 1)
                    .map(top -> limb(document, handles, top.id()))
                    .filter(limb -> limb.length() > 0)
                    .toList();
            for (int i = 0; i < limbs.size(); i++) {
                Limb twin = twin(limbs.get(i), limbs);
                if (twin != null && limbs.indexOf(twin) > i && limbs.get(i).equals(twin(twin, limbs))) {
                    new TwinLimbs(document, actors, limbs.get(i), twin).share();
                }
            }
        }
    }

    private static Limb limb(Document document, Map<NodeId, BoneHandle> handles, NodeId top) {
        List<BoneHandle> chain = new ArrayList<>();
        for (BoneHandle at = handles.get(top); at != null; ) {
            chain.add(at);
            at = document.children(at.id()).stream()
                    .map(Node::id)
                    .filter(handles::containsKey)
                    .findFirst()
                    .map(handles::get)
                    .orElse(null);
        }
        return new Limb(top, chain);
    }

    private static @Nullable Limb twin(Limb limb, List<Limb> siblings) {
        return siblings.stream()
                .filter(other -> !other.top.equals(limb.top) && limb.gap(other) < APART)
                .min(Comparator.comparingDouble(limb::gap))
                .orElse(null);
    }

    private void share() {
        List<Team> teams = teams();
        List<Match> matches = new ArrayList<>();
        teams.forEach(one -> teams.forEach(other -> matches.add(new Match(one, other, worth(one, other)))));
        matches.removeIf(match -> !(match.worth > (match.first.side == 0 ? LEAST_WORTH : 0)));
        matches.sort(Comparator.comparingDouble(match -> -match.worth));
        boolean firstInFront = !matches.isEmpty() && matches.get(0).firstInFront();
        while (!matches.isEmpty()) {
            Match best = matches.get(0);
            // The near upper arm goes with the near forearm, unless their places plainly say otherwise.
            double swapped = worth(best.second, best.first);
            Match match = best.firstInFront() != firstInFront && swapped > 0.5 * best.worth
                    ? new Match(best.second, best.first, swapped)
                    : best;
            match.first.layers.forEach(layer -> give(layer, first, second));
            match.second.layers.forEach(layer -> give(layer, second, first));
            List<Team> taken = List.of(match.first, match.second);
            matches.removeIf(other -> taken.contains(other.first) || taken.contains(other.second));
        }
    }

    /** How well two teams fill the matching bones of the first limb and the second. */
    private double worth(Team one, Team other) {
        if (one.depth == other.depth
                || one.side != -other.side
                || Math.min(one.area(), other.area()) < ALIKE * Math.max(one.area(), other.area())
                || !one.suits(first)
                || !other.suits(second)) {
            return 0;
        }
        return IntStream.range(0, Math.min(first.chain.size(), second.chain.size()))
                .mapToDouble(i -> Math.sqrt(one.cover(first.chain.get(i)) * other.cover(second.chain.get(i))))
                .sum();
    }

    private void give(Actor layer, Limb own, Limb other) {
        layer.fits().keySet().removeIf(bone -> document.isWithin(bone, other.top));
        // A bone that was drawn beside its thin art is still that art's.
        NodeId nearest = own.nearest(layer.shape().centre()).id();
        if (!belongs(layer) && layer.fits().containsKey(nearest)) {
            layer.fits().keySet().retainAll(List.of(nearest));
        }
    }

    /** By side, or else by the largest group that holds only layers of one limb. */
    private List<Team> teams() {
        List<Actor> members = actors.stream()
                .filter(actor -> belongs(actor) || (actor.side() != 0 && fit(actor) > 0 && isNear(actor)))
                .toList();
        Map<Object, Set<Actor>> groups = new LinkedHashMap<>();
        for (Actor member : members) {
            NodeId group = group(member, members);
            groups.computeIfAbsent(
                            member.side() != 0 ? Integer.valueOf(member.side()) : group,
                            absent -> Collections.newSetFromMap(new IdentityHashMap<>()))
                    .addAll(within(group).stream()
                            .filter(actor -> actor.side() == member.side())
                            .toList());
        }
        return groups.values().stream()
                .map(group -> actors.stream().filter(group::contains).toList())
                .map(layers -> new Team(
                        layers,
                        layers.get(0).side(),
                        document.indexOf(layers.get(0).id())))
                .toList();
    }

    private NodeId group(Actor member, List<Actor> members) {
        NodeId group = member.id();
        for (Node above : member.line()) {
            boolean holdsBoth = members.stream().allMatch(actor -> document.isWithin(actor.id(), above.id()));
            if (holdsBoth || !within(above.id()).stream().allMatch(actor -> belongs(actor) || isNear(actor))) {
                break;
            }
            group = above.id();
        }
        return group;
    }

    private List<Actor> within(NodeId group) {
        return actors.stream()
                .filter(actor -> document.isWithin(actor.id(), group))
                .toList();
    }

    private boolean isNear(Actor actor) {
        Vec2 centre = actor.shape().centre();
        return Stream.of(first, second)
                .anyMatch(limb -> limb.nearest(centre).distance(centre) < SLENDER * limb.length());
    }

    private boolean belongs(Actor actor) {
        double here = fit(actor);
        return here > 0 && here >= BELONGS * best(actor.fits().values());
    }

    /** Its best to a bone of either limb. */
    private double fit(Actor actor) {
        return best(actor.fits().values().stream()
                .filter(fit -> document.isWithin(fit.handle().id(), first.top)
                        || document.isWithin(fit.handle().id(), second.top))
                .toList());
    }

    private static double best(Collection<Fit> fits) {
        return fits.stream().mapToDouble(Fit::score).max().orElse(0);
    }
}
