package org.rig2d.importers.internal.reimport;

import java.awt.geom.Path2D;
import java.util.stream.IntStream;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.importers.internal.art.ArtNodes;
import org.rig2d.importers.internal.art.Box;
import org.rig2d.importers.internal.art.Patch;

/** Fits a polygon to the new pixels of its layer, leaving its vertices, weights and keys as they mean. */
final class Repaint {
    private static final int PROBES = 10_000;

    private Repaint() {}

    /** A box with the middle of {@code before} that holds both, so that the node's pivot stays where it is. */
    static Box frame(Box before, Box now) {
        return before.grown(
                Math.max(0, Math.max(before.left() - now.left(), now.right() - before.right())),
                Math.max(0, Math.max(before.top() - now.top(), now.bottom() - before.bottom())));
    }

    /** With the UVs of a texture that has grown from {@code before} to {@code frame}. */
    static Polygon reframed(Polygon polygon, Box before, Box frame) {
        Mesh mesh = polygon.mesh();
        if (mesh == null || mesh.uvs().isEmpty() || frame.equals(before)) {
            return polygon;
        }
        float[] uvs = mesh.uvs().toArray();
        for (int i = 0; i < uvs.length; i += 2) {
            uvs[i] = (before.left() - frame.left() + uvs[i] * before.width()) / frame.width();
            uvs[i + 1] = (before.top() - frame.top() + uvs[i + 1] * before.height()) / frame.height();
        }
        return polygon.withMesh(mesh.withUvs(Floats.of(uvs)));
    }

    /** Moves the art. Where the node's own place matters to something else, the vertices move instead of the node. */
    static Node moved(Node node, Polygon polygon, LayerShift shift, Box frame, boolean nodeIsFree) {
        Vec2 step = ArtNodes.inUnits(new Vec2(shift.x(), shift.y()), polygon.pixelsPerUnit());
        Mesh mesh = polygon.meshOrQuad(sizeOf(frame));
        if (shift.equals(LayerShift.NONE)
                || mesh.isLinked()
                || (nodeIsFree && mesh.bones().stream().allMatch(bone -> bone.bind() == null))) {
            return node.withPolygon(polygon)
                    .withTransform(node.transform()
                            .withPosition(node.transform().matrix().apply(step)));
        }
        Floats positions = Floats.ofPoints(IntStream.range(0, mesh.vertexCount())
                .mapToObj(vertex -> mesh.position(vertex).plus(step))
                .toList());
        return node.withPolygon(polygon.withMesh(
                mesh.withUvs(polygon.uvsOf(mesh, sizeOf(frame))).withPositions(positions)));
    }

    /** Whether more than a trace of the paint lies outside the polygon's mesh. */
    static boolean overflows(Polygon polygon, Patch pixels) {
        Mesh mesh = polygon.mesh();
        if (mesh == null || mesh.isLinked()) {
            return false;
        }
        Bitmap bitmap = pixels.bitmap();
        Floats uvs = polygon.uvsOf(mesh, sizeOf(pixels.box()));
        Path2D outline = new Path2D.Float(Path2D.WIND_EVEN_ODD);
        for (int vertex = 0; vertex < mesh.vertexCount() - mesh.internal(); vertex++) {
            Vec2 uv = uvs.point(vertex);
            if (vertex == 0
                    || mesh.islands().search(vertex) >= 0
                    || mesh.holes().search(vertex) >= 0) {
                outline.moveTo(uv.x(), uv.y());
            } else {
                outline.lineTo(uv.x(), uv.y());
            }
        }
        int step = 1 + (int) Math.sqrt((double) pixels.box().area() / PROBES);
        int painted = 0;
        int outside = 0;
        for (int y = 0; y < bitmap.height(); y += step) {
            for (int x = 0; x < bitmap.width(); x += step) {
                if (bitmap.alpha(x, y) > 127) {
                    painted++;
                    outside += outline.contains((x + 0.5) / bitmap.width(), (y + 0.5) / bitmap.height()) ? 0 : 1;
                }
            }
        }
        return outside > painted / 200;
    }

    private static TextureSizes sizeOf(Box box) {
        return texture -> new Vec2(box.width(), box.height());
    }
}
