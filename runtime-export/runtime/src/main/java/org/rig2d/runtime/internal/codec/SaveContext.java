package org.rig2d.runtime.internal.codec;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.runtime.internal.files.AssetRef;
import org.rig2d.runtime.internal.files.FileLocator;
import org.rig2d.runtime.internal.files.FilePaths;
import org.rig2d.runtime.internal.files.FileSource;
import org.rig2d.runtime.internal.toml.Base64Packer;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;
import org.rig2d.runtime.internal.toml.TomlText;

/** The state of one save: its style, and where each asset goes. */
public final class SaveContext {
    /** Longer arrays are packed even in a file for people, who no longer read them. */
    private static final int LONGEST_PLAIN = 8192;
    /** Up to this many vertices, weights and deforms are written in full. */
    private static final int ALWAYS_DENSE = 32;

    final NodePaths paths;
    final FileLocator locator;

    private final LoadContext disk;
    private final String name;
    private final SaveMode style;
    private final Map<String, TableOut> blocks = new LinkedHashMap<>();
    private final Map<AssetRef, String> claims = new HashMap<>();
    private final Map<String, Extras> changedFiles = new LinkedHashMap<>();
    /** The file that the table being written will stand in. */
    private String host = "";

    public SaveContext(FileSource files, String name, Document document, SaveMode style) {
        this.name = name;
        this.style = style;
        paths = new NodePaths(document);
        disk = new LoadContext(files, name);
        locator = disk.locator;
    }

    public ReferenceWriter spellerFrom(NodeId node) {
        return new ReferenceWriter(this, node);
    }

    /** The text of each file to write, by its path; the main file comes last. */
    public Map<String, String> texts(TableOut main) {
        Map<String, String> texts = new LinkedHashMap<>();
        changedFiles.forEach((path, top) -> texts.put(path, TomlText.of(new TableOut(top))));
        texts.put(name, TomlText.of(main));
        return texts;
    }

    boolean isPacked() {
        return style == SaveMode.PACKED;
    }

    boolean isBalaur() {
        return style == SaveMode.BALAUR;
    }

    boolean keepsEditorData() {
        return !isPacked() && !isBalaur();
    }

    boolean isDense(int used, int vertices) {
        return isBalaur() || vertices <= ALWAYS_DENSE || 2 * used >= vertices;
    }

    boolean packs(int count) {
        return count > 0 && (isPacked() || (count > LONGEST_PLAIN && !isBalaur()));
    }

    /** In rows of {@code width}, or packed; null if there are none. */
    @Nullable
    Object array(Floats values, int width) {
        if (values.isEmpty() || packs(values.size())) {
            return values.isEmpty() ? null : Base64Packer.of(values);
        }
        float[] all = values.toArray();
        return width == 1
                ? values
                : IntStream.range(0, all.length / width)
                        .mapToObj(row -> Floats.of(Arrays.copyOfRange(all, row * width, (row + 1) * width)))
                        .toList();
    }

    @Nullable
    Object array(Ints values, int width) {
        if (values.isEmpty() || packs(values.size())) {
            return values.isEmpty() ? null : Base64Packer.of(values);
        }
        int[] all = values.toArray();
        return width == 1
                ? values
                : IntStream.range(0, all.length / width)
                        .mapToObj(row -> Ints.of(Arrays.copyOfRange(all, row * width, (row + 1) * width)))
                        .toList();
    }

    List<TableOut> blocks() {
        return List.copyOf(blocks.values());
    }

    void addBlock(String id, TableOut block) {
        blocks.put(id, block);
    }

    /**
     * Sends an asset back to its origin and gives the reference to it. Where that would lose something, as when two
     * users of one asset no longer agree, it gives the table to embed instead.
     *
     * @param write makes the asset's table, given the name of the file that it will stand in
     * @param isSame tells whether the asset that a reference leads to is still this one
     */
    Object asset(String origin, Function<String, TableOut> write, BiPredicate<LoadContext, Cell> isSame) {
        if (origin.isEmpty() || !keepsEditorData()) {
            return write.apply("");
        }
        if (style == SaveMode.SNAPSHOT) {
            return write.apply("").put("stored_in", origin);
        }
        AssetRef ref = AssetRef.of(origin);
        String reference = ref.file().isEmpty() ? intoBlock(ref, write) : intoFile(ref, write, isSame);
        return reference == null ? write.apply("") : reference;
    }

    /** A list or table of assets holds either references alone or tables alone, since TOML would reorder a mix. */
    static List<Object> uniform(List<Object> assets) {
        return assets.stream().allMatch(String.class::isInstance)
                ? assets
                : assets.stream()
                        .map(asset -> asset instanceof String ? new TableOut(Extras.EMPTY).put("file", asset) : asset)
                        .toList();
    }

    private @Nullable String intoBlock(AssetRef ref, Function<String, TableOut> write) {
        TableOut block = new TableOut(Extras.EMPTY).put("id", ref.entry());
        hosted("", write).entries().forEach((key, value) -> block.put(key, key.equals("id") ? ref.entry() : value));
        TableOut earlier = blocks.putIfAbsent(ref.entry(), block);
        return earlier == null || TomlText.of(earlier).equals(TomlText.of(block)) ? ref.toString() : null;
    }

    private @Nullable String intoFile(
            AssetRef ref, Function<String, TableOut> write, BiPredicate<LoadContext, Cell> isSame) {
        String path = locator.locate(ref.file(), "");
        AssetRef place = new AssetRef(path, ref.entry());
        String seen = path.equals(locator.locate(ref.file(), host)) ? ref.file() : FilePaths.seenFrom(host, path);
        boolean overlaps = claims.keySet().stream()
                .anyMatch(other -> other.file().equals(path)
                        && other.entry().isEmpty() != ref.entry().isEmpty());
        if (seen == null || path.equals(name) || !FilePaths.endsWith(path, ".toml")) {
            return null;
        }
        TableOut table = hosted(path, write);
        String text = TomlText.of(table);
        String claimed = claims.get(place);
        try {
            boolean same = claimed != null
                    ? claimed.equals(text)
                    : locator.exists(path) && isSame.test(disk, Cell.of(place.toString(), disk.log));
            if (overlaps && changedFiles.containsKey(path)) {
                return null;
            }
            if (!same) {
                if (claimed != null || overlaps || style == SaveMode.COPY) {
                    return null;
                }
                replace(place, table);
            }
        } catch (RigException notOurs) {
            // The file has become something that we can't read, so it is not ours to overwrite.
            return null;
        }
        claims.put(place, text);
        return new AssetRef(seen, ref.entry()).toString();
    }

    private TableOut hosted(String file, Function<String, TableOut> write) {
        String outer = host;
        host = file;
        TableOut table = write.apply(file);
        host = outer;
        return table;
    }

    private void replace(AssetRef place, TableOut table) {
        if (place.entry().isEmpty()) {
            changedFiles.put(place.file(), new Extras(table.entries()));
            return;
        }
        Table old = locator.exists(place.file()) ? locator.parse(place.file()).table() : null;
        List<String> keys = old == null ? List.of() : LoadContext.entryKeys(old, place.entry());
        Extras top = changedFiles.getOrDefault(place.file(), old == null ? Extras.EMPTY : old.rest());
        changedFiles.put(
                place.file(),
                keys.size() < 2
                        ? top.with(place.entry(), table)
                        : top.with(keys.get(0), top.table(keys.get(0)).with(place.entry(), table)));
    }
}
