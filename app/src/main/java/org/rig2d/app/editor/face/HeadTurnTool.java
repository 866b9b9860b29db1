package org.rig2d.app.editor.face;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.Tool;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigInstance;
import org.rig2d.studio.internal.face.HeadShape;
import org.rig2d.studio.internal.face.HeadTurn;

/** Shows the head's ellipsoid with its handles, on the head as it will turn. Nothing is written until it is kept. */
final class HeadTurnTool implements Tool {
    private static final String JOB = "Finding the head";
    private static final float GRAB_PIXELS = 11;
    private static final float LEAST_PIXELS = 8;
    private static final Vec2 FIRST_TURN = new Vec2(0.7f, 0);

    /** A handle, with its place where the rim is the unit circle. */
    private enum Handle {
        LEFT(-1, 0),
        RIGHT(1, 0),
        TOP(0, 1),
        BOTTOM(0, -1),
        TILT(0, 1.3f);

        private final Vec2 unit;

        Handle(float x, float y) {
            unit = new Vec2(x, y);
        }
    }

    private final Workbench bench;
    private final Editor editor;
    private final Runnable kept;
    private final Setting<HeadShape> shape;
    private final Setting<Vec2> turn;
    private @Nullable HeadTurn head;
    private List<Object> previewOf = List.of();
    private List<Pose> preview = List.of();

    HeadTurnTool(Workbench bench, Runnable kept) {
        this.bench = bench;
        this.kept = kept;
        editor = bench.editor();
        shape = editor.setting(HeadShape.of(Vec2.ZERO, Vec2.ONE));
        turn = editor.setting(FIRST_TURN);
        editor.edited().listen(this::restart);
        editor.selection().changed().listen(this::restart);
    }

    private void restart() {
        if (bench.toolbox().tool() == this) {
            activate();
        }
    }

    @Override
    public void activate() {
        deactivate();
        Document document = editor.document();
        List<NodeId> chosen = editor.selection().ids();
        editor.jobs()
                .latest(
                        JOB,
                        progress -> HeadTurn.of(document, chosen, editor.art()).meshed(),
                        found -> {
                            HeadShape first = found.shape();
                            shape.set(first);
                            turn.set(FIRST_TURN);
                            head = found;
                            float room = 2
                                    * Math.max(first.radii().x(), first.radii().y());
                            Vec2 middle = first.center();
                            bench.toolbox()
                                    .camera()
                                    .frame(new Bounds(middle.x(), middle.y(), middle.x(), middle.y()).grown(room));
                            editor.changed().fire();
                        });
    }

    @Override
    public void deactivate() {
        editor.jobs().cancel(JOB);
        head = null;
        previewOf = List.of();
        preview = List.of();
    }

    boolean isReady() {
        return head != null;
    }

    void keep() {
        HeadTurn found = head;
        if (found != null) {
            Document turned = found.made(shape.get());
            leave();
            editor.commit("Make head turn", turned);
            kept.run();
        }
    }

    void leave() {
        bench.toolbox().use(bench.tools().get(0).tool());
    }

    @Override
    public boolean escape() {
        leave();
        return true;
    }

    void options(Form form) {
        form.slider("Turn", 0, (float) Math.toRadians(40), Unit.DEGREES, part(HeadShape::yaw, HeadShape::withYaw));
        form.slider("Nod", 0, (float) Math.toRadians(30), Unit.DEGREES, part(HeadShape::pitch, HeadShape::withPitch));
        form.slider("Depth", 0, 1.5f, Unit.PERCENT, part(HeadShape::depth, HeadShape::withDepth))
                .tip("How far the face stands out");
        form.slider("Layers", 0, 0.3f, Unit.PERCENT, part(HeadShape::spread, HeadShape::withSpread))
                .tip("How far each layer stands before the one that it covers");
        form.choice("Face", () -> head == null ? List.of() : head.layers(), Node::name, face())
                .tip("The layer that lies on the ellipsoid. Those behind it move the other way")
                .visibleWhen(this::isReady);
    }

    private Field<Float> part(Function<HeadShape, Float> read, BiFunction<HeadShape, Float, HeadShape> write) {
        return Form.part(shape, read, write);
    }

    private Field<Node> face() {
        return Field.of(() -> Objects.requireNonNull(head).face(), layer -> {
            HeadTurn other = Objects.requireNonNull(head).withFace(layer.id());
            HeadShape fitted = other.fitted();
            shape.set(shape.get().withCenter(fitted.center()).withRadii(fitted.radii()));
            head = other.meshedFor(shape.get());
        });
    }

    @Override
    public String hint() {
        return head == null
                ? "Select the head's group, its bone or its layers."
                : "Fit the ring to the skull by its handles; drag inside to move it. Drag the dot to try the turn. Enter keeps it.";
    }

    /** The middle of the face, where the turn has put it. */
    private Vec2 nose() {
        return shape.get().center().plus(shape.get().move(shape.get().center(), 0, turn.get()));
    }

