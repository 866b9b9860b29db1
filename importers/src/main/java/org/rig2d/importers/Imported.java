package org.rig2d.importers;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;

/**
 * A document whose new images are still in memory.
 *
 * @param images the pixels, by the texture name that the document uses
 * @param files for those images that are a file of the artist's unchanged, that file
 * @param warnings what could not be carried over
 * @param sources the files that were read for it, such as a skeleton with its atlas and pages
 */
public record Imported(
        Document document,
        Map<String, Bitmap> images,
        Map<String, Path> files,
        List<Warning> warnings,
        List<Path> sources) {
    public Imported {
        images = Collections.unmodifiableMap(new LinkedHashMap<>(images));
        files = Collections.unmodifiableMap(new LinkedHashMap<>(files));
        warnings = List.copyOf(warnings);
        sources = List.copyOf(sources);
    }

    /** With no sources. */
    public Imported(Document document, Map<String, Bitmap> images, Map<String, Path> files, List<Warning> warnings) {
        this(document, images, files, warnings, List.of());
    }

    /** Its images, by the names that its document has for them. */
    public Textures textures() {
        return images::get;
    }

    /** With a later state of the document, such as one that has been rigged since. */
    public Imported withDocument(Document changed) {
        return new Imported(changed, images, files, warnings, sources);
    }

    /**
     * Writes the images that the document uses into {@code NAME.textures} beside {@code rigFile}, and hands the
     * document that names them there to {@code save}. No existing file is ever changed: one with the same pixels is
     * used again, and otherwise the new image gets a suffix. A picture that already lies under the rig's folder is used
     * where it is. Sounds with absolute paths are copied into {@code NAME.sounds} in the same way. If anything fails, {@code save} included, the new files are taken away again. The document
     * notes its {@link #sources}, so that no later export replaces them.
     *
     * @return the document that was handed to {@code save}
     */
    public Document writeBeside(Path rigFile, Consumer<Document> save) {
        return new TextureWriter(rigFile).write(this, save);
    }
}
