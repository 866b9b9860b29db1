package org.rig2d.app.editor.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.text.UniqueNames;

/** Named selections, kept as lists of node ids in the document's editor notes. */
public final class SelectionSets {
    private static final String NOTE = "selection_sets";

    private final Editor editor;

    public SelectionSets(Editor editor) {
        this.editor = editor;
    }

    public List<String> names() {
        return all().entries().keySet().stream()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /** Those of its nodes that the rig still has. */
    public List<NodeId> members(String name) {
        Map<String, NodeId> ids = editor.document().nodes().stream()
                .collect(Collectors.toMap(node -> node.id().toString(), Node::id));
        return all().get(name) instanceof List<?> list
                ? list.stream()
                        .map(id -> ids.get(String.valueOf(id)))
                        .filter(Objects::nonNull)
                        .toList()
                : List.of();
    }

    public void select(String name, boolean adding) {
        List<NodeId> members = members(name);
        Checks.that(!members.isEmpty(), "every node of that set has been deleted");
        editor.selection()
                .set(Stream.concat(adding ? editor.selection().ids().stream() : Stream.empty(), members.stream())
                        .toList());
    }

    public String freeName(String wanted) {
        return UniqueNames.free(UniqueNames.required("selection set", wanted), all().entries()::containsKey);
    }

    /** Stores the selection, in place of any set of that name. */
    public void save(String name) {
        Checks.that(!editor.selection().isEmpty(), "select the nodes of the set first");
        commit(
                "Save selection set",
                all().with(
                                name,
                                editor.selection().ids().stream()
                                        .map(NodeId::toString)
                                        .toList()));
    }

    public void rename(String name, String wanted) {
        String free = wanted.strip().equals(name) ? name : freeName(wanted);
        commit("Rename selection set", all().with(name, null).with(free, all().get(name)));
    }

    public void delete(String name) {
        commit("Delete selection set", all().with(name, null));
    }

    private Extras all() {
        return editor.document().editor().table(NOTE);
    }

    private void commit(String step, Extras sets) {
        Document document = editor.document();
        editor.commit(step, document.withEditor(document.editor().with(NOTE, sets.isEmpty() ? null : sets)));
    }
}
