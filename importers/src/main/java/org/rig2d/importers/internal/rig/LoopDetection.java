package org.rig2d.importers.internal.rig;

import java.util.List;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.curve.TrackCurve;

/** Decides how a clip ends, for formats that leave that to the game. */
public final class LoopDetection {
    /** Artists leave a few tracks of a cycle open, such as those of hidden parts. */
    private static final double CLOSED_SHARE = 0.8;

    private LoopDetection() {}

    /** A clip loops if what moves in it ends about where it began. */
    public static LoopMode modeOf(List<Track> tracks) {
        int moving = 0;
        int closed = 0;
        for (Track track : tracks) {
            List<Key> keys = track.keys();
            Value first = keys.get(0).value();
            double reach = keys.stream()
                    .mapToDouble(key -> distance(first, key.value()))
                    .max()
                    .orElse(0);
            if (reach > 1e-4 && !TrackCurve.isStepped(track.property(), first)) {
                double gap = distance(first, keys.get(keys.size() - 1).value());
                moving++;
                gap = track.property().isRotation() ? Math.abs(Math.IEEEremainder(gap, 2 * Math.PI)) : gap;
                closed += gap <= 0.05 * reach ? 1 : 0;
            }
        }
        return closed >= CLOSED_SHARE * moving ? LoopMode.LINEAR : LoopMode.NONE;
    }

    private static double distance(Value one, Value other) {
        double most = 0;
        for (int i = 0; i < Math.max(one.numbers().size(), other.numbers().size()); i++) {
            most = Math.max(most, Math.abs(number(one, i) - number(other, i)));
        }
        return most;
    }

    private static float number(Value value, int index) {
        return index < value.numbers().size() ? value.numbers().get(index) : 0;
    }
}
