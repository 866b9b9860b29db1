package org.rig2d.studio.internal.shape;

import java.util.List;
import org.rig2d.core.Vec2;

/** The colours of a silhouette's cells, for finding the lines inside it. Contrasts run from 0 to 1. */
final class CellColours {
    private static final int MOST_SAMPLES = 3;

    private final Silhouette shape;
    private final int[] colours;
    private final float[] darkest;

    /** {@code pictures} are from back to front. */
    CellColours(Silhouette shape, List<PlacedImage> pictures) {
        this.shape = shape;
        colours = new int[shape.size()];
        darkest = new float[shape.size()];
        int samples = (int) Math.max(
                1, Math.min(MOST_SAMPLES, Math.ceil(shape.cell / pictures.get(0).pixel())));
        for (int cell : shape.cells()) {
            Vec2 centre = shape.centre(cell);
            darkest[cell] = Float.POSITIVE_INFINITY;
            for (int i = 0; i < samples * samples; i++) {
                int row = i / samples;
                float x = centre.x() + ((i % samples + 0.5f) / samples - 0.5f) * shape.cell;
                float y = centre.y() + ((row + 0.5f) / samples - 0.5f) * shape.cell;
                int colour = 0;
                for (int layer = pictures.size() - 1; layer >= 0 && colour == 0; layer--) {
                    colour = pictures.get(layer).solidColour(x, y);
                }
                // The darkest stands for the cell, so that a thin line stays unbroken.
                if (colour != 0 && lightness(colour) < darkest[cell]) {
                    darkest[cell] = lightness(colour);
                    colours[cell] = colour;
                }
            }
        }
    }

    /** How much darker a cell is than both its neighbours that many steps away, for lines of up to {@code reach} steps' half width. */
    float ink(int cell, int step, int reach) {
        float before = 0;
        float after = 0;
        for (int i = 1; i <= reach; i++) {
            before = Math.max(before, has(cell - i * step) ? darkest[cell - i * step] : 0);
            after = Math.max(after, has(cell + i * step) ? darkest[cell + i * step] : 0);
        }
        float ground = Math.min(before, after);
        // The eye judges by ratio: a black line shows well on a dark coat.
        return has(cell) ? Math.max(0, ground - darkest[cell]) / (0.4f + 0.6f * ground) : 0;
    }

    /** How much the colour changes across a cell. */
    float change(int cell, int step) {
        if (!has(cell - step) || !has(cell + step)) {
            return 0;
        }
        return difference(colours[cell - step], colours[cell + step]);
    }

    static float difference(int one, int other) {
        int most = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            most = Math.max(most, Math.abs((one >> shift & 255) - (other >> shift & 255)));
        }
        return most / 255f;
    }

    /** 0 outside the art. */
    float lightnessAt(int cell) {
        return has(cell) ? darkest[cell] : 0;
    }

    boolean has(int cell) {
        return cell >= 0 && cell < shape.size() && colours[cell] != 0;
    }

    private static float lightness(int argb) {
        return (0.3f * (argb >> 16 & 255) + 0.59f * (argb >> 8 & 255) + 0.11f * (argb & 255)) / 255;
    }
}
