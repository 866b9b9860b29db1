package org.rig2d.app.editor.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.model.Posing;
import org.rig2d.app.editor.model.Selection;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Overlay;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.LocalTransforms;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Symmetry;

/** Draws each modifier's chain, the dashed line to its target and the target's handle; and for those selected, the limits. */
final class ModifierOverlay implements Overlay {
    private static final Rgba REACHING = Sketch.rgb(0xe879f9);
    static final Rgba SPRINGY = Sketch.rgb(0x2dd4bf);
    private static final float TARGET_RADIUS = 8;

    private final Workbench bench;
    private final Editor editor;
    private final Setting<Boolean> shown;

    ModifierOverlay(Workbench bench, Setting<Boolean> shown) {
        this.bench = bench;
        this.shown = shown;
        editor = bench.editor();
    }

    /** They go with the bones, except for those that are selected. */
    private List<ResolvedModifier> visible() {
        if (!bench.toolbox().tool().showsBones()) {
            return List.of();
        }
        boolean all = shown.get() && bench.toolbox().skeleton().shown().get();
        return Lists.filter(
                ResolvedModifier.all(editor.shown()),
                each -> (all && !NodeNotes.isHidden(each.owner()) && exists(each))
                        || each.isSelected(editor.selection()));
    }

    @Override
    public void draw(Sketch sketch) {
        Pose pose = editor.pose();
        List<ResolvedModifier> visible = visible();
        List<NodeId> selected = Lists.map(ResolvedModifier.selected(editor), ResolvedModifier::id);
        for (ResolvedModifier each : visible) {
            boolean strong = selected.contains(each.id());
            Rgba colour = Sketch.faded(colourOf(each), acts(pose, each) ? 1 : 0.45f);
            List<Vec2> joints = each.joints(pose);
            if (strong && joints.size() > 1) {
                sketch.path(joints, false, Sketch.SHADOW, 4.5f);
                sketch.path(joints, false, colour, 2.5f);
                arcs(pose, each).forEach(arc -> arc.draw(sketch, colour));
            }
            if (each.type().turnsBones()) {
                joints.stream().limit(each.chain().size()).forEach(joint -> sketch.ring(joint, 6, colour, 1.5f));
            }
            Node target = each.target();
            if (target != null && !each.type().followsPath() && !joints.isEmpty() && (strong || acts(pose, each))) {
                Vec2 from = each.type().turnsBones() ? joints.get(joints.size() - 1) : joints.get(0);
                Vec2 to = pose.world(target.id()).origin();
                sketch.dashed(from, to, Sketch.faded(colour, strong ? 1 : 0.6f), strong ? 1.5f : 1);
            }
        }
        Pointer pointer = sketch.pointer();
        Node hovered = pointer == null || !PhysicsFeature.handlesAreLive(bench) ? null : targetAt(pointer);
        for (Node target : targets(visible)) {
            Rgba colour = editor.selection().contains(target.id())
                    ? Sketch.SELECTED
                    : target.equals(hovered) ? Sketch.HOVERED : REACHING;
            drawTarget(sketch, pose.world(target.id()).origin(), colour);
        }
        if (hovered != null
                && pointer != null
                && !bench.toolbox().isBusy()
                && Picking.bones(editor, pointer).isEmpty()) {
            sketch.label(pointer.at(), hovered.name());
        }
    }

    /** False while it, its bone or its target belongs to an outfit that is not worn. */
    private boolean exists(ResolvedModifier rigged) {
        Node target = rigged.target();
        return editor.exists(rigged.owner())
                && rigged.chain().stream().limit(1).map(editor.shown()::node).allMatch(editor::exists)
                && (target == null || editor.exists(target));
    }

    private static Rgba colourOf(ResolvedModifier rigged) {
        return rigged.type().action() == ModifierType.Action.SWINGS ? SPRINGY : REACHING;
    }

    private static boolean acts(Pose pose, ResolvedModifier rigged) {
        return Stream.of(Property.MIX, Property.ENABLED)
                .map(property -> pose.value(rigged.id(), property))
                .allMatch(value -> value != null && value.numbers().get(0) > 0);
    }

    private static void drawTarget(Sketch sketch, Vec2 at, Rgba colour) {
        sketch.ring(at, TARGET_RADIUS, Sketch.SHADOW, 4);
        sketch.ring(at, TARGET_RADIUS, colour, 2);
        for (int quarter = 0; quarter < 4; quarter++) {
            Vec2 way = Vec2.polar(sketch.pixel(), quarter * Math.PI / 2);
            sketch.line(at.plus(way.times(TARGET_RADIUS - 4)), at.plus(way.times(TARGET_RADIUS + 4)), colour, 2);
        }
    }

