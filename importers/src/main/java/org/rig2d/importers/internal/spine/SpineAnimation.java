package org.rig2d.importers.internal.spine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.CopySettings;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.SoundSearch;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.ImportedTexture;
import org.rig2d.importers.internal.rig.LoopDetection;
import org.rig2d.importers.internal.rig.OrderKeys;
import org.rig2d.importers.internal.rig.TrackBuilder;
import org.rig2d.importers.internal.spine.Timelines.Channel;

/** Turns one animation into a clip. */
final class SpineAnimation {
    /** What every animation of a file is read against. */
    record Setting(
            Json file,
            Version version,
            SpineSkeleton skeleton,
            SpineSkins skins,
            Constraints constraints,
            SoundSearch sounds) {}

    private final Setting setting;
    private final RigBuilder rig;
    private final double frameRate;
    private final Timelines timelines;
    private final List<Track> tracks = new ArrayList<>();
    private final Map<Attachment.Address, Json> sequences = new LinkedHashMap<>();

    SpineAnimation(Setting setting, RigBuilder rig) {
        this.setting = setting;
        this.rig = rig;
        double stated = setting.file().get("skeleton").get("fps").number(0);
        frameRate = stated >= 1 ? stated : Clip.DEFAULT_FRAME_RATE;
        timelines = new Timelines(setting.version(), frameRate, rig);
    }

    Clip read(Json json, String name) {
        List<ClipEvent> events = new ArrayList<>();
        Physics.Keys physics = setting.constraints().springs.keys(setting.constraints().physics, timelines);
        for (Json group : json.fields()) {
            switch (group.key()) {
                case "bones" -> group.eachField(this::bone);
                case "slots" -> group.eachField(this::slot);
                case "ik" -> group.eachField(this::ik);
                case "transform" -> group.eachField(this::transform);
                case "physics" -> group.eachField(physics::read);
                case "path", "paths" ->
                    group.eachField(path -> tracks.addAll(PathConstraints.tracks(path, setting, timelines, rig)));
                case "slider" -> group.eachField(slider -> slider.fields().forEach(timelines::skip));
                case "deform", "attachments" -> group.eachField(this::skin);
                case "drawOrder", "draworder" -> drawOrder(group);
                case "events" -> group.items().forEach(key -> events.add(event(key)));
                default -> rig.warn("'" + group.key() + "' timelines are left out of the animations", name);
            }
        }
        double length = timelines.end() > 1e-6 ? timelines.end() : 1 / frameRate;
        for (SpineSkins.Part part : sequences.isEmpty()
                ? List.<SpineSkins.Part>of()
                : setting.skins().parts()) {
            Attachment entry = part.attachment();
            Json line = sequences.get(entry.isLinked() && entry.followsKeys() ? entry.source() : entry.address());
            if (line != null && rig.node(part.node()).slot() != null) {
                tracks.add(line.placing(() -> SequenceKeys.track(line, part, timelines, length, rig)));
            }
        }
        tracks.addAll(physics.settings());
        LoopMode loop = LoopDetection.modeOf(tracks);
        tracks.addAll(physics.resets(length));
        return Clip.of(name, (float) length, loop, tracks).withEvents(events).withFrameRate((float) frameRate);
    }

    private void bone(Json json) {
        NodeId bone = json.pickByKey(setting.skeleton().bones, "bone");
        tracks.addAll(new BoneTracks(bone, setting.skeleton().pieces, timelines, setting.version(), rig).read(json));
    }

    private void skin(Json skin) {
        skin.eachField(slot -> slot.eachField(
                entry -> attachment(new Attachment.Address(skin.key(), slot.key(), entry.key()), entry)));
    }

    private void slot(Json json) {
        SpineSkeleton.Place slot = json.pickByKey(setting.skeleton().slots, "slot");
        Rgba setup = rig.node(slot.node()).tint();
        // Colour and alpha that are keyed apart can't share a track, so the alpha goes to what the slot shows.
        boolean apart = json.has("alpha") && (json.has("rgb") || json.has("rgb2"));
        for (Json line : json.fields()) {
            switch (line.key()) {
                case "attachment" -> {
                    SpineSkins skins = setting.skins();
                    TrackBuilder keys = timelines.steps(
                            line,
                            Value.of(skins.setupName(slot)),
                            key -> Value.of(skins.shown(slot.name(), key.name())));
                    tracks.add(keys.track(slot.node(), Property.SLOT));
                }
                case "rgba", "color", "rgba2", "twoColor" ->
                    tint(line, slot.node(), setup, colour(0), colour(1), colour(2), colour(3));
                case "rgb", "rgb2" -> {
                    Rgba before = new Rgba(setup.r(), setup.g(), setup.b(), apart ? 1 : setup.a());
                    tint(line, slot.node(), before, colour(0), colour(1), colour(2), Channel.fixed(before.a()));
                }
                case "alpha" -> {
                    Rgba before = apart ? new Rgba(1, 1, 1, setup.a()) : setup;
                    Channel[] channels = {
                        Channel.fixed(before.r()),
                        Channel.fixed(before.g()),
                        Channel.fixed(before.b()),
                        Channel.of(0, "value", 0, 0, 1)
                    };
                    for (NodeId node : apart ? setting.skins().nodesIn(slot) : List.of(slot.node())) {
                        tint(line, node, before, channels);
                    }
                }
                default -> rig.warn("'" + line.key() + "' keys are left out of the slots", slot.name());
            }
            timelines.skip(line);
            tracks.addAll(DarkTints.tracks(line, slot, setting.skins(), timelines, rig));
        }
    }

    private static Channel colour(int component) {
        Function<Json, Rgba> read = key -> SpineSkeleton.color(key.get("color").or(key.get("light")));
        return new Channel(component, key -> Value.of(read.apply(key)).numbers().get(component), 0, 1);
    }

