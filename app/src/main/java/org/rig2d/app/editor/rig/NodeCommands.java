package org.rig2d.app.editor.rig;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.model.Selection;
import org.rig2d.app.editor.tool.BoneOverlay;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.edit.SlotEdits;
import org.rig2d.core.play.Pose;

/** The commands on selected nodes. */
final class NodeCommands {
    private static final String SELECT_NODE = "Select something first";
    private static final String SELECT_BONE = "Select a bone first";
    private static final String NOT_ROOT = "Select something other than the root";

    private final Workbench bench;
    private final Editor editor;
    private final Selection selection;
    private final SetupEdits rigging;
    private final TreeEdits tree;

    NodeCommands(Workbench bench, SetupEdits rigging) {
        this.bench = bench;
        this.rigging = rigging;
        editor = bench.editor();
        selection = editor.selection();
        tree = new TreeEdits(editor, rigging);
    }

    void install() {
        BooleanSupplier any = () -> !selection.isEmpty();
        BooleanSupplier belowRoot = () -> !selection.isEmpty()
                && !selection.contains(editor.document().root().id());
        BooleanSupplier bone = () -> !selection.bones().isEmpty();
        BooleanSupplier hasBones =
                () -> !editor.document().bones(editor.document().root().id()).isEmpty();
        CommandGroup nodes = bench.group(Command.Menu.EDIT, "nodes");
        nodes.add("edit.duplicate", "Duplicate", this::duplicate)
                .key("Shortcut+D")
                .needs(belowRoot, NOT_ROOT);
        nodes.add("edit.delete", "Delete", this::delete).key("Delete");
        nodes.add(
                        "edit.dissolve",
                        "Delete, keeping children",
                        () -> tree.commit("Dissolve", edited(selection.nodes(), NodeEdits::dissolve)))
                .key("Shift+Delete")
                .needs(belowRoot, NOT_ROOT);
        CommandGroup selecting = bench.group(Command.Menu.EDIT, "select");
        selecting.add("edit.selectAll", "Select all", this::selectAll).key("Shortcut+A");
        selecting
                .add("edit.deselect", "Deselect", () -> {
                    if (!bench.toolbox().tool().escape()) {
                        selection.clear();
                    }
                })
                .key("Esc");
        selecting
                .add(
                        "edit.selectParent",
                        "Select parent",
                        () -> selection.set(selection.nodes().stream()
                                .map(node -> Objects.requireNonNullElse(node.parent(), node.id()))
                                .toList()))
                .key("Page Up")
                .needs(any, SELECT_NODE);
        selecting
                .add(
                        "edit.selectChain",
                        "Select bones below",
                        () -> selection.set(selection.tops().stream()
                                .flatMap(top -> editor.document().bones(top.id()).stream())
                                .map(Node::id)
                                .toList()))
                .key("Page Down")
                .needs(any, SELECT_NODE)
                .needs(
                        () -> selection.tops().stream()
                                .anyMatch(top ->
                                        !editor.document().bones(top.id()).isEmpty()),
                        "There are no bones at or below the selection");

        CommandGroup bones = bench.group(Command.Menu.RIG, "bones");
        bones.add("rig.grow", "Grow child", this::grow).key("E").needs(bone, SELECT_BONE);
        bones.add("rig.split", "Split bone", () -> tree.commit("Split bone", edited(selection.bones(), rigging::split)))
                .needs(bone, SELECT_BONE);
        bones.add("rig.nameBones", "Name bones after their art", new Renaming(editor)::afterArt)
                .needs(hasBones, "The rig has no bones");
        bones.add("rig.parent", "Parent to last selected", this::parent)
                .key("Shortcut+P")
                .needs(() -> selection.ids().size() > 1, "Select the children, then Shift+click their new parent");
        bones.add("rig.group", "Group", () -> gather("Group", false))
                .key("Shortcut+G")
                .needs(belowRoot, NOT_ROOT);
        bones.add("rig.makeSlot", "Make slot", () -> gather("Slot", true))
                .needs(belowRoot, "Select the pictures that take turns, or their group");
        CommandGroup notes = bench.group(Command.Menu.RIG, "bones").needing(any, SELECT_NODE);
        notes.add("rig.lock", "Lock or unlock", () -> flip("Lock", NodeNotes::isLocked, NodeNotes::withLocked))
                .key("L");
        notes.add("rig.hide", "Hide or show", () -> flip("Hide", Hiding::isHidden, Hiding::with))
                .key("H");
        CommandGroup rest = bench.group(Command.Menu.RIG, "Rest>").needing(hasBones, "The rig has no bones");
        rest.add("rig.applyRest", "Apply rest", () -> each("Apply rest", skeletons(), BoneEdits::applyRest));
        rest.add(
                "rig.overwriteRest",
                "Overwrite rest",
                () -> each("Overwrite rest", skeletons(), BoneEdits::overwriteRest));
    }

