package org.rig2d.export.internal.godot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.Recording;
import org.rig2d.export.internal.godot.SceneFile.SceneNode;
import org.rig2d.export.internal.godot.SceneFile.Section;

/** The AnimationPlayer. Events and calls are method keys that make the root send a signal, so no name in a rig runs as code. */
final class SceneClips {
    /** Godot's name for the pose that it blends from, and goes back to on saving. */
    private static final String STILL = "RESET";

    private record Cue(
            double time,
            String method,
            String name,
            List<Object> args,
            @Nullable EventSound sound) {}

    private final SceneFile file;
    private final Animator animator;
    private final SceneNode player;
    private final Map<String, String> names = new HashMap<>();

    SceneClips(SceneFile file, BakedRig rig, SceneTracks tracks, SceneSounds sounds) {
        this.file = file;
        animator = rig.document().animator();
        Map<String, String> animations = new LinkedHashMap<>();
        Section still = new Section().put("length", "0.001");
        tracks.writeStill(still);
        animations.put(STILL, file.resource("Animation", still));
        SceneNames free = SceneNames.ofAnimation(STILL);
        for (int index = 0; index < rig.recordings().size(); index++) {
            Recording recording = rig.recordings().get(index);
            Clip clip = recording.clip();
            String name = free.unique(clip.name());
            LoopMode loop = Objects.requireNonNullElse(animator.loopMode(), clip.loopMode());
            Section animation = new Section()
                    .put("resource_name", Literals.text(name))
                    .put("length", Literals.real(recording.end()));
            if (loop != LoopMode.NONE) {
                animation.put(file.spelt("loop", "loop_mode"), file.spelt("true", "1"));
            }
            animation.put("step", Literals.real(1 / clip.frameRate()));
            tracks.write(animation, index);
            List<Cue> cues = cues(recording, loop == LoopMode.PINGPONG);
            Map<EventSound, List<Double>> heard = new LinkedHashMap<>();
            for (Cue cue : cues) {
                if (cue.sound != null) {
                    heard.computeIfAbsent(cue.sound, first -> new ArrayList<>()).add(cue.time);
                }
            }
            writeCues(animation, sounds.write(animation, tracks.count(), heard), cues);
            names.put(clip.name(), name);
            animations.put(name, file.resource("Animation", animation));
        }
        player = file.root().child("AnimationPlayer", "AnimationPlayer");
        if (file.isGodot3()) {
            animations.forEach((name, animation) -> player.put("anims/" + name, animation));
        } else {
            String library =
                    file.resource("AnimationLibrary", new Section().put("_data", Literals.dictionary(animations)));
            player.put("libraries", Literals.dictionary(Map.of("", library)));
        }
    }

    /** What a clip is called in the scene; null if it is not there. */
    @Nullable
    String nameOf(String clip) {
        return names.get(clip);
    }

    /** Makes the player start the clip that the rig starts. */
    void autoplay() {
        String first = nameOf(animator.autoplay());
        if (first != null) {
            player.put("autoplay", Literals.text(first));
        }
    }

    /** A ping-pong is recorded there and back, and passes its events on both ways. */
    private static List<Cue> cues(Recording recording, boolean returns) {
        Clip clip = recording.clip();
        List<Cue> own = new ArrayList<>();
        clip.events()
                .forEach(event -> own.add(new Cue(event.time(), "_event", event.name(), event.args(), event.sound())));
        for (Track track : clip.tracks()) {
            for (Key key : track.keys()) {
                if (key.value() instanceof Value.Call call) {
                    own.add(new Cue(key.time(), "_called", call.method(), call.args(), null));
                }
            }
        }
        double pace = recording.end() / (clip.length() * (returns ? 2.0 : 1.0));
        List<Cue> cues = new ArrayList<>();
        for (Cue cue : own) {
            if (cue.time >= 0 && cue.time <= clip.length()) {
                cues.add(new Cue(pace * cue.time, cue.method, cue.name, cue.args, cue.sound));
            }
            if (returns && cue.time > 0 && cue.time < clip.length()) {
                cues.add(new Cue(recording.end() - pace * cue.time, cue.method, cue.name, cue.args, cue.sound));
            }
        }
        cues.sort(Comparator.comparingDouble(Cue::time));
        return cues;
    }

    /** A track holds one key at a time, so cues that come together take a track each. */
    private void writeCues(Section animation, int firstTrack, List<Cue> cues) {
        List<List<Cue>> lanes = new ArrayList<>();
        int lane = 0;
        for (int i = 0; i < cues.size(); i++) {
            lane = i > 0 && cues.get(i).time - cues.get(i - 1).time < 0.001 ? lane + 1 : 0;
            if (lane == lanes.size()) {
                lanes.add(new ArrayList<>());
            }
            lanes.get(lane).add(cues.get(i));
        }
        for (int i = 0; i < lanes.size(); i++) {
            List<Cue> keys = lanes.get(i);
            String values = Literals.list(keys.stream()
                    .map(cue -> "{\n\"args\": %s,\n\"method\": %s\n}"
                            .formatted(Literals.data(List.of(cue.name, cue.args)), file.name(cue.method))));
            SceneTracks.put(
                    animation,
                    firstTrack + i,
                    "method",
                    ".",
                    1,
                    "{\n\"times\": %s,\n\"transitions\": %s,\n\"values\": %s\n}"
                            .formatted(
                                    file.reals(
                                            keys.stream().mapToDouble(Cue::time).toArray()),
                                    file.reals(
                                            keys.stream().mapToDouble(cue -> 1).toArray()),
                                    values));
        }
    }
}
