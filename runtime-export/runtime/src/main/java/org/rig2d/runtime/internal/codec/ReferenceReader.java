package org.rig2d.runtime.internal.codec;

import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;

/**
 * Links the paths of a file, as seen from one node.
 *
 * @param base null if the node that paths start from is itself missing
 * @param mapped the paths that a bone map answers for, which stay as they are
 */
public record ReferenceReader(LoadContext reading, @Nullable NodeId base, Set<String> mapped) {
    /** As seen from the node that a reference leads to. */
    ReferenceReader from(Ref ref) {
        return ref.isEmpty() ? this : new ReferenceReader(reading, ref.id(), mapped);
    }

    ReferenceReader through(@Nullable BoneMap map) {
        return map == null
                ? this
                : new ReferenceReader(reading, base, map.bones().keySet());
    }

    Ref ref(Table table, String key) {
        return table.get(key, this::ref, Ref.EMPTY);
    }

    Ref ref(Cell cell) {
        return ref(cell.text(), cell);
    }

    Ref ref(String path, Cell at) {
        NodePaths paths = reading.paths;
        if (path.isEmpty() || paths == null || mapped.contains(path)) {
            return Ref.path(path);
        }
        NodeId id = paths.resolve(base, path);
        if (id == null && isNewlyLost(paths, path)) {
            at.warn("'%s' leads to no node".formatted(path));
        }
        return id == null ? Ref.path(path) : Ref.to(id);
    }

    /**
     * As {@link #ref}, but a path that only fits from higher up the tree is taken from there. People write the paths of
     * a helper node's modifier as if they started at the rig's root.
     */
    Ref lenient(Cell cell) {
        NodePaths paths = reading.paths;
        NodeId id = fromAbove(cell.text());
        if (paths == null || base == null || id == null) {
            return ref(cell);
        }
        cell.warn(
                "'%s' fits only from higher up, so it is taken as '%s'".formatted(cell.text(), paths.spell(base, id)));
        return Ref.to(id);
    }

    /** As {@link #ref}, but the warning for a path that fits only from higher up says how to mend it. */
    Ref suggesting(Cell cell) {
        NodePaths paths = reading.paths;
        NodeId id = fromAbove(cell.text());
        if (paths == null || base == null || id == null) {
            return ref(cell);
        }
        if (isNewlyLost(paths, cell.text())) {
            cell.warn("'%s' leads to no node; did you mean '%s'?".formatted(cell.text(), paths.spell(base, id)));
        }
        return Ref.path(cell.text());
    }

    /** Notes a path that leads nowhere, and tells whether no earlier one led to the same missing node. */
    private boolean isNewlyLost(NodePaths paths, String path) {
        NodeId last = base;
        int rest = 0;
        for (int slash = path.indexOf('/'); slash > 0; slash = path.indexOf('/', slash + 1)) {
            NodeId further = paths.resolve(base, path.substring(0, slash));
            if (further == null) {
                break;
            }
            last = further;
            rest = slash + 1;
        }
        // With no base, the cause is the path that should have led to the base.
        return reading.places().lose(path, last + "/" + path.substring(rest)) && base != null;
    }

    /** Where a path that leads nowhere from the base leads from the nearest node above it, or null. */
    private @Nullable NodeId fromAbove(String path) {
        NodePaths paths = reading.paths;
        if (paths == null || base == null || path.startsWith(".") || paths.resolve(base, path) != null) {
            return null;
        }
        NodeId id = null;
        for (Node above = paths.document().parent(base);
                above != null && id == null;
                above = paths.document().parent(above.id())) {
            id = paths.resolve(above.id(), path);
        }
        return id;
    }

    /** As {@link #ref}, but the empty path is linked too. */
    Ref target(String path, Cell at) {
        return path.isEmpty() && base != null && !mapped.contains("") ? Ref.to(base) : ref(path, at);
    }

    /** A path, or else a bare name: of a node below the base if there is one, or else of any. */
    Ref bone(Cell cell) {
        NodePaths paths = reading.paths;
        if (paths == null || paths.resolve(base, cell.text()) != null) {
            return ref(cell);
        }
        Document document = paths.document();
        return Stream.concat(base == null ? Stream.empty() : document.subtree(base).stream(), document.nodes().stream())
                .filter(node -> node.name().equals(cell.text()))
                .findFirst()
                .map(node -> Ref.to(node.id()))
                .orElseGet(() -> ref(cell));
    }

    /** The name of a clip or a state, whose place is noted in case it proves wrong. */
    String name(Cell cell) {
        reading.places().mention(cell.text(), cell);
        return cell.text();
    }

    String name(Table table, String key) {
        return table.get(key, this::name, "");
    }
}
