package org.rig2d.app.editor.animate.machine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.BlendSpace.Point;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.StateMachine.State;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.BlendSpaceEdits;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.ParameterEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.tree.BlendSpaces;

/** The blend space that the machine's selected state plays, as the dock edits it. */
final class SpaceModel {
    private final MachineModel machines;
    private final Editor editor;
    private int selected;

    SpaceModel(MachineModel machines) {
        this.machines = machines;
        editor = machines.editor();
    }

    private @Nullable Clip clip(Document document) {
        State state = machines.state();
        return state == null || state.nested() != null
                ? null
                : document.animator().findClip(state.clipName());
    }

    private @Nullable BlendSpace spaceIn(Document document) {
        Clip clip = clip(document);
        BlendSpace space = clip == null ? null : clip.blendSpace();
        return space != null && space.parameters().stream().allMatch(name -> document.findParameter(name) != null)
                ? space
                : null;
    }

    /** Null unless the selected state plays one whose parameters the rig has. */
    @Nullable
    BlendSpace space() {
        return spaceIn(editor.shown());
    }

    /** Whether any state of the level that shows plays one. Its board stays then, so that a click moves nothing. */
    boolean isInUse() {
        return machines.level().states().stream()
                .map(state -> editor.shown().animator().findClip(state.clipName()))
                .anyMatch(clip -> clip != null && clip.blendSpace() != null);
    }

    /** Whether the selected state plays a plain clip. */
    boolean canBlend() {
        Clip clip = clip(editor.shown());
        return clip != null && clip.blendSpace() == null;
    }

    /** Has the state play a new blend space, from its clip to another as a parameter rises. */
    void blend() {
        Document document = editor.document();
        Clip own = Objects.requireNonNull(clip(document));
        document = withParameter(document, "speed");
        Parameter speed = document.parameter("speed");
        List<Point> points = List.of(new Point(own.name(), speed.min(), 0));
        BlendSpace space = BlendSpace.of("speed", Lists.plus(points, new Point(nextClip(points), speed.max(), 0)));
        ClipEdits.Added added = BlendSpaceEdits.add(document, own.name() + "_blend", space.withSync(usualStep(space)));
        selected = 1;
        editor.commit("Add blend space", machines.withStateClip(added.document(), added.name()));
    }

    private static Document withParameter(Document document, String name) {
        return name.isEmpty() || document.findParameter(name) != null
                ? document
                : ParameterEdits.add(document, Parameter.of(name, 0, 1, 0)).document();
    }

    /** The clips that a point may play. */
    List<String> plainClips() {
        return editor.shown().animator().clips().stream()
                .filter(clip -> clip.blendSpace() == null)
                .map(Clip::name)
                .toList();
    }

    /** A clip that no point has: best a loop that shares an event with them, as a run does with a walk. */
    private String nextClip(List<Point> points) {
        List<String> used = Lists.map(points, Point::clip);
        List<String> events = eventsOf(used).toList();
        Animator animator = editor.shown().animator();
        return plainClips().stream()
                .filter(name -> !used.contains(name))
                .min(Comparator.comparingInt(name -> (animator.clip(name).loopMode() == LoopMode.NONE ? 2 : 0)
                        + (eventsOf(List.of(name)).anyMatch(events::contains) ? 0 : 1)))
                .orElse("");
    }

    private Stream<String> eventsOf(List<String> clips) {
        return BlendSpaces.marks(editor.shown().animator(), clips).stream();
    }

    /** The first event that all its clips have, or none. */
    private String usualStep(BlendSpace space) {
        List<String> clips = Lists.map(space.points(), Point::clip);
        return eventsOf(clips)
                .filter(event ->
                        clips.stream().allMatch(clip -> eventsOf(List.of(clip)).anyMatch(event::equals)))
                .findFirst()
                .orElse("");
    }

    /** What its clips could keep step by, and last the empty name. */
    List<String> events() {
        BlendSpace space = space();
        return Lists.plus(
                eventsOf(space == null ? List.of() : Lists.map(space.points(), Point::clip))
                        .toList(),
                "");
    }

    private Document edited(Document document, UnaryOperator<BlendSpace> change) {
        return BlendSpaceEdits.update(
                document, Objects.requireNonNull(clip(document)).name(), change);
    }

    private <T> Field<T> field(String step, Function<BlendSpace, T> read, BiFunction<Document, T, Document> write) {
        return editor.field(step, document -> read.apply(Objects.requireNonNull(spaceIn(document))), write);
    }

    /** A name that the rig lacks makes a parameter. */
    Field<String> x() {
        return field(
                "Set the blend's parameter",
                BlendSpace::x,
                (document, name) -> edited(withParameter(document, name.strip()), space -> space.withX(name.strip())));
    }

