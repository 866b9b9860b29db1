package org.rig2d.app.editor.animate.retarget;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.DockPreview;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.motion.MotionSource;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.internal.posed.MotionTake;
import org.rig2d.importers.internal.takes.TakeFile;
import org.rig2d.runtime.RigInstance;
import org.rig2d.studio.autorig.Facing;
import org.rig2d.studio.internal.motion.MotionFit;
import org.rig2d.studio.internal.motion.MotionOptions;

/** A humanoid's motion as the Bone map dock fits it to the open rig: the take, its range and view, and the preview. */
final class MotionModel {
    private static final String FITTING = "Fitting motion";
    private static final String PREVIEWED = "fitted motion";
    private static final float SHORTEST = 1 / Clip.DEFAULT_FRAME_RATE;

    /** {@code only} if the file is of no use to a bone map. */
    private record Chosen(MotionSource source, MotionTake take, MotionFit fit, boolean only) {}

    /** A clip, or else why there is none. */
    private record Outcome(MotionFit.@Nullable Result result, String note) {}

    private final Editor editor;
    private final BoneMapModel maps;
    private final DockPreview preview;
    private @Nullable Chosen chosen;
    private boolean on;
    private MotionOptions options = MotionOptions.DEFAULT;
    private Outcome outcome = new Outcome(null, "");

    MotionModel(Editor editor, BoneMapModel maps) {
        this.editor = editor;
        this.maps = maps;
        preview = new DockPreview(editor, "Motion", this::start);
        editor.edited().listen(() -> {
            if (preview.isShown()) {
                refit(preview::refresh);
            }
        });
        editor.opened().listen(this::close);
    }

    /** Fits the file's motion where both figures are humanoids, and otherwise hands it to the bone map. */
    void load(Path file) {
        Document rig = editor.document();
        editor.jobs().run("Reading " + file.getFileName(), progress -> read(file, rig), read -> {
            if (read.isEmpty()) {
                close();
                maps.load(file);
            } else {
                choose(read.get());
            }
        });
    }

    private static Optional<Chosen> read(Path file, Document rig) {
        boolean only = TakeFile.isCapture(file);
        if (!only && !MotionFit.noted(rig).keySet().containsAll(List.of("LeftUpperLeg", "RightUpperLeg"))) {
            return Optional.empty();
        }
        try {
            MotionSource source = MotionSource.read(file);
            MotionTake take = source.takes().get(0);
            return Optional.of(new Chosen(source, take, source.fit(take), only));
        } catch (RigException refused) {
            if (only) {
                throw refused;
            }
            return Optional.empty();
        }
    }

    private void choose(Chosen next) {
        chosen = next;
        on = true;
        options = MotionOptions.DEFAULT.withFacing(options.facing());
        play();
    }

    private void close() {
        editor.jobs().cancel(FITTING);
        preview.stop();
        options = MotionOptions.DEFAULT;
        chosen = null;
        on = false;
    }

    boolean isOn() {
        return on;
    }

    /** Whether the file can be taken either way. */
    boolean hasChoice() {
        return chosen != null && !chosen.only;
    }

    /** Off, the same file goes through the bone map, key for key. */
    Field<Boolean> asBody() {
        return Field.of(() -> on, wanted -> {
            on = wanted;
            if (wanted) {
                play();
            } else {
                editor.jobs().cancel(FITTING);
                preview.stop();
                maps.load(chosen().source.file(), chosen().take.name());
            }
        });
    }

    DockPreview preview() {
        return preview;
    }

    /** Starts the preview, or stops it if it is showing. */
    void toggle() {
        if (preview.isShown()) {
            preview.stop();
        } else {
            play();
        }
    }

    String fileName() {
        return chosen == null ? "" : String.valueOf(chosen.source.file().getFileName());
    }

    /** What was chosen for the clip, or why there is none. */
    String note() {
        return outcome.note;
    }

    List<String> takes() {
        return chosen == null ? List.of() : chosen.source.names();
    }

