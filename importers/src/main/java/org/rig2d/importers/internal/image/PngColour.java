package org.rig2d.importers.internal.image;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** The colour chunks of a PNG. Of those that can be used the first counts: cICP, iCCP, sRGB, then cHRM with gAMA. */
final class PngColour {
    static final List<String> CHUNKS = List.of("cICP", "iCCP", "sRGB", "cHRM", "gAMA");

    private static final int PROFILE_BYTES = 16 << 20;
    private static final List<Double> SMPTE_170 = List.of(0.3127, 0.329, 0.63, 0.34, 0.31, 0.595, 0.155, 0.07);

    /** By their codes in ITU-T H.273. */
    private static final Map<Integer, List<Double>> PRIMARIES = Map.of(
            1, MatrixProfile.SRGB_PRIMARIES,
            5, List.of(0.3127, 0.329, 0.64, 0.33, 0.29, 0.6, 0.15, 0.06),
            6, SMPTE_170,
            7, SMPTE_170,
            9, List.of(0.3127, 0.329, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046),
            11, List.of(0.314, 0.351, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06),
            12, List.of(0.3127, 0.329, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06));

    private PngColour() {}

    /** Null if the file has a profile or code points, and nothing of what it has can be used. */
    static @Nullable ColourProfile of(Map<String, ByteBuffer> chunks, int channels) {
        ByteBuffer codes = chunks.get("cICP");
        ByteBuffer icc = chunks.get("iCCP");
        ColourProfile profile = codes == null ? null : ofCodes(codes);
        if (profile == null && icc != null) {
            profile = IccProfiles.read(unpacked(icc), channels);
        }
        if (profile != null || chunks.containsKey("sRGB")) {
            return profile != null ? profile : ColourProfile.SRGB;
        }
        profile = ofNumbers(chunks.get("gAMA"), channels == 1 ? null : chunks.get("cHRM"));
        return profile == ColourProfile.SRGB && (codes != null || icc != null) ? null : profile;
    }

    private static @Nullable ColourProfile ofCodes(ByteBuffer codes) {
        if (codes.limit() != 4 || codes.get(2) != 0) {
            return null;
        }
        List<Double> primaries = PRIMARIES.get((int) codes.get(0));
        DoubleUnaryOperator curve =
                switch (codes.get(1)) {
                    case 1, 6, 14, 15 -> x -> x < 0.081 ? x / 4.5 : StrictMath.pow((x + 0.099) / 1.099, 1 / 0.45);
                    case 4 -> x -> StrictMath.pow(x, 2.2);
                    case 5 -> x -> StrictMath.pow(x, 2.8);
                    case 8 -> x -> x;
                    case 13 -> Pixels::light;
                    default -> null;
                };
        if (primaries == null || curve == null) {
            return null;
        }
        // Video's narrow range runs from 16 to 235.
        return MatrixProfile.of(
                codes.get(3) == 0 ? curve.compose(x -> Math.max(0, (255 * x - 16) / 219)) : curve, primaries);
    }

    /** A name, a zero, the method of compression, and the profile. */
    private static byte[] unpacked(ByteBuffer chunk) {
        byte[] bytes = new byte[chunk.limit()];
        chunk.get(0, bytes);
        int start = IntStream.range(0, bytes.length)
                        .filter(i -> bytes[i] == 0)
                        .findFirst()
                        .orElse(bytes.length)
                + 2;
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(bytes, start, bytes.length))) {
            return in.readNBytes(PROFILE_BYTES);
        } catch (IOException damaged) {
            return new byte[0];
        }
    }

    private static ColourProfile ofNumbers(@Nullable ByteBuffer gammaChunk, @Nullable ByteBuffer xy) {
        double gamma = gammaChunk == null || gammaChunk.limit() != 4 ? 0 : gammaChunk.getInt(0) / 1e5;
        List<Double> primaries = xy == null || xy.limit() != 32
                ? List.of()
                : IntStream.range(0, 8).mapToObj(i -> xy.getInt(4 * i) / 1e5).toList();
        boolean stated = primaries.stream().distinct().count() > 3
                && primaries.get(1) > 0
                && primaries.stream().allMatch(share -> Math.abs(share) <= 1);
        // Painting programs show such samples as they are stored, whatever gamma an old or careless writer gave.
        if (!stated
                || IntStream.range(0, 8)
                        .allMatch(i -> Math.abs(primaries.get(i) - MatrixProfile.SRGB_PRIMARIES.get(i)) < 0.002)) {
            return ColourProfile.SRGB;
        }
        // A gamma of about 1/2.2 is how programs spell sRGB's curve.
        boolean usual = gamma <= 0 || Math.abs(2.2 * gamma - 1) < 0.05;
        return MatrixProfile.of(usual ? Pixels::light : x -> StrictMath.pow(x, 1 / gamma), primaries);
    }
}
