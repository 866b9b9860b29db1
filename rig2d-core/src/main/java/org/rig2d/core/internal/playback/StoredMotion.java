package org.rig2d.core.internal.playback;

import static org.rig2d.core.internal.rig.Stored.group;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.anim.SkeletonProfile;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.rig.Stored;

/** The clips, tweens, sequences and bone maps that a game has handed in, as a snapshot's bytes hold them: all that plays. */
final class StoredMotion {
    private static final int MOST_STEPS = 1_000;

    private StoredMotion() {}

    static Object of(Clip clip) {
        BlendSpace space = clip.blendSpace();
        return group(
                "name", clip.name(),
                "length", clip.length(),
                "loop", clip.loopMode(),
                "tracks", Lists.map(clip.tracks(), StoredMotion::of),
                "events",
                        Lists.map(
                                clip.events(),
                                event -> group(
                                        "time",
                                        event.time(),
                                        "name",
                                        event.name(),
                                        "args",
                                        ofArgs(event.args()),
                                        "sound",
                                        event.sound() == null ? null : of(event.sound()))),
                "space", space == null ? null : of(space));
    }

    static Clip clip(Stored clip) {
        return Clip.of(
                        clip.get("name").text(),
                        clip.get("length").single(),
                        clip.get("loop").choice(LoopMode.values()),
                        clip.get("tracks").list(StoredMotion::track))
                .withEvents(clip.get("events")
                        .list(event -> new ClipEvent(
                                event.get("time").single(),
                                event.get("name").text(),
                                args(event.get("args")),
                                Extras.EMPTY,
                                event.get("sound").ifPresent(StoredMotion::sound))))
                .withBlendSpace(clip.get("space").ifPresent(StoredMotion::space));
    }

    static Object of(EventSound sound) {
        return group("file", sound.file(), "volume", sound.volume(), "balance", sound.balance());
    }

    static EventSound sound(Stored sound) {
        return new EventSound(
                sound.get("file").text(),
                sound.get("volume").single(),
                sound.get("balance").single());
    }

    private static Object of(BlendSpace space) {
        return group(
                "x",
                space.x(),
                "y",
                space.y(),
                "sync",
                space.sync().isEmpty() ? null : space.sync(),
                "clips",
                Lists.map(space.points(), point -> group("clip", point.clip(), "x", point.x(), "y", point.y())));
    }

    private static BlendSpace space(Stored space) {
        return new BlendSpace(
                space.get("x").text(),
                space.get("y").text(),
                space.get("clips")
                        .list(
                                Limits.BLEND_POINTS,
                                point -> new BlendSpace.Point(
                                        point.get("clip").text(),
                                        point.get("x").single(),
                                        point.get("y").single())),
                Objects.requireNonNullElse(space.get("sync").ifPresent(Stored::text), ""),
                Extras.EMPTY);
    }

    private static Object of(Track track) {
        return group(
                "target", of(track.target()),
                "property", track.property().name(),
                "mode", track.interpolation(),
                "keys", Lists.map(track.keys(), StoredMotion::of));
    }

    private static Track track(Stored track) {
        return new Track(
                ref(track.get("target")),
                new Property(track.get("property").text()),
                track.get("mode").choice(Interpolation.values()),
                track.get("keys").list(StoredMotion::key),
                Extras.EMPTY);
    }

    private static Object of(Key key) {
        return group(
                "time", key.time(),
                "value", of(key.value()),
                "ease", key.ease() == Ease.LINEAR ? null : key.ease(),
                "mode", key.interpolation(),
                "handle_in", of(key.handleIn()),
                "handle_out", of(key.handleOut()),
                "tangent_in", of(key.tangentIn()),
                "tangent_out", of(key.tangentOut()));
    }

    private static Key key(Stored key) {
        return new Key(
                key.get("time").single(),
                value(key.get("value")),
                key.get("ease").isAbsent() ? Ease.LINEAR : key.get("ease").choice(Ease.values()),
                key.get("mode").ifPresent(mode -> mode.choice(Interpolation.values())),
                floats(key.get("handle_in")),
                floats(key.get("handle_out")),
                floats(key.get("tangent_in")),
                floats(key.get("tangent_out")),
                Extras.EMPTY);
    }

    static Object of(Value value) {
        if (value instanceof Value.Text text) {
            return text.text();
        } else if (value instanceof Value.Flag flag) {
            return flag.on();
        } else if (value instanceof Value.Call call) {
            return group("name", call.method(), "args", ofArgs(call.args()));
        } else if (value instanceof Value.Deform deform) {
            return group(
                    "value", of(deform.numbers()),
                    "bones",
                            Lists.map(
                                    deform.corrections(),
                                    each -> group(
                                            "bone", of(each.bone()),
                                            "at",
                                                    each.vertices().stream()
                                                            .boxed()
                                                            .toList(),
                                            "value", of(each.offsets()))));
        }
        return value.numbers().toArray();
    }

