package org.rig2d.export.internal.atlas;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Textures;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.tree.References;
import org.rig2d.export.internal.raster.TexelBox;

/** Cuts polygons that have no mesh down to their painted pixels. */
final class SpriteTrimming {
    /** Transparent texels that stay around the paint, so that its edge is filtered as before. */
    private static final int MARGIN = 2;

    private SpriteTrimming() {}

    /** A sprite whose corners matter, to a deform key or to a linked mesh, stays whole. */
    static Document trimmed(Document document, Textures textures) {
        Set<NodeId> needed = new HashSet<>();
        for (Node node : document.nodes()) {
            Mesh mesh = node.mesh();
            if (mesh != null && mesh.isLinked()) {
                needed.add(mesh.link().id());
            }
        }
        References.tracks(document)
                .filter(track -> track.property().equals(Property.DEFORM))
                .forEach(track -> needed.add(track.target().id()));
        return document.mapNodes(node -> {
            Polygon polygon = node.polygon();
            return polygon == null
                            || polygon.mesh() != null
                            || polygon.texture().isEmpty()
                            || needed.contains(node.id())
                    ? node
                    : node.withPolygon(polygon.withMesh(quad(polygon, textures)));
        });
    }

    private static Mesh quad(Polygon polygon, Textures textures) {
        Bitmap bitmap = Objects.requireNonNull(textures.get(polygon.texture()));
        TexelBox paint = Objects.requireNonNullElse(TexelBox.painted(bitmap), new TexelBox(0, 0, 1, 1));
        float left = Math.max(0, paint.left() - MARGIN) / (float) bitmap.width();
        float top = Math.max(0, paint.top() - MARGIN) / (float) bitmap.height();
        float right = Math.min(bitmap.width(), paint.right() + MARGIN) / (float) bitmap.width();
        float bottom = Math.min(bitmap.height(), paint.bottom() + MARGIN) / (float) bitmap.height();
        float[] uvs = {left, bottom, right, bottom, right, top, left, top};
        float[] corners = new float[uvs.length];
        for (int i = 0; i < uvs.length; i += 2) {
            corners[i] = (uvs[i] - 0.5f) * bitmap.width() / polygon.pixelsPerUnit();
            corners[i + 1] = (0.5f - uvs[i + 1]) * bitmap.height() / polygon.pixelsPerUnit();
        }
        return polygon.meshOrQuad(textures).withPositions(Floats.of(corners)).withUvs(Floats.of(uvs));
    }
}
