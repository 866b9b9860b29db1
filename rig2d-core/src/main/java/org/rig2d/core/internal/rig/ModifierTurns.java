package org.rig2d.core.internal.rig;

import java.util.Arrays;
import org.rig2d.core.internal.math.Trig;

/**
 * The way round that one instance's modifiers take while they mix two angles in part. The short way changes sides as
 * the angles pass half a turn apart, which would make the bone jump, so the turns made since the mix began are counted.
 *
 * <p>Counted turns must not outlast their cause: after a somersault, a bone at half mix would face backward for good. So
 * once the way is nearly a whole turn and has stopped growing, the count is dropped and the difference eases out.
 */
public final class ModifierTurns {
    /** For each slot: the way as the solver gave it, or NaN; the turns to add; and the difference that is easing out. */
    private static final int STRIDE = 3;

    private static final float LONGEST_AT_REST = 0.75f * Trig.TAU;

    /** The difference shows times mix·(1 − mix), so this is at most 2° a tick. */
    private static final float EASING = 4 * Trig.PI / 90;

    private static final float NEARLY_OPPOSITE = 0.9f * Trig.PI;

    private static final float[] NONE = {};

    private final int size;

    /** As of the last tick, and as the present pose would leave it. Both are empty until a tick needs them. */
    private float[] kept = NONE;

    private float[] next = NONE;
    private boolean following;
    private boolean wound;
    private boolean nearlyOpposite;

    ModifierTurns(int slots) {
        size = STRIDE * slots;
    }

    /**
     * What to add to an angle that has gone the share {@code mix} of {@code way}; nearly always 0.
     *
     * @param ticks the time since the last tick that was kept
     */
    float extra(int slot, float way, float mix, float ticks) {
        if (next.length == 0) {
            return 0;
        }
        int at = STRIDE * slot;
        float part = mix - (float) Math.floor(mix);
        next[at] = way;
        if (part == 0) {
            next[at + 1] = 0;
            next[at + 2] = 0;
            return 0;
        }
        nearlyOpposite |= Math.abs(Trig.wrap(way)) > NEARLY_OPPOSITE;
        float change = way - kept[at];
        float step = Trig.wrap(change);
        boolean carriesOn = following && !Float.isNaN(step);
        float turns = carriesOn ? kept[at + 1] + (float) Math.rint((step - change) / Trig.TAU) : 0;
        float rest = carriesOn ? kept[at + 2] : 0;
        rest = Math.copySign(Math.max(0, Math.abs(rest) - EASING * ticks), rest);
        float extra = turns * Trig.TAU * mix + rest * part * (1 - part);
        if (turns != 0 && step * turns <= 0 && Math.abs(way + turns * Trig.TAU) > LONGEST_AT_REST) {
            turns = 0;
            rest = Trig.wrap(extra) / (part * (1 - part));
        }
        next[at + 1] = turns;
        next[at + 2] = rest;
        return extra;
    }

    /** Call before a pose that will be {@linkplain #keep kept}. */
    public void open() {
        if (next.length != size) {
            kept = new float[size];
            next = new float[size];
        }
        Arrays.fill(next, Float.NaN);
        nearlyOpposite = false;
    }

    /** Makes the pose since {@link #open} the one that later poses carry on from. */
    public void keep() {
        System.arraycopy(next, 0, kept, 0, size);
        following = true;
        wound = false;
        for (int at = 0; at < size; at += STRIDE) {
            wound |= isWound(at);
        }
    }

    private boolean isWound(int at) {
        return Math.abs(kept[at + 1]) + Math.abs(kept[at + 2]) > 0;
    }

    /** Every mix takes the short way from here on. */
    public void forget() {
        following = false;
        wound = false;
    }

    /** Whether it has kept the last tick. */
    public boolean isFollowing() {
        return following;
    }

    /** Whether any mix is off its short way. */
    public boolean isWound() {
        return wound;
    }

    /** Whether, at the last tick, any mix was off its short way or close to leaving it. */
    public boolean isAtRisk() {
        return wound || nearlyOpposite;
    }

    /** While every way is the short one it follows from the pose, and a digest leaves it out. */
    public void transfer(StateTransfer state) {
        if (!state.isDigesting()) {
            following = state.pass("following", following);
            wound = state.pass("wound", wound);
        }
        if (state.isDigesting() ? wound : following) {
            open();
            state.pass("turns", kept);
        }
    }
}
