package org.rig2d.runtime.internal.toml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.core.internal.text.Spelling;

/** A value of a file, which can be asked for as one type or another and knows where it stands. */
public final class Cell {
    private static final Pattern HEX_COLOR = Pattern.compile("#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?");
    /** What a table costs to hold, counted in numbers. */
    static final int TABLE_COST = 16;

    final TomlFile file;
    final String key;
    final Object value;
    private final int line;
    private final int column;

    Cell(TomlFile file, String key, Object value, int line, int column) {
        this.file = file;
        this.key = key;
        this.value = value;
        this.line = line;
        this.column = column;
    }

    /** Text that stands in no file, as if the document had it. */
    public static Cell of(String text, ReadLog log) {
        return new Cell(new TomlFile("", "", log), "text", text, 1, 1);
    }

    /** As {@code file:line:column}. */
    public String place() {
        return file.place(line, column);
    }

    /** The path of its file, relative to the document. */
    public String filePath() {
        return file.path();
    }

    public PlacedException error(String cause) {
        return new PlacedException(place(), file.log().named(cause));
    }

    /** Whether it stands at the very start of its file, as the top table does. */
    public boolean startsFile() {
        return line == 1 && column == 1;
    }

    public void warn(String message) {
        if (!file.log().isFull()) {
            file.log().warn(place(), message);
        }
    }

    /** Runs a step whose errors are about this value. */
    public <T> T guard(Supplier<T> step) {
        try {
            return step.get();
        } catch (PlacedException placed) {
            throw placed;
        } catch (RigException unplaced) {
            throw error(String.valueOf(unplaced.getMessage()));
        }
    }

    /** Claims room for numbers that are about to be laid out. */
    public void spend(long numbers) {
        if (!file.log().spend(numbers)) {
            throw error("the rig holds more than the limit of %d numbers".formatted(FileLimits.NUMBERS));
        }
    }

    public boolean isText() {
        return value instanceof String;
    }

    /** Whether it is the empty text, which stands for no asset. */
    public boolean isBlank() {
        return "".equals(value);
    }

    public boolean isFlag() {
        return value instanceof Boolean;
    }

    public boolean isTable() {
        return value instanceof TomlFields;
    }

    public boolean isList() {
        return value instanceof TomlList;
    }

    public String text() {
        if (value instanceof String text) {
            return text;
        }
        throw needs("text in quotes");
    }

    public boolean flag() {
        if (value instanceof Boolean flag) {
            return flag;
        }
        throw needs("true or false");
    }

    public float number() {
        return (float) exactNumber();
    }

    /** The number as it is written, which fits a float. */
    public double exactNumber() {
        if (value instanceof Number number && Float.isFinite((float) number.doubleValue())) {
            return number.doubleValue();
        }
        throw needs("a finite number");
    }

    public int integer() {
        if (value instanceof Number number && number.doubleValue() == number.intValue()) {
            return number.intValue();
        }
        throw needs("a whole number below 2147483648");
    }

    public <E extends Enum<E>> E choice(Class<E> kind) {
        return guard(() -> Spelling.parse(kind, key, text()));
    }

    public Rgba color() {
        float[] channels = {1, 1, 1, 1};
        if (value instanceof String text) {
            if (!HEX_COLOR.matcher(text).matches()) {
                throw needs("#rrggbb, #rrggbbaa or [r, g, b, a]");
            }
            for (int i = 0; 2 * i + 1 < text.length(); i++) {
                channels[i] = Integer.parseInt(text, 2 * i + 1, 2 * i + 3, 16) / 255f;
            }
        } else {
            float[] given = vector(0, 4);
            System.arraycopy(given, 0, channels, 0, given.length);
        }
        return new Rgba(channels[0], channels[1], channels[2], channels[3]);
    }

    public Table table() {
        if (value instanceof TomlFields table) {
            spend(TABLE_COST);
            return new Table(this, table);
        }
        throw needs("a table");
    }

    public List<Cell> list() {
        if (!(value instanceof TomlList items)) {
            throw needs("a list");
        }
        spend(items.cells().size());
        return Collections.unmodifiableList(items.cells());
    }

    /** Its items, or itself alone if it is no list. */
    public List<Cell> oneOrMore() {
        return isList() ? list() : List.of(this);
    }

    /** A short list of numbers. */
    public float[] vector(int least, int most) {
        float[] numbers = isList() ? floats() : null;
        if (numbers == null || numbers.length < least || numbers.length > most) {
            String count = least == most ? "" + most : least == 0 ? "up to " + most : least + " or " + most;
            throw error("%s needs a list of %s numbers".formatted(key, count));
        }
        return numbers;
    }

    /** One number, a list, a list of lists laid flat, or packed floats. */
    public float[] floats() {
        if (isText()) {
            return unpack().restAsFloats();
        }
        List<Cell> leaves = leaves();
        float[] numbers = new float[leaves.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = leaves.get(i).number();
        }
        return numbers;
    }

    /** A list of vertex numbers below {@code count}, a list of such lists laid flat, or packed ones. */
    public int[] indices(int count) {
        List<Cell> leaves = isText() ? null : leaves();
        int[] indices = leaves == null
                ? unpack().restAsIndices()
                : leaves.stream().mapToInt(Cell::integer).toArray();
        for (int i = 0; i < indices.length; i++) {
            if (indices[i] < 0 || indices[i] >= count) {
                throw (leaves == null ? this : leaves.get(i))
                        .error("%s names vertex %d, but there are %d, counted from 0"
                                .formatted(key, indices[i], count));
            }
        }
        return indices;
    }

    /** The width of the rows of a list of lists, all of which must lie in the range; 0 if they differ or are no lists. */
    public int rowWidth(int least, int most) {
        int width = -1;
        List<Cell> rows = isList() ? list() : List.of();
        for (Cell row : rows.isEmpty() || !rows.get(0).isList() ? List.<Cell>of() : rows) {
            int size = row.vector(least, most).length;
            width = width < 0 || width == size ? size : 0;
        }
        return Math.max(width, 0);
    }

    public Base64Unpacker unpack() {
        spend(text().length() / 4);
        return new Base64Unpacker(this);
    }

    /** The value as {@link Extras} holds it. */
    public Object plain() {
        if (isTable()) {
            return table().rest();
        }
        return isList() ? list().stream().map(Cell::plain).toList() : value;
    }

    private List<Cell> leaves() {
        List<Cell> leaves = new ArrayList<>();
        for (Cell item : oneOrMore()) {
            leaves.addAll(item.oneOrMore());
        }
        return leaves;
    }

    private PlacedException needs(String what) {
        String found = isTable()
                ? "a table"
                : isList()
                        ? "a list"
                        : value instanceof String text
                                ? "\"" + (text.length() > 40 ? text.substring(0, 40) + "…" : text) + "\""
                                : value.toString();
        return error("%s needs %s, not %s".formatted(key, what, found));
    }
}
