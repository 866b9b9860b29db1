package org.rig2d.core.internal.playback;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.clip.ChannelKind;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.clip.WayRound;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.play.Layer;
import org.rig2d.core.play.RigEvent;

/** One layer's clips, weight and mask. A fade goes from what one clip makes of the pose under it to what the next does. */
final class LayerPlayer implements Layer {
    private final Evaluator evaluator;
    private final ClipPlayer player;
    private final LayerFades fades = new LayerFades();
    private final ClipQueue queue = new ClipQueue();
    private final Inertia inertia;

    /** The arguments of its reports. */
    private final List<Object> index;

    private float weight = 1;
    private float target = 1;

    /** Ticks left of the weight's fade. */
    private double fading;

    private float speed = 1;
    private LayerMode mode = LayerMode.ADDITIVE;
    private FadeMode fadeMode = FadeMode.CROSSFADE;
    private @Nullable LayerMask mask;

    /** Whether its clip was played, and so is reported on, and not merely set. */
    private boolean reports;

    /** The seconds in which its clip fades out once it has finished. */
    private float fadeOut = ClipQueue.STAYS;

    LayerPlayer(Evaluator evaluator, ClipPlayer player, int index) {
        this.evaluator = evaluator;
        this.player = player;
        this.index = List.of((long) index);
        inertia = new Inertia(player, index + 1);
    }

    private Playhead head() {
        return fades.top().head;
    }

    LayerFades fades() {
        return fades;
    }

    /** Whether it may write any deform. */
    boolean mayDeform() {
        return isFading() || head().deforms();
    }

    /** Whether it is still as it was made. */
    boolean isUntouched() {
        return head().clip == null
                && !isFading()
                && weight == 1
                && fading == 0
                && speed == 1
                && mode == LayerMode.ADDITIVE
                && fadeMode == FadeMode.CROSSFADE
                && mask == null;
    }

    void reset() {
        fades.top().laid.forget();
        setClip(null).setWeight(1).setSpeed(1).setMode(LayerMode.ADDITIVE).setMask();
        fadeMode = FadeMode.CROSSFADE;
    }

    boolean isActive() {
        return isFading() || isHeard();
    }

    /** Whether it may take a channel beyond both its clip's value and the one under it. */
    boolean mayExceed() {
        return isActive()
                && (mode == LayerMode.ADDITIVE || weight < 0 || target < 0 || isFading() || head().space() != null);
    }

    private boolean isHeard() {
        return head().clip != null && (weight != 0 || fading > 0);
    }

    @Override
    public boolean isFading() {
        return fades.count() > 1 || inertia.isActive();
    }

    boolean mixesAngles() {
        return fades.count() > 1 || mixesAngles(head());
    }

    /** Whether the way round can show. What is added needs no choice, unless the clip itself drops whole turns. */
    private boolean mixesAngles(Playhead head) {
        if (head.clip == null) {
            return false;
        }
        return mode == LayerMode.ADDITIVE
                ? head.clip.spins() && (fading > 0 || weight != Math.rint(weight))
                : fading > 0 || (weight != 0 && weight < 1);
    }

    /** Remembers the ways round that have just been chosen. */
    void keepTurns() {
        for (int i = 0; i < fades.count(); i++) {
            LayerFades.Entry entry = fades.get(i);
            if (mixesAngles(entry.head)) {
                entry.laid.keep();
            } else {
                entry.laid.forget();
            }
            if (i > 0) {
                entry.fade.turns.keep();
            }
        }
    }

    void noteCut() {
        for (int i = 0; i < fades.count(); i++) {
            fades.get(i).laid.noteCut();
            fades.get(i).fade.turns.noteCut();
        }
    }

    /** After its own speed or the player's has changed. */
    void face() {
        head().face(speed * player.speed());
    }

    private double ticks(float ahead) {
        return (double) ahead * speed * player.speed();
    }

    /** How far the root's x or y goes in the next {@code ahead} of a tick, if what lies under it takes that {@code below}. */
    double travel(int node, int channel, boolean alongX, float ahead, double below) {
        double travel = below;
        for (int i = 0; i < fades.count() && reaches(node); i++) {
            double own = travel(fades.get(i).head, channel, ahead, below);
            travel = i == 0 ? own : travel + (own - travel) * fades.get(i).fade.weight(ahead / 2);
        }
        return inertia.travel(alongX, ahead, travel);
    }

