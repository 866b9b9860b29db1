package org.rig2d.ik.internal;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.BezierPath;
import org.rig2d.core.doc.Skinning;
import org.rig2d.core.internal.curve.PathWalk;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.ReferenceSkinning;
import org.rig2d.core.internal.rig.RigBinder;

/** One path, ready to be posed and walked. */
final class Route {
    final int node;
    private final int matrix;
    final PathWalk walk;

    private final CompiledMesh mesh;

    /** For each influence: where its bone's matrix starts, and its weight times the x, y and 1 of its place there. */
    private final int[] matrices;

    private final float[] pulls;

    /** The setup pose's, unless the path is measured in every pose. */
    private final float @Nullable [] lengths;

    /** {@code setup} has the setup pose's matrices of {@link #reads}. */
    Route(RigBinder binder, CompiledMesh mesh, BezierPath path, float[] setup) {
        this.mesh = mesh;
        node = mesh.node();
        matrix = binder.matrix(node);
        MeshGeometry geometry = mesh.geometry();
        walk = new PathWalk(geometry.vertexCount / 3, path.closed());
        matrices = new int[geometry.influenceJoint.length];
        pulls = new float[3 * matrices.length];
        for (int i = 0; i < matrices.length; i++) {
            int joint = geometry.influenceJoint[i];
            Vec2 place = Affine.read(mesh.jointBinds(), 6 * joint)
                    .apply(new Vec2(geometry.influencePosition[2 * i], geometry.influencePosition[2 * i + 1]));
            matrices[i] = binder.matrix(mesh.jointNodes()[joint]);
            pulls[3 * i] = geometry.influenceWeight[i] * place.x();
            pulls[3 * i + 1] = geometry.influenceWeight[i] * place.y();
            pulls[3 * i + 2] = geometry.influenceWeight[i];
        }
        float[] room = new float[walk.stationsAt()];
        skin(setup, room);
        walk.measure(room);
        lengths = path.constantSpeed() ? null : walk.lengths(room);
    }

    /** The nodes that shape a path. */
    static IntStream reads(CompiledMesh mesh) {
        return IntStream.of(mesh.jointNodes());
    }

    /** Writes the path's vertices as they are in a pose. */
    void pose(PoseBuffer pose, float[] room) {
        if (pose.deformAt(mesh) >= 0 || mesh.polygon().skinning() != Skinning.LINEAR) {
            ReferenceSkinning.skinInPalette(pose, mesh, room);
        } else {
            skin(pose.palette(), room);
        }
    }

    /** Writes the path's vertices as its bones alone put them. */
    void skin(float[] world, float[] room) {
        int[] starts = mesh.geometry().influenceStart;
        int i = 0;
        for (int vertex = 0; vertex < starts.length - 1; vertex++) {
            float x = 0;
            float y = 0;
            do {
                int m = matrices[i];
                float u = pulls[3 * i];
                float v = pulls[3 * i + 1];
                float weight = pulls[3 * i + 2];
                x += world[m] * u + world[m + 2] * v + world[m + 4] * weight;
                y += world[m + 1] * u + world[m + 3] * v + world[m + 5] * weight;
            } while (++i < starts[vertex + 1]);
            room[2 * vertex] = x;
            room[2 * vertex + 1] = y;
        }
    }

    /** Returns the whole length. */
    float measure(float[] room) {
        return lengths == null ? walk.measure(room) : walk.assume(room, lengths);
    }

    void locate(float[] room, int stations) {
        walk.locate(room, stations, lengths == null);
    }

    /** How its node scales areas; negative in a mirror. */
    float area(float[] world) {
        return world[matrix] * world[matrix + 3] - world[matrix + 1] * world[matrix + 2];
    }
}
