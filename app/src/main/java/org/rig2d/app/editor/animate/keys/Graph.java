package org.rig2d.app.editor.animate.keys;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Bounds;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.edit.CurveEdits;
import org.rig2d.core.edit.KeyId;
import org.rig2d.core.edit.TimelineEdits;

/** Keys as points on curves, with their handles. Beside them a legend shows, hides and isolates each curve. */
public final class Graph extends TimelineBoard {
    /** Maps a curve's numbers to the shared vertical axis. */
    private record Fit(double middle, double size) {}

    private record Hit(PlottedCurve curve, int key) {
        KeyId id() {
            return KeyId.of(curve.track(), curve.track().keys().get(key));
        }
    }

    static final int CROWD = 8;

    private static final double MARGIN = 14;
    private static final double SWATCH = 24;

    private final Setting<Boolean> normalised;
    private final Map<PlottedCurve.Name, Fit> fits = new HashMap<>();
    private Set<PlottedCurve.Name> hidden = Set.of();

    /** The curves whose points are selected: a key of a position has two, and only those that were picked move. */
    private Set<PlottedCurve.Name> picked = Set.of();

    private List<PlottedCurve> curves = List.of();
    private Lanes curvesOf = Lanes.NONE;
    private List<Object> fittedTo = List.of();
    private boolean follows = true;
    private double middle;
    private double span = 2;
    private double scroll;

    public Graph(Timeline timeline) {
        super(timeline);
        normalised = editor.remembered("animate.normalise", false);
    }

    /** Whether each curve is stretched to the full height, so that small motions can be seen beside large ones. */
    public Setting<Boolean> normalised() {
        return normalised;
    }

    @Override
    public String hint() {
        return "Drag keys and handles · Shift keeps to one axis · Alt+drag breaks a handle · double-click a curve to key · Ctrl+wheel zooms values";
    }

    /** Every curve of the legend. The view is fitted to them when they become others, or leave it. */
    @SuppressWarnings("ReferenceEquality") // Lanes are the same object until they change.
    List<PlottedCurve> curves() {
        Lanes lanes = timeline.lanes();
        boolean changed = lanes != curvesOf;
        if (changed) {
            curvesOf = lanes;
            Map<Ref, String> names = new HashMap<>();
            lanes.rows().stream()
                    .filter(lane -> lane.kind() == Lane.Kind.NODE)
                    .forEach(lane -> names.put(lane.target(), lane.title()));
            List<PlottedCurve.Name> before =
                    curves.stream().map(PlottedCurve::name).toList();
            curves = lanes.tracks().stream()
                    .flatMap(lane ->
                            PlottedCurve.of(
                                    names.getOrDefault(lane.target(), ""),
                                    lane.tracks().get(0))
                                    .stream())
                    .toList();
            if (!before.equals(curves.stream().map(PlottedCurve::name).toList())) {
                hideTheCrowd();
            }
        }
        Clip clip = timeline.clip();
        List<Object> inputs = List.of(
                curves.stream().map(PlottedCurve::name).toList(),
                hidden,
                normalised.get(),
                clip == null ? "" : clip.name());
        if (!inputs.equals(fittedTo)) {
            fittedTo = inputs;
            fitValues(true);
        } else if (changed && follows && editor.shown() == editor.document()) {
            fitValues(false);
        }
        return curves;
    }

    /** More curves than can be told apart start hidden; those with selected keys are the last to be. */
    private void hideTheCrowd() {
        KeySelection chosen = timeline.chosen();
        hidden = curves.stream()
                .sorted(Comparator.comparing(
                        curve -> chosen.on(curve.track().target(), curve.track().property())
                                        .size()
                                == 0))
                .skip(CROWD)
                .map(PlottedCurve::name)
                .collect(Collectors.toSet());
    }

    List<PlottedCurve> shown() {
        return curves().stream().filter(this::isShown).toList();
    }

    boolean isShown(PlottedCurve curve) {
        return !hidden.contains(curve.name());
    }

    boolean isPicked(PlottedCurve curve) {
        return picked.contains(curve.name())
                || picked.stream()
                        .noneMatch(name -> name.target().equals(curve.track().target())
                                && name.property().equals(curve.track().property()));
    }

    /** With {@code afresh} false, the view only grows. */
    private void fitValues(boolean afresh) {
        DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        fits.clear();
        for (PlottedCurve curve : curves.stream().filter(this::isShown).toList()) {
            List<Key> keys = curve.track().keys();
            DoubleSummaryStatistics own = new DoubleSummaryStatistics();
            int between = keys.size() > 100 ? 1 : 8;
            for (int i = 0; i < keys.size(); i++) {
                float next = keys.get(Math.min(i + 1, keys.size() - 1)).time();
                for (int s = 0; s < between; s++) {
                    own.accept(curve.at(keys.get(i).time() + (next - keys.get(i).time()) * s / between));
                }
            }
            fits.put(
                    curve.name(),
                    new Fit(
                            (own.getMin() + own.getMax()) / 2,
                            own.getMax() - own.getMin() < 1e-3 ? 10 : own.getMax() - own.getMin()));
            all.accept(level(curve, own.getMin()));
            all.accept(level(curve, own.getMax()));
        }
        if (!afresh) {
            all.accept(middle - span / 2);
            all.accept(middle + span / 2);
        }
        middle = all.getCount() == 0 ? 0 : (all.getMin() + all.getMax()) / 2;
        span = all.getCount() == 0 || all.getMax() - all.getMin() < 1e-3 ? 20 : all.getMax() - all.getMin();
        follows = true;
    }

