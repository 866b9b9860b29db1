package org.rig2d.core.internal.playback;

import java.util.Arrays;
import org.rig2d.core.internal.clip.ChannelKind;
import org.rig2d.core.internal.clip.WayRound;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.StateTransfer;

/**
 * The way round that one fade or layer takes for each angle. A mix starts by the direct turn. From then on it
 * follows each of its two ends by the short way from where that was a tick before, so it never changes sides.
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

    /** Safely short of half a turn. */
    private static final float NEAR = 3;

    /** No two angles lie closer among the channels than this, so a channel divided by it is a slot of its own. */
    private static final int SPACING = PoseBuffer.SKEW - PoseBuffer.ANGLE;

    /** By slot, the angle that the mix began from and its turn; NaN where nothing was mixed. */
    private static final class Turns {
        float[] from = NONE;
        float[] turn = NONE;

        /** False only if no turn is more than half way round. */
        boolean wide;

        /** False only if all are NaN. */
        boolean used;

        void clear() {
            if (used) {
                Arrays.fill(turn, Float.NaN);
            }
            wide = false;
            used = false;
        }

        void resize(int length) {
            int before = turn.length;
            from = Arrays.copyOf(from, length);
            turn = Arrays.copyOf(turn, length);
            Arrays.fill(turn, Math.min(before, length), length, Float.NaN);
        }
    }

    /** At the tick before, and at this one. */
    private Turns kept = new Turns();

    private Turns chosen = new Turns();
    private boolean remembers;
    private boolean choosing;
    private boolean cut;
    /** A hash of the choices that are not the direct turn; 0 if all are. */
    private long detours;

    /** Begins a mix: at the tick, to choose, or else after it, to follow that choice. */
    KeptTurns begin(boolean choose) {
        choosing = choose;
        if (choose) {
            chosen.clear();
            detours = 0;
        }
        return this;
    }

    @Override
    public float turn(int channel, float from, float direct, float weight) {
        int slot = channel / SPACING;
        if (slot >= kept.turn.length) {
            resize(slot + slot / 4 + 1);
        }
        Turns before = choosing ? kept : chosen;
        float last = before.turn[slot];
        long whole = 0;
        float moved = from - before.from[slot];
        // Where both ends have moved little, as they nearly always have, the direct turn follows on from the last.
        if (Math.abs(moved) + Math.abs(direct - last) >= NEAR) {
            float followed = last + Trig.wrap(moved + direct - last) - Trig.wrap(moved);
            whole = (long) Math.rint((followed - direct) / Trig.TAU);
        }
        if (choosing && whole != 0) {
            // The detour is dropped wherever that can't be seen, as at a weight of 0 or 1, so turns don't pile up.
            double shown = (double) whole * weight;
            boolean jumped = cut && Math.abs(direct + whole * Trig.TAU - last) > JUMP;
            whole = jumped || Math.abs(shown - Math.rint(shown)) < UNSEEN ? 0 : whole;
            detours = whole == 0 ? detours : (detours * 31 + channel + 1) * 31 + whole;
        }
        float turn = whole == 0 ? direct : (float) (direct + whole * 2 * Math.PI);
        if (choosing) {
            chosen.used = true;
            chosen.from[slot] = from;
            chosen.turn[slot] = turn;
            chosen.wide |= Math.abs(turn) > Trig.PI;
        }
        return turn;
    }

    /** Whether an angle is being taken the long way, which shows even if both its ends are the same. */
    boolean isDetour(int channel) {
        int slot = channel / SPACING;
        return slot < kept.turn.length && Math.abs((choosing ? kept : chosen).turn[slot]) > Trig.PI;
    }

    /** Whether {@link #isDetour} may hold for any angle in a mix that is about to {@link #begin}. */
    boolean mayDetour(boolean choose) {
        return (choose ? kept : chosen).wide;
    }

    /** Makes the last choice the one that the next goes by. That must be made before any other use. */
    void keep() {
        Turns last = chosen;
        chosen = kept;
        kept = last;
        remembers = true;
        cut = false;
    }

    void forget() {
        if (remembers) {
            kept.clear();
        }
        remembers = false;
        cut = false;
    }

    /** What lies under the mix has been cut to another pose: angles that jump with it start afresh. */
    void noteCut() {
        cut = true;
    }

    void carry(ChannelLayout old, ChannelLayout changed) {
        kept.from = remembers ? carried(kept.from, old, changed) : NONE;
        kept.turn = remembers ? carried(kept.turn, old, changed) : NONE;
        chosen.resize(kept.turn.length);
    }

    private static float[] carried(float[] slots, ChannelLayout old, ChannelLayout changed) {
        float[] byChannel = new float[Math.min(old.size(), SPACING * slots.length)];
        for (int c = 0; c < byChannel.length; c++) {
            byChannel[c] = old.kindOf(c) == ChannelKind.ANGLE ? slots[c / SPACING] : Float.NaN;
        }
        float[] moved = changed.carried(byChannel, old);
        float[] bySlot = new float[moved.length / SPACING + 1];
        Arrays.fill(bySlot, Float.NaN);
        for (int c = 0; c < moved.length; c++) {
            if (changed.kindOf(c) == ChannelKind.ANGLE) {
                bySlot[c / SPACING] = moved[c];
            }
        }
        return bySlot;
    }

    private void resize(int length) {
        kept.resize(length);
        chosen.resize(length);
    }

    /** A digest needs a fresh choice, and takes in only its detours: the rest follows from the clocks. */
    void transfer(StateTransfer state) {
        if (state.isDigesting()) {
            if (detours != 0) {
                state.keep(detours);
            }
            return;
        }
        if (state.isRestoring()) {
            forget();
        }
        cut = state.pass("cut", cut);
        remembers = state.pass("remembers", remembers);
        if (remembers) {
            kept.from = state.passAngles("from", kept.from, SPACING);
            kept.turn = state.passAngles("turn", kept.turn, SPACING);
            kept.wide = true;
            kept.used = true;
            state.check("turn", kept.from.length == kept.turn.length);
            chosen.resize(kept.turn.length);
        }
    }
}
