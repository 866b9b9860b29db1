package org.rig2d.export.internal.frames;

import java.util.ArrayList;
import java.util.List;
import org.rig2d.core.Bitmap;
import org.rig2d.export.Framing;
import org.rig2d.export.internal.ExportJob;

/** A quick look at an export of frames: how many there will be and how large, and small copies of the first. */
public record FramePreview(int frameCount, Framing framing, List<Shot> shots) {
    private static final int MOST_SHOTS = 120;

    /** A frame of a clip, and how long it shows. */
    public record Shot(String clip, Bitmap image, double seconds) {}

    /** The copies are at most {@code side} pixels a side. */
    public static FramePreview of(ExportJob job, int side) {
        FrameRenderer film = FrameRenderer.of(job);
        Framing full = film.framing();
        double shrink = Math.min(1, side / (double) Math.max(full.width(), full.height()));
        Framing small = new Framing(full.view(), (int) Math.max(1, Math.round(shrink * full.width())), (int)
                Math.max(1, Math.round(shrink * full.height())));
        List<Shot> shots = new ArrayList<>();
        film.draw(
                small,
                MOST_SHOTS,
                job.progress(),
                frame -> shots.add(new Shot(frame.clip(), frame.image(), frame.seconds())));
        return new FramePreview(film.frameCount(), full, shots);
    }
}
