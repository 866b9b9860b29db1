package org.rig2d.importers.internal.dragonbones;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Transform;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.dragonbones.FrameTimelines.Frame;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.OrderKeys;
import org.rig2d.importers.internal.rig.TrackBuilder;

/** Turns one animation of an armature into a clip. */
final class DragonBonesAnimation {
    /** At a time, something starts a clip of the armatures in a slot. */
    record Cue(double time, String slot, String clip) {}

    final List<Cue> cues = new ArrayList<>();

    private final RigBuilder rig;
    private final Bones bones;
    private final Slots slots;
    private final FrameTimelines frames;
    private final String name;
    private final List<Track> tracks = new ArrayList<>();
    private final List<ClipEvent> events = new ArrayList<>();
    private final Clip clip;

    DragonBonesAnimation(Json json, String name, double frameRate, Bones bones, Slots slots, RigBuilder rig) {
        this.rig = rig;
        this.bones = bones;
        this.slots = slots;
        this.name = name;
        frames = new FrameTimelines(json, frameRate, rig);
        actions(json.get("frame"), List.of());
        json.get("bone").eachItem(this::bone);
        json.get("slot").eachItem(this::slot);
        json.get("ffd").eachItem(this::deform);
        json.get("ik").eachItem(line -> ik(line, "weight"));
        json.get("timeline").eachItem(this::numbered);
        drawOrder(json.get("zOrder").get("frame"));
        double times = json.get("playTimes").number(1);
        if (times > 1) {
            rig.warn("a clip plays once or for ever, so these, which played a few times, now loop", name);
        }
        clip = Clip.of(name, (float) frames.length(), times == 1 ? LoopMode.NONE : LoopMode.LINEAR, tracks)
                .withEvents(events)
                .withFrameRate((float) frameRate);
    }

    Clip clip() {
        return clip;
    }

    private <T> @Nullable T target(Json line, Map<String, T> known) {
        T found = known.get(line.name());
        if (found == null) {
            rig.warn("keys are left out for what the armature doesn't have", line.name());
        }
        return found;
    }

    private void bone(Json line) {
        NodeId bone = target(line, bones.byName);
        if (bone != null) {
            position(line, bone, frames.read(line.get("translateFrame"), AxisConversion::numbers));
            List<Frame> turns = frames.read(line.get("rotateFrame"), frame -> rotation(frame, "rotate", "skew"));
            angles(line, bone, turns, "clockwise");
            scale(line, bone, frames.read(line.get("scaleFrame"), DragonBonesAnimation::scaling));
            List<Frame> whole = frames.read(line.get("frame"), frame -> AxisConversion.numbers(frame.get("transform")));
            position(line, bone, whole);
            angles(line, bone, whole, "tweenRotate");
            scale(line, bone, whole);
            actions(line.get("frame"), slotsOf(line.name()));
        }
    }

    private static double[] rotation(Json frame, String angle, String skew) {
        return new double[] {
            0,
            0,
            AxisConversion.radians(frame.get(angle).number(0)),
            AxisConversion.radians(frame.get(skew).number(0))
        };
    }

    private static double[] scaling(Json frame) {
        return new double[] {
            0, 0, 0, 0, frame.get("x").number(1), frame.get("y").number(1)
        };
    }

    private void alpha(Json line, NodeId bone, Json list) {
        List<Frame> keyed = frames.read(
                list, frame -> new double[] {1, 1, 1, frame.get("value").number(1)});
        add(line, bone, Property.TINT, keyed, TrackBuilder::value);
    }

    private void position(Json line, NodeId bone, List<Frame> keyed) {
        Vec2 setup = rig.node(bone).transform().position();
        add(line, bone, Property.POSITION, keyed, n -> TrackBuilder.value(setup.x() + n[0], setup.y() + n[1]));
    }

    private void scale(Json line, NodeId bone, List<Frame> keyed) {
        Vec2 setup = rig.node(bone).transform().scale();
        add(line, bone, Property.SCALE, keyed, n -> TrackBuilder.value(setup.x() * n[4], setup.y() * n[5]));
    }

