package org.rig2d.app.editor.animate.keys;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Track;
import org.rig2d.core.edit.KeyId;
import org.rig2d.core.edit.LoopEdits;
import org.rig2d.core.edit.TimelineEdits;
import org.rig2d.core.internal.check.Checks;

/** Keys as marks on lanes. The summary lane stays at the top while the others scroll. */
public final class DopeSheet extends TimelineBoard {
    /** How far outside the selection its scaling grips stand. */
    static final double GRIP = 12;

    static final double SCROLLBAR = 9;

    private static final double ARROW = 24;

    private double scroll;

    public DopeSheet(Timeline timeline) {
        super(timeline);
    }

    @Override
    public String hint() {
        return "Drag keys to move · Ctrl+drag copies · Alt+drag offsets round the loop · double-click a lane to key · Shift+drag the ruler for a loop range";
    }

    List<Lane> rows() {
        return timeline.lanes().rows();
    }

    /** How far the lanes can scroll. */
    double overflow() {
        return Math.max(0, RULER + rows().size() * ROW + 4 - height());
    }

    double scroll() {
        return Math.min(scroll, overflow());
    }

    double top(int row) {
        return RULER + row * ROW - (row == 0 ? 0 : scroll());
    }

    /** May be past the last row. */
    int rowAt(double y) {
        return y < RULER + ROW ? 0 : (int) ((y - RULER + scroll()) / ROW);
    }

    /** Where a time is on the first lane of that title, which need not be in view. */
    public Vec2 locate(String title, double seconds) {
        int row = rows().stream().map(Lane::title).toList().indexOf(title);
        Checks.that(row >= 0, "no lane is called " + title);
        return Vec2.of(axis.x(seconds), top(row) + ROW / 2);
    }

    /** Where a time is on the ruler. */
    public Vec2 locate(double seconds) {
        return Vec2.of(axis.x(seconds), RULER - 8);
    }

    @Override
    @Nullable
    Gesture pressBelowRuler(Pointer pointer) {
        int row = rowAt(pointer.at().y());
        Lane lane = row < rows().size() ? rows().get(row) : null;
        double x = pointer.at().x();
        if (x < axis.left()) {
            return lane == null ? null : name(lane);
        }
        if (overflow() > 0 && x > width() - SCROLLBAR) {
            return scrolling(pointer);
        }
        int grip = gripAt(pointer);
        if (grip != 0) {
            return scaling(pointer, grip);
        }
        int at = lane == null ? -1 : lane.times().nearest(axis.time(x), REACH / axis.scale());
        if (lane != null && at >= 0) {
            return moving(pointer, lane, lane.times().get(at));
        }
        return boxing(pointer, this::within, click -> {
            if (pointer.clicks() == 2 && lane != null) {
                new KeyActions(timeline).keyLane(lane, timeline.timeAt(x));
            }
        });
    }

    @Override
    public void aim(Pointer pointer) {
        int row = rowAt(pointer.at().y());
        if (row < rows().size() && pointer.at().y() >= RULER) {
            Lane lane = rows().get(row);
            int at = lane.times().nearest(axis.time(pointer.at().x()), REACH / axis.scale());
            if (pointer.at().x() < axis.left()) {
                timeline.grab(lane.keys(), false);
            } else if (at >= 0) {
                timeline.grab(lane.keys(lane.times().get(at), lane.times().get(at)), false);
            }
        }
    }

    /** The arrow folds a node, or on the summary all of them; the name selects the node and the lane's keys. */
    private Gesture name(Lane lane) {
        return new Gesture() {
            @Override
            public void click(Pointer pointer) {
                if (pointer.at().x() < ARROW && lane.kind() == Lane.Kind.NODE) {
                    timeline.fold(List.of(lane.target()), !timeline.isFolded(lane.target()));
                } else if (pointer.at().x() < ARROW && lane.kind() == Lane.Kind.SUMMARY) {
                    timeline.fold(lane.tracks().stream().map(Track::target).toList(), isAnyOpen());
                } else {
                    timeline.select(
                            pointer.shift() || pointer.control()
                                    ? Timeline.union(timeline.selected(), lane.keys())
                                    : lane.keys());
                    if (lane.kind() == Lane.Kind.NODE || lane.kind() == Lane.Kind.TRACK) {
                        timeline.selectNode(lane.target());
                    }
                }
            }
        };
    }

