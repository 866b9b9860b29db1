package org.rig2d.export.internal.ffmpeg;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.rig2d.core.RigException;
import org.rig2d.runtime.internal.files.AtomicFiles;

/** A file in the temporary folder, which goes when this is closed or Java ends. */
public final class Spool implements AutoCloseable {
    private final Path file;

    public Spool() throws IOException {
        file = Files.createTempFile("rig2d-", ".tmp");
        file.toFile().deleteOnExit();
    }

    public static RigException failure(IOException cause) {
        return new RigException(
                "the temporary folder %s can't be written: %s"
                        .formatted(System.getProperty("java.io.tmpdir"), AtomicFiles.reason(cause)),
                cause);
    }

    public Path file() {
        return file;
    }

    /** Writes at its end. */
    public OutputStream append() throws IOException {
        return new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.APPEND));
    }

    public FileChannel channel() throws IOException {
        return FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    /** Refuses a file that has outgrown {@link #contents}. */
    public void checkSize() {
        if (file.toFile().length() > Integer.MAX_VALUE) {
            throw new RigException("the video would pass the limit of 2 GB; make it smaller or shorter");
        }
    }

    /** Its bytes, which take none of the heap and outlast {@link #close}. */
    public ByteBuffer contents() throws IOException {
        checkSize();
        try (FileChannel in = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.DELETE_ON_CLOSE)) {
            return in.map(FileChannel.MapMode.READ_ONLY, 0, in.size());
        }
    }

    @Override
    public void close() {
        file.toFile().delete();
    }
}