    /** A bone turns the short way, unless the frame before asks for a direction and a count of turns. */
    private void angles(Json line, NodeId bone, List<Frame> keyed, String turnsKey) {
        for (int i = 1; i < keyed.size(); i++) {
            double before = keyed.get(i - 1).numbers()[2];
            double stated = keyed.get(i).numbers()[2];
            double turns = -Math.rint(keyed.get(i - 1).json().get(turnsKey).number(0));
            boolean closes = keyed.get(i).json().equals(keyed.get(0).json());
            if (closes || (turns == 0 && !turnsKey.isEmpty())) {
                keyed.get(i).numbers()[2] =
                        before + AxisConversion.radians(AxisConversion.wrapped(Math.toDegrees(before - stated)));
            } else if (turns != 0) {
                boolean onTheWay = (stated - before) * turns >= 0;
                keyed.get(i).numbers()[2] = stated + 2 * Math.PI * (onTheWay ? turns - Math.signum(turns) : turns);
            }
        }
        Transform setup = rig.node(bone).transform();
        add(line, bone, Property.ANGLE, keyed, n -> TrackBuilder.value(setup.angle() + n[2]));
        add(line, bone, Property.SKEW, keyed, n -> TrackBuilder.value(setup.skew() + n[3]));
    }

    private void add(Json line, NodeId node, Property property, List<Frame> keyed, Function<double[], Value> value) {
        if (!keyed.isEmpty()) {
            add(line, node, property, frames.keys(keyed, value));
        }
    }

    private void add(Json line, NodeId node, Property property, TrackBuilder keys) {
        if (!keys.isEmpty()) {
            addIfItMoves(line, keys.track(node, property), NestedKeys.setup(rig.node(node), property));
        }
    }

    /** Frames hold every channel, also those that stay as they are set up. */
    private void addIfItMoves(Json line, Track track, Value setup) {
        if (TrackBuilder.moves(track, setup)) {
            tracks.add(frames.shifted(track, line));
        }
    }

    private void slot(Json line) {
        Slots.Place slot = target(line, slots.byName);
        if (slot != null) {
            display(line, slot, line.get("displayFrame").or(line.get("frame")));
            color(line, slot, line.get("colorFrame").or(line.get("frame")));
        }
    }

    private void display(Json line, Slots.Place slot, Json list) {
        TrackBuilder keys = frames.steps(
                list,
                frame -> Value.of(slot.shown(
                        frame.get("value").or(frame.get("displayIndex")).integer(0))));
        add(line, slot.node(), Property.SLOT, keys);
        actions(list, List.of(slot.name()));
    }

    private void color(Json line, Slots.Place slot, Json list) {
        double alpha = slot.json().get("alpha").number(1);
        List<Frame> keyed = frames.read(
                list, frame -> AxisConversion.color(frame.get("value").or(frame.get("color")), slot.name(), rig));
        add(line, slot.node(), Property.TINT, keyed, n -> TrackBuilder.value(n[0], n[1], n[2], n[3] * alpha));
    }

    private void deform(Json line) {
        Slots.Display mesh = slots.mesh(line.get("skin"), line.get("slot").text(""), line.name());
        if (mesh == null) {
            target(line, Map.of());
            return;
        }
        MeshDisplay shape = slots.shape(mesh);
        List<Frame> keyed = frames.read(line.get("frame"), shape::offsets);
        if (!keyed.isEmpty()) {
            Track track = frames.keys(keyed, shape::deform).track(mesh.node(), Property.DEFORM);
            addIfItMoves(line, track, shape.deform(new double[2 * shape.mesh().vertexCount()]));
        }
    }

    private void ik(Json line, String weightKey) {
        NodeId node = target(line, bones.ik);
        if (node != null) {

            Json list = line.get("frame");
            List<Frame> mixes = frames.read(
                    list, frame -> new double[] {frame.get(weightKey).number(1)});
            add(line, node, Property.MIX, mixes, TrackBuilder::value);
            TrackBuilder bends = frames.steps(
                    list,
                    frame -> Value.of(
                            !frame.get("bendPositive").flag(frame.get("x").number(1) > 0)));
            add(line, node, Property.FLIP_BEND, bends);
        }
    }

