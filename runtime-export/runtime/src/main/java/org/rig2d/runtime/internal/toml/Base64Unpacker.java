package org.rig2d.runtime.internal.toml;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.RigException;

/** Reads little-endian values from a base64 string, refusing at the string's place whatever is short or not finite. */
public final class Base64Unpacker {
    private final Cell cell;
    private final ByteBuffer bytes;

    Base64Unpacker(Cell cell) {
        this.cell = cell;
        String text = cell.text();
        try {
            bytes = ByteBuffer.wrap(
                            Base64.getDecoder().decode(text.indexOf('\n') < 0 ? text : text.replaceAll("\\s", "")))
                    .order(ByteOrder.LITTLE_ENDIAN);
        } catch (IllegalArgumentException notBase64) {
            throw cell.error(cell.key + " needs a list, or packed values in base64");
        }
    }

    public void end() {
        if (bytes.hasRemaining()) {
            throw damaged("more than its counts say");
        }
    }

    /** A count of records, whose memory is claimed now. */
    public int nextRecordCount() {
        int count = nextCount();
        require(count);
        cell.spend((long) count * Cell.TABLE_COST);
        return count;
    }

    public int nextByte() {
        require(1);
        return bytes.get() & 0xFF;
    }

    /** A count in LEB128: seven bits a byte, lowest first. */
    public int nextCount() {
        int count = 0;
        for (int shift = 0; shift < 28; shift += 7) {
            int part = nextByte();
            count |= (part & 0x7F) << shift;
            if (part < 0x80) {
                return count;
            }
        }
        throw damaged("a count that is too large");
    }

    public <E> E nextOf(List<E> choices) {
        int index = nextByte();
        if (index >= choices.size()) {
            throw damaged("the unknown code " + index);
        }
        return choices.get(index);
    }

    public float nextFloat() {
        require(Float.BYTES);
        float value = bytes.getFloat();
        if (!Float.isFinite(value)) {
            throw damaged(value + "; use finite numbers");
        }
        return value;
    }

    public String nextText() {
        int length = nextCount();
        require(length);
        bytes.position(bytes.position() + length);
        return new String(bytes.array(), bytes.position() - length, length, StandardCharsets.UTF_8);
    }

    public Floats nextFloats() {
        int count = nextCount();
        return count == 0 ? Floats.EMPTY : Floats.of(floats(count));
    }

    public Ints nextIndices() {
        return Ints.of(indices(nextCount()));
    }

    float[] restAsFloats() {
        return floats((bytes.remaining() + Float.BYTES - 1) / Float.BYTES);
    }

    int[] restAsIndices() {
        return indices((bytes.remaining() + 1) / Character.BYTES);
    }

    private float[] floats(int count) {
        require((long) count * Float.BYTES);
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = nextFloat();
        }
        return values;
    }

    private int[] indices(int count) {
        require((long) count * Character.BYTES);
        int[] values = new int[count];
        for (int i = 0; i < count; i++) {
            values[i] = bytes.getChar();
        }
        return values;
    }

    private void require(long count) {
        if (bytes.remaining() < count) {
            throw cell.error("packed %s ends too soon, after %d bytes".formatted(cell.key, bytes.limit()));
        }
    }

    private RigException damaged(String what) {
        return cell.error("packed %s, near byte %d, holds %s".formatted(cell.key, bytes.position(), what));
    }
}
