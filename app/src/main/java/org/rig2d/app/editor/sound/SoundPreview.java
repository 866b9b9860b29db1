package org.rig2d.app.editor.sound;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.studio.internal.sound.Pcm;
import org.rig2d.studio.internal.sound.SoundMix;
import org.rig2d.studio.internal.sound.Waveform;

/** Keeps the speaker in step with the playhead: it plays along with the clip, and plays a moment of it for each scrub. */
final class SoundPreview {
    /** In seconds of the clock: how far sound and picture may drift apart, and how long a scrub is heard. */
    private static final double DRIFT = 0.08;

    private static final double SCRUB = 0.09;
    /** So many passes of a loop are mixed ahead. */
    private static final int PASSES = 200;

    /** What a mix is made from. */
    private record Source(List<ClipEvent> events, float length, boolean returns, int sounds) {}

    private final Editor editor;
    private final Playback playback;
    private final Speaker speaker;
    private final Setting<Boolean> on;
    private @Nullable Source mixed;
    private @Nullable SoundMix mix;
    private String clipName = "";
    private double time;
    /** Of what is playing along; 0 while nothing is. */
    private double speed;

    private boolean toldOfDevice;

    SoundPreview(Editor editor, Speaker speaker, Setting<Boolean> on) {
        this.editor = editor;
        this.speaker = speaker;
        this.on = on;
        playback = editor.playback();
    }

    /** Call after any change. */
    void follow() {
        Clip clip = editor.isAnimating() ? playback.shownClip() : null;
        String name = clip == null ? "" : clip.name();
        boolean sameClip = name.equals(clipName);
        double before = time;
        clipName = name;
        time = playback.time();
        if (!sameClip) {
            editor.sounds().refresh();
        }
        SoundMix was = mix;
        SoundMix now = clip == null || !on.get() ? null : mixOf(clip);
        if (clip == null || now == null || now.isSilent()) {
            stop();
        } else if (playback.isPlaying()) {
            playAlong(clip, now, before, now != was || !sameClip);
        } else if (speed != 0) {
            stop();
        } else if (sameClip && time != before) {
            speaker.play(
                    new SoundMix(clip.withLoopMode(LoopMode.NONE), clip.length(), this::pcm),
                    time,
                    1,
                    Math.max(SCRUB, 1 / clip.frameRate()));
        }
        if (speaker.lacksDevice() && !toldOfDevice) {
            toldOfDevice = true;
            editor.notices()
                    .warn(
                            "There is no sound device, so clips play silently. Waveforms, lip sync and exports still work.");
        }
    }

    private void playAlong(Clip clip, SoundMix now, double before, boolean fresh) {
        boolean returns = clip.loopMode() == LoopMode.PINGPONG;
        double period = clip.length() * (returns ? 2.0 : 1.0);
        double wanted = playback.speed().get();
        double heard = speaker.position();
        double inPass = heard % period;
        double apart = Math.abs((inPass > clip.length() ? period - inPass : inPass) - time);
        boolean inStep = Math.min(apart, period - apart) <= DRIFT * wanted && heard < (PASSES - 1) * period;
        // Between frames the playhead stands while the clock runs on, which is no drift.
        if (fresh || speed != wanted || (time != before && !inStep)) {
            boolean comingBack = returns && speed != 0 && time < before;
            speed = wanted;
            speaker.play(now, comingBack ? period - time : time, speed, PASSES * period / speed);
        }
    }

    private void stop() {
        if (speed != 0) {
            speed = 0;
            speaker.stop();
        }
    }

    /** The preview repeats every clip. */
    private SoundMix mixOf(Clip clip) {
        Source source = new Source(
                clip.events(),
                clip.length(),
                clip.loopMode() == LoopMode.PINGPONG,
                editor.sounds().version());
        if (mix == null || !source.equals(mixed)) {
            mixed = source;
            Clip looped = source.returns ? clip : clip.withLoopMode(LoopMode.LINEAR);
            mix = new SoundMix(looped, PASSES * clip.length() * (source.returns ? 2.0 : 1.0), this::pcm);
        }
        return mix;
    }

    private @Nullable Pcm pcm(String file) {
        Waveform wave = editor.sounds().get(file);
        return wave == null ? null : wave.pcm();
    }
}
