package org.rig2d.runtime.internal.toml;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.internal.check.Checks;

/** Writes what {@link Base64Unpacker} reads. */
public final class Base64Packer {
    /** Base64, which is written between single quotes because the parser is quickest there. */
    public record Packed(String base64) {}

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    public static Packed of(Floats values) {
        return new Base64Packer().bare(values).packed();
    }

    public static Packed of(Ints indices) {
        return new Base64Packer().bare(indices).packed();
    }

    public Base64Packer putByte(int value) {
        bytes.write(value);
        return this;
    }

    public Base64Packer putCount(int count) {
        return count < 0x80 ? putByte(count) : putByte(count | 0x80).putCount(count >>> 7);
    }

    public Base64Packer put(float value) {
        int bits = Float.floatToIntBits(value);
        return putByte(bits).putByte(bits >> 8).putByte(bits >> 16).putByte(bits >> 24);
    }

    public Base64Packer put(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        putCount(encoded.length).bytes.writeBytes(encoded);
        return this;
    }

    public Base64Packer put(Floats values) {
        return putCount(values.size()).bare(values);
    }

    public Base64Packer put(Ints indices) {
        return putCount(indices.size()).bare(indices);
    }

    public Packed packed() {
        return new Packed(Base64.getEncoder().encodeToString(bytes.toByteArray()));
    }

    private Base64Packer bare(Floats values) {
        for (int i = 0; i < values.size(); i++) {
            put(values.get(i));
        }
        return this;
    }

    private Base64Packer bare(Ints indices) {
        Checks.vertices("a packed list", indices, 1 << Character.SIZE);
        indices.stream().forEach(index -> putByte(index).putByte(index >> 8));
        return this;
    }
}
