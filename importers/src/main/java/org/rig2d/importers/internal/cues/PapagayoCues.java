package org.rig2d.importers.internal.cues;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.importers.internal.json.Json;

/** Papagayo's projects, as text and as Papagayo-NG's JSON, and the switch data that it exports for Moho. Times are in frames. */
final class PapagayoCues {
    /** A word's phonemes, and the time at which its last frame is over. */
    private record Word(List<CueFile.Mark> phonemes, double end) {}

    private record Voice(String name, List<Word> words) {}

    private PapagayoCues() {}

    /** Moho counts frames from 1. */
    static CueFile ofSwitch(CueLines lines, double fps) {
        lines.hasMore();
        lines.next();
        List<CueFile.Mark> marks = new ArrayList<>();
        while (lines.hasMore()) {
            List<String> words = lines.words(2, "a frame and a mouth");
            marks.add(new CueFile.Mark(Math.max(0, lines.number(words.get(0)) - 1) / fps, words.get(1), lines.here()));
        }
        return new CueFile(
                marks,
                marks.stream().mapToDouble(mark -> mark.time() + 1 / fps).max().orElse(0),
                "",
                List.of());
    }

    static CueFile ofProject(CueLines lines, String wanted) {
        lines.hasMore();
        lines.next();
        String sound = lines.next();
        double fps = rate(lines.number(), lines.here());
        double seconds = lines.number() / fps;
        List<Voice> voices = new ArrayList<>();
        for (long left = Math.round(lines.number()); left > 0; left--) {
            Voice voice = new Voice(lines.next(), new ArrayList<>());
            lines.next();
            for (long phrases = Math.round(lines.number()); phrases > 0; phrases--) {
                // A phrase's text, and its first and last frame.
                lines.next();
                lines.number();
                lines.number();
                for (long words = Math.round(lines.number()); words > 0; words--) {
                    voice.words.add(word(lines, fps));
                }
            }
            voices.add(voice);
        }
        return chosen(voices, wanted, fps, seconds, sound);
    }

    private static Word word(CueLines lines, double fps) {
        List<String> head = lines.words(3, "a word, its first and last frame, and how many phonemes it has");
        Word word = new Word(new ArrayList<>(), (lines.number(head.get(head.size() - 2)) + 1) / fps);
        for (long left = Math.round(lines.number(head.get(head.size() - 1))); left > 0; left--) {
            List<String> phoneme = lines.words(2, "a frame and a mouth");
            word.phonemes.add(new CueFile.Mark(lines.number(phoneme.get(0)) / fps, phoneme.get(1), lines.here()));
        }
        return word;
    }

    static CueFile ofJson(Json json, String wanted) {
        double fps = rate(json.get("fps").number(), json.get("fps")::fault);
        List<Voice> voices = Lists.map(
                json.get("voices").items(),
                voice -> new Voice(
                        voice.get("name").text(""),
                        voice.get("phrases").items().stream()
                                .flatMap(phrase -> phrase.get("words").items().stream())
                                .map(word -> new Word(
                                        Lists.map(
                                                word.get("phonemes").items(),
                                                phoneme -> new CueFile.Mark(
                                                        phoneme.get("frame").number() / fps,
                                                        phoneme.get("text").text(),
                                                        phoneme::fault)),
                                        (word.get("end_frame").number() + 1) / fps))
                                .toList()));
        return chosen(
                voices,
                wanted,
                fps,
                json.get("sound_duration").number(0) / fps,
                json.get("sound_path").text(""));
    }

    private static double rate(double fps, Function<String, RigException> fault) {
        if (fps < 1 || fps > 1000) {
            throw fault.apply("the frame rate must be from 1 to 1000");
        }
        return fps;
    }

    /** The mouth rests after a word, unless the next follows within a frame. */
    private static CueFile chosen(List<Voice> voices, String wanted, double fps, double seconds, String sound) {
        List<Voice> speaking =
                Lists.filter(voices, voice -> voice.words.stream().anyMatch(word -> !word.phonemes.isEmpty()));
        Checks.that(
                !speaking.isEmpty(), "no word has phonemes yet; break the text down in Papagayo, and save it again");
        Voice voice = Lists.find(speaking, each -> wanted.isEmpty() || each.name.equals(wanted));
        if (voice == null) {
            throw Spelling.unknown("voice", wanted, Lists.map(speaking, Voice::name));
        }
        List<Word> words = Lists.filter(voice.words, word -> !word.phonemes.isEmpty());
        List<CueFile.Mark> marks = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i);
            marks.addAll(word.phonemes);
            if (i + 1 == words.size() || words.get(i + 1).phonemes.get(0).time() - word.end > 1.5 / fps) {
                marks.add(new CueFile.Mark(
                        word.end, CueFile.REST, word.phonemes.get(0).fault()));
            }
        }
        return new CueFile(marks, seconds, sound, Lists.map(speaking, Voice::name));
    }
}
