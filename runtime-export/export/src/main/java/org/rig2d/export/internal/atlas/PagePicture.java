package org.rig2d.export.internal.atlas;

import java.util.List;
import org.rig2d.export.internal.PixelSource;

/** The picture of a page whose places are indices into {@code tiles}. */
public record PagePicture(List<Tile> tiles, RectanglePacker.Page page) implements PixelSource {
    /** A page of several tiles up to this size is drawn in one go, so that each of its textures is needed only once. */
    private static final int MOST_PIXELS_AT_ONCE = 4096 * 4096;

    @Override
    public int width() {
        return page.width();
    }

    @Override
    public int height() {
        return page.height();
    }

    @Override
    public int stripHeight() {
        return page.places().size() > 1 && width() * height() <= MOST_PIXELS_AT_ONCE
                ? height()
                : PixelSource.super.stripHeight();
    }

    @Override
    public int[] window(int left, int top, int width, int height) {
        int[] pixels = new int[width * height];
        for (RectanglePacker.Place place : page.places()) {
            Tile tile = tiles.get(place.index());
            int from = Math.max(left, place.x());
            int across = Math.min(left + width, place.x() + (place.turned() ? tile.height() : tile.width())) - from;
            int end = Math.min(top + height, place.y() + (place.turned() ? tile.width() : tile.height()));
            for (int row = Math.max(top, place.y()); row < end && across > 0; row += STRIP_PIXELS / across) {
                int down = Math.min(STRIP_PIXELS / across, end - row);
                int[] part = place.turned()
                        ? turned(tile, from - place.x(), row - place.y(), across, down)
                        : tile.window(from - place.x(), row - place.y(), across, down);
                for (int y = 0; y < down; y++) {
                    System.arraycopy(part, y * across, pixels, (row - top + y) * width + from - left, across);
                }
            }
        }
        return pixels;
    }

    /** A window of a tile that lies a quarter turn clockwise. */
    private static int[] turned(Tile tile, int left, int top, int across, int down) {
        int[] upright = tile.window(top, tile.height() - left - across, down, across);
        int[] pixels = new int[upright.length];
        for (int y = 0; y < down; y++) {
            for (int x = 0; x < across; x++) {
                pixels[y * across + x] = upright[(across - 1 - x) * down + y];
            }
        }
        return pixels;
    }
}
