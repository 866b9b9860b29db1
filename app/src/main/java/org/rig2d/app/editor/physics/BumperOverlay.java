package org.rig2d.app.editor.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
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
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Bumper;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Symmetry;

/** Draws bumpers while one, or a spring, is selected. A bumper is picked and sized by its rim, and moved by its ends or inside. */
final class BumperOverlay implements Overlay {
    private static final float REACH = 6;
    private static final int ARC_POINTS = 16;

    /** A bumper in the world. */
    private record Posed(NodeId id, Bumper own, Affine frame, Vec2 from, Vec2 to, float radius, boolean on) {
        float fromLine(Vec2 point) {
            return point.distanceToSegment(from, to);
        }

        float fromRim(Vec2 point) {
            return Math.abs(fromLine(point) - radius);
        }
    }

    private final Workbench bench;
    private final Editor editor;
    private final Setting<Boolean> shown;

    BumperOverlay(Workbench bench, Setting<Boolean> shown) {
        this.bench = bench;
        this.shown = shown;
        editor = bench.editor();
    }

    static List<Node> bumpers(Document document) {
        return Lists.filter(document.nodes(), node -> node.component(Bumper.class) != null);
    }

    static Symmetry symmetry(Editor editor) {
        return Symmetry.of(editor.document(), Axis.X);
    }

    private List<Posed> visible() {
        List<Node> all = bumpers(editor.shown());
        boolean wanted = !all.isEmpty()
                && bench.toolbox().tool().showsBones()
                && (shown.get()
                        || all.stream().anyMatch(node -> editor.selection().contains(node.id()))
                        || ResolvedModifier.selected(editor).stream()
                                .anyMatch(each -> SpringCommands.serves(each.type())));
        return wanted ? Lists.map(Lists.filter(all, node -> !NodeNotes.isHidden(node)), this::posed) : List.of();
    }

    private Posed posed(Node node) {
        Bumper own = Objects.requireNonNull(node.component(Bumper.class));
        Affine frame = editor.pose().world(node.id());
        return new Posed(
                node.id(),
                own,
                frame,
                frame.apply(own.from()),
                frame.apply(own.to()),
                played(node, "radius") * scale(frame),
                played(node, "enabled") > 0);
    }

    private float played(Node node, String key) {
        Value value = editor.pose()
                .value(node.id(), ComponentTypes.BUMPER.setting(key).property());
        return value == null ? 0 : value.numbers().get(0);
    }

    private static float scale(Affine frame) {
        return (float) Math.max(1e-6, Math.sqrt(Math.abs(frame.determinant())));
    }

    @Override
    public void draw(Sketch sketch) {
        List<Posed> visible = visible();
        Pointer pointer = PhysicsFeature.handlesAreLive(bench) ? sketch.pointer() : null;
        Posed hovered = pointer == null ? null : rimAt(visible, pointer);
        for (Posed each : visible) {
            boolean selected = editor.selection().contains(each.id);
            Rgba colour = Sketch.faded(selected ? Sketch.SELECTED : ModifierOverlay.SPRINGY, each.on ? 1 : 0.45f);
            List<Vec2> outline = new ArrayList<>();
            double angle = each.to.minus(each.from).angle() - Math.PI / 2;
            for (Vec2 end : List.of(each.to, each.from)) {
                for (int i = 0; i <= ARC_POINTS; i++) {
                    outline.add(end.plus(Vec2.polar(each.radius, angle + Math.PI * i / ARC_POINTS)));
                }
                angle += Math.PI;
            }
            sketch.fill(outline, Sketch.faded(colour, selected ? 0.22f : 0.1f));
            sketch.path(outline, true, Sketch.faded(Sketch.SHADOW, 0.6f), selected ? 3.5f : 2.5f);
            sketch.path(outline, true, each.equals(hovered) ? Sketch.HOVERED : colour, selected ? 2 : 1.2f);
            for (Vec2 end : selected ? List.of(each.from, each.to) : List.<Vec2>of()) {
                sketch.square(end, 4, pointer != null && pointer.isNear(end, REACH) ? Sketch.HOVERED : colour);
            }
        }
    }

