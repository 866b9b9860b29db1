package org.rig2d.app.editor.mesh;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.posed.VertexJacobians;

/** Turns moves of vertices in the world into moves in their meshes, with their images under live symmetry. */
public final class VertexMoves {
    private record Source(
            PosedMesh mesh,
            VertexJacobians leverage,
            @Nullable LiveTwin twin) {}

    /** A move that is asked of a vertex, by one that stands this far from the hand. */
    private record Claim(Vec2 move, float distance) {}

    private final Map<NodeId, Source> sources = new HashMap<>();
    private final UnaryOperator<NodeId> holder;

    /** {@code holder} gives the polygon that stores another's moves: itself, unless it is linked. */
    public VertexMoves(Editor editor, SelectedMeshes art, UnaryOperator<NodeId> holder) {
        this.holder = holder;
        for (PosedMesh mesh : art.meshes()) {
            sources.put(
                    mesh.polygon(),
                    new Source(
                            mesh,
                            new VertexJacobians(editor.pose(), mesh.polygon()),
                            LiveTwin.of(editor, mesh.polygon())));
        }
    }

    /**
     * The moves by holder. Where two are asked of one vertex, by twins or by linked meshes, the one from nearer to {@code
     * hand} decides. A vertex on the mirror slides along it.
     */
    public Map<NodeId, Map<Integer, Vec2>> inMeshes(Map<NodeId, float[]> inWorld, Vec2 hand) {
        Map<NodeId, Map<Integer, Claim>> claims = new LinkedHashMap<>();
        inWorld.forEach((polygon, moves) -> {
            Source source = Objects.requireNonNull(sources.get(polygon));
            LiveTwin twin = source.twin;
            Map<Integer, Claim> own = claims.computeIfAbsent(holder.apply(polygon), unused -> new HashMap<>());
            Map<Integer, Claim> other = twin == null
                    ? own
                    : claims.computeIfAbsent(holder.apply(twin.polygon()), unused -> new HashMap<>());
            for (int vertex = 0; vertex < source.mesh.count(); vertex++) {
                if (moves[2 * vertex] == 0 && moves[2 * vertex + 1] == 0) {
                    continue;
                }
                Vec2 move = source.leverage.toMesh(vertex, new Vec2(moves[2 * vertex], moves[2 * vertex + 1]));
                float distance = source.mesh.point(vertex).distance(hand);
                int image = twin == null ? -1 : twin.vertex(vertex);
                if (twin != null && twin.isSame() && image == vertex) {
                    move = move.lerp(twin.offset(move), 0.5);
                } else if (twin != null && image >= 0) {
                    other.merge(image, new Claim(twin.offset(move), distance), VertexMoves::nearer);
                }
                own.merge(vertex, new Claim(move, distance), VertexMoves::nearer);
            }
        });
        Map<NodeId, Map<Integer, Vec2>> result = new LinkedHashMap<>();
        claims.forEach((polygon, own) -> own.forEach((vertex, claim) ->
                result.computeIfAbsent(polygon, unused -> new HashMap<>()).put(vertex, claim.move)));
        return result;
    }

    private static Claim nearer(Claim first, Claim second) {
        return second.distance < first.distance ? second : first;
    }
}
