package org.rig2d.export.internal.atlas;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.export.internal.PixelSource;
import org.rig2d.export.internal.raster.TexelBox;

/**
 * A rectangle of a picture on its way to a page. Past a box its border is repeated, and colour is bled under clear pixels.
 * Tiles with the same pixels are equal, so that a page holds them once.
 */
public final class Tile implements PixelSource {
    private final PixelSource source;
    private final TexelBox cut;
    private final TexelBox within;
    private final byte[] digest;
    private final @Nullable Tile normals;

    /** Both boxes are in the pixels of {@code source}, and may reach past it. */
    public Tile(PixelSource source, TexelBox cut, TexelBox within) {
        this.source = source;
        this.cut = cut;
        this.within = within;
        digest = digest();
        normals = source instanceof NormalMapped mapped ? new Tile(mapped.normals(), cut, within) : null;
    }

    @Nullable
    Tile normals() {
        return normals;
    }

    @Override
    public int width() {
        return cut.width();
    }

    @Override
    public int height() {
        return cut.height();
    }

    public RectanglePacker.Size size() {
        return new RectanglePacker.Size(width(), height());
    }

    @Override
    public int[] window(int left, int top, int width, int height) {
        int fromX = Math.max(0, left - Bleeding.REACH);
        int fromY = Math.max(0, top - Bleeding.REACH);
        int wider = Math.min(width(), left + width + Bleeding.REACH) - fromX;
        int[] pixels = unbled(fromX, fromY, wider, Math.min(height(), top + height + Bleeding.REACH) - fromY);
        Bleeding.bleed(pixels, wider);
        return PixelSource.crop(pixels, wider, left - fromX, top - fromY, width, height);
    }

    /** With 0 for every clear pixel. */
    private int[] unbled(int left, int top, int width, int height) {
        int[] columns = IntStream.range(left, left + width)
                .map(x -> clamp(clamp(cut.left() + x, within.left(), within.right()), 0, source.width()))
                .toArray();
        int[] rows = IntStream.range(top, top + height)
                .map(y -> clamp(clamp(cut.top() + y, within.top(), within.bottom()), 0, source.height()))
                .toArray();
        int stride = columns[width - 1] - columns[0] + 1;
        int[] reached = source.window(columns[0], rows[0], stride, rows[height - 1] - rows[0] + 1);
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int pixel = reached[(rows[y] - rows[0]) * stride + columns[x] - columns[0]];
                pixels[y * width + x] = pixel >>> 24 == 0 ? 0 : pixel;
            }
        }
        return pixels;
    }

    private byte[] digest() {
        try {
            MessageDigest sum = MessageDigest.getInstance("SHA-256");
            for (int top = 0; top < height(); top += stripHeight()) {
                sum.update(bytesOf(unbled(0, top, width(), Math.min(stripHeight(), height() - top))));
            }
            return sum.digest();
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static ByteBuffer bytesOf(int[] pixels) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * pixels.length);
        bytes.asIntBuffer().put(pixels);
        return bytes;
    }

    private static int clamp(int value, int first, int end) {
        return Math.max(first, Math.min(end - 1, value));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tile tile
                && width() == tile.width()
                && Arrays.equals(digest, tile.digest)
                && Objects.equals(normals, tile.normals);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(digest);
    }
}
