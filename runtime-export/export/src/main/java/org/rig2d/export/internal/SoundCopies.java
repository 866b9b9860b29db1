package org.rig2d.export.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.studio.internal.sound.SoundFiles;

/** Copies a rig's sounds into an export. Each is named after its bytes, which later proves that an export wrote it. */
public final class SoundCopies {
    private static final String ENDING = "\\.sound-.*-([0-9a-f]{8})\\.(wav|ogg|mp3)";
    private static final Pattern NAME = Pattern.compile(".*" + ENDING);
    private static final int LONGEST_STEM = 24;

    private final ExportJob job;
    private final Map<String, String> names = new HashMap<>();

    public SoundCopies(ExportJob job) {
        this.job = job;
        job.output().supersede(job.name(), ENDING);
    }

    /** Adds a sound, and gives its name in the export. A missing one keeps its own, without its folders, and is warned of. */
    public String add(String file) {
        return names.computeIfAbsent(file, this::copy);
    }

    public boolean has(String name) {
        return job.output().files().containsKey(name);
    }

    /** Adds all of a document's, and gives the document that names them there. */
    public Document addAll(Document document) {
        return SoundPaths.mapped(document, this::add);
    }

    private String copy(String file) {
        byte[] bytes = job.textures().sound(file);
        String kind = bytes == null ? null : SoundFiles.kindOf(bytes);
        if (bytes == null || kind == null) {
            job.warn(
                    null,
                    file,
                    bytes == null
                            ? "the sound %s is missing, so its events will be silent"
                            : "the sound %s is no WAV, Ogg or MP3 file, so its events will be silent");
            return SoundPaths.nameOf(file).isEmpty() ? file : SoundPaths.nameOf(file);
        }
        // Only what every file system, URL and engine takes; a copy of a copy keeps its name.
        String stem = SoundPaths.stemOf(file)
                .replaceFirst(".*\\.sound-(.*)-[0-9a-f]{8}$", "$1")
                .replaceAll("[^\\w-]+", "_");
        String name = "%s.sound-%s-%s.%s"
                .formatted(job.name(), stem.substring(0, Math.min(stem.length(), LONGEST_STEM)), sum(bytes), kind);
        job.output().add(name, bytes);
        return name;
    }

    static boolean isNamedAsCopy(String name) {
        return NAME.matcher(name).matches();
    }

    static boolean isCopy(String name, byte[] bytes) {
        Matcher parts = NAME.matcher(name);
        return parts.matches() && parts.group(1).equals(sum(bytes));
    }

    private static String sum(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return "%08x".formatted(sum.getValue());
    }
}
