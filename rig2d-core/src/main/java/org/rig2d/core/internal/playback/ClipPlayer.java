package org.rig2d.core.internal.playback;

import java.util.List;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.CompiledAnimator;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.play.RigEvent;

/** One animator's playback state: its base clips and queue, with its layers, sequence and tweens. */
final class ClipPlayer extends ScriptedPlayer {

    private final Evaluator evaluator;
    private final ClipLibrary library;
    private final FadeStack base;
    private final LayerStack layers;

    private final RootMotion root;
    private final Inertia inertia = new Inertia(this, 0);
    private FadeMode fadeMode = FadeMode.CROSSFADE;
    private final ClipQueue queue = new ClipQueue();
    private @Nullable LoopMode loopMode;
    private float speed;
    private boolean paused;
    private boolean wrapped;
    /** Whether there may be root motion to report, so that plain play need not look. */
    private boolean travels;

    private @Nullable String justFinished;

    ClipPlayer(Evaluator evaluator, CompiledAnimator animator) {
        this.evaluator = evaluator;
        library = new ClipLibrary(evaluator, animator);
        root = new RootMotion(evaluator, this);
        base = new FadeStack(evaluator);
        layers = new LayerStack(evaluator, this);

        speed = animator.setup().speed();
        loopMode = animator.setup().loopMode();
    }

    /** Takes on the file's root motion, and starts its clip and layers. */
    void start() {
        Animator setup = library.animator().setup();
        root.start();
        if (!setup.autoplay().isEmpty()) {
            play(setup.autoplay());
        }
        layers.start(setup.layers(), library.animator().root());
    }

    int node() {
        return library.animator().node();
    }

    NodeId nodeNamed(String name) {
        return RigProgram.below(evaluator.document(), library.animator().root(), name)
                .id();
    }

    @Override
    Evaluator evaluator() {
        return evaluator;
    }

    /** That of the base clips. */
    Inertia inertia() {
        return inertia;
    }

    @Override
    ClipLibrary library() {
        return library;
    }

    /** The current clip's playhead, or null. */
    @Nullable
    Playhead head() {
        Fade top = base.top();
        return top == null || top.head.clip == null ? null : top.head;
    }

    boolean isPaused() {
        return paused;
    }

    /** Whether the current clip crossed the end of a pass in this tick. */
    boolean hasWrapped() {
        return wrapped;
    }

    /** Whether its current clip and that clip's time alone decide what it writes. */
    boolean isPlain() {
        return base.isPlain() && base.head(0).space() == null && base.rootChannel < 0 && hasBaseOnly();
    }

    /** Whether tweens or clips from outside the rig may key channels that its own clips leave alone. */
    boolean mayKeyAnything() {
        return !library.isUntouched() || isTweening();
    }

    boolean mayDeform() {
        return base.mayDeform() || layers.mayDeform() || inertia.isActive() || isTweening();
    }

    boolean playsOwnClipsOnly() {
        return mixesOwnValuesOnly() && !layers.isActive();
    }

    /** Whether each channel lies between values that its own clips give it. */
    boolean mixesOwnValuesOnly() {
        return !mayKeyAnything() && !inertia.isActive() && !base.addsUp() && !layers.mayExceed();
    }

    private boolean hasBaseOnly() {
        return !isTweening() && !inertia.isActive() && !layers.isActive();
    }

    /** Makes the current clip, a loop that is about to fade out, stop at the end of its pass. */
    void finishPass() {
        Fade top = base.top();
        if (top != null) {
            top.finishPass(speed, wrapped);
        }
    }

    /** The current clip, if it has just wrapped, is being left: its next pass fires nothing from tick {@code since} on. */
    void withdrawNextPass(double since) {
        Playhead head = head();
        if (wrapped && head != null) {
            evaluator.events().withdraw(head, since);
        }
    }

    RootMotion root() {
        return root;
    }

    void setRootChannel(int channel) {
        base.rootChannel = channel;
        travels = true;
    }

    /** Whether a clip, a layer or a held pose may have a node away from its setup. */
    boolean mayMove(int node) {
        return base.isHolding() || inertia.isActive() || base.keys(node) || layers.mayMove(node);
    }

    /** How far the base clips and the first so many layers take the root's x or y in the next {@code ahead} of a tick. */
    double travel(int node, boolean alongX, float ahead, int layerCount) {
        int channel = base.rootChannel + (alongX ? 0 : 1);
        double travel = inertia.travel(alongX, ahead, base.travel(channel, ahead));
        return paused ? 0 : layers.travel(layerCount, node, channel, alongX, ahead, travel);
    }

    /** Whether a fade or a layer has a way round to keep. */
    boolean mixesAngles() {
        return base.isFading() || layersUpToLastMix() > 0;
    }

    /** How many layers there are, up to the last that has a way round to keep. */
    int layersUpToLastMix() {
        return layers.countUpToLastMix();
    }

