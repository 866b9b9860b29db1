package org.rig2d.runtime.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.DiskPaths;

/**
 * Decides which of the user's files a command or the editor may replace or delete. A source is never touched, under any
 * of its names; work that is replaced goes into a backup first; and nothing is deleted without proof of who wrote it.
 */
public final class FileGuard {
    /** Each source by its real path, and by the key that its hard links and other spellings share. */
    private final Map<Object, Path> sources = new HashMap<>();

    /** {@code sources} need not exist: a new file in the place of one would change the rig just as well. */
    public FileGuard(Collection<Path> sources) {
        for (Path source : sources) {
            this.sources.put(DiskPaths.real(source), source);
            this.sources.put(identity(source), source);
        }
    }

    /** Whether two paths lead to one file, be it through a hard link. */
    public static boolean isSame(Path one, Path other) {
        return identity(one).equals(identity(other));
    }

    /** Refuses a source. {@link #write} does so too; ask first where the work before it is long. */
    public void check(Path file) {
        Path source = sources.get(identity(file));
        if (source != null) {
            boolean plain = source.toAbsolutePath()
                    .normalize()
                    .equals(file.toAbsolutePath().normalize());
            throw new RigException("%s: not replaced, because the rig is made from or reads %s; choose another place"
                    .formatted(file, plain ? "this file" : "it, as " + source));
        }
    }

    /**
     * Writes all the files or none.
     *
     * @param work the files to back up together if any of them changes; the backup goes by the name of the last
     * @return the backup, or null if none of the work changed
     */
    public @Nullable Backup write(Map<Path, byte[]> contents, List<Path> work, Backup.Cause cause) {
        return writeBuffers(AtomicFiles.wrapped(contents), work, cause);
    }

    /** As {@link #write}, for bytes that need not be on the heap. */
    public @Nullable Backup writeBuffers(Map<Path, ByteBuffer> contents, List<Path> work, Backup.Cause cause) {
        contents.keySet().forEach(this::check);
        if (work.stream().noneMatch(file -> contents.containsKey(file) && changes(file, contents.get(file)))
                || !contents.keySet().stream().allMatch(FileGuard::canWrite)) {
            AtomicFiles.writeBuffers(contents);
            return null;
        }
        Backups backups = new Backups(work.get(work.size() - 1));
        Backup backup = backups.keep(work, cause, Clock.systemDefaultZone());
        AtomicFiles.writeBuffers(contents);
        backups.tidy(work, cause, backup, this::isSource);
        return backup;
    }

    /** Deletes the ordinary files that are no source and pass the proof. Gives those that stay for want of proof. */
    public List<Path> deleteLeftOvers(List<Path> files, Predicate<Path> wasExported) throws IOException {
        // One file can be the proof of another, so all are judged before the first goes.
        List<Path> proven = files.stream()
                .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && !isSource(file))
                .filter(wasExported)
                .toList();
        for (Path file : proven) {
            Files.delete(file);
        }
        return Lists.filter(files, file -> Files.exists(file) && !isSource(file));
    }

    /** Whether there is a file there, and these bytes are not what it holds. */
    public static boolean changes(Path file, byte[] bytes) {
        return changes(file, ByteBuffer.wrap(bytes));
    }

    public static boolean changes(Path file, ByteBuffer bytes) {
        Path real = DiskPaths.real(file);
        if (!Files.isRegularFile(real)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(real)) {
            ByteBuffer left = bytes.duplicate();
            byte[] piece = new byte[1 << 16];
            for (int read = in.read(piece); read > 0; read = in.read(piece)) {
                for (int i = 0; i < read; i++) {
                    if (!left.hasRemaining() || left.get() != piece[i]) {
                        return true;
                    }
                }
            }
            return left.hasRemaining();
        } catch (IOException unreadable) {
            return true;
        }
    }

    private boolean isSource(Path file) {
        return sources.containsKey(identity(file));
    }

    /** Where it can't, {@link AtomicFiles} refuses before it replaces anything, and no backup is called for. */
    private static boolean canWrite(Path file) {
        return !Files.exists(file) || (Files.isRegularFile(file) && Files.isWritable(file));
    }

    private static Object identity(Path file) {
        Path real = DiskPaths.real(file);
        try {
            Object key = Files.readAttributes(real, BasicFileAttributes.class).fileKey();
            return key == null ? real : key;
        } catch (IOException absent) {
            return real;
        }
    }
}
