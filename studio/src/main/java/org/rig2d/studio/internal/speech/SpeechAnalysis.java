package org.rig2d.studio.internal.speech;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.sound.Pcm;

/**
 * Finds mouth shapes in a recording, in any language. Silence rests, hiss shows the teeth, a dip shuts the lips, and a vowel
 * is told by its two lowest resonances: the first rises as the jaw opens, and the second falls as the lips round.
 */
public final class SpeechAnalysis {
    /** A shape, and the resonances in Hz of a vowel that has it, in a man's voice. */
    private record Vowel(MouthShape shape, double first, double second) {}

    private static final List<Vowel> VOWELS = List.of(
            new Vowel(MouthShape.SPREAD, 280, 2250),
            new Vowel(MouthShape.SPREAD, 400, 2000),
            new Vowel(MouthShape.HALF_OPEN, 550, 1800),
            new Vowel(MouthShape.HALF_OPEN, 500, 1450),
            new Vowel(MouthShape.OPEN, 730, 1550),
            new Vowel(MouthShape.OPEN, 720, 1120),
            new Vowel(MouthShape.OPEN, 650, 1280),
            new Vowel(MouthShape.ROUND, 500, 850),
            new Vowel(MouthShape.PUCKER, 320, 850),
            new Vowel(MouthShape.PUCKER, 320, 1350));

    /** A shorter silence is a consonant, and no pause. In steps, as are the next two. */
    private static final int SHORTEST_PAUSE = 13;
    /** A shorter sound between pauses is a click. */
    private static final int SHORTEST_WORD = 5;
    /** A shape that is held for less than two frames flickers. */
    private static final int SHORTEST_SHAPE = 6;
    /** What a change of shape must gain, against costs of up to 1 for each step. */
    private static final double CHANGE = 0.8;
    /** How many dB below its neighbours a voiced sound is a consonant. */
    private static final double DIP = 10;
    /** A mouth moves a little before it is heard. */
    private static final double LEAD = 0.015;

    private final VoiceFrames frames;
    private final boolean[] heard;
    private final double voiceScale;

    private SpeechAnalysis(Pcm pcm) {
        frames = new VoiceFrames(pcm);
        heard = heard();
        double[] pitches = IntStream.range(0, frames.count)
                .filter(i -> heard[i] && frames.voicing[i] > 0.7)
                .mapToDouble(i -> frames.pitch[i])
                .toArray();
        // A higher voice comes from a shorter throat, whose resonances are higher too.
        voiceScale =
                pitches.length == 0 ? 1 : Math.max(1, Math.min(1.3, StrictMath.pow(share(pitches, 0.5) / 120, 0.22)));
    }

    public static Speech of(Pcm pcm) {
        SpeechAnalysis analysis = new SpeechAnalysis(pcm);
        List<Speech.Cue> cues = new ArrayList<>();
        for (int[] phrase : analysis.phrases()) {
            analysis.addShapes(phrase[0], phrase[1], cues);
            cues.add(new Speech.Cue(phrase[1] * VoiceFrames.STEP, MouthShape.REST));
        }
        return new Speech(cues, pcm.seconds());
    }

    private static double share(double[] values, double below) {
        return Arrays.stream(values).sorted().toArray()[(int) (below * (values.length - 1))];
    }

    /** The steps that stand clear of the room's noise, and are not far below the voice. */
    private boolean[] heard() {
        double peak = share(frames.level, 1);
        double loud = share(
                Arrays.stream(frames.level).filter(level -> level >= peak - 35).toArray(), 0.9);
        double[] recorded =
                Arrays.stream(frames.level).filter(level -> level > -100).toArray();
        boolean hasDeadSilence = recorded.length < 0.9 * frames.count;
        double noise = hasDeadSilence ? -100 : share(recorded, 0.05);
        double least = Math.max(-75, Math.max(loud - 36, Math.min(noise + 8, loud - 10)));
        boolean[] above = new boolean[frames.count];
        for (int i = 0; i < frames.count; i++) {
            above[i] = frames.level[i] > least;
        }
        return above;
    }

    /** The first step of each, and the one after its last. */
    private List<int[]> phrases() {
        List<int[]> phrases = new ArrayList<>();
        for (int i = 0; i < frames.count; i++) {
            if (heard[i] && (phrases.isEmpty() || i - phrases.get(phrases.size() - 1)[1] >= SHORTEST_PAUSE)) {
                phrases.add(new int[] {i, i + 1});
            } else if (heard[i]) {
                phrases.get(phrases.size() - 1)[1] = i + 1;
            }
        }
        for (int[] phrase : phrases) {
            while (phrase[1] > phrase[0] && isEcho(phrase[1] - 1)) {
                phrase[1]--;
            }
        }
        return Lists.filter(phrases, phrase -> phrase[1] - phrase[0] >= SHORTEST_WORD);
    }

