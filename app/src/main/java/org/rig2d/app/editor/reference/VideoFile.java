package org.rig2d.app.editor.reference;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.export.internal.ffmpeg.Ffmpeg;
import org.rig2d.export.internal.ffmpeg.Spool;
import org.rig2d.importers.Images;

/** Has ffmpeg turn a video into JPEG frames in a temporary file, once, so that scrubbing either way is quick. */
final class VideoFile {
    static final List<String> ENDINGS = List.of(
            "mp4", "mov", "m4v", "webm", "mkv", "avi", "gif", "apng", "ogv", "mpg", "mpeg", "mts", "wmv", "flv");

    /** Files that hold their own pictures. A playlist could name any other file or address. */
    private static final String INPUT = "-protocol_whitelist file -format_whitelist"
            + " mov,matroska,avi,gif,apng,ogg,mpeg,mpegts,mpegvideo,h264,hevc,asf,flv,mxf -i";

    /** Each frame's time is logged. Pixels become square, at most 1280 to a side, in the colours of a JPEG file. */
    private static final String OUTPUT = "-map 0:V:0 -vf showinfo=checksum=0,setpts=N/25/TB,"
            + "scale=w='max(2,iw*sar*min(1,1280/max(iw*sar,ih)))':h='max(2,ih*min(1,1280/max(iw*sar,ih)))'"
            + ":out_color_matrix=bt601:out_range=pc -r 25 -pix_fmt yuvj420p -c:v mjpeg -q:v 3 -f mpjpeg pipe:1";

    private static final Pattern DURATION = Pattern.compile("\\[info] {3}Duration: (\\d+):(\\d+):([\\d.]+)");
    private static final Pattern TIME = Pattern.compile(" n: *\\d+ pts: *-?\\d+ +pts_time:(-?[\\d.]+(e-?\\d+)?)");
    private static final String LENGTH = "content-length:";
    private static final String TOO_LONG =
            "a reference video may last %d s and have %d frames; cut out the part that you need"
                    .formatted(Footage.LONGEST_SECONDS, Footage.MOST_FRAMES);

    private VideoFile() {}

    static Footage read(Path file, DoubleConsumer progress) {
        String program = Ffmpeg.find();
        if (program == null) {
            throw new RigException(file + ": a video " + Ffmpeg.MISSING + ". An image sequence needs nothing");
        }
        List<String> arguments = new ArrayList<>(Ffmpeg.words(INPUT));
        arguments.add(Ffmpeg.file(file));
        arguments.addAll(Ffmpeg.words(OUTPUT));
        try (Spool spool = new Spool();
                Ffmpeg run = new Ffmpeg(program, arguments)) {
            List<Integer> ends = copyFrames(run, spool, progress);
            finish(run, ends.isEmpty());
            double[] times = timesIn(run.log(), ends.size());
            Checks.that(times[times.length - 1] <= Footage.LONGEST_SECONDS, TOO_LONG);
            ByteBuffer frames = spool.contents();
            return new Footage(
                    ends.size(),
                    times,
                    index -> {
                        int start = index == 0 ? 0 : ends.get(index - 1);
                        byte[] jpeg = new byte[ends.get(index) - start];
                        frames.get(start, jpeg);
                        return Images.decode(jpeg);
                    },
                    run.firstError() == null ? "" : "The video is damaged, so frames may be missing or spoilt");
        } catch (IOException failure) {
            throw Spool.failure(failure);
        } catch (RigException refused) {
            throw new RigException(file + ": " + refused.getMessage(), refused);
        }
    }

    private static void finish(Ffmpeg run, boolean empty) {
        try {
            run.finish();
            Checks.that(!empty, "it has no frames");
        } catch (RigException failure) {
            throw new RigException("this is no video, or it is damaged (" + failure.getMessage() + ")", failure);
        }
    }

    /** Gives where each frame ends in the spool. */
    private static List<Integer> copyFrames(Ffmpeg run, Spool spool, DoubleConsumer progress) throws IOException {
        List<Integer> ends = new ArrayList<>();
        InputStream in = new BufferedInputStream(run.output());
        try (OutputStream out = spool.append()) {
            int end = 0;
            for (int size = nextSize(in); size >= 0; size = nextSize(in)) {
                Checks.that(ends.size() < Footage.MOST_FRAMES && !(ends.isEmpty() && isLong(run.log())), TOO_LONG);
                progress.accept(-1);
                run.touch();
                out.write(in.readNBytes(size));
                spool.checkSize();
                end += size;
                ends.add(end);
            }
        }
        return ends;
    }

    private static boolean isLong(String log) {
        Matcher time = DURATION.matcher(log);
        return time.find()
                && 3600 * Double.parseDouble(time.group(1))
                                + 60 * Double.parseDouble(time.group(2))
                                + Double.parseDouble(time.group(3))
                        > Footage.LONGEST_SECONDS;
    }

    /** Reads the header of a part, as in MIME. Gives -1 at the end. */
    private static int nextSize(InputStream in) throws IOException {
        int size = -1;
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next >= 0; next = in.read()) {
            line.append(Character.toLowerCase((char) next));
            if (next == '\n') {
                String text = line.toString().strip();
                if (text.isEmpty() && size >= 0) {
                    return size;
                }
                size = text.startsWith(LENGTH)
                        ? Integer.parseInt(text.substring(LENGTH.length()).strip())
                        : size;
                line.setLength(0);
            }
        }
        return -1;
    }

    /** From 0, and never falling. A phone's frames are not evenly spaced. */
    private static double[] timesIn(String log, int count) {
        double[] logged = TIME.matcher(log)
                .results()
                .mapToDouble(match -> Double.parseDouble(match.group(1)))
                .toArray();
        double[] times = new double[count];
        for (int i = 1; i < count; i++) {
            times[i] = i < logged.length ? Math.max(times[i - 1], logged[i] - logged[0]) : times[i - 1] + 1 / 30.0;
        }
        return times;
    }
}
