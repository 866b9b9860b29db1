package org.rig2d.importers.internal.json;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;

/**
 * One value of a JSON file, or the lack of one. Asking for the wrong kind is an error at the value's place, so a reader
 * states what it expects and checks nothing more. A {@code null} counts as absent, and an absent object or list as empty.
 */
public final class Json {
    /** No tool means a number past this, and sums and products of those below it stay within a float. */
    public static final double LARGEST = 1e12;

    private final String file;
    private final int line;
    private final int column;
    private final String key;

    /** A Map of Json, a Json[], a double[] for a list of numbers only, a String, Double or Boolean. */
    private final @Nullable Object value;

    Json(String file, int line, int column, String key, @Nullable Object value) {
        this.file = file;
        this.line = line;
        this.column = column;
        this.key = key;
        this.value = value;
    }

    /** @param file what messages call it */
    public static Json parse(String text, String file) {
        return JsonReader.read(text, file);
    }

    public static Json read(Path file) {
        return Input.within(
                file.toString(), () -> parse(Input.text(Input.bytes(file, ImportLimits.TEXT_BYTES)), file.toString()));
    }

    /** The name that it has in its object, or that its list has. */
    public String key() {
        return key;
    }

    public boolean exists() {
        return value != null;
    }

    public boolean isText() {
        return value instanceof String;
    }

    public boolean isNumber() {
        return value instanceof Double;
    }

    public boolean isList() {
        return value instanceof Json[] || value instanceof double[];
    }

    public boolean isObject() {
        return value instanceof Map<?, ?>;
    }

    public boolean has(String name) {
        return get(name).exists();
    }

    public Json get(String name) {
        return members().get(name) instanceof Json member ? member : new Json(file, line, column, name, null);
    }

    /** This value if it exists, or else the other. */
    public Json or(Json other) {
        return exists() || !other.exists() ? this : other;
    }

    /** An empty object at the same place. */
    public Json blank() {
        return withFields(List.of());
    }

    /** This object with a member set to a text, a Double, a Boolean or another value. */
    public Json with(String name, Object member) {
        return withMember(
                member instanceof Json other
                        ? new Json(file, other.line, other.column, name, other.value)
                        : new Json(file, line, column, name, member));
    }

    /** This object with a member set to a list. */
    public Json with(String name, List<Json> items) {
        return withMember(get(name).withItems(items));
    }

    /** A list of that name and place. */
    public Json withItems(List<Json> items) {
        return new Json(file, line, column, key, items.toArray(Json[]::new));
    }

    /** An object of that name and place. Of members with one name, the last counts. */
    public Json withFields(List<Json> fields) {
        Map<String, Json> members = new LinkedHashMap<>();
        fields.forEach(field -> members.put(field.key, field));
        return new Json(file, line, column, key, members);
    }

    private Json withMember(Json member) {
        return withFields(Lists.plus(fields(), member));
    }

    /** The members of an object, in the file's order. */
    public List<Json> fields() {
        return members().values().stream().map(Json.class::cast).toList();
    }

    public List<Json> items() {
        if (value instanceof double[] numbers) {
            return Arrays.stream(numbers)
                    .mapToObj(number -> new Json(file, line, column, key, number))
                    .toList();
        }
        return value == null ? List.of() : Arrays.asList(as(Json[].class, "a list"));
    }

    public String text() {
        // Tools write a name that is all digits as a number.
        return value instanceof Double number && number == Math.rint(number)
                ? Long.toString(number.longValue())
                : as(String.class, "text");
    }

    public String text(String fallback) {
        return exists() ? text() : fallback;
    }

    /** Its member {@code name}; empty if it has none. */
    public String name() {
        return get("name").text("");
    }

    /** A version as text, though the file may have it as a number. */
    public String version(String fallback) {
        return isNumber() ? Double.toString(number()) : text(fallback);
    }

    public double number() {
        return checked(spellsNumber() ? Double.parseDouble(text()) : as(Double.class, "a number"));
    }

    public double number(double fallback) {
        return exists() ? number() : fallback;
    }

    /** The number, or NaN for anything else. */
    public double numberOrNan() {
        return spellsNumber() || (value instanceof Double number && !number.isNaN()) ? number() : Double.NaN;
    }

    public int integer() {
        return whole(number());
    }

