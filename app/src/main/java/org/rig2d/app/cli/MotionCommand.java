package org.rig2d.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.motion.MotionSource;
import org.rig2d.core.Warning;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.internal.posed.MotionTake;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.importers.ImportOptions;
import org.rig2d.importers.internal.Input;
import org.rig2d.studio.autorig.Facing;
import org.rig2d.studio.internal.motion.MotionFit;
import org.rig2d.studio.internal.motion.MotionOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rig2d motion}. */
@Command(name = "motion", description = "Adds a clip to a humanoid from motion capture, a glTF file or another rig.")
final class MotionCommand implements Runnable {
    @Mixin
    private final Console console = new Console();

    @Parameters(index = "0", paramLabel = "RIG", description = "A rig with two legs.")
    private Path file = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "SOURCE",
            description = "BVH, glTF, GLB, a rig, or Spine or DragonBones JSON.")
    private Path sourceFile = Path.of("");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The rig to write. It may be RIG.")
    private Path out = Path.of("");

    @Option(names = "--clip", required = true, paramLabel = "NAME", description = "The clip to add, or to replace.")
    private String name = "";

    @Option(
            names = "--view",
            paramLabel = "front|side",
            description = "Where the camera stands (default: where it sees most).")
    private ImportOptions.@Nullable View view;

    @Option(
            names = "--source-clip",
            paramLabel = "NAME",
            description = "Which of the source's clips (default: the one named as --clip, or the first).")
    private @Nullable String sourceClip;

    @Option(names = "--from", paramLabel = "SECONDS", description = "Where to start in the source (default: 0).")
    private double from;

    @Option(names = "--to", paramLabel = "SECONDS", description = "Where to end in the source (default: its end).")
    private @Nullable Double to;

    @Option(
            names = "--loop",
            negatable = true,
            description = "Closes the clip into a loop. With no --to, finds the best cycle (default: as the source).")
    private @Nullable Boolean loop;

    @Option(
            names = "--facing",
            paramLabel = "auto|left|right",
            description = "The way that the rig is drawn to look (default: auto).")
    private Facing facing = Facing.AUTO;

    @Override
    public void run() {
        NewRig.requireRigName(out, console);
        if (name.isBlank()) {
            throw console.badUsage("--clip needs a name");
        }
        if (!(from >= 0) || (to != null && !(to > from))) {
            throw console.badUsage("--from must be 0 or more, and --to must come after it");
        }
        OpenRig rig = new OpenRig(file, console);
        MotionSource source = MotionSource.read(sourceFile);
        rig.keep(source.files());
        MotionTake take = take(source);
        MotionFit fit = source.fit(take);
        MotionOptions options = new MotionOptions(
                view == null ? MotionOptions.View.AUTO : MotionOptions.View.valueOf(view.name()),
                from,
                to,
                loop,
                facing);
        Input.within(sourceFile.toString(), () -> fit.end(options));
        MotionFit.Result result = rig.placing(() -> fit.on(rig.document(), MotionFit.noted(rig.document()), options));
        if (view != null && result.front() != (view == ImportOptions.View.FRONT)) {
            console.warn(Warning.of("the source is flat, and can only be seen as it was drawn"));
        }
        rig.saveAs(rig.placing(() -> withClip(result.rig(), result.clip().withName(name))), out);
        console.tell("%s: %s, %s".formatted(name, take.name(), result.summary()));
    }

    private MotionTake take(MotionSource source) {
        MotionTake named = source.find(Objects.requireNonNullElse(sourceClip, name));
        String names = String.join(", ", source.names());
        if (named == null && sourceClip != null) {
            throw new PlacedException(
                    sourceFile.toString(), "it has no clip '%s'; it has %s".formatted(sourceClip, names));
        }
        if (named == null && source.takes().size() > 1) {
            console.warn(Warning.of("the source's first clip is taken; --source-clip chooses among " + names));
        }
        return named == null ? source.takes().get(0) : named;
    }

    private Document withClip(Document rig, Clip clip) {
        if (rig.animator().findClip(name) == null) {
            return ClipEdits.add(rig, clip).document();
        }
        console.warn(Warning.of("the rig's clip '%s' is replaced".formatted(name)));
        return ClipEdits.update(rig, name, old -> clip.withOrigin(old.origin()));
    }
}
