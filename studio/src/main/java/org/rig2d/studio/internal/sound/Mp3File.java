package org.rig2d.studio.internal.sound;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.MP3Decoder;
import javazoom.jl.decoder.OutputBuffer;
import org.rig2d.core.internal.check.Checks;

/** An MP3 file through JLayer, without the silence that its encoder says it has put before and after. */
final class Mp3File {
    /** The frames by which every decoder's output lags. */
    private static final int DECODER_DELAY = 529;

    /** What the first frame says of the rest, in place of sound, if it is a Xing or Info frame. */
    private record Gaps(boolean tagged, int before, int after) {}

    private Mp3File() {}

    /** A tag, or the header of a frame of Layer III. */
    static boolean starts(byte[] bytes) {
        return SoundFiles.spells(bytes, 0, "ID3") || (bytes.length > 4 && bytes[0] == -1 && (bytes[1] & 0xe6) == 0xe2);
    }

    static Pcm decode(byte[] bytes) throws IOException {
        int start = 0;
        while (SoundFiles.spells(bytes, start, "ID3")) {
            int size = 0;
            for (int i = 6; i < 10; i++) {
                size = (size << 7) | (bytes[start + i] & 0x7f);
            }
            start = Math.min(bytes.length, start + 10 + size);
        }
        Gaps gaps = gaps(bytes, start);
        Bitstream stream = new Bitstream(new ByteArrayInputStream(bytes, start, bytes.length - start));
        MP3Decoder decoder = new MP3Decoder();
        Pcm.Builder out = null;
        int first = 0;
        try {
            // No frame is shorter than this, so the count ends a stream that never does.
            for (int left = bytes.length / 24; left > 0; left--) {
                Header header = stream.readFrame();
                if (header == null) {
                    break;
                }
                int channels = header.mode() == Header.SINGLE_CHANNEL ? 1 : 2;
                int frames = header.version() == Header.MPEG1 ? 1152 : 576;
                if (out == null) {
                    out = new Pcm.Builder(header.frequency(), channels);
                    decoder.setOutputBuffer(new OutputBuffer(channels, false));
                    first = gaps.tagged ? frames + gaps.before + DECODER_DELAY : 0;
                }
                Checks.that(
                        out.isOf(header.frequency(), channels),
                        "its sample rate or channels change midway; save it again");
                OutputBuffer decoded = decoder.decodeFrame(header, stream);
                int size = 2 * channels * frames;
                // A frame that leans on lost ones gives nothing, and still takes its time.
                out.add(decoded.reset() == size ? decoded.getBuffer() : new byte[size], size);
                stream.closeFrame();
            }
        } catch (JavaLayerException damaged) {
            throw new IOException(damaged);
        }
        if (out == null) {
            throw new IOException("no frames");
        }
        return out.build(first, out.frames() - Math.max(0, gaps.after - DECODER_DELAY));
    }

    private static Gaps gaps(byte[] bytes, int start) {
        // The tag follows the side information, whose length depends on the version and the channels.
        for (int at : new int[] {start + 13, start + 21, start + 36}) {
            if (SoundFiles.spells(bytes, at, "Xing") || SoundFiles.spells(bytes, at, "Info")) {
                int flags = bytes[at + 7];
                int lame = at + 8 + 4 * Integer.bitCount(flags & 0b1011) + ((flags & 0b100) == 0 ? 0 : 100);
                int packed =
                        Character.isLetter(bytes[lame]) ? ByteBuffer.wrap(bytes).getInt(lame + 20) : 0;
                return new Gaps(true, (packed >> 12) & 0xfff, packed & 0xfff);
            }
        }
        return new Gaps(false, 0, 0);
    }
}
