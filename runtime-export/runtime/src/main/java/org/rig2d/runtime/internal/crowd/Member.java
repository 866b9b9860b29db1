package org.rig2d.runtime.internal.crowd;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.playback.PoseSharing;
import org.rig2d.core.internal.rig.Equipment;
import org.rig2d.core.internal.rig.SkinnedBounds;
import org.rig2d.core.internal.rig.StoredPose;
import org.rig2d.core.play.Pose;

/**
 * One instance in a crowd: when it was last posed, and whether it shows.
 *
 * @param <T> what the game knows the instance as
 */
public final class Member<T> {
    /** Successive multiples of the golden ratio spread evenly, so far members don't all fall due in the same frame. */
    private static final double STAGGER = 0.6180339887498949;

    private final T instance;
    private final Evaluator evaluator;

    /** The share of a far frame that has passed. */
    private double phase;

    /** Whether the pose that it last showed is too old to show again. */
    private boolean due = true;

    private boolean far;
    private boolean frozen;
    private boolean waitsForGame;
    private @Nullable RuntimeException failure;
    private PoseOutcome outcome = PoseOutcome.POSED;

    /** Its last pose, if ticks overwrite the instance's own. */
    private @Nullable StoredPose kept;

    private boolean keptIsLast;

    /** Where it stood when last measured, if springs, bodies, equipment or the game may have taken it outside its clips. */
    private @Nullable SkinnedBounds strayed;

    public Member(T instance, Evaluator evaluator, int number) {
        this.instance = instance;
        this.evaluator = evaluator;
        phase = number * STAGGER % 1;
    }

    public T instance() {
        return instance;
    }

    public PoseOutcome outcome() {
        return outcome;
    }

    /** Whether {@link #advance} stopped short, for {@link #finishAdvance} to go on from on the game's thread. */
    public boolean waitsForGame() {
        return waitsForGame;
    }

    /** Runs its ticks, as far as they need no code of the game's. */
    public void advance(double seconds, CrowdView view) {
        if (rides()) {
            return;
        }
        frozen = view.isBeyond(view.freeze, evaluator.placement().matrix());
        far = view.isBeyond(view.near, evaluator.placement().matrix());
        phase += seconds * view.farRate;
        if (phase >= 1) {
            phase -= Math.floor(phase);
            due = true;
        }
        try {
            waitsForGame = !evaluator.startUpdate(seconds, !frozen, !far && outcome != PoseOutcome.CULLED);
        } catch (RuntimeException thrown) {
            // Thrown here, it would leave the members beside this one in the middle of their updates.
            failure = thrown;
            waitsForGame = true;
        }
    }

    public void finishAdvance() {
        waitsForGame = false;
        RuntimeException thrown = failure;
        if (thrown != null) {
            failure = null;
            throw thrown;
        }
        evaluator.finishUpdate();
    }

    /** Brings its pose as far up to date as its distance and the budget call for. */
    public void pose(CrowdView view, PoseCache cache, boolean overBudget) {
        boolean appears = outcome == PoseOutcome.CULLED;
        if (rides() || (view.culls && !isSeen(view))) {
            outcome = PoseOutcome.CULLED;
            return;
        }
        boolean wanted = !frozen && (!far || due);
        if ((wanted && !overBudget) || appears || !showLast()) {
            outcome = cache.show(evaluator);
            due = false;
            keep(far || frozen || overBudget || kept != null);
        } else {
            outcome = frozen ? PoseOutcome.FROZEN : wanted ? PoseOutcome.OVER_BUDGET : PoseOutcome.WAITING;
        }
    }

    /** Then its host updates and draws it. */
    private boolean rides() {
        Equipment equipment = evaluator.buffer().equipment();
        return equipment != null && equipment.rides();
    }

    private boolean isSeen(CrowdView view) {
        if (view.sees(evaluator.program().reach(), evaluator.placement().matrix())) {
            return true;
        }
        if (evaluator.buffer().equipment() == null && PoseSharing.staysWithinItsClips(evaluator)) {
            return false;
        }
        if (strayed == null || (due && !frozen) || outcome != PoseOutcome.CULLED) {
            strayed = strayed == null ? new SkinnedBounds() : strayed;
            strayed.clear();
            strayed.add(evaluator.pose(), null);
            strayed.grow();
            due &= outcome != PoseOutcome.CULLED;
        }
        return view.sees(strayed.box(), evaluator.placement().matrix());
    }

    private boolean showLast() {
        if (evaluator.buffer().isFinished()) {
            return true;
        }
        if (kept == null || !keptIsLast || !kept.fits(evaluator.buffer())) {
            return false;
        }
        evaluator.show(kept);
        return true;
    }

    private void keep(boolean mayBeNeeded) {
        keptIsLast = mayBeNeeded && PoseSharing.isPosedOnTicks(evaluator);
        if (keptIsLast && kept != null && kept.fits(evaluator.buffer())) {
            kept.take(evaluator.buffer());
        } else if (keptIsLast) {
            kept = new StoredPose(evaluator.buffer());
        }
    }

    /** The pose to draw, at the instance's present placement. */
    public Pose shown() {
        return evaluator.lastPose();
    }
}
