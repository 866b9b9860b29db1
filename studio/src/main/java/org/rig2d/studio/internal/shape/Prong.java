package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;

/**
 * What hangs from a shape's underside, as a leg does, or stands up from its top, as a wing does.
 *
 * @param runs its level stretches from left to right, a cell apart, from its end to where it meets another
 */
record Prong(List<Slit> runs) {
    /**
     * The gap between two prongs, or two groups of them.
     *
     * @param top where they meet
     */
    record Arch(Vec2 top, float area) {}

    record Found(List<Prong> prongs, List<Arch> arches) {}

    /** A piece of what the sweep has passed so far. */
    private static final class Growth {
        final TreeMap<Integer, int[]> spans = new TreeMap<>();
        boolean forked;

        @Nullable
        Growth into;

        Growth top() {
            return into == null ? this : into.top();
        }

        void add(int step, int[] span) {
            spans.merge(step, span, (a, b) -> new int[] {Math.min(a[0], b[0]), Math.max(a[1], b[1])});
        }
    }

    /**
     * Sweeps a level line through the shape, and notes where its pieces join. Those shorter than {@code least} are toes.
     *
     * @param sense 1 to sweep up from the bottom, and -1 down from the top
     */
    static Found of(Silhouette shape, int sense, float least) {
        Found found = new Found(new ArrayList<>(), new ArrayList<>());
        IntUnaryOperator rowStart = step -> (sense > 0 ? step : shape.rows - 1 - step) * shape.columns;
        Growth[] before = new Growth[shape.columns];
        for (int step = 0; step < shape.rows; step++) {
            Growth[] now = new Growth[shape.columns];
            int row = rowStart.applyAsInt(step);
            for (int left = 1; left < shape.columns; left++) {
                if (!shape.isSolid(row + left) || shape.isSolid(row + left - 1)) {
                    continue;
                }
                int right = left;
                while (shape.isSolid(row + right + 1)) {
                    right++;
                }
                List<Growth> met = Arrays.stream(before, left - 1, right + 2)
                        .filter(Objects::nonNull)
                        .map(Growth::top)
                        .distinct()
                        .toList();
                int level = step;
                List<Growth> grown = Lists.filter(met, one -> (level - one.spans.firstKey()) * shape.cell >= least);
                for (int i = 0; grown.size() > 1 && i < grown.size(); i++) {
                    if (!grown.get(i).forked) {
                        found.prongs.add(of(shape, grown.get(i), step, rowStart));
                    }
                    if (i > 0) {
                        found.arches.add(arch(shape, grown.get(i - 1), grown.get(i), step, row));
                    }
                }
                Growth joined = met.size() == 1 ? met.get(0) : new Growth();
                for (Growth one : met.size() == 1 ? List.<Growth>of() : met) {
                    one.spans.forEach(joined::add);
                    one.into = joined;
                    joined.forked |= one.forked || grown.size() > 1;
                }
                joined.add(step, new int[] {left, right});
                Arrays.fill(now, left, right + 1, joined);
            }
            before = now;
        }
        return found;
    }

    private static Prong of(Silhouette shape, Growth growth, int until, IntUnaryOperator rowStart) {
        Vec2 half = new Vec2(shape.cell / 2, 0);
        return new Prong(Lists.map(growth.spans.headMap(until).entrySet(), span -> {
            int row = rowStart.applyAsInt(span.getKey());
            return new Slit(
                    shape.centre(row + span.getValue()[0]).minus(half),
                    shape.centre(row + span.getValue()[1]).plus(half));
        }));
    }

    private static Arch arch(Silhouette shape, Growth left, Growth right, int until, int row) {
        int cells = 0;
        int middle = 0;
        for (Map.Entry<Integer, int[]> span : left.spans.headMap(until).entrySet()) {
            int[] other = right.spans.get(span.getKey());
            if (other != null) {
                cells += Math.max(0, other[0] - span.getValue()[1] - 1);
                middle = (other[0] + span.getValue()[1]) / 2;
            }
        }
        return new Arch(shape.centre(row + middle), cells * shape.cell * shape.cell);
    }

    /** Up to where it spreads into the body. {@code sole} is how long a foot may be tall. */
    Prong slim(float sole) {
        for (int i = 3; i < runs.size(); i++) {
            Prong part = new Prong(runs.subList(0, i));
            if (part.length() > sole && runs.get(i).length() > 1.9f * part.width() + 0.25f * part.length()) {
                return part;
            }
        }
        return this;
    }

    /** The middle of the run at a share of the way from its end. */
    Vec2 at(double share) {
        return run(share).from().lerp(run(share).to(), 0.5);
    }

    Slit run(double share) {
        return runs.get((int) Math.round(Math.min(1, share) * (runs.size() - 1)));
    }

    float length() {
        return Math.abs(at(1).y() - at(0).y());
    }

    /** The median. */
    float width() {
        return runs.stream().map(Slit::length).sorted().toList().get(runs.size() / 2);
    }

    float area() {
        return (float) runs.stream().mapToDouble(Slit::length).average().orElseThrow() * length();
    }
}
