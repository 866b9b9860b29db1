package org.rig2d.export.internal.video;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.H264Utils;
import org.jcodec.codecs.h264.encode.EncodedMB;
import org.jcodec.codecs.h264.encode.MBEncoderI16x16;
import org.jcodec.codecs.h264.io.CAVLC;
import org.jcodec.codecs.h264.io.model.NALUnit;
import org.jcodec.codecs.h264.io.model.NALUnitType;
import org.jcodec.codecs.h264.io.model.PictureParameterSet;
import org.jcodec.codecs.h264.io.model.RefPicMarkingIDR;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.codecs.h264.io.model.SliceHeader;
import org.jcodec.codecs.h264.io.model.SliceType;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.codecs.h264.io.write.CAVLCWriter;
import org.jcodec.codecs.h264.io.write.SliceHeaderWriter;
import org.jcodec.common.io.BitWriter;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Picture;
import org.jcodec.common.model.Size;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;

/**
 * Frames as Constrained Baseline H.264, from jcodec's parts. Its own encoder codes every block of every frame, and
 * its deblocking drifts from a decoder's. This one skips the blocks that have not changed, and turns deblocking off.
 */
final class AvcFrames {
    /** Below 16, jcodec's deblocking changes nothing. */
    private static final int QUANTISER = 15;

    private static final int KEY_INTERVAL = 30;
    private static final int MOST_BYTES_A_BLOCK = 1200;

    /** The macroblock type I_16x16 with DC prediction and all coefficients, and how much more it is in a P slice. */
    private static final int INTRA = 23;

    private static final int IN_P_SLICE = 5;

    /** Levels with their most blocks a frame and a second, from table A-1 of the standard. */
    private static final int[][] LEVELS = {
        {41, 8192, 245_760}, {42, 8704, 522_240}, {51, 36_864, 983_040}, {52, 36_864, 2_073_600}
    };

    private final SeqParameterSet sps;
    private final PictureParameterSet pps;
    private final int columns;
    private final int rows;
    private final ByteBuffer slice;

    /** Each block as a decoder has it, which its neighbours are predicted from. */
    private final EncodedMB[] decoded;

    private @Nullable Picture last;
    private int count;

    /** Width and height are even. */
    AvcFrames(int width, int height, double fps) {
        columns = (width + 15) / 16;
        rows = (height + 15) / 16;
        H264Encoder usual = H264Encoder.createH264Encoder();
        usual.setKeyInterval(KEY_INTERVAL);
        sps = usual.initSPS(new Size(width, height));
        sps.constraintSet0Flag = true;
        sps.constraintSet1Flag = true;
        sps.direct8x8InferenceFlag = true;
        sps.picOrderCntType = 2;
        sps.levelIdc = Arrays.stream(LEVELS)
                .filter(level -> columns * rows <= level[1] && columns * rows * fps <= level[2])
                .mapToInt(level -> level[0])
                .findFirst()
                .orElse(62);
        sps.vuiParams = colours();
        pps = usual.initPPS();
        pps.deblockingFilterControlPresentFlag = true;
        slice = ByteBuffer.allocate(64 + columns * rows * MOST_BYTES_A_BLOCK);
        decoded = new EncodedMB[columns * rows];
        Arrays.setAll(decoded, block -> new EncodedMB());
    }

    /** As {@link Yuv} makes them, of sRGB art. */
    private static VUIParameters colours() {
        VUIParameters vui = new VUIParameters();
        vui.videoSignalTypePresentFlag = true;
        vui.videoFormat = 5;
        vui.colourDescriptionPresentFlag = true;
        vui.colourPrimaries = 1;
        vui.transferCharacteristics = 13;
        vui.matrixCoefficients = 1;
        vui.chromaLocInfoPresentFlag = true;
        vui.chromaSampleLocTypeTopField = 1;
        vui.chromaSampleLocTypeBottomField = 1;
        return vui;
    }

    boolean nextIsKey() {
        return count % KEY_INTERVAL == 0;
    }

