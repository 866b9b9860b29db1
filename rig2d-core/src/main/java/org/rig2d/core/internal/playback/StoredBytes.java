package org.rig2d.core.internal.playback;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.rig.Stored;

/** Turns a tree of {@link Stored} values into bytes and back. Every code here is part of the stored format. */
final class StoredBytes {
    private static final byte[] MAGIC = {'R', '2', 'D', 'S'};
    private static final int VERSION = 1;
    private static final int DEEPEST = 64;

    private static final int NOTHING = 0;
    private static final int FALSE = 1;
    private static final int TRUE = 2;
    private static final int WHOLE = 3;
    private static final int SINGLE = 4;
    private static final int DOUBLE = 5;
    private static final int TEXT = 6;
    private static final int LIST = 7;
    private static final int GROUP = 8;
    private static final int ARRAY = 9;
    /** This code and those above it are the whole numbers from 0 up. */
    private static final int SMALL = 16;

    /** An array is made of runs, each of one of these numbers, or else of {@link #SINGLE}s or {@link #DOUBLE}s. */
    private static final double[] COMMON = {0, 1, Double.NaN};

    /** The texts that version 1 knows by number. It never changes: any other text is spelled out once. */
    private static final List<String> WORDS = List.of(("rig state cuts bone ticks channels outfits leftover placement "
                    + "before flip_x flip_y tint wounds events overrides turns players machines solvers clips retarget "
                    + "fades layers sequence tweens queue loop speed paused finished clip at fresh backward length leader "
                    + "elapsed duration ease curve holding held weight target fading mode mask cut remembers from turn "
                    + "root source x y ahead_x ahead_y start running next delay pass mark tween conditions left enabled "
                    + "ended jump route hop to node property value stage bones others kind name tick args following wound "
                    + "started mirrored motion reflections jumped history frames pushes gravity hold unit bodies cos sin "
                    + "velocity_x velocity_y spin hinges lower upper landed calm touching now frozen turned none linear "
                    + "pingpong additive override file game not_yet resting adjusted pinned position time keys tracks")
            .split(" "));

    private final List<String> words = new ArrayList<>(WORDS);
    private final Map<String, Integer> numbers = new HashMap<>();
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteBuffer in;
    private long values;

    private StoredBytes(ByteBuffer in) {
        this.in = in;
    }

    static byte[] write(Object root) {
        StoredBytes bytes = new StoredBytes(ByteBuffer.allocate(0));
        WORDS.forEach(word -> bytes.numbers.put(word, bytes.numbers.size()));
        bytes.out.write(MAGIC, 0, MAGIC.length);
        bytes.out.write(VERSION);
        bytes.put(root, 0);
        bytes.putFixed(checksum(bytes.out.toByteArray(), bytes.out.size()), Integer.BYTES);
        Stored.within("bytes", bytes.out.size(), Limits.SNAPSHOT_BYTES);
        return bytes.out.toByteArray();
    }

    static Stored read(byte[] bytes) {
        Stored.within("bytes", bytes.length, Limits.SNAPSHOT_BYTES);
        int head = Math.min(bytes.length, MAGIC.length);
        Checks.that(Arrays.equals(Arrays.copyOf(bytes, head), Arrays.copyOf(MAGIC, head)), "they are not a snapshot");
        int end = bytes.length - Integer.BYTES;
        Checks.that(
                end > MAGIC.length && ByteBuffer.wrap(bytes).getInt(end) == checksum(bytes, end),
                "they have been cut short or changed");
        int version = bytes[MAGIC.length] & 0xff;
        Checks.that(version == VERSION, "they are of version %d, which needs a newer Rig2D".formatted(version));
        StoredBytes reader = new StoredBytes(ByteBuffer.wrap(bytes, MAGIC.length + 1, end - MAGIC.length - 1));
        Object root = reader.take(0);
        Checks.that(!reader.in.hasRemaining(), "they go on past their end");
        return new Stored("snapshot", root);
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 sum = new CRC32();
        sum.update(bytes, 0, length);
        return (int) sum.getValue();
    }

    private void spend(long count, int depth) {
        values += count;
        Stored.within("values", (int) Math.min(values, Integer.MAX_VALUE), Limits.SNAPSHOT_VALUES);
        Stored.within("levels", depth, DEEPEST);
    }

    private void put(@Nullable Object given, int depth) {
        spend(1, depth);
        Object value = given instanceof Stored stored ? stored.raw() : given;
        if (value == null) {
            out.write(NOTHING);
        } else if (value instanceof Boolean flag) {
            out.write(flag ? TRUE : FALSE);
        } else if (value instanceof Long || value instanceof Integer) {
            putWhole(((Number) value).longValue());
        } else if (value instanceof Number number) {
            putNumber(number.doubleValue());
        } else if (value instanceof String text) {
            out.write(TEXT);
            putText(text);
        } else if (value instanceof List<?> items) {
            out.write(LIST);
            putCount(items.size());
            items.forEach(item -> put(item, depth + 1));
        } else if (value instanceof Map<?, ?> fields) {
            out.write(GROUP);
            putCount(fields.size());
            fields.forEach((name, field) -> {
                putText((String) name);
                put(field, depth + 1);
            });
        } else if (value instanceof float[] floats) {
            putArray(IntStream.range(0, floats.length)
                    .mapToDouble(i -> floats[i])
                    .toArray());
        } else {
            putArray((double[]) value);
        }
    }

