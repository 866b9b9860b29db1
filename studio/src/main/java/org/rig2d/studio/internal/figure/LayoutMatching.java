package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;

/** Lays loose parts out as they are in a picture of the whole character that came with them, in its draw order too. */
final class LayoutMatching {
    /** The share of the whole picture that the parts must reproduce, or the picture is of some other pose or size. */
    private static final double REPRODUCED = 0.8;
    /** The share of a part that must show in the picture and be given by no better part, or it is a spare. */
    private static final double SHOWING = 0.05;

    /** If so many of the largest parts are not in the picture, the others are not looked for. */
    private static final int MOST_MISSES = 3;

    /** A part with its pixels, and where their corner lies on the whole picture's. */
    private record Placed(FigurePart piece, ColorGrid swatch, int x, int y) {
        int colour(int column, int row) {
            return swatch.colour(column - x, row - y);
        }
    }

    private final ColorGrid whole;
    private final List<Placed> placed = new ArrayList<>();
    private final List<Placed> spares = new ArrayList<>();

    private LayoutMatching(ColorGrid whole) {
        this.whole = whole;
    }

    /**
     * Null unless the largest picture names no part and is made of the others, unturned and at their own size.
     *
     * @param all the art with its backdrops
     * @param parts the same without them
     */
    static @Nullable FigureArt solved(FigureArt all, FigureArt parts, int facing) {
        FigurePart guide = all.pieces().stream()
                .max(Comparator.comparingDouble(LayoutMatching::size))
                .orElseThrow();
        if (guide.role() != Role.BACKDROP && guide.role() != Role.NONE) {
            return null;
        }
        Bounds box = guide.bounds();
        float cell = guide.picture().pixel()
                * ColorGrid.stepFor(
                        Math.max(box.width(), box.height()) / guide.picture().pixel());
        LayoutMatching jigsaw = new LayoutMatching(ColorGrid.of(guide.picture(), cell));
        FigureArt stacked = PartOrder.ordered(parts, facing);
        jigsaw.place(Lists.filter(parts.pieces(), piece -> !piece.id().equals(guide.id())), cell);
        jigsaw.sortTwins();
        jigsaw.stack(stacked.document());
        return jigsaw.reproduces() ? jigsaw.art(parts, guide, cell) : null;
    }

    private static float size(FigurePart piece) {
        return piece.bounds().width() * piece.bounds().height();
    }

    /** The plainest names choose first, and each part explains only what no earlier one does. */
    private void place(List<FigurePart> pieces, float cell) {
        boolean[] explained = new boolean[whole.width() * whole.height()];
        for (FigurePart piece : pieces.stream()
                .sorted(Comparator.comparingInt((FigurePart each) -> each.name().remarks())
                        .thenComparingDouble(each -> -size(each)))
                .toList()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            if (placed.isEmpty() && spares.size() == MOST_MISSES) {
                return;
            }
            ColorGrid swatch = ColorGrid.of(piece.picture(), cell);
            ColorGrid.Spot spot = swatch.findIn(whole, explained);
            Placed part = new Placed(piece, swatch, spot.x(), spot.y());
            int[] fresh =
                    cells(part).filter(at -> !explained[at] && agrees(part, at)).toArray();
            boolean rivalled = piece.name().remarks() > 0
                    && placed.stream()
                            .map(other -> other.piece.name())
                            .anyMatch(name -> name.remarks() < piece.name().remarks()
                                    && name.word().equals(piece.name().word())
                                    && name.side() == piece.name().side());
            if (piece.shown() && fresh.length > (rivalled ? 0.5 : SHOWING) * swatch.area()) {
                IntStream.of(fresh).forEach(at -> explained[at] = true);
                placed.add(part);
            } else {
                spares.add(part);
            }
        }
    }

    /** The cells of the whole picture that a part covers. */
    private IntStream cells(Placed part) {
        int left = Math.max(0, part.x);
        int right = Math.min(whole.width(), part.x + part.swatch.width());
        return IntStream.range(Math.max(0, part.y), Math.min(whole.height(), part.y + part.swatch.height()))
                .flatMap(row -> IntStream.range(left, right)
                        .filter(column -> part.colour(column, row) != 0)
                        .map(column -> row * whole.width() + column));
    }

    private int colour(Placed part, int at) {
        return part.colour(at % whole.width(), at / whole.width());
    }

    private boolean agrees(Placed part, int at) {
        return ColorGrid.alike(colour(part, at), whole.colours()[at]);
    }

