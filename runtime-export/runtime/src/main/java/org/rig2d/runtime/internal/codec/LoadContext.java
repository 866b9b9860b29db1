package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Warning;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.runtime.internal.files.AssetRef;
import org.rig2d.runtime.internal.files.FileLocator;
import org.rig2d.runtime.internal.files.FileSource;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.ReadLog;
import org.rig2d.runtime.internal.toml.Table;

/** The state of one load: its files, its assets and its warnings. */
public final class LoadContext {
    final ReadLog log = new ReadLog();
    final FileLocator locator;
    /** Null while no rig is being read, and paths stay paths. */
    @Nullable
    NodePaths paths;

    private final String name;
    private final SourcePlaces places = new SourcePlaces();
    private final Set<String> missingTextures = new LinkedHashSet<>();
    private final Map<String, Cell> blocks = new LinkedHashMap<>();
    private final Set<String> usedBlocks = new HashSet<>();

    public LoadContext(FileSource files, String name) {
        this.name = name;
        locator = new FileLocator(files, log);
    }

    public Cell main() {
        Cell top = locator.parse(name);
        places.start(top);
        return top;
    }

    /** Reads the main file as an asset that stands alone. */
    public <T> T mainAsset(BiFunction<Table, ReferenceReader, T> read) {
        return assetFile(main()).build(table -> read.apply(table, linkerFrom(null)));
    }

    public List<Warning> warnings() {
        return log.warnings();
    }

    public List<String> missingTextures() {
        return List.copyOf(missingTextures);
    }

    public SourcePlaces places() {
        return places;
    }

    public ReferenceReader linkerFrom(@Nullable NodeId node) {
        return new ReferenceReader(this, node, Set.of());
    }

    void addBlock(Cell block) {
        Cell id = block.table().need("id");
        if (blocks.putIfAbsent(id.text(), block) != null) {
            throw id.error("two assets have the id '%s'; rename one".formatted(id.text()));
        }
    }

    /** The {@code [[assets]]} that nothing refers to. */
    List<Object> unusedBlocks() {
        return blocks.entrySet().stream()
                .filter(block -> !usedBlocks.contains(block.getKey()))
                .map(block -> block.getValue().plain())
                .toList();
    }

    /** The path of a texture, relative to the document. */
    String texture(Cell cell) {
        if (cell.text().isEmpty()) {
            return "";
        }
        String path = allowed(cell, cell.text());
        if (!locator.exists(path) && missingTextures.add(path)) {
            cell.warn("the texture '%s' is missing".formatted(cell.text()));
        }
        return path;
    }

    /** Reads an asset from wherever the cell says that it is, and gives it that origin. */
    <T> T asset(Cell cell, Function<Table, T> read, BiFunction<T, String, T> withOrigin) {
        Cell reference = cell;
        if (!cell.isText()) {
            Table inline = cell.table();
            if (!inline.has("file") || inline.entries().size() > 1) {
                String origin = inline.text("stored_in");
                T asset = inline.build(read);
                return origin.isEmpty() ? asset : withOrigin.apply(asset, origin);
            }
            reference = inline.need("file");
        }
        AssetRef ref = AssetRef.of(reference.text());
        if (ref.file().isEmpty()) {
            return withOrigin.apply(block(reference, ref.entry()).build(read), reference.text());
        }
        String path = allowed(reference, ref.file());
        if (!locator.exists(path)) {
            throw reference.error("the file '%s' is missing".formatted(ref.file()));
        }
        Table top = assetFile(locator.parse(path));
        T asset = (ref.entry().isEmpty() ? top : entry(reference, top, ref.entry())).build(read);
        // An origin is spelt as the document would spell it.
        boolean asSpelt = path.equals(locator.locate(ref.file(), ""));
        return withOrigin.apply(
                asset, new AssetRef(asSpelt ? ref.file().replace('\\', '/') : path, ref.entry()).toString());
    }

    /** The top of an asset's own file. An empty one, as a failed copy leaves, would otherwise pass for an empty asset. */
    public static Table assetFile(Cell file) {
        Table top = file.table();
        if (top.entries().isEmpty()) {
            throw file.error("the file is empty");
        }
        DocumentCodec.checkVersion(top);
        return top;
    }

    /** Refuses an asset that says it is of another type. */
    static void expect(Table table, String... types) {
        Cell type = table.find("type");
        if (type != null && !List.of(types).contains(type.text().toLowerCase(Locale.ROOT))) {
            throw type.error("this is of type '%s', but a '%s' is needed here".formatted(type.text(), types[0]));
        }
    }

    /** The keys that lead to a file's entry: a top-level table of that name, or else one a level down. */
    static List<String> entryKeys(Table top, String entry) {
        Cell direct = top.entries().get(entry);
        if (direct != null && direct.isTable() && !entry.equals("clips")) {
            return List.of(entry);
        }
        return top.entries().entrySet().stream()
                .filter(group ->
                        group.getValue().isTable() && group.getValue().table().has(entry))
                .map(group -> List.of(group.getKey(), entry))
                .findFirst()
                .orElse(List.of());
    }

    private static Table entry(Cell reference, Table top, String entry) {
        Table found = top;
        for (String key : entryKeys(top, entry)) {
            found = found.need(key).table();
        }
        if (found == top) {
            List<String> known = new ArrayList<>(top.entries().keySet());
            top.entries().values().stream()
                    .filter(Cell::isTable)
                    .forEach(group -> known.addAll(group.table().entries().keySet()));
            throw reference.error(String.valueOf(
                    Spelling.unknown("entry of that file", entry, known).getMessage()));
        }
        return found;
    }

    private Table block(Cell reference, String id) {
        Cell block = blocks.get(id);
        if (block == null) {
            throw reference.error(String.valueOf(
                    Spelling.unknown("asset", id, blocks.keySet()).getMessage()));
        }
        usedBlocks.add(id);
        Table table = block.table();
        table.find("id");
        return table;
    }

    private String allowed(Cell cell, String spelt) {
        String path = locator.locate(spelt, cell.filePath());
        if (!locator.allows(path)) {
            throw cell.error("'%s' is outside the rig's folder; export the rig, or allow it with RigFiles.around"
                    .formatted(spelt));
        }
        return path;
    }
}
