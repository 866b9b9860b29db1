package org.rig2d.core.internal.playback;

import java.util.BitSet;

/** Room for one crossfade to work in: two values for each channel, and the channels that its clips key. */
final class MixScratch {
    final float[] first;
    final float[] second;
    final BitSet touched;

    MixScratch(int channels) {
        first = new float[channels];
        second = new float[channels];
        touched = new BitSet(channels);
    }
}
