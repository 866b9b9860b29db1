package org.rig2d.export.internal.video;

import java.util.stream.IntStream;

/** A video's size, and its frame rate as a fraction. */
record VideoShape(int width, int height, int ticksASecond, int ticksAFrame) {
    /** The rate is kept to a thousandth, but 23.976, 29.97 and their kin are television's n / 1.001. */
    static VideoShape of(int width, int height, double fps) {
        int ticksAFrame =
                IntStream.of(24, 30, 48, 60, 120).anyMatch(whole -> Math.abs(fps - whole / 1.001) < 5e-4) ? 1001 : 1000;
        return new VideoShape(width, height, (int) Math.round(fps * ticksAFrame), ticksAFrame);
    }

    double fps() {
        return ticksASecond / (double) ticksAFrame;
    }
}
