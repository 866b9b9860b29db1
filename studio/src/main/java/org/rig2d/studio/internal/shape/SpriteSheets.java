package org.rig2d.studio.internal.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.rig2d.core.Bounds;
import org.rig2d.core.internal.list.Lists;

/** Recognises a sprite sheet: figures of about one size, in rows. */
final class SpriteSheets {
    private static final int CELLS = 480;
    private static final int FEWEST_PIXELS = 8;

    private SpriteSheets() {}

    /** How many frames the picture has, or 0 if it is no sheet. */
    static int frames(PlacedImage picture) {
        Silhouette all = Silhouette.of(List.of(picture), CELLS);
        List<int[]> islands = all.islands();
        List<int[]> alike = Lists.filter(islands, island -> island.length > 0.4 * islands.get(0).length);
        if (alike.size() < 2 || alike.stream().mapToInt(island -> island.length).sum() < 0.7 * all.cells().length) {
            return 0;
        }
        List<Bounds> frames = alike.stream()
                .map(all::boundsOf)
                .sorted(Comparator.comparingDouble(Bounds::minY))
                .toList();
        float tallest =
                (float) frames.stream().mapToDouble(Bounds::height).max().orElseThrow();
        List<Bounds> rows = new ArrayList<>();
        for (Bounds frame : frames) {
            int last = rows.size() - 1;
            if (last >= 0 && frame.minY() < rows.get(last).maxY() - all.cell) {
                rows.set(last, rows.get(last).union(frame));
            } else {
                rows.add(frame);
            }
        }
        // Two or three pieces above each other may be a head, a body and legs.
        boolean column = frames.size() > 3
                && frames.stream()
                        .allMatch(frame -> frame.minX() < frames.get(0).maxX()
                                && frame.maxX() > frames.get(0).minX());
        double covered = frames.stream()
                .mapToDouble(frame -> frame.width() * frame.height())
                .sum();
        Bounds whole = all.bounds();
        return tallest >= FEWEST_PIXELS * picture.pixel()
                        && covered > 0.08 * whole.width() * whole.height()
                        && (column || frames.size() >= 1.5 * rows.size())
                        && rows.stream().allMatch(row -> row.height() < 1.5 * tallest)
                ? frames.size()
                : 0;
    }
}
