package org.rig2d.export;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.Output;
import org.rig2d.export.internal.Png;
import org.rig2d.export.internal.format.FormatDescription;

/** A finished export, held until it is written: in memory, but for a video. The same rig and options give the same bytes. */
public final class Export {
    private final ExportFormat format;
    private final Output output;
    private final List<byte[]> pages;

    private Export(ExportFormat format, Output output, List<byte[]> pages) {
        this.pages = pages;
        this.format = format;
        this.output = output;
    }

    /**
     * Exports a rig, triangulating it if need be. A missing texture is an error.
     *
     * @param name what its files are named after
     */
    public static Export of(
            Document document, Textures textures, String name, ExportOptions options, Progress progress) {
        FormatDescription format = FormatDescription.of(options.format());
        ExportJob job = format.start(document, textures, name, options, progress);
        format.exporter().accept(job);
        job.finish();
        progress.report(1, "Done");
        return new Export(options.format(), job.output(), job.pages());
    }

    /** Its files by name, in the order that they are written. The arrays are for reading only. */
    public Map<String, byte[]> files() {
        return output.files();
    }

    /** The atlas pages or sheets among its files, decoded anew on each call. */
    public List<Bitmap> pages() {
        return pages.stream().map(Png::read).toList();
    }

    /** What the format could not hold, and what else deserves a look. */
    public List<Warning> warnings() {
        return output.warnings();
    }

    /**
     * Writes it as the file {@code out}, or into that folder. A failure leaves earlier files as they were. Pages and frames
     * left over from an earlier export of the same name are removed last, if their contents prove that an export wrote them.
     * Any other file that it replaces is kept in {@code .rig2d-backups} beside it, and {@link #warnings} then says so.
     *
     * @param sources files that it must neither replace nor remove, such as the rig's own and its textures
     * @return the files written
     */
    public List<Path> write(Path out, Collection<Path> sources) {
        return output.write(out, format.isFolder(), sources);
    }
}
