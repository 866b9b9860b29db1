package org.rig2d.importers.internal.psd;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;
import org.rig2d.importers.internal.image.ColourProfile;
import org.rig2d.importers.internal.image.Pixels;

/** Unpacks the planes of one image or channel, one after another, to a byte a pixel. */
final class Planes {
    private static final int RAW = 0;
    private static final int RUNS = 1;
    private static final int PREDICTED_ZIP = 3;
    private static final int BEST_COMPRESSION = 1032;

    private final PsdSection data;
    private final Header header;
    private final int compression;
    private final int width;
    private final int height;
    private final int rowBytes;
    private final PsdSection rowLengths;
    private final @Nullable Inflater inflater;

    /** Refuses data that is too short for {@code count} planes, before any is unpacked. */
    Planes(PsdSection data, Header header, int width, int height, int count) {
        this.data = data;
        this.header = header;
        this.width = width;
        this.height = height;
        compression = data.u16();
        if (compression > PREDICTED_ZIP) {
            throw PsdSection.damaged("there is no compression method " + compression);
        }
        rowBytes = (width * header.depth() + 7) / 8;
        long rows = (long) height * count;
        rowLengths = data.take(compression == RUNS ? rows * (header.large() ? 4 : 2) : 0, "the pixel data");
        long packed = compression == RUNS ? 0 : rows * rowBytes / (compression == RAW ? 1 : BEST_COMPRESSION);
        for (PsdSection lengths = rowLengths.copy(); lengths.left() > 0; ) {
            packed += rowLength(lengths);
        }
        if (packed > data.left()) {
            throw PsdSection.damaged("the pixel data is cut short");
        }
        inflater = compression > RUNS ? new Inflater() : null;
        if (inflater != null) {
            inflater.setInput(data.rest());
        }
    }

    /** The next plane, of that channel; below 0 are alpha and masks. Colour is linear light in a 32-bit file. */
    byte[] next(int channel) {
        boolean isColour = channel >= 0;
        ColourProfile profile = isColour ? header.colours() : ColourProfile.SRGB;
        byte[] plane = new byte[width * height];
        byte[] row = new byte[rowBytes];
        ByteBuffer samples = ByteBuffer.wrap(row);
        for (int y = 0; y < height; y++) {
            unpack(row);
            if (header.depth() == 8) {
                System.arraycopy(row, 0, plane, y * width, width);
                continue;
            }
            for (int x = 0; x < width; x++) {
                plane[y * width + x] = (byte)
                        switch (header.depth()) {
                            case 1 -> ((row[x / 8] >> (7 - x % 8)) & 1) == 1 ? 0 : 255;
                            case 16 -> profile.narrow(channel, samples.getChar(2 * x));
                            default ->
                                isColour
                                        ? Pixels.encoded(samples.getFloat(4 * x))
                                        : Pixels.toByte(255 * samples.getFloat(4 * x));
                        };
            }
        }
        return plane;
    }

    private long rowLength(PsdSection lengths) {
        return header.large() ? lengths.length(false) : lengths.u16();
    }

    private void unpack(byte[] row) {
        if (inflater != null) {
            inflate(inflater, row);
            if (compression == PREDICTED_ZIP) {
                addUp(row);
            }
        } else if (compression == RUNS) {
            unpackRuns(data.take(rowLength(rowLengths), "a row of pixels"), row);
        } else {
            data.read(row, 0, row.length);
        }
    }

    private static void inflate(Inflater from, byte[] row) {
        try {
            for (int at = 0; at < row.length; ) {
                int count = from.inflate(row, at, row.length - at);
                if (count == 0) {
                    throw PsdSection.damaged("the pixel data is cut short");
                }
                at += count;
            }
        } catch (DataFormatException e) {
            throw PsdSection.damaged("the pixel data can't be unpacked");
        }
    }

    /** PackBits. Some programs write a run that overshoots its row, which Photoshop forgives. */
    private static void unpackRuns(PsdSection runs, byte[] row) {
        for (int at = 0; at < row.length; ) {
            int code = (byte) runs.u8();
            int count = Math.min(Math.abs(code) + 1, row.length - at);
            if (code >= 0) {
                runs.read(row, at, count);
                at += count;
            } else if (code != -128) {
                Arrays.fill(row, at, at + count, (byte) runs.u8());
                at += count;
            }
        }
    }

    /** Undoes prediction: each sample is stored as its difference from the one before. */
    private void addUp(byte[] row) {
        if (header.depth() == 16) {
            ByteBuffer words = ByteBuffer.wrap(row);
            for (int at = 2; at < row.length; at += 2) {
                words.putChar(at, (char) (words.getChar(at) + words.getChar(at - 2)));
            }
            return;
        }
        for (int at = 1; at < row.length; at++) {
            row[at] = (byte) (row[at] + row[at - 1]);
        }
        if (header.depth() == 32) {
            // A row holds the first bytes of all its floats, then the second bytes, and so on.
            byte[] sorted = row.clone();
            for (int at = 0; at < row.length; at++) {
                row[at] = sorted[at % 4 * width + at / 4];
            }
        }
    }
}