    /** A voice that is far below what it just was is the room's. */
    private boolean isEcho(int step) {
        double before = Arrays.stream(frames.level, Math.max(0, step - 30), step + 1)
                .max()
                .orElse(0);
        return !heard[step] || frames.level[step] < before - (frames.voicing[step] > 0.5 ? 15 : 28);
    }

    /** The cheapest way to cut a phrase into shapes that are each held long enough. */
    private void addShapes(int from, int to, List<Speech.Cue> cues) {
        MouthShape[] shapes = MouthShape.values();
        int size = to - from;
        double[][] sums = new double[size + 1][shapes.length];
        for (int i = 0; i < size; i++) {
            double[] costs = costs(from + i);
            if (i < SHORTEST_SHAPE) {
                costs[MouthShape.CLOSED.ordinal()] = size;
            }
            for (int s = 0; s < shapes.length; s++) {
                sums[i + 1][s] = sums[i][s] + costs[s];
            }
        }
        // best[end] is the cost of all before end, whose last shape is shape[end], from start[end] on.
        int hold = Math.min(size, SHORTEST_SHAPE);
        double[] best = new double[size + 1];
        Arrays.fill(best, 1, size + 1, Double.POSITIVE_INFINITY);
        int[] start = new int[size + 1];
        int[] shape = new int[size + 1];
        int[] entries = new int[shapes.length];
        for (int end = hold; end <= size; end++) {
            for (int s = 0; s < shapes.length; s++) {
                if (best[end - hold] - sums[end - hold][s] < best[entries[s]] - sums[entries[s]][s]) {
                    entries[s] = end - hold;
                }
                double cost = best[entries[s]] - sums[entries[s]][s] + sums[end][s] + CHANGE;
                if (cost < best[end]) {
                    best[end] = cost;
                    start[end] = entries[s];
                    shape[end] = s;
                }
            }
        }
        int at = cues.size();
        for (int end = size; end > 0; end = start[end]) {
            cues.add(
                    at, new Speech.Cue(Math.max(0, (from + start[end]) * VoiceFrames.STEP - LEAD), shapes[shape[end]]));
        }
    }

    /** How badly each shape fits a step, by ordinal. */
    private double[] costs(int step) {
        double[] costs = new double[MouthShape.values().length];
        Arrays.fill(costs, 1);
        double dip = nearbyPeak(frames.mouthLevel, step) - frames.mouthLevel[step];
        // A gruff or whispered vowel has no clear pitch, but it is loud and no hiss.
        boolean voiced = frames.vowelLevel[step] > frames.level[step] - 12
                && (frames.voicing[step] > 0.5
                        || (frames.vowelLevel[step] > nearbyPeak(frames.vowelLevel, step) - 8
                                && frames.vowelLevel[step] > frames.level[step] - 8));
        boolean resonant = frames.first[step] > 0 && frames.first[step] < 1000 * voiceScale;
        if (!heard[step] || (voiced && resonant && dip > DIP && frames.first[step] < 310 * voiceScale)) {
            costs[MouthShape.CLOSED.ordinal()] = 0.1;
            costs[MouthShape.TEETH.ordinal()] = 0.4;
        } else if (!voiced) {
            costs[MouthShape.TEETH.ordinal()] = 0.45;
            costs[MouthShape.CLOSED.ordinal()] = dip > 2 * DIP ? 0.3 : 1;
        } else if (!resonant) {
            VOWELS.forEach(vowel -> costs[vowel.shape.ordinal()] = 0.7);
            costs[MouthShape.HALF_OPEN.ordinal()] = 0.6;
            costs[MouthShape.TEETH.ordinal()] = dip > DIP ? 0.5 : 0.95;
        } else {
            costs[MouthShape.TEETH.ordinal()] = dip > DIP ? 0.5 : 0.95;
            for (Vowel vowel : VOWELS) {
                double jaw = StrictMath.log(frames.first[step] / voiceScale / vowel.first);
                double lips = 1.4 * StrictMath.log(frames.second[step] / voiceScale / vowel.second);
                int s = vowel.shape.ordinal();
                costs[s] = Math.min(costs[s], Math.min(0.9, 2 * StrictMath.hypot(jaw, lips)));
            }
        }
        return costs;
    }

    private double nearbyPeak(double[] levels, int step) {
        return Arrays.stream(levels, Math.max(0, step - 12), Math.min(frames.count, step + 13))
                .max()
                .orElse(0);
    }
}
