package org.rig2d.core.internal.backport;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each does what its namesake in the JDK does. An instance method's object comes first. A static one is known by its name and all its types. */
public final class Backports {
    private Backports() {}

    public static String formatted(String pattern, Object... values) {
        return String.format(pattern, values);
    }

    public static boolean isBlank(String text) {
        return strip(text).isEmpty();
    }

    public static String strip(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && Character.isWhitespace(text.charAt(from))) {
            from++;
        }
        while (from < to && Character.isWhitespace(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    public static String repeat(String text, int count) {
        return String.join("", Collections.nCopies(count, text));
    }

    public static boolean isEmpty(StringBuilder text) {
        return text.length() == 0;
    }

    public static int parseInt(CharSequence text, int from, int to, int radix) {
        return Integer.parseInt(text.subSequence(from, to).toString(), radix);
    }

    public static int compare(long[] a, long[] b) {
        for (int i = 0; i < Math.min(a.length, b.length); i++) {
            if (a[i] != b[i]) {
                return Long.compare(a[i], b[i]);
            }
        }
        return a.length - b.length;
    }

    public static <T> T[] toArray(Collection<T> items, IntFunction<T[]> array) {
        return items.toArray(array.apply(0));
    }

    public static List<Object> toList(Stream<?> items) {
        return Collections.unmodifiableList(Arrays.asList(items.toArray()));
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.collectingAndThen(Collectors.toSet(), Collections::unmodifiableSet);
    }

    public static <T> Stream<T> ofNullable(@Nullable T value) {
        return value == null ? Stream.empty() : Stream.of(value);
    }

    /** Unlike the JDK's it is not lazy, so it must end. */
    public static <T> Stream<T> iterate(T first, Predicate<? super T> goesOn, UnaryOperator<T> next) {
        Stream.Builder<T> all = Stream.builder();
        for (T each = first; goesOn.test(each); each = next.apply(each)) {
            all.add(each);
        }
        return all.build();
    }

    public static <T> Stream<T> stream(Optional<T> value) {
        return ofNullable(value.orElse(null));
    }

    public static <T> Optional<T> or(Optional<T> value, Supplier<Optional<T>> otherwise) {
        return value.isPresent() ? value : otherwise.get();
    }

    public static <T> T orElseThrow(Optional<T> value) {
        return value.get();
    }

    public static int orElseThrow(OptionalInt value) {
        return value.getAsInt();
    }

    public static double orElseThrow(OptionalDouble value) {
        return value.getAsDouble();
    }

    public static byte[] readAllBytes(InputStream in) throws IOException {
        return readNBytes(in, Integer.MAX_VALUE);
    }

    public static byte[] readNBytes(InputStream in, int most) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] part = new byte[Math.min(most, 1 << 13)];
        for (int read = 0; read >= 0 && all.size() < most; ) {
            read = in.read(part, 0, Math.min(part.length, most - all.size()));
            all.write(part, 0, Math.max(0, read));
        }
        return all.toByteArray();
    }

    public static void skipNBytes(InputStream in, long count) throws IOException {
        for (long left = count; left > 0; left--) {
            if (in.read() < 0) {
                throw new EOFException();
            }
        }
    }

    public static void writeBytes(ByteArrayOutputStream out, byte[] bytes) {
        out.write(bytes, 0, bytes.length);
    }

    public static Buffer clear(Buffer buffer) {
        return buffer.clear();
    }

    public static Buffer flip(Buffer buffer) {
        return buffer.flip();
    }

    public static Buffer limit(Buffer buffer, int limit) {
        return buffer.limit(limit);
    }

    public static Buffer position(Buffer buffer, int position) {
        return buffer.position(position);
    }

    public static Buffer put(IntBuffer buffer, int at, int[] values, int from, int count) {
        int position = buffer.position();
        position(buffer, at);
        return position(buffer.put(values, from, count), position);
    }

    public static Buffer put(FloatBuffer buffer, int at, float[] values, int from, int count) {
        int position = buffer.position();
        position(buffer, at);
        return position(buffer.put(values, from, count), position);
    }

    /** It is only a hint. */
    public static void onSpinWait() {}
}
