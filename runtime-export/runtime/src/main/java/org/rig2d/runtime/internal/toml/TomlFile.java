package org.rig2d.runtime.internal.toml;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.rig2d.core.internal.text.PlacedException;

/** One parsed file. */
public record TomlFile(String path, String name, ReadLog log) {

    /** The file's top-level table. {@code path} is relative to the document; {@code name} is what messages call it. */
    public static Cell parse(InputStream in, String path, String name, ReadLog log) throws IOException {
        byte[] bytes = in.readNBytes(FileLimits.BYTES + 1);
        if (!log.read(bytes.length)) {
            throw new PlacedException(
                    name + ":1:1",
                    "the file, with those that it names, is larger than the limit of %d MB"
                            .formatted(FileLimits.BYTES >> 20));
        }
        String text = decode(bytes, name);
        if (text.indexOf('\r') >= 0) {
            text = text.replace("\r\n", "\n").replace('\r', '\n');
        }
        TomlFile file = new TomlFile(path, name, log);
        PlainToml plain = new PlainToml(file, text);
        Cell top = plain.read();
        return top != null ? top : TomlFallback.read(file, text, plain.place());
    }

    /** UTF-8, or UTF-16 where a byte order mark says so. */
    private static String decode(byte[] bytes, String name) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        Charset charset = mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        String text = new String(bytes, charset);
        if (text.indexOf('\uFFFD') >= 0) {
            CharBuffer sound = CharBuffer.allocate(bytes.length);
            if (charset.newDecoder().decode(ByteBuffer.wrap(bytes), sound, true).isError()) {
                throw new PlacedException(
                        place(name, text, sound.position()), "this is not UTF-8 text; save the file as UTF-8");
            }
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    static String place(String name, String text, int offset) {
        long line = 1 + text.chars().limit(offset).filter(c -> c == '\n').count();
        return name + ":" + line + ":" + (offset - text.lastIndexOf('\n', offset - 1));
    }

    String place(int line, int column) {
        return name + ":" + line + ":" + column;
    }

    /** Claims room for parsed values. */
    void spend(int values, int line, int column) {
        if (!log.parse(values)) {
            throw new PlacedException(
                    place(line, column),
                    "the rig holds more than the limit of %d values in plain text; pack its long arrays"
                            .formatted(FileLimits.VALUES));
        }
    }
}
