package org.rig2d.app.editor.rig;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.tool.BoneOverlay;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.Tool;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.internal.editing.Sides;

/** Draws bones. Each new one is selected, and so becomes the parent of the next. */
final class BoneTool implements Tool {
    /** {@code onBody} says that the head lies on the parent, short of its tip. */
    private record Start(NodeId parent, Vec2 head, boolean onBody) {}

    private static final float SNAP = 10;
    private static final double ALONG = Math.toRadians(25);
    private static final double ANGLE_STEP = Math.toRadians(15);

    private final Editor editor;
    private final SetupEdits rigging;
    /** Where a click with no bone selected has put the next bone's head. */
    private @Nullable Vec2 pending;

    private @Nullable NodeId lastDrawn;

    BoneTool(Editor editor, SetupEdits rigging) {
        this.editor = editor;
        this.rigging = rigging;
    }

    @Override
    public String hint() {
        return selected() == null
                ? "Drag from a joint to the next to draw a bone; a new limb hangs from the trunk. Click a bone to carry on from it."
                : "Click to carry the chain on, or drag elsewhere for a new limb. Click a bone of the trunk to hang the next from it. Shift snaps to 15°. Esc ends the chain.";
    }

    @Override
    public void activate() {
        pending = null;
        editor.playback().testing().set(false);
    }

    @Override
    public boolean escape() {
        boolean had = pending != null;
        pending = null;
        return had;
    }

    @Override
    public Gesture press(Pointer press) {
        editor.playback().testing().set(false);
        Start start = startAt(press);
        return new Gesture() {
            @Override
            public void draw(Sketch sketch) {
                Node parent = editor.shown().node(start.parent);
                if (parent.isBone()) {
                    sketch.dashed(
                            start.head,
                            editor.pose()
                                    .world(start.parent)
                                    .origin()
                                    .lerp(BoneOverlay.tip(editor.pose(), parent), 0.5),
                            Sketch.ACCENT,
                            1.5f);
                }
            }

            @Override
            public void drag(Pointer pointer) {
                Vec2 tip = tipFor(start, pointer);
                editor.preview(
                        rigging.add(editor.document(), start.parent, "Bone", start.head, tip, SNAP * pointer.pixel())
                                .document());
            }

            @Override
            public void release(Pointer pointer) {
                commit(start, pointer);
            }

            @Override
            public void click(Pointer pointer) {
                List<Node> under = clickable(pointer);
                Start next = next();
                if (!under.isEmpty()) {
                    pending = null;
                    lastDrawn = null;
                    editor.selection().set(under.get(0).id());
                } else if (next == null) {
                    pending = pointer.at();
                } else {
                    commit(next, pointer);
                }
            }
        };
    }

    @Override
    public void draw(Sketch sketch) {
        Pointer pointer = sketch.pointer();
        Start next = next();
        if (pointer == null || editor.shown() != editor.document()) {
            return;
        }
        Node joint = tipUnder(pointer);
        if (joint != null) {
            sketch.ring(BoneOverlay.tip(editor.pose(), joint), SNAP, Sketch.ACCENT, 2);
        } else if (next != null && clickable(pointer).isEmpty()) {
            sketch.dot(next.head, 3, Sketch.ACCENT);
            sketch.dashed(next.head, tipFor(next, pointer), Sketch.ACCENT, 1.5f);
        }
    }

    /** The bones that a click would choose. A chain being drawn passes over other limbs, which overlap it in a side view. */
    private List<Node> clickable(Pointer pointer) {
        List<Node> under = Picking.bones(editor, pointer);
        Node bone = selected();
        if (bone == null || !bone.id().equals(lastDrawn)) {
            return under;
        }
        Set<NodeId> chain = new HashSet<>();
        for (Node node = bone; node != null; node = editor.document().parent(node.id())) {
            chain.add(node.id());
        }
        return under.stream().filter(node -> chain.contains(node.id())).toList();
    }

    private void commit(Start start, Pointer pointer) {
        pending = null;
        if (!pointer.isNear(start.head, 3)) {
            editor.clearPreview();
            Vec2 tip = tipFor(start, pointer);
            NodeEdits.Added added =
                    rigging.add(editor.document(), parentOf(start, tip), start.head, tip, SNAP * pointer.pixel());
            editor.commit("Add bone", added.document());
            editor.selection().set(added.id());
            lastDrawn = added.id();
        }
    }

    private static Vec2 tipFor(Start start, Pointer pointer) {
        Vec2 reach = pointer.at().minus(start.head);
        return pointer.shift()
                ? start.head.plus(Vec2.polar(reach.length(), Math.rint(reach.angle() / ANGLE_STEP) * ANGLE_STEP))
                : pointer.at();
    }

    /** A drag from a bone's tip or body makes its child. */
    private Start startAt(Pointer press) {
        Node joint = tipUnder(press);
        if (joint != null) {
            return new Start(joint.id(), BoneOverlay.tip(editor.pose(), joint), false);
        }
        List<Node> under = Picking.bones(editor, press);
        return under.isEmpty()
                ? new Start(parentFor(press.at()), press.at(), false)
                : new Start(under.get(0).id(), press.at(), true);
    }

    /** The bone that the artist chose, or the root if that is selected; otherwise the nearest bone of the trunk. */
    private NodeId parentFor(Vec2 head) {
        NodeId root = editor.document().root().id();
        Node bone = selected();
        if (bone != null && !bone.id().equals(lastDrawn)) {
            return bone.id();
        }
        Node trunk = editor.selection().contains(root)
                ? null
                : TrunkBones.nearest(editor.asset().setupPose(), bone, head);
        return trunk == null ? root : trunk.id();
    }

    /** A bone drawn along a limb's first bone is the other limb, as in a figure seen from the side, and no branch of it. */
    private NodeId parentOf(Start start, Vec2 tip) {
        Node under = editor.document().node(start.parent);
        Node above = editor.document().parent(start.parent);
        if (!start.onBody || above == null || !above.isBone()) {
            return start.parent;
        }
        Pose pose = editor.asset().setupPose();
        Vec2 along = BoneOverlay.tip(pose, under).minus(pose.world(under.id()).origin());
        boolean startsLimb = BoneEdits.joined(editor.document(), above.id()) != under
                || Sides.of(under.name()) != Sides.of(above.name());
        return startsLimb && Math.abs(Trig.wrap(tip.minus(start.head).angle() - along.angle())) < ALONG
                ? above.id()
                : start.parent;
    }

    /** Where a click would draw from. */
    private @Nullable Start next() {
        Node bone = selected();
        return bone != null
                ? new Start(bone.id(), BoneOverlay.tip(editor.pose(), bone), false)
                : pending == null ? null : new Start(parentFor(pending), pending, false);
    }

    private @Nullable Node tipUnder(Pointer pointer) {
        Pose pose = editor.pose();
        return editor.shown().nodes().stream()
                .filter(node ->
                        node.isBone() && !NodeNotes.isHidden(node) && pointer.isNear(BoneOverlay.tip(pose, node), SNAP))
                // Where two limbs overlap, the chain being drawn carries on.
                .min(Comparator.comparing((Node node) -> !(node.id().equals(lastDrawn)
                                && editor.selection().contains(node.id())))
                        .thenComparing(node -> pointer.at().distance(BoneOverlay.tip(pose, node))))
                .orElse(null);
    }

    private @Nullable Node selected() {
        Node node = editor.selection().primary();
        return node != null && node.isBone() ? node : null;
    }
}
