package org.rig2d.importers.internal.cues;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.text.Decimals;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.json.Json;

/**
 * The mouth cues of a file, by the names that it gives them.
 *
 * @param marks in order of time
 * @param seconds how long the line is, which is at least until its last mark
 * @param sound the recording as the file names it; empty if it does not
 * @param voices the speakers, if it has names for them
 */
public record CueFile(List<Mark> marks, double seconds, String sound, List<String> voices) {
    /** The endings that a file dialog offers. Files are told apart by what they hold. */
    public static final List<String> EXTENSIONS = List.of("tsv", "txt", "json", "xml", "pgo", "pg2", "dat");

    static final String REST = "rest";

    private static final int MOST_BYTES = 8 << 20;
    private static final int LONGEST_SECONDS = 3600;

    /** A mouth from a time on. {@code fault} makes an error that is placed where the file has it. */
    public record Mark(double time, String name, Function<String, RigException> fault) {
        public Mark {
            if (!(time >= 0 && time <= LONGEST_SECONDS)) {
                throw fault.apply(
                        "a cue is at %s s, and must be from 0 to %d".formatted(Decimals.of(time), LONGEST_SECONDS));
            }
        }
    }

    public CueFile {
        Checks.that(!marks.isEmpty(), "it holds no mouth cues");
        marks = marks.stream().sorted(Comparator.comparingDouble(Mark::time)).toList();
        seconds = Math.max(seconds, marks.get(marks.size() - 1).time());
        Checks.that(seconds <= LONGEST_SECONDS, "it lasts more than " + LONGEST_SECONDS + " s, which is the limit");
    }

    /**
     * @param fps of a Moho file, which states none
     * @param voice the speaker to take of several; empty for the first who speaks
     */
    public static CueFile read(Path file, double fps, String voice) {
        return Input.within(file.toString(), () -> {
            String text = Input.text(Input.bytes(file, MOST_BYTES));
            String start = text.stripLeading();
            if (Stream.of("{", "[", "//", "/*").anyMatch(start::startsWith)) {
                Json json = Json.parse(text, file.toString());
                return json.has("voices") ? PapagayoCues.ofJson(json, voice) : RhubarbCues.ofJson(json);
            }
            if (start.startsWith("<")) {
                return RhubarbCues.ofXml(start, file);
            }
            CueLines lines = new CueLines(text, file);
            return start.regionMatches(true, 0, "lipsync version", 0, 15)
                    ? PapagayoCues.ofProject(lines, voice)
                    : start.regionMatches(true, 0, "MohoSwitch", 0, 10)
                            ? PapagayoCues.ofSwitch(lines, fps)
                            : RhubarbCues.ofTable(lines);
        });
    }
}
