package org.rig2d.app.editor.animate.keys;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.TimeAxis;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneMapEdits;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.KeyId;
import org.rig2d.core.edit.TimelineEdits;

/**
 * The model of the dope sheet and the graph: the lanes of the current clip, the selected keys, and the time in view.
 */
public final class Timeline {
    /** The width of the names before the time axis. */
    static final double NAMES = 168;

    private static final int REMEMBERED = 100;

    /** The keys that were selected in a version of the clip, so that undo can select them again. */
    private record Memory(Clip clip, Set<KeyId> keys) {}

    private final Editor editor;
    private final TimeAxis axis = new TimeAxis(NAMES);
    private final Setting<Boolean> filtered;
    private final Setting<Boolean> snaps;
    private final Deque<Memory> memories = new ArrayDeque<>();

    private Set<Ref> folded = Set.of();
    private Set<NodeId> filter = Set.of();
    private boolean selecting;
    private KeySelection chosen = KeySelection.NONE;
    private @Nullable KeySelection dragged;

    private Lanes lanes = Lanes.NONE;
    private List<Object> lanesOf = List.of();

    /** Null once the artist has zoomed or panned; otherwise what the axis was last fitted to. */
    private @Nullable List<Object> fittedTo = List.of();

    private String clipName = "";

    /** The current clip as of the last edit. */
    private @Nullable Clip seen;

    public Timeline(Editor editor) {
        this.editor = editor;
        filtered = editor.remembered("animate.filter", true);
        snaps = editor.remembered("animate.snap", true);
        editor.selection().changed().listen(this::followSelection);
        editor.edited().listen(this::followDocument);
        editor.playback().moved().listen(this::followClip);
        editor.opened().listen(() -> {
            memories.clear();
            folded = Set.of();
            chosen = KeySelection.NONE;
            fittedTo = List.of();
        });
    }

    Editor editor() {
        return editor;
    }

    TimeAxis axis() {
        return axis;
    }

    /** Whether only the selected nodes have lanes, while any are selected. */
    public Setting<Boolean> filtered() {
        return filtered;
    }

    /** Whether keys and the playhead land on whole frames. */
    public Setting<Boolean> snaps() {
        return snaps;
    }

    /** The current clip as committed, which edits start from. */
    @Nullable
    Clip clip() {
        Clip shown = editor.playback().clip();
        return shown == null ? null : editor.document().animator().findClip(shown.name());
    }

    /** The lanes of the clip on screen. It is the same object until they change. */
    Lanes lanes() {
        Clip clip = editor.playback().clip();
        Set<NodeId> only = filtered.get() ? filter : Set.of();
        List<Object> inputs = List.of(editor.asset(), clip == null ? "" : clip.name(), only, folded);
        if (!inputs.equals(lanesOf)) {
            lanes = clip == null ? Lanes.NONE : new Lanes(editor.shown(), clip, only, folded, lanes);
            lanesOf = inputs;
        }
        return lanes;
    }

    KeySelection chosen() {
        return dragged != null && editor.shown() != editor.document() ? dragged : chosen;
    }

    public Set<KeyId> selected() {
        return chosen.keys();
    }

    SortedTimes selectedTimes() {
        return chosen.times();
    }

    public void select(Set<KeyId> keys) {
        chosen = new KeySelection(keys);
        editor.changed().fire();
    }

    /** A click on keys: alone it selects them, unless they are selected already; with Shift or Ctrl it adds them. */
    void grab(Set<KeyId> keys, boolean adding) {
        if (!selected().containsAll(keys)) {
            select(adding ? union(selected(), keys) : keys);
        }
    }

    static Set<KeyId> union(Set<KeyId> some, Set<KeyId> more) {
        Set<KeyId> all = new LinkedHashSet<>(some);
        all.addAll(more);
        return all;
    }

    static Set<KeyId> without(Set<KeyId> some, Set<KeyId> less) {
        Set<KeyId> rest = new LinkedHashSet<>(some);
        rest.removeAll(less);
        return rest;
    }

    /** Selects a lane's node in the tree and the viewport, without hiding the other lanes. */
    void selectNode(Ref target) {
        Node node = editor.document().resolve(BoneMapEdits.rootOf(editor.document()), target);
        if (node != null) {
            selecting = true;
            try {
                editor.selection().set(node.id());
            } finally {
                selecting = false;
            }
        }
    }

    boolean isFolded(Ref target) {
        return folded.contains(target);
    }

    void fold(Collection<Ref> targets, boolean on) {
        Set<Ref> changed = new HashSet<>(folded);
        if (on) {
            changed.addAll(targets);
        } else {
            changed.removeAll(targets);
        }
        folded = changed;
        editor.changed().fire();
    }

    /** Changes the current clip as one undo step, and selects the keys that the change names. */
    void edit(String step, Function<Clip, TimelineEdits.Changed> change) {
        Clip clip = clip();
        if (clip != null) {
            TimelineEdits.Changed changed = change.apply(clip);
            commit(step, clip, ClipEdits.update(editor.document(), clip.name(), old -> changed.clip()), changed.keys());
        }
    }

