package org.rig2d.export.internal.frames;

import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.Png;
import org.rig2d.export.internal.PngSignature;

/** Writes {@code CLIP_0000.png} and onward for each clip. */
public final class FrameFiles {
    private FrameFiles() {}

    public static void write(ExportJob job) {
        FrameRenderer.of(job).draw(job.progress(), frame -> {
            job.output().add(frame.fileName(), PngSignature.sign(frame.fileName(), Png.of(frame.image())));
            if (frame.index() == 0) {
                job.output().supersede(frame.stem(), "_\\d{4}\\.png");
            }
        });
    }
}