    public int integer(int fallback) {
        return exists() ? integer() : fallback;
    }

    /** A whole number from 0 to {@code most}. */
    public int count(int fallback, int most) {
        int count = integer(fallback);
        if (count < 0 || count > most) {
            throw fault("'%s' is %d; it must be from 0 to %d".formatted(key, count, most));
        }
        return count;
    }

    /** The element of a list that this number is the index of. */
    public <T> T pick(List<T> list) {
        return list.get(index(integer(), list.size()));
    }

    /** What this text is the name of. */
    public <T> T pick(Map<String, T> named, String what) {
        return find(text(), named, what);
    }

    /** What the name that this value has in its object stands for. */
    public <T> T pickByKey(Map<String, T> named, String what) {
        return find(key, named, what);
    }

    private <T> T find(String name, Map<String, T> named, String what) {
        return Stream.of(name, ImportNames.composed(name), Normalizer.normalize(name, Normalizer.Form.NFD))
                .map(named::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> fault("there is no %s named '%s'".formatted(what, name)));
    }

    public boolean flag(boolean fallback) {
        if (value instanceof String text && text.matches("true|false")) {
            return Boolean.parseBoolean(text);
        }
        return value instanceof Double number ? number != 0 : exists() ? as(Boolean.class, "true or false") : fallback;
    }

    public double[] numbers() {
        double[] numbers = value instanceof double[] packed
                ? packed.clone()
                : items().stream().mapToDouble(Json::number).toArray();
        Arrays.stream(numbers).forEach(this::checked);
        return numbers;
    }

    /** A list of exactly as many numbers as the fallback has. */
    public double[] numbers(double[] fallback) {
        double[] numbers = exists() ? numbers() : fallback;
        if (numbers.length != fallback.length) {
            throw fault("'%s' has %d numbers; it needs %d".formatted(key, numbers.length, fallback.length));
        }
        return numbers;
    }

    /** A list of indices, each below {@code size}. */
    public int[] indices(int size) {
        return Arrays.stream(numbers()).mapToInt(number -> index(number, size)).toArray();
    }

    /** One number of this value, as an index below {@code size}. */
    public int index(double number, int size) {
        int index = whole(number);
        if (index < 0 || index >= size) {
            throw fault("'%s' has the index %d, but there are only %d to choose from".formatted(key, index, size));
        }
        return index;
    }

    /** An error at this value. */
    public RigException fault(String cause) {
        return new PlacedException(place(), cause);
    }

    /** Runs work on this value, and places at it the errors that have no place yet. */
    public <T> T placing(Supplier<T> work) {
        return Input.within(place(), work);
    }

    /** As {@link #placing}, for work that gives nothing. */
    public void run(Runnable work) {
        placing(() -> {
            work.run();
            return this;
        });
    }

    /** Reads each item of a list, as {@link #run} does. */
    public void eachItem(Consumer<Json> reader) {
        items().forEach(item -> item.run(() -> reader.accept(item)));
    }

    /** Reads each member of an object, as {@link #run} does. */
    public void eachField(Consumer<Json> reader) {
        fields().forEach(field -> field.run(() -> reader.accept(field)));
    }

    /** Some exporters put numbers in quotes. */
    private boolean spellsNumber() {
        return value instanceof String text && text.length() < 40 && text.matches("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");
    }

    private String place() {
        return file + ":" + line + ":" + column;
    }

    private Map<?, ?> members() {
        // An empty object is written as an empty list by tools in languages that have one type for both.
        boolean empty = value == null || (value instanceof double[] numbers && numbers.length == 0);
        return empty ? Map.of() : as(Map.class, "an object");
    }

    private <T> T as(Class<T> kind, String wanted) {
        if (value == null || !kind.isInstance(value)) {
            throw fault((value == null ? "'%s' is missing; it must be %s" : "'%s' must be %s").formatted(key, wanted));
        }
        return kind.cast(value);
    }

    private double checked(double number) {
        if (!(Math.abs(number) <= LARGEST)) {
            throw fault("'%s' has the number %s; use a finite one, of at most 1e12".formatted(key, number));
        }
        return number;
    }

    private int whole(double number) {
        if (number != (int) number) {
            throw fault("'%s' has %s where a whole number of at most 2^31 belongs".formatted(key, number));
        }
        return (int) number;
    }
}
