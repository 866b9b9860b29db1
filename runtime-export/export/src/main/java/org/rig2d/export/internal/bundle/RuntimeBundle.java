package org.rig2d.export.internal.bundle;

import java.nio.charset.StandardCharsets;
import org.rig2d.core.doc.Document;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.atlas.Atlas;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;

/** Writes a rig as games load it: one packed file, and the pages of its atlas. */
public final class RuntimeBundle {
    private RuntimeBundle() {}

    public static void write(ExportJob job) {
        addRig(job, Atlas.addFiles(job, job.progress().between(0, 0.9)), SaveStyle.PACKED);
    }

    /** Adds {@code NAME.rig.toml} to the job's files, but only if the text can be read back. */
    public static void addRig(ExportJob job, Document document, SaveStyle style) {
        job.progress().report(0.9, "Writing the rig");
        String text = RigFormat.write(document, style);
        RigFormat.parse(text);
        job.output().add(job.name() + ".rig.toml", text.getBytes(StandardCharsets.UTF_8));
    }
}
