package org.rig2d.importers.internal.psd;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.rig2d.core.RigException;

/** A stretch of a PSD, read from front to back. Reading past its end is an error in the file. */
final class PsdSection {
    private final ByteBuffer bytes;
    private final String name;

    PsdSection(ByteBuffer bytes, String name) {
        this.bytes = bytes;
        this.name = name;
    }

    static RigException damaged(String cause) {
        return new RigException("this PSD is damaged: " + cause);
    }

    int left() {
        return bytes.remaining();
    }

    int u8() {
        return need(1).get() & 0xff;
    }

    int u16() {
        return need(2).getChar();
    }

    int i16() {
        return need(2).getShort();
    }

    int i32() {
        return need(4).getInt();
    }

    double f64() {
        return need(8).getDouble();
    }

    /** Some lengths have eight bytes in a PSB. */
    long length(boolean wide) {
        return wide ? need(8).getLong() : Integer.toUnsignedLong(i32());
    }

    String key() {
        return new String(read(4), StandardCharsets.ISO_8859_1);
    }

    /** Whether {@code text} comes next. */
    boolean isAt(String text) {
        return left() >= text.length()
                && bytes.slice(bytes.position(), text.length())
                        .equals(ByteBuffer.wrap(text.getBytes(StandardCharsets.ISO_8859_1)));
    }

    byte[] read(long count) {
        need(count);
        byte[] read = new byte[(int) count];
        bytes.get(read);
        return read;
    }

    void read(byte[] into, int at, int count) {
        need(count).get(into, at, count);
    }

    void skip(long count) {
        need(count).position(bytes.position() + (int) count);
    }

    /** The next {@code count} bytes, which this section then skips. */
    PsdSection take(long count, String what) {
        if (count < 0 || count > left()) {
            throw damaged(what + " is cut short");
        }
        ByteBuffer taken = bytes.slice(bytes.position(), (int) count);
        skip(count);
        return new PsdSection(taken, what);
    }

    /** What is left, as a view that leaves this section where it is. */
    ByteBuffer rest() {
        return bytes.slice();
    }

    PsdSection copy() {
        return new PsdSection(rest(), name);
    }

    private ByteBuffer need(long count) {
        if (count < 0 || count > left()) {
            throw damaged(name + " is cut short");
        }
        return bytes;
    }
}
