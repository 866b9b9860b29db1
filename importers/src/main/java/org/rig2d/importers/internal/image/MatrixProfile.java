package org.rig2d.importers.internal.image;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/** A colour space of three tone curves and three primaries. Colours that sRGB lacks are clipped. */
final class MatrixProfile implements ColourProfile {
    /** The x and y of white, red, green and blue. */
    static final List<Double> SRGB_PRIMARIES = List.of(0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06);

    /** The steps of the table that encodes light. Near black, each is a fifth of a level. */
    private static final int STEPS = 1 << 14;

    private static final byte[] ENCODED = encodingTable();

    private final Matrix3d toSrgb;
    private final double[][] light = new double[3][];

    private MatrixProfile(List<DoubleUnaryOperator> curves, Matrix3d toSrgb) {
        this.toSrgb = toSrgb;
        for (int channel = 0; channel < 3; channel++) {
            light[channel] = IntStream.range(0, 256)
                    .mapToDouble(level -> level / 255.0)
                    .map(curves.get(channel))
                    .toArray();
        }
    }

    /** {@code curves} take each channel from 0..1 to light, and {@code toXyz} takes that to XYZ under the D50 white. */
    static ColourProfile of(List<DoubleUnaryOperator> curves, Matrix3d toXyz) {
        return between(curves, toXyz(SRGB_PRIMARIES).invert().mul(toXyz));
    }

    /** With one curve for all channels, and primaries listed as in {@link #SRGB_PRIMARIES}. */
    static ColourProfile of(DoubleUnaryOperator curve, List<Double> primaries) {
        return of(List.of(curve, curve, curve), toXyz(primaries));
    }

    /** The many sRGB profiles in use differ from each other by their rounding. */
    private static ColourProfile between(List<DoubleUnaryOperator> curves, Matrix3d toSrgb) {
        boolean samePrimaries = toSrgb.equals(new Matrix3d(), 0.005);
        MatrixProfile profile = new MatrixProfile(curves, samePrimaries ? new Matrix3d() : toSrgb);
        boolean sameCurves = IntStream.range(0, 3 * 256)
                .allMatch(i -> Math.abs(encoded(profile.light[i / 256][i % 256]) - i % 256) <= 1);
        return samePrimaries && sameCurves ? SRGB : profile;
    }

    /** The primaries are scaled to add up to their white, which Bradford's transform then takes to D50. */
    private static Matrix3d toXyz(List<Double> xy) {
        Vector3d white = xyz(xy, 0).div(xy.get(1));
        Matrix3d primaries = new Matrix3d(xyz(xy, 2), xyz(xy, 4), xyz(xy, 6));
        primaries.scale(new Matrix3d(primaries).invert().transform(new Vector3d(white)));
        Matrix3d cones = new Matrix3d(0.8951, -0.7502, 0.0389, 0.2664, 1.7135, -0.0685, -0.1614, 0.0367, 1.0296);
        Vector3d gains = cones.transform(new Vector3d(0.9642, 1, 0.8249)).div(cones.transform(white));
        return new Matrix3d(cones).invert().scale(gains).mul(cones).mul(primaries);
    }

    private static Vector3d xyz(List<Double> xy, int at) {
        return new Vector3d(xy.get(at), xy.get(at + 1), 1 - xy.get(at) - xy.get(at + 1));
    }

    @Override
    public void convert(int[] pixels) {
        Vector3d colour = new Vector3d();
        for (int i = 0; i < pixels.length; i++) {
            int pixel = pixels[i];
            toSrgb.transform(
                    colour.set(light[0][pixel >> 16 & 255], light[1][pixel >> 8 & 255], light[2][pixel & 255]));
            pixels[i] = Pixels.pack(pixel >>> 24, encoded(colour.x), encoded(colour.y), encoded(colour.z));
        }
    }

    @Override
    public int narrow(int channel, int sample) {
        // Between the levels of a byte, a tone curve is as good as straight.
        int level = Math.min(254, sample / 257);
        double below = light[channel][level];
        return encoded(below + (light[channel][level + 1] - below) * (sample / 257.0 - level));
    }

    @Override
    public ColourProfile narrowed() {
        return between(List.of(Pixels::light, Pixels::light, Pixels::light), toSrgb);
    }

    private static int encoded(double light) {
        return ENCODED[(int) (Math.max(0, Math.min(1, light)) * STEPS + 0.5)] & 0xff;
    }

    private static byte[] encodingTable() {
        byte[] table = new byte[STEPS + 1];
        for (int i = 0; i <= STEPS; i++) {
            table[i] = (byte) Pixels.encoded((double) i / STEPS);
        }
        return table;
    }
}
