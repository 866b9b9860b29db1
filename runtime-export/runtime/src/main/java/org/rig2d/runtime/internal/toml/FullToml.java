package org.rig2d.runtime.internal.toml;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.text.PlacedException;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlKeyValue;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Reads any TOML, with tomlj. Call it through {@link TomlFallback}. */
final class FullToml {
    private static final TomlParseOptions OPTIONS =
            TomlParseOptions.sourceless().withMaxNestingDepth(FileLimits.NESTING);
    private static final int LONGEST_COMPLAINT = 200;

    private FullToml() {}

    /** The value that one bare word spells, or null if it spells none. */
    static @Nullable Object word(String word) {
        TomlParseResult result = Toml.parse("word = " + word, OPTIONS);
        return result.hasErrors() ? null : result.get("word");
    }

    static Cell read(TomlFile file, String text) {
        TomlParseResult result = Toml.parse(text, OPTIONS);
        if (result.hasErrors()) {
            TomlParseError first = result.errors().get(0);
            String complaint = String.valueOf(first.getMessage());
            throw new PlacedException(
                    file.place(first.position().line(), first.position().column()),
                    "not valid TOML: "
                            + (complaint.length() > LONGEST_COMPLAINT
                                    ? complaint.substring(0, LONGEST_COMPLAINT) + "…"
                                    : complaint));
        }
        return cell(file, "the file", result, null);
    }

    private static Cell cell(TomlFile file, String key, Object parsed, @Nullable TomlPosition position) {
        Object value = parsed;
        if (parsed instanceof TomlTable table) {
            TomlFields fields = new TomlFields(TomlFields.Origin.HEADER);
            for (String name : table.keySet()) {
                TomlKeyValue entry = Objects.requireNonNull(table.entry(List.of(name)));
                TomlPosition own = entry.value().position();
                fields.cells.put(name, cell(file, name, entry.value().get(), own == null ? entry.position() : own));
            }
            value = fields;
        } else if (parsed instanceof TomlArray array) {
            List<Cell> cells = new ArrayList<>();
            for (int i = 0; i < array.size(); i++) {
                cells.add(cell(file, key, array.get(i), array.inputPositionOf(i)));
            }
            value = new TomlList(cells, false);
        }
        return new Cell(
                file, key, value, position == null ? 1 : position.line(), position == null ? 1 : position.column());
    }
}
