package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.Silhouette;

/** Makes two limbs of a layer that holds both, or of one that stands for both. The polygons share the layer's texture. */
final class PairedLayers {
    private PairedLayers() {}

    static FigureArt parted(FigureArt art, Clump trunk) {
        FigureArt result = art;
        for (FigurePart piece : art.shown(role -> role.isArm() || role.isLeg())) {
            boolean hasTwin = art.shown(piece.role()).stream()
                    .anyMatch(other -> !other.equals(piece) && !Clump.of(other).coincides(Clump.of(piece)));
            if (piece.name().side() != 0 || hasTwin) {
                continue;
            }
            Silhouette shape = piece.silhouette();
            List<List<Vec2>> islands = shape.pieces();
            if (islands.size() > 1
                    && islands.get(1).size() > 0.3f * islands.get(0).size()
                    && areAbreast(islands, piece)) {
                result = byIslands(result, piece, islands);
            } else {
                result = piece.role().isArm() ? arms(result, piece, trunk) : legs(result, piece, shape);
            }
        }
        return result;
    }

    private static boolean areAbreast(List<List<Vec2>> islands, FigurePart piece) {
        Vec2 apart = middle(islands.get(0)).minus(middle(islands.get(1)));
        return Math.abs(apart.x()) > 0.3f * piece.bounds().width() && Math.abs(apart.x()) > 0.5f * Math.abs(apart.y());
    }

    private static FigureArt byIslands(FigureArt art, FigurePart piece, List<List<Vec2>> islands) {
        boolean firstIsLeft =
                middle(islands.get(0)).x() > middle(islands.get(1)).x();
        List<Vec2> left = thinned(islands.get(firstIsLeft ? 0 : 1));
        List<Vec2> right = thinned(islands.get(firstIsLeft ? 1 : 0));
        Predicate<Vec2> isLeft = point -> distance(left, point) < distance(right, point);
        return art.withShare(piece, -1, isLeft, null)
                .keeping(piece, piece.name().withSide(1), isLeft.negate());
    }

    /** Arms that pass through the trunk are cut at the shoulders, where each keeps a round end. The rest stays on the chest. */
    private static FigureArt arms(FigureArt art, FigurePart piece, Clump trunk) {
        Bounds box = piece.bounds();
        float middle = trunk.middle.x();
        float half = 0.42f * trunk.bounds.width();
        Vec2 left = section(piece, middle + half);
        Vec2 right = section(piece, middle - half);
        if (left == null || right == null || Math.min(box.maxX() - middle, middle - box.minX()) < 1.25f * half) {
            return art;
        }
        FigureArt result = art;
        for (int side : new int[] {-1, 1}) {
            Vec2 span = side < 0 ? left : right;
            float radius =
                    Math.min((span.y() - span.x()) / 2, 0.6f * Clump.of(piece).width() + 0.1f * half);
            Vec2 shoulder = new Vec2(middle - side * half, span.y() - radius);
            result = result.withShare(
                    piece,
                    side,
                    point -> (shoulder.x() - point.x()) * side > 0 || point.distance(shoulder) < radius,
                    shoulder);
        }
        return result.keeping(piece, piece.name().withRole(Role.COLLAR), point -> Math.abs(point.x() - middle) < half);
    }

    /** The lowest and the highest that a piece is at some x, as x and y. */
    private static @Nullable Vec2 section(FigurePart piece, float x) {
        Bounds box = piece.bounds();
        Vec2 span = null;
        for (float y = box.minY(); y < box.maxY(); y += box.height() / 100) {
            if (piece.picture().isSolid(x, y)) {
                span = new Vec2(span == null ? y : span.x(), y);
            }
        }
        return span;
    }

    /** Legs that join at the top, as in trousers, are cut at the crotch. What is above it stays on the hips. */
    private static FigureArt legs(FigureArt art, FigurePart piece, Silhouette shape) {
        Bounds box = piece.bounds();
        List<Vec2> gap = new ArrayList<>();
        for (int row = 3; row < 40; row++) {
            float y = box.minY() + box.height() * row / 40;
            Vec2 first = shape.gapAt(y);
            if (first != null) {
                gap.add(first);
            }
        }
        if (gap.size() < 12) {
            return art;
        }
        Vec2 crotch = gap.get(gap.size() - 1);
        float width =
                shape.runThrough(crotch.plus(new Vec2(0, box.height() / 20))).length();
        FigureArt result = art;
        for (int side : new int[] {-1, 1}) {
            Vec2 hip = crotch.plus(new Vec2(-side * width / 4, 0.1f * width));
            Predicate<Vec2> own = point -> point.y() < hip.y()
                    ? (divide(gap, point.y()) - point.x()) * side > 0
                    : point.distance(hip) < width / 4;
            result = result.withShare(piece, side, own, hip);
        }
        return result.keeping(piece, piece.name().withRole(Role.HIPS), point -> point.y() > crotch.y());
    }

    private static float divide(List<Vec2> gap, float y) {
        Vec2 level = Lists.find(gap, point -> point.y() >= y);
        return (level == null ? gap.get(gap.size() - 1) : level).x();
    }

    /** A side view may have one leg, for the animator to copy. The copy goes behind it. */
    static FigureArt withSecondLeg(FigureArt art) {
        List<FigurePart> leg = art.shown(Role::isLeg);
        if (leg.isEmpty()
                || leg.stream()
                        .anyMatch(piece ->
                                piece.name().side() != leg.get(0).name().side())) {
            return art;
        }
        Clump whole = new Clump(leg);
        Clump trunk = new Clump(art.trunk());
        boolean jointed = leg.stream().map(FigurePart::role).distinct().count() > 1;
        if (!jointed && (whole.slenderness() < 2.5f || whole.width() > 0.8f * trunk.bounds.width())) {
            return art;
        }
        float across = Math.min(2 * Math.abs(trunk.middle.x() - whole.top().x()), 0.6f * whole.width());
        Affine shift = new Affine(
                1, 0, 0, 1, Math.copySign(across, trunk.middle.x() - whole.top().x()), 0);
        FigureArt result = art;
        for (FigurePart piece : leg) {
            result = result.withTwin(piece, shift);
        }
        return result;
    }

    private static Vec2 middle(List<Vec2> points) {
        return points.stream().reduce(Vec2.ZERO, Vec2::plus).times(1.0 / points.size());
    }

    private static List<Vec2> thinned(List<Vec2> points) {
        List<Vec2> few = new ArrayList<>();
        for (int i = 0; i < points.size(); i += 1 + points.size() / 80) {
            few.add(points.get(i));
        }
        return few;
    }

    private static float distance(List<Vec2> points, Vec2 to) {
        float least = Float.POSITIVE_INFINITY;
        for (Vec2 point : points) {
            least = Math.min(least, point.distance(to));
        }
        return least;
    }
}
