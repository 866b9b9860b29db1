package org.rig2d.export.internal.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/** A clip as the runtime played it: a moment or several for every tick, and one for its very end. */
public final class Recording {
    /** A long clip gets fewer moments between its ticks, to spare memory. */
    private static final int MOST_FINE_MOMENTS = 3000;

    private final Clip clip;
    private final int steps;
    private final double[] times;
    private final List<RecordedPose> moments = new ArrayList<>();

    /** Records until the clip repeats itself or, if {@code oneWay}, for its length at most. */
    Recording(
            ExportJob job,
            Document document,
            Clip clip,
            boolean oneWay,
            int perTick,
            RecordedPose still,
            Progress progress) {
        this.clip = clip;
        ClipRecorder take = job.recorder(document, clip);
        double end = oneWay ? Math.min(clip.length(), take.duration()) : take.duration();
        double[] ticks = ClipRecorder.ticksUntil(end);
        steps = Math.max(1, Math.min(perTick, MOST_FINE_MOMENTS / ticks.length));
        times = IntStream.rangeClosed(0, steps * (ticks.length - 1))
                .mapToDouble(i -> i % steps == 0
                        ? ticks[i / steps]
                        : ticks[i / steps] + (ticks[i / steps + 1] - ticks[i / steps]) * (i % steps) / steps)
                .toArray();
        take.play(times, (pose, index) -> {
            progress.report(index / (double) times.length, "Baking " + clip.name());
            moments.add((index == 0 ? still : moments.get(index - 1)).next(pose));
        });
    }

    public Clip clip() {
        return clip;
    }

    /** The time of the last moment. */
    public float end() {
        return (float) times[times.length - 1];
    }

    /** How many moments a tick has. */
    public int steps() {
        return steps;
    }

    public List<RecordedPose> moments() {
        return moments;
    }

    /** Some numbers of every moment. */
    public SampledCurve curve(Function<RecordedPose, float[]> numbers) {
        return new SampledCurve(times, moments.stream().map(numbers).toArray(float[][]::new));
    }

    /** One track of the clip by itself, at the same times. */
    public SampledCurve sample(Track track) {
        TrackCurve keys = TrackCurve.of(track);
        return new SampledCurve(
                times,
                Arrays.stream(times)
                        .mapToObj(time -> keys.sample((float) time).numbers().toArray())
                        .toArray(float[][]::new));
    }

    /** An angle of every moment, with whole turns added so that it never jumps. */
    public SampledCurve angles(ToDoubleFunction<RecordedPose> angle) {
        float[][] rows = new float[moments.size()][];
        double last = angle.applyAsDouble(moments.get(0));
        for (int i = 0; i < rows.length; i++) {
            last += Math.IEEEremainder(angle.applyAsDouble(moments.get(i)) - last, 2 * Math.PI);
            rows[i] = new float[] {(float) last};
        }
        return new SampledCurve(times, rows);
    }
}
