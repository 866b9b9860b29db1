package org.rig2d.importers.internal.image;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.Input;

/**
 * Decodes a PNG's samples as they are stored, row by row into the one array that the bitmap keeps. ImageIO's reader
 * checks no checksum and needs a second copy of the image.
 */
public final class PngDecoder {
    /** First column, first row, column step and row step of each pass of an interlaced image. */
    private static final int[][] PASSES = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private static final int[][] ONE_PASS = {{0, 0, 1, 1}};
    private static final int GREY = 0;
    private static final int RGB = 2;
    private static final int INDEXED = 3;
    private static final int GREY_ALPHA = 4;
    private static final int RGBA = 6;
    /** No deflate stream expands further. */
    private static final int BEST_COMPRESSION = 1032;

    private final List<InputStream> data = new ArrayList<>();
    private final Map<String, ByteBuffer> tags = new HashMap<>();
    private ColourProfile deep = ColourProfile.SRGB;
    private long dataBytes;
    private int width;
    private int height;
    private int depth;
    private int type;
    private int channels;
    private boolean interlaced;
    private int[] palette = new int[0];
    private int[] clearColour = {-1, -1, -1};

    private PngDecoder() {}

    public static boolean matches(byte[] head) {
        return Input.spells(head, 1, "PNG");
    }

    /** {@code withColour}: whether its colour chunks count. */
    static StoredPicture decode(byte[] bytes, boolean withColour) {
        if (!Input.spells(bytes, 0, "\211PNG\r\n\032\n")) {
            throw damaged("its signature was changed, as a transfer in text mode does");
        }
        PngDecoder decoder = new PngDecoder();
        decoder.readChunks(bytes);
        ColourProfile profile = withColour
                ? PngColour.of(decoder.tags, decoder.type == GREY || decoder.type == GREY_ALPHA ? 1 : 3)
                : ColourProfile.SRGB;
        if (profile != null && decoder.depth == 16) {
            decoder.deep = profile;
            profile = profile.narrowed();
        }
        ByteBuffer exif = decoder.tags.get("eXIf");
        return new StoredPicture(
                decoder.readPixels(),
                profile,
                exif == null ? 1 : ExifOrientation.of(exif),
                decoder.deep == ColourProfile.SRGB);
    }

    private void readChunks(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        for (int at = 8; at + 12 <= bytes.length; ) {
            int length = file.getInt(at);
            String name = new String(bytes, at + 4, 4, StandardCharsets.ISO_8859_1);
            if (length < 0 || length > bytes.length - at - 12) {
                throw damaged("the file is cut short");
            }
            if (name.equals("IEND")) {
                return;
            }
            if (List.of("IHDR", "PLTE", "tRNS", "IDAT").contains(name)) {
                CRC32 checksum = new CRC32();
                checksum.update(bytes, at + 4, length + 4);
                if ((int) checksum.getValue() != file.getInt(at + 8 + length)) {
                    throw damaged("the checksum of its " + name + " chunk is wrong");
                }
            }
            ByteBuffer chunk = file.slice(at + 8, length);
            switch (name) {
                case "IHDR" -> readHeader(chunk);
                case "PLTE" -> readPalette(chunk);
                case "tRNS" -> readTransparency(chunk);
                case "IDAT" -> {
                    data.add(new ByteArrayInputStream(bytes, at + 8, length));
                    dataBytes += length;
                }
                default -> {
                    // After the pixels, these have no say.
                    if (data.isEmpty() && (name.equals("eXIf") || PngColour.CHUNKS.contains(name))) {
                        tags.putIfAbsent(name, chunk);
                    }
                }
            }
            at += length + 12;
        }
    }

    private void readHeader(ByteBuffer chunk) {
        if (chunk.limit() != 13) {
            throw damaged("its header has the wrong size");
        }
        width = chunk.getInt();
        height = chunk.getInt();
        ImportLimits.checkImage(Integer.toUnsignedLong(width), Integer.toUnsignedLong(height));
        depth = chunk.get() & 0xff;
        type = chunk.get() & 0xff;
        interlaced = chunk.get(12) == 1;
        channels = switch (type) {
            case GREY, INDEXED -> 1;
            case GREY_ALPHA -> 2;
            case RGB -> 3;
            case RGBA -> 4;
            default -> throw damaged("there is no colour type " + type);
        };
        if (Integer.bitCount(depth) != 1 || depth > (type == INDEXED ? 8 : 16) || (channels > 1 && depth < 8)) {
            throw damaged("colour type " + type + " has no bit depth of " + depth);
        }
    }