    /** Remembers the ways round that the mixer has just chosen. */
    void keepTurns() {
        if (base.isFading()) {
            base.keepTurns();
        }
        layers.keepTurns();
    }

    void beginUpdate() {
        justFinished = null;
        travels = travels && root.beginUpdate();
    }

    /** Whether a tick has more to do than move its clocks on: root motion to measure, or turns to keep. */
    boolean looksAhead() {
        return travels || base.isFading() || !layers.isEmpty();
    }

    void endUpdate(float alpha) {
        if (travels) {
            root.endUpdate(alpha);
        }
    }

    void fireStarts() {
        Playhead head = head();
        if (head != null && head.fresh) {
            head.fireStart(evaluator, node());
        }
        layers.fireStart();
    }

    /** Moves every clock on by a tick, then lets the sequence act. */
    void advance() {
        wrapped = false;
        if (!paused) {
            advanceBase();
            layers.advance();
        }
        advanceScripts(paused);
    }

    private void advanceBase() {
        Playhead head = head();
        double from = head == null ? 0 : head.at;
        boolean wasFinished = head != null && head.finished;
        base.advance();
        inertia.advance();
        if (head == null || head.clip == null || wasFinished) {
            return;
        }
        String name = head.clip.name();
        head.fireSince(from, speed, evaluator, node());
        wrapped = head.pass(from) != head.pass(head.at);
        if (wrapped) {
            evaluator.report(RigEvent.Kind.CLIP_LOOPED, name, node());
        }
        if (head.finished) {
            justFinished = name;
            playQueued();
            evaluator.report(RigEvent.Kind.CLIP_FINISHED, name, node());
        }
    }

    private void playQueued() {
        if (!queue.isEmpty()) {
            ClipQueue.Entry next = queue.take();
            restart(next.clip, next.fadeIn, Ease.LINEAR);
        }
    }

    /** Writes the base clips and the first so many layers, {@code alpha} of a tick from now. */
    void applyClips(float[] channels, float alpha, boolean choose, int layerCount) {
        float ahead = paused ? 0 : alpha;
        base.apply(channels, ahead, choose);
        inertia.apply(channels, ahead);
        layers.apply(layerCount, channels, ahead, choose, base.rootChannel);
    }

    /** Where the base clips and the layers put a parameter that would otherwise be {@code below}. */
    float keyedParameter(int channel, float alpha, float below) {
        float ahead = paused ? 0 : alpha;
        return layers.parameter(channel, ahead, inertia.valueOf(channel, ahead, base.parameter(channel, ahead, below)));
    }

    /** The playhead of that number among those of its base clips and its layers, or null past the last. */
    @Nullable
    Playhead head(int number) {
        return number < base.count() ? base.head(number) : layers.head(number - base.count());
    }

    @Override
    public void play(String clip, float fadeSeconds, Ease ease) {
        if (!Checks.given("the name of the clip", clip).equals(currentClip())) {
            restart(clip, fadeSeconds, ease);
        }
    }

    @Override
    public void restart(String clip, float fadeSeconds, Ease ease) {
        library.get(clip);
        Checks.finite("a fade's length", fadeSeconds);
        root.start();
        begin(clip, inertia.leave(fadeMode, fadeSeconds), Objects.requireNonNullElse(ease, Ease.LINEAR), Floats.EMPTY);
        inertia.arrive();
    }

    @Override
    public void setFadeMode(FadeMode mode) {
        fadeMode = Checks.given("the fade mode", mode);
    }

    /** Starts a clip, whatever is playing, and returns its playhead. */
    Playhead begin(String name, float fadeSeconds, Ease ease, Floats curve) {
        CompiledClip clip = library.get(name);
        String old = currentClip();
        root.start();
        Playhead before = head();
        // A clip that is started again before its start has been told, as by a file and then its machine, starts once.
        boolean told = before != null && before.fresh && name.equals(old);
        Playhead head = push(clip, fadeSeconds, ease, curve);
        if (old != null && !old.equals(name)) {
            evaluator.events().add(RigEvent.Kind.CLIP_CHANGED, name, old, evaluator.ticks(), node(), List.of());
        }
        if (!told) {
            evaluator.report(RigEvent.Kind.CLIP_STARTED, name, node());
        }
        return head;
    }

    private Playhead push(@Nullable CompiledClip clip, float fadeSeconds, Ease ease, Floats curve) {
        Fade fade = base.push(Ticks.of(fadeSeconds), ease, curve);
        fade.speed = speed;
        fade.head.start(clip, loopMode, speed);
        evaluator.noteStart();
        if (fade.duration == 0 && !inertia.isLeaving()) {
            inertia.clear();
            evaluator.buffer().forgetTurns();
            layers.noteCut();
        }
        paused = false;
        wrapped = false;
        evaluator.invalidate();
        return fade.head;
    }

