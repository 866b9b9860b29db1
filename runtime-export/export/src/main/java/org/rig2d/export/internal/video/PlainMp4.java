package org.rig2d.export.internal.video;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jcodec.common.Codec;
import org.jcodec.common.MuxerTrack;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.io.FileChannelWrapper;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.muxer.MP4Muxer;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.ffmpeg.Spool;
import org.rig2d.export.internal.frames.FrameRenderer;

/** A silent MP4 file, made with nothing installed. */
final class PlainMp4 {
    private final AvcFrames frames;
    private final MuxerTrack track;
    private final VideoShape shape;
    private long count;

    private PlainMp4(MP4Muxer muxer, VideoShape shape) {
        this.shape = shape;
        frames = new AvcFrames(shape.width(), shape.height(), shape.fps());
        track = muxer.addVideoTrack(
                Codec.H264,
                VideoCodecMeta.createSimpleVideoCodecMeta(new Size(shape.width(), shape.height()), ColorSpace.YUV420));
    }

    static void write(FrameRenderer film, VideoShape shape, Progress progress, Spool out) throws IOException {
        try (FileChannel file = out.channel()) {
            MP4Muxer muxer = MP4Muxer.createMP4MuxerToChannel(new FileChannelWrapper(file));
            PlainMp4 video = new PlainMp4(muxer, shape);
            film.draw(progress, frame -> {
                video.add(frame);
                out.checkSize();
            });
            long index = file.position();
            muxer.finish();
            clearDates(file, index);
        }
    }

    private void add(FrameRenderer.Frame frame) {
        Packet.FrameType type = frames.nextIsKey() ? Packet.FrameType.KEY : Packet.FrameType.INTER;
        ByteBuffer units = frames.encode(frame.image());
        try {
            track.addFrame(Packet.createPacket(
                    units, count * shape.ticksAFrame(), shape.ticksASecond(), shape.ticksAFrame(), count, type, null));
            count++;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** jcodec stamps three headers with the time, and the same rig must give the same bytes. */
    private static void clearDates(FileChannel file, long index) throws IOException {
        ByteBuffer head = ByteBuffer.allocate(1024);
        file.read(head, index);
        String text = new String(head.array(), StandardCharsets.ISO_8859_1);
        for (String box : List.of("mvhd", "tkhd", "mdhd")) {
            file.write(ByteBuffer.allocate(8), index + text.indexOf(box) + 8);
        }
    }
}
