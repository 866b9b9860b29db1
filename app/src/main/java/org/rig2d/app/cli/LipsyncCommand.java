package org.rig2d.app.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.app.speech.SpokenLine;
import org.rig2d.app.storage.RigWriter;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.core.internal.text.Decimals;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.importers.Imported;
import org.rig2d.runtime.internal.files.FileGuard;
import org.rig2d.studio.internal.speech.LipKeys;
import org.rig2d.studio.internal.speech.Mouth;
import org.rig2d.studio.internal.speech.MouthShape;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rig2d lipsync}. */
@Command(
        name = "lipsync",
        description = "Keys a mouth from a recording, or from Rhubarb's or Papagayo's cues.",
        sortOptions = false)
final class LipsyncCommand implements Runnable {
    @Mixin
    private final Console console = new Console();

    @Parameters(index = "0", paramLabel = "RIG", description = "A rig.")
    private Path file = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "SOURCE",
            description = "A WAV, Ogg or MP3 file; Rhubarb's TSV, JSON or XML; or Papagayo's .pgo, .pg2 or .dat.")
    private Path source = Path.of("");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The rig to write. It may be RIG.")
    private Path out = Path.of("");

    @Option(
            names = "--slot",
            paramLabel = "NAME",
            description = "The slot that holds the mouths (default: the one that is named so).")
    private String slot = "";

    @Option(
            names = "--parameter",
            paramLabel = "NAME",
            description = "A parameter to key instead, from shut at its least to wide open.")
    private String parameter = "";

    @Option(
            names = "--clip",
            paramLabel = "NAME",
            description = "The clip, which is made if it is missing (default: SOURCE's name).")
    private String clip = "";

    @Option(names = "--at", paramLabel = "SECONDS", description = "When the line starts in the clip (default: 0).")
    private float start;

    @Option(
            names = "--shape",
            paramLabel = "SHAPE=NAME",
            description = "Corrects the match, such as open=shout, or open=0.8 for a parameter. Repeatable.")
    private Map<String, String> shapes = new LinkedHashMap<>();

    @Option(names = "--voice", paramLabel = "NAME", description = "A voice of a Papagayo project (default: the first).")
    private String voice = "";

    @Option(names = "--fps", paramLabel = "N", description = "The frames a second of a .dat file (default: 24).")
    private double fps = SpokenLine.USUAL_FPS;

    @Override
    public void run() {
        if (!slot.isEmpty() && !parameter.isEmpty()) {
            throw console.badUsage("give --slot or --parameter, not both");
        }
        if (!(start >= 0 && start <= 3600 && fps >= 1 && fps <= 1000)) {
            throw console.badUsage("--at takes 0 to 3600 seconds, and --fps 1 to 1000");
        }
        NewRig.requireRigName(out, console);
        OpenRig rig = new OpenRig(file, console);
        Mouth mouth = rig.placing(() -> mouthOf(rig.document()));
        Document matched = rig.placing(() -> corrected(rig.document(), mouth));
        SpokenLine line = SpokenLine.read(source, fps, voice);
        line.warnings().forEach(warning -> console.warn(Warning.of(source + ": " + warning)));
        if (voice.isEmpty() && line.voices().size() > 1) {
            console.warn(Warning.of("%s has the voices '%s'; the first is taken, and --voice takes another"
                    .formatted(source, String.join("', '", line.voices()))));
        }
        String name = clip.isEmpty() ? SoundPaths.stemOf(source.toString()).strip() : clip;
        Document keyed = rig.placing(() -> LipKeys.apply(matched, name, mouth, line.speech(), start, line.soundPath()));
        if (mouth.isUnmatched(keyed)) {
            console.warn(Warning.of(
                    "no drawing of '%s' has the name of a mouth shape, so it only opens and shuts; match them with --shape"
                            .formatted(mouth.name(keyed))));
        }
        new FileGuard(List.of(source)).check(out);
        new Imported(RigWriter.relocated(keyed, file, out), Map.of(), Map.of(), List.of())
                .writeBeside(out, placed -> rig.saveAs(RigWriter.relocated(placed, out, file), out));
        mouth.match(keyed)
                .forEach((shape, value) -> console.out()
                        .println(Console.printable(Spelling.of(shape) + "="
                                + (value instanceof Value.Text text
                                        ? text.text()
                                        : Decimals.of(value.numbers().get(0))))));
    }

    private Mouth mouthOf(Document document) {
        if (!parameter.isEmpty()) {
            return Mouth.ofParameter(document, parameter);
        }
        if (!slot.isEmpty()) {
            return Mouth.ofSlot(document, slot);
        }
        return Mouth.all(document).stream()
                .filter(mouth -> mouth.isLikely(document))
                .findFirst()
                .orElseThrow(
                        () -> new RigException("no slot or parameter is named as a mouth; give --slot or --parameter"));
    }

    private Document corrected(Document document, Mouth mouth) {
        Document matched = document;
        for (Map.Entry<String, String> shape : shapes.entrySet()) {
            matched = mouth.corrected(
                    matched, Spelling.parse(MouthShape.class, "mouth shape", shape.getKey()), shape.getValue());
        }
        return matched;
    }
}