    private @Nullable Handle handleAt(Pointer pointer) {
        return Stream.of(Handle.values())
                .filter(handle -> pointer.isNear(shape.get().toWorld(handle.unit), GRAB_PIXELS))
                .findFirst()
                .orElse(null);
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        if (head == null) {
            return null;
        }
        HeadShape start = shape.get();
        Handle handle = handleAt(pointer);
        if (pointer.isNear(nose(), GRAB_PIXELS)) {
            Vec2 from = turn.get();
            return dragging(now -> {
                // Half a radius of travel is a whole turn, whatever the depth.
                Vec2 way = now.at().minus(pointer.at()).rotated(-start.tilt());
                turn.set(new Vec2(
                        unit(from.x() + 2 * way.x() / start.radii().x()),
                        unit(from.y() + 2 * way.y() / start.radii().y())));
            });
        } else if (handle == Handle.TILT) {
            return dragging(now ->
                    shape.set(start.withTilt(now.at().minus(start.center()).angle() - (float) Math.PI / 2)));
        } else if (handle != null) {
            return dragging(now -> shape.set(resized(start, handle, now.at().minus(pointer.at()), now.pixel())));
        }
        return start.toUnit(pointer.at()).length() > 1
                ? null
                : dragging(now ->
                        shape.set(start.withCenter(start.center().plus(now.at().minus(pointer.at())))));
    }

    private static float unit(float value) {
        return Math.max(-1, Math.min(1, value));
    }

    /** One side moves, and the opposite one stays. */
    private static HeadShape resized(HeadShape start, Handle handle, Vec2 drag, float pixel) {
        Vec2 out = handle.unit.rotated(start.tilt());
        Vec2 axis = new Vec2(Math.abs(handle.unit.x()), Math.abs(handle.unit.y()));
        float grown =
                Math.max(drag.dot(out) / 2, LEAST_PIXELS * pixel - start.radii().dot(axis));
        return start.withCenter(start.center().plus(out.times(grown)))
                .withRadii(start.radii().plus(axis.times(grown)));
    }

    private Gesture dragging(Consumer<Pointer> follow) {
        HeadShape shapeBefore = shape.get();
        Vec2 turnBefore = turn.get();
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                follow.accept(pointer);
            }

            @Override
            public void release(Pointer pointer) {
                follow.accept(pointer);
                head = head == null ? null : head.meshedFor(shape.get());
            }

            @Override
            public void cancel() {
                shape.set(shapeBefore);
                turn.set(turnBefore);
            }
        };
    }

    @Override
    public void draw(Sketch sketch) {
        if (head == null) {
            return;
        }
        HeadShape now = shape.get();
        for (Vec2 axis : List.of(new Vec2(1, 0), new Vec2(0, 1))) {
            List<Vec2> line = IntStream.rangeClosed(-12, 12)
                    .mapToObj(step -> now.toWorld(axis.times(step / 12.0)))
                    .map(at -> at.plus(now.move(at, 0, turn.get())))
                    .toList();
            sketch.path(line, false, Sketch.faded(Sketch.SHADOW, 0.5f), 2.5f);
            sketch.path(line, false, Sketch.ACCENT, 1);
        }
        List<Vec2> rim = IntStream.range(0, 64)
                .mapToObj(step -> now.toWorld(Vec2.polar(1, step * Math.PI / 32)))
                .toList();
        sketch.path(rim, true, Sketch.SHADOW, 4);
        sketch.path(rim, true, Sketch.ACCENT, 2);
        sketch.dashed(now.toWorld(Handle.TOP.unit), now.toWorld(Handle.TILT.unit), Sketch.ACCENT, 1.5f);
        Pointer pointer = sketch.pointer();
        Handle hovered = pointer == null ? null : handleAt(pointer);
        for (Handle handle : Handle.values()) {
            Vec2 at = now.toWorld(handle.unit);
            if (handle == Handle.TILT) {
                sketch.dot(at, 5, handle == hovered ? Sketch.SELECTED : Sketch.HOVERED);
            } else {
                sketch.square(at, 4.5f, handle == hovered ? Sketch.SELECTED : Sketch.HOVERED);
            }
        }
        sketch.dot(nose(), pointer != null && pointer.isNear(nose(), GRAB_PIXELS) ? 9 : 7, Sketch.SELECTED);
    }

    @Override
    public List<Pose> poses() {
        HeadTurn found = head;
        if (found != null && !previewOf.equals(List.of(found, shape.get(), turn.get()))) {
            RigInstance rig = found.asset().instantiateStopped();
            for (Track track : found.pose(shape.get(), turn.get())) {
                int node = found.document()
                        .indexOf(Objects.requireNonNull(track.target().id()));
                rig.set(node, track.property(), track.keys().get(0).value());
            }
            preview = List.of(rig.pose());
            previewOf = List.of(found, shape.get(), turn.get());
        }
        return preview;
    }

    @Override
    public boolean showsArt() {
        return head == null;
    }

    @Override
    public boolean showsBones() {
        return head == null;
    }

    @Override
    public boolean showsOverlays() {
        return false;
    }
}