    private double travel(Playhead head, int channel, float ahead, double below) {
        if (head.clip == null || !head.clip.keysChannel(channel)) {
            return below;
        }
        double own = head.travel(channel, ticks(ahead));
        float share = weightAhead(ahead / 2);
        return below
                + (mode == LayerMode.ADDITIVE ? own * share : (own - below * head.share(channel)) * Math.min(1, share));
    }

    void fireStart() {
        Playhead head = head();
        if (head.fresh && isHeard()) {
            head.fireStart(evaluator, player.node());
        }
        head.fresh = false;
    }

    void advance() {
        if (fading > 0) {
            weight = weightAhead(1);
            fading = Math.max(0, fading - 1);
        }
        Playhead head = head();
        double from = head.at;
        boolean wasFinished = head.finished;
        inertia.advance();
        fades.advance(speed * player.speed());
        if (head.clip == null) {
            return;
        }
        if (weight != 0) {
            head.fireSince(from, speed * player.speed(), evaluator, player.node());
        }
        if (head.finished && !wasFinished) {
            report(RigEvent.Kind.LAYER_FINISHED);
            moveOn();
        }
    }

    private void moveOn() {
        if (!queue.isEmpty()) {
            ClipQueue.Entry next = queue.take();
            start(player.library().get(next.clip), next.fadeIn, next.fadeOut);
        } else if (fadeOut != ClipQueue.STAYS) {
            start(null, fadeOut, ClipQueue.STAYS);
        }
    }

    private void report(RigEvent.Kind kind) {
        String clip = clip();
        if (reports && clip != null && (Long) index.get(0) >= 0) {
            evaluator.events().add(kind, clip, "", evaluator.ticks(), player.node(), index);
        }
    }

    private float weightAhead(float ahead) {
        return fading <= ahead ? target : (float) (weight + (target - weight) * ahead / fading);
    }

    void apply(float[] channels, float ahead, boolean choose, int rootChannel) {
        if (fades.count() == 1) {
            lay(fades.top(), channels, ahead, choose, rootChannel);
        } else {
            crossfade(channels, ahead, choose, rootChannel);
        }
        inertia.apply(channels, ahead);
    }

    private void crossfade(float[] channels, float ahead, boolean choose, int rootChannel) {
        ChannelLayout layout = evaluator.layout();
        MixScratch scratch = MixScratch.of(layout.size());
        float[] below = scratch.first;
        float[] incoming = scratch.second;
        BitSet touched = scratch.touched();
        System.arraycopy(channels, 0, below, 0, layout.size());
        lay(fades.get(0), channels, ahead, choose, rootChannel);
        fades.get(0).head.addChannelsTo(touched);
        for (int i = 1; i < fades.count(); i++) {
            LayerFades.Entry entry = fades.get(i);
            System.arraycopy(below, 0, incoming, 0, layout.size());
            lay(entry, incoming, ahead, choose, rootChannel);
            entry.head.addChannelsTo(touched);
            float share = entry.fade.weight(ahead);
            KeptTurns turns = entry.fade.turns.begin(choose);
            for (int c = touched.nextSetBit(0); c >= 0; c = touched.nextSetBit(c + 1)) {
                channels[c] = layout.kindOf(c).blend(channels[c], incoming[c], share, c, turns);
            }
        }
    }

    private void lay(LayerFades.Entry entry, float[] channels, float ahead, boolean choose, int rootChannel) {
        float now = weightAhead(ahead);
        boolean mixes = mixesAngles(entry.head);
        if (entry.head.clip != null && (now != 0 || mixes)) {
            entry.head.layer(
                    ticks(ahead),
                    channels,
                    now,
                    mode,
                    mask == null ? null : mask.nodes(),
                    mixes ? entry.laid.begin(choose) : WayRound.DIRECT,
                    rootChannel);
        }
    }

