package org.rig2d.core.internal.clip;

import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.curve.DeformCurve;
import org.rig2d.core.internal.curve.TrackCurve;

/** A compiled deform track: each key's offsets, laid out like the mesh's channels. */
final class DeformLane {
    final int node;

    final int channel;
    private final TrackCurve curve;
    private final DeformCurve weights;
    private final float[][] keyed;
    /** For each segment that has them, the terms before and after its two keys. */
    private final float[][] outer;

    DeformLane(Track track, int node, int channel, TrackBinding binding) {
        this.node = node;
        this.channel = channel;
        curve = TrackCurve.of(track);
        weights = new DeformCurve(curve);
        keyed = track.keys().stream()
                .map(key -> binding.offsetsOf(node, (Value.Deform) key.value()))
                .toArray(float[][]::new);
        outer = new float[2 * keyed.length][];
        for (int segment = 0; segment < keyed.length - 1; segment++) {
            if (weights.hasOuterTerms(segment)) {
                outer[2 * segment] = binding.offsetsOf(node, weights.term(segment, DeformCurve.BEFORE));
                outer[2 * segment + 1] = binding.offsetsOf(node, weights.term(segment, DeformCurve.AFTER));
            }
        }
    }

    /** How many channels it has. */
    int width() {
        return keyed[0].length;
    }

    /** The channel after its last. */
    int end() {
        return channel + width();
    }

    boolean isStill() {
        return keyed.length == 1;
    }

    /** For reading only. */
    float[] firstKey() {
        return keyed[0];
    }

    /** Sets each channel to {@code kept} times what it holds plus {@code weight} times the deform. */
    void apply(float time, float[] channels, float kept, float weight) {
        if (isStill() && kept == 1 && weight > 0) {
            add(keyed[0], weight, channels);
            return;
        }
        int segment = curve.segmentAt(time);
        boolean moving = curve.isBetweenKeys(segment);
        double u = moving ? curve.share(segment, time) : 0;
        float[] from = keyed[Math.max(0, segment)];
        float[] to = moving ? keyed[segment + 1] : from;
        boolean curved = moving && weights.hasOuterTerms(segment);
        float toWeight = moving ? weight * weights.weight(segment, DeformCurve.TO, u) : 0;
        float fromWeight = curved ? weight * weights.weight(segment, DeformCurve.FROM, u) : weight - toWeight;
        if (kept == 0) {
            for (int i = 0; i < from.length; i++) {
                channels[channel + i] = fromWeight * from[i] + toWeight * to[i];
            }
        } else {
            for (int i = 0; i < from.length; i++) {
                channels[channel + i] = kept * channels[channel + i] + fromWeight * from[i] + toWeight * to[i];
            }
        }
        if (curved) {
            add(outer[2 * segment], weight * weights.weight(segment, DeformCurve.BEFORE, u), channels);
            add(outer[2 * segment + 1], weight * weights.weight(segment, DeformCurve.AFTER, u), channels);
        }
    }

    private void add(float[] offsets, float weight, float[] channels) {
        for (int i = 0; i < offsets.length; i++) {
            channels[channel + i] += weight * offsets[i];
        }
    }
}
