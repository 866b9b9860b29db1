package org.rig2d.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.export.internal.PixelSource;
import org.rig2d.export.internal.atlas.PagePicture;
import org.rig2d.export.internal.atlas.RectanglePacker;
import org.rig2d.export.internal.atlas.ScaledPicture;
import org.rig2d.export.internal.atlas.Tile;
import org.rig2d.export.internal.raster.TexelBox;

/** A page is the same picture in whatever windows it is read. */
class PixelSourceTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.3, 1, 2.5})
    void windowsOfAScaledBledAndTurnedTileMatchTheWhole(double scale) {
        Random random = new Random(7);
        Bitmap specks = Rig.bitmap(90, 70, (x, y) -> random.nextInt(150) == 0 ? random.nextInt() : 0x00123456);
        PixelSource art = ScaledPicture.of(PixelSource.of(specks), scale, TextureFilter.LINEAR);
        TexelBox all = new TexelBox(0, 0, art.width(), art.height());
        Tile tile = new Tile(art, new TexelBox(-4, -4, art.width() + 4, art.height() + 4), all);
        PixelSource page = new PagePicture(
                List.of(tile),
                new RectanglePacker.Page(
                        tile.width() + tile.height(),
                        tile.width(),
                        List.of(
                                new RectanglePacker.Place(0, 0, 0, false),
                                new RectanglePacker.Place(0, tile.width(), 0, true))));
        PixelSource whole = PixelSource.of(page.whole());
        for (int i = 0; i < 50; i++) {
            int left = random.nextInt(page.width());
            int top = random.nextInt(page.height());
            int width = 1 + random.nextInt(page.width() - left);
            int height = 1 + random.nextInt(page.height() - top);
            assertArrayEquals(whole.window(left, top, width, height), page.window(left, top, width, height));
        }
    }
}