    /** One that is selected comes first, and then the nearest. */
    private @Nullable Posed rimAt(List<Posed> visible, Pointer pointer) {
        return visible.stream()
                .filter(each -> each.fromRim(pointer.at()) <= REACH * pointer.pixel()
                        && !NodeNotes.isLocked(editor.shown().node(each.id)))
                .min(Comparator.comparing((Posed each) -> !editor.selection().contains(each.id))
                        .thenComparingDouble(each -> each.fromRim(pointer.at())))
                .orElse(null);
    }

    @Override
    public @Nullable Gesture press(Pointer press) {
        if (!PhysicsFeature.handlesAreLive(bench) || press.control()) {
            return null;
        }
        List<Posed> visible = visible();
        List<Posed> selected = Lists.filter(
                visible,
                each -> editor.selection().contains(each.id)
                        && !NodeNotes.isLocked(editor.shown().node(each.id)));
        Posed ended = Lists.find(selected, each -> press.isNear(each.to, REACH) || press.isNear(each.from, REACH));
        if (ended != null) {
            boolean far = press.isNear(ended.to, REACH);
            return edit(ended, "Shape bumper", to -> {
                // An end that is dropped on the other makes a circle.
                Vec2 point = to.isNear(far ? ended.from : ended.to, REACH)
                        ? (far ? ended.own.from() : ended.own.to())
                        : ended.frame.inverse().apply(to.at());
                return far ? ended.own.withTo(point) : ended.own.withFrom(point);
            });
        }
        Posed rimmed = rimAt(visible, press);
        // A bone under the rim of a bumper that is not selected can still be picked.
        if (rimmed != null
                && (selected.contains(rimmed) || Picking.bones(editor, press).isEmpty())) {
            return edit(
                            rimmed,
                            "Size bumper",
                            to -> rimmed.own.withRadius(Math.max(
                                    0.01f,
                                    rimmed.own.radius()
                                            + (rimmed.fromLine(to.at()) - rimmed.radius) / scale(rimmed.frame))))
                    .orClick(() -> editor.selection().set(rimmed.id));
        }
        Posed held = Lists.find(selected, each -> each.fromLine(press.at()) < each.radius);
        return held == null
                ? null
                : edit(held, "Move bumper", to -> {
                            Vec2 way =
                                    held.frame.inverse().applyToVector(to.at().minus(press.at()));
                            return held.own
                                    .withFrom(held.own.from().plus(way))
                                    .withTo(held.own.to().plus(way));
                        })
                        .orClick(() -> Picking.bones(editor, press).stream()
                                .findFirst()
                                .ifPresent(bone -> editor.selection().set(bone.id())));
    }

    /** With live symmetry on, its twin becomes its mirror image. */
    private Gesture edit(Posed bumper, String step, Function<Pointer, Bumper> change) {
        Symmetry symmetry = editor.symmetry().get() ? symmetry(editor) : null;
        NodeId twin = symmetry == null ? null : symmetry.twin(bumper.id);
        return Gesture.editing(editor, step, to -> {
            if (!editor.selection().contains(bumper.id)) {
                editor.selection().set(bumper.id);
            }
            Bumper changed = change.apply(to);
            Document work = editor.document().update(bumper.id, node -> node.withComponent(Bumper.class, changed));
            if (symmetry == null || twin == null) {
                return work;
            }
            Placements setup = Placements.setup(work);
            Affine across = setup.world(twin).inverse().times(symmetry.mirror()).times(setup.world(bumper.id));
            return work.update(
                    twin,
                    node -> ComponentTypes.BUMPER.update(
                            node,
                            old -> new Bumper(
                                    old.enabled(),
                                    across.apply(changed.from()),
                                    across.apply(changed.to()),
                                    changed.radius() * scale(across))));
        });
    }
}
