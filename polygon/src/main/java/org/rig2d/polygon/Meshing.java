package org.rig2d.polygon;

import java.util.Arrays;
import java.util.function.Consumer;
import org.rig2d.core.Bitmap;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Textures;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.MeshDraft;
import org.rig2d.polygon.internal.weights.TriangleOrder;

/** Gives polygons meshes. Whatever the old mesh had, weights and deform keys too, is carried over to the new one. */
public final class Meshing {
    private Meshing() {}

    /** Traces the texture's alpha and meshes it, keeping hand-drawn edges. Refuses a blank or missing texture. */
    public static Document trace(Document document, NodeId polygon, Textures textures, MeshSettings settings) {
        return trace(EditablePolygon.of(document, polygon, textures), textures, settings, warning -> {});
    }

    private static Document trace(
            EditablePolygon part, Textures textures, MeshSettings settings, Consumer<Warning> warnings) {
        part.checkIsArt();
        String texture = part.polygon().texture();
        Bitmap image = texture.isEmpty() ? null : textures.get(texture);
        if (image == null) {
            throw part.fault(
                    texture.isEmpty()
                            ? "it has no texture to trace"
                            : "its texture '%s' is missing or cannot be read".formatted(texture));
        }
        Document traced = new Retracing(part, image, textures).run(settings, warnings);
        if (traced == null) {
            throw part.fault("the image '%s' is blank: %s"
                    .formatted(
                            texture,
                            settings.threshold() == null
                                    ? "every pixel is transparent"
                                    : "no pixel's alpha reaches the threshold; lower it"));
        }
        return TriangleOrder.after(part, traced);
    }

    /** Keeps every vertex and hand-drawn edge, improves the triangles, and adds vertices up to the density. */
    public static Document refine(Document document, NodeId polygon, TextureSizes sizes, float density) {
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        MeshDraft[] draft = new MeshDraft[1];
        EdgeLengths.refined(
                () -> {
                    draft[0] = new MeshDraft(part);

                    draft[0].mesh().makeDelaunay();
                    return draft[0].mesh();
                },
                MeshSettings.DEFAULT.withDensity(density).density(),
                EdgeLengths.joints(part),
                0);
        return TriangleOrder.after(part, draft[0].finish(draft[0].layout()));
    }

    /** Whether a polygon is still a plain picture, with a texture and no mesh. */
    public static boolean isBare(Document document, NodeId polygon) {
        EditablePolygon part = EditablePolygon.of(document, polygon, TextureSizes.NONE);
        return part.polygon().mesh() == null && !part.polygon().texture().isEmpty();
    }

    /** Whether a polygon's texture is there, and every pixel of it is transparent. */
    public static boolean isBlank(Document document, NodeId polygon, Textures textures) {
        String texture =
                EditablePolygon.of(document, polygon, textures).polygon().texture();
        Bitmap image = texture.isEmpty() ? null : textures.get(texture);
        return image != null && Arrays.stream(image.argb()).allMatch(pixel -> pixel >>> 24 == 0);
    }

    /** Traces the polygon, unless it has no texture or was drawn by hand as polygons; then it is refined. */
    public static Document mesh(Document document, NodeId polygon, Textures textures, MeshSettings settings) {
        return mesh(document, polygon, textures, settings, warning -> {});
    }

    /** The same, with a warning if the outline leaves specks of paint out. */
    public static Document mesh(
            Document document, NodeId polygon, Textures textures, MeshSettings settings, Consumer<Warning> warnings) {
        EditablePolygon part = EditablePolygon.of(document, polygon, textures);
        if (part.isShape()) {
            return document;
        }
        boolean byHand =
                part.polygon().texture().isEmpty() || !part.mesh().polygons().isEmpty();
        return byHand
                ? refine(document, polygon, textures, settings.density())
                : trace(part, textures, settings, warnings);
    }
}