    private double level(PlottedCurve curve, double value) {
        Fit fit = fits.get(curve.name());
        return fit == null || !normalised.get() ? value : (value - fit.middle()) / fit.size();
    }

    /** Pixels to one unit of the shared axis. */
    double rise() {
        return Math.max(10, height() - RULER - 2 * MARGIN) / span;
    }

    double y(double level) {
        return (height() + RULER) / 2 - (level - middle) * rise();
    }

    double levelAt(double y) {
        return middle + ((height() + RULER) / 2 - y) / rise();
    }

    double y(PlottedCurve curve, double value) {
        return y(level(curve, value));
    }

    Vec2 point(PlottedCurve curve, int key) {
        float time = curve.track().keys().get(key).time();
        return Vec2.of(axis.x(time), y(curve, curve.at(time)));
    }

    /** The end of a key's handle; null if it has none on that side. */
    @Nullable
    Vec2 handle(PlottedCurve curve, int key, boolean out) {
        Vec2 offset = curve.handle(key, out);
        float time = curve.track().keys().get(key).time();
        return offset == null ? null : Vec2.of(axis.x(time + offset.x()), y(curve, curve.at(time) + offset.y()));
    }

    /** Where a key of the first curve of that title is; {@code side} -1 and 1 give the ends of its handles. */
    public Vec2 locate(String title, int key, int side) {
        PlottedCurve curve = curves().stream()
                .filter(each -> each.title().equals(title))
                .findFirst()
                .orElseThrow();
        return side == 0 ? point(curve, key) : Objects.requireNonNull(handle(curve, key, side > 0));
    }

    /** The legend's rows: a name for each node, then its curves. */
    List<Object> legend() {
        List<Object> rows = new ArrayList<>();
        Ref last = null;
        for (PlottedCurve curve : curves()) {
            if (!curve.track().target().equals(last)) {
                last = curve.track().target();
                rows.add(curve.node());
            }
            rows.add(curve);
        }
        return rows;
    }

    double scroll() {
        return Math.max(0, Math.min(scroll, RULER + legend().size() * ROW + 4 - height()));
    }

    private Stream<Hit> points() {
        return shown().stream()
                .flatMap(
                        curve -> IntStream.range(0, curve.track().keys().size()).mapToObj(key -> new Hit(curve, key)));
    }

    private Optional<Hit> pointAt(Pointer pointer) {
        ToDoubleFunction<Hit> distance = hit -> point(hit.curve, hit.key).distance(pointer.at());
        return points().filter(
                        hit -> Math.abs(axis.x(hit.id().time()) - pointer.at().x()) <= REACH
                                && distance.applyAsDouble(hit) <= REACH)
                .min(Comparator.comparingDouble(distance));
    }

    @Override
    @Nullable
    Gesture pressBelowRuler(Pointer pointer) {
        if (pointer.at().x() < axis.left()) {
            int row = (int) ((pointer.at().y() - RULER + scroll()) / ROW);
            if (row < legend().size() && legend().get(row) instanceof PlottedCurve curve) {
                toggle(curve, pointer.at().x() > SWATCH && !pointer.shift() && !pointer.control());
            }
            return null;
        }
        Hit point = pointAt(pointer).orElse(null);
        double nearest = point == null ? REACH : point(point.curve, point.key).distance(pointer.at());
        for (Hit hit : points().filter(
                        each -> isPicked(each.curve) && timeline.selected().contains(each.id()))
                .toList()) {
            for (boolean out : new boolean[] {true, false}) {
                Vec2 end = handle(hit.curve, hit.key, out);
                if (end != null && end.distance(pointer.at()) < nearest) {
                    return bending(pointer, hit, out);
                }
            }
        }
        return point != null
                ? moving(pointer, point)
                : boxing(pointer, box -> within(box, pointer.shift() || pointer.control()), this::keyCurve);
    }

    @Override
    public void aim(Pointer pointer) {
        pointAt(pointer).ifPresent(hit -> timeline.grab(Set.of(hit.id()), false));
    }

