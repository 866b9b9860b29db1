package org.rig2d.studio.internal.sound;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;

/** The first Vorbis stream of an Ogg file, through JOrbis. */
final class VorbisFile {
    private static final int HEADERS = 3;
    private static final String DAMAGED = "the sound is damaged or cut short; save it again from its source";

    private final Info info = new Info();
    private final Comment comment = new Comment();
    private final DspState dsp = new DspState();
    private final Block block = new Block(dsp);
    private int headers;
    private Pcm.@Nullable Builder out;

    private VorbisFile() {
        info.init();
        comment.init();
    }

    static Pcm decode(byte[] bytes) {
        Checks.that(
                !SoundFiles.spells(bytes, 28, "OpusHead"),
                "this Ogg file holds Opus; save it as Ogg Vorbis, WAV or MP3");
        SyncState sync = new SyncState();
        sync.init();
        int at = sync.buffer(bytes.length);
        System.arraycopy(bytes, 0, sync.data, at, bytes.length);
        sync.wrote(bytes.length);

        VorbisFile file = new VorbisFile();
        StreamState stream = new StreamState();
        Page page = new Page();
        Packet packet = new Packet();
        boolean ended = false;
        for (int pages = 0; !ended; pages++) {
            // A page with a wrong checksum would leave a hole, and put all that follows out of step.
            int found = sync.pageout(page);
            Checks.that(found > 0 || (found == 0 && sync.getDataOffset() == bytes.length), DAMAGED);
            if (found == 0) {
                break;
            }
            if (pages == 0) {
                stream.init(page.serialno());
            }
            if (stream.pagein(page) >= 0) {
                for (int more = stream.packetout(packet); more != 0; more = stream.packetout(packet)) {
                    Checks.that(more > 0, DAMAGED);
                    file.take(packet);
                }
                ended = page.eos() != 0;
            }
        }
        if (file.out == null) {
            throw new RigException(DAMAGED);
        }
        // The last page says where the sound ends within its last block.
        long stated = ended && page.granulepos() > 0 ? page.granulepos() : Long.MAX_VALUE;
        return file.out.build(0, (int) Math.min(stated, file.out.frames()));
    }

    private void take(Packet packet) {
        if (out == null) {
            Checks.that(
                    info.synthesis_headerin(comment, packet) >= 0,
                    "this Ogg file holds no Vorbis sound, or is damaged");
            if (++headers == HEADERS) {
                out = new Pcm.Builder(info.rate, info.channels);
                dsp.synthesis_init(info);
                block.init(dsp);
            }
            return;
        }
        if (block.synthesis(packet) == 0) {
            dsp.synthesis_blockin(block);
        }
        float[][][] levels = new float[1][][];
        int[] starts = new int[info.channels];
        int frames = dsp.synthesis_pcmout(levels, starts);
        for (int frame = 0; frame < frames; frame++) {
            for (int channel = 0; channel < starts.length; channel++) {
                out.add(Pcm.sample(levels[0][channel][starts[channel] + frame]));
            }
        }
        dsp.synthesis_read(Math.max(0, frames));
    }
}
