package org.rig2d.export.internal.godot;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.anim.EventSound;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.SoundCopies;
import org.rig2d.export.internal.godot.SceneFile.SceneNode;
import org.rig2d.export.internal.godot.SceneFile.Section;

/** Audio tracks, with an AudioStreamPlayer for each sound at each of its volumes. */
final class SceneSounds {
    private static final double SILENT_DB = -80;

    private final ExportJob job;
    private final SceneFile file;
    private final SoundCopies copies;
    private final Map<EventSound, SceneNode> players = new HashMap<>();

    SceneSounds(ExportJob job, SceneFile file) {
        this.job = job;
        this.file = file;
        copies = new SoundCopies(job);
    }

    /** Adds a track for each sound, keyed at the given times, and gives the number of the next free track. */
    int write(Section animation, int firstTrack, Map<EventSound, List<Double>> heard) {
        int track = firstTrack;
        for (Map.Entry<EventSound, List<Double>> entry : heard.entrySet()) {
            String copy = copies.add(entry.getKey().file());
            if (copies.has(copy)) {
                double[] times = entry.getValue().stream()
                        .mapToDouble(time -> time)
                        .distinct()
                        .toArray();
                // Godot 3 imports Ogg and MP3 as loops, and stops a key only if it has an offset from its end.
                String key = "{\n\"end_offset\": %s,\n\"start_offset\": 0.0,\n\"stream\": %s\n}"
                        .formatted(file.spelt("0.001", "0.0"), file.sound(copy));
                String keys = "{\n\"clips\": %s,\n\"times\": %s\n}"
                        .formatted(Literals.list(Arrays.stream(times).mapToObj(time -> key)), file.reals(times));
                SceneTracks.put(
                        animation,
                        track++,
                        "audio",
                        players.computeIfAbsent(entry.getKey(), this::player).path(),
                        1,
                        keys);
            }
        }
        return track;
    }

    private SceneNode player(EventSound sound) {
        if (sound.balance() != 0) {
            job.warn(null, sound.file(), "Godot's player has no balance, so %s comes from both speakers");
        }
        SceneNode player = file.root().child("Sound", "AudioStreamPlayer");
        player.put("volume_db", Literals.real(Math.max(SILENT_DB, 20 * StrictMath.log10(sound.volume()))));
        return player;
    }
}
