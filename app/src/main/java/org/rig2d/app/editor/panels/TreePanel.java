package org.rig2d.app.editor.panels;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.collections.ListChangeListener;
import javafx.geometry.Insets;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.rig.SetupEdits;
import org.rig2d.app.editor.rig.TreeEdits;
import org.rig2d.app.editor.ui.CommandMenu;
import org.rig2d.app.editor.ui.SearchField;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;

/** The nodes as a tree, which selects, renames and reparents. A search leaves the matches and what is above them. */
final class TreePanel extends BorderPane {
    private static final int MOST_UNFOLDED = 40;
    private static final Set<KeyCode> PASSED_ON =
            EnumSet.of(KeyCode.F2, KeyCode.ESCAPE, KeyCode.ENTER, KeyCode.PAGE_UP, KeyCode.PAGE_DOWN);

    private final Editor editor;
    private final SetupEdits rigging;
    private final TextField search = new SearchField("Search; Enter selects");
    private final TreeView<NodeId> tree = new TreeView<>();
    private final Map<NodeId, TreeItem<NodeId>> items = new HashMap<>();
    private final Set<NodeId> folded = new HashSet<>();
    private final Set<TreeRow> rows = Collections.newSetFromMap(new java.util.WeakHashMap<>());
    private List<Object> shape = List.of();
    private List<NodeId> selected = List.of();
    private @Nullable Document seen;
    private @Nullable NodeId renaming;
    private boolean syncing;
    private int depth = 1;