    private static List<Node> targets(List<ResolvedModifier> modifiers) {
        return modifiers.stream()
                .filter(each -> !each.type().followsPath())
                .map(ResolvedModifier::target)
                .filter(Objects::nonNull)
                .filter(node -> !NodeNotes.isHidden(node))
                .distinct()
                .toList();
    }

    /** One that is selected comes first, and then the nearest. */
    private @Nullable Node targetAt(Pointer pointer) {
        Pose pose = editor.pose();
        return targets(visible()).stream()
                .filter(node -> !NodeNotes.isLocked(node)
                        && pointer.isNear(pose.world(node.id()).origin(), TARGET_RADIUS + 3))
                .min(Comparator.comparing((Node node) -> !editor.selection().contains(node.id()))
                        .thenComparingDouble(node ->
                                pointer.at().distance(pose.world(node.id()).origin())))
                .orElse(null);
    }

    private List<LimitArc> arcs(Pose pose, ResolvedModifier rigged) {
        List<LimitArc> arcs = new ArrayList<>();
        List<Vec2> joints = rigged.joints(pose);
        float shared = rigged.modifier().ik().angleLimit();
        for (int i = 0; i < rigged.chain().size() && rigged.type().turnsBones(); i++) {
            Node bone = pose.document().node(rigged.chain().get(i));
            IkSettings.Limit limit = rigged.limitOf(bone.id());
            if (limit == null && shared == 0) {
                continue;
            }
            Vec2 tip = pose.world(bone.id()).inverse().apply(joints.get(i + 1));
            Vec2 aim = tip.length() > 1e-5 ? tip : new Vec2(1, 0);
            Affine parent = bone.parent() == null ? Affine.IDENTITY : pose.world(bone.parent());
            Transform local = pose.local(bone.id());
            float rest =
                    bone.bone() == null ? bone.transform().angle() : bone.bone().restRotation();
            arcs.add(new LimitArc(
                    joints.get(i),
                    joints.get(i).distance(joints.get(i + 1)),
                    limit == null ? -shared : limit.min(),
                    limit == null ? shared : limit.max(),
                    turn -> LocalTransforms.inheritOf(bone)
                            .compose(parent, local.withAngle((float) (rest + turn)))
                            .applyToVector(aim),
                    range -> ModifierEdits.limit(editor.document(), rigged.id(), bone.id(), range.x(), range.y())));
        }
        return arcs;
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        if (!PhysicsFeature.handlesAreLive(bench) || pointer.control()) {
            return null;
        }
        List<NodeId> visible = Lists.map(visible(), ResolvedModifier::id);
        Gesture limit = ResolvedModifier.selected(editor).stream()
                .filter(each -> visible.contains(each.id()))
                .flatMap(each -> arcs(editor.pose(), each).stream())
                .map(arc -> arc.press(editor, pointer))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        Node target = targetAt(pointer);
        return limit != null || target == null ? limit : drag(target, pointer).orClick(() -> click(target, pointer));
    }

    /** A second click goes on to the bone under the handle. */
    private void click(Node target, Pointer pointer) {
        Selection selection = editor.selection();
        if (pointer.shift()) {
            selection.toggle(target.id());
            return;
        }
        boolean again = selection.ids().equals(List.of(target.id()));
        selection.set(Picking.bones(editor, pointer).stream()
                .filter(bone -> again && !bone.equals(target))
                .findFirst()
                .orElse(target)
                .id());
    }

    private Gesture drag(Node target, Pointer press) {
        Affine toParent = target.parent() == null
                ? Affine.IDENTITY
                : editor.pose().world(target.parent()).inverse();
        boolean posing = editor.posing().isActive();
        Transform start = posing ? editor.posing().local(target.id()) : target.transform();
        Function<Pointer, Transform> moved = to -> {
            if (!editor.selection().contains(target.id())) {
                editor.selection().set(target.id());
            }
            Vec2 way = to.at().minus(press.at());
            Vec2 kept = !to.shift()
                    ? way
                    : Math.abs(way.x()) >= Math.abs(way.y()) ? new Vec2(way.x(), 0) : new Vec2(0, way.y());
            return start.withPosition(start.position().plus(toParent.applyToVector(kept)));
        };
        String step = "Move " + target.name();
        if (posing) {
            return Gesture.posing(editor, step, to -> Posing.changes(target.id(), start, moved.apply(to)));
        }
        Symmetry symmetry = editor.symmetry().get() ? Symmetry.of(editor.document(), Axis.X) : null;
        return Gesture.editing(editor, step, to -> {
            Transform local = moved.apply(to);
            Document placed = BoneEdits.place(editor.document(), target.id(), local, BoneEdits.Compensation.NONE);
            NodeId twin = symmetry == null ? null : symmetry.twin(target.id());
            return symmetry == null || twin == null
                    ? placed
                    : BoneEdits.place(placed, twin, symmetry.local(target.id(), local), BoneEdits.Compensation.NONE);
        });
    }
}
