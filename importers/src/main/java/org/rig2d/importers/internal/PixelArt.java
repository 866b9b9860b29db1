package org.rig2d.importers.internal;

import java.util.List;
import java.util.Objects;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.Shapes;

/** Snaps all of a rig's art to its pixel grid. */
public final class PixelArt {
    private PixelArt() {}

    public static Document snapped(Document document, boolean on) {
        return document.mapNodes(
                node -> Shapes.isArt(node) ? ComponentTypes.POLYGON.update(node, art -> art.withPixelSnap(on)) : node);
    }

    public static boolean isSnapped(Document document) {
        return !art(document).isEmpty() && art(document).stream().allMatch(Polygon::pixelSnap);
    }

    /** Whether all of it is filtered as pixel art is. */
    public static boolean isSharp(Document document) {
        return !art(document).isEmpty()
                && art(document).stream().allMatch(art -> art.filter() == TextureFilter.NEAREST);
    }

    private static List<Polygon> art(Document document) {
        return Lists.map(Shapes.art(document), node -> Objects.requireNonNull(node.polygon()));
    }
}