    Field<String> take() {
        return Field.of(() -> chosen == null ? "" : chosen.take.name(), name -> {
            Chosen was = chosen();
            MotionTake take = Objects.requireNonNullElse(was.source.find(name), was.take);
            editor.jobs()
                    .latest(
                            FITTING,
                            progress -> new Chosen(was.source, take, was.source.fit(take), was.only),
                            this::choose);
        });
    }

    Field<MotionOptions.View> view() {
        return Field.of(() -> options.view(), view -> set(options.withView(view)));
    }

    Field<Facing> facing() {
        return Field.of(() -> options.facing(), facing -> set(options.withFacing(facing)));
    }

    Field<Float> from() {
        return Field.of(() -> (float) options.from(), seconds -> {
            double from = Math.max(0, Math.min(seconds, length() - SHORTEST));
            Double to = options.to();
            set(options.withFrom(from).withTo(to != null && to - from >= SHORTEST ? to : null));
        });
    }

    /** At the take's end, a loop finds its own. */
    Field<Float> to() {
        return Field.of(() -> Objects.requireNonNullElse(options.to(), length()).floatValue(), seconds -> {
            double to = Math.max(seconds, options.from() + SHORTEST);
            set(options.withTo(to < length() - SHORTEST / 2 ? to : null));
        });
    }

    Field<Boolean> loop() {
        return Field.of(() -> chosen != null && options.loops(chosen.take), loop -> set(options.withLoop(loop)));
    }

    private double length() {
        return chosen == null ? 0 : chosen.take.seconds();
    }

    /** The source's joint for each part that it has. */
    Map<String, String> joints() {
        return chosen == null ? Map.of() : chosen.fit.joints();
    }

    void pair(String part, @Nullable NodeId bone) {
        paired("Pair bone", MotionFit.paired(editor.document(), part, bone));
    }

    /** Goes back to the pairs that names and shape give. */
    void fill() {
        paired("Match bones", MotionFit.unpaired(editor.document()));
    }

    private void paired(String step, Document document) {
        editor.commit(step, document);
        play();
    }

    void addClip() {
        refit(() -> {
            MotionFit.Result result = outcome.result;
            if (result == null) {
                throw new RigException(outcome.note);
            }
            preview.stop();
            ClipEdits.Added added = ClipEdits.add(result.rig(), result.clip());
            editor.commit("Add motion", added.document());
            editor.playback().setClip(added.name());
        });
    }

    private void set(MotionOptions next) {
        options = next;
        play();
    }

    private void play() {
        refit(preview::restart);
    }

    /** Fits the take to the rig as it is by the time that {@code then} runs. */
    private void refit(Runnable then) {
        Document rig = editor.document();
        MotionFit fit = chosen().fit;
        MotionOptions asked = options;
        editor.jobs().latest(FITTING, progress -> tried(() -> fit.on(rig, MotionFit.noted(rig), asked)), done -> {
            if (editor.document() == rig) {
                outcome = done;
                then.run();
            } else {
                refit(then);
            }
        });
    }

    private static Outcome tried(Supplier<MotionFit.Result> fit) {
        try {
            MotionFit.Result result = fit.get();
            return new Outcome(result, result.summary());
        } catch (RigException refused) {
            return new Outcome(null, String.valueOf(refused.getMessage()));
        }
    }

    private Chosen chosen() {
        if (chosen == null) {
            throw new RigException("choose a motion first");
        }
        return chosen;
    }

    /** On the spot: a node for the clip's travel is added only with the clip. */
    private void start(RigInstance instance) {
        MotionFit.Result result = outcome.result;
        if (result != null) {
            Document rig = editor.shown();
            Clip clip = result.clip();
            instance.player().setRetarget(null);
            instance.player()
                    .addClip(clip.withName(PREVIEWED)
                            .withLoopMode(LoopMode.LINEAR)
                            .withTracks(clip.tracks().stream()
                                    .filter(track -> rig.resolve(rig.root().id(), track.target()) != null)
                                    .toList()));
            instance.player().play(PREVIEWED);
        }
    }
}
