package org.rig2d.app.editor.animate.sequence;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.animate.board.TimeAxis;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.edit.SequenceEdits;

/** A sequence's events as markers in time, on a lane for each kind. */
public final class MarkerStrip extends Board {
    static final double RULER = 24;

    private final SequenceModel sequences;
    private final Editor editor;
    private final TimeAxis axis = new TimeAxis(56);
    private boolean follows = true;

    public MarkerStrip(SequenceModel sequences) {
        this.sequences = sequences;
        editor = sequences.editor;
    }

    @Override
    public String hint() {
        return "Drag the ruler to seek · drag a marker to move it · double-click a lane to add an event · the wheel zooms";
    }

    /** Until the artist zooms or pans, it shows the whole sequence and room for more. */
    TimeAxis axis() {
        Sequence sequence = sequences.current();
        if (follows && editor.shown() == editor.document()) {
            axis.fit(0, Math.max(4, Math.ceil(sequence == null ? 0 : sequence.length() + 1)), width());
        }
        return axis;
    }

    double laneHeight() {
        return Math.max(12, Math.min(40, (height() - RULER) / SequenceModel.Kind.values().length));
    }

    /** The pixel of a time on a lane; with no lane, on the ruler. */
    public Vec2 locate(SequenceModel.@Nullable Kind kind, double seconds) {
        return Vec2.of(axis().x(seconds), kind == null ? RULER / 2 : RULER + (kind.ordinal() + 0.5) * laneHeight());
    }

    private float timeAt(double x) {
        return editor.playback().snap(Math.max(0, axis.time(x)));
    }

    @Override
    public void aim(Pointer pointer) {
        Sequence sequence = sequences.current();
        List<SequenceEvent> events = sequence == null ? List.of() : sequence.events();
        int found = -1;
        for (int i = 0; i < events.size(); i++) {
            Vec2 start =
                    locate(SequenceModel.Kind.of(events.get(i)), events.get(i).time());
            double x = pointer.at().x() - start.x();
            if (Math.abs(pointer.at().y() - start.y()) <= laneHeight() / 2
                    && x >= -7
                    && x <= Math.max(7, events.get(i).transition() * axis.scale())) {
                found = i;
            }
        }
        sequences.select(found);
    }

    @Override
    public @Nullable Gesture press(Pointer press) {
        if (sequences.current() == null || press.at().x() < axis().left()) {
            return null;
        }
        if (press.at().y() < RULER) {
            sequences.preview().seek(timeAt(press.at().x()));
            return Gesture.following(
                    pointer -> sequences.preview().seek(timeAt(pointer.at().x())));
        }
        aim(press);
        int index = sequences.selected();
        SequenceEvent event = sequences.event();
        int lane = (int) ((press.at().y() - RULER) / laneHeight());
        if (event == null) {
            if (press.clicks() == 2 && lane < SequenceModel.Kind.values().length) {
                sequences.addEvent(
                        SequenceModel.Kind.values()[lane], timeAt(press.at().x()));
            }
            return null;
        }
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                sequences.replace(
                        index,
                        SequenceEdits.at(
                                event,
                                timeAt(axis.x(event.time())
                                        + pointer.at().x()
                                        - press.at().x())),
                        editor::preview);
            }

            @Override
            public void release(Pointer pointer) {
                editor.commit("Move event", editor.shown());
            }

            @Override
            public void cancel() {
                sequences.select(index);
            }
        };
    }

    @Override
    public void wheel(Pointer pointer, double pixels) {
        follows = false;
        axis.zoom(pixels, pointer.at().x());
    }

    @Override
    public void pan(double dx, double dy) {
        follows = false;
        axis.pan(dx);
    }

    @Override
    public void fit() {
        follows = true;
    }
}
