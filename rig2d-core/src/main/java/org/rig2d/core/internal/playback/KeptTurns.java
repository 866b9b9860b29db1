package org.rig2d.core.internal.playback;

import java.util.Arrays;
import org.rig2d.core.internal.Trig;
import org.rig2d.core.internal.clip.WayRound;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.StateTransfer;

/**
 * The way round that one fade or layer takes for each angle. A mix starts by the direct turn. From then on it takes,
 * of the turns that lead to the same direction, the one nearest to the last tick's, so it never changes sides.
 *
 * <p>Only {@link #keep} changes what is remembered. A choice follows from that and from the clocks at the present tick,
 * so it does not matter how often one is made, and poses up to the next tick follow it.
 */
final class KeptTurns implements WayRound {
    private static final float[] NONE = {};
    /** In turns: a mix that changes by no more than this shows the same. */
    private static final double UNSEEN = 1e-5;
    /** An angle that a cut moves further than this has jumped anyway. */
    private static final float JUMP = Trig.PI / 4;

    /** By channel, the turn at the tick before and at this one; NaN where nothing was mixed. */
    private float[] kept = NONE;

    private float[] chosen = NONE;
    private boolean remembers;
    private boolean choosing;
    private boolean cut;
    /** A hash of the choices that are not the direct turn; 0 if all are. */
    private long detours;

    /** Begins a mix: at the tick, to choose, or else after it, to follow that choice. */
    KeptTurns begin(boolean choose) {
        choosing = choose;
        if (choose) {
            Arrays.fill(chosen, Float.NaN);
            detours = 0;
        }
        return this;
    }

    @Override
    public float turn(int channel, float direct, float weight) {
        if (channel >= kept.length) {
            resize(2 * channel + 1);
        }
        float last = choosing ? kept[channel] : chosen[channel];
        long whole = Float.isNaN(last) ? 0 : (long) Math.rint((last - direct) / Trig.TAU);
        if (choosing && whole != 0) {
            // The detour is dropped wherever that can't be seen, as at a weight of 0 or 1, so turns don't pile up.
            double shown = (double) whole * weight;
            boolean jumped = cut && Math.abs(direct + whole * Trig.TAU - last) > JUMP;
            whole = jumped || Math.abs(shown - Math.rint(shown)) < UNSEEN ? 0 : whole;
            detours = whole == 0 ? detours : (detours * 31 + channel + 1) * 31 + whole;
        }
        float turn = whole == 0 ? direct : (float) (direct + whole * 2 * Math.PI);
        if (choosing) {
            chosen[channel] = turn;
        }
        return turn;
    }

    /** Whether a channel is being taken the long way, which shows even if both its ends are the same. */
    boolean isDetour(int channel) {
        return channel < kept.length && Math.abs(choosing ? kept[channel] : chosen[channel]) > Trig.PI;
    }

    /** Makes the last choice the one that the next goes by. */
    void keep() {
        System.arraycopy(chosen, 0, kept, 0, kept.length);
        remembers = true;
        cut = false;
    }

    void forget() {
        if (remembers) {
            Arrays.fill(kept, Float.NaN);
        }
        remembers = false;
        cut = false;
    }

    /** What lies under the mix has been cut to another pose: angles that jump with it start afresh. */
    void noteCut() {
        cut = true;
    }

    void carry(ChannelLayout old, ChannelLayout changed) {
        kept = remembers ? changed.carried(kept, old) : NONE;
        chosen = kept.clone();
    }

    private void resize(int length) {
        int before = Math.min(length, kept.length);
        kept = Arrays.copyOf(kept, length);
        chosen = Arrays.copyOf(chosen, length);
        Arrays.fill(kept, before, length, Float.NaN);
        Arrays.fill(chosen, before, length, Float.NaN);
    }

    /** A digest needs a fresh choice, and takes in only its detours: the rest follows from the clocks. */
    void transfer(StateTransfer state) {
        if (state.isDigesting()) {
            if (detours != 0) {
                state.pass(detours);
            }
            return;
        }
        if (state.isRestoring()) {
            forget();
        }
        cut = state.pass(cut);
        remembers = state.pass(remembers);
        int length = state.pass(remembers ? kept.length : 0);
        if (length > kept.length) {
            resize(length);
        }
        for (int c = 0; c < length; c++) {
            kept[c] = state.pass(kept[c]);
        }
    }
}
