package org.rig2d.core.internal.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.clip.TimedEvent;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.curve.TrackSampler;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.internal.rig.Stored;
import org.rig2d.core.play.RigEvent;

/** The tweens that a player is running, oldest first. */
final class TweenRunner {
    private static final int MOST_STORED = 256;

    private static final class Run {
        private final Tween tween;
        /** Null while it waits for another. */
        private @Nullable CompiledClip clip;
        /** In ticks: of its delay left, and into its clip. */
        private double delay;

        private double at;
        private int pass;
        private int nextMark;

        Run(Tween tween) {
            this.tween = tween;
        }
    }

    private final Evaluator evaluator;
    private final ClipPlayer player;
    private final ArrayList<Run> runs = new ArrayList<>(0);

    TweenRunner(Evaluator evaluator, ClipPlayer player) {
        this.evaluator = evaluator;
        this.player = player;
    }

    boolean isIdle() {
        return runs.isEmpty();
    }

    void start(Tween tween) {
        Run run = new Run(tween);
        // Compiled even if it must wait, so that a mistake in it is the caller's error and not some later tick's.
        CompiledClip clip = compile(tween);
        stop(tween.name());
        if (!isRunning(tween.then()) || tween.then().isEmpty()) {
            begin(run, clip);
        }
        runs.add(run);
    }

    private CompiledClip compile(Tween tween) {
        NodeId root = player.library().animator().root();
        ChannelLayout before = evaluator.layout();
        try {
            return evaluator.compile(
                    root, TweenCompiler.compile(tween, evaluator.document(), root, evaluator::standing), List.of());
        } catch (RigException refused) {
            evaluator.buffer().setLayout(before);
            throw refused;
        }
    }

    private void begin(Run run, CompiledClip clip) {
        run.clip = clip;
        run.delay = Ticks.of(run.tween.delay());
        for (Track track : clip.source().tracks()) {
            if (!track.property().equals(Property.METHOD)) {
                evaluator.overrides().loosen(nodeOf(track), track.property());
            }
        }
        evaluator.invalidate();
    }

    private int nodeOf(Track track) {
        return evaluator
                .document()
                .indexOf(Objects.requireNonNull(track.target().id()));
    }

    boolean isRunning(String name) {
        return indexOf(name) >= 0;
    }

    private int indexOf(String name) {
        for (int i = 0; i < runs.size(); i++) {
            if (runs.get(i).tween.name().equals(name)) {
                return i;
            }
        }
        return -1;
    }

    void stop(String name) {
        int index = indexOf(name);
        if (index >= 0) {
            leaveWhereItIs(runs.remove(index));
        }
    }

    private void leaveWhereItIs(Run run) {
        if (run.clip != null && shows(run)) {
            for (Track track : run.clip.source().tracks()) {
                if (!track.property().equals(Property.METHOD)) {
                    evaluator
                            .overrides()
                            .rest(
                                    nodeOf(track),
                                    track.property(),
                                    TrackSampler.sample(track, seconds(run, run.clip, 0)));
                }
            }
        }
        evaluator.invalidate();
    }

