package org.rig2d.importers.internal.image;

import java.util.List;
import org.rig2d.core.Bitmap;
import org.rig2d.importers.internal.ImportLimits;

/** Finds the figure on a sheet of paper: its ink, and whatever the ink encloses. */
public final class Cutout {
    /** Gaps in a line up to twice this share of the picture's longer side are closed. */
    private static final double GAP = 0.008;
    /** Marks smaller than this share of the figure are dirt. */
    private static final double DIRT = 0.004;

    private static final int RIM = 2;

    private final Bitmap picture;
    private final PaperShade paper;
    private final int width;
    private final float[] contrast;

    public Cutout(Bitmap picture, PaperShade paper) {
        ImportLimits.checkMemory(28L * picture.argb().length, "removing the background");
        this.picture = picture;
        this.paper = paper;
        width = picture.width();
        contrast = new float[picture.argb().length];
        for (int i = 0; i < contrast.length; i++) {
            contrast[i] = (float) PaperShade.distance(picture.argb()[i], paper.at(i % width, i / width));
        }
    }

    public Bitmap bitmap() {
        boolean[] figure = figure();
        boolean[] core = CellRegions.spread(figure, false, width, 1);
        int[] argb = new int[figure.length];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = core[i] ? picture.argb()[i] : figure[i] ? rim(i) : 0;
        }
        return new Bitmap(width, picture.height(), argb);
    }

    private boolean[] figure() {
        boolean[] ink = new boolean[contrast.length];
        for (int i = 0; i < ink.length; i++) {
            ink[i] = contrast[i] > paper.inkThreshold();
        }
        int radius = Math.max(1, (int) Math.round(GAP * Math.max(width, picture.height())));
        for (int[] mark : CellRegions.regions(ink, true, width)) {
            if (mark.length < radius * radius / 8 && !paper.isFlat()) {
                set(ink, mark, false);
            }
        }
        boolean[] closed = CellRegions.spread(ink, true, width, radius);
        EdgePaper.inside(closed, width, radius).forEach(region -> set(closed, region, true));
        boolean[] figure = CellRegions.spread(closed, false, width, radius);
        // Closing the gaps also webbed every sharp corner; the paper takes back a little of that.
        for (int step = 0; step < RIM; step++) {
            figure = CellRegions.spread(figure, false, width, 1);
            for (int i = 0; i < ink.length; i++) {
                figure[i] |= ink[i];
            }
        }
        List<int[]> parts = CellRegions.regions(figure, true, width);
        int largest = parts.stream().mapToInt(part -> part.length).max().orElse(0);
        for (int[] part : parts) {
            if (part.length < DIRT * largest && !paper.isFlat()) {
                set(figure, part, false);
            }
        }
        return figure;
    }

    /** A pixel of the outline is a blend of paper and of the strongest colour near it. */
    private int rim(int at) {
        int x = at % width;
        int y = at / width;
        float strongest = (float) paper.inkThreshold();
        for (int row = Math.max(0, y - RIM); row <= Math.min(picture.height() - 1, y + RIM); row++) {
            for (int column = Math.max(0, x - RIM); column <= Math.min(width - 1, x + RIM); column++) {
                strongest = Math.max(strongest, contrast[row * width + column]);
            }
        }
        return Pixels.unblended(picture.argb()[at], paper.at(x, y), Pixels.toByte(255 * contrast[at] / strongest));
    }

    private static void set(boolean[] cells, int[] region, boolean value) {
        for (int cell : region) {
            cells[cell] = value;
        }
    }
}
