package org.rig2d.core.internal.posed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Bounds;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverFactory;

/** Points along the edges of the art that shows in the setup pose, each given to the bone that moves it most. */
public final class BoneArt {
    /** An edge gets a point every so many parts of its polygon's size. */
    private static final int FINENESS = 40;

    private final Document document;
    private final Map<NodeId, List<Vec2>> points = new HashMap<>();

    public BoneArt(Document document, TextureSizes sizes) {
        this.document = document;
        CompiledRig rig = new CompiledRig(drawable(document), sizes, SolverFactory.NONE, null);
        PoseBuffer pose = rig.setupPose();
        for (int node : pose.drawn()) {
            CompiledMesh mesh = Objects.requireNonNull(rig.meshOf(node));
            float[] vertices = pose.vertices(node);
            Bounds bounds = Bounds.around(vertices);
            if (bounds != null) {
                float step = Math.max(1e-4f, Math.max(bounds.width(), bounds.height()) / FINENESS);
                int[] edges = edges(mesh);
                for (int i = 0; i < edges.length; i += 2) {
                    walk(mesh, vertices, edges[i], edges[i + 1], step);
                }
            }
        }
    }

    /** In the world; empty for a bone that moves no art. */
    public List<Vec2> of(NodeId bone) {
        return points.getOrDefault(bone, List.of());
    }

    /** Without clips, and with a flat triangle for each mesh that has none yet, so that it compiles. */
    private static Document drawable(Document document) {
        return document.mapNodes(node -> {
            Mesh mesh = node.mesh();
            Node still = node.withAnimator(null);
            return mesh == null || mesh.isLinked() || mesh.isTriangulated() || mesh.vertexCount() == 0
                    ? still
                    : SetupSkins.withMesh(still, mesh.withPolygons(List.of()).withIndices(Ints.of(0, 0, 0)));
        });
    }

    /** Two vertices each: the sides of its triangles, or else of its rings. */
    private static int[] edges(CompiledMesh mesh) {
        int[] triangles = mesh.geometry().triangles;
        IntStream.Builder edges = IntStream.builder();
        if (triangles.length != 3 || triangles[0] != triangles[1]) {
            for (int i = 0; i < triangles.length; i++) {
                edges.add(triangles[i]).add(triangles[i % 3 == 2 ? i - 2 : i + 1]);
            }
            return edges.build().toArray();
        }
        Mesh source = mesh.source();
        int[] starts = Stream.of(source.islands().toArray(), source.holes().toArray(), new int[] {
                    0, source.vertexCount() - source.internal()
                })
                .flatMapToInt(Arrays::stream)
                .sorted()
                .toArray();
        for (int ring = 0; ring + 1 < starts.length; ring++) {
            for (int vertex = starts[ring]; vertex < starts[ring + 1]; vertex++) {
                edges.add(vertex).add(vertex + 1 < starts[ring + 1] ? vertex + 1 : starts[ring]);
            }
        }
        return edges.build().toArray();
    }

    private void walk(CompiledMesh mesh, float[] vertices, int from, int to, float step) {
        Vec2 start = new Vec2(vertices[2 * from], vertices[2 * from + 1]);
        Vec2 end = new Vec2(vertices[2 * to], vertices[2 * to + 1]);
        int count = 1 + (int) (start.distance(end) / step);
        for (int i = 0; i < count; i++) {
            float share = (float) i / count;
            MeshGeometry geometry = mesh.geometry();
            int joint = geometry.influenceJoint[geometry.influenceStart[share < 0.5f ? from : to]];
            Node bone = document.nodes().get(mesh.jointNodes()[joint]);
            while (bone != null && !bone.isBone()) {
                bone = document.parent(bone.id());
            }
            if (bone != null) {
                points.computeIfAbsent(bone.id(), id -> new ArrayList<>()).add(start.lerp(end, share));
            }
        }
    }
}