    private void putWhole(long whole) {
        if (whole >= 0 && whole < 256 - SMALL) {
            out.write(SMALL + (int) whole);
        } else {
            out.write(WHOLE);
            putCount((whole << 1) ^ (whole >> 63));
        }
    }

    private void putNumber(double number) {
        if (Math.abs(number) < 1 << 20 && Double.compare(number, (int) number) == 0) {
            putWhole((int) number);
        } else {
            int code = (float) number == number ? SINGLE : DOUBLE;
            out.write(code);
            putLiteral(code, number);
        }
    }

    private void putArray(double[] array) {
        spend(array.length, 0);
        out.write(ARRAY);
        putCount(array.length);
        for (int start = 0, end = 0; start < array.length; start = end) {
            int code = codeOf(array[start]);
            while (end < array.length && codeOf(array[end]) == code) {
                end++;
            }
            putCount((long) (end - start) << 3 | code);
            for (int i = start; code >= COMMON.length && i < end; i++) {
                putLiteral(code, array[i]);
            }
        }
    }

    private static int codeOf(double number) {
        for (int code = 0; code < COMMON.length; code++) {
            if (Double.compare(number, COMMON[code]) == 0) {
                return code;
            }
        }
        return (float) number == number ? SINGLE : DOUBLE;
    }

    private void putLiteral(int code, double number) {
        if (code == SINGLE) {
            putFixed(Float.floatToIntBits((float) number), Float.BYTES);
        } else {
            putFixed(Double.doubleToLongBits(number), Double.BYTES);
        }
    }

    private void putFixed(long bits, int size) {
        for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) {
            out.write((int) (bits >> shift));
        }
    }

    private void putText(String text) {
        Integer known = numbers.putIfAbsent(text, numbers.size());
        putCount(known == null ? 0 : known + 1);
        if (known == null) {
            byte[] spelled = text.getBytes(StandardCharsets.UTF_8);
            putCount(spelled.length);
            out.write(spelled, 0, spelled.length);
        }
    }

    private void putCount(long count) {
        long left = count;
        for (; left >>> 7 != 0; left >>>= 7) {
            out.write((int) (left | 0x80));
        }
        out.write((int) left);
    }

    private @Nullable Object take(int depth) {
        spend(1, depth);
        int code = need(1).get() & 0xff;
        return switch (code) {
            case NOTHING -> null;
            case FALSE, TRUE -> code == TRUE;
            case WHOLE -> {
                long folded = takeLong();
                yield (folded >>> 1) ^ -(folded & 1);
            }
            case SINGLE, DOUBLE -> takeLiteral(code);
            case TEXT -> takeText();
            case LIST -> {
                List<@Nullable Object> items = new ArrayList<>();
                for (int left = takeCount(in.remaining()); left > 0; left--) {
                    items.add(take(depth + 1));
                }
                yield items;
            }
            case GROUP -> {
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                for (int left = takeCount(in.remaining()); left > 0; left--) {
                    fields.put(takeText(), take(depth + 1));
                }
                yield fields;
            }
            case ARRAY -> takeArray();
            default -> {
                Checks.that(code >= SMALL, "they hold a value of an unknown type");
                yield (long) code - SMALL;
            }
        };
    }

    private double[] takeArray() {
        int length = takeCount(Integer.MAX_VALUE);
        spend(length, 0);
        double[] array = new double[length];
        for (int at = 0; at < length; ) {
            int run = takeCount((length - at) << 3 | 7);
            int code = run & 7;
            for (int end = at + (run >> 3); at < end; at++) {
                array[at] = code < COMMON.length ? COMMON[code] : takeLiteral(code);
            }
        }
        return array;
    }

    private double takeLiteral(int code) {
        Checks.that(code == SINGLE || code == DOUBLE, "they hold a number of an unknown type");
        return code == SINGLE
                ? need(Float.BYTES).getFloat()
                : need(Double.BYTES).getDouble();
    }

    private String takeText() {
        int known = takeCount(words.size());
        if (known > 0) {
            return words.get(known - 1);
        }
        byte[] spelled = new byte[takeCount(in.remaining())];
        need(spelled.length).get(spelled);
        words.add(new String(spelled, StandardCharsets.UTF_8));
        return words.get(words.size() - 1);
    }

    private int takeCount(int most) {
        long count = takeLong();
        Checks.that(count >= 0 && count <= most, "they give a size that they do not hold");
        return (int) count;
    }

    private long takeLong() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            byte next = need(1).get();
            value |= (long) (next & 0x7f) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw new RigException("they hold a number that is too long");
    }

    private ByteBuffer need(int count) {
        Checks.that(in.remaining() >= count, "they end in the middle of a value");
        return in;
    }
}