    private void readPalette(ByteBuffer chunk) {
        palette = new int[chunk.limit() / 3];
        for (int i = 0; i < palette.length; i++) {
            palette[i] = Pixels.pack(255, chunk.get() & 0xff, chunk.get() & 0xff, chunk.get() & 0xff);
        }
    }

    private void readTransparency(ByteBuffer chunk) {
        if (type == INDEXED) {
            for (int i = 0; i < Math.min(palette.length, chunk.limit()); i++) {
                palette[i] = Pixels.withAlpha(palette[i], chunk.get(i) & 0xff);
            }
        } else if (type == GREY && chunk.limit() >= 2) {
            clearColour = new int[] {chunk.getChar(0), chunk.getChar(0), chunk.getChar(0)};
        } else if (type == RGB && chunk.limit() >= 6) {
            clearColour = new int[] {chunk.getChar(0), chunk.getChar(2), chunk.getChar(4)};
        }
    }

    private Bitmap readPixels() {
        if (channels == 0 || data.isEmpty()) {
            throw damaged(channels == 0 ? "it has no header" : "it has no pixel data");
        }
        if ((long) width * height * channels * depth / 8 > dataBytes * BEST_COMPRESSION) {
            throw damaged("its pixel data is cut short");
        }
        int[] argb = new int[width * height];
        try (InputStream in = new InflaterInputStream(new SequenceInputStream(Collections.enumeration(data)))) {
            for (int[] pass : interlaced ? PASSES : ONE_PASS) {
                int columns = (width - pass[0] + pass[2] - 1) / pass[2];
                byte[] row = new byte[(columns * channels * depth + 7) / 8];
                byte[] above = new byte[row.length];
                for (int y = pass[1]; y < height && columns > 0; y += pass[3]) {
                    int filter = in.read();
                    if (in.readNBytes(row, 0, row.length) < row.length) {
                        throw damaged("its pixel data is cut short");
                    }
                    unfilter(filter, row, above);
                    for (int column = 0; column < columns; column++) {
                        argb[y * width + pass[0] + column * pass[2]] = pixel(row, column * channels);
                    }
                    System.arraycopy(row, 0, above, 0, row.length);
                }
            }
        } catch (IOException e) {
            throw damaged("its pixel data can't be unpacked");
        }
        return new Bitmap(width, height, argb);
    }

    private void unfilter(int filter, byte[] row, byte[] above) {
        if (filter < 0 || filter > 4) {
            throw damaged("there is no row filter " + filter);
        }
        int step = Math.max(1, channels * depth / 8);
        for (int i = 0; i < row.length && filter != 0; i++) {
            int left = i < step ? 0 : row[i - step] & 0xff;
            int up = above[i] & 0xff;
            int predicted =
                    switch (filter) {
                        case 1 -> left;
                        case 2 -> up;
                        case 3 -> (left + up) / 2;
                        default -> paeth(left, up, i < step ? 0 : above[i - step] & 0xff);
                    };
            row[i] = (byte) (row[i] + predicted);
        }
    }

    private static int paeth(int left, int up, int corner) {
        int toLeft = Math.abs(up - corner);
        int toUp = Math.abs(left - corner);
        int toCorner = Math.abs(left + up - 2 * corner);
        return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
    }

    private int pixel(byte[] row, int first) {
        int red = sample(row, first);
        if (type == INDEXED) {
            if (red >= palette.length) {
                throw damaged("a pixel has a colour that its palette lacks");
            }
            return palette[red];
        }
        int green = channels < 3 ? red : sample(row, first + 1);
        int blue = channels < 3 ? red : sample(row, first + 2);
        boolean clear = red == clearColour[0] && green == clearColour[1] && blue == clearColour[2];
        int alpha = channels % 2 == 0 ? toByte(sample(row, first + channels - 1)) : clear ? 0 : 255;
        return depth == 16
                ? Pixels.pack(alpha, deep.narrow(0, red), deep.narrow(1, green), deep.narrow(2, blue))
                : Pixels.pack(alpha, toByte(red), toByte(green), toByte(blue));
    }

    private int sample(byte[] row, int index) {
        return switch (depth) {
            case 8 -> row[index] & 0xff;
            case 16 -> (row[2 * index] & 0xff) << 8 | (row[2 * index + 1] & 0xff);
            default -> (row[index * depth / 8] >> (8 - depth - index * depth % 8)) & ((1 << depth) - 1);
        };
    }

    private int toByte(int sample) {
        int most = (1 << depth) - 1;
        return depth == 8 ? sample : (sample * 255 + most / 2) / most;
    }

    private static RigException damaged(String cause) {
        return new RigException("this PNG is damaged: " + cause);
    }
}