    static Value value(Stored value) {
        if (value.raw() instanceof String text) {
            return Value.of(text);
        } else if (value.raw() instanceof Boolean on) {
            return Value.of(on);
        } else if (value.raw() instanceof double[]) {
            return Value.of(value.floats());
        } else if (!value.get("name").isAbsent()) {
            return call(value);
        }
        return new Value.Deform(
                floats(value.get("value")),
                value.get("bones")
                        .list(each -> new Value.Correction(
                                ref(each.get("bone")),
                                Ints.of(each.get("at").list(vertex -> vertex.whole(0, Limits.VERTICES)).stream()
                                        .mapToInt(Integer::intValue)
                                        .toArray()),
                                floats(each.get("value")))));
    }

    private static Value.Call call(Stored call) {
        return new Value.Call(call.get("name").text(), args(call.get("args")));
    }

    static List<Object> ofArgs(List<?> args) {
        return args.stream().map(StoredMotion::ofArg).toList();
    }

    /** A real number goes as an array of one, which keeps it apart from a whole one. */
    private static Object ofArg(Object arg) {
        if (arg instanceof Double number) {
            return new double[] {number};
        } else if (arg instanceof List<?> list) {
            return ofArgs(list);
        } else if (arg instanceof Extras table) {
            Map<String, Object> fields = new LinkedHashMap<>();
            table.entries().forEach((name, field) -> fields.put(name, ofArg(field)));
            return fields;
        } else if (arg instanceof Long || arg instanceof String || arg instanceof Boolean) {
            return arg;
        }
        throw new RigException(
                "bytes can hold an event's numbers, texts, flags, lists and tables, but not '%s'".formatted(arg));
    }

    static List<Object> args(Stored args) {
        return args.list(StoredMotion::arg);
    }

    private static Object arg(Stored arg) {
        Object raw = arg.raw();
        if (raw instanceof double[] number && number.length == 1) {
            return number[0];
        } else if (raw instanceof List<?>) {
            return args(arg);
        } else if (raw instanceof Map<?, ?> fields) {
            Map<String, Object> table = new LinkedHashMap<>();
            fields.keySet().forEach(name -> table.put((String) name, arg(arg.get((String) name))));
            return new Extras(table);
        }
        return raw instanceof String || raw instanceof Boolean ? raw : arg.whole();
    }

    /** One of the rig's {@code own} goes by its name. */
    static Object of(Tween tween, List<Tween> own) {
        Stored.within("steps", tween.steps().size(), MOST_STEPS);
        return own.contains(tween)
                ? tween.name()
                : group(
                        "name", tween.name(),
                        "steps", Lists.map(tween.steps(), StoredMotion::of),
                        "loop", tween.loops(),
                        "speed", tween.speed(),
                        "delay", tween.delay(),
                        "before", tween.then());
    }

    static Tween tween(Stored tween, List<Tween> own) {
        return tween.raw() instanceof String name
                ? RigProgram.named("tween", name, own, Tween::name)
                : new Tween(
                        tween.get("name").text(),
                        tween.get("steps").list(MOST_STEPS, StoredMotion::step),
                        tween.get("loop").whole(Integer.MIN_VALUE, Integer.MAX_VALUE),
                        tween.get("speed").single(),
                        tween.get("delay").single(),
                        tween.get("before").text(),
                        Extras.EMPTY);
    }

    private static Object of(TweenStep step) {
        if (step instanceof TweenStep.Interval interval) {
            return group("parallel", step.parallel(), "duration", interval.seconds());
        } else if (step instanceof TweenStep.Invoke invoke) {
            return group("parallel", step.parallel(), "target", of(invoke.target()), "call", of(invoke.call()));
        }
        TweenStep.Change change = (TweenStep.Change) step;
        return group(
                "parallel", step.parallel(),
                "target", of(change.target()),
                "property", change.property().name(),
                "value", of(change.value()),
                "additive", change.relative(),
                "from", of(change.from()),
                "duration", change.duration(),
                "ease", change.ease());
    }

    private static TweenStep step(Stored step) {
        boolean parallel = step.get("parallel").flag();
        if (step.get("target").isAbsent()) {
            return new TweenStep.Interval(step.get("duration").single(), parallel, Extras.EMPTY);
        } else if (!step.get("call").isAbsent()) {
            return new TweenStep.Invoke(ref(step.get("target")), call(step.get("call")), parallel, Extras.EMPTY);
        }
        return new TweenStep.Change(
                ref(step.get("target")),
                new Property(step.get("property").text()),
                floats(step.get("value")),
                step.get("additive").flag(),
                floats(step.get("from")),
                step.get("duration").single(),
                step.get("ease").choice(Ease.values()),
                parallel,
                Extras.EMPTY);
    }

