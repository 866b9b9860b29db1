package org.rig2d.core.internal.playback;

import org.rig2d.core.internal.clip.ChannelKind;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.ChannelLayout;

/** Where a player's clips have each channel at the present tick, and how far a tick they are moving it. It is scratch. */
final class ChannelMotion {
    /** The share of a tick over which a speed is measured. */
    private static final float STEP = 1 / 16f;

    float[] values = {};
    float[] speeds = {};

    /** The speed of root motion. */
    float travelX;

    float travelY;

    int size() {
        return values.length;
    }

    /** Measures the base clips with so many of the layers. */
    void measure(ClipPlayer player, int layers) {
        Evaluator evaluator = player.evaluator();
        ChannelLayout layout = evaluator.layout();
        evaluator.invalidate();
        float[] now = evaluator.mixer().mixUpTo(player, layers, 0);
        if (values.length != now.length) {
            values = new float[now.length];
            speeds = new float[now.length];
        }
        System.arraycopy(now, 0, values, 0, now.length);
        travelX = (float) (player.root().travelUpTo(layers, true, STEP) / STEP);
        travelY = (float) (player.root().travelUpTo(layers, false, STEP) / STEP);
        System.arraycopy(evaluator.mixer().mixUpTo(player, layers, STEP), 0, speeds, 0, now.length);
        float[] later = evaluator.mixer().mixUpTo(player, layers, 2 * STEP);
        for (int c = 0; c < values.length; c++) {
            boolean angle = layout.kindOf(c) == ChannelKind.ANGLE;
            float first = angle ? Trig.wrap(speeds[c] - values[c]) : speeds[c] - values[c];
            float second = angle ? Trig.wrap(later[c] - speeds[c]) : later[c] - speeds[c];
            // A stepped key or a loop's seam in one of the two steps is a jump, and no speed.
            speeds[c] = (Math.abs(first) <= 2 * Math.abs(second) ? first : second) / STEP;
        }
    }
}
