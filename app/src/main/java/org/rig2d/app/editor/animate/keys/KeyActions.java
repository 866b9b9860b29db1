package org.rig2d.app.editor.animate.keys;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.CurveEdits;
import org.rig2d.core.edit.KeyId;
import org.rig2d.core.edit.KeyReduction;
import org.rig2d.core.edit.LoopEdits;
import org.rig2d.core.edit.TimelineEdits;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.property.SetupValues;
import org.rig2d.core.internal.text.UniqueNames;
import org.rig2d.polygon.Symmetry;

/** The commands on selected keys. Each is one undo step. */
public final class KeyActions {
    /** Keys, and the document that they were copied from. */
    private record Copied(Clip keys, Document from) {}

    private final Timeline timeline;
    private final Editor editor;
    private @Nullable Copied copied;

    public KeyActions(Timeline timeline) {
        this.timeline = timeline;
        editor = timeline.editor();
    }

    public boolean hasSelection() {
        return !timeline.selected().isEmpty();
    }

    public boolean canPaste() {
        return copied != null;
    }

    public void selectAll() {
        timeline.select(timeline.lanes().keys());
    }

    public void delete() {
        timeline.edit(
                "Delete keys",
                clip -> new TimelineEdits.Changed(TimelineEdits.delete(clip, timeline.selected()), Set.of()));
    }

    public void copy() {
        Clip clip = timeline.clip();
        if (clip != null) {
            copied = new Copied(TimelineEdits.copy(clip, timeline.selected()), editor.document());
        }
    }

    public void cut() {
        copy();
        delete();
    }

    public void paste() {
        paste("Paste keys", keys -> keys);
    }

    /** Pastes on the other side of the character. */
    public void paste(Symmetry symmetry) {
        paste("Paste keys mirrored", keys -> symmetry.clip(keys, editor.art()));
    }

    /** Pastes the keys of one node on each selected node that has those properties. */
    public void pasteOnSelection() {
        paste("Paste keys", keys -> {
            Checks.that(
                    keys.tracks().stream().map(Track::target).distinct().count() == 1,
                    "the copied keys are of several nodes; copy those of one");
            return keys.withTracks(editor.selection().nodes().stream()
                    .flatMap(node -> keys.tracks().stream()
                            .filter(track -> track.target().is(node.id())
                                    || (!track.property().equals(Property.DEFORM)
                                            && SetupValues.of(node, track.property()) != null))
                            .map(track -> track.withTarget(Ref.to(node.id()))))
                    .toList());
        });
    }

    private void paste(String step, UnaryOperator<Clip> change) {
        Copied source = copied;
        if (source == null) {
            return;
        }
        List<Track> fitting = source.keys.tracks().stream()
                .filter(track -> fits(track, source.from))
                .toList();
        timeline.edit(step, clip -> pasted(clip, change.apply(source.keys.withTracks(fitting)), playhead()));
        if (fitting.size() < source.keys.tracks().size()) {
            editor.notices()
                    .warn(
                            "Some keys were not pasted: their node is not in this rig, or its mesh has changed since they were copied.");
        }
    }

    /** Pastes keys, on frames if they were on frames. */
    static TimelineEdits.Changed pasted(Clip clip, Clip keys, float time) {
        boolean onFrames = KeyId.allOf(keys).stream()
                .allMatch(key -> Math.abs(TimelineEdits.snapped(clip, key.time() + time) - key.time() - time) < 1e-4f);
        return TimelineEdits.paste(
                clip,
                TimelineEdits.move(keys.withFrameRate(clip.frameRate()), KeyId.allOf(keys), time, onFrames)
                        .clip(),
                0);
    }

    private boolean fits(Track track, Document from) {
        Node now = editor.document().find(track.target().id());
        Node then = from.find(track.target().id());
        if (now == null || then == null) {
            return track.target().id() == null;
        }
        return !track.property().equals(Property.DEFORM) || Objects.equals(now.mesh(), then.mesh());
    }

    private float playhead() {
        timeline.seek(editor.playback().script() == null ? editor.playback().time() : 0);
        return (float) editor.playback().time();
    }

    private float frames(Clip clip, int count) {
        return count / clip.frameRate();
    }

    public void nudge(int frames) {
        timeline.edit(
                "Move keys",
                clip -> TimelineEdits.move(
                        clip,
                        timeline.selected(),
                        frames(clip, frames),
                        timeline.snaps().get()));
    }

    public void offset(int frames) {
        timeline.edit("Offset keys", clip -> LoopEdits.offset(clip, timeline.selected(), frames(clip, frames)));
    }

    /** Gives the twins of the selected keys' nodes the same motion, half a loop later: a walk's other step. */
    public void otherStep(Symmetry symmetry) {
        timeline.edit("Key the other side", clip -> {
            Set<KeyId> chosen = selectedOrAll();
            List<Track> own = clip.tracks().stream()
                    .filter(track -> track.target().id() != null
                            && symmetry.twin(track.target().id()) != null)
                    .filter(track -> track.keys().stream().anyMatch(key -> chosen.contains(KeyId.of(track, key))))
                    .toList();
            Checks.that(!own.isEmpty(), "select a limb that has keys, and a twin such as Leg_L for Leg_R");
            Clip twins = symmetry.clip(clip.withTracks(own).withEvents(List.of()), editor.art());
            Checks.that(
                    twins.tracks().stream()
                            .noneMatch(twin -> own.stream()
                                    .anyMatch(track -> track.target().equals(twin.target()))),
                    "keys of both sides are selected; select those of one");
            Clip later = LoopEdits.offset(twins, KeyId.allOf(twins), clip.length() / 2)
                    .clip();
            Stream<Track> kept = clip.tracks().stream()
                    .filter(track -> later.tracks().stream()
                            .noneMatch(twin -> twin.target().equals(track.target())
                                    && twin.property().equals(track.property())));
            return new TimelineEdits.Changed(
                    clip.withTracks(Stream.concat(kept, later.tracks().stream()).toList()), KeyId.allOf(later));
        });
    }