    /** As {@link #x}. Without one, the first of the points that then lie together stays. */
    Field<String> y() {
        return field(
                "Set the blend's parameter",
                BlendSpace::y,
                (document, name) -> edited(withParameter(document, name.strip()), space -> {
                    List<Point> points = new ArrayList<>();
                    for (Point point : space.points()) {
                        Point moved = name.isBlank() ? point.withY(0) : point;
                        if (points.stream().noneMatch(other -> other.isAt(moved.x(), moved.y()))) {
                            points.add(moved);
                        }
                    }
                    return space.withPoints(points).withY(name.strip());
                }));
    }

    /** Of its first parameter or its second; null if it has no second. */
    @Nullable
    Parameter axis(boolean first) {
        BlendSpace space = space();
        return space == null ? null : editor.shown().findParameter(first ? space.x() : space.y());
    }

    /** A parameter's least and greatest value. The points keep their shares of the range. */
    Field<Vec2> range(boolean first) {
        return Field.of(
                () -> {
                    Parameter axis = axis(first);
                    return axis == null ? Vec2.ZERO : new Vec2(axis.min(), axis.max());
                },
                range -> {
                    Parameter old = Objects.requireNonNull(axis(first));
                    Parameter changed = new Parameter(
                            old.name(),
                            range.x(),
                            range.y(),
                            Math.max(range.x(), Math.min(range.y(), old.defaultValue())),
                            old.flips(),
                            old.extras());
                    UnaryOperator<Float> move =
                            at -> range.x() + (at - old.min()) / (old.max() - old.min()) * (range.y() - range.x());
                    editor.commit(
                            "Set the parameter's range",
                            edited(
                                    ParameterEdits.update(editor.document(), old.name(), same -> changed),
                                    space -> space.withPoints(Lists.map(
                                            space.points(),
                                            point -> first
                                                    ? point.withX(move.apply(point.x()))
                                                    : point.withY(move.apply(point.y()))))));
                });
    }

    Field<String> sync() {
        return field(
                "Keep clips in step",
                BlendSpace::sync,
                (document, name) -> edited(document, space -> space.withSync(name)));
    }

    /** The index of the selected point, or -1 if there is none. */
    int selected() {
        BlendSpace space = space();
        return space == null ? -1 : Math.min(selected, space.points().size() - 1);
    }

    void select(int point) {
        selected = point;
        editor.changed().fire();
    }

    <T> Field<T> point(Function<Point, T> read, BiFunction<Point, T, Point> write) {
        return field(
                "Edit blend point",
                space -> read.apply(space.points().get(selected())),
                (document, value) -> edited(document, space -> {
                    List<Point> points = new ArrayList<>(space.points());
                    points.set(selected(), write.apply(points.get(selected()), value));
                    return space.withPoints(points);
                }));
    }

    Field<Vec2> place() {
        return point(point -> new Vec2(point.x(), point.y()), (point, at) -> new Point(point.clip(), at.x(), at.y()));
    }

    /** Whether another point than the selected one lies there. */
    boolean isTaken(Vec2 at) {
        List<Point> points = Objects.requireNonNull(space()).points();
        return IntStream.range(0, points.size())
                .anyMatch(i -> i != selected() && points.get(i).isAt(at.x(), at.y()));
    }

    /** The place at these shares of the ranges. */
    Vec2 atShares(double across, double up) {
        return new Vec2(along(axis(true), across), along(axis(false), up));
    }

    private static float along(@Nullable Parameter axis, double share) {
        return axis == null ? 0 : axis.clamp((float) (axis.min() + share * (axis.max() - axis.min())));
    }

    /** Adds a clip at the place that lies furthest from the others. */
    void addPoint() {
        List<Point> points = Objects.requireNonNull(space()).points();
        Vec2 at = IntStream.range(0, 17 * 17)
                .mapToObj(cell -> atShares(cell % 17 / 16.0, Math.floorDiv(cell, 17) / 16.0))
                .max(Comparator.comparingDouble(place -> points.stream()
                        .mapToDouble(point -> place.distance(new Vec2(point.x(), point.y())))
                        .min()
                        .orElse(0)))
                .orElseThrow();
        Point added = new Point(nextClip(points), at.x(), at.y());
        editor.commit(
                "Add blend point", edited(editor.document(), space -> space.withPoints(Lists.plus(points, added))));
        select(points.size());
    }

    void removePoint() {
        List<Point> points = new ArrayList<>(Objects.requireNonNull(space()).points());
        points.remove(selected());
        editor.commit("Delete blend point", edited(editor.document(), space -> space.withPoints(points)));
    }

    /** Where the preview has the parameters. */
    Vec2 probe() {
        Parameter x = axis(true);
        Parameter y = axis(false);
        return new Vec2(
                x == null ? 0 : machines.parameter(x).get(),
                y == null ? 0 : machines.parameter(y).get());
    }

    /** Runs the machine in this state, with the parameters there. */
    void tryAt(Vec2 at) {
        Parameter y = axis(false);
        machines.parameter(Objects.requireNonNull(axis(true))).set(at.x());
        if (y != null) {
            machines.parameter(y).set(at.y());
        }
        machines.travel(Objects.requireNonNull(machines.state()).name());
    }
}
