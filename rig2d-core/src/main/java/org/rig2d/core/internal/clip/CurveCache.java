package org.rig2d.core.internal.clip;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Track;
import org.rig2d.core.internal.curve.TrackCurve;

/** The fitted pieces of tracks. A rig hands it on to its next version, so an edit refits only the tracks it changed. */
public final class CurveCache {
    private final MemoryBudget allowance = new MemoryBudget();
    private final Map<Track, float[][]> fitted = new IdentityHashMap<>();

    /** A cache with what this one holds of the tracks of {@code clips}. */
    public synchronized CurveCache keeping(List<Clip> clips) {
        CurveCache kept = new CurveCache();
        for (Clip clip : clips) {
            for (Track track : clip.tracks()) {
                float[][] pieces = fitted.get(track);
                if (pieces != null) {
                    kept.fitted.put(track, pieces);
                }
            }
        }
        return kept;
    }

    /** What is left for the rig that this cache belongs to. */
    public MemoryBudget allowance() {
        return allowance;
    }

    /** The pieces of each number of the track. */
    synchronized float[][] piecesOf(Track track) {
        return fitted.computeIfAbsent(track, unfitted -> {
            TrackCurve curve = TrackCurve.of(unfitted);
            float[][] pieces = new float[curve.width()][];
            for (int component = 0; component < pieces.length; component++) {
                pieces[component] = CubicPieces.fit(curve, component, allowance);
            }
            return pieces;
        });
    }
}
