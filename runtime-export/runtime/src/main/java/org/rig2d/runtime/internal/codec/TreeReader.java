package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;

/** The first pass over a file's nodes: their ids, names and parents, so that the second can link references. */
final class TreeReader {
    private record Child(NodeId parent, String name) {}

    private final LoadContext reading;
    private final Set<String> claimed = new HashSet<>();
    private final Map<NodeId, Integer> depths = new HashMap<>();
    private final Map<NodeId, Integer> lastSuffix = new HashMap<>();
    private final Map<Child, NodeId> children = new HashMap<>();
    private final List<Node> nodes = new ArrayList<>();

    TreeReader(LoadContext reading) {
        this.reading = reading;
    }

    /** The bare nodes, in the file's order. */
    List<Node> read(Cell list, List<Table> tables) {
        if (tables.isEmpty() || tables.size() > Limits.NODES) {
            throw list.error("there are %d nodes; a rig has from 1 to %d".formatted(tables.size(), Limits.NODES));
        }
        tables.forEach(table -> claimed.add(table.text("id")));
        for (Table table : tables) {
            String name = table.need("name").text();
            NodeId parent = parent(table, name);
            Node node = Node.of(id(table, name), name, parent);
            int depth = depths.getOrDefault(parent, 0) + 1;
            if (depth > Limits.DEPTH) {
                throw table.cell().error("node '%s' is nested more than %d deep".formatted(name, Limits.DEPTH));
            }
            depths.put(node.id(), depth);
            if (parent != null) {
                children.putIfAbsent(new Child(parent, name), node.id());
            }
            reading.places().define(node, table.cell());
            nodes.add(node);
        }
        return nodes;
    }

    private NodeId id(Table table, String name) {
        NodeId given = new NodeId(table.text("id"));
        if (!given.text().isEmpty() && !depths.containsKey(given)) {
            return given;
        }
        NodeId base = Document.newId(name, taken -> false);
        NodeId id = base;
        while (!claimed.add(id.text())) {
            id = new NodeId(base + "_" + lastSuffix.merge(base, 2, (last, unused) -> last + 1));
        }
        if (!given.text().isEmpty()) {
            table.need("id").warn("an earlier node has the id '%s'; this one gets '%s'".formatted(given, id));
        }
        return id;
    }

    private @Nullable NodeId parent(Table table, String name) {
        String text = table.text("parent");
        if (text.isEmpty() && nodes.isEmpty()) {
            return null;
        }
        Cell cell = table.has("parent") ? table.need("parent") : table.cell();
        if (text.isEmpty()) {
            throw cell.error("node '%s' needs a parent: a rig has one root, and that is '%s'"
                    .formatted(name, nodes.get(0).name()));
        }
        NodeId id =
                new NodeId(text.startsWith("#") && !depths.containsKey(new NodeId(text)) ? text.substring(1) : text);
        NodeId found = depths.containsKey(id) ? id : byPath(text);
        if (found == null) {
            throw cell.error(
                    claimed.contains(text)
                            ? "node '%s' stands before its parent '%s', or they form a cycle; put parents first"
                                    .formatted(name, text)
                            : "node '%s' has the parent '%s', which is neither an earlier node's id nor a path from the root"
                                    .formatted(name, text));
        }
        return found;
    }

    private @Nullable NodeId byPath(String path) {
        List<String> names = Arrays.stream(path.split("/", -1))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
        NodeId at = !nodes.isEmpty() && !names.isEmpty() && nodes.get(0).name().equals(names.get(0))
                ? nodes.get(0).id()
                : null;
        for (int i = 1; at != null && i < names.size(); i++) {
            at = children.get(new Child(at, names.get(i)));
        }
        return at;
    }
}
