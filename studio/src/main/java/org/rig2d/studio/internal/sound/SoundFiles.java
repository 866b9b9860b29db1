package org.rig2d.studio.internal.sound;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.internal.check.Checks;

/** Decodes WAV, Ogg Vorbis and MP3 files, which it tells apart by what they hold. */
public final class SoundFiles {
    private SoundFiles() {}

    /** A sound that a document names. An error names the file and the cause. */
    public static Pcm read(Textures files, String path) {
        byte[] bytes = files.sound(path);
        if (bytes == null) {
            throw new RigException("the sound '%s' is missing".formatted(path));
        }
        return decode(path, bytes);
    }

    /** {@code name} is for errors. */
    public static Pcm decode(String name, byte[] bytes) {
        try {
            String kind = kindOf(bytes);
            Checks.that(bytes.length > 0, "the file is empty");
            Checks.that(kind != null, "this is no WAV, Ogg or MP3 file; save the sound as one of those");
            return "wav".equals(kind)
                    ? wav(bytes)
                    : "ogg".equals(kind) ? VorbisFile.decode(bytes) : Mp3File.decode(bytes);
        } catch (RigException refused) {
            throw new RigException(name + ": " + refused.getMessage(), refused);
        } catch (IOException | RuntimeException | StackOverflowError damaged) {
            // The libraries trust their input, and fail in any way.
            throw new RigException(name + ": the sound is damaged; save it again from its source", damaged);
        } catch (OutOfMemoryError large) {
            throw new RigException(name + ": the sound is damaged, or Java needs more memory, which -Xmx gives", large);
        }
    }

    /** The ending that a file of these bytes should have, or null if it is no sound. */
    public static @Nullable String kindOf(byte[] bytes) {
        if (spells(bytes, 0, "RIFF") && spells(bytes, 8, "WAVE")) {
            return "wav";
        }
        return spells(bytes, 0, "OggS") ? "ogg" : Mp3File.starts(bytes) ? "mp3" : null;
    }

    static boolean spells(byte[] bytes, int at, String text) {
        return at + text.length() <= bytes.length
                && new String(bytes, at, text.length(), StandardCharsets.ISO_8859_1).equals(text);
    }

    private static Pcm wav(byte[] bytes) throws IOException {
        try (AudioInputStream stored = AudioSystem.getAudioInputStream(new ByteArrayInputStream(bytes))) {
            AudioFormat format = stored.getFormat();
            Pcm.Builder out = new Pcm.Builder(Math.round(format.getSampleRate()), format.getChannels());
            AudioFormat plain = new AudioFormat(format.getSampleRate(), 16, format.getChannels(), true, false);
            InputStream in = AudioSystem.getAudioInputStream(plain, stored);
            byte[] block = new byte[4096 * plain.getFrameSize()];
            for (int read = in.read(block); read > 0; read = in.read(block)) {
                out.add(block, read);
            }
            return out.build(0, out.frames());
        } catch (UnsupportedAudioFileException | IllegalArgumentException other) {
            throw new RigException("this WAV file is damaged or compressed; save it as plain PCM", other);
        }
    }
}
