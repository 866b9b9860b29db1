package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;

/** Parts the layers of the arms, or of the legs, into a left and a right, where names give no side or the same one twice. */
final class LimbSides {
    /** Past this many layers, they are parted at fewer places. */
    private static final int MOST_TRIES = 12;

    private LimbSides() {}

    /** {@code socket} is the middle of where the two leave the trunk. */
    static FigureArt of(FigureArt art, Predicate<Role> family, Vec2 socket) {
        List<FigurePart> shown = art.shown(family);
        List<FigurePart> left = Lists.filter(shown, piece -> piece.name().side() < 0);
        List<FigurePart> right = Lists.filter(shown, piece -> piece.name().side() > 0);
        FigureArt sided = art;
        if (shown.isEmpty()) {
            return art;
        }
        List<FigurePart> apart = apart(shown, socket);
        if (!apart.isEmpty() && !left.isEmpty() && !right.isEmpty()) {
            // Armour is often named as the artist sees it, and the limb under it as the figure does.
            int agreeing = shown.stream()
                    .mapToInt(piece -> piece.name().side() * (apart.contains(piece) ? 1 : -1))
                    .sum();
            left = agreeing < 0 ? apart : without(shown, apart);
            right = without(shown, left);
            sided = art.renamed(left, name -> name.withSide(-1)).renamed(right, name -> name.withSide(1));
        } else if (left.isEmpty() || right.isEmpty()) {
            List<FigurePart> one = apart.isEmpty() ? half(art.document(), shown, socket) : apart;
            List<FigurePart> other = without(shown, one);
            if (one.isEmpty()) {
                int side = !left.isEmpty() || (right.isEmpty() && new Clump(shown).middle.x() > socket.x()) ? -1 : 1;
                return art.renamed(
                        Lists.filter(art.pieces(), piece -> family.test(piece.role())),
                        name -> name.side() == 0 ? name.withSide(side) : name);
            }
            // The figure's left is on the picture's right; of two in one place, it is the one behind.
            Clump a = new Clump(one);
            float across = a.middle.x() - new Clump(other).middle.x();
            boolean isLeft = Math.abs(across) > 0.1f * a.width()
                    ? across > 0
                    : shown.indexOf(one.get(0)) < shown.indexOf(other.get(0));
            left = isLeft ? one : other;
            right = isLeft ? other : one;
            sided = art.renamed(left, name -> name.withSide(-1)).renamed(right, name -> name.withSide(1));
        }
        Clump leftLimb = new Clump(left);
        Clump rightLimb = new Clump(right);
        for (FigurePart piece : sided.pieces()) {
            if (family.test(piece.role()) && piece.name().side() == 0) {
                int side = distance(piece, leftLimb) < distance(piece, rightLimb) ? -1 : 1;
                sided = sided.renamed(List.of(piece), name -> name.withSide(side));
            }
        }
        return sided;
    }

    private static float distance(FigurePart piece, Clump limb) {
        return limb.distance(piece.center()) + 0.1f * limb.middle.distance(piece.center());
    }

    /** If the layers make two like heaps that do not overlap, one of those; or else nothing. */
    private static List<FigurePart> apart(List<FigurePart> pieces, Vec2 socket) {
        List<Clump> waiting = new ArrayList<>(Lists.map(pieces, Clump::of));
        List<Clump> heap = new ArrayList<>(List.of(waiting.remove(0)));
        for (int i = 0; i < heap.size(); i++) {
            Clump one = heap.get(i);
            List<Clump> lying = Lists.filter(
                    waiting, other -> one.coincides(other) || other.within(one) > 0.03f || one.within(other) > 0.03f);
            waiting.removeAll(lying);
            heap.addAll(lying);
        }
        List<FigurePart> half = Lists.map(heap, clump -> clump.pieces.get(0));
        return !waiting.isEmpty()
                        && Clump.joined(waiting).middle.distance(Clump.joined(heap).middle)
                                > Clump.joined(heap).width()
                        && score(half, without(pieces, half), socket) > 0.7
                ? half
                : List.of();
    }

    /** One of the two halves that are most alike; empty if it is all one limb. */
    private static List<FigurePart> half(Document document, List<FigurePart> pieces, Vec2 socket) {
        List<List<FigurePart>> halves = new ArrayList<>();
        pieces.stream()
                .map(piece -> document.node(piece.id()).parent())
                .distinct()
                .limit(MOST_TRIES)
                .forEach((NodeId group) ->
                        halves.add(Lists.filter(pieces, piece -> document.isWithin(piece.id(), group))));
        List<List<FigurePart>> groups = List.copyOf(halves);
        List<FigurePart> across = pieces.stream()
                .sorted(Comparator.comparingDouble(piece -> piece.center().x()))
                .toList();
        for (int count = 1; count < pieces.size(); count += 1 + pieces.size() / MOST_TRIES) {
            halves.add(pieces.subList(0, count));
            halves.add(across.subList(0, count));
        }
        halves.add(Lists.filter(pieces, piece -> pieces.indexOf(piece) % 2 == 0));
        halves.add(Lists.filter(pieces, piece -> isRightOfItsLike(piece, pieces)));
        halves.removeIf(half -> half.isEmpty() || half.size() == pieces.size());
        List<Double> scores = Lists.map(
                halves, half -> score(half, without(pieces, half), socket) + (groups.contains(half) ? 0.25 : 0));
        return halves.isEmpty() || Collections.max(scores) < 0.2
                ? List.of()
                : halves.get(scores.indexOf(Collections.max(scores)));
    }

    private static boolean isRightOfItsLike(FigurePart piece, List<FigurePart> pieces) {
        return pieces.stream()
                .anyMatch(other -> other.role() == piece.role()
                        && Math.abs(other.center().y() - piece.center().y())
                                < 0.4f * piece.bounds().height()
                        && other.center().x() < piece.center().x());
    }

    /** Two limbs are of a size, start about level, have the same parts, and each hangs together. */
    private static double score(List<FigurePart> one, List<FigurePart> other, Vec2 socket) {
        Clump a = new Clump(one);
        Clump b = new Clump(other);
        float length = Math.max(a.length, b.length);
        boolean sameParts = roles(one).equals(roles(other));
        return a.likeness(b)
                + (sameParts ? 0.2 : -0.2)
                + (one.size() == other.size() ? 0.1 : 0)
                - Math.abs(a.nearest(socket).y() - b.nearest(socket).y()) / length
                - (sameParts ? 0.3 : 1) * Math.abs(a.distance(socket) - b.distance(socket)) / length
                - 0.3 * (gaps(one) + gaps(other)) / length;
    }

    /** How far each piece's middle is from the nearest other of the limb, in all. */
    private static double gaps(List<FigurePart> limb) {
        return limb.stream()
                .mapToDouble(piece -> limb.stream()
                        .filter(other -> !other.equals(piece))
                        .mapToDouble(other -> other.center().distance(piece.center()))
                        .min()
                        .orElse(0))
                .average()
                .orElse(0);
    }

    private static List<Role> roles(List<FigurePart> pieces) {
        return pieces.stream().map(FigurePart::role).distinct().sorted().toList();
    }

    private static List<FigurePart> without(List<FigurePart> all, List<FigurePart> some) {
        return Lists.filter(all, piece -> !some.contains(piece));
    }
}
