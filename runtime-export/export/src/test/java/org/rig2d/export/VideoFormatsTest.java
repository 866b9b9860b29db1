package org.rig2d.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.export.internal.ffmpeg.Ffmpeg;
import org.rig2d.support.WavFiles;

/** ffprobe and ffmpeg's decoders are the judges. */
@Isolated("It hides ffmpeg through a system property")
class VideoFormatsTest {
    private static final Framing VIEW = new Framing(new Bounds(-0.5f, -1.5f, 2.5f, 1.5f), 101, 75);
    private static final int ORANGE = 0xFFE8501C;
    private static final Bitmap PAINT = Rig.bitmap(200, 200, (x, y) -> ORANGE);
    private static final Rig ARM =
            new Rig(Arm.of("", Arm.track("upper", "angle", -0.6, 0.6, -0.6)).document(), name -> PAINT);

    @TempDir
    private Path folder;

    private static ExportOptions options(ExportFormat format) {
        return ExportOptions.of(format).withCamera(new Camera(VIEW.view(), VIEW.width(), VIEW.height()));
    }

    private static Export without(Supplier<Export> export) {
        System.setProperty("rig2d.ffmpeg", "no such program");
        try {
            return export.get();
        } finally {
            System.clearProperty("rig2d.ffmpeg");
        }
    }

    private Path written(Export export) {
        return export.write(folder.resolve("-take 1;$x.video"), List.of()).get(0);
    }

    private static byte[] run(String before, Path file, String after) throws IOException {
        assumeTrue(Ffmpeg.find() != null, "ffmpeg is not installed");
        List<String> command = new ArrayList<>(Ffmpeg.words(before + " -v warning -i"));
        command.add(file.toString());
        command.addAll(Ffmpeg.words(after));
        Process process = new ProcessBuilder(command).start();
        byte[] output = process.getInputStream().readAllBytes();
        String complaints = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(
                List.of(),
                complaints.lines().filter(line -> !line.contains("swscaler")).toList());
        return output;
    }

    @ParameterizedTest
    @CsvSource({
        "APNG, false, 'apng,101,75,pc,gbr,40/1,40', 0",
        "MP4, false, 'h264,102,76,tv,bt709,40/1,40', 2",
        "MP4, true, 'h264,102,76,tv,bt709,40/1,40', 2",
        "WEBM, true, 'vp9,101,75,tv,bt709,40/1,40', 2"
    })
    void everyDecodedFrameMatchesTheRenderer(ExportFormat format, boolean ffmpeg, String stream, double meanError)
            throws IOException {
        assumeTrue(Ffmpeg.find() != null, "ffmpeg is not installed");
        Supplier<Export> export = () -> ARM.export(options(format).withFps(40));
        Path file = written(ffmpeg ? export.get() : without(export));
        String asked = "stream=codec_name,width,height,color_range,color_space,r_frame_rate,nb_read_frames";
        String told = new String(
                run("ffprobe -count_frames", file, "-of csv=p=0 -show_entries " + asked), StandardCharsets.UTF_8);
        assertEquals(stream, told.strip().replace("pc,unknown", "pc,gbr"));

        // Only libvpx reads a WebM's alpha.
        ByteBuffer decoded = ByteBuffer.wrap(run(
                format == ExportFormat.WEBM ? "ffmpeg -c:v libvpx-vp9" : "ffmpeg",
                file,
                "-sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt argb -"));
        int pad = format == ExportFormat.MP4 ? 1 : 0;
        int width = VIEW.width() + pad;
        int area = width * (VIEW.height() + pad);
        assertEquals(40 * 4 * area, decoded.capacity());
        for (int frame = 0; frame < 40; frame++) {
            int first = frame * area;
            Bitmap got = Rig.bitmap(VIEW.width(), VIEW.height(), (x, y) -> decoded.getInt(4 * (first + y * width + x)));
            Bitmap wanted = ARM.render(ARM.pose("move", frame / 40.0), VIEW);
            double[] errors = IntStream.range(0, got.argb().length)
                    .mapToDouble(i -> Rig.difference(
                            got.argb()[i], pad == 1 && wanted.argb()[i] >>> 24 == 0 ? -1 : wanted.argb()[i]))
                    .sorted()
                    .toArray();
            // Halved chroma blurs the edges, so they are left out. A wrong matrix puts this orange out by 10.
            int kept = meanError == 0 ? errors.length : errors.length * 95 / 100;
            double mean = IntStream.range(0, kept).mapToDouble(i -> errors[i]).sum() / kept;
            assertTrue(mean <= meanError && errors[errors.length * 85 / 100] <= 6, "frame " + frame + ": " + mean);
        }
    }

