package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;

/**
 * Tells what layers with no telling name are from how they lie on each other. Two alike stand on the ground, and pairs
 * lead up from them to the one that joins both, which is the trunk. The head is on that, and the arms hang from it.
 */
final class LayerStructure {
    /** Smaller layers than this many are details. */
    private static final int MOST_PARTS = 40;

    private static final float ALIKE = 0.6f;

    private final List<Clump> unknown;
    private final Bounds all;
    private final float slack;
    private FigureArt art;

    private LayerStructure(FigureArt art) {
        this.art = art;
        all = art.bounds();
        slack = 0.025f * all.height();
        unknown = new ArrayList<>(Clump.gathered(art.shown(Role.NONE), LayerStructure::isOnePart).stream()
                .filter(clump -> clump.length > 0.04f * all.height())
                .limit(MOST_PARTS)
                .toList());
    }

    /** With roles for the limbs, trunk and head that names do not give; unchanged unless that makes two legs and a trunk. */
    static FigureArt read(FigureArt art) {
        LayerStructure structure = new LayerStructure(art);
        return structure.find() ? structure.art : art;
    }

    /** A line and its fill are one part, but a far limb right behind the near one is another. */
    private static boolean isOnePart(Clump small, Clump large) {
        return small.coincides(large) && Math.min(small.within(large), large.within(small)) < 0.8f;
    }

    private boolean find() {
        // Lines or colours that cover the whole figure are no part of it.
        if (unknown.stream().anyMatch(clump -> clump.bounds.height() > 0.96f * all.height())) {
            return false;
        }
        List<FigurePart> namedLegs = art.shown(Role::isLeg);
        List<Vec2> hips = namedLegs.isEmpty() ? legs() : List.of(new Clump(namedLegs).top());
        Clump trunk = hips.isEmpty() ? null : trunk(hips);
        if (trunk == null) {
            return false;
        }
        if (art.shown(Role.HEAD).isEmpty()) {
            Clump head = above(trunk);
            if (head != null) {
                name(head, Role.HEAD);
            }
        }
        if (!art.shown(Role.HEAD).isEmpty()) {
            Clump head = new Clump(art.shown(Role.HEAD));
            unknown.removeIf(clump ->
                    clump.within(head) > 0.75f || (clump.middle.y() > head.middle.y() && !clump.touches(trunk, 0)));
        }
        if (art.shown(Role::isArm).isEmpty()) {
            arms(trunk);
        }
        return true;
    }

    /** Gives the tops of the two legs, or nothing. */
    private List<Vec2> legs() {
        List<Clump> standing = Lists.filter(
                unknown,
                clump -> clump.bounds.minY() < all.minY() + 0.14f * all.height() && share(clump.bounds.maxY()) < 0.7f);
        List<Clump> pair = pair(
                standing,
                (a, b) -> a.likeness(b) < ALIKE || a.bounds.minY() > b.middle.y() || b.bounds.minY() > a.middle.y()
                        ? 0
                        : a.likeness(b) - 3 * (share(a.bounds.minY()) + share(b.bounds.minY())) + 1);
        if (pair.isEmpty() || standsOnMore(standing, pair)) {
            return List.of();
        }
        List<Clump> last = pair;
        for (int links = 0; !pair.isEmpty() && links < 4; links++) {
            boolean foot =
                    links == 0 && pair.stream().allMatch(clump -> clump.bounds.height() < 1.15f * clump.bounds.width());
            pair.forEach(clump -> name(clump, foot ? Role.FOOT : Role.LEG));
            List<Clump> below = pair;
            last = pair;
            pair = pair(
                    unknown,
                    (a, b) -> a.likeness(b) >= ALIKE && leadsUp(below.get(0), a) && leadsUp(below.get(1), b)
                            ? a.likeness(b)
                                    - (a.distance(below.get(0).top())
                                                    + b.distance(below.get(1).top()))
                                            / all.height()
                            : 0);
        }
        return Lists.map(last, Clump::top);
    }

    private boolean standsOnMore(List<Clump> standing, List<Clump> pair) {
        return standing.stream()
                .anyMatch(other -> !pair.contains(other)
                        && other.likeness(pair.get(0)) > ALIKE
                        && share(other.bounds.minY()) < 0.08f
                        && pair.stream()
                                .allMatch(foot ->
                                        Math.abs(other.top().x() - foot.top().x()) > foot.width()));
    }

    private boolean leadsUp(Clump below, Clump next) {
        return next.distance(below.top()) < 2 * slack
                && next.touches(below, 0.5f * slack)
                && Math.abs(next.nearest(below.top()).x() - below.top().x()) < 0.35f * below.width()
                && next.bounds.maxY() > below.bounds.maxY() + 0.25f * next.bounds.height()
                && next.middle.y() > below.middle.y()
                && share(next.bounds.maxY()) < 0.68f;
    }

