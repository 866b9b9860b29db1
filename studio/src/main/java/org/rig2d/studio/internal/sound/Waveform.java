package org.rig2d.studio.internal.sound;

/** A sound's loudest samples, over blocks of time, for drawing it at any zoom. */
public final class Waveform {
    private static final int BLOCK = 128;

    private final Pcm pcm;
    private final float[] peaks;
    private final float loudest;

    public Waveform(Pcm pcm) {
        this.pcm = pcm;
        peaks = new float[pcm.frames() / BLOCK + 1];
        float most = 0.05f;
        for (int block = 0; block < peaks.length; block++) {
            peaks[block] = samplePeak(block * BLOCK, (block + 1) * BLOCK);
            most = Math.max(most, peaks[block]);
        }
        loudest = most;
    }

    public Pcm pcm() {
        return pcm;
    }

    /** From 0 to 1 for the sound's loudest, between two times. */
    public float peak(double from, double to) {
        int first = (int) Math.max(0, Math.min(pcm.frames(), from * pcm.rate()));
        int end = (int) Math.max(0, Math.min(pcm.frames(), to * pcm.rate() + 1));
        if (end - first < 2 * BLOCK) {
            return samplePeak(first, end) / loudest;
        }
        float peak = 0;
        for (int block = first / BLOCK; block < end / BLOCK; block++) {
            peak = Math.max(peak, peaks[block]);
        }
        return peak / loudest;
    }

    private float samplePeak(int first, int end) {
        float peak = 0;
        for (int frame = first; frame < end; frame++) {
            peak = Math.max(peak, Math.max(Math.abs(pcm.at(frame, 0)), Math.abs(pcm.at(frame, 1))));
        }
        return peak;
    }
}
