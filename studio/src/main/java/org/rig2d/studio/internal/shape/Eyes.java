package org.rig2d.studio.internal.shape;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;

/** Finds what may be an eye: a spot that is darker than all that lies round it. */
final class Eyes {
    /** In cells, from a spot's middle to what surrounds it. */
    private static final int[] RINGS = {3, 4, 6, 9, 13, 18};

    private static final int PROBES = 12;
    private static final float FAINTEST = 0.1f;

    private Eyes() {}

    /** The likeliest, or null. Of two alike it is the smaller, the higher, and the farther from the middle, as a patch on a coat is not. */
    static @Nullable Vec2 in(MedialTree tree, CellColours colours) {
        Silhouette shape = tree.shape;
        Vec2 best = null;
        double most = 0;
        for (int ring : RINGS) {
            int[] around = steps(shape, ring, PROBES);
            int[] within = steps(shape, 0.38 * ring, PROBES / 2);
            for (int cell : shape.cells()) {
                float contrast = tree.radius(cell) > 0.8f * ring * shape.cell && (ring < 9 || cell % 2 == 0)
                        ? contrast(colours, cell, within, around)
                        : 0;
                if (contrast > FAINTEST) {
                    Vec2 at = shape.centre(cell);
                    double up = (at.y() - tree.bounds.minY()) / tree.bounds.height();
                    double aside = Math.abs(at.x() - tree.centroid.x()) / tree.bounds.width();
                    double score = contrast * Math.min(0.5, up) * (1 + 0.4 * up + aside) * (1 - 0.04 * ring);
                    if (score > most && up > 0.15) {
                        most = score;
                        best = at;
                    }
                }
            }
        }
        return best;
    }

    /** A pupil may touch the line round its eye in one place, or two. */
    private static float contrast(CellColours colours, int cell, int[] within, int[] around) {
        float inner = colours.lightnessAt(cell);
        for (int step : within) {
            inner = Math.max(inner, colours.lightnessAt(cell + step));
        }
        float[] outer = new float[around.length];
        int dark = 0;
        for (int i = 0; i < outer.length && dark < 3; i++) {
            outer[i] = colours.lightnessAt(cell + around[i]);
            dark += outer[i] < inner + FAINTEST / 2 ? 1 : 0;
        }
        if (dark > 2) {
            return 0;
        }
        Arrays.sort(outer);
        return (outer[2] - inner) / (0.4f + 0.6f * outer[2]) * (1 - 0.2f * dark);
    }

    private static int[] steps(Silhouette shape, double radius, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> Vec2.polar(radius, 2 * Math.PI * i / count))
                .mapToInt(step -> Math.round(step.y()) * shape.columns + Math.round(step.x()))
                .toArray();
    }
}
