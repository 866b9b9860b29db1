package org.rig2d.core.internal.playback;

/** Room for a layer's crossfade to work in: two values for each channel. */
final class MixScratch {
    final float[] first;
    final float[] second;

    MixScratch(int channels) {
        first = new float[channels];
        second = new float[channels];
    }
}
