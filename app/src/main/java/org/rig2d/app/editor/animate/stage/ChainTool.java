package org.rig2d.app.editor.animate.stage;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Posing;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.Tool;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.play.Pose;

/** Poses a limb by dragging its end. Where a modifier already makes that limb reach, its target is dragged instead. */
public final class ChainTool implements Tool {
    private final Editor editor;
    private final Setting<Integer> length;
    private final Setting<Boolean> keepsAngle;

    public ChainTool(Editor editor) {
        this.editor = editor;
        length = editor.setting(0);
        keepsAngle = editor.remembered("animate.chain.level", false);
    }

    /** How many bones bend; 0 goes up to where the skeleton forks. */
    public Setting<Integer> length() {
        return length;
    }

    /** Whether the dragged bone of a chain of three or more keeps its direction. */
    public Setting<Boolean> keepsAngle() {
        return keepsAngle;
    }

    @Override
    public String hint() {
        return "Drag a hand, a foot or any bone, and the limb above it follows · Shift keeps to one axis · Esc cancels";
    }

    @Override
    public @Nullable Gesture press(Pointer press) {
        Node bone = Picking.bones(editor, press).stream().findFirst().orElse(null);
        if (bone == null || !editor.posing().isActive()) {
            editor.selection().clear();
            return null;
        }

        Pose pose = editor.pose();
        Posing posing = editor.posing();
        Node target = PosableChain.targetOf(pose, bone.id());
        Node moved = target != null ? target : isTrunk(bone) ? bone : null;
        editor.selection().set(moved != null ? List.of(moved.id()) : chainOf(bone));
        PoseDrag pull = moved != null
                ? PoseDrag.moving(pose, moved.id(), posing.local(moved.id()).position())
                : PoseDrag.bending(
                        pose,
                        chainOf(bone),
                        keepsAngle.get(),
                        each -> posing.local(each).angle());
        return Gesture.posing(editor, "Pose chain", pointer -> pull.by(offset(press, pointer)));
    }

    /** Whether the whole skeleton hangs from it, as from the hips: it is the top bone, or the first that forks. */
    private boolean isTrunk(Node bone) {
        Document document = editor.shown();
        List<NodeId> chain = PosableChain.chainOf(document, bone.id(), 0);
        Node above = document.parent(chain.get(0));
        return (above == null || !above.isBone())
                && (chain.size() == 1
                        || document.children(bone.id()).stream()
                                        .filter(Node::isBone)
                                        .count()
                                > 1);
    }

    static Vec2 offset(Pointer press, Pointer pointer) {
        Vec2 by = pointer.at().minus(press.at());
        return !pointer.shift() ? by : Math.abs(by.x()) > Math.abs(by.y()) ? new Vec2(by.x(), 0) : new Vec2(0, by.y());
    }

    List<NodeId> chainOf(Node bone) {
        return PosableChain.chainOf(editor.shown(), bone.id(), Math.min(length.get(), BoneChains.LONGEST));
    }

    @Override
    public void draw(Sketch sketch) {
        Pointer pointer = sketch.pointer();
        Node bone = pointer == null
                ? null
                : Picking.bones(editor, pointer).stream().findFirst().orElse(null);
        Pose pose = editor.pose();
        if (bone != null && PosableChain.targetOf(pose, bone.id()) == null && !isTrunk(bone)) {
            List<Vec2> joints = new ArrayList<>(chainOf(bone).stream()
                    .map(each -> pose.world(each).origin())
                    .toList());
            joints.add(pose.tip(bone.id()));
            sketch.path(joints, false, Sketch.ACCENT, 2);
            sketch.square(joints.get(0), 4, Sketch.ACCENT);
        }
    }
}
