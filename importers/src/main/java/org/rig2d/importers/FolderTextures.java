package org.rig2d.importers;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.importers.internal.Input;

/**
 * The textures that a document names, read from its folder when first asked for. A large one that nobody else holds is given
 * up if memory runs short, and read again when it is next needed. Safe to share between threads.
 */
public final class FolderTextures implements Textures {
    private static final int MOST_PIXELS_HELD = 1024 * 1024;

    /** {@code bitmap} gives null if there is a problem, or once it has been given up. */
    private record Entry(
            String stamp,
            Supplier<@Nullable Bitmap> bitmap,
            @Nullable Vec2 size,
            @Nullable String problem) {}

    private final Path folder;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** The textures whose paths start from this folder. */
    public FolderTextures(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** The textures of the document in this file. */
    public static FolderTextures beside(Path rigFile) {
        return new FolderTextures(Input.folderOf(rigFile));
    }

    /** Null if the file is missing or can't be read; {@link #problem} says which. */
    @Override
    public synchronized @Nullable Bitmap get(String texture) {
        Entry known = entries.get(texture);
        Bitmap kept = known == null ? null : known.bitmap().get();
        if (known != null && (kept != null || known.problem() != null)) {
            return kept;
        }
        Path file = fileOf(texture);
        // The first stamp stays, so that refresh() still tells of a change since then.
        String stamp = known == null ? stamp(file) : known.stamp();
        try {
            if (file == null) {
                throw new RigException("the texture '" + texture + "' is missing");
            }
            Bitmap bitmap = Images.read(file);
            Supplier<@Nullable Bitmap> holder =
                    bitmap.argb().length <= MOST_PIXELS_HELD ? () -> bitmap : new SoftReference<>(bitmap)::get;
            entries.put(texture, new Entry(stamp, holder, new Vec2(bitmap.width(), bitmap.height()), null));
            return bitmap;
        } catch (RigException e) {
            entries.put(texture, new Entry(stamp, () -> null, null, String.valueOf(e.getMessage())));
            return null;
        }
    }

    @Override
    public synchronized @Nullable Vec2 sizeOf(String texture) {
        return entryOf(texture).size();
    }

    @Override
    public byte @Nullable [] sound(String file) {
        Path found = fileOf(file);
        return found == null ? null : Input.within(found.toString(), () -> Input.bytes(found, Limits.SOUND_BYTES));
    }

    /** Why a texture has no pixels, or null if it has. */
    public synchronized @Nullable String problem(String texture) {
        return entryOf(texture).problem();
    }

    /** The file of a texture: under the folder or, failing that, under a {@code project.toml} above it. Null if missing. */
    public @Nullable Path fileOf(String texture) {
        try {
            Path found = Input.find(folder, texture);
            for (Path above = folder; found == null && above != null; above = above.getParent()) {
                if (Files.isRegularFile(above.resolve("project.toml"))) {
                    return Input.find(above, texture);
                }
            }
            return found;
        } catch (InvalidPathException | RigException e) {
            return null;
        }
    }

    /** Forgets the textures whose files have changed, appeared or gone since they were read, and names them. */
    public synchronized List<String> refresh() {
        List<String> changed = entries.entrySet().stream()
                .filter(entry -> !entry.getValue().stamp().equals(stamp(fileOf(entry.getKey()))))
                .map(Map.Entry::getKey)
                .toList();
        changed.forEach(entries::remove);
        return changed;
    }

    private Entry entryOf(String texture) {
        if (!entries.containsKey(texture)) {
            get(texture);
        }
        return Objects.requireNonNull(entries.get(texture));
    }

    private static String stamp(@Nullable Path file) {
        if (file == null) {
            return "";
        }
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.lastModifiedTime() + " " + attributes.size() + " " + attributes.fileKey();
        } catch (IOException e) {
            return "";
        }
    }
}
