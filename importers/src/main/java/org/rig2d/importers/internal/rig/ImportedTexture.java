package org.rig2d.importers.internal.rig;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.doc.Transform;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.image.StoredPicture;

/**
 * A texture of the rig that is being built.
 *
 * @param size in pixels; null if the texture is missing
 */
public record ImportedTexture(String texture, @Nullable Vec2 size, TextureFilter filter) {
    /** Other tools measure in pixels; this many make a unit. */
    public static final double PIXELS_A_UNIT = Polygon.DEFAULT_PIXELS_PER_UNIT;

    public static ImportedTexture of(RigBuilder rig, String name, Bitmap bitmap, TextureFilter filter) {
        return new ImportedTexture(rig.image(name, bitmap), Vec2.of(bitmap.width(), bitmap.height()), filter);
    }

    /** A picture that is a file of its own. */
    public static ImportedTexture of(RigBuilder rig, String name, Path file) {
        StoredPicture stored = StoredPicture.read(rig.source(file)).checked(rig, name);
        ImportedTexture picture = of(rig, name, stored.shown(), TextureFilter.LINEAR);
        if (stored.suitsGames()) {
            rig.cameFrom(picture.texture(), file);
        }
        return picture;
    }

    /** Names a texture that the artist can relink, and warns. */
    public static ImportedTexture missing(RigBuilder rig, String name) {
        rig.warn("these images were not found, so their polygons need relinking", name);
        return new ImportedTexture("missing/" + ImportNames.fileStem(name) + ".png", null, TextureFilter.LINEAR);
    }

    /** A polygon with no mesh yet, on which the picture is {@code width} of the source's pixels wide. */
    public Polygon polygon(double width) {
        Polygon polygon = Polygon.of(texture).withFilter(filter);
        return size == null || width <= 0
                ? polygon
                : polygon.withPixelsPerUnit((float) Math.max(0.01, PIXELS_A_UNIT * size.x() / width));
    }

    /** The node showing the picture centred on {@code place}, at a size given in the source's pixels. */
    public Node quad(Node node, Transform place, double width, double height) {
        Polygon polygon = polygon(width);
        if (size == null || width <= 0 || height <= 0) {
            Mesh quad = Polygon.of(texture).meshOrQuad(name -> Vec2.of(width, height));
            return node.withTransform(place).withPolygon(polygon.withMesh(quad));
        }
        // A scaled atlas rounds each side to whole pixels, which changes the proportions a little.
        double stretch = height * size.x() / (width * size.y());
        return node.withTransform(
                        place.withScale(Vec2.of(place.scale().x(), place.scale().y() * stretch)))
                .withPolygon(polygon);
    }
}
