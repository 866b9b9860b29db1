package org.rig2d.benchmarks;

import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.polygon.Triangulation;
import org.rig2d.polygon.Weights;
import org.rig2d.polygon.internal.editing.VertexOrder;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.Refinement;
import org.rig2d.polygon.internal.plane.TriangleMesh;

/** Automatic weights for a starfish of six arms with five bones each, meshed to about a given number of vertices. */
public class WeightsBenchmark extends EditorTiming {
    private static final NodeId SKIN = new NodeId("skin");

    @Param({"2000", "20000"})
    public int vertices;

    private Document rig = Document.empty("Rig");

    @Setup
    public void build() {
        NodeId root = rig.root().id();
        for (int arm = 0; arm < 6; arm++) {
            Vec2 way = Vec2.polar(1, arm * Math.PI / 3);
            NodeId parent = root;
            for (int bone = 0; bone < 5; bone++) {
                NodeEdits.Added added =
                        BoneEdits.add(rig, parent, "bone", way.times(0.5 + 0.85 * bone), way.times(1.35 + 0.85 * bone));
                rig = added.document();
                parent = added.id();
            }
        }
        rig = rig.with(Node.of(SKIN, "skin", root).withPolygon(Polygon.of("").withMesh(starfish())));
    }

    /** Searches for the edge length that gives from 100% to 102% of the vertices. */
    private Mesh starfish() {
        Mesh outline = Triangulation.of(Mesh.of(Floats.ofPoints(IntStream.range(0, 120)
                .mapToObj(i -> Vec2.polar(3.4 + 1.6 * Math.cos(i * Math.PI / 10), i * Math.PI / 60))
                .toList())));
        double size = 0.1;
        while (true) {
            TriangleMesh mesh = new TriangleMesh(
                    Planar.widened(outline.positions()), outline.indices().toArray());
            double edge = size;
            new Refinement(mesh, (x, y) -> edge, 20, Limits.VERTICES).run();
            if (mesh.pointCount() >= vertices && mesh.pointCount() <= 1.02 * vertices) {
                return VertexOrder.of(mesh, point -> false).shape();
            }
            size *= Math.pow(mesh.pointCount() / (1.01 * vertices), 0.4);
        }
    }

    @Benchmark
    public Document biharmonic() {
        return Weights.auto(rig, SKIN, List.of(), Ints.EMPTY, Weights.Method.BIHARMONIC, TextureSizes.NONE);
    }
}
