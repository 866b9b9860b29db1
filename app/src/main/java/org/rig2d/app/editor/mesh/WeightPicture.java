package org.rig2d.app.editor.mesh;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.tool.BoneOverlay;
import org.rig2d.app.editor.tool.Palette;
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
    private static final int OPACITY = 0xb8;
    private static final Rgba WEIGHTLESS = Sketch.rgb(0x282828);

    private final Editor editor;
    private final Palette palette;
    private final SelectedMeshes art;
    private final @Nullable NodeId current;
    private final List<NodeId> bones;

    WeightPicture(Editor editor, SelectedMeshes art, List<NodeId> bones, @Nullable NodeId current) {
        this.editor = editor;
        palette = Palette.of(editor);
        this.art = art;
        this.bones = bones;
        this.current = current;
    }

    /** The colour that the artist gave a bone, or else one unlike its neighbours'. */
    static Rgba colourOf(Palette palette, Document document, NodeId bone) {
        Rgba own = NodeNotes.color(document.node(bone));
        long before = document.nodes().subList(0, document.indexOf(bone)).stream()
                .filter(Node::isBone)
                .count();
        return own != null ? own : palette.bone((int) before);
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
                        ? colourOf(palette, editor.shown(), bone.id())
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
                    : bone == null ? Sketch.SHADOW : colourOf(palette, editor.shown(), bone);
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
            Rgba colour = sum <= 0
                    ? WEIGHTLESS
                    : allBones
                            ? new Rgba(
                                    sums[4 * vertex] / sum, sums[4 * vertex + 1] / sum, sums[4 * vertex + 2] / sum, 1)
                            : palette.heatOf(sums[4 * vertex] / sum);
            argb[vertex] = Sketch.argb(OPACITY, colour);
        }
        return argb;
    }
}
