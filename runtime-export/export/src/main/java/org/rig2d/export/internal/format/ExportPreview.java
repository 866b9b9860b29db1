package org.rig2d.export.internal.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.rig2d.core.Bitmap;
import org.rig2d.core.NodeId;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Framing;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.PixelSource;
import org.rig2d.export.internal.UnshownArt;
import org.rig2d.export.internal.atlas.Atlas;
import org.rig2d.export.internal.atlas.ScaledPicture;
import org.rig2d.export.internal.frames.FrameRenderer;

/** A quick look at an export, for the editor: its atlas pages, or small copies of its first frames. */
public record ExportPreview(List<Slide> slides, String summary) {
    private static final int FRAME_SIDE = 380;
    private static final int MOST_FRAMES = 120;
    private static final int MOST_NAMES = 5;
    private static final double PAGE_SIDE = 4096;
    private static final double SECONDS_A_PAGE = 1.5;

    public record Slide(Bitmap image, String caption, double seconds) {}

    /** Takes what {@code Export.of} takes. Slow: call it off the UI thread. */
    public static ExportPreview of(
            Document document, Textures textures, String name, ExportOptions options, Progress progress) {
        FormatDescription format = FormatDescription.of(options.format());
        return format.previewer().apply(format.start(document, textures, name, options, progress));
    }

    /** Names the art that {@link ExportOptions#dropUnshown} leaves out; empty if there is none. */
    public static String unshownArt(Document document) {
        return ExportJob.listed(UnshownArt.of(document).stream().map(Node::name).toList(), MOST_NAMES);
    }

    static ExportPreview ofFrames(ExportJob job, FrameRenderer film) {
        Framing full = film.framing();
        double shrink = Math.min(1, FRAME_SIDE / (double) Math.max(full.width(), full.height()));
        int width = (int) Math.max(1, Math.round(shrink * full.width()));
        int height = (int) Math.max(1, Math.round(shrink * full.height()));
        List<Slide> slides = new ArrayList<>();
        film.draw(
                new Framing(full.view(), width, height),
                MOST_FRAMES,
                job.progress(),
                frame -> slides.add(new Slide(frame.image(), frame.clip(), frame.seconds())));
        return new ExportPreview(
                slides,
                "%s of %d × %d".formatted(Plurals.count(film.frameCount(), "frame"), full.width(), full.height()));
    }

    static ExportPreview ofAtlas(ExportJob job, Set<NodeId> leftOut) {
        List<PixelSource> pages = Atlas.preview(job, leftOut);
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
