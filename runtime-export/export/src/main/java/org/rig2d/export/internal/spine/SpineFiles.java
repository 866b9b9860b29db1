package org.rig2d.export.internal.spine;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.rig2d.core.Bounds;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.SoundCopies;
import org.rig2d.export.internal.TextSignature;
import org.rig2d.export.internal.atlas.Atlas;

/** Writes a rig as a skeleton in Spine's JSON of version 4.2, with its atlas. */
public final class SpineFiles {
    private final SourceRig rig;
    private final SoundCopies sounds;
    private final ObjectNode events = Spelt.object();
    private final Map<List<String>, String> eventNames = new HashMap<>();
    private final Spelt.Names takenEvents = new Spelt.Names();

    private SpineFiles(SourceRig rig) {
        this.rig = rig;
        sounds = new SoundCopies(rig.job);
    }

    public static void write(ExportJob job) {
        Regions regions = new Regions(job);
        SourceRig rig = new SourceRig(
                job, ArtMasks.outlined(job, Atlas.addFiles(job, job.progress().between(0, 0.5))));
        ObjectNode skeleton = new SpineFiles(rig).skeleton(regions);
        job.output().add(job.name() + ".atlas", TextSignature.signed(regions.text()));
        job.output().add(job.name() + ".json", TextSignature.signed(skeleton + "\n"));
    }

    private ObjectNode skeleton(Regions regions) {
        LiveModifiers modifiers = new LiveModifiers(rig);
        WrittenBones bones = new WrittenBones(rig, modifiers);
        WrittenSlots slots = new WrittenSlots(rig, bones, modifiers);
        Skins skins = new Skins(rig, bones, slots);
        List<Constraint> constraints = Constraint.all(rig, modifiers, bones, slots);
        ObjectNode json = Spelt.object();
        describe(json.putObject("skeleton"));
        json.set("bones", bones.json(skins::needsSkin));
        json.set("slots", slots.json());
        constraints.forEach(constraint -> json.withArrayProperty(constraint.kind)
                .add(constraint.json().put("skin", skins.needsSkin(constraint))));
        json.set("skins", skins.json(regions, constraints));
        json.set("events", events);
        ObjectNode animations = json.putObject("animations");
        Spelt.Names names = new Spelt.Names();
        List<Clip> clips =
                Lists.map(rig.job.clips(), clip -> rig.document.animator().clip(clip.name()));
        for (Clip clip : clips) {
            rig.job.progress().report(0.5 + 0.5 * animations.size() / clips.size(), "Writing " + clip.name());
            Take take = new Take(rig.job, rig.played, clip);
            modifiers.switchOff(take);
            ObjectNode animation = animations.putObject(names.add(clip.name()));
            bones.animate(take, animation);
            slots.animate(take, animation);
            constraints.forEach(constraint -> constraint.animate(take, animation));
            skins.animate(take, animation);
            Spelt.nest(animation, eventsOf(clip, take), "events");
            holdUntil(take.end(), animation, bones.name(0));
        }
        rig.document.nodes().forEach(this::warnOfLosses);
        return json;
    }

    private void describe(ObjectNode json) {
        json.put("hash", TextSignature.BLANK).put("spine", "4.2.00");
        Bounds bounds = rig.job.asset().setupPose().bounds();
        if (bounds != null) {
            Spelt.put(json, "x", bounds.minX() * Spelt.PIXELS);
            Spelt.put(json, "y", bounds.minY() * Spelt.PIXELS);
            Spelt.put(json, "width", bounds.width() * Spelt.PIXELS);
            Spelt.put(json, "height", bounds.height() * Spelt.PIXELS);
        }
        Spelt.put(json, "referenceScale", Spelt.PIXELS);
        rig.job.clips().stream().findFirst().ifPresent(clip -> Spelt.put(json, "fps", clip.frameRate()));
    }

    private void warnOfLosses(Node node) {
        Animator animator = node.animator();
        if (node.machine() != null) {
            rig.job.warn(node, "Spine has no state machine, so that of %s is left out");
        }
        if (node.ragdoll() != null) {
            rig.job.warn(node, "Spine has no ragdoll, so %s can't go limp in a game");
        }
        if (animator != null && !node.id().equals(rig.document.animatorNode().id())) {
            rig.job.warn(
                    node,
                    "of the clips of %s, only the one that starts by itself is baked, into each of the main clips");
        } else if (animator != null
                && (!animator.sequences().isEmpty()
                        || !animator.tweens().isEmpty()
                        || animator.layers().size()
                                > BlendSpaces.controlLayers(animator, "").size())) {
            rig.job.warn(node, "a Spine file has no layers, sequences or tweens, so those of %s are left out");
        }
    }

    /** Calls are events too. */
    private ArrayNode eventsOf(Clip clip, Take take) {
        Stream<ClipEvent> calls = clip.tracks().stream()
                .flatMap(track -> track.keys().stream())
                .flatMap(key -> key.value() instanceof Value.Call call
                        ? Stream.of(ClipEvent.of(key.time(), call.method()).withArgs(call.args()))
                        : Stream.empty());
        ArrayNode keys = Spelt.array();
        Stream.concat(clip.events().stream(), calls)
                .filter(event -> event.time() <= clip.length())
                .flatMap(event -> take.clock
                        .whenAt(event.time())
                        .filter(time -> event.time() > 0 || time == 0)
                        .mapToObj(time -> event.withTime((float) time)))
                .sorted(Comparator.comparingDouble(ClipEvent::time))
                .forEach(event -> addEvent(Spelt.key(keys, event.time()), event));
        return keys;
    }

    private void addEvent(ObjectNode key, ClipEvent event) {
        EventSound sound = event.sound();
        String audio = sound == null ? "" : sounds.add(sound.file());
        String name = eventNames.computeIfAbsent(List.of(event.name(), audio), both -> takenEvents.add(event.name()));
        ObjectNode usual = events.putObject(name);
        key.put("name", name);
        if (sound != null) {
            usual.put("audio", audio).put("volume", 1);
            key.put("volume", sound.volume()).put("balance", sound.balance());
        }
        if (eventNames.keySet().stream()
                        .filter(both -> both.get(0).equals(event.name()))
                        .count()
                > 1) {
            rig.job.warn(null, event.name(), "a Spine event has one sound, so %s is numbered for each of its sounds");
        }
        for (Object arg : event.args()) {
            if (arg instanceof String text && !key.has("string")) {
                key.put("string", text);
            } else if (arg instanceof Boolean flag && !key.has("int")) {
                key.put("int", flag ? 1 : 0);
            } else if (arg instanceof Long whole && whole == whole.intValue() && !key.has("int")) {
                key.put("int", whole);
            } else if (arg instanceof Number number && !key.has("float")) {
                key.put("float", number.floatValue());
            } else {
                rig.job.warn(
                        null,
                        event.name(),
                        "a Spine event holds one whole number, one number and one text, so further arguments of %s are left out");
            }
        }
    }

    /** An animation lasts until its last key, so one timeline is held that long. */
    private static void holdUntil(double end, ObjectNode animation, String root) {
        if (animation.findValues("time").stream().anyMatch(time -> time.isNumber() && time.asDouble() > end - 1e-4)) {
            return;
        }
        if (!animation.has("bones")) {
            animation.putObject("bones").putObject(root).putArray("rotate").addObject();
        }
        ArrayNode keys =
                (ArrayNode) animation.path("bones").elements().next().elements().next();
        ObjectNode last = keys.get(keys.size() - 1).deepCopy();
        Spelt.key(keys, end).setAll(last.remove(List.of("time")));
    }
}
