package org.rig2d.core.internal.rig;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;

/**
 * One value of a snapshot's bytes: nothing, a boolean, a number, a text, an array of numbers, a list, or a group of named
 * fields. Asking for another type than it has is refused.
 */
public final class Stored {
    private final String name;
    private final @Nullable Object value;

    /** {@code name} is for messages. */
    public Stored(String name, @Nullable Object value) {
        this.name = name;
        this.value = value;
    }

    /** A group to store, from names and values in turn. Null values and empty lists are left out; an enum goes by its name. */
    public static Map<String, Object> group(@Nullable Object... namesAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            Object field = namesAndValues[i + 1];
            if (field != null && !field.equals(List.of())) {
                fields.put(String.valueOf(namesAndValues[i]), field instanceof Enum<?> kind ? nameOf(kind) : field);
            }
        }
        return fields;
    }

    static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public @Nullable Object raw() {
        return value;
    }

    public boolean isAbsent() {
        return value == null;
    }

    /** A field of this group. Every field of an absent group is absent. */
    public Stored get(String field) {
        if (value instanceof Map<?, ?> fields) {
            return new Stored(field, fields.get(field));
        }
        check(value == null);
        return new Stored(field, null);
    }

    /** Null if it is absent. */
    public <T> @Nullable T ifPresent(Function<Stored, T> read) {
        return value == null ? null : read.apply(this);
    }

    /** The length of this list, 0 if it is absent. */
    public int size(int most) {
        if (value instanceof List<?> items) {
            return within(name, items.size(), most);
        }
        check(value == null);
        return 0;
    }

    /** Absent past the end of the list. */
    public Stored at(int index) {
        return new Stored(
                name, index < size(Integer.MAX_VALUE) && value instanceof List<?> all ? all.get(index) : null);
    }

    public <T> List<T> list(int most, Function<Stored, T> read) {
        return size(most) > 0 && value instanceof List<?> items
                ? items.stream().map(item -> read.apply(new Stored(name, item))).toList()
                : List.of();
    }

    /** A list that only the size of the bytes bounds. */
    public <T> List<T> list(Function<Stored, T> read) {
        return list(Integer.MAX_VALUE, read);
    }

    /** Gives back a count, unless it is past what bytes may hold. */
    public static int within(String name, int count, int most) {
        if (count > most) {
            throw new RigException("a snapshot's bytes hold at most %d of '%s', not %d".formatted(most, name, count));
        }
        return count;
    }

    public String text() {
        if (value instanceof String text) {
            return text;
        }
        throw wrong();
    }

    public boolean flag() {
        if (value instanceof Boolean flag) {
            return flag;
        }
        throw wrong();
    }

    public long whole() {
        if (value instanceof Long whole) {
            return whole;
        }
        throw wrong();
    }

    public int whole(int least, int most) {
        check(whole() >= least && whole() <= most);
        return (int) whole();
    }

    /** Always finite. */
    public double number() {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw wrong();
    }

    /** Always finite. */
    public float single() {
        check(Float.isFinite((float) number()));
        return (float) number();
    }

    /** Empty if it is absent. Its numbers need not be finite. */
    public double[] doubles() {
        if (value instanceof double[] numbers) {
            return numbers;
        }
        check(value == null);
        return new double[0];
    }

    /** As {@link #doubles}. */
    public float[] floats() {
        double[] numbers = doubles();
        float[] floats = new float[numbers.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) numbers[i];
        }
        return floats;
    }

    public <E extends Enum<E>> E choice(E[] choices) {
        for (E choice : choices) {
            if (nameOf(choice).equals(value)) {
                return choice;
            }
        }
        throw wrong();
    }

    public void check(boolean holds) {
        if (!holds) {
            throw wrong();
        }
    }

    private RigException wrong() {
        return new RigException("'%.60s' is missing or has a value that it can't have".formatted(name));
    }
}
