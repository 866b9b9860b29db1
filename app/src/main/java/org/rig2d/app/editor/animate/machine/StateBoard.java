package org.rig2d.app.editor.animate.machine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.StateMachine.State;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.doc.Document;

/** One level of the machine as boxes and arrows. Places are in the board's own units, which pan and zoom. */
public final class StateBoard extends Board {
    /** A transition as it is drawn, from rim to rim. */
    record Arrow(int index, Transition transition, Vec2 from, Vec2 to) {}

    static final float HALF_WIDTH = 58;
    static final float HALF_HEIGHT = 18;

    /** The end of a box that a transition is dragged out of. */
    static final float PORT = 20;

    private static final float GRID = 10;
    private static final int COLUMNS = 3;
    private static final int LARGEST_RING = 6;
    private static final int LONGEST_ROWS = 24;

    private final MachineModel machines;
    private final Editor editor;
    private Vec2 centre = Vec2.ZERO;
    private double zoom = 1;
    private List<Object> fittedTo = List.of();
    private boolean follows = true;
    private List<Vec2> wire = List.of();

    public StateBoard(MachineModel machines) {
        this.machines = machines;
        editor = machines.editor();
    }

    @Override
    public String hint() {
        return "Drag from a state's dot to another for a transition · double-click to add a state or open a group · while it runs, click a state to travel";
    }

    /** The middle of each box by name. Until any is placed they stand in a ring, or two bowed rows; after that a new one takes a free place. */
    Map<String, Vec2> places() {
        List<String> names = new ArrayList<>(
                machines.level().states().stream().map(State::name).toList());
        if (machines.level().transitions().stream().anyMatch(each -> each.to().equals(StateMachine.END))) {
            names.add(StateMachine.END);
        }
        if (machines.level().transitions().stream().anyMatch(machines.level()::leavesAnyState)) {
            names.add(StateMachine.ANY);
        }
        Map<String, Vec2> places = new LinkedHashMap<>();
        names.forEach(name -> places.compute(name, (unused, none) -> machines.placeOf(name)));
        if (places.isEmpty() && names.size() > 2 && names.size() <= LARGEST_RING) {
            // No arrow between two boxes of a ring runs through a third.
            double size = Math.max(1, names.size() / 5.0);
            for (int i = 0; i < names.size(); i++) {
                double angle = Math.PI * (1.25 + 2.0 * i / names.size());
                places.put(
                        names.get(i),
                        Vec2.of(Math.rint(230 * size * Math.cos(angle)), Math.rint(80 * size * Math.sin(angle))));
            }
        }
        if (places.isEmpty() && names.size() > LARGEST_RING && names.size() <= LONGEST_ROWS) {
            // A dock is wide and low, and a ring of so many would have to be drawn too small to read.
            int inRow = (names.size() + 1) / 2;
            for (int i = 0; i < names.size(); i++) {
                double across = (i / 2 - (inRow - 1) / 2.0) / (inRow / 2.0);
                places.put(
                        names.get(i),
                        Vec2.of(
                                Math.rint(across * inRow * 72),
                                Math.rint((i % 2 * 2 - 1) * (110 - 90 * across * across))));
            }
        }
        int columns = Math.max(COLUMNS, (int) Math.sqrt(names.size()));
        int cell = 0;
        for (String name : names) {
            while (!places.containsKey(name)) {
                // The middle columns stand lower, so that an arrow past one does not run through it.
                Vec2 place =
                        Vec2.of(cell % columns * 220.0, Math.floorDiv(cell, columns) * 120.0 + cell % columns % 2 * 60);
                cell++;
                if (places.values().stream()
                        .noneMatch(taken -> Math.abs(taken.x() - place.x()) < 2 * HALF_WIDTH
                                && Math.abs(taken.y() - place.y()) < 2 * HALF_HEIGHT)) {
                    places.put(name, place);
                }
            }
        }
        return places;
    }

    /** Arrows between the same two boxes run side by side; one from a box to itself stands on its top. */
    List<Arrow> arrows() {
        Map<String, Vec2> places = places();
        Map<List<String>, Integer> counts = new HashMap<>();
        List<Arrow> arrows = new ArrayList<>();
        List<Transition> transitions = machines.level().transitions();
        for (int i = 0; i < transitions.size(); i++) {
            List<String> ends = List.of(
                    boxOf(transitions.get(i).from()), boxOf(transitions.get(i).to()));
            Vec2 from = places.get(ends.get(0));
            Vec2 to = places.get(ends.get(1));
            int nth = counts.merge(ends, 1, Integer::sum);
            if (from != null && to != null && from.distance(to) < 1) {
                arrows.add(new Arrow(
                        i,
                        transitions.get(i),
                        from.plus(new Vec2(-20, -HALF_HEIGHT - 12 * nth)),
                        from.plus(new Vec2(20, -HALF_HEIGHT - 12 * nth))));
            } else if (from != null && to != null) {
                Vec2 along = to.minus(from).times(1 / from.distance(to));
                Vec2 aside = new Vec2(along.y(), -along.x()).times(Math.min(HALF_HEIGHT - 1, 7 * nth));
                arrows.add(new Arrow(
                        i, transitions.get(i), from.plus(rim(aside, along)), to.plus(rim(aside, along.times(-1)))));
            }
        }
        return arrows;
    }

    static String boxOf(String path) {
        return path.split("/", 2)[0];
    }

    /** Where a ray from inside a box leaves it, from the box's middle. */
    private static Vec2 rim(Vec2 start, Vec2 along) {
        double toSide =
                along.x() == 0 ? Double.MAX_VALUE : (Math.copySign(HALF_WIDTH + 2, along.x()) - start.x()) / along.x();
        double toTop =
                along.y() == 0 ? Double.MAX_VALUE : (Math.copySign(HALF_HEIGHT + 2, along.y()) - start.y()) / along.y();
        return start.plus(along.times(Math.min(toSide, toTop)));
    }

