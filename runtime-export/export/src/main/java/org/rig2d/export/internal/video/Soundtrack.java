package org.rig2d.export.internal.video;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.core.anim.Clip;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.frames.FrameRenderer;
import org.rig2d.studio.internal.sound.Pcm;
import org.rig2d.studio.internal.sound.SoundFiles;
import org.rig2d.studio.internal.sound.SoundMix;

/** The sounds of a video's clips. One that outlasts its clip goes on over the next. */
final class Soundtrack {
    private static final int BLOCK = 4800;

    private record Part(double start, SoundMix mix) {}

    private final List<Part> parts = new ArrayList<>();
    private final long length;

    Soundtrack(ExportJob job, FrameRenderer film, double fps) {
        Map<String, Optional<Pcm>> sounds = new HashMap<>();
        for (FrameRenderer.Shot shot : film.shots()) {
            Clip clip = shot.clip();
            SoundMix mix = new SoundMix(
                    clip,
                    clip.length(),
                    file -> sounds.computeIfAbsent(file, name -> read(job, name))
                            .orElse(null));
            if (!mix.isSilent()) {
                parts.add(new Part(shot.firstFrame() / fps, mix));
            }
        }
        length = Math.round(film.frameCount() / fps * SoundMix.RATE);
    }

    private static Optional<Pcm> read(ExportJob job, String file) {
        try {
            return Optional.of(SoundFiles.read(job.textures(), file));
        } catch (RigException refused) {
            job.output().warn(Warning.of(refused.getMessage() + "; the video goes without it"));
            return Optional.empty();
        }
    }

    boolean isSilent() {
        return parts.isEmpty();
    }

    /** Hands over the mix piece by piece, as little-endian 16-bit stereo. */
    void play(Consumer<byte[]> listener) {
        for (long at = 0; at < length; at += BLOCK) {
            short[] part = new short[2 * (int) Math.min(BLOCK, length - at)];
            int[] sum = new int[part.length];
            for (Part each : parts) {
                each.mix.read(at / (double) SoundMix.RATE - each.start, 1, part);
                Arrays.setAll(sum, i -> sum[i] + part[i]);
            }
            ByteBuffer bytes = ByteBuffer.allocate(2 * sum.length).order(ByteOrder.LITTLE_ENDIAN);
            for (int sample : sum) {
                bytes.putShort((short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sample)));
            }
            listener.accept(bytes.array());
        }
    }
}
