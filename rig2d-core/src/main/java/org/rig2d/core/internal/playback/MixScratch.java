package org.rig2d.core.internal.playback;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Room for mixes to work in. Each thread has one for all instances, so it stays in the cache. No code of the game's runs
 * while it is in use.
 */
final class MixScratch {
    private static final ThreadLocal<MixScratch> OF_THREAD = new ThreadLocal<>();

    /** For the base clips' fades, which must leave them all NaN again. */
    final float[] blended;

    final float[] incoming;

    /** For a layer's crossfade. */
    final float[] first;

    final float[] second;

    /** For a mix whose values nobody reads. */
    final float[] discarded;

    private final BitSet touched = new BitSet();

    private MixScratch(int channels) {
        blended = new float[channels];
        Arrays.fill(blended, Float.NaN);
        incoming = blended.clone();
        first = new float[channels];
        second = new float[channels];
        discarded = new float[channels];
    }

    /** For at least so many channels. */
    static MixScratch of(int channels) {
        MixScratch scratch = OF_THREAD.get();
        if (scratch == null || scratch.first.length < channels) {
            scratch = new MixScratch(channels);
            OF_THREAD.set(scratch);
        }
        return scratch;
    }

    /** For the channels that a mix visits; it is empty. */
    BitSet touched() {
        touched.clear();
        return touched;
    }
}
