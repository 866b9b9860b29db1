package org.rig2d.app.editor.animate.stage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.ClipValues;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Overlay;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.KeyEdits;
import org.rig2d.core.internal.property.SetupValues;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigInstance;

/**
 * The path that each selected node takes through the clip, with a dot for each frame and a handle for each key.
 * Dragging a handle changes the keys at its own time, wherever the playhead is.
 */
public final class MotionArcs implements Overlay {
    /**
     * @param chain the bones that bend to move its tip; empty where the node's position is what is keyed
     */
    private record Arc(NodeId node, List<NodeId> chain, List<Vec2> path, List<Vec2> frames, Map<Float, Vec2> keys) {
        Vec2 on(Pose pose) {
            return chain.isEmpty() ? pose.world(node).origin() : pose.tip(node);
        }
    }

    private static final int MOST_ARCS = 4;
    private static final int MOST_SAMPLES = 240;
    private static final float REACH = 7;

    private final Editor editor;
    private final ChainTool chains;
    private final Supplier<Object> conditions;
    private final Setting<Boolean> shown;
    private List<Arc> arcs = List.of();
    private List<Object> arcsOf = List.of();

    /** {@code conditions} gives whatever else the previewed pose depends on. */
    public MotionArcs(Editor editor, ChainTool chains, Supplier<Object> conditions) {
        this.editor = editor;
        this.chains = chains;
        this.conditions = conditions;
        shown = editor.remembered("animate.arcs", false);
    }

    public Setting<Boolean> shown() {
        return shown;
    }

    private List<Arc> arcs() {
        Clip clip = editor.playback().shownClip();
        if (!shown.get() || !editor.isAnimating() || clip == null) {
            return List.of();
        }
        List<Object> inputs = List.of(
                editor.asset(),
                clip.name(),
                List.copyOf(editor.selection().ids()),
                chains.length().get(),
                conditions.get());
        if (!inputs.equals(arcsOf)) {
            arcsOf = inputs;
            arcs = trace(clip);
        }
        return arcs;
    }

    /** Plays the clip once, stopping at every frame and key. */
    private List<Arc> trace(Clip clip) {
        List<Node> selected = editor.selection().nodes();
        // Of a selected chain, only the end is traced.
        List<Arc> traced = selected.stream()
                .filter(node -> selected.stream().noneMatch(other -> node.id().equals(other.parent())))
                .map(node -> Objects.requireNonNullElse(PosableChain.targetOf(editor.pose(), node.id()), node))
                .distinct()
                .limit(MOST_ARCS)
                .map(node -> arcOf(clip, node))
                .toList();
        if (traced.isEmpty()) {
            return traced;
        }
        int frames = Math.max(1, Math.round(clip.length() * clip.frameRate()));
        int samples = frames <= MOST_SAMPLES ? frames * Math.min(4, MOST_SAMPLES / frames) : MOST_SAMPLES;
        NavigableMap<Float, Boolean> stops = new TreeMap<>();
        traced.forEach(arc -> arc.keys.keySet().forEach(time -> stops.put(time, false)));
        for (int i = 0; i <= samples; i++) {
            stops.put(clip.length() * i / samples, samples >= frames && i % (samples / frames) == 0);
        }
        RigInstance instance = editor.playback().instanceAt(0);
        instance.player().setLoopMode(LoopMode.NONE);
        double now = 0;
        for (Map.Entry<Float, Boolean> stop : stops.entrySet()) {
            instance.update(stop.getKey() - now);
            now = stop.getKey();
            for (Arc arc : traced) {
                Vec2 point = arc.on(instance.pose());
                arc.path.add(point);
                arc.keys.replace(stop.getKey(), point);
                if (stop.getValue()) {
                    arc.frames.add(point);
                }
            }
        }
        return traced;
    }

    private Arc arcOf(Clip clip, Node node) {
        boolean moves = !node.isBone() || KeyEdits.hasTrack(clip, node.id(), Property.POSITION);
        List<NodeId> chain = moves ? List.of() : chains.chainOf(node);
        Map<Float, Vec2> keys = new TreeMap<>();
        for (Track track : clip.tracks()) {
            if (moves
                    ? track.target().is(node.id()) && TrackProperties.isPosition(track.property())
                    : track.property().isRotation() && chain.stream().anyMatch(track.target()::is)) {
                track.keys().stream()
                        .filter(key -> key.time() >= 0 && key.time() <= clip.length())
                        .limit(MOST_SAMPLES)
                        .forEach(key -> keys.put(key.time(), Vec2.ZERO));
            }
        }
        return new Arc(node.id(), chain, new ArrayList<>(), new ArrayList<>(), keys);
    }

