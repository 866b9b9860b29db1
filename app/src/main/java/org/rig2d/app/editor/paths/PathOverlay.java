package org.rig2d.app.editor.paths;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Overlay;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.ShapeOutline;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.PathSettings.PositionMode;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.core.play.Pose;

/** Draws the paths, and for the selected follower a knob that slides its bones along. */
final class PathOverlay implements Overlay {
    private static final Rgba PATH = Sketch.rgb(0xfb923c);
    private static final float KNOB = 6;
    private static final int STOPS = 1000;

    /** A follower's position on its path; {@code unit} is the distance that a position of 1 stands for. */
    private record Knob(Channel channel, PosedPath path, float position, float unit) {
        Vec2 at() {
            return path.line().walked(path.constantSpeed(), position * unit).get(0);
        }
    }

    private final Workbench bench;
    private final Editor editor;
    private final Setting<Boolean> shown;

    PathOverlay(Workbench bench, Setting<Boolean> shown) {
        this.bench = bench;
        this.shown = shown;
        editor = bench.editor();
    }

    @Override
    public void draw(Sketch sketch) {
        Pose pose = editor.pose();
        boolean all = shown.get()
                && bench.toolbox().tool().showsBones()
                && bench.toolbox().skeleton().shown().get();
        for (Node node : editor.shown().nodes()) {
            PosedPath path = PosedPath.of(pose, node);
            if (path != null && editor.selection().contains(node.id())) {
                new ShapeOutline(path.line().polyline(), false).draw(sketch, Sketch.SELECTED, 2);
                path.drawArrow(sketch, Sketch.SELECTED);
            } else if (path != null
                    && (all || bench.toolbox().tool() instanceof PenTool)
                    && !NodeNotes.isHidden(node)
                    && PosedSkins.isOn(pose, node.id())) {
                new ShapeOutline(path.line().polyline(), false).draw(sketch, Sketch.faded(PATH, 0.8f), 1.25f);
            }
        }
        Knob knob = knob();
        if (knob != null) {
            Pointer pointer = sketch.pointer();
            boolean under = pointer != null && pointer.isNear(knob.at(), KNOB + 2);
            sketch.dot(knob.at(), KNOB, under ? Sketch.HOVERED : PATH);
            if (under && !bench.toolbox().isBusy()) {
                sketch.label(knob.at().plus(new Vec2(0, 32 * sketch.pixel())), "Slide along the path");
            }
        }
    }

    /** Of the selected modifier, or else of the one that leads the selected bone. */
    private @Nullable Knob knob() {
        Node chosen = editor.selection().primary();
        ToolEntry tool = bench.currentTool();
        if (chosen == null || tool == null || !tool.id().equals("move")) {
            return null;
        }
        for (Node owner : editor.shown().nodes()) {
            Modifier modifier = owner.modifier();
            if (modifier != null && ModifierType.of(modifier).followsPath() && slides(owner, modifier, chosen)) {
                return knobOf(owner, modifier);
            }
        }
        return null;
    }

    /** Bones that keep their offset seldom slide, and never in Setup; the knob would only hide their first control. */
    private boolean slides(Node owner, Modifier modifier, Node chosen) {
        boolean free = !modifier.path().keepOffset();
        return owner.equals(chosen)
                ? free || editor.posing().isActive()
                : free
                        && editor.posing().isActive()
                        && BoneChains.driven(editor.shown(), owner.id()).contains(chosen.id());
    }

    private @Nullable Knob knobOf(Node owner, Modifier modifier) {
        Pose pose = editor.pose();
        Node target = editor.shown().resolve(owner.id(), modifier.target());
        List<Node> paths = PathNodes.followed(editor.shown(), owner);
        PosedPath path = PosedPath.of(
                pose,
                paths.stream()
                        .filter(each -> each.equals(target) || PosedSkins.isOn(pose, each.id()))
                        .findFirst()
                        .orElse(null));
        if (path == null || path.line().segments() == 0 || !(path.line().length() > 0)) {
            return null;
        }
        Channel channel =
                new Channel(owner.id(), ModifierTypes.setting("position").property());
        float position =
                Objects.requireNonNull(editor.posing().value(channel)).numbers().get(0);
        return new Knob(
                channel,
                path,
                position,
                modifier.path().positionMode() == PositionMode.SHARE
                        ? path.line().length()
                        : 1);
    }

    @Override
    public @Nullable Gesture press(Pointer press) {
        Knob knob = knob();
        if (knob == null || !press.isNear(knob.at(), KNOB + 2)) {
            return null;
        }
        Function<Pointer, Float> position = sliding(knob);
        return editor.posing().isActive()
                ? Gesture.posing(editor, "Slide along path", to -> Map.of(knob.channel, Value.of(position.apply(to))))
                : Gesture.editing(
                        editor,
                        "Slide along path",
                        to -> ModifierEdits.update(
                                editor.document(),
                                knob.channel.node(),
                                modifier -> modifier.withPath(modifier.path().withPosition(position.apply(to)))));
    }

    /** Round a closed path it counts the laps. */
    private static Function<Pointer, Float> sliding(Knob knob) {
        double length = knob.path.line().length();
        List<Vec2> stops = knob.path
                .line()
                .walked(
                        knob.path.constantSpeed(),
                        IntStream.rangeClosed(0, STOPS)
                                .mapToDouble(stop -> length * stop / STOPS)
                                .toArray());
        double[] reached = {knob.position * knob.unit};
        return to -> {
            double distance = length
                    / STOPS
                    * IntStream.rangeClosed(0, STOPS)
                            .boxed()
                            .min(Comparator.comparingDouble(
                                    stop -> stops.get(stop).distance(to.at())))
                            .orElseThrow();
            reached[0] = knob.path.line().closed()
                    ? distance + length * Math.rint((reached[0] - distance) / length)
                    : distance;
            return (float) (reached[0] / knob.unit);
        };
    }
}
