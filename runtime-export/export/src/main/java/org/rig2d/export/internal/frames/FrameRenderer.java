package org.rig2d.export.internal.frames;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.play.Pose;
import org.rig2d.export.Camera;
import org.rig2d.export.Framing;
import org.rig2d.export.Progress;
import org.rig2d.export.SoftwareRenderer;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.FileNames;
import org.rig2d.export.internal.SeenArt;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.internal.texture.Mipmaps;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/** Renders clips to frames. All share one framing, so the rig's origin is the same pixel in each. */
public final class FrameRenderer {
    private static final int MOST_FRAMES = 10_000;

    /** One picture. Its {@code stem} is the clip's name as part of a file's name. */
    public record Frame(String clip, String stem, int index, double seconds, boolean loops, Bitmap image) {
        String fileName() {
            return stem + "_" + String.valueOf(10_000 + index).substring(1) + ".png";
        }
    }

    /** A clip as its frames show it, with their length and each event at its time among them. It plays once. */
    public record Shot(Clip clip, int firstFrame) {}

    private final ExportJob job;
    private final List<Clip> clips;
    private final Rgba ground;
    private final List<ClipRecorder> takes = new ArrayList<>();
    private final double fps;
    private final int frameCount;
    private final Framing framing;
    private final SoftwareRenderer renderer = new SoftwareRenderer();
    private final SeenArt seen;

    /** With no clip it is one frame of the rig as it stands. */
    private FrameRenderer(ExportJob job, List<Clip> clips, double fps, Rgba ground) {
        this.clips = clips;
        this.ground = ground;
        this.job = job;
        this.fps = fps;
        seen = new SeenArt(job.document());
        clips.forEach(clip -> takes.add(job.recorderInPlace(clip)));
        if (takes.isEmpty()) {
            takes.add(job.recorderInPlace(null));
        }
        frameCount = takes.stream().mapToInt(take -> times(take).length).sum();
        if (frameCount > MOST_FRAMES) {
            throw new RigException("that would be %d frames, and the limit is %d; take fewer clips or frames a second"
                    .formatted(frameCount, MOST_FRAMES));
        }
        for (ClipRecorder take : takes) {
            take.play(times(take), (pose, index) -> {
                job.progress().report(0, "Measuring " + take.nameOr(job.name()));
                seen.add(pose);
            });
        }
        framing = frame();
    }

    /** The clips asked for, or else all, at the frame rate asked for. */
    public static FrameRenderer of(ExportJob job) {
        return new FrameRenderer(
                job, job.clips(), job.options().fps(), job.options().background());
    }

    /** For one file that plays its clips in turn. */
    public static FrameRenderer inTurn(ExportJob job, double fps, Rgba ground) {
        return new FrameRenderer(job, clipsOf(job), fps, ground);
    }

    /** Those asked for, or else the one that the rig starts, or else its first. */
    private static List<Clip> clipsOf(ExportJob job) {
        if (!job.options().clips().isEmpty() || job.clips().isEmpty()) {
            return job.clips();
        }
        RigInstance instance = job.asset().instantiate();
        instance.update(0.05);
        String started = instance.player().currentClip();
        return List.of(
                started == null ? job.clips().get(0) : job.document().animator().clip(started));
    }

