package org.rig2d.app.editor.model;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.studio.internal.sound.SoundFiles;
import org.rig2d.studio.internal.sound.Waveform;

/** The decoded sounds of the open clip. Each is read in the background, and again when its file changes. */
public final class SoundStore {
    /** Both are null while it is being read. */
    private record Entry(
            String stamp, @Nullable Waveform wave, @Nullable String problem) {}

    private final Editor editor;
    private final Map<String, Entry> entries = new HashMap<>();
    private final Set<String> told = new HashSet<>();
    private int version;

    SoundStore(Editor editor) {
        this.editor = editor;
    }

    /** Null while it is being read, and if it can't be. */
    public @Nullable Waveform get(String file) {
        Entry entry = entries.get(file);
        return entry == null ? null : entry.wave;
    }

    /** Why a sound can't be played, or null. */
    public @Nullable String problem(String file) {
        Entry entry = entries.get(file);
        return entry == null ? null : entry.problem;
    }

    /** Changes whenever a sound has been read. */
    public int version() {
        return version;
    }

    /** Reads what the open clip needs and has not been read as it is now, and lets go of the rest. */
    public void refresh() {
        Clip clip = editor.isAnimating() ? editor.playback().clip() : null;
        List<String> needed = clip == null ? List.of() : SoundPaths.of(clip);
        entries.keySet().retainAll(needed);
        for (String file : needed) {
            Path found = editor.art().files().fileOf(file);
            String stamp = found == null
                    ? ""
                    : found + " " + found.toFile().lastModified() + " "
                            + found.toFile().length();
            Entry known = entries.get(file);
            if (known == null || !known.stamp.equals(stamp)) {
                read(file, new Entry(stamp, null, null));
            }
        }
    }

    private void read(String file, Entry waiting) {
        entries.put(file, waiting);
        ArtStore art = editor.art();
        editor.jobs()
                .run("Reading " + SoundPaths.nameOf(file), progress -> decoded(art, file, waiting.stamp), entry -> {
                    if (entries.replace(file, waiting, entry)) {
                        version++;
                        if (entry.problem != null && told.add(entry.problem)) {
                            editor.notices()
                                    .warn("An event is silent: " + entry.problem
                                            + ". Select it to choose another file.");
                        }
                    }
                });
    }

    private static Entry decoded(ArtStore art, String file, String stamp) {
        try {
            return new Entry(stamp, new Waveform(SoundFiles.read(art, file)), null);
        } catch (RigException unreadable) {
            return new Entry(stamp, null, String.valueOf(unreadable.getMessage()));
        }
    }
}