    /** The two ends of a transition that is being dragged out; otherwise empty. */
    List<Vec2> wire() {
        return wire;
    }

    double zoom() {
        return zoom;
    }

    Vec2 toPixels(Vec2 place) {
        return place.minus(centre).times(zoom).plus(Vec2.of(width() / 2, height() / 2));
    }

    private Vec2 toPlace(Pointer pointer) {
        return pointer.at()
                .minus(Vec2.of(width() / 2, height() / 2))
                .times(1 / zoom)
                .plus(centre);
    }

    /** The pixel in the middle of a state's box, or on its dot. */
    public Vec2 locate(String name, boolean port) {
        return toPixels(Objects.requireNonNull(places().get(name)).plus(new Vec2(port ? HALF_WIDTH - PORT / 2 : 0, 0)));
    }

    private @Nullable String boxAt(Vec2 at) {
        return places().entrySet().stream()
                .filter(box -> Math.abs(box.getValue().x() - at.x()) <= HALF_WIDTH
                        && Math.abs(box.getValue().y() - at.y()) <= HALF_HEIGHT)
                .map(Map.Entry::getKey)
                .reduce((under, over) -> over)
                .orElse(null);
    }

    @Override
    public void aim(Pointer pointer) {
        Vec2 at = toPlace(pointer);
        String box = boxAt(at);
        ToDoubleFunction<Arrow> distance = arrow -> at.distanceToSegment(arrow.from, arrow.to);
        if (box != null) {
            machines.select(box);
        } else {
            machines.selectTransition(arrows().stream()
                    .filter(arrow -> distance.applyAsDouble(arrow) * zoom <= 7)
                    .min(Comparator.comparingDouble(distance))
                    .map(Arrow::index)
                    .orElse(-1));
        }
    }

    @Override
    public Gesture press(Pointer press) {
        aim(press);
        Vec2 at = toPlace(press);
        String box = boxAt(at);
        Vec2 place = box == null ? null : places().get(box);
        if (box == null || place == null) {
            return panning(press);
        }
        boolean wires = !box.equals(StateMachine.END) && (press.shift() || at.x() > place.x() + HALF_WIDTH - PORT);
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                Vec2 to = place.plus(toPlace(pointer).minus(at));
                if (wires) {
                    wire = List.of(place, toPlace(pointer));
                    editor.changed().fire();
                } else {
                    editor.preview(machines.placed(
                            pinned(),
                            box,
                            new Vec2(GRID * Math.round(to.x() / GRID), GRID * Math.round(to.y() / GRID))));
                }
            }

            @Override
            public void release(Pointer pointer) {
                String other = boxAt(toPlace(pointer));
                cancel();
                if (!wires) {
                    editor.commit("Move state", editor.shown());
                } else if (other != null && !other.equals(box) && !other.equals(StateMachine.ANY)) {
                    machines.connect(box, other);
                }
            }

            @Override
            public void click(Pointer pointer) {
                State state = machines.state();
                if (press.clicks() == 2 && state != null && state.nested() != null) {
                    machines.open(machines.pathOf(box));
                } else {
                    machines.travel(box);
                }
            }

            @Override
            public void cancel() {
                wire = List.of();
            }
        };
    }

    /** The document with every box of this level noted where it stands, so that none takes the place of a moved one. */
    private Document pinned() {
        Document document = editor.document();
        for (Map.Entry<String, Vec2> box : places().entrySet()) {
            document = machines.placed(document, box.getKey(), box.getValue());
        }
        return document;
    }

    private Gesture panning(Pointer press) {
        Vec2 before = centre;
        Gesture pans = Gesture.following(pointer -> {
            Vec2 by = pointer.at().minus(press.at());
            centre = before;
            pan(by.x(), by.y());
            editor.changed().fire();
        });
        return pans.orClick(() -> {
            if (press.clicks() == 2 && !machines.hasSelection()) {
                follows = false;
                machines.addState(pinned(), toPlace(press));
            }
        });
    }

    @Override
    public void wheel(Pointer pointer, double pixels) {
        pinch(pointer, Math.exp(pixels / 400));
    }

    @Override
    public void pinch(Pointer pointer, double factor) {
        Vec2 held = toPlace(pointer);
        zoom = Math.max(0.2, Math.min(2, zoom * factor));
        centre = centre.plus(held.minus(toPlace(pointer)));
        follows = false;
    }

    @Override
    public void pan(double dx, double dy) {
        centre = centre.minus(Vec2.of(dx / zoom, dy / zoom));
        follows = false;
    }

    /** Keeps every box in view, until the artist pans or zooms on this level. */
    void layOut() {
        List<Object> inputs = List.of(machines.group(), editor.history(), places().size(), width(), height());
        if (!inputs.equals(fittedTo)
                && (follows || fittedTo.isEmpty() || !inputs.subList(0, 2).equals(fittedTo.subList(0, 2)))) {
            fit();
        }
        fittedTo = inputs;
    }

    @Override
    public void fit() {
        Bounds box =
                Bounds.around(Floats.ofPoints(List.copyOf(places().values())).toArray());
        centre = box == null ? Vec2.ZERO : box.center();
        zoom = box == null
                ? 1
                : Math.max(
                        0.2,
                        Math.min(
                                1,
                                Math.min(
                                        width() / (box.width() + 2 * HALF_WIDTH + 70),
                                        height() / (box.height() + 2 * HALF_HEIGHT + 30))));
        follows = true;
    }
}
