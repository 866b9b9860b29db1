package org.rig2d.core.internal.playback;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.internal.clip.ChannelKind;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.clip.CompiledSpace;
import org.rig2d.core.internal.clip.WayRound;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.StateTransfer;

/**
 * The base clips of a player: a held pose at the bottom, then clips that each fade in over all before them. When too many
 * are fading, the oldest is frozen into the held pose, so interrupting a fade neither jumps nor takes more memory. In the
 * held pose and the scratch arrays, NaN marks a channel that nothing keys.
 */
final class FadeStack {
    private static final int MOST = 6;
    private static final float[] NONE = {};
    private static final int[] NO_CHANNELS = {};

    private final Evaluator evaluator;
    private final ArrayList<Fade> fades = new ArrayList<>(1);
    private int count;

    /** The newest fade, kept at hand because nearly every tick needs no other. */
    private @Nullable Fade top;

    private boolean holding;
    private float[] held = NONE;

    /** The first {@code touchedCount} are the channels that a blend visits, while they are {@code listed}. */
    private int[] touched = NO_CHANNELS;

    private int touchedCount;
    private boolean listed;
    private boolean listsAll;
    /** The x channel of the bone whose travel goes to the game, or -1. */
    int rootChannel = -1;

    FadeStack(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** The newest, or null if there is no clip. */
    @Nullable
    Fade top() {
        return top;
    }

    boolean isFading() {
        return top != null && !isPlain();
    }

    /** Whether the newest clip alone makes the pose. */
    boolean isPlain() {
        return count == 1 && top != null && top.duration == 0;
    }

    boolean isHolding() {
        return holding;
    }

    /** Whether a blend space of its can go further than any one clip. */
    boolean addsUp() {
        boolean adds = false;
        for (int i = 0; i < count; i++) {
            CompiledSpace space = fades.get(i).head.space();
            adds |= space != null && space.addsUp();
        }
        return adds;
    }

    boolean mayDeform() {
        boolean may = holding || (top != null && top.head.deforms());
        for (int i = 0; i < count - 1; i++) {
            may |= fades.get(i).head.deforms();
        }
        return may;
    }

    boolean keys(int node) {
        for (int i = 0; i < count; i++) {
            CompiledClip clip = fades.get(i).head.clip;
            if (clip != null && clip.keys(node)) {
                return true;
            }
        }
        return false;
    }

    /** Adds a fade of so many ticks on top, for the caller to start. With none, everything older goes. */
    Fade push(double ticks, Ease ease, Floats curve) {
        if (top != null && isPlain()) {
            top.turns.forget();
        }
        if (ticks <= 0) {
            dropOldest(count);
            holding = false;
        } else if (count == MOST) {
            freeze(1);
        }
        if (count == fades.size()) {
            fades.add(new Fade());
        }
        Fade fade = fades.get(count++);
        top = fade;
        listed = false;
        fade.turns.forget();
        fade.elapsed = 0;
        fade.duration = Math.max(0, ticks);
        fade.ease = ease;
        fade.curve = curve;
        return fade;
    }

    /** Leaves the newest clip alone, at full weight. */
    void settle() {
        if (count > 0) {
            dropOldest(count - 1);
            fades.get(0).duration = 0;
            holding = false;
        }
    }

    void freezeAll(Inertia inertia) {
        freeze(count);
        inertia.freezeInto(held, evaluator.restingChannels());
    }

    private void freeze(int oldest) {
        evaluator.parameters().weigh(0);
        float[] blended = blend(oldest, 0, evaluator.restingChannels(), true);
        int size = evaluator.layout().size();
        if (held.length != size) {
            held = new float[size];
        }
        System.arraycopy(blended, 0, held, 0, held.length);
        Arrays.fill(blended, 0, size, Float.NaN);
        holding = true;
        dropOldest(oldest);
    }

    private void dropOldest(int dropped) {
        for (int i = 0; i < dropped; i++) {
            fades.add(fades.remove(0));
        }
        count -= dropped;
        top = count == 0 ? null : top;
    }

    /** Remembers the ways round that have just been chosen. */
    void keepTurns() {
        for (int i = 0; i < count; i++) {
            fades.get(i).turns.keep();
        }
    }

    /** How far the clips take a channel in the next {@code ahead} of a tick, each by its weight halfway. */
    double travel(int channel, float ahead) {
        double travel = 0;
        for (int i = 0; i < count; i++) {
            Fade fade = fades.get(i);
            travel += (fade.head.travel(channel, (double) ahead * fade.speed) - travel) * fade.weight(ahead / 2);
        }
        return travel;
    }

    void advance() {
        if (top != null && isPlain()) {
            top.head.advance(top.speed);
            return;
        }
        int arrived = -1;
        for (int i = 0; i < count; i++) {
            Fade fade = fades.get(i);
            fade.head.advance(fade.speed);
            if (fade.duration > 0 && ++fade.elapsed >= fade.duration) {
                fade.duration = 0;
                arrived = i;
            }
        }
        if (arrived >= 0) {
            dropOldest(arrived);
            holding = false;
        }
    }

    /** Writes the channels that any of its clips key, {@code ahead} of a tick from now. */
    void apply(float[] channels, float ahead, boolean choose) {
        if (top != null && isPlain()) {
            top.head.sample((double) ahead * top.speed, channels, channels, rootChannel);
        } else if (count > 0 || holding) {
            float[] blended = blend(count, ahead, channels, choose);
            for (int i = 0; i < touchedCount; i++) {
                int c = touched[i];
                channels[c] = Float.isNaN(blended[c]) ? channels[c] : blended[c];
                blended[c] = Float.NaN;
            }
        }
    }

    /** Mixes into scratch and returns that, which the caller must leave all NaN again. */
    private float[] blend(int oldest, float ahead, float[] below, boolean choose) {
        boolean detours = false;
        for (int i = 0; i < oldest; i++) {
            detours |= fades.get(i).turns.mayDetour(choose);
        }
        ChannelLayout layout = evaluator.layout();
        MixScratch scratch = MixScratch.of(layout.size());
        float[] blended = scratch.blended;
        float[] incoming = scratch.incoming;
        listChannels(layout.size(), holding || detours);
        if (holding) {
            System.arraycopy(held, 0, blended, 0, Math.min(held.length, layout.size()));
        }
        for (int i = 0; i < oldest; i++) {
            Fade fade = fades.get(i);
            KeptTurns turns = fade.turns.begin(choose);
            boolean alone = i == 0 && fade.duration == 0 && !listsAll;
            fade.head.sample((double) ahead * fade.speed, below, alone ? blended : incoming, rootChannel);
            float weight = fade.weight(ahead);
            for (int n = 0; !alone && n < touchedCount; n++) {
                int c = touched[n];
                boolean was = !Float.isNaN(blended[c]);
                boolean is = !Float.isNaN(incoming[c]);
                if (was || is || (detours && turns.isDetour(c) && layout.kindOf(c) == ChannelKind.ANGLE)) {
                    blended[c] = layout.kindOf(c)
                            .blend(was ? blended[c] : below[c], is ? incoming[c] : below[c], weight, c, turns);
                    incoming[c] = Float.NaN;
                }
            }
        }
        return blended;
    }

    /** Brings {@code touched} up to date: the channels that its clips key, or all. */
    private void listChannels(int size, boolean all) {
        if (touched.length != size) {
            touched = new int[size];
        } else if (listed && all == listsAll) {
            return;
        }
        BitSet keyed = MixScratch.of(size).touched();
        keyed.set(0, all ? size : 0);
        for (int i = 0; i < count; i++) {
            fades.get(i).head.addChannelsTo(keyed);
        }
        touchedCount = 0;
        for (int c = keyed.nextSetBit(0); c >= 0 && c < size; c = keyed.nextSetBit(c + 1)) {
            touched[touchedCount++] = c;
        }
        listed = true;
        listsAll = all;
    }

    /** Where its clips put a parameter that would otherwise be {@code below}. */
    float parameter(int channel, float ahead, float below) {
        float value = holding && channel < held.length && !Float.isNaN(held[channel]) ? held[channel] : below;
        for (int i = 0; i < count; i++) {
            Fade fade = fades.get(i);
            float keyed = fade.head.parameter(channel, (double) ahead * fade.speed, below);
            value = ChannelKind.NUMBER.blend(value, keyed, fade.weight(ahead), channel, WayRound.DIRECT);
        }
        return value;
    }

    /** How many clips are fading or playing. */
    int count() {
        return count;
    }

    Playhead head(int index) {
        return fades.get(index).head;
    }

    /** Swaps each clip for the one that now has its name. */
    void rebind(Function<String, @Nullable CompiledClip> byName) {
        listed = false;
        for (Fade fade : fades.subList(0, count)) {
            fade.head.rebind(fade.head.clip == null ? null : byName.apply(fade.head.clip.name()));
        }
    }

    /** Moves what it remembers by channel to the channels of a new version of the rig. */
    void carry(ChannelLayout old) {
        held = holding ? evaluator.layout().carried(held, old) : NONE;
        fades.forEach(fade -> fade.turns.carry(old, evaluator.layout()));
    }

    void transfer(StateTransfer state) {
        listed &= !state.isRestoring();
        count = state.count("fades", count, MOST);
        for (int i = 0; i < count; i++) {
            if (i == fades.size()) {
                fades.add(new Fade());
            }
            state.enter("fades", i);
            fades.get(i).transfer(state);
            state.leave();
        }
        top = count == 0 ? null : fades.get(count - 1);
        for (int i = 0; isFading() && i < count; i++) {
            state.enter("turns", i);
            fades.get(i).turns.transfer(state);
            state.leave();
        }
        rootChannel = (int) state.keep(rootChannel);
        holding = state.pass("holding", holding);
        if (holding) {
            held = state.passChannels("held", held);
        }
    }
}
