package org.rig2d.importers.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.PlacedException;

/** Reads files within the limits, and puts the file's name on whatever goes wrong. */
public final class Input {
    private Input() {}

    public static byte[] bytes(Path file, long limit) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new RigException(
                        Files.isDirectory(file) ? "this is a folder, not a file" : "this is not an ordinary file");
            }
            long size = Files.size(file);
            if (size > limit) {
                throw new RigException("the file has " + (size >> 20) + " MB; the limit is " + (limit >> 20) + " MB");
            }
            if (size == 0) {
                throw new RigException("the file is empty");
            }
            ImportLimits.checkMemory(size, "the file");
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new RigException(cause(e), e);
        }
    }

    /** The first bytes of a file; none if it can't be read. */
    public static byte[] head(Path file, int count) {
        if (!Files.isRegularFile(file)) {
            return new byte[0];
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(count);
        } catch (IOException e) {
            return new byte[0];
        }
    }

    /** Whether the bytes at {@code at} spell {@code text}, one byte a character. */
    public static boolean spells(byte[] bytes, int at, String text) {
        return bytes.length >= at + text.length()
                && text.equals(new String(bytes, at, text.length(), StandardCharsets.ISO_8859_1));
    }

    /** Text in UTF-8 or UTF-16, with or without a byte order mark, or else in the Western code page of Windows. */
    public static String text(byte[] bytes) {
        boolean wide = bytes.length >= 2 && (bytes[0] == 0 || bytes[1] == 0 || (bytes[0] & 0xfe) == 0xfe);
        String text;
        if (wide) {
            boolean bigEndian = bytes[0] == 0 || bytes[0] == (byte) 0xfe;
            text = new String(bytes, bigEndian ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
        } else {
            try {
                text = StandardCharsets.UTF_8
                        .newDecoder()
                        .decode(ByteBuffer.wrap(bytes))
                        .toString();
            } catch (CharacterCodingException e) {
                text = new String(bytes, Charset.forName("windows-1252"));
            }
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    public static String cause(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
        return reason == null ? "the file can't be used" : reason;
    }

    /** Runs a reader. Its errors come out on one line that starts with the innermost file they are about. */
    public static <T> T within(String file, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (RigException e) {
            String place = e instanceof PlacedException ? "" : file + ": ";
            throw new PlacedException(ImportNames.oneLine(place + e.getMessage()), e);
        } catch (OutOfMemoryError e) {
            throw new PlacedException(
                    ImportNames.oneLine(file) + ": there is not enough memory to read it; give Java more with -Xmx", e);
        }
    }

    /** The entries of a folder, by name. */
    public static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw new RigException("can't list the folder: " + cause(e), e);
        }
    }

    /** The folder that a file is in. */
    public static Path folderOf(Path file) {
        return file.resolveSibling("").toString().isEmpty() ? Path.of("").toAbsolutePath() : file.resolveSibling("");
    }

    /** The first of several names that leads to a file, or null. */
    public static @Nullable Path find(Path folder, String... names) {
        return Stream.of(names)
                .map(name -> find(folder, name))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** The file that another file names: with either slash, and in another case or spelling of accents. Null if none. */
    public static @Nullable Path find(Path folder, String relative) {
        try {
            Path exact = folder.resolve(relative.replace('\\', '/'));
            if (Files.isRegularFile(exact)) {
                return exact;
            }
            Path parent = folderOf(exact);
            if (!Files.isDirectory(parent) || !Files.isReadable(parent)) {
                return null;
            }
            String name = ImportNames.composed(ImportNames.of(exact));
            return Lists.find(
                    list(parent),
                    file -> ImportNames.composed(ImportNames.of(file)).equalsIgnoreCase(name)
                            && Files.isRegularFile(file));
        } catch (InvalidPathException e) {
            return null;
        }
    }
}
