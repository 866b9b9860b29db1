package org.rig2d.importers.internal.art;

import java.util.Arrays;
import java.util.List;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.importers.Imported;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.image.Cutout;
import org.rig2d.importers.internal.image.PaperShade;

/** Cuts a drawing out of the plain paper, or the flat colour, that it is on. */
public final class BackgroundRemoval {
    private BackgroundRemoval() {}

    /** Whether the picture is opaque, has something on it, and most of its border is one colour, however unevenly it is lit. */
    public static boolean isPlain(Bitmap picture) {
        int[] argb = picture.argb();
        return Arrays.stream(argb).filter(pixel -> pixel >>> 24 < 128).count() <= argb.length / 1000
                && Arrays.stream(argb).anyMatch(pixel -> pixel != argb[0])
                && new PaperShade(picture).isPlain();
    }

    /**
     * The picture, at the same size, with the paper around the drawing made clear. Paper that lines enclose is part
     * of the drawing, even where the lines have small gaps.
     */
    public static Bitmap remove(Bitmap picture) {
        return new Cutout(picture, new PaperShade(picture)).bitmap();
    }

    /**
     * Gives new textures to those of the polygons whose pictures are on plain paper; no file is changed. Layers of a PSD
     * or OpenRaster file are left to the painting program. With nothing to remove, the result has no images.
     */
    public static Imported removeFrom(Document document, List<Node> polygons, Textures textures) {
        NewImages images = new NewImages(document, textures);
        Document changed = document;
        for (Node node : polygons) {
            Polygon polygon = node.polygon();
            Bitmap picture = polygon == null || polygon.texture().isEmpty() ? null : textures.get(polygon.texture());
            if (polygon != null && picture != null && !ArtSource.isPaintedLayer(document, node) && isPlain(picture)) {

                String name = images.add(
                        ImportNames.stem(polygon.texture().replaceFirst("(?s).*/", "")) + "-cutout.png",
                        remove(picture),
                        null);
                changed = ArtSource.withPaperRemoved(
                        changed.update(node.id(), own -> own.withPolygon(polygon.withTexture(name))), node);
            }
        }
        return images.with(changed, List.of());
    }
}
