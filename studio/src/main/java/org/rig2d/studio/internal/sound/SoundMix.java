package org.rig2d.studio.internal.sound;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.internal.property.SoundPaths;

/** The sounds of a clip's events, laid along time and mixed to stereo. */
public final class SoundMix {
    /** Frames a second of the mix. */
    public static final int RATE = 48_000;

    private static final int MOST_VOICES = 100_000;

    private record Voice(double start, double end, Pcm pcm, float left, float right) {}

    private final List<Voice> voices = new ArrayList<>();

    /**
     * What is heard in the first {@code seconds} of a clip, which repeats as its loop mode says. A sound that is longer
     * than a loop stops as it starts again.
     *
     * @param sounds gives a file's samples, or null to leave it out. It is asked once for each
     */
    public SoundMix(Clip clip, double seconds, Function<String, @Nullable Pcm> sounds) {
        Map<String, @Nullable Pcm> decoded = new HashMap<>();
        SoundPaths.of(clip).forEach(file -> decoded.put(file, sounds.apply(file)));
        double length = clip.length();
        double period = clip.loopMode() == LoopMode.NONE
                ? Double.POSITIVE_INFINITY
                : clip.loopMode() == LoopMode.PINGPONG ? 2 * length : length;
        for (ClipEvent event : clip.events()) {
            EventSound sound = event.sound();
            Pcm pcm = sound == null ? null : decoded.get(sound.file());
            if (sound == null || pcm == null || event.time() < 0 || event.time() > length) {
                continue;
            }
            float left = sound.volume() * Math.min(1, 1 - sound.balance());
            float right = sound.volume() * Math.min(1, 1 + sound.balance());
            double lasts = Math.min(pcm.seconds(), period);
            boolean returns = clip.loopMode() == LoopMode.PINGPONG && event.time() > 0 && event.time() < length;
            for (double pass = 0; pass < seconds && voices.size() < MOST_VOICES; pass += period) {
                voices.add(new Voice(pass + event.time(), pass + event.time() + lasts, pcm, left, right));
                if (returns) {
                    voices.add(new Voice(
                            pass + period - event.time(), pass + period - event.time() + lasts, pcm, left, right));
                }
            }
        }
    }

    public boolean isSilent() {
        return voices.isEmpty();
    }

    /** Fills {@code out}, left first, from a time on. A speed other than 1 changes the pitch, and one below 0 runs back. */
    public void read(double from, double speed, short[] out) {
        float[] sum = new float[out.length];
        double to = from + speed * out.length / 2 / RATE;
        for (Voice voice : voices) {
            Pcm pcm = voice.pcm;
            if (Math.max(from, to) < voice.start || Math.min(from, to) > voice.end) {
                continue;
            }
            for (int i = 0; i < out.length / 2; i++) {
                double at = (from - voice.start + speed * i / RATE) * pcm.rate();
                if (from + speed * i / RATE <= voice.end) {
                    sum[2 * i] += voice.left * between(pcm, at, 0);
                    sum[2 * i + 1] += voice.right * between(pcm, at, 1);
                }
            }
        }
        for (int i = 0; i < out.length; i++) {
            out[i] = Pcm.sample(sum[i]);
        }
    }

    /** A Catmull-Rom curve through the samples, which rings less than straight lines do at low sample rates. */
    private static float between(Pcm pcm, double at, int side) {
        int frame = (int) Math.floor(at);
        float t = (float) (at - frame);
        float a = pcm.at(frame - 1, side);
        float b = pcm.at(frame, side);
        float c = pcm.at(frame + 1, side);
        float d = pcm.at(frame + 2, side);
        return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    }
}