    public List<Shot> shots() {
        List<Shot> shots = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < clips.size(); i++) {
            Clip clip = clips.get(i);
            ClipRecorder take = takes.get(i);
            int count = times(take).length;
            boolean returns = take.loopMode() == LoopMode.PINGPONG;
            float span = clip.length() * (returns ? 2 : 1);
            double stretch = (take.loops() ? count / fps : take.duration()) / span;
            List<ClipEvent> events = clip.events().stream()
                    .filter(event -> event.time() >= 0 && event.time() <= clip.length())
                    .flatMap(event -> returns && event.time() > 0 && event.time() < clip.length()
                            ? Stream.of(event, event.withTime(span - event.time()))
                            : Stream.of(event))
                    .map(event -> event.withTime((float) (event.time() * stretch)))
                    .toList();
            shots.add(new Shot(
                    Clip.of(clip.name(), (float) (count / fps), LoopMode.NONE, List.of())
                            .withEvents(events),
                    first));
            first += count;
        }
        return shots;
    }

    public int frameCount() {
        return frameCount;
    }

    public Framing framing() {
        return framing;
    }

    /** Draws every frame, in order. Each call gives the same pictures. */
    public void draw(Progress progress, Consumer<Frame> visitor) {
        draw(framing, frameCount, progress, visitor);
    }

    /** Draws the first frames only, in another framing. */
    public void draw(Framing other, int most, Progress progress, Consumer<Frame> visitor) {
        FileNames stems = new FileNames();
        int done = 0;
        for (ClipRecorder take : takes) {
            String stem = stems.unique(take.nameOr(job.name()));
            double[] times = times(take);
            double seconds = take.loops() ? take.duration() / times.length : 1 / fps;
            int before = done;
            take.play(Arrays.copyOf(times, Math.max(0, Math.min(times.length, most - done))), (pose, index) -> {
                progress.report(
                        (before + index) / (double) Math.min(most, frameCount), "Drawing " + take.nameOr(job.name()));
                visitor.accept(
                        new Frame(take.nameOr(job.name()), stem, index, seconds, take.loops(), picture(pose, other)));
            });
            done += times.length;
        }
    }

    /** A loop is cut into equal frames and stops short of repeating its first. Any other clip ends on its last pose. */
    private double[] times(ClipRecorder take) {
        double duration = take.duration();
        if (take.loops()) {
            int count = (int) Math.max(1, Math.round(duration * fps));
            double rate = Math.abs(duration * fps - count) < 1e-3 ? fps : count / duration;
            return IntStream.range(0, count).mapToDouble(i -> i / rate).toArray();
        }
        return IntStream.rangeClosed(0, (int) Math.ceil(duration * fps - 1e-3))
                .mapToDouble(i -> i / fps)
                .toArray();
    }

    private Bitmap picture(Pose pose, Framing shown) {
        int[] pixels = new int[shown.width() * shown.height()];
        Arrays.fill(
                pixels,
                level(ground.a()) << 24
                        | level(ground.r() * ground.a()) << 16
                        | level(ground.g() * ground.a()) << 8
                        | level(ground.b() * ground.a()));
        renderer.draw(pose, job::bitmap, shown, Rgba.WHITE, pixels);
        return Mipmaps.straight(shown.width(), shown.height(), pixels);
    }

    private static int level(float channel) {
        return Math.round(255 * Math.max(0, Math.min(1, channel)));
    }

    /** Left to itself, it starts on a whole pixel of the art, so that what stands still is copied and not blurred. */
    private Framing frame() {
        Camera camera = job.options().camera();
        double scale = job.options().scale();
        Document art = seen.document();
        Bounds drawn = seen.bounds();
        Framing loose = camera.frame(art, drawn, scale);
        if (drawn == null || !camera.equals(Camera.AUTOMATIC)) {
            return loose;
        }
        double pixel = loose.view().width() / (double) loose.width();
        Vec2 corner = artCorner(job.asset().setupPose());
        float left = (float) (corner.x() + Math.floor((drawn.minX() - corner.x()) / pixel + 0.01) * pixel);
        float top = (float) (corner.y() + Math.ceil((drawn.maxY() - corner.y()) / pixel - 0.01) * pixel);
        return camera.frame(art, new Bounds(left, drawn.minY(), drawn.maxX(), top), scale);
    }

    /** Where the top left corner of the hindmost texture is, if that stands upright. */
    private Vec2 artCorner(Pose setup) {
        for (int node : setup.drawn()) {
            Polygon polygon =
                    Objects.requireNonNull(setup.document().nodes().get(node).polygon());
            if (!polygon.texture().isEmpty() && seen.includes(node)) {
                Vec2 size = job.textures().sizeOrPlaceholder(polygon.texture()).times(1 / polygon.pixelsPerUnit());
                float[] vertices = setup.vertices(node);
                float[] uvs = setup.uvs(node);
                return new Vec2(vertices[0] - uvs[0] * size.x(), vertices[1] + uvs[1] * size.y());
            }
        }
        return Vec2.ZERO;
    }
}