    void advance() {
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            if (run.clip != null && run.pass == 0 && run.delay > 0 && run.delay <= 1) {
                startFromHere(run);
            }
            if (run.clip != null && advance(run, run.clip)) {
                leaveWhereItIs(runs.remove(i--));
                evaluator.report(RigEvent.Kind.TWEEN_FINISHED, run.tween.name(), player.node());
            }
        }
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            if (run.clip == null && !isRunning(run.tween.then())) {
                try {
                    begin(run, compile(run.tween));
                } catch (RigException gone) {
                    // It compiled when it was started, so a reload has since taken its target away.
                    runs.remove(i--);
                }
            }
        }
    }

    /** The clips have moved on during its first delay, so it reads its start again. */
    private void startFromHere(Run run) {
        try {
            run.clip = compile(run.tween);
        } catch (RigException changed) {
            // A reload has renamed a target, which the clip that it has still finds by id.
        }
    }

    /** Returns whether it has finished. */
    private boolean advance(Run run, CompiledClip clip) {
        if (run.delay >= 1) {
            run.delay--;
            return false;
        }
        run.at += (1 - run.delay) * run.tween.speed();
        run.delay = 0;
        for (; run.nextMark < clip.marks().length && clip.marks()[run.nextMark].tick() <= run.at; run.nextMark++) {
            TimedEvent mark = clip.marks()[run.nextMark];
            boolean call = mark.node() >= 0;
            double tick = evaluator.ticks() - (run.at - mark.tick()) / run.tween.speed();
            evaluator
                    .events()
                    .add(
                            call ? RigEvent.Kind.CALL : RigEvent.Kind.TWEEN_STEP,
                            mark.name(),
                            run.tween.name(),
                            tick,
                            call ? mark.node() : player.node(),
                            mark.args());
        }
        if (run.at < clip.length()) {
            return false;
        }
        if (++run.pass == run.tween.loops()) {
            return true;
        }
        run.at = 0;
        run.nextMark = 0;
        run.delay = Ticks.of(run.tween.delay());
        evaluator.report(RigEvent.Kind.TWEEN_LOOPED, run.tween.name(), player.node());
        return false;
    }

    private static boolean shows(Run run) {
        return run.delay == 0 || run.pass > 0;
    }

    /** Through the delay between two passes it stays at its end. */
    private static float seconds(Run run, CompiledClip clip, float ahead) {
        double tick = run.delay > 0 ? clip.length() : run.at + (double) ahead * run.tween.speed();
        return tick >= clip.length() ? clip.source().length() : (float) Ticks.seconds(tick);
    }

    void apply(float[] channels, float ahead) {
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            if (run.clip != null && shows(run)) {
                run.clip.sample(seconds(run, run.clip, ahead), channels);
            }
        }
    }

    /** Where the tweens put a parameter that would otherwise be {@code below}. */
    float parameter(int channel, float ahead, float below) {
        float value = below;
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            if (run.clip != null && shows(run)) {
                value = run.clip.valueOf(channel, seconds(run, run.clip, ahead), value);
            }
        }
        return value;
    }

    /** Binds each tween to the new rig, without reading the pose. One that can't go on there ends. */
    void rebind() {
        runs.removeIf(run -> !rebind(run));
    }

    private boolean rebind(Run run) {
        if (run.clip == null) {
            return true;
        }
        Clip source = run.clip.source();
        try {
            for (Track track : source.tracks()) {
                evaluator.document().node(Objects.requireNonNull(track.target().id()));
                if (!track.property().equals(Property.METHOD)) {
                    evaluator.makeRoom(
                            nodeOf(track), track.property(), track.keys().get(0).value());
                }
            }
            run.clip = evaluator.compile(player.library().animator().root(), source, List.of());
            return true;
        } catch (RigException gone) {
            return false;
        }
    }

    void transfer(StateTransfer state) {
        int count = state.count("tweens", runs.size(), MOST_STORED);
        if (state.isRestoring()) {
            runs.clear();
        }
        List<Tween> own = player.library().animator().setup().tweens();
        for (int i = 0; i < count; i++) {
            state.enter("tweens", i);
            Tween was = state.isRestoring() ? null : runs.get(i).tween;
            Tween tween = Objects.requireNonNull(state.passNullable(
                    "tween",
                    was,
                    was == null ? 0 : was.name().hashCode(),
                    same -> StoredMotion.of(same, own),
                    field -> StoredMotion.tween(field, own)));
            if (state.isRestoring()) {
                runs.add(new Run(tween));
            }
            Run run = runs.get(i);
            run.clip = state.passNullable("clip", run.clip, 0, clip -> StoredMotion.of(clip.source()), this::read);
            run.delay = state.pass("delay", run.delay);
            run.at = state.pass("at", run.at);
            run.pass = state.pass("pass", run.pass);
            run.nextMark = state.pass("mark", run.nextMark, 0, Integer.MAX_VALUE);
            state.leave();
        }
    }

    /** A running tween's clip holds where its properties stood when it began. */
    private CompiledClip read(Stored stored) {
        Clip clip = StoredMotion.clip(stored);
        stored.check(clip.blendSpace() == null);
        for (Track track : clip.tracks()) {
            evaluator.document().node(Objects.requireNonNull(track.target().id()));
            if (!track.property().equals(Property.METHOD)) {
                ChannelLayout before = evaluator.layout();
                evaluator.makeRoom(
                        nodeOf(track), track.property(), track.keys().get(0).value());
                stored.check(evaluator.layout() == before);
            }
        }
        return evaluator.compile(player.library().animator().root(), clip, List.of());
    }
}
