package org.rig2d.export.internal.video;

import static org.rig2d.export.internal.ffmpeg.Ffmpeg.words;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.export.Framing;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.EarlierExport;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.ffmpeg.Ffmpeg;
import org.rig2d.export.internal.ffmpeg.Spool;
import org.rig2d.export.internal.frames.FrameRenderer;
import org.rig2d.studio.internal.sound.SoundMix;

/** Writes clips one after another as an MP4 or WebM video: first its pictures, and then a copy with their sound. */
public final class Video {
    private static final int LONGEST_SIDE = 8192;
    private static final String COLOURS = "-color_range tv -colorspace bt709 -color_primaries bt709"
            + " -color_trc iec61966-2-1 -chroma_sample_location center";

    /** The same input gives the same bytes: no versions, no random ids, and as many threads on any machine. */
    private static final String EXACT = "-fflags +bitexact -flags +bitexact -threads 4";

    private final ExportJob job;
    private final FrameRenderer film;
    private final boolean mp4;
    private final @Nullable String ffmpeg;
    private final VideoShape shape;

    private Video(ExportJob job, FrameRenderer film, boolean mp4, @Nullable String ffmpeg) {
        this.job = job;
        this.film = film;
        this.mp4 = mp4;
        this.ffmpeg = ffmpeg;
        Framing size = film.framing();
        if (Math.max(size.width(), size.height()) > LONGEST_SIDE) {
            throw new RigException("a video of %d×%d pixels can't be made; a side takes at most %d"
                    .formatted(size.width(), size.height(), LONGEST_SIDE));
        }
        shape = VideoShape.of(
                size.width() + (mp4 ? size.width() % 2 : 0),
                size.height() + (mp4 ? size.height() % 2 : 0),
                job.options().fps());
        if (job.options().camera().width() > 0 && shape.width() + shape.height() > size.width() + size.height()) {
            job.output()
                    .warn(Warning.of("the sides of an MP4 video are even, so it is %d×%d"
                            .formatted(shape.width(), shape.height())));
        }
    }

    public static void writeMp4(ExportJob job) {
        new Video(job, opaqueFilmOf(job), true, Ffmpeg.find()).write();
    }

    public static void writeWebm(ExportJob job) {
        String ffmpeg = Ffmpeg.find();
        if (ffmpeg == null) {
            throw new RigException("webm " + Ffmpeg.MISSING + ". mp4 and apng need nothing");
        }
        new Video(job, filmOf(job), false, ffmpeg).write();
    }

    public static FrameRenderer filmOf(ExportJob job) {
        return FrameRenderer.inTurn(job, job.options().fps(), job.options().background());
    }

    /** What the ground leaves clear is white. */
    public static FrameRenderer opaqueFilmOf(ExportJob job) {
        Rgba ground = job.options().background();
        float a = ground.a();
        return FrameRenderer.inTurn(
                job,
                job.options().fps(),
                new Rgba(1 - a + a * ground.r(), 1 - a + a * ground.g(), 1 - a + a * ground.b(), 1));
    }

    private void write() {
        Soundtrack sound = new Soundtrack(job, film, shape.fps());
        try (Spool silent = new Spool();
                Spool whole = new Spool()) {
            Progress drawing = job.progress().between(0, 0.97);
            if (ffmpeg != null && (!mp4 || Ffmpeg.hasEncoder(ffmpeg, "libx264"))) {
                encode(ffmpeg, drawing, silent);
            } else {
                PlainMp4.write(film, shape, drawing, silent);
            }
            Spool done = silent;
            if (!sound.isSilent() && ffmpeg == null) {
                job.output().warn(Warning.of("the video is silent: sound in a video " + Ffmpeg.MISSING));
            } else if (!sound.isSilent() && ffmpeg != null) {
                addSound(ffmpeg, silent, sound, whole);
                done = whole;
            }
            if (mp4) {
                try (OutputStream end = done.append()) {
                    end.write(markBox());
                }
            }
            job.output().add(job.name() + "." + container(), done.contents());
        } catch (IOException failure) {
            throw Spool.failure(failure);
        } catch (UncheckedIOException failure) {
            throw Spool.failure(new IOException(failure.getMessage(), failure));
        }
    }

    private void encode(String program, Progress progress, Spool out) throws IOException {
        boolean clear = !mp4 && job.options().background().a() < 1;
        List<String> arguments = new ArrayList<>(words("-f rawvideo -pixel_format " + (clear ? "yuva420p" : "yuv420p")
                + " -video_size " + shape.width() + "x" + shape.height()
                + " -framerate " + shape.ticksASecond() + "/" + shape.ticksAFrame()
                + " " + COLOURS + " -i pipe:0 " + COLOURS));
        arguments.addAll(words(
                mp4
                        ? "-c:v libx264 -preset veryfast -crf 16 -g 60"
                        : "-c:v libvpx-vp9 -crf 18 -b:v 0 -g 60 -cpu-used 5 -row-mt 1 -auto-alt-ref 0"));
        if (clear) {
            // An old ffmpeg loses the last frames of a video with alpha if the encoder looks ahead.
            arguments.addAll(words("-lag-in-frames 0"));
        }
        try (Ffmpeg run = new Ffmpeg(program, ending(arguments, out))) {
            film.draw(progress, frame -> {
                Yuv yuv = Yuv.of(frame.image(), shape.width(), shape.height());
                List.of(yuv.y(), yuv.u(), yuv.v(), yuv.alpha())
                        .subList(0, clear ? 4 : 3)
                        .forEach(run::feed);
                out.checkSize();
            });
            run.finish();
        }
    }

    private void addSound(String program, Spool silent, Soundtrack sound, Spool out) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-i", Ffmpeg.file(silent.file())));
        arguments.addAll(words("-f s16le -ac 2 -ar " + SoundMix.RATE + " -i pipe:0 -c:v copy -c:a "
                + (mp4 ? "aac" : "libopus") + " -b:a 160k"));
        try (Ffmpeg run = new Ffmpeg(program, ending(arguments, out))) {
            sound.play(bytes -> {
                job.progress().report(0.97, "Adding the sound");
                run.feed(bytes);
            });
            run.finish();
        }
    }

    private List<String> ending(List<String> arguments, Spool out) {
        arguments.addAll(mp4 ? words("-movflags +faststart") : List.of("-metadata", "comment=" + EarlierExport.MARK));
        arguments.addAll(words(EXACT + " -y -f " + container()));
        arguments.add(Ffmpeg.file(out.file()));
        return arguments;
    }

    private String container() {
        return mp4 ? "mp4" : "webm";
    }

    /** A box that players pass over. */
    private static byte[] markBox() {
        byte[] text = ("free" + EarlierExport.MARK).getBytes(StandardCharsets.US_ASCII);
        return ByteBuffer.allocate(4 + text.length)
                .putInt(4 + text.length)
                .put(text)
                .array();
    }
}