    /** Shows or hides a curve; or shows it alone, and all again if it was alone already. */
    private void toggle(PlottedCurve curve, boolean alone) {
        Set<PlottedCurve.Name> changed = new HashSet<>(hidden);
        if (alone) {
            boolean already = shown().equals(List.of(curve));
            changed = curves().stream()
                    .map(PlottedCurve::name)
                    .filter(name -> !already && !name.equals(curve.name()))
                    .collect(Collectors.toSet());
        } else if (!changed.remove(curve.name())) {
            changed.add(curve.name());
        }
        hidden = changed;
    }

    private Set<KeyId> within(Bounds box, boolean adding) {
        List<Hit> hits = points().filter(hit -> {
                    double x = axis.x(hit.id().time());
                    return x >= box.minX() && x <= box.maxX() && box.contains(point(hit.curve, hit.key));
                })
                .toList();
        pick(hits.stream().map(Hit::curve), adding);
        return hits.stream().map(Hit::id).collect(Collectors.toSet());
    }

    private void pick(Stream<PlottedCurve> more, boolean adding) {
        picked = Stream.concat(adding ? picked.stream() : Stream.empty(), more.map(PlottedCurve::name))
                .collect(Collectors.toSet());
    }

    private void keyCurve(Pointer click) {
        float time = timeline.timeAt(click.at().x());
        ToDoubleFunction<PlottedCurve> distance = curve -> Math.abs(
                y(curve, curve.at(axis.time(click.at().x()))) - click.at().y());
        shown().stream()
                .filter(curve -> click.clicks() == 2 && distance.applyAsDouble(curve) <= REACH)
                .min(Comparator.comparingDouble(distance))
                .ifPresent(curve -> new KeyActions(timeline).keyTracks(List.of(curve.track()), time));
    }

    /** How much of the track's own value one pixel upward is. */
    private double perPixel(PlottedCurve curve) {
        return 1 / (y(curve, 0) - y(curve, curve.unit()));
    }

    private Gesture moving(Pointer press, Hit hit) {
        boolean held = timeline.selected().contains(hit.id()) && isPicked(hit.curve);
        if (!held) {
            pick(Stream.of(hit.curve), press.shift() || press.control());
        }
        Consumer<Pointer> clicked = grab(press, Set.of(hit.id()), hit.id().time());
        Map<PlottedCurve.Name, Double> rates = new HashMap<>();
        shown().stream().filter(this::isPicked).forEach(curve -> rates.put(curve.name(), perPixel(curve)));
        return changing(
                "Move keys",
                (clip, pointer) -> {
                    Vec2 by = pointer.at().minus(press.at());
                    boolean sideways = Math.abs(by.x()) > Math.abs(by.y());
                    double up = pointer.shift() && sideways ? 0 : -by.y();
                    Clip raised = CurveEdits.raise(
                            clip,
                            timeline.selected(),
                            (key, component) -> up
                                    * rates.getOrDefault(
                                            new PlottedCurve.Name(key.target(), key.property(), component), 0.0));
                    return moved(raised, hit.id().time(), pointer.shift() && !sideways ? 0 : by.x());
                },
                clicked);
    }

    private Gesture bending(Pointer press, Hit hit, boolean out) {
        Vec2 key = point(hit.curve, hit.key);
        Vec2 before = hit.curve.handle(hit.key, false);
        Vec2 after = hit.curve.handle(hit.key, true);
        boolean smooth = before != null && after != null && CurveEdits.areAligned(before, after);
        double rate = perPixel(hit.curve);
        return changing(
                "Move handle",
                (clip, pointer) -> {
                    Vec2 offset = Vec2.of(
                            (pointer.at().x() - key.x()) / axis.scale(),
                            pointer.shift() ? 0 : (key.y() - pointer.at().y()) * rate);
                    return new TimelineEdits.Changed(
                            CurveEdits.dragHandle(
                                    clip, hit.id(), hit.curve.component(), out, offset, smooth && !press.alt()),
                            timeline.selected());
                },
                click -> {});
    }

    @Override
    public void wheel(Pointer pointer, double pixels) {
        if (pointer.at().x() < axis.left()) {
            scroll = scroll() - pixels;
        } else if (pointer.control() || pointer.shift()) {
            double held = levelAt(pointer.at().y());
            span = Math.max(1e-3, Math.min(1e7, span * Math.exp(-pixels / ZOOM_PIXELS)));
            middle += held - levelAt(pointer.at().y());
            follows = false;
        } else {
            timeline.zoom(pixels, pointer.at().x());
        }
    }

    @Override
    public void swipe(Pointer pointer, double dx, double dy) {
        if (pointer.at().x() < axis.left()) {
            wheel(pointer, dy);
        } else {
            pan(dx, dy);
        }
    }

    @Override
    public void pan(double dx, double dy) {
        timeline.pan(dx);
        middle += dy / rise();
        follows = false;
    }

    @Override
    public void fit() {
        timeline.fit(width());
        fittedTo = List.of();
    }

    /** Equal for as long as the curves are drawn the same. */
    Object look() {
        return List.of(curves().size(), fittedTo, picked, middle, span, scroll);
    }
}