    /** Where it puts a parameter that would otherwise be {@code below}. */
    float parameter(int channel, float ahead, float below) {
        float value = parameter(fades.get(0).head, channel, ahead, below);
        for (int i = 1; i < fades.count(); i++) {
            LayerFades.Entry entry = fades.get(i);
            float keyed = parameter(entry.head, channel, ahead, below);
            value = ChannelKind.NUMBER.blend(value, keyed, entry.fade.weight(ahead), channel, WayRound.DIRECT);
        }
        return inertia.valueOf(channel, ahead, value);
    }

    private float parameter(Playhead head, int channel, float ahead, float below) {
        float now = weightAhead(ahead);
        if (head.clip == null || now == 0 || !head.clip.keysChannel(channel)) {
            return below;
        }
        double ticks = ticks(ahead);
        float rest = evaluator.layout().setup()[channel];
        return mode == LayerMode.ADDITIVE
                ? ChannelKind.NUMBER.add(
                        below, head.parameter(channel, ticks, rest), rest, now, channel, WayRound.DIRECT)
                : ChannelKind.NUMBER.blend(below, head.parameter(channel, ticks, below), now, channel, WayRound.DIRECT);
    }

    @Override
    public @Nullable String clip() {
        CompiledClip clip = head().clip;
        return clip == null ? null : clip.name();
    }

    @Override
    public Layer setClip(@Nullable String clip) {
        if (!Objects.equals(clip, clip()) || (clip == null && isFading())) {
            change(clip == null ? null : player.library().get(clip), 0, ClipQueue.STAYS);
            reports = false;
            queue.clear();
        }
        return changed();
    }

    @Override
    public Layer play(String clip, float fadeSeconds) {
        return Checks.given("the name of the clip", clip).equals(clip()) ? this : restart(clip, fadeSeconds);
    }

    @Override
    public Layer restart(String clip, float fadeSeconds) {
        return interrupt(player.library().get(clip), fadeSeconds, ClipQueue.STAYS);
    }

    @Override
    public Layer playOnce(String clip, float fadeInSeconds, float fadeOutSeconds) {
        return interrupt(player.library().get(clip), fadeInSeconds, Math.max(0, fadeOutSeconds));
    }

    @Override
    public Layer fadeOut(float seconds) {
        return head().clip == null && !isFading() ? this : interrupt(null, seconds, ClipQueue.STAYS);
    }

    @Override
    public Layer queue(String clip, float fadeSeconds) {
        return enqueue(clip, fadeSeconds, ClipQueue.STAYS);
    }

    @Override
    public Layer queueOnce(String clip, float fadeInSeconds, float fadeOutSeconds) {
        return enqueue(clip, fadeInSeconds, Math.max(0, fadeOutSeconds));
    }

    private Layer enqueue(String clip, float in, float out) {
        player.library().get(clip);
        Checks.finite("a fade's length", in, out);
        queue.add(clip, in, out);
        if (!isPlaying()) {
            moveOn();
        }
        return changed();
    }

    private Layer interrupt(@Nullable CompiledClip clip, float in, float out) {
        Checks.finite("a fade's length", in, out);
        queue.clear();
        start(clip, in, out);
        return changed();
    }

    private void start(@Nullable CompiledClip clip, float in, float out) {
        change(clip, in, out);
        reports = clip != null;
        report(RigEvent.Kind.LAYER_STARTED);
    }

    private void change(@Nullable CompiledClip clip, float in, float out) {
        if (clip != null) {
            player.root().start();
        }
        if (fades.isFull()) {
            // The oldest makes room, and inertia hides its going.
            inertia.leave(FadeMode.INERTIAL, in);
            fades.dropOldest(1);
            inertia.arrive();
        }
        double ticks = Ticks.of(inertia.leave(fadeMode, in));
        if (ticks <= 0) {
            inertia.clear();
        }
        fades.push(ticks).start(clip, out == ClipQueue.STAYS ? null : LoopMode.NONE, speed * player.speed());
        evaluator.noteStart();
        fadeOut = out;
        inertia.arrive();
    }

    @Override
    public boolean isPlaying() {
        return head().clip != null && !head().finished;
    }

    @Override
    public Layer setFadeMode(FadeMode changed) {
        fadeMode = Checks.given("the fade mode", changed);
        return this;
    }

    @Override
    public float weight() {
        return weight;
    }

    @Override
    public Layer setWeight(float changed) {
        return fadeTo(changed, 0);
    }

