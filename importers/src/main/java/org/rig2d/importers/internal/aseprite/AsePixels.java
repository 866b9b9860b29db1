package org.rig2d.importers.internal.aseprite;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.image.ColourProfile;
import org.rig2d.importers.internal.image.IccProfiles;
import org.rig2d.importers.internal.image.Pixels;

/** Turns the stored pixels and tiles of an Aseprite document into colours. */
final class AsePixels {
    private final int bytesEach;
    private final int clearIndex;
    private final int[] palette = new int[256];
    private final Map<Integer, Tileset> tilesets = new HashMap<>();
    private ColourProfile profile = ColourProfile.SRGB;
    private boolean hasNewPalette;
    private long held;

    private record Tileset(int count, int width, int height, byte[] pixels) {}

    AsePixels(int depth, int clearIndex) {
        if (depth != 8 && depth != 16 && depth != 32) {
            throw new RigException("it has " + depth + " bits a pixel; the file is damaged");
        }
        bytesEach = depth / 8;
        this.clearIndex = clearIndex;
    }

    /** Takes a chunk that says what pixels mean, and passes over any other. */
    void take(int type, ByteBuffer chunk, RigBuilder rig) {
        switch (type) {
            case 0x0004, 0x0011 -> oldPalette(chunk, type == 0x0004 ? 255 : 63);
            case 0x2019 -> palette(chunk);
            case 0x2007 -> profile(chunk, rig);
            case 0x2023 -> tileset(chunk);
            default -> {}
        }
    }

    private void oldPalette(ByteBuffer chunk, int brightest) {
        int index = 0;
        for (int packets = hasNewPalette ? 0 : chunk.getChar(); packets > 0; packets--) {
            index += chunk.get() & 0xff;
            for (int left = ((chunk.get() - 1) & 0xff) + 1; left > 0; left--) {
                int colour = 0xff;
                for (int c = 0; c < 3; c++) {
                    colour = colour << 8 | Pixels.toByte((chunk.get() & 0xff) * 255.0 / brightest);
                }
                palette[index++ & 0xff] = colour;
            }
        }
    }

    private void palette(ByteBuffer chunk) {
        hasNewPalette = true;
        int last = Math.min(255, chunk.getInt(8));
        chunk.position(20);
        for (int index = chunk.getInt(4); index <= last; index++) {
            boolean named = (chunk.getChar() & 1) != 0;
            palette[index] = Integer.rotateRight(Integer.reverseBytes(chunk.getInt()), 8);
            if (named) {
                AsepriteReader.text(chunk);
            }
        }
    }

    private void profile(ByteBuffer chunk, RigBuilder rig) {
        if (chunk.getChar(0) == 2) {
            byte[] icc = new byte[chunk.remaining() - Math.min(20, chunk.remaining())];
            chunk.get(20, icc);
            ColourProfile read = IccProfiles.read(icc, bytesEach == 2 ? 1 : 3);
            if (read == null) {
                rig.warn(IccProfiles.UNUSABLE);
            } else {
                profile = read;
            }
        }
    }

    private void tileset(ByteBuffer chunk) {
        int flags = chunk.getInt(4);
        int count = chunk.getInt(8);
        int width = chunk.getChar(12);
        int height = chunk.getChar(14);
        AsepriteReader.text(chunk.position(32));
        if ((flags & 2) != 0) {
            chunk.position(chunk.position() + ((flags & 1) != 0 ? 12 : 4));
            ImportLimits.checkSides(width, height);
            tilesets.put(
                    chunk.getInt(0),
                    new Tileset(
                            count,
                            width,
                            height,
                            inflated(chunk, Integer.toUnsignedLong(count) * width * height * bytesEach)));
        }
    }

    /** The picture of a cel, whose chunk stands at its width. */
    Bitmap image(ByteBuffer chunk, boolean compressed, boolean background) {
        int width = chunk.getChar();
        int height = chunk.getChar();
        int[] argb = allot(width, height);
        byte[] stored =
                compressed ? inflated(chunk, (long) argb.length * bytesEach) : new byte[argb.length * bytesEach];
        if (!compressed) {
            chunk.get(stored);
        }
        Arrays.setAll(argb, i -> colour(stored, i, background));
        return profile.converted(new Bitmap(width, height, argb));
    }

    /** As {@link #image}, of a tilemap. Null if its tiles are in another file. */
    @Nullable
    Bitmap tiles(ByteBuffer chunk, int tileset) {
        Tileset set = tilesets.get(tileset);
        if (set == null) {
            return null;
        }
        int columns = chunk.getChar();
        int rows = chunk.getChar();
        if (chunk.getChar() != 32) {
            throw new RigException("a tilemap's tiles are not of 32 bits; the file is damaged");
        }
        int idBits = chunk.getInt();
        int flipsX = chunk.getInt();
        int flipsY = chunk.getInt();
        int flipsDiagonal = chunk.getInt();
        int[] argb = allot((long) columns * set.width, (long) rows * set.height);
        ByteBuffer map = ByteBuffer.wrap(inflated(chunk.position(chunk.position() + 10), 4L * columns * rows))
                .order(ByteOrder.LITTLE_ENDIAN);
        int width = columns * set.width;
        Arrays.setAll(argb, i -> {
            int tile = map.getInt(4 * (i / width / set.height * columns + i % width / set.width));
            int x = (tile & flipsX) != 0 ? set.width - 1 - i % set.width : i % set.width;
            int y = (tile & flipsY) != 0 ? set.height - 1 - i / width % set.height : i / width % set.height;
            int column = (tile & flipsDiagonal) != 0 ? y : x;
            int row = (tile & flipsDiagonal) != 0 ? x : y;
            int id = tile & idBits;
            return id < 0 || id >= set.count || column >= set.width || row >= set.height
                    ? 0
                    : colour(set.pixels, (id * set.height + row) * set.width + column, false);
        });
        return profile.converted(new Bitmap(width, rows * set.height, argb));
    }

    private int colour(byte[] stored, int pixel, boolean background) {
        int at = pixel * bytesEach;
        int first = stored[at] & 0xff;
        return switch (bytesEach) {
            case 1 -> first == clearIndex && !background ? 0 : palette[first];
            case 2 -> Pixels.pack(stored[at + 1] & 0xff, first, first, first);
            default -> Pixels.pack(stored[at + 3] & 0xff, first, stored[at + 1] & 0xff, stored[at + 2] & 0xff);
        };
    }

    private int[] allot(long width, long height) {
        ImportLimits.checkSides(width, height);
        hold(4 * width * height);
        return new int[(int) (width * height)];
    }

    private void hold(long bytes) {
        held += bytes;
        if (bytes < 0 || bytes > ImportLimits.ARCHIVE_BYTES || held > 4 * ImportLimits.ARCHIVE_BYTES) {
            throw new RigException("its cels and tiles unpack to more than the limit; crop or merge some");
        }
        ImportLimits.checkMemory(held / 2 + bytes, "holding all the cels");
    }

    private byte[] inflated(ByteBuffer packed, long size) {
        // Deflate shrinks nothing by more than 1032 to 1.
        if (size > 1032L * packed.remaining()) {
            throw new BufferUnderflowException();
        }
        hold(size);
        byte[] bytes = new byte[(int) size];
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(packed);
            if (inflater.inflate(bytes) < size) {
                throw new BufferUnderflowException();
            }
            return bytes;
        } catch (DataFormatException e) {
            throw new IllegalArgumentException(e);
        } finally {
            inflater.end();
        }
    }
}
