package org.rig2d.app.editor.animate.keys;

import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.animate.board.TimeAxis;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.edit.KeyId;
import org.rig2d.core.edit.TimelineEdits;

/** The base of the dope sheet and the graph: the ruler, the loop range, box selection, and moving keys in time. */
abstract class TimelineBoard extends Board {
    static final double RULER = 24;
    static final double ROW = 19;

    /** How near, in pixels, a press must be to a key or a handle. */
    static final float REACH = 7;

    /** The top of the ruler holds the loop range, and the rest scrubs. */
    private static final double RANGE_BAND = 9;

    final Timeline timeline;
    final Editor editor;
    final TimeAxis axis;
    private @Nullable Bounds box;

    TimelineBoard(Timeline timeline) {
        this.timeline = timeline;
        editor = timeline.editor();
        axis = timeline.axis();
    }

    /** The box being dragged, in pixels. */
    @Nullable
    Bounds box() {
        return box;
    }

    @Override
    public final @Nullable Gesture press(Pointer pointer) {
        timeline.layOut(width());
        if (pointer.at().y() >= RULER) {
            return pressBelowRuler(pointer);
        }
        if (pointer.at().x() < axis.left()) {
            return null;
        }
        Playback.Range range = editor.playback().range();
        if (range != null && isOnRange(pointer)) {
            boolean start = Math.abs(axis.x(range.start()) - pointer.at().x()) <= REACH;
            return range(start ? range.end() : range.start());
        }
        return pointer.shift() ? range(timeline.timeAt(pointer.at().x())) : scrub(pointer);
    }

    abstract @Nullable Gesture pressBelowRuler(Pointer pointer);

    @Override
    public boolean slides(Pointer pointer) {
        return isOnRange(pointer);
    }

    private boolean isOnRange(Pointer pointer) {
        Playback.Range range = editor.playback().range();
        double x = pointer.at().x();
        return range != null
                && pointer.at().y() < RANGE_BAND
                && Math.min(Math.abs(axis.x(range.start()) - x), Math.abs(axis.x(range.end()) - x)) <= REACH;
    }

    private Gesture scrub(Pointer press) {
        Gesture scrub = Gesture.following(
                pointer -> timeline.seek(timeline.timeAt(pointer.at().x())));
        scrub.drag(press);
        return scrub;
    }

    private Gesture range(float anchor) {
        Playback playback = editor.playback();
        Playback.Range before = playback.range();
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                Clip clip = timeline.clip();
                float other = timeline.timeAt(pointer.at().x());
                float end = Math.min(Math.max(anchor, other), clip == null ? 0 : clip.length());
                playback.setRange(
                        end > Math.min(anchor, other) ? new Playback.Range(Math.min(anchor, other), end) : null);
            }

            @Override
            public void click(Pointer pointer) {
                playback.setRange(pointer.shift() ? null : before);
            }

            @Override
            public void cancel() {
                playback.setRange(before);
            }
        };
    }

    /** Selects what {@code within} finds in a dragged box. A click selects nothing, and then runs {@code clicked}. */
    Gesture boxing(Pointer press, Function<Bounds, Set<KeyId>> within, Consumer<Pointer> clicked) {
        Set<KeyId> before = timeline.selected();
        Set<KeyId> kept = press.shift() || press.control() ? before : Set.of();
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                Vec2 a = press.at();
                Vec2 b = pointer.at();
                Bounds drawn = new Bounds(
                        Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.max(a.x(), b.x()), Math.max(a.y(), b.y()));
                box = drawn;
                timeline.select(Timeline.union(kept, within.apply(drawn)));
            }

            @Override
            public void release(Pointer pointer) {
                box = null;
            }

            @Override
            public void click(Pointer pointer) {
                timeline.select(kept);
                clicked.accept(pointer);
            }

            @Override
            public void cancel() {
                box = null;
                timeline.select(before);
            }
        };
    }

    /** A drag that changes the clip as one undo step. */
    Gesture changing(String step, BiFunction<Clip, Pointer, TimelineEdits.Changed> change, Consumer<Pointer> clicked) {
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                timeline.preview(clip -> change.apply(clip, pointer));
            }

            @Override
            public void release(Pointer pointer) {
                timeline.commitPreview(step);
            }

            @Override
            public void click(Pointer pointer) {
                clicked.accept(pointer);
            }
        };
    }

    /** Takes hold of pressed keys, and gives what a click on them then does. A double click goes to their time. */
    Consumer<Pointer> grab(Pointer press, Set<KeyId> keys, float time) {
        boolean adding = press.shift() || press.control();
        boolean held = timeline.selected().containsAll(keys);
        timeline.grab(keys, adding);
        return pointer -> {
            if (held) {
                timeline.select(adding ? Timeline.without(timeline.selected(), keys) : keys);
            }
            if (press.clicks() == 2) {
                timeline.seek(time);
            }
        };
    }

    /** The selected keys moved by a drag. With snapping on, the one that was grabbed lands on a frame. */
    TimelineEdits.Changed moved(Clip clip, float grabbed, double pixels) {
        boolean snap = timeline.snaps().get();
        float seconds = timeline.secondsOf(pixels);
        if (seconds == 0) {
            return new TimelineEdits.Changed(clip, timeline.selected());
        }
        // Keys between frames, as a baked clip has them, keep their spacing.
        boolean onFrames = snap
                && timeline.selectedTimes().stream()
                        .allMatch(time -> Math.abs(TimelineEdits.snapped(clip, time) - time) < 1e-4);
        return TimelineEdits.move(
                clip,
                timeline.selected(),
                snap ? TimelineEdits.snapped(clip, grabbed + seconds) - grabbed : seconds,
                onFrames);
    }
}