    /** One of the rig's {@code own} goes by its name. */
    static Object of(Sequence sequence, List<Sequence> own) {
        return own.contains(sequence)
                ? sequence.name()
                : group(
                        "name", sequence.name(),
                        "duration", sequence.duration(),
                        "loop", sequence.loop(),
                        "events", Lists.map(sequence.events(), StoredMotion::of));
    }

    static Sequence sequence(Stored sequence, List<Sequence> own) {
        return sequence.raw() instanceof String name
                ? RigProgram.named("sequence", name, own, Sequence::name)
                : new Sequence(
                        sequence.get("name").text(),
                        sequence.get("duration").ifPresent(Stored::single),
                        sequence.get("loop").flag(),
                        sequence.get("events").list(StoredMotion::event),
                        "",
                        Extras.EMPTY);
    }

    private static Object of(SequenceEvent event) {
        if (event instanceof SequenceEvent.Blend blend) {
            return group("time", event.time(), "clip", blend.clip(), "duration", blend.duration());
        } else if (event instanceof SequenceEvent.Speed speed) {
            return group("time", event.time(), "speed", speed.value());
        } else if (event instanceof SequenceEvent.Cue cue) {
            return group("time", event.time(), "name", cue.name());
        }
        SequenceEvent.SetLayer layer = (SequenceEvent.SetLayer) event;
        return group(
                "time", event.time(),
                "layer", layer.index(),
                "clip", layer.clip(),
                "weight", layer.weight(),
                "duration", layer.fade(),
                "mode", layer.mode(),
                "mask", layer.mask());
    }

    private static SequenceEvent event(Stored event) {
        float time = event.get("time").single();
        if (!event.get("layer").isAbsent()) {
            return new SequenceEvent.SetLayer(
                    time,
                    event.get("layer").whole(0, Limits.LAYERS),
                    event.get("clip").ifPresent(Stored::text),
                    event.get("weight").ifPresent(Stored::single),
                    event.get("duration").single(),
                    event.get("mode").ifPresent(mode -> mode.choice(LayerMode.values())),
                    event.get("mask").ifPresent(Stored::text),
                    Extras.EMPTY);
        } else if (!event.get("clip").isAbsent()) {
            return new SequenceEvent.Blend(
                    time, event.get("clip").text(), event.get("duration").single(), Extras.EMPTY);
        } else if (!event.get("speed").isAbsent()) {
            return new SequenceEvent.Speed(time, event.get("speed").single(), Extras.EMPTY);
        }
        return new SequenceEvent.Cue(time, event.get("name").text(), Extras.EMPTY);
    }

    /** The rig's {@code own} goes as true. */
    static Object of(BoneMap map, @Nullable BoneMap own) {
        return map == own
                ? true
                : group(
                        "bones",
                        map.bones().entrySet().stream()
                                .map(bone -> group("name", bone.getKey(), "target", of(bone.getValue())))
                                .toList(),
                        "resting",
                        Lists.map(
                                map.profile().bones(),
                                bone -> group(
                                        "name", bone.name(),
                                        "x", bone.restPosition().x(),
                                        "y", bone.restPosition().y(),
                                        "turn", bone.restRotation())));
    }

    static BoneMap boneMap(Stored map, @Nullable BoneMap own) {
        if (own != null && map.raw() instanceof Boolean) {
            return own;
        }
        Map<String, Ref> bones = new LinkedHashMap<>();
        map.get("bones")
                .list(same -> same)
                .forEach(bone -> bones.put(bone.get("name").text(), ref(bone.get("target"))));
        List<SkeletonProfile.Entry> rests = map.get("resting")
                .list(bone -> new SkeletonProfile.Entry(
                        bone.get("name").text(),
                        new Vec2(bone.get("x").single(), bone.get("y").single()),
                        bone.get("turn").single()));
        return BoneMap.of(bones).withProfile(new SkeletonProfile(rests, "", Extras.EMPTY));
    }

    private static Object of(Ref ref) {
        NodeId id = ref.id();
        return id == null
                ? ref.path()
                : group("node", id.text(), "name", ref.path().isEmpty() ? null : ref.path());
    }

    private static Ref ref(Stored ref) {
        return ref.raw() instanceof String path
                ? Ref.path(path)
                : new Ref(
                        new NodeId(ref.get("node").text()),
                        ref.get("name").isAbsent() ? "" : ref.get("name").text());
    }

    private static float @Nullable [] of(Floats numbers) {
        return numbers.isEmpty() ? null : numbers.toArray();
    }

    private static Floats floats(Stored numbers) {
        return Floats.of(numbers.floats());
    }
}