    private List<Node> skeletons() {
        return selection.bones().isEmpty() ? List.of(editor.document().root()) : selection.bones();
    }

    private void each(String step, List<Node> nodes, BiFunction<Document, NodeId, Document> edit) {
        editor.commit(step, edited(nodes, edit));
    }

    private Document edited(List<Node> nodes, BiFunction<Document, NodeId, Document> edit) {
        Document work = editor.document();
        for (Node node : nodes) {
            work = work.contains(node.id()) ? edit.apply(work, node.id()) : work;
        }
        return work;
    }

    private void flip(String step, Predicate<Node> isOn, BiFunction<Node, Boolean, Node> set) {
        boolean on = !selection.nodes().stream().allMatch(isOn);
        each(
                step,
                selection.nodes(),
                (document, id) ->
                        rigging.both(document, id, (work, side) -> work.update(side, node -> set.apply(node, on))));
    }

    private void duplicate() {
        List<NodeEdits.Added> copies = NodeEdits.duplicate(
                editor.document(), selection.tops().stream().map(Node::id).toList());
        editor.commit("Duplicate", copies.get(0).document());
        selection.set(copies.stream().map(NodeEdits.Added::id).toList());
    }

    private void delete() {
        if (bench.toolbox().tool().delete()) {
            return;
        }
        if (selection.isEmpty() || editor.isAnimating()) {
            editor.notices()
                    .tell(
                            editor.isAnimating()
                                    ? "Nodes are deleted in Setup. To delete keys, select them in the dope sheet."
                                    : "Delete: " + SELECT_NODE);
            return;
        }
        List<NodeId> ids = rigging.withTwins(editor.document(), selection.ids());
        List<String> effects = NodeEdits.deletionEffects(editor.document(), ids);
        editor.commit(
                ids.size() == 1
                        ? "Delete " + editor.document().node(ids.get(0)).name()
                        : "Delete " + ids.size() + " nodes",
                NodeEdits.delete(editor.document(), ids));
        if (!effects.isEmpty()) {
            editor.notices().tell(String.join("\n", effects), editor.offerUndo());
        }
    }

    /** The bones; or, where there are none or they are all selected already, the art. */
    private void selectAll() {
        if (!bench.toolbox().tool().selectAll()) {
            Document document = editor.document();
            List<NodeId> bones =
                    document.bones(document.root().id()).stream().map(Node::id).toList();
            selection.set(
                    bones.isEmpty() || selection.ids().equals(bones)
                            ? document.polygons().stream().map(Node::id).toList()
                            : bones);
        }
    }

    private void grow() {
        Node parent = Objects.requireNonNull(selection.lastBone());
        Pose pose = editor.asset().setupPose();
        Vec2 tip = BoneOverlay.tip(pose, parent);
        Vec2 reach = tip.minus(pose.world(parent.id()).origin());
        NodeEdits.Added added = rigging.add(
                editor.document(),
                parent.id(),
                tip,
                tip.plus(reach.length() > 0 ? reach.times(0.8) : new Vec2(0, 0.5f)),
                0.01f);
        editor.commit("Grow child", added.document());
        selection.set(added.id());
    }

    private void parent() {
        List<NodeId> ids = selection.ids();
        tree.move("Set parent", ids.subList(0, ids.size() - 1), ids.get(ids.size() - 1), null);
    }

    /** Puts the selection under a new node. A lone group becomes the slot itself. */
    private void gather(String name, boolean slot) {
        Document work = editor.document();
        List<Node> tops = selection.tops().stream()
                .sorted(Comparator.comparingInt(node -> editor.document().indexOf(node.id())))
                .toList();
        Node first = tops.get(0);
        NodeId holder = first.id();
        if (!slot || tops.size() > 1 || first.isBone() || work.children(holder).isEmpty()) {
            NodeId parent = Objects.requireNonNull(first.parent());
            int place = work.children(parent).indexOf(first);
            NodeEdits.Added added = NodeEdits.add(work, parent, name);
            holder = added.id();
            work = NodeEdits.reorder(added.document(), holder, place);
            for (Node node : tops) {
                work = NodeEdits.reparent(work, node.id(), holder);
            }
        }
        if (slot) {
            // It is meant to change which art shows, in every clip.
            editor.commit("Make slot", SlotEdits.make(work, holder));
        } else {
            tree.commit("Group", work);
        }
        selection.set(holder);
    }
}
