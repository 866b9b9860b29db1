package org.rig2d.export.internal.bundle;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.FileNames;
import org.rig2d.export.internal.SoundCopies;
import org.rig2d.export.internal.UnshownArt;
import org.rig2d.export.internal.atlas.Atlas;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;

/** Writes a rig as games load it: one packed file, and the pages of its atlas. */
public final class RuntimeBundle {
    private RuntimeBundle() {}

    public static void write(ExportJob job) {
        if (job.options().splitOutfits() && job.options().format() == ExportFormat.RUNTIME) {
            writeSplit(job);
        } else {
            addRig(
                    job,
                    new SoundCopies(job)
                            .addAll(Atlas.addFiles(job, job.progress().between(0, 0.9))),
                    SaveStyle.PACKED);
        }
    }

    private static void writeSplit(ExportJob job) {
        OutfitSplit split = new OutfitSplit(job.asset());
        SoundCopies sounds = new SoundCopies(job);
        List<Outfit> outfits =
                Lists.filter(split.outfits(), outfit -> !split.artOf(outfit).isEmpty());
        Map<String, String> files = new HashMap<>();
        Set<String> taken = new HashSet<>();
        double share = 0.9 / (outfits.size() + 1);
        for (Outfit outfit : outfits) {
            // Some file systems know no case.
            String stem = job.name() + ".outfit-" + FileNames.safe(outfit.name().replace('/', '-'));
            String name = stem;
            for (int n = 2; !taken.add(name.toLowerCase(Locale.ROOT)); n++) {
                name = stem + "-" + n;
            }
            Progress progress = job.progress().between(share * files.size(), share * (files.size() + 1));
            files.put(outfit.name(), addPart(job, sounds.addAll(split.bundle(outfit)), name, progress));
        }
        if (outfits.isEmpty()) {
            job.output().warn(Warning.of("no outfit has art of its own, so there is no bundle but the rig's"));
        }
        UnshownArt.list(job);
        addPart(
                job,
                sounds.addAll(split.base(files)),
                job.name(),
                job.progress().between(0.9 - share, 0.9));
        job.output().supersede(job.name(), "\\.(atlas-[0-9a-f]{8}\\.png|outfit-.+\\.(rig\\.toml|png))");
    }

    /** Adds a rig and its pages under a name of its own, and gives the name of its file. */
    private static String addPart(ExportJob job, Document document, String name, Progress progress) {
        ExportJob part =
                new ExportJob(document, job.textures(), name, job.options().withOutfits(List.of()), Progress.NONE);
        Atlas atlas = Atlas.pack(
                part,
                UnshownArt.dropped(job).stream()
                        .filter(id -> document.contains(id)
                                && !document.node(id).texture().isEmpty())
                        .collect(Collectors.toSet()),
                progress);
        atlas.pages().forEach(part.output()::add);
        addRig(part, atlas.document(), SaveStyle.PACKED);
        part.finish();
        part.output().files().forEach(job.output()::add);
        part.output().warnings().forEach(job.output()::warn);
        part.pages().forEach(job::addPage);
        return part.name() + ".rig.toml";
    }

    /** Adds {@code NAME.rig.toml} to the job's files, but only if the text can be read back. */
    public static void addRig(ExportJob job, Document document, SaveStyle style) {
        job.progress().report(0.9, "Writing the rig");
        String text = RigFormat.write(document, style);
        RigFormat.parse(text);
        job.output().add(job.name() + ".rig.toml", text.getBytes(StandardCharsets.UTF_8));
    }
}
