package org.rig2d.studio.internal.shape;

/** Paints what a limb hid. A pixel is of the body if the body lies on both sides of it, and takes its colour from those. */
public final class Backfill {
    private static final int[][] WAYS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {2, 1}, {2, -1}, {1, 2}, {1, -2}};

    private final int[] argb;
    private final boolean[] hole;
    private final int width;
    private final int height;
    private final float longest;

    /** Red, green, blue and weight for each pixel. */
    private final float[] sums;

    private final byte[] votes;

    private Backfill(int[] argb, boolean[] hole, int width, float longest) {
        this.longest = longest;
        this.argb = argb;
        this.hole = hole;
        this.width = width;
        height = argb.length / width;
        sums = new float[4 * argb.length];
        votes = new byte[argb.length];
    }

    /** The pixels, in rows of that width, with each of the hole's either painted or cleared. No span of more than {@code longest} pixels is bridged. */
    public static int[] of(int[] argb, boolean[] hole, int width, float longest) {
        Backfill fill = new Backfill(argb, hole, width, longest);
        for (int[] way : WAYS) {
            for (int i = 0; i < argb.length; i++) {
                int before = fill.index(i % width - way[0], i / width - way[1]);
                if (hole[i] && before >= 0 && !hole[before] && argb[before] >>> 24 > 200) {
                    fill.bridge(before, way[0], way[1]);
                }
            }
        }
        int[] filled = argb.clone();
        for (int i = 0; i < filled.length; i++) {
            filled[i] = hole[i] ? fill.colour(i) : filled[i];
        }
        return filled;
    }

    /** Short spans between like colours count most, which carries a belt or a stripe across. */
    private void bridge(int from, int across, int down) {
        int x = from % width;
        int y = from / width;
        int steps = 1;
        int to = index(x + across, y + down);
        while (to >= 0 && hole[to]) {
            steps++;
            to = index(x + steps * across, y + steps * down);
        }
        if (to < 0 || argb[to] >>> 24 <= 200 || steps * Math.sqrt(across * across + down * down) > longest) {
            return;
        }
        float unlike = 0.03f + CellColours.difference(argb[from], argb[to]);
        float weight = 1 / (unlike * unlike * unlike * steps * steps * (across * across + down * down));
        for (int step = 1; step < steps; step++) {
            int at = index(x + step * across, y + step * down);
            for (int channel = 0; channel < 3; channel++) {
                int near = argb[from] >> 8 * channel & 255;
                sums[4 * at + channel] +=
                        weight * (near + ((argb[to] >> 8 * channel & 255) - near) * (float) step / steps);
            }
            sums[4 * at + 3] += weight;
            votes[at]++;
        }
    }

    private int colour(int at) {
        int colour = votes[at] > 0 ? 0xff000000 : 0;
        for (int channel = 0; channel < 3 && votes[at] > 0; channel++) {
            colour |= Math.min(255, Math.round(sums[4 * at + channel] / sums[4 * at + 3])) << 8 * channel;
        }
        return colour;
    }

    private int index(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
    }
}
