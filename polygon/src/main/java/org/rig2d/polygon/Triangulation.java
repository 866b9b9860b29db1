package org.rig2d.polygon;

import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.polygon.internal.editing.Triangulator;

/**
 * Fills in the triangles that the runtime needs. A mesh with neither {@code indices} nor {@code polygons} has its rings
 * filled; each hand-drawn polygon is filled by itself.
 */
public final class Triangulation {
    private Triangulation() {}

    /** The document with every mesh triangulated; this very document if all were. */
    public static Document of(Document document) {
        return new Triangulator().apply(document);
    }

    /** The mesh with triangles; this very mesh if it has them or is linked. */
    public static Mesh of(Mesh mesh) {
        return Triangulator.filled(mesh);
    }

    /** The triangles that a mesh is drawn with, three vertex numbers each. */
    public static int[] triangles(Mesh mesh) {
        return Triangulator.triangles(mesh);
    }
}
