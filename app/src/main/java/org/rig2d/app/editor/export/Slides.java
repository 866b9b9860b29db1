package org.rig2d.app.editor.export;

import java.util.ArrayList;
import java.util.List;
import org.rig2d.core.Bitmap;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.Plurals;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.Job;
import org.rig2d.export.internal.PixelSource;
import org.rig2d.export.internal.atlas.Atlas;
import org.rig2d.export.internal.atlas.ScaledPicture;
import org.rig2d.export.internal.frames.Rushes;

/** What the preview shows, in turn: an export's atlas pages, or its first frames. */
record Slides(List<Slide> slides, String summary) {
    private static final int FRAME_SIDE = 380;
    private static final double PAGE_SIDE = 4096;
    private static final double SECONDS_A_PAGE = 1.5;

    record Slide(Bitmap image, String caption, double seconds) {}

    /** Slow: call it off the UI thread. */
    static Slides of(Order order, Progress progress) {
        Job job = order.start(progress);
        if (order.options().format().isDrawn()) {
            Rushes rushes = Rushes.of(job, FRAME_SIDE);
            return new Slides(
                    rushes.shots().stream()
                            .map(shot -> new Slide(shot.image(), shot.clip(), shot.seconds()))
                            .toList(),
                    "%s of %d × %d"
                            .formatted(
                                    Plurals.count(rushes.frameCount(), "frame"),
                                    rushes.framing().width(),
                                    rushes.framing().height()));
        }
        List<PixelSource> pages = Atlas.preview(job, progress);
        List<Slide> slides = new ArrayList<>();
        for (PixelSource page : pages) {
            String caption = "Page %d: %d × %d".formatted(slides.size() + 1, page.width(), page.height());
            double shrink = Math.min(1, PAGE_SIDE / Math.max(page.width(), page.height()));
            slides.add(new Slide(
                    ScaledPicture.of(page, shrink, TextureFilter.LINEAR).whole(), caption, SECONDS_A_PAGE));
        }
        double megabytes = pages.stream()
                .mapToDouble(page -> 4e-6 * page.width() * page.height())
                .sum();
        return new Slides(
                slides, "%s, %.1f MB as textures".formatted(Plurals.count(pages.size(), "atlas page"), megabytes));
    }
}
