package org.rig2d.app.editor.deform;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.rig2d.app.editor.mesh.DeformDrag;
import org.rig2d.app.editor.mesh.PosedMesh;
import org.rig2d.app.editor.mesh.SelectedMeshes;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.posed.VertexJacobians;
import org.rig2d.polygon.internal.plane.Barycentric;

/** The selected meshes as one list of posed points and triangles, which is what a warp works on. */
final class JoinedArt {
    /** A hundredth of a pixel. */
    private static final float SAME_PLACE = 1e-4f;

    final SelectedMeshes selected;
    final float[] points;

    /** Where each mesh's numbers begin in {@link #points}. */
    private final int[] firsts;

    private final Editor editor;

    JoinedArt(Editor editor) {
        this.editor = editor;
        selected = SelectedMeshes.of(editor);
        List<PosedMesh> meshes = selected.meshes();
        firsts = new int[meshes.size() + 1];
        for (int i = 0; i < meshes.size(); i++) {
            firsts[i + 1] = firsts[i] + meshes.get(i).points().length;
        }
        points = new float[firsts[meshes.size()]];
        for (int i = 0; i < meshes.size(); i++) {
            System.arraycopy(meshes.get(i).points(), 0, points, firsts[i], firsts[i + 1] - firsts[i]);
        }
    }

    boolean isEmpty() {
        return points.length == 0;
    }

    int[] triangles() {
        return IntStream.range(0, selected.meshes().size())
                .flatMap(
                        i -> Arrays.stream(selected.meshes().get(i).triangles()).map(vertex -> vertex + firsts[i] / 2))
                .toArray();
    }

    /** A place in one of the meshes, in the numbers of the whole. */
    Barycentric joined(NodeId polygon, Barycentric place) {
        int first = firsts[selected.polygons().indexOf(polygon)] / 2;
        return new Barycentric(first + place.a(), first + place.b(), first + place.c(), place.shareB(), place.shareC());
    }

    Vec2 point(int point) {
        return new Vec2(points[2 * point], points[2 * point + 1]);
    }

    /** Whether it is the same art in the same shape. */
    boolean matches(JoinedArt other) {
        return Arrays.equals(firsts, other.firsts)
                && selected.polygons().equals(other.selected.polygons())
                && IntStream.range(0, points.length).allMatch(i -> Math.abs(points[i] - other.points[i]) < SAME_PLACE);
    }

    /** How far the clip's deform has moved each point in the world. */
    float[] deforms() {
        float[] deforms = new float[points.length];
        for (int i = 0; i < selected.meshes().size(); i++) {
            PosedMesh mesh = selected.meshes().get(i);
            if (editor.posing().value(DeformDrag.channel(editor, mesh.polygon())) instanceof Value.Deform deform) {
                VertexJacobians leverage = new VertexJacobians(editor.pose(), mesh.polygon());
                for (int vertex = 0; vertex < mesh.count(); vertex++) {
                    Vec2 move = leverage.toWorld(vertex, deform.offsetOf(vertex));
                    deforms[firsts[i] + 2 * vertex] = move.x();
                    deforms[firsts[i] + 2 * vertex + 1] = move.y();
                }
            }
        }
        return deforms;
    }

    /** Turns the whole moves of the points, from where they are now, into deform values. Call it at the press. */
    Function<float[], Map<Channel, Value>> keying(Vec2 hand) {
        DeformDrag drag = new DeformDrag(editor, selected);
        return moves -> {
            Map<NodeId, float[]> byPolygon = new LinkedHashMap<>();
            for (int i = 0; i < selected.meshes().size(); i++) {
                byPolygon.put(selected.meshes().get(i).polygon(), Arrays.copyOfRange(moves, firsts[i], firsts[i + 1]));
            }
            return drag.values(byPolygon, hand);
        };
    }
}