    @Override
    public Layer fadeTo(float changed, float seconds) {
        Checks.factor("a layer's weight", changed);
        Checks.finite("a fade's length", seconds);
        target = changed;
        fading = Math.max(0, Ticks.of(seconds));
        weight = fading > 0 ? weight : changed;
        if (fading == 0 && weight == 0) {
            inertia.clear();
        }
        return changed();
    }

    @Override
    public float fadeTarget() {
        return target;
    }

    @Override
    public float fadeRemaining() {
        return (float) Ticks.seconds(fading);
    }

    @Override
    public LayerMode mode() {
        return mode;
    }

    @Override
    public Layer setMode(LayerMode changed) {
        if (Checks.given("a layer's mode", changed) != mode) {
            for (int i = 0; i < fades.count(); i++) {
                fades.get(i).laid.forget();
            }
        }
        mode = changed;
        return changed();
    }

    @Override
    public Layer setMask(String... bones) {
        Checks.given("the list of bones", bones);
        return setMask(Arrays.stream(bones).map(bone -> player.nodeNamed(bone)).toList());
    }

    /** As {@link #setMask(String...)} for one bone or none, with no allocation once any instance has used that name. */
    void setMaskTo(String bone) {
        mask = bone.isEmpty()
                ? null
                : evaluator.program().maskBelow(player.library().animator(), bone);
        changed();
    }

    Layer setMask(List<NodeId> roots) {
        mask = roots.isEmpty() ? null : LayerMask.below(evaluator.document(), roots);
        return changed();
    }

    @Override
    public Layer setSpeed(float changed) {
        Checks.factor("a layer's speed", changed);
        speed = changed;
        face();
        return changed();
    }

    @Override
    public Layer seek(double seconds) {
        Checks.finite("a time", (float) seconds);
        fades.settle();
        inertia.clear();
        evaluator.mixer().seek(head(), Ticks.of(seconds));
        return changed();
    }

    @Override
    public double time() {
        return Ticks.seconds(head().at);
    }

    @Override
    public boolean keys(int node) {
        return node >= 0 && fades.keys(node);
    }

    /** Whether it may have a node away from where the clips under it do. */
    boolean mayMove(int node) {
        return keys(node) || inertia.isActive();
    }

    @Override
    public boolean reaches(int node) {
        return mask == null || (node >= 0 && mask.nodes().get(node));
    }

    private Layer changed() {
        evaluator.invalidate();
        return this;
    }

    void rebind() {
        for (int i = 0; i < fades.count(); i++) {
            Playhead head = fades.get(i).head;
            head.rebind(head.clip == null ? null : player.library().find(head.clip.name()));
        }
        queue.keep(clip -> head().clip != null && player.library().find(clip) != null);
        setMask(mask == null ? List.of() : mask.roots());
    }

    void carry(ChannelLayout old) {
        for (int i = 0; i < fades.count(); i++) {
            fades.get(i).laid.carry(old, evaluator.layout());
            fades.get(i).fade.turns.carry(old, evaluator.layout());
        }
        inertia.carry(old);
    }

    void transfer(StateTransfer state) {
        fades.transfer(state);
        head().transfer(state);
        weight = state.passFactor("weight", weight);
        target = state.passFactor("target", target);
        fading = state.pass("fading", fading);
        speed = state.passFactor("speed", speed);
        mode = state.pass("mode", mode, LayerMode.values());
        mask = LayerMask.transfer(state, mask, evaluator.document());
        for (int i = 0; i < fades.count() - 1; i++) {
            state.enter("laid", i);
            transferTurns(fades.get(i), state);
            state.leave();
        }
        transferTurns(fades.top(), state);
        inertia.transfer(state);
        if (reports || !queue.isEmpty() || fadeMode != FadeMode.CROSSFADE || !state.isDigesting()) {
            reports = state.pass("reports", reports);
            fadeOut = state.pass("fade_out", fadeOut);
            fadeMode = state.pass("fade_mode", fadeMode, FadeMode.values());
            queue.transfer(state, player.library());
        }
    }

    private void transferTurns(LayerFades.Entry entry, StateTransfer state) {
        if (mixesAngles(entry.head) || !state.isDigesting()) {
            entry.laid.transfer(state);
        }
    }
}
