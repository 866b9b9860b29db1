package org.rig2d.runtime.internal.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.rig2d.core.RigException;
import org.rig2d.runtime.internal.RuntimeLog;

/** Replaces files so that a crash, a full disk or a refusal leaves each one whole: as it was, or as it is meant to be. */
public final class AtomicFiles {
    private AtomicFiles() {}

    public static void write(Path file, byte[] bytes) {
        write(Map.of(file, bytes));
    }

    public static void write(Map<Path, byte[]> contents) {
        writeBuffers(wrapped(contents));
    }

    static Map<Path, ByteBuffer> wrapped(Map<Path, byte[]> contents) {
        Map<Path, ByteBuffer> buffers = new LinkedHashMap<>();
        contents.forEach((file, bytes) -> buffers.put(file, ByteBuffer.wrap(bytes)));
        return buffers;
    }

    /** Puts every file on disk under a passing name first, and only then renames them, in order. Creates folders. */
    static void writeBuffers(Map<Path, ByteBuffer> contents) {
        Map<Path, Path> staged = new LinkedHashMap<>();
        Path current = null;
        try {
            for (Map.Entry<Path, ByteBuffer> entry : contents.entrySet()) {
                current = entry.getKey();
                Path target = Files.exists(current) ? current.toRealPath() : current.toAbsolutePath();
                Path passing = target.resolveSibling(
                        ".rig2d-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
                staged.put(passing, target);
                stage(target, passing, entry.getValue());
            }
            Renames.all(staged);
        } catch (IOException failure) {
            staged.keySet().forEach(AtomicFiles::discard);
            throw new RigException("%s: can't be written: %s".formatted(current, reason(failure)), failure);
        }
    }

    /** The cause in a user's words. */
    public static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof FileAlreadyExistsException clash) {
            return clash.getFile() + " is a file, not a folder";
        }
        return String.valueOf(
                failure instanceof FileSystemException refusal && refusal.getReason() != null
                        ? refusal.getReason()
                        : failure.getMessage());
    }

    private static void stage(Path target, Path passing, ByteBuffer bytes) throws IOException {
        boolean replacing = Files.exists(target);
        if (replacing && !(Files.isRegularFile(target) && Files.isWritable(target))) {
            throw new IOException(
                    Files.isRegularFile(target) ? "the file is read-only" : "it is a folder or a device, not a file");
        }
        Path folder = Objects.requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try (FileChannel out = FileChannel.open(passing, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            for (ByteBuffer left = bytes.duplicate(); left.hasRemaining(); ) {
                out.write(left);
            }
            out.force(true);
        }
        // Windows can't name the store of every drive, so it is not asked.
        if (replacing
                && folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                && Files.getFileStore(folder).supportsFileAttributeView(PosixFileAttributeView.class)) {
            Files.setPosixFilePermissions(passing, Files.getPosixFilePermissions(target));
        }
    }

    static void discard(Path passing) {
        try {
            Files.deleteIfExists(passing);
        } catch (IOException stuck) {
            RuntimeLog.debug(passing + ": " + reason(stuck));
        }
    }
}
