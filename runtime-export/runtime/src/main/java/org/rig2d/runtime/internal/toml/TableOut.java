package org.rig2d.runtime.internal.toml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.Vec2;

/** A table being written. The unknown keys that it was read with follow its own, and defaults are left out. */
public final class TableOut {
    private final Map<String, Object> own = new LinkedHashMap<>();
    private final Extras extras;
    private boolean inline;

    public TableOut(Extras extras) {
        this.extras = extras;
    }

    /** Stands on one line, in braces. */
    public TableOut inline() {
        inline = true;
        return this;
    }

    public TableOut put(String key, Object value) {
        own.put(key, value);
        return this;
    }

    /** Unless the value is null or the default. */
    public TableOut put(String key, @Nullable Object value, @Nullable Object fallback) {
        // Mirroring makes -0, which is written as 0 and so must count as 0 here too.
        boolean isDefault = value instanceof Float number && fallback instanceof Float usual
                ? number.floatValue() == usual.floatValue()
                : Objects.equals(value, fallback);
        return value == null || isDefault ? this : put(key, value);
    }

    public TableOut text(String key, String text) {
        return put(key, text, "");
    }

    public TableOut list(String key, List<?> items) {
        return put(key, items, List.of());
    }

    /** Two numbers, and the third that was read with them. */
    public TableOut vector(String key, Vec2 value, Vec2 fallback) {
        return kept(key) instanceof Number ? vector3(key, value, fallback) : put(key, value, fallback);
    }

    public TableOut vector3(String key, Vec2 value, Vec2 fallback) {
        return put(key, List.of(value.x(), value.y(), kept(key) instanceof Number z ? z : (Number) fallback.x()));
    }

    public TableOut euler(String key, float angle) {
        if (kept(key) instanceof List<?> tilt && tilt.size() == 2) {
            return put(key, List.of(tilt.get(0), tilt.get(1), angle));
        }
        return angle == 0 ? this : put(key, List.of(0f, 0f, angle));
    }

    /** Adds the table that {@link Table#child} reads. */
    public TableOut child(String key) {
        TableOut child = new TableOut(extras.table(key));
        put(key, child);
        return child;
    }

    /** Adds the list that {@link Table#rows} reads. */
    public <T> TableOut rows(String key, List<T> items, BiConsumer<T, TableOut> write) {
        List<Extras> rests = keptRows(key);
        List<TableOut> rows = new ArrayList<>();
        for (T item : items) {
            TableOut row = new TableOut(rows.size() < rests.size() ? rests.get(rows.size()) : Extras.EMPTY).inline();
            write.accept(item, row);
            rows.add(row);
        }
        return list(key, rows);
    }

    public List<Extras> keptRows(String key) {
        return kept(key) instanceof List<?> rests
                ? rests.stream()
                        .filter(Extras.class::isInstance)
                        .map(Extras.class::cast)
                        .toList()
                : List.of();
    }

    /** What {@link Table#keep} was given. */
    public @Nullable Object kept(String key) {
        return extras.table(Table.KEPT).get(key);
    }

    public Map<String, Object> entries() {
        Map<String, Object> all = new LinkedHashMap<>(own);
        extras.entries().forEach((key, value) -> {
            if (!key.equals(Table.KEPT)) {
                all.putIfAbsent(key, value);
            }
        });
        return all;
    }

    boolean isInline() {
        return inline;
    }
}