    private @Nullable Clump trunk(List<Vec2> hips) {
        List<FigurePart> named = art.shown(Role.TORSO);
        if (!named.isEmpty()) {
            return new Clump(named);
        }
        Vec2 seat = hips.get(0).lerp(hips.get(hips.size() - 1), 0.5);
        Clump base = largest(clump -> clump.middle.y() > seat.y() - slack
                && clump.bounds.minY() < seat.y() + 4 * slack
                && hips.stream().allMatch(hip -> clump.distance(hip) < 4 * slack));
        Clump next = base == null ? null : above(base);
        if (base != null
                && next != null
                && base.bounds.height() < next.bounds.height()
                && (above(next) != null || !art.shown(Role.HEAD).isEmpty())) {
            name(base, Role.HIPS);
            base = next;
        }
        if (base != null) {
            name(base, Role.TORSO);
            return base;
        }
        named = art.shown(Role.HIPS, Role.CLOTHES);
        return named.isEmpty() ? null : new Clump(named);
    }

    /** The next part of the column. */
    private @Nullable Clump above(Clump below) {
        return largest(clump -> clump.bounds.maxY() > below.bounds.maxY()
                && clump.middle.y() > below.bounds.maxY() - 0.25f * below.bounds.height()
                && clump.area > 0.1f * below.area
                && clump.slenderness() < 4
                && clump.touches(below, 3 * slack)
                && Math.abs(clump.middle.x() - below.middle.x())
                        < 0.5f * Math.max(below.bounds.width(), clump.bounds.width()));
    }

    private void arms(Clump trunk) {
        float shoulders = trunk.bounds.maxY() - 0.2f * trunk.bounds.height();
        Vec2 chest = new Vec2(trunk.middle.x(), shoulders);
        List<Clump> near = Lists.filter(
                unknown,
                clump -> clump.area < 1.5f * trunk.area
                        && clump.length > 0.07f * all.height()
                        && clump.bounds.maxY() > trunk.bounds.minY() + 0.2f * trunk.bounds.height()
                        && clump.touches(trunk, 5 * slack));
        Predicate<Clump> limb = clump -> clump.within(trunk) < 0.7f
                || (clump.slenderness() > 2 && clump.bounds.height() > 0.3f * trunk.bounds.height());
        List<Clump> pair = pair(
                near,
                (a, b) -> (limb.test(a) || limb.test(b))
                                        && a.likeness(b) > (limb.test(a) && limb.test(b) ? 0.4f : 0.75f)
                                        && !a.touches(b, 0)
                                || a.likeness(b) > 0.75f
                                        && limb.test(a)
                                        && Math.abs(a.top().y() - b.top().y()) < 2 * slack
                        ? 20
                                + a.likeness(b)
                                - (Math.abs(a.nearest(chest).y() - shoulders)
                                                + Math.abs(b.nearest(chest).y() - shoulders)
                                                + a.distance(chest)
                                                + b.distance(chest))
                                        / all.height()
                                        * 3
                        : 0);
        if (pair.isEmpty()) {
            Clump one = largest(clump -> near.contains(clump)
                    && limb.test(clump)
                    && clump.slenderness() > 2
                    && clump.middle.y() < shoulders
                    && Math.abs(clump.top().y() - shoulders) < 0.25f * trunk.bounds.height()
                    && clump.area < 0.6f * trunk.area);
            pair = one == null ? pair : List.of(one);
        }
        unknown.removeAll(pair);
        pair.forEach(first -> arm(first, chest));
    }

    /** An arm goes on through each part of about its width that starts at its far end. */
    private void arm(Clump first, Vec2 chest) {
        List<Clump> chain = new ArrayList<>(List.of(first));
        Vec2 from = first.nearest(chest);
        while (chain.size() < 3) {
            Clump last = chain.get(chain.size() - 1);
            Vec2 end = last.farthest(from);
            Clump next = largest(clump -> clump.distance(end) < slack + 0.3f * last.width()
                    && clump.within(last) < 0.7f
                    && clump.width() < 2.2f * last.width()
                    && clump.length < (chain.size() == 1 ? 2.2f : 1.1f) * last.length);
            if (next == null) {
                break;
            }
            unknown.remove(next);
            chain.add(next);
            from = end;
        }
        boolean floats = chain.size() == 1 && first.slenderness() < 1.6f;
        chain.forEach(clump -> name(clump, floats ? Role.HAND : Role.ARM));
    }

    /** The two that score most, if more than 0. */
    private static List<Clump> pair(List<Clump> clumps, ToDoubleBiFunction<Clump, Clump> score) {
        List<Clump> best = List.of();
        double most = 0;
        for (int i = 0; i < clumps.size(); i++) {
            for (int j = 0; j < clumps.size(); j++) {
                double value = i == j ? 0 : score.applyAsDouble(clumps.get(i), clumps.get(j));
                if (value > most) {
                    most = value;
                    best = List.of(clumps.get(i), clumps.get(j));
                }
            }
        }
        return best;
    }

    private @Nullable Clump largest(Predicate<Clump> test) {
        List<Clump> passing = Lists.filter(unknown, test);
        return passing.isEmpty() ? null : Collections.max(passing, Comparator.comparingDouble(clump -> clump.area));
    }

    /** How far up the figure a height is. */
    private float share(float y) {
        return (y - all.minY()) / all.height();
    }

    private void name(Clump clump, Role role) {
        unknown.remove(clump);
        art = art.renamed(clump.pieces, name -> name.withRole(role));
    }
}
