package org.rig2d.export.internal.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.PlainSkin;
import org.rig2d.export.internal.gltf.GlbFile.Use;

/** One polygon as a glTF mesh, with its skin and its morph targets. */
final class GlbMesh {
    /**
     * One drawing of the mesh. Later triangles lie up to {@code rise} further in front, so that a coat which writes depth does
     * not flicker where the mesh folds over itself.
     */
    record Coat(int material, float depth, float rise) {}

    private final GlbFile file;
    private final CompiledMesh mesh;
    private final PlainSkin skin;
    private final MorphTargets morphs;
    private final GlbChannels.@Nullable Motion weights;

    /** The rig's nodes that it is bound to, each once. */
    private final List<Integer> joints;

    GlbMesh(GlbFile file, BakedRig rig, GlbChannels channels, int node) {
        this.file = file;
        mesh = rig.mesh(node);
        int[] jointNodes = mesh.jointNodes();
        joints = Arrays.stream(PlainSkin.usedJoints(mesh))
                .mapToObj(joint -> jointNodes[joint])
                .distinct()
                .toList();
        skin = new PlainSkin(mesh, joint -> bindOf(jointNodes[joint]), rig.still());
        morphs = new MorphTargets(rig.moments().stream().map(skin::deform).toList());
        weights = morphs.targets().isEmpty()
                ? null
                : channels.linear("weights", moment -> morphs.weightsOf(skin.deform(moment)), morphs.weightTolerance());
    }

    /** If not, it follows its own node alone. */
    boolean isSkinned() {
        return !joints.equals(List.of(mesh.node()));
    }

    /** Puts the mesh on a node, with a primitive for each coat. */
    void attach(GlbFile.Entry node, String name, List<Coat> coats, GlbChannels channels) {
        MeshGeometry geometry = skin.geometry();
        ObjectNode shared = file.json().objectNode();
        ObjectNode attributes = shared.putObject("attributes");
        if (!mesh.polygon().texture().isEmpty()) {
            attributes.put("TEXCOORD_0", file.floats(geometry.uvs, 2, Use.VERTICES));
        }
        if (isSkinned()) {
            influences(attributes);
        }
        shared.put("indices", file.shorts(geometry.triangles, 1, Use.INDICES));
        if (weights != null) {
            ArrayNode targets = shared.putArray("targets");
            morphs.targets()
                    .forEach(target ->
                            targets.addObject().put("POSITION", file.floats(inSpace(target, 0), 3, Use.VERTICES)));
            channels.apply(weights, node);
        }
        GlbFile.Entry made = file.add("meshes");
        ArrayNode primitives = made.json().put("name", name).putArray("primitives");
        for (Coat coat : coats) {
            ObjectNode primitive = shared.deepCopy().put("material", coat.material());
            primitive.withObjectProperty("attributes").put("POSITION", file.floats(positionsOf(coat), 3, Use.VERTICES));
            primitives.add(primitive);
        }
        node.json().put("mesh", made.index());
    }

    private float[] positionsOf(Coat coat) {
        float[] points = inSpace(skin.positions(), coat.depth());
        int[] corners = skin.geometry().triangles;
        for (int corner = 0; corner < corners.length; corner++) {
            points[3 * corners[corner] + 2] = coat.depth() + coat.rise() * (corner / 3) / (corners.length / 3);
        }
        return points;
    }

    void bind(GlbFile.Entry node, GlbNodes skeleton) {
        GlbFile.Entry made = file.add("skins");
        ArrayNode nodes = made.json().putArray("joints");
        float[] matrices = new float[16 * joints.size()];
        for (int joint = 0; joint < joints.size(); joint++) {
            nodes.add(skeleton.nodeOf(joints.get(joint)).index());
            Affine m = bindOf(joints.get(joint));
            float[] columns = {m.a(), m.b(), 0, 0, m.c(), m.d(), 0, 0, 0, 0, 1, 0, m.x(), m.y(), 0, 1};
            System.arraycopy(columns, 0, matrices, 16 * joint, 16);
        }
        made.json().put("inverseBindMatrices", file.floats(matrices, 16, Use.DATA));
        node.json().put("skin", made.index());
    }

    /** A skin has one matrix for a node, even if the mesh names the node twice. */
    private Affine bindOf(int node) {
        int joint = 0;
        while (mesh.jointNodes()[joint] != node) {
            joint++;
        }
        return node == mesh.node() ? Affine.IDENTITY : Affine.read(mesh.jointBinds(), 6 * joint);
    }

    private void influences(ObjectNode attributes) {
        MeshGeometry geometry = skin.geometry();
        int[] indices = new int[PlainSkin.INFLUENCES * geometry.vertexCount];
        float[] shares = new float[indices.length];
        for (int vertex = 0; vertex < geometry.vertexCount; vertex++) {
            int first = PlainSkin.INFLUENCES * vertex;
            List<Integer> own = new ArrayList<>();
            for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
                Integer joint = joints.indexOf(mesh.jointNodes()[geometry.influenceJoint[i]]);
                if (!own.contains(joint)) {
                    own.add(joint);
                }
                indices[first + own.indexOf(joint)] = joint;
                shares[first + own.indexOf(joint)] += geometry.influenceWeight[i];
            }
            shares[first] = 1 - shares[first + 1] - shares[first + 2] - shares[first + 3];
        }
        attributes
                .put("JOINTS_0", file.shorts(indices, PlainSkin.INFLUENCES, Use.VERTICES))
                .put("WEIGHTS_0", file.floats(shares, PlainSkin.INFLUENCES, Use.VERTICES));
    }

    private static float[] inSpace(float[] plane, float z) {
        float[] points = new float[plane.length / 2 * 3];
        for (int vertex = 0; vertex < plane.length / 2; vertex++) {
            points[3 * vertex] = plane[2 * vertex];
            points[3 * vertex + 1] = plane[2 * vertex + 1];
            points[3 * vertex + 2] = z;
        }
        return points;
    }
}
