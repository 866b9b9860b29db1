package org.rig2d.core.internal.posed;

import java.util.Objects;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.ReferenceSkinning;
import org.rig2d.core.play.Pose;

/**
 * How each vertex of a polygon moves on screen when it moves in its mesh, in the pose of one moment. Skinning is linear in a
 * vertex's position, so undoing it keeps a dragged vertex right under the pointer however its limb is bent.
 */
public final class VertexJacobians {
    private final float[] base;
    private final float[] alongX;
    private final float[] alongY;
    private final float step;

    public VertexJacobians(Pose shown, NodeId polygon) {
        PoseBuffer pose = PoseBuffer.of(shown);
        CompiledMesh mesh =
                Objects.requireNonNull(pose.rig().meshOf(pose.document().indexOf(polygon)));
        base = new float[2 * mesh.geometry().vertexCount];
        alongX = new float[base.length];
        alongY = new float[base.length];
        Bounds box = Objects.requireNonNull(Bounds.around(mesh.geometry().influencePosition));
        step = Math.max(1, Math.max(box.width(), box.height()));
        ReferenceSkinning.skin(pose, mesh, base);
        ReferenceSkinning.skin(pose, mesh, step, 0, alongX);
        ReferenceSkinning.skin(pose, mesh, 0, step, alongY);
    }

    /** The move in the mesh that shows as a move in the world. */
    public Vec2 toMesh(int vertex, Vec2 move) {
        return perStep(vertex).inverse().applyToVector(move.times(step));
    }

    /** How a move in the mesh shows in the world. */
    public Vec2 toWorld(int vertex, Vec2 move) {
        return perStep(vertex).applyToVector(move.times(1.0 / step));
    }

    private Affine perStep(int vertex) {
        int x = 2 * vertex;
        int y = x + 1;
        return new Affine(alongX[x] - base[x], alongX[y] - base[y], alongY[x] - base[x], alongY[y] - base[y], 0, 0);
    }
}
