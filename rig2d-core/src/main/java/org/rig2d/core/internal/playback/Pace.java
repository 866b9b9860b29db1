package org.rig2d.core.internal.playback;

import org.rig2d.core.internal.clip.BlendMix;
import org.rig2d.core.internal.rig.StateTransfer;

/**
 * How long each step takes in a blend space that keeps step. A playhead gives each an equal share of the pass, so that its
 * place means the same at any weights, and goes through that share as fast as the step's own time calls for.
 */
final class Pace {
    /** The share of the pass's time that has gone at each step, from 0 to 1. */
    private double[] shares = {};

    void measure(BlendMix blend, int steps) {
        shares = shares.length == steps + 1 ? shares : new double[steps + 1];
        blend.shareOut(shares);
    }

    /** The ticks of play that lead to a place, in passes of that length. */
    double timeAt(double place, double length) {
        int steps = shares.length - 1;
        double pass = Math.floor(place / length);
        double step = (place / length - pass) * steps;
        int whole = Math.min(steps - 1, (int) step);
        return (pass + shares[whole] + (step - whole) * (shares[whole + 1] - shares[whole])) * length;
    }

    /** The place that so many ticks of play lead to. */
    double placeAt(double time, double length) {
        int steps = shares.length - 1;
        double pass = Math.floor(time / length);
        double share = time / length - pass;
        int whole = 0;
        while (whole < steps - 1 && shares[whole + 1] <= share) {
            whole++;
        }
        double span = shares[whole + 1] - shares[whole];
        return (pass + (whole + (span > 0 ? (share - shares[whole]) / span : 0)) / steps) * length;
    }

    void transfer(StateTransfer state, int steps) {
        shares = shares.length == steps + 1 ? shares : new double[steps + 1];
        state.pass("pace", shares);
        for (int i = 0; i < steps; i++) {
            state.check("pace", shares[0] == 0 && shares[i] <= shares[i + 1] && shares[steps] == 1);
        }
    }
}
