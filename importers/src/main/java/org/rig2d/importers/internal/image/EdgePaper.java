package org.rig2d.importers.internal.image;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tells the paper around a figure from the paper inside it, where both reach the picture's border. The inside of a limb
 * that the border cuts has the outside just across its outline; the gap between two limbs has the figure there.
 */
final class EdgePaper {
    /** The widest stroke that counts as an outline, as a share of the picture's longer side. */
    private static final double STROKE = 0.03;
    /** More regions than this are made by ruled lines or a pattern, and say nothing about a figure. */
    private static final int MOST_REGIONS = 16;

    private static final int INK = -1;

    private final int width;
    private final int height;
    private final List<Region> open = new ArrayList<>();
    /** For each cell: ink, the index of its region in {@link #open}, or the size of that for enclosed paper. */
    private final int[] owners;

    /** A region of paper that reaches the border. */
    private final class Region {
        final int[] cells;
        final long mouth;
        final long outline;
        /** How long a stroke it shares with each owner. */
        final int[] contacts = new int[MOST_REGIONS + 1];

        boolean decided;
        boolean outside;

        Region(int[] cells, boolean[] ink) {
            this.cells = cells;
            mouth = Arrays.stream(cells).filter(cell -> depth(cell) == 0).count();
            outline = Arrays.stream(cells)
                    .flatMap(cell -> Arrays.stream(CellRegions.neighbours(cell, width, height)))
                    .filter(cell -> ink[cell])
                    .count();
        }

        void decide(boolean isOutside) {
            decided = true;
            outside = isOutside;
        }

        /** Its length along the border for each of its outline. A corner of the picture is seldom inside a figure. */
        double openness() {
            boolean inCorner = Arrays.stream(cells)
                    .anyMatch(cell -> (cell % width == 0 || cell % width == width - 1)
                            && (cell < width || cell >= width * (height - 1)));
            return (inCorner ? 2.0 : 1.0) * mouth / Math.max(1, outline);
        }

        /** Whether it narrows to a point, as between the legs of a stick figure. */
        boolean isWedge() {
            int deepest = Arrays.stream(cells).map(EdgePaper.this::depth).max().orElse(0) + 1;
            long tip = Arrays.stream(cells)
                    .filter(cell -> depth(cell) > 0.75 * deepest)
                    .count();
            return cells.length < 0.62 * mouth * deepest && tip < 0.1 * cells.length;
        }

        /** Whether the outside lies across much of its outline, not counting the details that are drawn within it. */
        boolean isExposed() {
            double shared = (double) Arrays.stream(contacts, 0, open.size()).sum() / Math.max(1, outline);
            return facing(true) > Math.max(0.12, 0.3 * shared);
        }

        /** The share of its outline that has, across it, paper that is known to be outside or to be inside. */
        double facing(boolean side) {
            double length = side ? 0 : contacts[open.size()];
            for (int i = 0; i < open.size(); i++) {
                length += open.get(i).decided && open.get(i).outside == side ? contacts[i] : 0;
            }
            return length / Math.max(1, outline);
        }
    }

    private EdgePaper(boolean[] ink, int width) {
        this.width = width;
        height = ink.length / width;
        owners = new int[ink.length];
    }

    /** The regions of paper that belong to the figure. The ink has been spread by {@code spread} to close its gaps. */
    static List<int[]> inside(boolean[] ink, int width, int spread) {
        return new EdgePaper(ink, width).find(ink, spread);
    }

    private List<int[]> find(boolean[] ink, int spread) {
        List<int[]> inside = new ArrayList<>();
        for (int[] cells : CellRegions.regions(ink, false, width)) {
            long mouth = Arrays.stream(cells).filter(cell -> depth(cell) == 0).count();
            if (mouth <= 0.25 * Math.sqrt(cells.length)) {
                inside.add(cells);
            } else {
                open.add(new Region(cells, ink));
            }
        }
        double widest = open.stream().mapToDouble(Region::openness).max().orElse(0);
        open.stream()
                .filter(region -> region.openness() >= 0.7 * Math.min(1, widest))
                .forEach(region -> region.decide(true));
        if (open.size() > MOST_REGIONS || open.stream().allMatch(region -> region.decided)) {
            return inside;
        }
        Arrays.fill(owners, INK);
        inside.forEach(cells -> own(cells, open.size()));
        for (int i = 0; i < open.size(); i++) {
            own(open.get(i).cells, i);
        }
        measureContacts(spread + (int) Math.ceil(STROKE * Math.max(width, height) / 2));
        for (int round = 0; round < open.size(); round++) {
            List<Region> left = open.stream().filter(region -> !region.decided).toList();
            List<Region> limbs = left.stream().filter(Region::isExposed).toList();
            limbs.forEach(region -> region.decide(region.isWedge()));
            if (limbs.isEmpty()) {
                left.stream()
                        .max(Comparator.comparingDouble(region -> region.facing(false)))
                        .filter(gap -> gap.facing(false) > 0.5)
                        .ifPresent(gap -> gap.decide(true));
            }
        }
        open.stream().filter(region -> region.decided && !region.outside).forEach(region -> inside.add(region.cells));
        return inside;
    }

    private void own(int[] cells, int owner) {
        Arrays.stream(cells).forEach(cell -> owners[cell] = owner);
    }

    /** Grows every region into the ink, and counts where they meet. */
    private void measureContacts(int reach) {
        int[] front = IntStream.range(0, owners.length)
                .filter(cell -> owners[cell] != INK)
                .toArray();
        // Steps along the axes cover a slanting stroke more slowly.
        for (int step = 0; step < 1.4 * reach; step++) {
            IntStream.Builder next = IntStream.builder();
            for (int cell : front) {
                for (int beside : CellRegions.neighbours(cell, width, height)) {
                    if (owners[beside] == INK) {
                        owners[beside] = owners[cell];
                        next.add(beside);
                    }
                }
            }
            front = next.build().toArray();
        }
        for (int cell = 0; cell < owners.length; cell++) {
            int owner = owners[cell];
            if (owner != INK && owner < open.size()) {
                for (int beside : CellRegions.neighbours(cell, width, height)) {
                    if (owners[beside] != INK && owners[beside] != owner) {
                        open.get(owner).contacts[owners[beside]]++;
                    }
                }
            }
        }
    }

    /** How far a cell is from the border. */
    private int depth(int cell) {
        int x = cell % width;
        int y = cell / width;
        return Math.min(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y));
    }
}
