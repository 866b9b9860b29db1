package org.rig2d.export.internal.atlas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Lays rectangles out on as few and as small pages as it can find, largest first, each at the lowest place of a skyline. */
public final class RectanglePacker {
    /** The widths that are tried for a page, as shares of the side of a square that would just hold everything. */
    private static final double[] WIDTHS = {0.7, 0.85, 1, 1.07, 1.15, 1.25, 1.4, 1.6, 2};

    /** A rectangle's width and height. */
    public record Size(int width, int height) {}

    /** Where the rectangle of that index went. A turned one lies a quarter turn clockwise, its height along x. */
    public record Place(int index, int x, int y, boolean turned) {}

    /** A page, no larger than its rectangles need. */
    public record Page(int width, int height, List<Place> places) {}

    private final List<Size> sizes;
    private final int side;
    private final boolean mayTurn;

    private RectanglePacker(List<Size> sizes, int side, boolean mayTurn) {
        this.sizes = sizes;
        this.side = side;
        this.mayTurn = mayTurn;
    }

    /** A rectangle that is larger than {@code side} gets a page of its own size. */
    public static List<Page> pack(List<Size> sizes, int side, boolean mayTurn) {
        return new RectanglePacker(sizes, side, mayTurn).pages();
    }

    private List<Page> pages() {
        List<Page> pages = new ArrayList<>();
        List<Integer> waiting = new ArrayList<>();
        IntStream.range(0, sizes.size())
                .boxed()
                .sorted(Comparator.comparingInt(index -> -longSide(index)))
                .forEach(index -> {
                    Size size = sizes.get(index);
                    if (longSide(index) > side) {
                        pages.add(new Page(size.width(), size.height(), List.of(new Place(index, 0, 0, false))));
                    } else {
                        waiting.add(index);
                    }
                });
        while (!waiting.isEmpty()) {
            Page page = smallest(waiting);
            pages.add(page);
            boolean[] placed = new boolean[sizes.size()];
            page.places().forEach(place -> placed[place.index()] = true);
            waiting.removeIf(index -> placed[index]);
        }
        return pages;
    }

    private int longSide(int index) {
        return Math.max(sizes.get(index).width(), sizes.get(index).height());
    }

    private Page smallest(List<Integer> waiting) {
        Page best = fill(waiting, side);
        if (best.places().size() < waiting.size()) {
            return best;
        }
        double square = Math.sqrt(waiting.stream()
                .mapToDouble(index ->
                        (double) sizes.get(index).width() * sizes.get(index).height())
                .sum());
        for (double share : WIDTHS) {
            Page page = fill(waiting, (int) Math.min(side, square * share));
            if (page.places().size() == waiting.size() && cost(page) < cost(best)) {
                best = page;
            }
        }
        return best;
    }

    /** Its area, and a little for being long and thin. */
    private static double cost(Page page) {
        double longSide = Math.max(page.width(), page.height());
        return (double) page.width() * page.height() + 0.05 * longSide * longSide;
    }

    private Page fill(List<Integer> waiting, int width) {
        Skyline skyline = new Skyline(width);
        List<Place> places = new ArrayList<>();
        int right = 0;
        int bottom = 0;
        for (int index : waiting) {
            Size size = sizes.get(index);
            Skyline.Spot upright = skyline.lowest(size.width(), size.height());
            Skyline.Spot lying = mayTurn ? skyline.lowest(size.height(), size.width()) : upright;
            boolean turned = lying.bottom() < upright.bottom();
            Skyline.Spot spot = turned ? lying : upright;
            if (spot.bottom() <= side) {
                skyline.take(spot);
                places.add(new Place(index, spot.left(), spot.top(), turned));
                right = Math.max(right, spot.right());
                bottom = Math.max(bottom, spot.bottom());
            }
        }
        return new Page(right, bottom, places);
    }
}
