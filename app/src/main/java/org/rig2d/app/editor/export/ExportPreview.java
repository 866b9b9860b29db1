package org.rig2d.app.editor.export;

import java.util.ArrayList;
import java.util.List;
import org.rig2d.core.Bitmap;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.PixelSource;
import org.rig2d.export.internal.atlas.Atlas;
import org.rig2d.export.internal.atlas.ScaledPicture;
import org.rig2d.export.internal.frames.FramePreview;

/** The images of the export preview: atlas pages, or the first frames. */
record ExportPreview(List<Slide> slides, String summary) {
    private static final int FRAME_SIDE = 380;
    private static final double PAGE_SIDE = 4096;
    private static final double SECONDS_A_PAGE = 1.5;

    record Slide(Bitmap image, String caption, double seconds) {}

    /** Slow: call it off the UI thread. */
    static ExportPreview of(ExportRequest order, Progress progress) {
        ExportJob job = order.start(progress);
        if (order.options().format().isDrawn()) {
            FramePreview rushes = FramePreview.of(job, FRAME_SIDE);
            return new ExportPreview(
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
        return new ExportPreview(
                slides, "%s, %.1f MB as textures".formatted(Plurals.count(pages.size(), "atlas page"), megabytes));
    }
}
