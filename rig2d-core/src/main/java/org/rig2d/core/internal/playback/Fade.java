package org.rig2d.core.internal.playback;

import org.rig2d.core.Floats;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.internal.rig.StateTransfer;

/** A base clip, and how far it has faded in over everything older. */
final class Fade {
    final Playhead head = new Playhead();
    final KeptTurns turns = new KeptTurns();
    /** The speed that it keeps once it is on its way out. */
    float speed;
    /** In ticks; the duration is 0 once it has arrived. */
    double elapsed;

    double duration;
    Ease ease = Ease.LINEAR;
    /** Pairs of progress and weight that replace the ease, or empty. */
    Floats curve = Floats.EMPTY;

    float weight(double ahead) {
        if (elapsed + ahead >= duration) {
            return 1;
        }
        float u = (float) ((elapsed + ahead) / duration);
        return Math.max(0, Math.min(1, curve.isEmpty() ? ease.apply(u) : alongCurve(u)));
    }

    private float alongCurve(float u) {
        int next = 2;
        while (next < curve.size() - 2 && curve.get(next) < u) {
            next += 2;
        }
        float share = (u - curve.get(next - 2)) / (curve.get(next) - curve.get(next - 2));
        return curve.get(next - 1) + (curve.get(next + 1) - curve.get(next - 1)) * share;
    }

    void setSpeed(float changed) {
        speed = changed;
        head.face(changed);
        // A clip that has finished at one end plays again once it is turned away from that end.
        head.finished &= changed == 0 || changed > 0 == head.at > 0;
    }

    /** Makes a loop stop at the end of its pass. One that has only just {@code wrapped} has ended its pass already. */
    void finishPass(float playerSpeed, boolean wrapped) {
        double pass = head.pass(wrapped ? head.at - playerSpeed : head.at);
        boolean returning = head.loop == LoopMode.PINGPONG && Playhead.isOdd(pass);
        speed = returning ? -playerSpeed : playerSpeed;
        head.at = wrapped ? (speed > 0 ? head.length() : 0) : head.inClip(head.at);
        head.loop = LoopMode.NONE;
    }

    void transfer(StateTransfer state) {
        head.transfer(state);
        speed = state.passFactor("speed", speed);
        elapsed = state.pass("elapsed", elapsed);
        duration = state.pass("duration", duration);
        ease = state.pass("ease", ease, Ease.values());
        curve = state.pass("curve", curve, curve.hashCode(), Floats::toArray, field -> Floats.of(field.floats()));
        state.check("curve", curve.size() % 2 == 0 && curve.size() != 2);
    }
}
