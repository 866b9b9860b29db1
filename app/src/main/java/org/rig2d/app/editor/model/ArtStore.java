package org.rig2d.app.editor.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.Imported;

/** The open rig's textures: files under its folder, and imported images that are still only in memory. Thread-safe. */
public final class ArtStore implements Textures {
    private final Map<String, Bitmap> unsaved = new ConcurrentHashMap<>();
    private final Map<String, Path> originals = new ConcurrentHashMap<>();
    private final Path folder;
    private final FolderTextures files;

    public ArtStore(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
        files = new FolderTextures(folder);
    }

    /** Where the document's relative paths start. */
    public Path folder() {
        return folder;
    }

    public FolderTextures files() {
        return files;
    }

    @Override
    public @Nullable Bitmap get(String texture) {
        Bitmap image = unsaved.get(texture);
        return image != null || texture.isEmpty() ? image : files.get(texture);
    }

    @Override
    public byte @Nullable [] sound(String file) {
        return files.sound(file);
    }

    /** How an event names a file: from the rig's folder if it lies there, and otherwise in full until a save copies it. */
    public String nameOfSound(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return whole.startsWith(folder) ? DiskPaths.spelt(folder, whole) : DiskPaths.spelt(whole);
    }

    /** Takes in the images of an import, which the next save writes beside the rig. */
    public ArtStore add(Imported imported) {
        unsaved.putAll(imported.images());
        originals.putAll(imported.files());
        return this;
    }

    public boolean isUnsaved(String texture) {
        return unsaved.containsKey(texture);
    }

    /** The document, with the images that are not on disk yet. */
    public Imported pending(Document document) {
        return new Imported(document, Map.copyOf(unsaved), Map.copyOf(originals), List.of());
    }

    /** The same art for a rig in another folder, less the images that have now been written. */
    public ArtStore movedTo(Path newFolder, Set<String> written) {
        ArtStore moved = new ArtStore(newFolder);
        moved.unsaved.putAll(unsaved);
        moved.originals.putAll(originals);
        moved.unsaved.keySet().removeAll(written);
        moved.originals.keySet().removeAll(written);
        return moved;
    }

    /** Reads every texture of a document now, so that drawing need not. */
    public ArtStore preload(Document document) {
        Shapes.art(document).forEach(node -> get(node.texture()));
        return this;
    }
}
