package org.rig2d.export.internal.atlas;

import java.util.ArrayList;
import java.util.List;
import org.rig2d.core.Floats;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Node;
import org.rig2d.export.Framing;
import org.rig2d.export.internal.PixelSource;
import org.rig2d.export.internal.raster.TexelBox;

/** A part of one texture that some polygons show, and that is packed as a whole. */
final class TextureRegion {
    /**
     * Tiles start and end on this grid, in their texture and on their page, so the first two mipmaps of a page are the
     * means of the same texels as those of the loose image.
     */
    static final int GRID = 4;

    private final PixelSource texture;
    private final int padding;
    private final List<Node> polygons = new ArrayList<>();
    private TexelBox box;

    TextureRegion(PixelSource texture, Node polygon, float[] uvs, int padding) {
        this.texture = texture;
        this.padding = padding;
        polygons.add(polygon);
        box = TexelBox.around(uvs, texture.width(), texture.height());
        if (Math.max(box.width(), box.height()) > Framing.MAX_SIDE) {
            throw new RigException("the UVs of '%s' span %d×%d pixels, and a page takes up to %d a side"
                    .formatted(polygon.name(), box.width(), box.height(), Framing.MAX_SIDE));
        }
    }

    List<Node> polygons() {
        return polygons;
    }

    /** Takes in another region of the same texture if together they are smaller, and still fit a page. */
    boolean absorb(TextureRegion other, int pageSize) {
        TexelBox both = box.union(other.box);
        boolean grows = !both.equals(box) && !both.equals(other.box);
        if (both.area() >= box.area() + other.box.area()
                || (grows && Math.max(both.width(), both.height()) + 2 * (padding + GRID) > pageSize)) {
            return false;
        }
        box = both;
        polygons.addAll(other.polygons);
        return true;
    }

    /** Its pixels with their padding. One that would be too large for {@code pageSize} only by that goes without. */
    Tile tile(int pageSize) {
        return new Tile(texture, cut(pageSize), box);
    }

    /** UVs of the texture as UVs of the page that the tile went to. */
    Floats moved(float[] uvs, int pageSize, RectanglePacker.Place place, RectanglePacker.Page page) {
        TexelBox cut = cut(pageSize);
        float[] moved = new float[uvs.length];
        for (int i = 0; i < uvs.length; i += 2) {
            double x = (double) uvs[i] * texture.width() - cut.left();
            double y = (double) uvs[i + 1] * texture.height() - cut.top();
            moved[i] = (float) ((place.x() + (place.turned() ? cut.height() - y : x)) / page.width());
            moved[i + 1] = (float) ((place.y() + (place.turned() ? x : y)) / page.height());
        }
        return Floats.of(moved);
    }

    private TexelBox cut(int pageSize) {
        TexelBox padded = new TexelBox(
                down(box.left() - padding),
                down(box.top() - padding),
                -down(-box.right() - padding),
                -down(-box.bottom() - padding));
        int side = Math.max(box.width(), box.height()) <= pageSize ? pageSize : Framing.MAX_SIDE;
        boolean wide = padded.width() > side;
        boolean tall = padded.height() > side;
        // A tile that all but fills its page in one direction has the page's edges for padding there.
        return new TexelBox(
                wide ? box.left() : padded.left(),
                tall ? box.top() : padded.top(),
                wide ? box.left() + side : padded.right(),
                tall ? box.top() + side : padded.bottom());
    }

    private static int down(int texels) {
        return Math.floorDiv(texels, GRID) * GRID;
    }
}
