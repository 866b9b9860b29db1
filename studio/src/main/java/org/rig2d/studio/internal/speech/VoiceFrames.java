package org.rig2d.studio.internal.speech;

import java.util.stream.IntStream;
import org.rig2d.studio.internal.sound.Pcm;

/** What a recording sounds like every 10 ms: how loud, how voiced, and where the mouth resonates. */
final class VoiceFrames {
    static final double STEP = 0.01;

    private static final int RATE = 10_000;
    private static final int HOP = 100;
    private static final int WINDOW = 300;
    private static final int SHORTEST_PERIOD = RATE / 450;
    private static final int LONGEST_PERIOD = RATE / 60;
    /** A pair of poles for each of the five resonances below 5 kHz, and one for the voice's own slope. */
    private static final int POLES = 12;

    private static final double WIDEST_RESONANCE = 500;

    final int count;
    /** In dB, of all frequencies above a rumble. */
    final double[] level;
    /** In dB, of the band from about 500 Hz to 5 kHz, which falls when the lips shut. */
    final double[] mouthLevel;
    /** In dB, of the band from 200 Hz to 2 kHz, which holds most of a vowel and little of a hiss. */
    final double[] vowelLevel;
    /** From 0 for noise to 1 for a pure tone. */
    final double[] voicing;
    /** These three are in Hz. A resonance that was not found is 0. */
    final double[] pitch;

    final double[] first;
    final double[] second;

    VoiceFrames(Pcm pcm) {
        float[] voice = resampled(pcm);
        count = voice.length / HOP + 1;
        level = new double[count];
        mouthLevel = new double[count];
        vowelLevel = new double[count];
        float[] band = vowelBand(voice);
        voicing = new double[count];
        pitch = new double[count];
        first = new double[count];
        second = new double[count];
        double[] taper = IntStream.range(0, WINDOW)
                .mapToDouble(i -> 0.54 - 0.46 * StrictMath.cos(2 * Math.PI * i / (WINDOW - 1)))
                .toArray();
        double[] plain = new double[WINDOW + LONGEST_PERIOD];
        double[] bright = new double[WINDOW];
        for (int frame = 0; frame < count; frame++) {
            for (int i = 0; i < plain.length; i++) {
                plain[i] = at(voice, frame * HOP - plain.length / 2 + i);
            }
            for (int i = 0, at = frame * HOP - WINDOW / 2; i < WINDOW; i++, at++) {
                bright[i] = taper[i] * (at(voice, at) - 0.97 * at(voice, at - 1));
            }
            level[frame] = levelAt(pcm, frame);
            mouthLevel[frame] = decibels(product(bright, WINDOW, 0) / WINDOW);
            double power = 0;
            for (int i = 0; i < WINDOW; i++) {
                double sample = taper[i] * at(band, frame * HOP - WINDOW / 2 + i);
                power += sample * sample;
            }
            // A Hamming window keeps 0.4 of the power.
            vowelLevel[frame] = decibels(power / WINDOW / 0.4);
            findPitch(frame, plain);
            findResonances(frame, bright);
        }
    }

    private static float at(float[] samples, int index) {
        return index < 0 || index >= samples.length ? 0 : samples[index];
    }

    private static double decibels(double power) {
        return 10 * StrictMath.log10(power + 1e-12);
    }

    /** The variance over 16 ms, which leaves out a steady offset. */
    private static double levelAt(Pcm pcm, int frame) {
        int size = (int) (0.016 * pcm.rate());
        int from = Math.max(0, Math.min(pcm.frames() - size, (int) (frame * STEP * pcm.rate()) - size / 2));
        double sum = 0;
        double squares = 0;
        for (int i = from; i < from + size; i++) {
            sum += pcm.at(i);
            squares += pcm.at(i) * pcm.at(i);
        }
        return decibels(Math.max(0, squares / size - sum * sum / size / size));
    }

    /** Through a windowed sinc, and without what lies below 60 Hz. */
    private static float[] resampled(Pcm pcm) {
        double step = pcm.rate() / (double) RATE;
        double stretch = Math.max(1, step);
        int lobes = 8;
        int fine = 64;
        double[] kernel = IntStream.rangeClosed(0, lobes * fine)
                .mapToDouble(i -> Math.PI * i / fine)
                .map(x -> x == 0 ? 1 : StrictMath.sin(x) / x * (0.5 + 0.5 * StrictMath.cos(x / lobes)))
                .toArray();
        float[] out = new float[(int) (pcm.frames() / step)];
        double drift = 0;
        for (int i = 0; i < out.length; i++) {
            double sum = 0;
            for (int at = (int) Math.ceil(i * step - lobes * stretch); at < i * step + lobes * stretch; at++) {
                sum += pcm.at(at) * kernel[(int) (Math.abs(at - i * step) / stretch * fine + 0.5)];
            }
            drift += 0.037 * (sum / stretch - drift);
            out[i] = (float) (sum / stretch - drift);
        }
        return out;
    }

