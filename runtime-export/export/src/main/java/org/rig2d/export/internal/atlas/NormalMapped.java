package org.rig2d.export.internal.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.PixelSource;
import org.rig2d.export.internal.raster.TexelBox;
import org.rig2d.runtime.internal.texture.NormalMaps;

/** A picture that brings its normal map, of the same size, along to be packed. */
record NormalMapped(PixelSource art, PixelSource normals) implements PixelSource {
    /** The picture of a texture, with its normal map if it has one and the export is for a renderer of ours. */
    static PixelSource of(ExportJob job, String texture, PixelSource picture, TextureFilter filter) {
        String name = NormalMaps.nameFor(texture);
        ExportFormat format = job.options().format();
        boolean wanted = (format == ExportFormat.RUNTIME || format == ExportFormat.WEB)
                && !job.asset().textures().contains(name)
                && job.textures().sizeOf(name) != null
                // A game's Textures may give one bitmap for any name.
                && job.textures().get(name) != job.textures().get(texture);
        return wanted
                ? new NormalMapped(
                        picture, new ScaledPicture(job.picture(name), picture.width(), picture.height(), filter))
                : picture;
    }

    /** The normals of a page, clear where its art has none; or null if none of it has. */
    static @Nullable PagePicture pageFor(PagePicture art) {
        if (art.page().places().stream()
                .allMatch(place -> art.tiles().get(place.index()).normals() == null)) {
            return null;
        }
        List<Tile> tiles = new ArrayList<>(art.tiles());
        for (RectanglePacker.Place place : art.page().places()) {
            Tile own = tiles.get(place.index());
            Tile normals = own.normals();
            PixelSource source = normals == null
                    ? new Recolored(own, pixel -> 0)
                    : place.turned() ? new Recolored(normals, NormalMapped::turned) : normals;
            TexelBox all = new TexelBox(0, 0, own.width(), own.height());
            tiles.set(place.index(), new Tile(source, all, all));
        }
        return new PagePicture(tiles, art.page());
    }

    /** A quarter turn clockwise takes up to right, and right to down. */
    private static int turned(int pixel) {
        return (pixel & 0xFF0000FF) | (pixel & 0xFF00) << 8 | (~pixel & 0xFF0000) >> 8;
    }

    @Override
    public int width() {
        return art.width();
    }

    @Override
    public int height() {
        return art.height();
    }

    @Override
    public int[] window(int left, int top, int width, int height) {
        return art.window(left, top, width, height);
    }

    private record Recolored(PixelSource source, IntUnaryOperator change) implements PixelSource {
        @Override
        public int width() {
            return source.width();
        }

        @Override
        public int height() {
            return source.height();
        }

        @Override
        public int[] window(int left, int top, int width, int height) {
            return Arrays.stream(source.window(left, top, width, height))
                    .map(change)
                    .toArray();
        }
    }
}