    /** The next frame's units, each after a start code. */
    ByteBuffer encode(Bitmap image) {
        boolean key = nextIsKey();
        Picture picture = pictureOf(image);
        SliceHeader header = new SliceHeader();
        header.sps = sps;
        header.pps = pps;
        header.sliceType = key ? SliceType.I : SliceType.P;
        header.refPicMarkingIDR = key ? new RefPicMarkingIDR(false, false) : null;
        header.frameNum = count++ % KEY_INTERVAL;
        header.sliceQpDelta = QUANTISER - 26;
        header.disableDeblockingFilterIdc = 1;
        BitWriter bits = new BitWriter(slice.clear());
        SliceHeaderWriter.write(header, key, 3, bits);
        writeBlocks(picture, key ? null : last, bits);
        bits.write1Bit(1);
        bits.flush();
        last = picture;

        ByteBuffer out = ByteBuffer.allocate(256 + slice.position() * 3 / 2);
        if (key) {
            start(out, NALUnitType.SPS).put(H264Utils.writeSPS(sps, 64));
            start(out, NALUnitType.PPS).put(H264Utils.writePPS(pps, 64));
        }
        H264Utils.escapeNAL(slice.flip(), start(out, key ? NALUnitType.IDR_SLICE : NALUnitType.NON_IDR_SLICE));
        return out.flip();
    }

    private static ByteBuffer start(ByteBuffer out, NALUnitType type) {
        new NALUnit(type, 3).write(out.putInt(1));
        return out;
    }

    /** jcodec's samples are signed. */
    private Picture pictureOf(Bitmap image) {
        Yuv yuv = Yuv.of(image, 16 * columns, 16 * rows);
        byte[][] planes = {yuv.y(), yuv.u(), yuv.v()};
        for (byte[] plane : planes) {
            for (int i = 0; i < plane.length; i++) {
                plane[i] ^= (byte) 0x80;
            }
        }
        return Picture.createPicture(16 * columns, 16 * rows, planes, ColorSpace.YUV420J);
    }

    private void writeBlocks(Picture picture, @Nullable Picture before, BitWriter bits) {
        CAVLC[] coders = {new CAVLC(sps, pps, 2, 2), new CAVLC(sps, pps, 1, 1), new CAVLC(sps, pps, 1, 1)};
        byte[][] left = {new byte[16], new byte[8], new byte[8]};
        byte[][] above = {new byte[16 * columns], new byte[8 * columns], new byte[8 * columns]};
        MBEncoderI16x16 intra = new MBEncoderI16x16(coders, left, above);
        int skipped = 0;
        for (int block = 0; block < decoded.length; block++) {
            int x = block % columns;
            int y = block / columns;
            boolean skips = before != null && isSame(picture, before, x, y);
            if (!skips) {
                if (before != null) {
                    CAVLCWriter.writeUE(bits, skipped);
                }
                CAVLCWriter.writeUE(bits, before == null ? INTRA : INTRA + IN_P_SLICE);
                intra.encodeMacroblock(picture, x, y, bits, decoded[block], null, null, QUANTISER, 0);
            }
            skipped = skips ? skipped + 1 : 0;
            for (int plane = 0; plane < 3; plane++) {
                int side = left[plane].length;
                byte[] pixels = decoded[block].getPixels().getPlaneData(plane);
                System.arraycopy(pixels, side * (side - 1), above[plane], x * side, side);
                for (int i = 0; i < side; i++) {
                    left[plane][i] = pixels[i * side + side - 1];
                }
                for (int i = 0; skips && i < side / 4; i++) {
                    coders[plane].setZeroCoeff(x * side / 4 + i, i);
                }
            }
        }
        if (skipped > 0) {
            CAVLCWriter.writeUE(bits, skipped);
        }
    }

    private boolean isSame(Picture one, Picture other, int x, int y) {
        for (int plane = 0; plane < 3; plane++) {
            int side = plane == 0 ? 16 : 8;
            for (int row = y * side; row < (y + 1) * side; row++) {
                int at = (row * columns + x) * side;
                if (!Arrays.equals(one.getPlaneData(plane), at, at + side, other.getPlaneData(plane), at, at + side)) {
                    return false;
                }
            }
        }
        return true;
    }
}