    /** Offsets each node by one frame for each selected node above it, so that a motion runs down a tail. */
    public void overlap() {
        Document document = editor.document();
        Map<NodeId, Set<KeyId>> byNode = new LinkedHashMap<>();
        for (KeyId key : timeline.selected()) {
            Node node = document.find(key.target().id());
            if (node != null) {
                byNode.computeIfAbsent(node.id(), id -> new HashSet<>()).add(key);
            }
        }
        timeline.edit("Overlap keys", clip -> {
            Clip changed = clip;
            Set<KeyId> keys = new HashSet<>();
            for (Map.Entry<NodeId, Set<KeyId>> own : byNode.entrySet()) {
                long above = byNode.keySet().stream()
                                .filter(other -> document.isWithin(own.getKey(), other))
                                .count()
                        - 1;
                TimelineEdits.Changed offset = LoopEdits.offset(changed, own.getValue(), frames(clip, (int) above));
                changed = offset.clip();
                keys.addAll(offset.keys());
            }
            return new TimelineEdits.Changed(changed, keys);
        });
    }

    public void reverse() {
        SortedTimes times = timeline.chosen().times();
        timeline.edit(
                "Reverse keys",
                clip -> TimelineEdits.scale(
                        clip,
                        timeline.selected(),
                        (times.get(0) + times.get(times.size() - 1)) / 2,
                        -1,
                        timeline.snaps().get()));
    }

    /** The selected keys or, if there are none, all that show. */
    private Set<KeyId> selectedOrAll() {
        return hasSelection() ? timeline.selected() : timeline.lanes().keys();
    }

    public void closeLoop() {
        timeline.reshape("Close the loop", (clip, keys) -> LoopEdits.close(clip, selectedOrAll()));
    }

    /** {@code coarseness} multiplies the fine tolerance. */
    public void reduce(float coarseness) {
        long before = keyCount();
        timeline.reshape(
                "Reduce keys",
                (clip, keys) ->
                        CurveEdits.reduce(clip, selectedOrAll(), KeyReduction.Tolerance.FINE.times(coarseness)));
        editor.notices()
                .tell(
                        before == keyCount()
                                ? "No key can go at this tolerance."
                                : "%d keys became %d.".formatted(before, keyCount()));
    }

    private long keyCount() {
        Clip clip = timeline.clip();
        return clip == null
                ? 0
                : clip.tracks().stream().mapToLong(track -> track.keys().size()).sum();
    }

    public void interpolate(Interpolation how) {
        timeline.reshape("Set interpolation", (clip, keys) -> CurveEdits.setInterpolation(clip, keys, how));
    }

    public void handles(CurveEdits.HandleShape shape) {
        timeline.reshape("Set handles", (clip, keys) -> CurveEdits.setHandles(clip, keys, shape));
    }

    public void ease(Ease ease) {
        timeline.reshape("Set ease", (clip, keys) -> CurveEdits.setEase(clip, keys, ease));
    }

    /** Goes to the next key that shows, or with -1 to the one before. */
    public void jump(int direction) {
        SortedTimes times = timeline.lanes().times();
        int at = times.from(playhead() + direction * 1e-3) + Math.min(0, direction);
        if (at >= 0 && at < times.size()) {
            timeline.seek(times.get(at));
        }
    }

    public void addEvent() {
        addEvent(playhead());
    }

    private void addEvent(float time) {
        timeline.edit("Add event", clip -> {
            String name = UniqueNames.free(
                    "event",
                    taken -> clip.events().stream()
                            .anyMatch(event -> event.name().equals(taken)));
            return TimelineEdits.paste(
                    clip, Clip.of("", 1, LoopMode.NONE, List.of()).withEvents(List.of(ClipEvent.of(0, name))), time);
        });
    }

    /** Adds a method key on the selected node, or else on the animator's. */
    public void addCall() {
        Node node = Objects.requireNonNullElse(
                editor.selection().primary(), editor.document().animatorNode());
        Track call = Track.of(Ref.to(node.id()), Property.METHOD, Key.of(0, new Value.Call("method", List.of())));
        timeline.edit(
                "Add method key",
                clip -> TimelineEdits.paste(clip, Clip.of("", 1, LoopMode.NONE, List.of(call)), playhead()));
    }

    /** Keys a lane with the values that it has at that time. */
    void keyLane(Lane lane, float time) {
        if (lane.kind() == Lane.Kind.EVENTS) {
            addEvent(time);
        } else {
            keyTracks(
                    lane.tracks().stream()
                            .filter(track -> lane.kind() == Lane.Kind.TRACK
                                    || !track.property().equals(Property.METHOD))
                            .toList(),
                    time);
        }
    }

    void keyTracks(List<Track> tracks, float time) {
        timeline.edit("Set key", clip -> TimelineEdits.insert(clip, tracks, time));
    }
}