    TreePanel(Workbench bench) {
        editor = bench.editor();
        rigging = new SetupEdits(editor);
        search.setId("tree-search");
        search.setOnAction(event -> {
            editor.selection()
                    .set(editor.document().nodes().stream()
                            .filter(this::matches)
                            .map(Node::id)
                            .toList());
            tree.requestFocus();
        });
        search.setFocusTraversable(false);
        search.textProperty().addListener((property, was, now) -> redo());
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                tree.requestFocus();
                event.consume();
            }
        });
        BorderPane.setMargin(search, new Insets(2, 6, 4, 6));
        setTop(search);
        setCenter(tree);
        tree.setId("tree");
        tree.setFixedCellSize(22);
        tree.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        tree.getSelectionModel().getSelectedItems().addListener((ListChangeListener<TreeItem<NodeId>>)
                change -> picked());
        RowDragging dragging = new RowDragging(tree, true, this::drop);
        tree.setCellFactory(view -> {
            TreeRow row = new TreeRow(editor, this);
            rows.add(row);
            dragging.attach(row);
            return row;
        });
        // The tree would keep these keys for paging, and for an editing mode of its own.
        tree.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (renaming == null && PASSED_ON.contains(event.getCode())) {
                event.consume();
                fireEvent(event.copyFor(this, this));
            }
        });
        tree.setContextMenu(new CommandMenu(
                bench,
                "edit.rename",
                "edit.duplicate",
                "edit.delete",
                "edit.dissolve",
                "rig.grow",
                "rig.split",
                "rig.nameBones",
                "rig.group",
                "rig.makeSlot",
                "rig.lock",
                "rig.hide",
                "view.isolate",
                "edit.saveSet"));
        editor.opened().listen(() -> {
            folded.clear();
            search.clear();
            foldClutter();
            tree.scrollTo(0);
            shape = List.of();
        });
        foldClutter();
        tree.widthProperty().addListener(changed -> redo());
        bench.whileShown(this, this::refresh);
    }

    @Nullable
    NodeId renaming() {
        return renaming;
    }

    /** The pixels that each level is set in by: fewer in a deep tree, to leave room for the names. */
    int indent() {
        return (int) Math.max(2, Math.min(11, (tree.getWidth() - 150) / depth));
    }

    /** Starts renaming the node selected last. */
    void rename() {
        Node node = editor.selection().primary();
        renaming = node == null ? null : node.id();
        selected = List.of();
        redo();
    }

    /** Null gives up. */
    void finishRenaming(@Nullable String name) {
        NodeId id = renaming;
        if (id != null && name != null) {
            editor.commit("Rename", rigging.rename(editor.document(), id, name));
        }
        renaming = null;
        redo();
    }

    private void redo() {
        seen = null;
        editor.changed().fire();
    }

    /** Bodies, a slot's spare pictures and the layers of a large drawing would bury the bones. */
    private void foldClutter() {
        Document document = editor.document();
        boolean isLarge = Shapes.art(document).size() > MOST_UNFOLDED;
        document.nodes().stream()
                .filter(node -> node.slot() != null
                        || (isLarge
                                && node.parent() != null
                                && document.bones(node.id()).isEmpty())
                        || document.children(node.id()).stream().anyMatch(child -> child.body() != null))
                .forEach(node -> folded.add(node.id()));
    }

    private void refresh() {
        Document document = editor.document();
        syncing = true;
        try {
            if (document != seen) {
                seen = document;
                rebuild(document);
                List.copyOf(rows).forEach(TreeRow::show);
            }
            if (!selected.equals(editor.selection().ids())) {
                showSelection();
            }
        } finally {
            syncing = false;
        }
    }

    private boolean matches(Node node) {
        return node.name()
                .toLowerCase(Locale.ROOT)
                .contains(search.getText().strip().toLowerCase(Locale.ROOT));
    }

    private void rebuild(Document document) {
        String query = search.getText().strip();
        Set<NodeId> listed = new HashSet<>(Set.of(document.root().id()));
        for (Node node : document.nodes()) {
            Node above = matches(node) ? node : null;
            while (above != null && listed.add(above.id())) {
                above = document.parent(above.id());
            }
        }
        List<Node> nodes = document.nodes().stream()
                .filter(node -> listed.contains(node.id()))
                .toList();
        List<Object> wanted = List.of(
                query.isEmpty(),
                nodes.stream()
                        .map(node -> Arrays.asList(node.id(), node.parent()))
                        .toList());
        if (wanted.equals(shape)) {
            return;
        }
        shape = wanted;
        items.clear();
        depth = 1;
        for (Node node : nodes) {
            TreeItem<NodeId> item = new TreeItem<>(node.id());
            item.setExpanded(!query.isEmpty() || !folded.contains(node.id()));
            item.expandedProperty().addListener((property, was, open) -> {
                folded.remove(node.id());
                if (!open) {
                    folded.add(node.id());
                }
            });
            items.put(node.id(), item);
            TreeItem<NodeId> parent = items.get(node.parent());
            if (parent != null) {
                parent.getChildren().add(item);
                depth = Math.max(depth, tree.getTreeItemLevel(item));
            }
        }
        tree.getSelectionModel().clearSelection();
        tree.setRoot(items.get(document.root().id()));
        showSelection();
    }

    private void showSelection() {
        selected = editor.selection().ids();
        List<TreeItem<NodeId>> wanted =
                selected.stream().map(items::get).filter(Objects::nonNull).toList();
        // Only the last is unfolded to: selecting all the art should not open every group.
        for (TreeItem<NodeId> item : wanted.subList(Math.max(0, wanted.size() - 1), wanted.size())) {
            for (TreeItem<NodeId> above = item.getParent(); above != null; above = above.getParent()) {
                above.setExpanded(true);
            }
        }
        tree.getSelectionModel().clearSelection();
        int[] indices =
                wanted.stream().mapToInt(tree::getRow).filter(row -> row >= 0).toArray();
        if (indices.length > 0) {
            tree.getSelectionModel().selectIndices(indices[0], indices);
            if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
                    && flow.getFirstVisibleCell() != null
                    && flow.getLastVisibleCell() != null) {
                int last = indices[indices.length - 1];
                if (last < flow.getFirstVisibleCell().getIndex()
                        || last >= flow.getLastVisibleCell().getIndex()) {
                    tree.scrollTo(Math.max(0, last - 4));
                }
            }
        }
    }

    private void picked() {
        if (syncing) {
            return;
        }
        List<NodeId> now = tree.getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .map(TreeItem::getValue)
                .toList();
        // What was selected keeps its order, so that the last click is the primary node.
        editor.selection()
                .set(Stream.concat(selected.stream().filter(now::contains), now.stream())
                        .toList());
        selected = editor.selection().ids();
    }

    private void drop(NodeId onto, RowDragging.Zone zone) {
        Document document = editor.document();
        List<NodeId> ids = editor.selection().tops().stream()
                .map(Node::id)
                .sorted(Comparator.comparingInt(document::indexOf))
                .toList();
        NodeId parent = document.node(onto).parent();
        if (zone == RowDragging.Zone.INTO || parent == null) {
            new TreeEdits(editor, rigging).move("Set parent", ids, onto, null);
            return;
        }
        NodeId before = document.children(parent).stream()
                .map(Node::id)
                .dropWhile(id -> !id.equals(onto))
                .skip(zone == RowDragging.Zone.AFTER ? 1 : 0)
                .filter(id -> !ids.contains(id))
                .findFirst()
                .orElse(null);
        new TreeEdits(editor, rigging).move("Move in tree", ids, parent, before);
    }
}