    /** Version 5.6 lists all timelines together, and numbers their kinds. */
    private void numbered(Json line) {
        Json list = line.get("frame");
        int type = line.get("type").integer(0);
        NodeId bone = (type >= 11 && type <= 13) || type == 60 ? target(line, bones.byName) : null;
        Slots.Place slot = type == 20 || type == 21 ? target(line, slots.byName) : null;
        if (bone != null) {
            switch (type) {
                case 11 -> position(line, bone, frames.read(list, AxisConversion::numbers));
                case 12 -> angles(line, bone, frames.read(list, frame -> rotation(frame, "x", "y")), "");
                case 13 -> scale(line, bone, frames.read(list, DragonBonesAnimation::scaling));
                default -> alpha(line, bone, list);
            }
        } else if (slot != null && type == 20) {
            display(line, slot, list);
        } else if (slot != null) {
            color(line, slot, list);
        } else if (type == 22) {
            deform(line);
        } else if (type == 30) {
            ik(line, "y");
        } else {
            rig.warn("timelines of type " + type + " are left out, for", line.name());
        }
    }

    private void drawOrder(Json list) {
        if (list.exists()) {
            OrderKeys order = new OrderKeys(
                    rig, slots.byName.values().stream().map(Slots.Place::node).toList(), slots.depths);
            frames.timed(list).forEach((time, frame) -> {
                double[] pairs = frame.get("zOrder").numbers();
                Map<Integer, Integer> moves = new TreeMap<>();
                for (int i = 0; i + 1 < pairs.length; i += 2) {
                    moves.put(frame.get("zOrder").index(pairs[i], slots.depths.length), (int) pairs[i + 1]);
                }
                frame.run(() -> order.add(time, moves));
            });
            tracks.addAll(order.tracks());
        }
    }

    private List<String> slotsOf(String bone) {
        return slots.displays.stream()
                .filter(display ->
                        display.nested() != null && display.slot().bone().equals(bones.byName.get(bone)))
                .map(display -> display.slot().name())
                .distinct()
                .toList();
    }

    /** @param owners the slots whose armatures an action is for, unless it names its own */
    private void actions(Json list, List<String> owners) {
        frames.ticking(list).forEach(timed -> {
            for (String kind : List.of("event", "events", "sound", "action", "actions")) {
                Json entry = timed.json().get(kind);
                for (Json action : entry.isText() ? List.of(entry) : entry.isList() ? entry.items() : List.<Json>of()) {
                    action(timed.time(), kind, action, owners);
                }
            }
        });
    }

    private void action(double time, String kind, Json action, List<String> owners) {
        String called = Armature.clipOf(action);
        List<Object> args = new ArrayList<>();
        List<String> aimed = owners;
        String type = kind;
        if (action.isObject()) {
            type = action.has("gotoAndPlay")
                    ? "play"
                    : action.get("type").text(kind).toLowerCase(Locale.ROOT);
            aimed = action.has("slot")
                    ? List.of(action.get("slot").text())
                    : action.has("bone") ? slotsOf(action.get("bone").text()) : owners;
            action.get("ints").items().forEach(number -> args.add(number.integer()));
            action.get("floats").items().forEach(number -> args.add(number.number()));
            action.get("strings").items().forEach(text -> args.add(text.text()));
        }
        if (called.isEmpty()) {
            return;
        }
        if (List.of("sound", "11").contains(type)) {
            events.add(ClipEvent.of((float) time, SoundEvents.NAME).withArgs(List.of(called)));
        } else if (!List.of("action", "actions", "play", "0").contains(type)) {
            events.add(ClipEvent.of((float) time, called).withArgs(args));
        } else if (aimed.isEmpty()) {
            rig.warn("a jump to another clip is left to the game, as the event 'gotoAndPlay', in the clips", name);
            events.add(ClipEvent.of((float) time, "gotoAndPlay").withArgs(List.of(called)));
        } else {
            aimed.forEach(slot -> cues.add(new Cue(time, slot, called)));
        }
    }
}
