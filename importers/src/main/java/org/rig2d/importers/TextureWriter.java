package org.rig2d.importers;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.ImportedFrom;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.art.ArtSource;

/** Puts the images and sounds of one import beside a rig. It only ever makes new files, so it can always be undone. */
final class TextureWriter {
    private final Path folder;
    private final String stem;
    private final Deque<Path> created = new ArrayDeque<>();

    TextureWriter(Path rigFile) {
        folder = Input.folderOf(rigFile).toAbsolutePath().normalize();
        stem = ImportNames.fileStem(ImportNames.of(rigFile).replaceFirst("(?i)(\\.rig)?\\.toml$", ""));
    }

    Document write(Imported imported, Consumer<Document> save) {
        boolean saved = false;
        try {
            makeFolders(folder);
            Map<String, String> placed = new HashMap<>();
            for (Node node : Shapes.art(imported.document())) {
                String texture = node.texture();
                Bitmap bitmap = imported.images().get(texture);
                if (bitmap != null && !placed.containsKey(texture)) {
                    Path file = place(texture, bitmap, imported.files().get(texture));
                    placed.put(texture, DiskPaths.spelt(folder, file));
                }
            }
            Map<String, String> sounds = new HashMap<>();
            for (String sound : SoundPaths.of(imported.document())) {
                sounds.put(sound, placeSound(sound));
            }
            Document document = ImportedFrom.noted(
                    SoundPaths.mapped(imported.document(), sound -> sounds.getOrDefault(sound, sound))
                            .mapNodes(node -> ArtSource.moved(renamed(node, placed), folder, folder)),
                    imported.sources(),
                    folder);
            save.accept(document);
            saved = true;
            return document;
        } catch (IOException e) {
            throw new RigException(folder + ": can't write the images: " + Input.cause(e), e);
        } finally {
            if (!saved) {
                created.forEach(path -> path.toFile().delete());
            }
        }
    }

    private static Node renamed(Node node, Map<String, String> placed) {
        Polygon polygon = node.polygon();
        String texture = polygon == null ? null : placed.get(polygon.texture());
        return polygon == null || texture == null ? node : node.withPolygon(polygon.withTexture(texture));
    }

    private Path place(String texture, Bitmap bitmap, @Nullable Path original) throws IOException {
        Path own = original == null ? null : original.toAbsolutePath().normalize();
        if (own != null
                && own.startsWith(folder)
                && Files.isRegularFile(own)
                && !ImportNames.of(own).contains("\\")) {
            return own;
        }
        Path images = ownFolder(".textures");
        String name = ImportNames.fileStem(ImportNames.stem(texture));
        for (int n = 1; ; n++) {
            Path file = images.resolve(name + (n == 1 ? "" : "-" + n) + ".png");
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                create(file, Images.png(bitmap));
                return file;
            }
            if (holds(file, bitmap)) {
                return file;
            }
        }
    }

    /** A sound that is named from the root of a disk is new to the rig, and is copied unless it lies under its folder. */
    private String placeSound(String sound) throws IOException {
        Path own = new File(sound).isAbsolute() ? Input.find(folder, sound) : null;
        if (own == null) {
            return sound;
        }
        if (own.normalize().startsWith(folder)) {
            return DiskPaths.spelt(folder, own.normalize());
        }
        byte[] bytes = Input.within(sound, () -> Input.bytes(own, Limits.SOUND_BYTES));
        String name = SoundPaths.stemOf(sound);
        String ending = SoundPaths.nameOf(sound).substring(name.length());
        for (int n = 1; ; n++) {
            Path file = ownFolder(".sounds").resolve(ImportNames.fileStem(name) + (n == 1 ? "" : "-" + n) + ending);
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                create(file, bytes);
            }
            if (Files.isRegularFile(file)
                    && Files.size(file) == bytes.length
                    && Arrays.equals(Files.readAllBytes(file), bytes)) {
                return DiskPaths.spelt(folder, file);
            }
        }
    }

    /** A real folder: a link of the wanted name could lead anywhere. */
    private Path ownFolder(String ending) throws IOException {
        for (int n = 1; ; n++) {
            Path images = folder.resolve(stem + (n == 1 ? "" : "-" + n) + ending);
            if (!Files.exists(images, LinkOption.NOFOLLOW_LINKS)) {
                makeFolders(images);
            }
            if (Files.isDirectory(images, LinkOption.NOFOLLOW_LINKS)) {
                return images;
            }
        }
    }

    private void makeFolders(Path wanted) throws IOException {
        if (!Files.isDirectory(wanted)) {
            makeFolders(Input.folderOf(wanted));
            created.push(Files.createDirectory(wanted));
        }
    }

    private void create(Path file, byte[] bytes) throws IOException {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            created.push(file);
            ByteBuffer left = ByteBuffer.wrap(bytes);
            while (left.hasRemaining()) {
                out.write(left);
            }
        }
    }

    private static boolean holds(Path file, Bitmap bitmap) {
        try {
            Bitmap there = Images.read(file);
            return there.width() == bitmap.width() && Arrays.equals(there.argb(), bitmap.argb());
        } catch (RigException e) {
            return false;
        }
    }
}
