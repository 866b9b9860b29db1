package org.rig2d.app.editor.deform;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.mesh.DeformDrag;
import org.rig2d.app.editor.mesh.SelectedMeshes;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Posing;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.MeshDraft;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.Refinement;
import org.rig2d.polygon.internal.plane.TriangleMesh;
import org.rig2d.polygon.internal.weights.TriangleOrder;

/**
 * Finds the selected meshes that have too few points to bend, such as the outlines of rigid parts, and gives them more. All
 * get edges of one length, so that a fill and its line art bend alike.
 */
final class CoarseArt {
    static final String TITLE = "Add points";

    /** The wanted edge is this share of the side of a square as large as the largest mesh. */
    private static final double EDGE = 1 / 8.0;

    /** A mesh is coarse if it has an edge this many times as long as that. */
    private static final double TOO_LONG = 3;

    private record Finding(Document document, List<NodeId> art, double edge, List<NodeId> coarse) {}

    private final Editor editor;
    private @Nullable Finding found;

    CoarseArt(Editor editor) {
        this.editor = editor;
    }

    boolean exists() {
        return !finding().coarse.isEmpty();
    }

    void addPoints() {
        Finding now = finding();
        for (NodeId polygon : now.art) {
            if (editor.posing().state(DeformDrag.channel(editor, polygon)) == Posing.KeyState.CHANGED) {
                throw new RigException("key the deform first, so that the new points can share it");
            }
        }
        ArtStore textures = editor.art();
        editor.jobs().edit(TITLE, (from, progress) -> {
            Document work = from;
            for (int i = 0; i < now.coarse.size(); i++) {
                progress.report(i / (double) now.coarse.size());
                if (work.contains(now.coarse.get(i))) {
                    work = subdivide(work, now.coarse.get(i), textures, (float) now.edge);
                }
            }
            return work;
        });
    }

    private Finding finding() {
        Document document = editor.document();
        List<NodeId> art = SelectedMeshes.of(editor).polygons();
        Finding now = found;
        if (now == null || now.document != document || !now.art.equals(art)) {
            List<EditablePolygon> parts = art.stream()
                    .filter(polygon -> document.contains(polygon)
                            && EditablePolygon.ownerOf(document, document.node(polygon)) != null)
                    .map(polygon -> EditablePolygon.of(editor.asset().document(), polygon, editor.art()))
                    .toList();
            double edge = EDGE
                    * Math.sqrt(parts.stream()
                            .mapToDouble(part -> Planar.coveredArea(part.points(), part.triangles()))
                            .max()
                            .orElse(0));
            now = new Finding(
                    document,
                    art,
                    edge,
                    parts.stream()
                            .filter(part -> edge > 0 && longestEdge(part) > TOO_LONG * edge)
                            .map(EditablePolygon::owner)
                            .distinct()
                            .toList());
            found = now;
        }
        return now;
    }

    /** A mesh with hand-drawn edges is as its artist wants it, and counts as having none that is long. */
    private static double longestEdge(EditablePolygon part) {
        double[] xy = part.points();
        int[] triangles = part.triangles();
        return IntStream.range(0, part.mesh().edges().isEmpty() ? triangles.length : 0)
                .mapToDouble(e -> Planar.distance(xy, triangles[e], triangles[TriangleMesh.next(e)]))
                .max()
                .orElse(0);
    }

    /** Adds points evenly, to edges of about one length in the mesh's space. */
    private static Document subdivide(Document document, NodeId polygon, TextureSizes sizes, float edge) {
        Checks.that(edge > 0, "edges need a length above 0");
        EditablePolygon part = EditablePolygon.of(document, polygon, sizes);
        MeshDraft draft = new MeshDraft(part);
        draft.mesh().makeDelaunay();
        new Refinement(draft.mesh(), (x, y) -> edge, 16, Limits.VERTICES).run();
        return TriangleOrder.after(part, draft.finish(draft.layout()));
    }
}