    /** A left and a right part with the same pixels may have taken each other's places; the other limbs tell. */
    private void sortTwins() {
        double lean = placed.stream()
                .filter(part -> twin(part) < 0)
                .mapToDouble(part -> part.piece.name().side() * (2.0 * part.x + part.swatch.width() - whole.width()))
                .sum();
        for (int i = 0; i < placed.size(); i++) {
            Placed part = placed.get(i);
            int twin = twin(part);
            if (twin > i && part.piece.name().side() * (part.x - placed.get(twin).x) * (lean > 0 ? 1 : -1) < 0) {
                Placed other = placed.get(twin);
                placed.set(i, new Placed(part.piece, part.swatch, other.x, other.y));
                placed.set(twin, new Placed(other.piece, other.swatch, part.x, part.y));
            }
        }
    }

    private int twin(Placed part) {
        return IntStream.range(0, placed.size())
                .filter(i ->
                        placed.get(i).piece.name().side() * part.piece.name().side() < 0
                                && placed.get(i).swatch.isSame(part.swatch))
                .findFirst()
                .orElse(-1);
    }

    /** Back to front: of two that overlap, the one that shows is in front. Where the picture does not tell, the usual order. */
    private void stack(Document usual) {
        List<Placed> waiting = new ArrayList<>(placed);
        waiting.sort(Comparator.comparingInt(part -> usual.node(part.piece.id()).zIndex()));
        int count = waiting.size();
        int[][] covers = new int[count][count];
        for (int i = 0; i < count; i++) {
            Placed part = waiting.get(i);
            for (int at : cells(part).filter(cell -> agrees(part, cell)).toArray()) {
                for (int j = 0; j < count; j++) {
                    covers[i][j] += colour(waiting.get(j), at) != 0 && !agrees(waiting.get(j), at) ? 1 : 0;
                }
            }
        }
        List<Integer> left = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        placed.clear();
        while (!left.isEmpty()) {
            Integer back = left.stream()
                    .min(Comparator.comparingInt(i -> left.stream()
                            .mapToInt(j -> Math.max(0, covers[i][j] - 2 * covers[j][i]))
                            .sum()))
                    .orElseThrow();
            left.remove(back);
            placed.add(waiting.get(back));
        }
    }

    private boolean reproduces() {
        int[] painted = new int[whole.colours().length];
        placed.forEach(part -> cells(part).forEach(at -> painted[at] = colour(part, at)));
        long same = IntStream.range(0, painted.length)
                .filter(at -> ColorGrid.alike(painted[at], whole.colours()[at]))
                .count();
        long spilt = IntStream.range(0, painted.length)
                .filter(at -> painted[at] != 0 && whole.colours()[at] == 0)
                .count();
        return placed.size() > 1 && same - spilt >= REPRODUCED * whole.area();
    }

    /** The figure stands on the origin. A spare lies hidden on the part that it could replace. */
    private FigureArt art(FigureArt parts, FigurePart guide, float cell) {
        Document document = parts.document().update(guide.id(), node -> node.withVisible(false));
        List<Warning> notes = new ArrayList<>(parts.notes());
        notes.removeIf(note -> guide.id().equals(note.node()));
        notes.add(new Warning(
                guide.id(),
                "the parts are laid out as in '%s', which is hidden"
                        .formatted(document.node(guide.id()).name())));
        List<FigurePart> pieces = new ArrayList<>();
        for (Placed part : placed) {
            Bounds box = part.piece.bounds();
            Vec2 corner = Vec2.of((part.x - whole.width() / 2) * (double) cell, part.y * (double) cell);
            int z = pieces.size();
            document = put(document, part.piece, corner.minus(new Vec2(box.minX(), box.minY())), pieces)
                    .update(part.piece.id(), node -> node.withZIndex(z));
        }
        for (Placed spare : spares) {
            FigurePart piece = spare.piece;
            FigurePart usual = Lists.find(
                    pieces,
                    other -> other.role() == piece.role()
                            && other.name().side() == piece.name().side());
            document = document.update(piece.id(), node -> node.withVisible(false));
            if (usual != null && piece.role() != Role.NONE) {
                int z = document.node(usual.id()).zIndex();
                Vec2 shift = usual.center().minus(piece.center());
                FigurePart hidden = new FigurePart(piece.id(), piece.name(), piece.picture(), false, null);
                document = put(document, hidden, shift, pieces).update(piece.id(), node -> node.withZIndex(z));
            } else if (piece.shown()) {
                notes.add(new Warning(
                        piece.id(),
                        "'%s' is not in the whole picture, so it is hidden"
                                .formatted(document.node(piece.id()).name())));
            }
        }
        return new FigureArt(document, pieces, notes);
    }

    private static Document put(Document document, FigurePart piece, Vec2 shift, List<FigurePart> pieces) {
        Affine motion = new Affine(1, 0, 0, 1, shift.x(), shift.y());
        pieces.add(piece.moved(motion));
        return piece.movedIn(document, motion);
    }
}