    boolean isAnyOpen() {
        return rows().stream().anyMatch(lane -> lane.kind() == Lane.Kind.TRACK);
    }

    private Gesture scrolling(Pointer press) {
        double before = scroll();
        double shown = height() - RULER - ROW;
        return Gesture.following(pointer -> {
            scrollTo(before + (pointer.at().y() - press.at().y()) * (shown + overflow()) / shown);
            editor.changed().fire();
        });
    }

    private Gesture moving(Pointer press, Lane lane, float time) {
        Consumer<Pointer> clicked = grab(press, lane.keys(time, time), time);
        ToDoubleFunction<Pointer> pixels =
                pointer -> pointer.at().x() - press.at().x();
        if (press.alt()) {
            return changing(
                    "Offset keys",
                    (clip, pointer) -> LoopEdits.offset(
                            clip, timeline.selected(), timeline.secondsOf(pixels.applyAsDouble(pointer))),
                    clicked);
        }
        if (press.control()) {
            float first = timeline.chosen().times().get(0);
            return changing(
                    "Copy keys",
                    (clip, pointer) -> KeyActions.pasted(
                            clip,
                            TimelineEdits.copy(clip, timeline.selected()),
                            Math.max(0, first + timeline.secondsOf(pixels.applyAsDouble(pointer)))),
                    clicked);
        }
        return changing("Move keys", (clip, pointer) -> moved(clip, time, pixels.applyAsDouble(pointer)), clicked);
    }

    /** -1 on the grip before the selection, 1 on the one after it, and otherwise 0. */
    private int gripAt(Pointer pointer) {
        SortedTimes times = timeline.chosen().times();
        if (times.size() < 2 || pointer.at().y() < RULER || pointer.at().y() >= RULER + ROW) {
            return 0;
        }
        double x = pointer.at().x();
        return Math.abs(x - axis.x(times.get(0)) + GRIP) <= 4
                ? -1
                : Math.abs(x - axis.x(times.get(times.size() - 1)) - GRIP) <= 4 ? 1 : 0;
    }

    @Override
    public boolean slides(Pointer pointer) {
        return super.slides(pointer) || gripAt(pointer) != 0;
    }

    private Gesture scaling(Pointer press, int grip) {
        SortedTimes times = timeline.chosen().times();
        float pivot = times.get(grip < 0 ? times.size() - 1 : 0);
        float held = times.get(grip < 0 ? 0 : times.size() - 1);
        return changing(
                "Scale keys",
                (clip, pointer) -> {
                    float factor = (timeline.timeAt(axis.x(held)
                                            + pointer.at().x()
                                            - press.at().x())
                                    - pivot)
                            / (held - pivot);
                    return Math.abs(factor) < 1e-3f
                            ? new TimelineEdits.Changed(clip, timeline.selected())
                            : TimelineEdits.scale(
                                    clip,
                                    timeline.selected(),
                                    pivot,
                                    factor,
                                    timeline.snaps().get());
                },
                click -> {});
    }

    private Set<KeyId> within(Bounds box) {
        Set<KeyId> keys = new LinkedHashSet<>();
        int first = rowAt(box.minY());
        int last = Math.min(rows().size() - 1, first == 0 ? 0 : rowAt(box.maxY()));
        for (int row = first; row <= last; row++) {
            Lane lane = rows().get(row);
            // An open node is only the sum of its tracks, so a box that goes on into them takes just those that it
            // covers.
            if (lane.kind() != Lane.Kind.NODE || row == last || timeline.isFolded(lane.target())) {
                keys.addAll(lane.keys(axis.time(box.minX() - 2), axis.time(box.maxX() + 2)));
            }
        }
        return keys;
    }

    @Override
    public void wheel(Pointer pointer, double pixels) {
        if (pointer.at().x() < axis.left() || pointer.shift()) {
            scrollTo(scroll() - pixels);
        } else {
            timeline.zoom(pixels, pointer.at().x());
        }
    }

    @Override
    public void pan(double dx, double dy) {
        timeline.pan(dx);
        scrollTo(scroll() - dy);
    }

    private void scrollTo(double pixels) {
        scroll = Math.max(0, Math.min(overflow(), pixels));
    }

    @Override
    public void fit() {
        timeline.fit(width());
    }
}
