package org.rig2d.runtime.internal.toml;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.core.internal.text.Spelling;

/** A table being read. It notes the keys that it is asked for, so that {@link #rest} can hand over all the others. */
public final class Table {
    /** The table of {@link Extras} that holds what known keys said beyond the model, such as a vector's third number. */
    static final String KEPT = "rig2d.kept";

    /** A table with more keys than this holds some other tool's data, not slips. */
    private static final int MOST_KEYS_CHECKED = 1_000;

    private final Cell cell;
    private final Map<String, Cell> cells;
    private final List<String> asked = new ArrayList<>();
    private final Map<String, Table> children = new LinkedHashMap<>();
    private final Map<String, List<Table>> rows = new LinkedHashMap<>();
    private final Map<String, Object> kept = new LinkedHashMap<>();

    Table(Cell cell, TomlFields table) {
        this.cell = cell;
        cells = table.cells;
    }

    public Cell cell() {
        return cell;
    }

    /** Every entry in the file's order. Looking here does not count as asking. */
    public Map<String, Cell> entries() {
        return Collections.unmodifiableMap(cells);
    }

    public boolean has(String key) {
        return cells.containsKey(key);
    }

    public @Nullable Cell find(String key) {
        asked.add(key);
        return cells.get(key);
    }

    public Cell need(String key) {
        Cell found = find(key);
        if (found != null) {
            return found;
        }
        for (Cell other : cells.values()) {
            if (!asked.contains(other.key) && Misspellings.couldMean(other.key, key)) {
                throw other.error("'%s' is missing; is '%s' meant for it?".formatted(key, other.key));
            }
        }
        throw cell.error("'%s' is missing".formatted(key));
    }

    /** The key's value as {@code read} takes it, or the fallback. */
    public <T> T get(String key, Function<Cell, T> read, T fallback) {
        Cell found = find(key);
        return found == null ? fallback : read.apply(found);
    }

    public <T> @Nullable T optional(String key, Function<Cell, T> read) {
        Cell found = find(key);
        return found == null ? null : read.apply(found);
    }

    public String text(String key) {
        return get(key, Cell::text, "");
    }

    public float number(String key, float fallback) {
        Cell found = find(key);
        return found == null ? fallback : found.number();
    }

    public int integer(String key, int fallback) {
        return get(key, Cell::integer, fallback);
    }

    public boolean flag(String key, boolean fallback) {
        return get(key, Cell::flag, fallback);
    }

    public <E extends Enum<E>> E choice(String key, E fallback) {
        return get(key, found -> found.choice(fallback.getDeclaringClass()), fallback);
    }

    public Floats floats(String key) {
        return get(key, found -> Floats.of(found.floats()), Floats.EMPTY);
    }

    public Ints indices(String key, int count) {
        return get(key, found -> Ints.of(found.indices(count)), Ints.EMPTY);
    }

    /** Two numbers or three. A third that differs from the fallback's x is kept. */
    public Vec2 vector(String key, Vec2 fallback) {
        Cell found = find(key);
        if (found == null) {
            return fallback;
        }
        float[] numbers = found.vector(2, 3);
        if (numbers.length == 3 && numbers[2] != fallback.x()) {
            keep(key, numbers[2]);
        }
        return new Vec2(numbers[0], numbers[1]);
    }

    /** An angle alone, or the last of three Euler angles; the first two are kept. */
    public float euler(String key) {
        Cell found = find(key);
        if (found == null || !found.isList()) {
            return found == null ? 0 : found.number();
        }
        float[] angles = found.vector(1, 3);
        if (angles.length == 2) {
            throw found.error(key + " needs 3 numbers, or the angle alone");
        }
        if (angles.length == 3 && (angles[0] != 0 || angles[1] != 0)) {
            keep(key, List.of(angles[0], angles[1]));
        }
        return angles[angles.length - 1];
    }

    /** Every item of a list. Tables among them see to their own unknown keys. */
    public <T> List<T> each(String key, Function<Cell, T> read) {
        return get(key, found -> Lists.map(found.list(), read), List.of());
    }

    /** A table whose unknown keys go into this one's {@link #rest}, or null. */
    public <T> @Nullable T child(String key, Function<Table, T> read) {
        Cell found = find(key);
        if (found == null) {
            return null;
        }
        Table child = found.table();
        children.put(key, child);
        return child.build(read);
    }

    /** A list of tables whose unknown keys go into this one's {@link #rest}. */
    public <T> List<T> rows(String key, Function<Table, T> read) {
        List<Table> tables = each(key, Cell::table);
        if (!tables.isEmpty()) {
            rows.put(key, tables);
        }
        return Lists.map(tables, row -> row.build(read));
    }

    /** Keeps something that a known key said, for {@link TableOut#kept}. */
    public void keep(String key, Object value) {
        kept.put(key, value);
    }

    /** Builds a value from this table. A refusal is placed at the key that it speaks of, or else at the table. */
    public <T> T build(Function<Table, T> read) {
        try {
            return read.apply(this);
        } catch (PlacedException placed) {
            throw placed;
        } catch (RigException unplaced) {
            String cause = String.valueOf(unplaced.getMessage());
            Cell about = Arrays.stream(cause.split("\\W+"))
                    .map(cells::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(cell);
            throw about.error(cause);
        }
    }

    /** All that was not asked for, with a warning for each key that looks like a slip. */
    public Extras rest() {
        Map<String, Object> rest = new LinkedHashMap<>();
        Collection<String> known = cells.size() > 32 ? new HashSet<>(asked) : asked;
        cells.forEach((key, each) -> {
            Table child = children.get(key);
            Extras below = child == null ? Extras.EMPTY : child.rest();
            if (!below.isEmpty()) {
                rest.put(key, below);
            } else if (!known.contains(key)) {
                rest.put(key, each.plain());
                warnIfMisspelt(each);
            }
        });
        rows.forEach((key, tables) -> {
            List<Extras> rests = Lists.map(tables, Table::rest);
            if (!rests.stream().allMatch(Extras::isEmpty)) {
                keep(key, rests);
            }
        });
        if (!kept.isEmpty()) {
            rest.put(KEPT, new Extras(kept));
        }
        return rest.isEmpty() ? Extras.EMPTY : new Extras(rest);
    }

    private void warnIfMisspelt(Cell unknown) {
        if (cell.file.log().isFull() || cells.size() > MOST_KEYS_CHECKED) {
            return;
        }
        List<String> candidates = Lists.filter(asked, key -> Misspellings.couldMean(unknown.key, key));
        if (!candidates.isEmpty()) {
            unknown.warn("unknown key '%s' is kept but has no effect; did you mean '%s'?"
                    .formatted(
                            unknown.key,
                            Spelling.nearest(unknown.key, candidates).get(0)));
        }
    }
}
