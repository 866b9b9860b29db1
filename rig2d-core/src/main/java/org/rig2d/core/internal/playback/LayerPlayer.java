package org.rig2d.core.internal.playback;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.clip.ChannelKind;
import org.rig2d.core.internal.clip.WayRound;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.play.Layer;

/** One layer's clock, weight and mask. */
final class LayerPlayer implements Layer {
    private final Evaluator evaluator;
    private final ClipPlayer player;
    final Playhead head = new Playhead();
    private final KeptTurns turns = new KeptTurns();
    private float weight = 1;
    private float target = 1;
    /** Ticks left of the weight's fade. */
    private double fading;

    private float speed = 1;
    private LayerMode mode = LayerMode.ADDITIVE;
    private @Nullable LayerMask mask;

    LayerPlayer(Evaluator evaluator, ClipPlayer player) {
        this.evaluator = evaluator;
        this.player = player;
    }

    /** Whether it is still as it was made. */
    boolean isUntouched() {
        return head.clip == null
                && weight == 1
                && fading == 0
                && speed == 1
                && mode == LayerMode.ADDITIVE
                && mask == null;
    }

    void reset() {
        turns.forget();
        setClip(null).setWeight(1).setSpeed(1).setMode(LayerMode.ADDITIVE).setMask();
    }

    boolean isActive() {
        return head.clip != null && (weight != 0 || fading > 0);
    }

    /** Whether the way round can show. What is added needs no choice, unless the clip itself drops whole turns. */
    boolean mixesAngles() {
        if (head.clip == null) {
            return false;
        }
        return mode == LayerMode.ADDITIVE
                ? head.clip.spins() && (fading > 0 || weight != Math.rint(weight))
                : fading > 0 || (weight != 0 && weight < 1);
    }

    /** Remembers the ways round that have just been chosen. */
    void keepTurns() {
        if (mixesAngles()) {
            turns.keep();
        } else {
            turns.forget();
        }
    }

    void noteCut() {
        turns.noteCut();
    }

    /** After its own speed or the player's has changed. */
    void face() {
        head.face(speed * player.speed());
    }

    /** How far a channel goes in the next {@code ahead} of a tick, if what lies under this layer takes it {@code below}. */
    double travel(int node, int channel, float ahead, double below) {
        if (head.clip == null || !reaches(node) || !head.clip.keysChannel(channel)) {
            return below;
        }
        double own = head.travel(channel, (double) ahead * speed * player.speed());
        float share = weightAhead(ahead / 2);
        return below
                + (mode == LayerMode.ADDITIVE ? own * share : (own - below * head.share(channel)) * Math.min(1, share));
    }

    void fireStart() {
        if (head.fresh && isActive()) {
            head.fireStart(evaluator, player.node());
        }
        head.fresh = false;
    }

    void advance() {
        if (fading > 0) {
            weight = weightAhead(1);
            fading = Math.max(0, fading - 1);
        }
        if (head.clip != null) {
            double from = head.at;
            head.advance(speed * player.speed());
            if (weight != 0) {
                head.fireSince(from, speed * player.speed(), evaluator, player.node());
            }
        }
    }

    private float weightAhead(float ahead) {
        return fading <= ahead ? target : (float) (weight + (target - weight) * ahead / fading);
    }

    void apply(float[] channels, float ahead, boolean choose, int rootChannel) {
        float now = weightAhead(ahead);
        boolean mixes = mixesAngles();
        if (head.clip != null && (now != 0 || mixes)) {
            head.layer(
                    (double) ahead * speed * player.speed(),
                    channels,
                    now,
                    mode,
                    mask == null ? null : mask.nodes(),
                    mixes ? turns.begin(choose) : WayRound.DIRECT,
                    rootChannel);
        }
    }

    /** Where it puts a parameter that would otherwise be {@code below}. */
    float parameter(int channel, float ahead, float below) {
        float now = weightAhead(ahead);
        if (head.clip == null || now == 0 || !head.clip.keysChannel(channel)) {
            return below;
        }
        double ticks = (double) ahead * speed * player.speed();
        float rest = evaluator.layout().setup()[channel];
        return mode == LayerMode.ADDITIVE
                ? ChannelKind.NUMBER.add(
                        below, head.parameter(channel, ticks, rest), rest, now, channel, WayRound.DIRECT)
                : ChannelKind.NUMBER.blend(below, head.parameter(channel, ticks, below), now, channel, WayRound.DIRECT);
    }

    @Override
    public @Nullable String clip() {
        return head.clip == null ? null : head.clip.name();
    }

    @Override
    public Layer setClip(@Nullable String clip) {
        if (!Objects.equals(clip, clip())) {
            head.start(clip == null ? null : player.library().get(clip), null, speed * player.speed());
            turns.forget();
            if (clip != null) {
                player.root().start();
            }
        }
        return changed();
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
            turns.forget();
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
        evaluator.mixer().seek(head, Ticks.of(seconds));
        return changed();
    }

    @Override
    public double time() {
        return Ticks.seconds(head.at);
    }

    @Override
    public boolean keys(int node) {
        return node >= 0 && head.clip != null && head.clip.keys(node);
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
        head.rebind(head.clip == null ? null : player.library().find(head.clip.name()));
        setMask(mask == null ? List.of() : mask.roots());
    }

    void carry(ChannelLayout old) {
        turns.carry(old, evaluator.layout());
    }

    void transfer(StateTransfer state) {
        head.transfer(state);
        weight = state.passFactor("weight", weight);
        target = state.passFactor("target", target);
        fading = state.pass("fading", fading);
        speed = state.passFactor("speed", speed);
        mode = state.pass("mode", mode, LayerMode.values());
        mask = LayerMask.transfer(state, mask, evaluator.document());
        if (mixesAngles() || !state.isDigesting()) {
            turns.transfer(state);
        }
    }
}
