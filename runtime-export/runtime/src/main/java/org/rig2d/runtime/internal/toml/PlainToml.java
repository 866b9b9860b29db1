package org.rig2d.runtime.internal.toml;

import static org.rig2d.runtime.internal.toml.PlainScanner.require;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.runtime.internal.toml.PlainScanner.NotPlain;
import org.rig2d.runtime.internal.toml.TomlFields.Origin;

/**
 * A fast reader for the subset of TOML that Rig2D and most people write. tomlj takes about 1 kB for each number, so a
 * large mesh would not fit a game's heap, and it takes longer than all the rest of a load. This gives up at anything
 * rare or wrong, and tomlj then reads the file and words the error.
 */
final class PlainToml {
    private final TomlFile file;
    private final PlainScanner in;

    /** Where a dotted key has led: the table that holds its last part, and how deep that lies. */
    private record Spot(TomlFields table, String key, int depth) {}

    PlainToml(TomlFile file, String text) {
        this.file = file;
        in = new PlainScanner(text);
    }

    /** The top-level table, or null if the text is not plain. */
    @Nullable
    Cell read() {
        TomlFields top = new TomlFields(Origin.HEADER);
        try {
            Spot section = new Spot(top, "", 0);
            in.skipLines();
            while (!in.isAtEnd()) {
                if (in.peek() == '[') {
                    section = header(top);
                } else {
                    entry(section.table, section.depth);
                }
                require(in.skipLines());
            }
        } catch (NotPlain rare) {
            return null;
        }
        return new Cell(file, "the file", top, 1, 1);
    }

    /** Where it gave up. */
    String place() {
        return file.place(in.line(), in.column());
    }

    private Spot header(TomlFields top) throws NotPlain {
        int line = in.line();
        int column = in.column();
        in.need('[');
        boolean repeats = in.take('[');
        Spot spot = walk(top, 0, Origin.IMPLIED, line, column);
        in.need(']');
        Cell old = spot.table.cells.get(spot.key);
        TomlFields table = new TomlFields(Origin.HEADER);
        Cell cell = cell(spot.key, table, line, column);
        if (repeats) {
            in.need(']');
            if (old == null) {
                old = cell(spot.key, new TomlList(new ArrayList<>(), true), line, column);
                spot.table.cells.put(spot.key, old);
            }
            require(old.value instanceof TomlList items
                    && items.ofHeaders()
                    && items.cells().add(cell));
        } else if (old == null) {
            spot.table.cells.put(spot.key, cell);
        } else if (old.value instanceof TomlFields implied && implied.origin == Origin.IMPLIED) {
            implied.origin = Origin.HEADER;
            table = implied;
            spot.table.cells.put(spot.key, cell(spot.key, table, line, column));
        } else {
            throw new NotPlain();
        }
        return new Spot(table, "", spot.depth + (repeats ? 2 : 1));
    }

    private void entry(TomlFields table, int depth) throws NotPlain {
        Spot spot = walk(table, depth, Origin.DOTTED_KEY, in.line(), in.column());
        in.need('=');
        in.skipBlanks();
        file.spend(FileLimits.KEY_COST, in.line(), in.column());
        require(spot.table.cells.put(spot.key, value(spot.key, spot.depth + 1)) == null);
    }

    /** Reads a dotted key, and makes the tables on the way to its last part. */
    private Spot walk(TomlFields from, int fromDepth, Origin origin, int line, int column) throws NotPlain {
        TomlFields table = from;
        for (int depth = fromDepth; ; depth++) {
            require(depth < FileLimits.NESTING - 2);
            in.skipBlanks();
            String key = in.key();
            in.skipBlanks();
            if (!in.take('.')) {
                return new Spot(table, key, depth);
            }
            Cell next = table.cells.computeIfAbsent(key, absent -> cell(key, new TomlFields(origin), line, column));
            if (origin == Origin.IMPLIED && next.value instanceof TomlList items && items.ofHeaders()) {
                next = items.cells().get(items.cells().size() - 1);
                depth++;
            }
            if (!(next.value instanceof TomlFields inner)
                    || (origin == Origin.IMPLIED ? inner.origin == Origin.BRACES : inner.origin != origin)) {
                throw new NotPlain();
            }
            table = inner;
        }
    }

    private Cell value(String key, int depth) throws NotPlain {
        int line = in.line();
        int column = in.column();
        require(depth < FileLimits.NESTING - 1);
        return cell(key, in.take('[') ? list(key, depth) : in.take('{') ? braces(depth) : in.scalar(), line, column);
    }

    private TomlList list(String key, int depth) throws NotPlain {
        List<Cell> cells = new ArrayList<>(4);
        for (in.skipLines(); !in.take(']'); in.skipLines()) {
            cells.add(value(key, depth + 1));
            in.skipLines();
            require(in.take(',') || in.peek() == ']');
        }
        return new TomlList(cells, false);
    }

    private TomlFields braces(int depth) throws NotPlain {
        TomlFields table = new TomlFields(Origin.BRACES);
        in.skipBlanks();
        if (!in.take('}')) {
            do {
                in.skipBlanks();
                entry(table, depth);
                in.skipBlanks();
            } while (in.take(','));
            in.need('}');
        }
        return table;
    }

    private Cell cell(String key, Object value, int line, int column) {
        file.spend(
                value instanceof TomlFields ? FileLimits.TABLE_COST : value instanceof TomlList ? 2 : 1, line, column);
        return new Cell(file, key, value, line, column);
    }
}