    /** As {@link #edit}, for a change that moves no key in time. */
    void reshape(String step, BiFunction<Clip, Set<KeyId>, Clip> change) {
        edit(step, clip -> new TimelineEdits.Changed(change.apply(clip, selected()), selected()));
    }

    /** Shows a change during a drag. */
    void preview(Function<Clip, TimelineEdits.Changed> change) {
        Clip clip = clip();
        if (clip != null) {
            TimelineEdits.Changed changed = change.apply(clip);
            dragged = changed.keys() == selected() ? chosen : new KeySelection(changed.keys());
            editor.preview(ClipEdits.update(editor.document(), clip.name(), old -> changed.clip()));
        }
    }

    /** Makes what {@link #preview} last showed one undo step. */
    void commitPreview(String step) {
        Clip clip = clip();
        if (clip != null) {
            commit(step, clip, editor.shown(), chosen().keys());
        }
    }

    private void commit(String step, Clip before, Document after, Set<KeyId> keys) {
        remember(before, selected());
        remember(after.animator().clip(before.name()), keys);
        editor.commit(step, after);
        dragged = null;
        select(existing(keys));
    }

    private void remember(Clip clip, Set<KeyId> keys) {
        memories.push(new Memory(clip, keys));
        if (memories.size() > REMEMBERED) {
            memories.removeLast();
        }
    }

    private Set<KeyId> existing(Set<KeyId> keys) {
        Clip clip = clip();
        if (clip == null || keys.isEmpty()) {
            return Set.of();
        }
        Set<KeyId> all = KeyId.allOf(clip);
        all.retainAll(keys);
        return all;
    }

    @SuppressWarnings("ReferenceEquality") // The very same clip is the very same step of the history.
    private void followDocument() {
        dragged = null;
        followClip();
        Clip before = seen;
        Clip clip = clip();
        seen = clip;
        if (clip != before) {
            chosen = new KeySelection(existing(memories.stream()
                    .filter(memory -> memory.clip() == clip)
                    .findFirst()
                    .map(Memory::keys)
                    .orElse(selected())));
        }
        if (clip != null && before != null && !filter.isEmpty()) {
            // Keys that have been set or pasted on other nodes come into view.
            Set<Track> old = Collections.newSetFromMap(new IdentityHashMap<>());
            old.addAll(before.tracks());
            filter = Stream.concat(
                            filter.stream(),
                            clip.tracks().stream()
                                    .filter(track -> !old.contains(track))
                                    .flatMap(track ->
                                            Stream.ofNullable(track.target().id())))
                    .collect(Collectors.toSet());
        }
        filter = filter.stream().filter(editor.document()::contains).collect(Collectors.toSet());
    }

    private void followClip() {
        Clip clip = editor.playback().clip();
        String name = clip == null ? "" : clip.name();
        if (!name.equals(clipName)) {
            clipName = name;
            seen = clip();
            chosen = KeySelection.NONE;
            fittedTo = List.of();
        }
    }

    private void followSelection() {
        Set<NodeId> ids = Set.copyOf(editor.selection().ids());
        if (!selecting && !ids.equals(filter)) {
            filter = ids;
            // Keys that can no longer be seen must not be moved or deleted.
            Set<KeyId> seen = new LinkedHashSet<>(selected());
            seen.retainAll(seen.isEmpty() ? Set.of() : lanes().keys());
            select(seen);
        }
    }

    /** Keeps the whole clip in view, until the artist zooms or pans. */
    void layOut(double width) {
        Clip clip = clip();
        List<Object> inputs = List.of(width, clip == null ? 1f : clip.length());
        if (fittedTo != null && !fittedTo.equals(inputs)) {
            fittedTo = inputs;
            axis.fit(0, clip == null ? 1 : clip.length(), width);
        }
    }

    void fit(double width) {
        fittedTo = List.of();
        layOut(width);
    }

    void zoom(double wheelPixels, double x) {
        fittedTo = null;
        axis.zoom(wheelPixels, x);
    }

    void pan(double pixels) {
        fittedTo = pixels == 0 ? fittedTo : null;
        axis.pan(pixels);
    }

    /** The time under a pixel, on a frame if snapping is on. */
    float timeAt(double x) {
        double time = Math.max(0, axis.time(x));
        return snaps.get() ? editor.playback().snap(time) : (float) time;
    }

    /** The seconds that a drag of so many pixels moves keys by: whole frames, if snapping is on. */
    float secondsOf(double pixels) {
        return snaps.get() ? editor.playback().snap(pixels / axis.scale()) : (float) (pixels / axis.scale());
    }

    /** Moves the playhead within the clip, leaving any other preview. */
    void seek(double seconds) {
        Playback playback = editor.playback();
        if (playback.script() != null) {
            playback.setScript(null);
        }
        if (playback.isPlaying()) {
            playback.setPlaying(false);
        }
        if (seconds != playback.time()) {
            playback.seek(seconds);
        }
    }
}
