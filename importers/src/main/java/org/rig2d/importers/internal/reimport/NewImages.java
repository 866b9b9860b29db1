package org.rig2d.importers.internal.reimport;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.importers.Imported;
import org.rig2d.importers.internal.ImportNames;

/** The images that a change brings to a document, under texture names that nothing has yet. */
public final class NewImages {
    private final ImportNames names = new ImportNames("-", true);
    private final TextureSizes existing;
    private final Map<String, Bitmap> images = new LinkedHashMap<>();
    private final Map<String, Path> files = new LinkedHashMap<>();

    public NewImages(Document document, TextureSizes existing) {
        this.existing = existing;
        Shapes.art(document).stream()
                .map(Node::texture)
                .distinct()
                .forEach(texture -> names.claim(ImportNames.stem(texture)));
    }

    /** Takes over an image of an import, and gives its new name. */
    public String take(Imported from, String texture) {
        return add(
                texture,
                Objects.requireNonNull(from.images().get(texture)),
                from.files().get(texture));
    }

    /** Keeps an image, and gives its name. {@code file} holds exactly its pixels, or is null. */
    public String add(String texture, Bitmap bitmap, @Nullable Path file) {
        String name;
        do {
            name = names.claim(ImportNames.stem(texture)) + ".png";
        } while (existing.sizeOf(name) != null);
        images.put(name, bitmap);
        if (file != null) {
            files.put(name, file);
        }
        return name;
    }

    public Imported with(Document document, List<Warning> warnings) {
        return new Imported(document, images, files, warnings);
    }
}
