package org.rig2d.app.editor.mesh;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.tool.BoneOverlay;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** Draws the weights of some meshes over their art, with the bones on top. */
final class WeightPicture {
    /** From no weight to all: blue, cyan, green, yellow, red. */
    private static final int[] HEAT = {0x1c2fb0, 0x19b8e0, 0x37d05a, 0xf7dc2e, 0xf0332b};

    private static final int[] PALETTE = {
        0xf0503c, 0x3ca0f0, 0xf5d033, 0x46c864, 0xc060e8, 0xff9438, 0x38d8d0, 0xf878b8, 0xa8d838, 0x6a68f0, 0xb8845a,
        0xf4f0e0, 0x187850, 0xa81860, 0x2040a0, 0x98c8ff, 0x787818, 0xffc0a0, 0x602890
    };
    private static final int OPACITY = 0xb8000000;

    private final Editor editor;
    private final SelectedMeshes art;
    private final @Nullable NodeId current;
    private final List<NodeId> bones;

    WeightPicture(Editor editor, SelectedMeshes art, List<NodeId> bones, @Nullable NodeId current) {
        this.editor = editor;
        this.art = art;
        this.bones = bones;
        this.current = current;
    }

    /** The colour that the artist gave a bone, or else one unlike its neighbours'. */
    static Rgba colourOf(Document document, NodeId bone) {
        Rgba own = NodeNotes.color(document.node(bone));
        long before = document.nodes().subList(0, document.indexOf(bone)).stream()
                .filter(Node::isBone)
                .count();
        return own != null ? own : Sketch.rgb(PALETTE[(int) (before % PALETTE.length)]);
    }

    void draw(Sketch sketch, boolean allBones) {
        art.shade(sketch, mesh -> colours(mesh, allBones));
        for (PosedMesh mesh : art.meshes()) {
            mesh.drawWire(sketch, art.meshes().size() == 1 ? 0.45f : 0.2f);
            part(mesh).mesh().locked().stream().forEach(vertex -> sketch.square(mesh.point(vertex), 3, Sketch.SHADOW));
        }
        Pose pose = editor.pose();
        Pointer pointer = sketch.pointer();
        Node hovered = pointer == null
                ? null
                : Picking.bones(editor, pointer).stream().findFirst().orElse(null);
        for (Node bone : editor.shown().nodes()) {
            if (bone.isBone() && !NodeNotes.isHidden(bone)) {
                boolean painted = bone.id().equals(current);
                boolean bound = bones.contains(bone.id());
                Rgba fill = allBones && bound
                        ? colourOf(editor.shown(), bone.id())
                        : painted ? Sketch.HOVERED : new Rgba(0.8f, 0.82f, 0.86f, bound ? 0.55f : 0.15f);
                Rgba edge = painted
                        ? Sketch.SELECTED
                        : bone == hovered
                                ? Sketch.HOVERED
                                : bound ? Sketch.SHADOW : Sketch.faded(Sketch.HOVERED, 0.35f);
                BoneOverlay.diamond(
                        sketch,
                        pose.world(bone.id()).origin(),
                        BoneOverlay.tip(pose, bone),
                        fill,
                        edge,
                        painted ? 2 : 1);
            }
        }
        if (hovered != null && !hovered.id().equals(current)) {
            sketch.label(pose.world(hovered.id()).origin(), hovered.name());
        }
    }

    private EditablePolygon part(PosedMesh mesh) {
        return EditablePolygon.of(editor.shown(), mesh.polygon(), editor.art());
    }

    private int[] colours(PosedMesh mesh, boolean allBones) {
        EditablePolygon part = part(mesh);
        float[] sums = new float[4 * mesh.count()];
        for (SkinBone skin : part.mesh().bones()) {
            NodeId bone = part.resolve(skin.bone());
            Rgba colour = !allBones
                    ? new Rgba(bone != null && bone.equals(current) ? 1 : 0, 0, 0, 1)
                    : bone == null ? Sketch.SHADOW : colourOf(editor.shown(), bone);
            for (int i = 0; i < skin.vertices().size(); i++) {
                int at = 4 * skin.vertices().get(i);
                float weight = skin.weights().get(i);
                sums[at] += weight * colour.r();
                sums[at + 1] += weight * colour.g();
                sums[at + 2] += weight * colour.b();
                sums[at + 3] += weight;
            }
        }
        int[] argb = new int[mesh.count()];
        for (int vertex = 0; vertex < argb.length; vertex++) {
            float sum = sums[4 * vertex + 3];
            // A vertex with no weight at all is left dark.
            for (int channel = 0; channel < 3; channel++) {
                float level = sum <= 0
                        ? 40
                        : !allBones ? heat(sums[4 * vertex] / sum, channel) : 255 * sums[4 * vertex + channel] / sum;
                argb[vertex] |= OPACITY | Math.min(255, Math.round(level)) << (16 - 8 * channel);
            }
        }
        return argb;
    }

    private static float heat(float weight, int channel) {
        float place = Math.min(1, weight) * (HEAT.length - 1);
        int low = Math.min(HEAT.length - 2, (int) place);
        int from = HEAT[low] >> (16 - 8 * channel) & 255;
        return from + (place - low) * ((HEAT[low + 1] >> (16 - 8 * channel) & 255) - from);
    }
}
