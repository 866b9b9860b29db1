package org.rig2d.app.editor.autorig;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.app.editor.tool.Palette;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigAsset;

/** Draws a rig's meshes at rest, each vertex in the blend of its bones' colours. */
final class WeightMap {
    private static final int ALPHA = 0x70;

    private record Skin(float[] points, int[] triangles, int[] edges, int[] argb) {}

    private final List<Skin> skins = new ArrayList<>();

    WeightMap(RigAsset asset, Palette palette) {
        Pose pose = asset.setupPose();
        Document document = asset.document();
        List<NodeId> bones =
                document.bones(document.root().id()).stream().map(Node::id).toList();
        for (int node : pose.drawn()) {
            Mesh mesh = document.nodes().get(node).mesh();
            if (mesh != null && !mesh.bones().isEmpty()) {
                int[] triangles = pose.triangles(node).clone();
                int[] edges = IntStream.range(0, 2 * triangles.length)
                        .map(i -> triangles[i / 6 * 3 + (i % 6 + 1) / 2 % 3])
                        .toArray();
                int[] argb = IntStream.range(0, mesh.vertexCount())
                        .map(vertex -> blend(mesh, vertex, bones, palette))
                        .toArray();
                skins.add(new Skin(pose.vertices(node).clone(), triangles, edges, argb));
            }
        }
    }

    private static int blend(Mesh mesh, int vertex, List<NodeId> bones, Palette palette) {
        float red = 0;
        float green = 0;
        float blue = 0;
        for (SkinBone bone : mesh.bones()) {
            Rgba colour = palette.bone(bones.indexOf(bone.bone().id()));
            float weight = bone.weightOf(vertex);
            red += weight * colour.r();
            green += weight * colour.g();
            blue += weight * colour.b();
        }
        return Sketch.argb(ALPHA, new Rgba(red, green, blue, 1));
    }

    void draw(Sketch sketch) {
        for (Skin skin : skins) {
            sketch.shade(skin.points(), skin.triangles(), skin.argb());
            sketch.lines(skin.points(), skin.edges(), Sketch.faded(Sketch.SHADOW, 0.25f), 0.7f);
        }
    }
}
