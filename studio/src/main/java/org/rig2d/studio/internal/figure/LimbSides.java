package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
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
        if (left.isEmpty() || right.isEmpty()) {
            List<FigurePart> one = half(art.document(), shown, socket);
            List<FigurePart> other = without(shown, one);
            if (one.isEmpty()) {
                int side = !left.isEmpty() || (right.isEmpty() && new Clump(shown).middle.x() > socket.x()) ? -1 : 1;
                return single(art, family, side);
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

    /** With one limb showing, the layers that name no side are its own, and a hidden copy of it is the other. */
    private static FigureArt single(FigureArt art, Predicate<Role> family, int side) {
        List<FigurePart> all = Lists.filter(art.pieces(), piece -> family.test(piece.role()));
        List<FigurePart> hidden = Lists.filter(all, piece -> !piece.shown());
        FigureArt sided = art.renamed(all, name -> name.side() == 0 ? name.withSide(side) : name);
        return roles(hidden).equals(roles(art.shown(family))) && roles(hidden).size() > 1
                ? sided.renamed(hidden, name -> name.withSide(-side))
                : sided;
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
        halves.removeIf(half -> half.isEmpty()
                || half.size() == pieces.size()
                || partsLineFromFill(document, half, without(pieces, half)));
        List<Double> scores = Lists.map(
                halves, half -> score(half, without(pieces, half), socket) + (groups.contains(half) ? 0.25 : 0));
        return halves.isEmpty() || Collections.max(scores) < 0.2
                ? List.of()
                : halves.get(scores.indexOf(Collections.max(scores)));
    }

    /** Unnamed layers in one group and one place are a part's lines and colours. */
    private static boolean partsLineFromFill(Document document, List<FigurePart> half, List<FigurePart> rest) {
        return half.stream()
                .anyMatch(one -> rest.stream()
                        .anyMatch(other -> Clump.coincide(one.bounds(), other.bounds())
                                && Objects.equals(
                                        document.node(one.id()).parent(),
                                        document.node(other.id()).parent())
                                && PartName.of(document.node(one.id()).name()).role() == Role.NONE));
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
        if (!sameParts && (one.get(0).name().side() != 0 || Collections.disjoint(roles(one), roles(other)))) {
            return -1;
        }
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
