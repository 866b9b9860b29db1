package org.rig2d.studio.internal.sound;

import java.util.Arrays;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;

/** A decoded sound: 16-bit samples in one channel, or in two that alternate, left first. */
public final class Pcm {
    /** The longest sound that is read. */
    public static final int LONGEST_SECONDS = 600;

    private static final int MOST_SAMPLES = 1 << 26;
    private static final int LOWEST_RATE = 4000;
    private static final int HIGHEST_RATE = 384_000;

    private final int rate;
    private final int channels;
    private final short[] samples;

    /** It keeps the array. */
    public Pcm(int rate, int channels, short[] samples) {
        this.rate = rate;
        this.channels = channels;
        this.samples = samples;
    }

    /** Frames a second. */
    public int rate() {
        return rate;
    }

    public int frames() {
        return samples.length / channels;
    }

    public double seconds() {
        return frames() / (double) rate;
    }

    /** From -1 to 1, and 0 outside the sound. Side 0 is the left. */
    public float at(int frame, int side) {
        return frame < 0 || frame >= frames() ? 0 : samples[frame * channels + side % channels] / 32768f;
    }

    /** Both sides as one. */
    public float at(int frame) {
        return (at(frame, 0) + at(frame, 1)) / 2;
    }

    static short sample(double level) {
        return (short) Math.max(-32768, Math.min(32767, Math.round(level * 32768)));
    }

    /** Gathers what a decoder gives, and stops it at the limit. More than two channels become one. */
    static final class Builder {
        private final int rate;
        private final int given;
        private final int kept;
        private final int most;
        private short[] samples = new short[1 << 14];
        private int size;
        private int sum;
        private int summed;

        Builder(int rate, int channels) {
            Checks.that(
                    rate >= LOWEST_RATE && rate <= HIGHEST_RATE,
                    "its sample rate is %d Hz, and must be from %d to %d".formatted(rate, LOWEST_RATE, HIGHEST_RATE));
            Checks.that(channels >= 1 && channels <= 8, "it has %d channels, and may have 1 to 8".formatted(channels));
            this.rate = rate;
            given = channels;
            kept = channels == 2 ? 2 : 1;
            most = Math.min(MOST_SAMPLES, LONGEST_SECONDS * rate * kept);
        }

        boolean isOf(int otherRate, int channels) {
            return rate == otherRate && given == channels;
        }

        void add(short sample) {
            sum += sample;
            if (++summed < given / kept) {
                return;
            }
            if (size == samples.length) {
                if (size >= most) {
                    throw new RigException("it lasts more than %d s, which is the limit; cut it into parts"
                            .formatted(most / rate / kept));
                }
                samples = Arrays.copyOf(samples, Math.min(most, size + size / 2));
            }
            samples[size++] = (short) (sum / summed);
            sum = 0;
            summed = 0;
        }

        /** Little-endian samples. */
        void add(byte[] bytes, int length) {
            for (int i = 0; i + 1 < length; i += 2) {
                add((short) ((bytes[i] & 0xff) | (bytes[i + 1] << 8)));
            }
        }

        int frames() {
            return size / kept;
        }

        /** The frames from {@code first} up to {@code end}. */
        Pcm build(int first, int end) {
            Checks.that(first < end, "it holds no sound");
            return new Pcm(rate, kept, Arrays.copyOfRange(samples, first * kept, end * kept));
        }
    }
}