    @Override
    public void draw(Sketch sketch) {
        Pointer pointer = sketch.pointer();
        for (Arc arc : arcs()) {
            sketch.path(arc.path, false, Sketch.SHADOW, 3.5f);
            sketch.path(arc.path, false, Sketch.ACCENT, 1.5f);
            arc.frames.forEach(point -> sketch.dot(point, 1.5f, Sketch.HOVERED));
            Float hovered = pointer == null ? null : keyAt(arc, pointer);
            arc.keys.forEach((time, point) -> {
                sketch.square(
                        point, time.equals(hovered) ? 5 : 4, time.equals(hovered) ? Sketch.HOVERED : Sketch.SELECTED);
                if (time.equals(hovered)) {
                    sketch.label(
                            point,
                            "Key at frame "
                                    + Math.round(time * editor.playback().frameRate()));
                }
            });
            sketch.ring(arc.on(editor.pose()), 8, Sketch.ACCENT, 1.5f);
        }
    }

    /**
     * Of keys that lie on each other, the one nearest the playhead. Where the node itself stands on another frame's
     * key, the press is the tool's: the artist means to pose this frame.
     */
    private @Nullable Float keyAt(Arc arc, Pointer pointer) {
        boolean onNode = pointer.isNear(arc.on(editor.pose()), REACH);
        return arc.keys.entrySet().stream()
                .filter(key ->
                        !onNode || Math.abs(key.getKey() - editor.playback().time()) < 1e-3)
                .filter(key -> pointer.isNear(key.getValue(), REACH))
                .min(Comparator.<Map.Entry<Float, Vec2>>comparingLong(
                                key -> Math.round(key.getValue().distance(pointer.at()) / pointer.pixel()))
                        .thenComparingDouble(
                                key -> Math.abs(key.getKey() - editor.playback().time())))
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    @Override
    public @Nullable Gesture press(Pointer press) {
        Clip clip = editor.playback().clip();
        for (Arc arc : arcs()) {
            Float time = keyAt(arc, press);
            if (time != null && clip != null) {
                return dragging(press, clip, arc, time);
            }
        }
        return null;
    }

    private Gesture dragging(Pointer press, Clip clip, Arc arc, float time) {
        RigInstance then = editor.playback().instanceAt(0);
        then.player().setLoopMode(LoopMode.NONE);
        then.update(time);
        Document document = editor.document();
        BiFunction<NodeId, Property, Floats> keyed = (node, property) -> Objects.requireNonNull(
                        ClipValues.of(document, clip, document.node(node), property, time))
                .numbers();
        PoseDrag pull = arc.chain.isEmpty()
                ? PoseDrag.moving(
                        then.pose(),
                        arc.node,
                        keyed.apply(arc.node, Property.POSITION).point(0))
                : PoseDrag.bending(
                        then.pose(),
                        arc.chain,
                        chains.keepsAngle().get(),
                        bone -> keyed.apply(bone, Property.ANGLE).get(0));
        // The two ends of a closed loop are one pose, so they move together.
        float other = clip.length() - time;
        Vec2 twin = clip.loopMode() == LoopMode.LINEAR && (time == 0 || other == 0) ? arc.keys.get(other) : null;
        List<Float> times = twin != null && twin.distance(arc.keys.getOrDefault(time, Vec2.ZERO)) < 1e-3f
                ? List.of(time, other)
                : List.of(time);
        Gesture editing = Gesture.editing(editor, "Move key on arc", pointer -> {
            Document changed = document;
            for (Map.Entry<Channel, Value> value :
                    pull.by(ChainTool.offset(press, pointer)).entrySet()) {
                changed = key(changed, clip, arc, value.getKey(), times, value.getValue());
            }
            return changed;
        });
        return editing.orClick(() -> editor.playback().seek(time));
    }

    /** A bone of the chain that had no keys first gets one at each of the arc's, so that those stay where they are. */
    private static Document key(
            Document document, Clip clip, Arc arc, Channel channel, List<Float> times, Value value) {
        Document keyed = document;
        Value setup = SetupValues.of(document.node(channel.node()), channel.property());
        if (setup != null && !KeyEdits.hasTrack(clip, channel.node(), channel.property())) {
            for (float time : arc.keys.keySet()) {
                keyed = KeyEdits.set(keyed, clip.name(), channel.node(), channel.property(), time, setup);
            }
        }
        for (float time : times) {
            keyed = KeyEdits.set(keyed, clip.name(), channel.node(), channel.property(), time, value);
        }
        return keyed;
    }
}
