package org.rig2d.app.speech;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.cues.CueFile;
import org.rig2d.studio.internal.sound.Pcm;
import org.rig2d.studio.internal.sound.SoundFiles;
import org.rig2d.studio.internal.speech.MouthNames;
import org.rig2d.studio.internal.speech.MouthShape;
import org.rig2d.studio.internal.speech.Speech;
import org.rig2d.studio.internal.speech.SpeechAnalysis;

/**
 * A line of speech, from a recording or from a file of cues.
 *
 * @param sound the recording, which is known to play; null if cues came without one
 * @param voices the speakers of a Papagayo project
 * @param warnings what the user should know of it
 */
public record SpokenLine(Speech speech, @Nullable Path sound, List<String> voices, List<String> warnings) {
    /** What a file dialog offers. */
    public static final List<String> EXTENSIONS = Stream.concat(
                    SoundPaths.EXTENSIONS.stream(), CueFile.EXTENSIONS.stream())
            .toList();

    /** Papagayo's and Rhubarb's, for Moho's switch data. */
    public static final double USUAL_FPS = 24;

    /** These are refused as sounds if they can't be played, and not as cues. */
    private static final List<String> OTHER_SOUNDS =
            List.of("wav", "ogg", "mp3", "flac", "m4a", "aac", "aif", "aiff", "opus", "wma");

    /** The arguments after the file are those of {@link CueFile#read}. */
    public static SpokenLine read(Path file, double fps, String voice) {
        byte[] head = Input.head(file, 12);
        if (SoundFiles.kindOf(head) == null && !ImportNames.hasExtension(file, OTHER_SOUNDS)) {
            return ofCues(CueFile.read(file, fps, voice), file);
        }
        Speech speech = SpeechAnalysis.of(decoded(file));
        if (speech.cues().isEmpty()) {
            throw new RigException(file + ": the recording is silent");
        }
        return new SpokenLine(speech, file, List.of(), List.of());
    }

    /** An error names the file and the cause. */
    public static Pcm decoded(Path file) {
        return SoundFiles.decode(
                file.toString(), Input.within(file.toString(), () -> Input.bytes(file, Limits.SOUND_BYTES)));
    }

    /** As an event names a sound that is new to a rig, and that saving puts beside it. Empty if there is none. */
    public String soundPath() {
        return sound == null ? "" : DiskPaths.spelt(sound.toAbsolutePath().normalize());
    }

    private static SpokenLine ofCues(CueFile cues, Path file) {
        Set<String> names = cues.marks().stream().map(CueFile.Mark::name).collect(Collectors.toSet());
        boolean lettered = MouthNames.areLetters(names);
        Map<String, MouthShape> shapes = new HashMap<>();
        List<Speech.Cue> spoken = Lists.map(
                cues.marks(),
                mark -> new Speech.Cue(mark.time(), shapes.computeIfAbsent(mark.name(), name -> {
                    MouthShape shape = MouthNames.shapeOf(name, lettered);
                    if (shape == null) {
                        throw mark.fault()
                                .apply("'%s' is no mouth of Rhubarb's, such as A, or of Papagayo's, such as MBP"
                                        .formatted(name));
                    }
                    return shape;
                })));
        List<String> warnings = new ArrayList<>();
        Path sound = recordingOf(cues.sound(), file);
        if (sound == null && !cues.sound().isBlank()) {
            warnings.add("its recording '%s' is not beside it, so the line has no sound"
                    .formatted(SoundPaths.nameOf(cues.sound())));
        }
        double seconds = cues.seconds();
        try {
            seconds = sound == null ? seconds : Math.max(seconds, decoded(sound).seconds());
        } catch (RigException unreadable) {
            warnings.add("the line has no sound: " + unreadable.getMessage());
            sound = null;
        }
        return new SpokenLine(new Speech(spoken, seconds), sound, cues.voices(), warnings);
    }

    /** The one that the cues name, or else one of their own name. */
    private static @Nullable Path recordingOf(String named, Path cues) {
        Stream<String> namesakes = Stream.of(named, cues.toString())
                .flatMap(path -> SoundPaths.EXTENSIONS.stream().map(ending -> SoundPaths.stemOf(path) + "." + ending));
        // A share on another machine is not asked.
        Stream<String> stated = Stream.of(named, SoundPaths.nameOf(named))
                .filter(path -> !path.isBlank() && !path.matches("(?s)[/\\\\]{2}.*"));
        return Input.find(Input.folderOf(cues), Stream.concat(stated, namesakes).toArray(String[]::new));
    }
}
