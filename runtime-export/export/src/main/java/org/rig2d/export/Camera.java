package org.rig2d.export;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.property.Shapes;

/**
 * What is asked of an image's framing; the rig settles the rest.
 *
 * @param view the rectangle of the world, or null for the rig's bounds
 * @param width in pixels; with {@code height}, 0 for the art's own resolution
 */
public record Camera(@Nullable Bounds view, int width, int height) {
    /** The rig's bounds, at the art's own resolution. */
    public static final Camera AUTOMATIC = new Camera(null, 0, 0);

    private static final Bounds AROUND_NOTHING = new Bounds(-0.5f, -0.5f, 0.5f, 0.5f);

    /** A copy with {@code view} replaced. */
    public Camera withView(Bounds value) {
        return new Camera(value, width, height);
    }

    /** A copy with {@code width} and {@code height} replaced. */
    public Camera withSize(int pixelsWide, int pixelsHigh) {
        return new Camera(view, pixelsWide, pixelsHigh);
    }

    /**
     * The framing for a rig that draws within {@code drawn}, or nothing if that is null. A view and a size together are
     * taken as they are, even where that stretches.
     *
     * @param scale multiplies the art's resolution where no size is asked for
     */
    public Framing frame(Document document, @Nullable Bounds drawn, double scale) {
        Bounds shown = view != null ? view : Objects.requireNonNullElse(drawn, AROUND_NOTHING);
        if (width == 0 && height == 0) {
            return Framing.covering(shown, pixelsPerUnit(document) * scale);
        }
        return view != null ? new Framing(view, width, height) : Framing.fitting(shown, width, height);
    }

    /** That of the finest textured polygon. */
    private static double pixelsPerUnit(Document document) {
        return Shapes.art(document).stream()
                .map(node -> Objects.requireNonNull(node.polygon()))
                .filter(polygon -> !polygon.texture().isEmpty())
                .mapToDouble(Polygon::pixelsPerUnit)
                .max()
                .orElse(Polygon.DEFAULT_PIXELS_PER_UNIT);
    }
}