    @Override
    public void queue(String clip, float fadeSeconds) {
        library.get(clip);
        Checks.finite("a fade's length", fadeSeconds);
        queue.add(clip, fadeSeconds, ClipQueue.STAYS);
        Playhead head = head();
        if (head == null || head.finished) {
            playQueued();
        }
    }

    @Override
    public void pause() {
        paused = true;
        evaluator.invalidate();
    }

    @Override
    public void resume() {
        paused = false;
        evaluator.invalidate();
    }

    @Override
    public void stop() {
        queue.clear();
        base.freezeAll(inertia);
        evaluator.invalidate();
    }

    @Override
    public void fadeOut(float seconds) {
        Checks.finite("a fade's length", seconds);
        push(null, inertia.leave(fadeMode, seconds), Ease.LINEAR, Floats.EMPTY);
        inertia.arrive();
        queue.clear();
    }

    @Override
    public void seek(double seconds) {
        Checks.finite("a time", (float) seconds);
        Playhead head = head();
        if (head != null) {
            if (isFading()) {
                layers.noteCut();
            }
            inertia.clear();
            base.settle();
            evaluator.mixer().seek(head, Ticks.of(seconds));
            TurnTracking.catchUp(evaluator);
            evaluator.invalidate();
        }
    }

    @Override
    public double time() {
        Playhead head = head();
        return head == null ? 0 : Ticks.seconds(head.at);
    }

    @Override
    public float clipTime() {
        Playhead head = head();
        return head == null ? 0 : head.seconds(0);
    }

    @Override
    public float speed() {
        return speed;
    }

    @Override
    public void setSpeed(float changed) {
        Checks.factor("speed", changed);
        speed = changed;
        Fade top = base.top();
        if (top != null) {
            top.setSpeed(changed);
        }
        layers.face();
        evaluator.invalidate();
    }

    @Override
    public @Nullable String currentClip() {
        Playhead head = head();
        return head == null || head.clip == null ? null : head.clip.name();
    }

    @Override
    public boolean isPlaying() {
        Playhead head = head();
        return head != null && !head.finished && !paused;
    }

    @Override
    public boolean isFading() {
        return base.isFading() || inertia.isActive();
    }

    boolean isCrossfading() {
        return base.isFading();
    }

    @Override
    public @Nullable String justFinished() {
        return justFinished;
    }

    @Override
    public List<String> clips() {
        return library.names();
    }

    @Override
    public void addClip(Clip clip) {
        library.add(clip);
        rebindClips();
    }

    @Override
    public void setLoopMode(@Nullable LoopMode mode) {
        loopMode = mode;
        Playhead head = head();
        if (head != null) {
            head.setLoop(mode);
        }
        evaluator.invalidate();
    }

    @Override
    public void setRetarget(@Nullable BoneMap map) {
        library.setRetarget(map);
        rebindClips();
    }

    @Override
    public void setRootMotion(@Nullable String bone) {
        root.name(bone == null ? null : nodeNamed(bone));
    }

    @Override
    public Vector2f rootMotion(Vector2f out) {
        Checks.given("the vector to fill", out);
        return root.inGame(out);
    }

    @Override
    public LayerPlayer layer(int index) {
        return layers.get(index);
    }

    @Override
    public int layerCount() {
        return layers.countInUse();
    }

    @Override
    public int lastWriter(int node) {
        return layers.lastWriter(node, node >= 0 && base.keys(node) ? BASE : NOBODY);
    }

    private void rebindClips() {
        evaluator.noteStart();
        base.rebind(library::find);
        setLoopMode(loopMode);
        layers.rebind();
    }

    /** Carries on in a new version of the rig. */
    void rebind(CompiledAnimator animator) {
        library.rebind(animator);
        rebindClips();
        root.rebind();
        queue.keep(clip -> library.find(clip) != null);
        sequence().rebind(animator.setup());
        tweens().rebind();
    }

    /** Once it is bound, moves what it remembers by channel to the channels of the new version. */
    void carry(ChannelLayout old) {
        base.carry(old);
        inertia.carry(old);
        layers.carry(old);
    }

    void transfer(StateTransfer state) {
        evaluator.noteStart();
        library.transfer(state);
        base.transfer(state);
        layers.transfer(state);
        state.enter("sequence");
        sequence().transfer(state);
        state.leave();
        tweens().transfer(state);
        queue.transfer(state, library);
        loopMode = state.passNullable("loop", loopMode, LoopMode.values());
        state.enter("root");
        root.transfer(state);
        state.leave();
        travels |= state.isRestoring();
        speed = state.passFactor("speed", speed);
        paused = state.pass("paused", paused);
        inertia.transfer(state);
        if (fadeMode != FadeMode.CROSSFADE || !state.isDigesting()) {
            fadeMode = state.pass("fade_mode", fadeMode, FadeMode.values());
        }
        // This sums up one update, so it depends on the frame rate and stays out of a digest.
        if (!state.isDigesting()) {
            justFinished = state.passText("finished", justFinished);
        }
    }
}