    /** One pole takes out what lies below 200 Hz, and two moving averages what lies above 2 kHz. */
    private static float[] vowelBand(float[] voice) {
        float[] band = new float[voice.length];
        double low = 0;
        for (int i = 0; i < voice.length; i++) {
            double smooth =
                    (at(voice, i - 2) + 2 * at(voice, i - 1) + 3 * voice[i] + 2 * at(voice, i + 1) + at(voice, i + 2))
                            / 9;
            low += 0.12 * (smooth - low);
            band[i] = (float) (smooth - low);
        }
        return band;
    }

    private static double product(double[] samples, int size, int lag) {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += samples[i] * samples[i + lag];
        }
        return sum;
    }

    /** The period at which the sound is most like itself. A multiple of it must be clearly better to be taken. */
    private void findPitch(int frame, double[] samples) {
        double own = product(samples, WINDOW, 0);
        double shifted = own;
        for (int lag = 1; lag < LONGEST_PERIOD && own > 1e-9; lag++) {
            shifted += samples[WINDOW + lag - 1] * samples[WINDOW + lag - 1] - samples[lag - 1] * samples[lag - 1];
            double likeness =
                    lag < SHORTEST_PERIOD ? 0 : product(samples, WINDOW, lag) / Math.sqrt(own * shifted + 1e-18);
            if (likeness > voicing[frame] + (lag * pitch[frame] < 1.3 * RATE ? 0 : 0.08)) {
                voicing[frame] = likeness;
                pitch[frame] = RATE / (double) lag;
            }
        }
    }

    /** The two lowest sharp poles of a linear prediction of the samples. */
    private void findResonances(int frame, double[] samples) {
        if (level[frame] < -80) {
            return;
        }
        double[][] poles = roots(predictor(samples));
        double[] sharp = IntStream.range(0, POLES)
                .filter(i ->
                        -StrictMath.log(StrictMath.hypot(poles[0][i], poles[1][i])) * RATE / Math.PI < WIDEST_RESONANCE)
                .mapToDouble(i -> StrictMath.atan2(poles[1][i], poles[0][i]) * RATE / (2 * Math.PI))
                .filter(hertz -> hertz > 180 && hertz < 3600)
                .sorted()
                .toArray();
        if (sharp.length >= 2) {
            first[frame] = sharp[0];
            second[frame] = sharp[1];
        }
    }

    /** Levinson and Durbin's recursion: the coefficients of z^n + a1 z^(n-1) + ... + an. */
    private static double[] predictor(double[] samples) {
        double[] correlation = IntStream.rangeClosed(0, POLES)
                .mapToDouble(lag -> product(samples, WINDOW - lag, lag))
                .toArray();
        double[] a = new double[POLES + 1];
        a[0] = 1;
        double error = correlation[0] * (1 + 1e-6) + 1e-18;
        for (int order = 1; order <= POLES; order++) {
            double sum = 0;
            for (int i = 0; i < order; i++) {
                sum += a[i] * correlation[order - i];
            }
            double reflection = -sum / error;
            double[] before = a.clone();
            for (int i = 1; i <= order; i++) {
                a[i] += reflection * before[order - i];
            }
            error *= 1 - reflection * reflection;
        }
        return a;
    }

    /** Durand and Kerner's iteration, z -= p(z) / product of (z - the other roots). Real parts, then imaginary ones. */
    private static double[][] roots(double[] a) {
        double[] re = IntStream.range(0, POLES)
                .mapToDouble(i -> 0.9 * StrictMath.cos(2 * Math.PI * (i + 0.4) / POLES))
                .toArray();
        double[] im = IntStream.range(0, POLES)
                .mapToDouble(i -> 0.9 * StrictMath.sin(2 * Math.PI * (i + 0.4) / POLES))
                .toArray();
        double moved = 1;
        for (int round = 0; round < 60 && moved > 1e-5; round++) {
            moved = 0;
            for (int i = 0; i < POLES; i++) {
                double pr = 1;
                double pi = 0;
                double qr = 1;
                double qi = 0;
                for (int k = 0; k < POLES; k++) {
                    double next = pr * re[i] - pi * im[i] + a[k + 1];
                    pi = pr * im[i] + pi * re[i];
                    pr = next;
                    if (k != i) {
                        next = qr * (re[i] - re[k]) - qi * (im[i] - im[k]);
                        qi = qr * (im[i] - im[k]) + qi * (re[i] - re[k]);
                        qr = next;
                    }
                }
                double size = qr * qr + qi * qi + 1e-30;
                double dr = (pr * qr + pi * qi) / size;
                double di = (pi * qr - pr * qi) / size;
                re[i] -= dr;
                im[i] -= di;
                moved += Math.abs(dr) + Math.abs(di);
            }
        }
        return new double[][] {re, im};
    }
}