    private void tint(Json line, NodeId node, Rgba before, Channel... channels) {
        tracks.add(timelines.numbers(line, Value.of(before), channels).track(node, Property.TINT));
    }

    private void ik(Json line) {
        for (NodeId node : line.pickByKey(setting.constraints().ik, "IK constraint")) {
            Modifier setup = modifier(node);
            IkSettings ik = setup.ik();
            number(line, node, Property.MIX, setup.mix(), Channel.of(0, "mix", 1, 0, 1));
            if (ik.softness() != 0 || line.items().stream().anyMatch(key -> key.has("softness"))) {
                Channel softness = Channel.of(1, "softness", 0, 0, 1 / ImportedTexture.PIXELS_A_UNIT);
                number(line, node, Property.SOFTNESS, ik.softness(), softness);
            }
            if (setup.kind() == Modifier.Kind.TWO_BONE_IK) {
                flag(line, node, Property.FLIP_BEND, ik.flipBend(), "bendPositive", true);
            }
            flag(line, node, Property.STRETCH, ik.stretch(), "stretch", false);
            flag(line, node, Property.COMPRESS, ik.compress(), "compress", false);
        }
    }

    private void number(Json line, NodeId node, Property property, float setup, Channel channel) {
        tracks.add(timelines.numbers(line, Value.of(setup), channel).track(node, property));
    }

    private void flag(Json line, NodeId node, Property property, boolean setup, String name, boolean unstated) {
        TrackBuilder keys = timelines.steps(
                line, Value.of(setup), key -> Value.of(key.get(name).flag(unstated)));
        addIfItMoves(keys.track(node, property), Value.of(setup));
    }

    private void transform(Json line) {
        for (NodeId node : line.pickByKey(setting.constraints().transform, "transform constraint")) {
            CopySettings setup = modifier(node).copy();
            mix(line, node, Property.ROTATION_MIX, Value.of(setup.rotationMix()), 0);
            mix(line, node, Property.POSITION_MIX, Value.of(setup.positionMix()), 1, 2);
            mix(line, node, Property.SCALE_MIX, Value.of(setup.scaleMix()), 3, 4);
            mix(line, node, Property.SKEW_MIX, Value.of(setup.skewMix()), 5);
        }
    }

    private void mix(Json line, NodeId node, Property property, Value setup, int... curves) {
        Channel[] channels = Arrays.stream(curves)
                .mapToObj(curve -> new Channel(curve, key -> Constraints.mixes(key, setting.version())[curve], 0, 1))
                .toArray(Channel[]::new);
        addIfItMoves(timelines.numbers(line, setup, channels).track(node, property), setup);
    }

    /** A key of a constraint holds all its settings, of which the artist set only some. */
    private void addIfItMoves(Track track, Value setup) {
        if (TrackBuilder.moves(track, setup)) {
            tracks.add(track);
        }
    }

    private Modifier modifier(NodeId node) {
        return Objects.requireNonNull(rig.node(node).modifier());
    }

    private void attachment(Attachment.Address address, Json json) {
        SpineSkins.Part part = setting.skins().part(address);
        for (Json line : json.isList() ? List.of(json) : json.fields()) {
            timelines.skip(line);
            if (part == null) {
                rig.warn("keys are left out with their attachments", address.key());
            } else if (json.isList() || line.key().equals("deform")) {
                tracks.add(timelines
                        .deform(line, setting.skins().deformReader(part))
                        .track(part.frames().get(0), Property.DEFORM));
            } else if (line.key().equals("sequence")) {
                sequences.put(address, line);
            } else {
                rig.warn("'" + line.key() + "' keys are left out of the attachments", address.key());
            }
        }
    }

    private void drawOrder(Json line) {
        Map<String, SpineSkeleton.Place> slots = setting.skeleton().slots;
        int[] depths = new int[slots.size()];
        Arrays.fill(depths, 1);
        OrderKeys order = new OrderKeys(
                rig, slots.values().stream().map(SpineSkeleton.Place::node).toList(), depths);
        for (Json key : line.items()) {
            Map<Integer, Integer> moves = new TreeMap<>();
            for (Json move : key.get("offsets").items()) {
                moves.put(
                        move.get("slot").pick(slots, "slot").index(),
                        move.get("offset").integer(0));
            }
            key.run(() -> order.add(timelines.time(key), moves));
        }
        tracks.addAll(order.tracks());
    }

    /** An event that carries anything has three arguments: its whole number, its number and its text. */
    private ClipEvent event(Json key) {
        String name = key.get("name").text();
        Json usual = setting.file().get("events").get(name);
        List<Object> args = List.of(
                key.get("int").or(usual.get("int")).integer(0),
                key.get("float").or(usual.get("float")).number(0),
                key.get("string").or(usual.get("string")).text(""));
        return ClipEvent.of((float) timelines.time(key), name)
                .withArgs(args.equals(List.<Object>of(0, 0.0, "")) ? List.of() : args)
                .withSound(sound(key, usual));
    }

    private @Nullable EventSound sound(Json key, Json usual) {
        String audio = usual.get("audio").text("");
        if (SoundPaths.nameOf(audio).isBlank()) {
            return null;
        }
        String file = setting.sounds()
                .find(setting.file().get("skeleton").get("audio").text(""), audio);
        if (file == null) {
            rig.warn("sounds were not found, so put them beside the rig", SoundPaths.nameOf(audio));
        }
        return new EventSound(
                file == null ? SoundPaths.nameOf(audio) : file,
                (float) Math.max(0, key.get("volume").or(usual.get("volume")).number(1)),
                (float) Math.max(
                        -1,
                        Math.min(1, key.get("balance").or(usual.get("balance")).number(0))));
    }
}
