package org.rig2d.app.editor.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.rig2d.core.Rgba;

/** Colours as dichromats see them, by Machado, Oliveira and Fernandes (2009) at severity 1, and their CIE76 distances. */
class PaletteTest {
    /** About ten times the least difference that can be seen, which is 2.3. */
    private static final double APART = 23;

    private static final Palette SAFE = Palette.COLOUR_BLIND;

    /** Each is a matrix on linear sRGB, by rows. */
    enum Sight {
        FULL(1, 0, 0, 0, 1, 0, 0, 0, 1),
        PROTAN(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998),
        DEUTAN(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881),
        TRITAN(1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900);

        private final double[] matrix;

        Sight(double... matrix) {
            this.matrix = matrix;
        }

        /** L*, a* and b* under D65. */
        Vector3d lab(Rgba colour) {
            double[] linear = Arrays.stream(new double[] {colour.r(), colour.g(), colour.b()})
                    .map(level -> level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4))
                    .toArray();
            double[] seen = Arrays.stream(times(matrix, linear))
                    .map(level -> Math.max(0, Math.min(1, level)))
                    .toArray();
            double[] xyz =
                    times(new double[] {0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505}, seen);
            double y = curve(xyz[1]);
            return new Vector3d(116 * y - 16, 500 * (curve(xyz[0] / 0.9505) - y), 200 * (y - curve(xyz[2] / 1.089)));
        }

        double nearest(List<Rgba> colours) {
            double least = Double.MAX_VALUE;
            for (int i = 0; i < colours.size(); i++) {
                for (Rgba other : colours.subList(0, i)) {
                    least = Math.min(least, lab(colours.get(i)).distance(lab(other)));
                }
            }
            return least;
        }

        private static double curve(double share) {
            return share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16.0 / 116;
        }

        private static double[] times(double[] rows, double[] column) {
            double[] product = new double[3];
            for (int i = 0; i < rows.length; i++) {
                product[i / 3] += rows[i] * column[i % 3];
            }
            return product;
        }
    }

    @Test
    void theMeasureGivesRedItsPublishedPlaceAndFindsTheUsualColoursWanting() {
        assertEquals(0, Sight.FULL.lab(Sketch.rgb(0xff0000)).distance(53.24, 80.09, 67.20), 0.1);
        assertTrue(Sight.DEUTAN.nearest(Palette.USUAL.bones()) < APART / 2);
        assertTrue(Sight.DEUTAN.nearest(Palette.USUAL.heat()) < APART);
    }

    @ParameterizedTest
    @EnumSource
    void coloursThatAreShownTogetherAreFarApart(Sight sight) {
        for (List<Rgba> together : List.of(
                List.of(SAFE.left(), SAFE.right(), BoneOverlay.MIDDLE, Sketch.SELECTED),
                List.of(SAFE.red(), SAFE.green()),
                SAFE.heat(),
                SAFE.bones())) {
            assertTrue(sight.nearest(together) >= APART, sight.nearest(together) + " in " + together);
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachTenthMoreWeightIsVisiblyLighter(Sight sight) {
        for (int tenth = 1; tenth <= 10; tenth++) {
            double step = sight.lab(SAFE.heatOf(tenth / 10f)).x - sight.lab(SAFE.heatOf((tenth - 1) / 10f)).x;
            assertTrue(step > 2.3, step + " at " + tenth);
        }
    }
}
