package org.rig2d.importers.internal.dragonbones;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;

/**
 * One armature, built under a node that gets its clips. An armature that is nested in it runs by itself if nothing ever
 * restarts it. Otherwise its keys are laid into this one's clips, from each moment that it appears or is cued.
 */
final class Armature {
    private final RigBuilder rig;
    private final Json json;
    private final NodeId holder;
    private final Slots slots;
    private final Map<String, Clip> clips = new LinkedHashMap<>();

    Armature(DragonBonesReader file, Json json, NodeId holder, BlendMode blend) {
        this.json = json;
        this.holder = holder;
        rig = file.rig;
        Bones bones = new Bones(json, holder, rig);
        slots = new Slots(file, json, bones, holder, blend);
        ArmaturePaths.read(json, bones, slots, rig);
        double frameRate =
                json.get("frameRate").number(0) > 0 ? json.get("frameRate").number() : file.frameRate;
        ImportNames names = new ImportNames("_", false);
        List<DragonBonesAnimation> animations = new ArrayList<>();
        for (Json entry : json.get("animation").items()) {
            String name = names.claim(entry.name().isEmpty() ? "default" : entry.name());
            DragonBonesAnimation animation =
                    entry.placing(() -> new DragonBonesAnimation(entry, name, frameRate, bones, slots, rig));
            animations.add(animation);
            clips.put(name, animation.clip());
        }
        slots.displays.forEach(display -> drive(display, animations));
    }

    /** The clip or event that an action names. */
    static String clipOf(Json action) {
        if (action.isList()) {
            return action.items().size() < 2 ? "" : action.items().get(1).text("");
        }
        return action.isObject()
                ? action.get("gotoAndPlay").or(action.get("name")).text("")
                : action.text("");
    }

    int depth() {
        return Arrays.stream(slots.depths).sum();
    }

    /** The clip that its default actions name; empty if they name none. */
    String defaultClip() {
        return named(json.get("defaultActions"), "");
    }

    /** Gives its node its clips, and the one to start with, if any. */
    void start(String autoplay) {
        if (clips.values().stream()
                .anyMatch(clip -> holder.equals(rig.root())
                        || !clip.tracks().isEmpty()
                        || !clip.events().isEmpty())) {
            rig.put(rig.node(holder)
                    .withAnimator(Animator.EMPTY
                            .withClips(List.copyOf(clips.values()))
                            .withAutoplay(autoplay)));
        }
        if (!holder.equals(rig.root())
                && rig.node(holder).animator() != null
                && rig.node(rig.root()).animator() == null) {
            // The editor and the commands take the first animator for the rig's own.
            rig.put(rig.node(rig.root()).withAnimator(Animator.EMPTY));
        }
    }

    private String named(Json actions, String fallback) {
        return (actions.isList() ? actions.items() : List.of(actions))
                .stream()
                        .map(Armature::clipOf)
                        .filter(clips::containsKey)
                        .findFirst()
                        .orElse(fallback);
    }

    private void drive(Slots.Display display, List<DragonBonesAnimation> animations) {
        Armature nested = display.nested();
        if (nested == null || nested.clips.isEmpty()) {
            return;
        }
        String first = nested.defaultClip().isEmpty()
                ? nested.clips.keySet().iterator().next()
                : nested.defaultClip();
        String usual = nested.named(
                display.json().get("actions").or(display.slot().json().get("actions")), first);
        List<NavigableMap<Double, String>> schedules = animations.stream()
                .map(animation -> schedule(display, nested, usual, animation))
                .toList();
        boolean undisturbed = schedules.stream().allMatch(Map.of(0.0, usual)::equals)
                && animations.stream()
                        .noneMatch(animation ->
                                nested.clips.containsKey(animation.clip().name()));
        nested.start(undisturbed ? usual : "");
        for (int i = 0; i < animations.size() && !undisturbed; i++) {
            NavigableMap<Double, String> schedule = schedules.get(i);
            clips.computeIfPresent(
                    animations.get(i).clip().name(),
                    (name, clip) -> NestedKeys.laidInto(clip, schedule, nested.clips, rig));
        }
    }

    /** The clip that a nested armature starts at each time of an animation. */
    private NavigableMap<Double, String> schedule(
            Slots.Display display, Armature nested, String usual, DragonBonesAnimation animation) {
        Clip clip = animation.clip();
        Value shown = Value.of(display.slot().shown(display.index()));
        NavigableMap<Double, String> schedule = new TreeMap<>();
        Track showing = clip.findTrack(display.slot().node(), Property.SLOT);
        rig.spend(clip.tracks().size());
        if (showing != null) {
            showing.keys().stream()
                    .filter(key -> key.value().equals(shown))
                    .forEach(key -> schedule.put((double) key.time(), usual));
        } else if (display.index() == display.slot().json().get("displayIndex").integer(0)) {
            schedule.put(0.0, usual);
        }
        if (schedule.isEmpty()) {
            return schedule;
        }
        // A nested armature follows its parent into a clip of the same name.
        schedule.computeIfPresent(0.0, (time, name) -> nested.clips.containsKey(clip.name()) ? clip.name() : name);
        animation.cues.stream()
                .filter(cue -> cue.slot().equals(display.slot().name()) && nested.clips.containsKey(cue.clip()))
                .forEach(cue -> schedule.put((double) (float) cue.time(), cue.clip()));
        return schedule;
    }
}
