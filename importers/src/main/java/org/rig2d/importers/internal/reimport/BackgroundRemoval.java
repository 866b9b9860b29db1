package org.rig2d.importers.internal.reimport;

import java.util.List;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.importers.Imported;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.art.ArtSource;
import org.rig2d.importers.internal.image.Paper;

/** Takes the paper off the pictures of a rig's polygons. */
public final class BackgroundRemoval {
    private BackgroundRemoval() {}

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
            if (polygon != null
                    && picture != null
                    && !ArtSource.isPaintedLayer(document, node)
                    && Paper.isPlain(picture)) {

                String name = images.add(
                        ImportNames.stem(polygon.texture().replaceFirst("(?s).*/", "")) + "-cutout.png",
                        Paper.remove(picture),
                        null);
                changed = ArtSource.withPaperRemoved(
                        changed.update(node.id(), own -> own.withPolygon(polygon.withTexture(name))), node);
            }
        }
        return images.with(changed, List.of());
    }
}