    private static Rig beeping(String file) {
        short[] tone = new short[2400];
        for (int i = 0; i < tone.length; i++) {
            tone[i] = (short) (16_000 * Math.sin(i * 0.1));
        }
        ClipEvent beep = ClipEvent.of(0.5f, "beep").withSound(new EventSound(file, 1, 0));
        return new Rig(
                ARM.document()
                        .mapClips(clip -> clip.withLoopMode(LoopMode.PINGPONG).withEvents(List.of(beep)))
                        .mapNodes(node -> node.animator() == null
                                ? node
                                : node.withAnimator(node.animator().withSpeed(2))),
                new Textures() {
                    @Override
                    public Bitmap get(String name) {
                        return PAINT;
                    }

                    @Override
                    public byte[] sound(String name) {
                        return name.equals("beep.wav") ? WavFiles.of(48_000, 1, tone) : new byte[] {1, 2};
                    }
                });
    }

    @ParameterizedTest
    @CsvSource({"MP4", "WEBM"})
    void aSoundIsHeardEachTimeThatItsEventIsPassed(ExportFormat format) throws IOException {
        assumeTrue(Ffmpeg.find() != null, "ffmpeg is not installed");
        Path file = written(beeping("beep.wav").export(options(format).withFps(10)));
        ShortBuffer heard = ByteBuffer.wrap(run("ffmpeg", file, "-ac 1 -ar 48000 -f s16le -"))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        // There and back at twice the speed: 50 ms from 0.25 s and from 0.75 s.
        assertEquals(
                List.of(5, 15),
                IntStream.range(0, 20)
                        .filter(slot -> IntStream.range(2400 * slot + 200, 2400 * slot + 2200)
                                .anyMatch(i -> Math.abs(heard.get(i)) > 4000))
                        .boxed()
                        .toList());
    }

    @Test
    void whatNeedsFfmpegSaysSo() {
        RigException refusal =
                assertThrows(RigException.class, () -> without(() -> ARM.export(options(ExportFormat.WEBM))));
        assertTrue(refusal.getMessage().startsWith("webm needs ffmpeg"), refusal.getMessage());
        ExportOptions mp4 = options(ExportFormat.MP4).withFps(2);
        String warnings =
                without(() -> beeping("beep.wav").export(mp4)).warnings().toString();
        assertTrue(warnings.contains("the video is silent") && warnings.contains("102×76"), warnings);
        warnings = without(() -> beeping("torn.wav").export(mp4)).warnings().toString();
        assertTrue(warnings.contains("torn.wav: this is no WAV"), warnings);
    }

    @Test
    void noiseFitsAndAnMp4HasNoDate() {
        Random random = new Random(1);
        Bitmap noise = Rig.bitmap(600, 600, (x, y) -> 0xFF000000 | (random.nextInt() & 0x010101) * 255);
        Rig rig = new Rig(ARM.document(), name -> noise);
        byte[] file = without(() -> rig.export(ExportOptions.of(ExportFormat.MP4)
                        .withFps(2)
                        .withCamera(new Camera(new Bounds(1, -1, 1.64f, -0.36f), 64, 64))))
                .files()
                .get("rig.mp4");
        for (String box : List.of("mvhd", "tkhd", "mdhd")) {
            int at = new String(file, StandardCharsets.ISO_8859_1).lastIndexOf(box);
            assertEquals(0, ByteBuffer.wrap(file).getLong(at + 8), box);
        }
    }

    @ParameterizedTest
    @CsvSource({"APNG", "MP4", "WEBM"})
    void anExportReplacesItsOwnVideoAndBacksUpAnyOther(ExportFormat format) throws IOException {
        assumeTrue(format != ExportFormat.WEBM || Ffmpeg.find() != null, "ffmpeg is not installed");
        Export first = ARM.export(options(format).withFps(2));
        Path file = written(first);
        written(ARM.export(options(format).withFps(3)));
        assertTrue(Files.notExists(folder.resolve(".rig2d-backups")));
        Files.writeString(file, "\0\0\0 ftypisom, as a camera wrote it");
        written(first);
        assertTrue(Files.exists(folder.resolve(".rig2d-backups")));
        assertArrayEquals(first.files().values().iterator().next(), Files.readAllBytes(file));
    }
}
