package org.rig2d.app.editor.rig;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Mirror;
import org.rig2d.polygon.Symmetry;
import org.rig2d.polygon.internal.editing.Sides;

/** The edits of the Setup workspace, with the artist's compensation and live symmetry applied. */
public final class SetupEdits {
    private final Editor editor;
    private final Setting<Boolean> keepChildren;
    private final Setting<Boolean> keepArt;

    public SetupEdits(Editor editor) {
        this.editor = editor;
        keepChildren = editor.setting(false);
        keepArt = editor.setting(false);
    }

    Setting<Boolean> keepChildren() {
        return keepChildren;
    }

    Setting<Boolean> keepArt() {
        return keepArt;
    }

    /** Gives nodes new setup poses. */
    Document place(Document document, Map<NodeId, Transform> locals) {
        BoneEdits.Compensation compensation = new BoneEdits.Compensation(keepChildren.get(), keepArt.get());
        Document work = document;
        for (Map.Entry<NodeId, Transform> entry : withTwins(document, locals).entrySet()) {
            work = BoneEdits.place(work, entry.getKey(), entry.getValue(), compensation);
        }
        return work;
    }

    /** The art stays, since a tip is dragged to fit a bone to its art. */
    Document setTip(Document document, NodeId bone, Vec2 tip) {
        Document work = BoneEdits.setTip(document, bone, tip, BoneEdits.Compensation.ALL);
        NodeId twin = twin(document, bone);
        return twin == null
                ? work
                : BoneEdits.setTip(work, twin, symmetry(document).mirror().apply(tip), BoneEdits.Compensation.ALL);
    }

    /** Adds a bone and, with symmetry on and the bone off the middle by more than {@code slack}, its twin. */
    NodeEdits.Added add(Document document, NodeId parent, Vec2 head, Vec2 tip, float slack) {
        return add(
                document,
                parent,
                new BoneNaming(editor).of(document, document.node(parent), head, tip),
                head,
                tip,
                slack);
    }

    /** The same, under a given name. */
    NodeEdits.Added add(Document document, NodeId parent, String name, Vec2 head, Vec2 tip, float slack) {
        Node above = document.node(parent);
        NodeEdits.Added bare = BoneEdits.add(document, parent, name, head, tip);
        // Adding numbers a name that a layer has too.
        NodeEdits.Added added =
                new NodeEdits.Added(bare.document().update(bare.id(), node -> node.withName(name)), bare.id());
        if (!editor.symmetry().get()) {
            return added;
        }
        Affine mirror = symmetry(document).mirror();
        boolean inTheMiddle = mirror.apply(tip).distance(tip) <= 2 * slack
                && mirror.apply(head).distance(head) <= 2 * slack;
        return inTheMiddle
                        || !above.isBone()
                                && document.bones(document.root().id()).isEmpty()
                ? added
                : new NodeEdits.Added(Mirror.makeTwin(added.document(), added.id(), Axis.X, editor.art()), added.id());
    }

    /** Applies an edit to a node and, with symmetry on, to its twin. */
    Document both(Document document, NodeId id, BiFunction<Document, NodeId, Document> edit) {
        NodeId twin = twin(document, id);
        Document work = edit.apply(document, id);
        return twin == null ? work : edit.apply(work, twin);
    }

    Document split(Document document, NodeId id) {
        NodeEdits.Added added = BoneEdits.split(document, id, 0.5f);
        NodeId twin = twin(document, id);
        if (twin == null) {
            return added.document();
        }
        NodeEdits.Added other = BoneEdits.split(added.document(), twin, 0.5f);
        return NodeEdits.rename(
                other.document(),
                other.id(),
                Sides.swapped(added.document().node(added.id()).name()));
    }

    public Document rename(Document document, NodeId id, String name) {
        NodeId twin = twin(document, id);
        Document work = NodeEdits.rename(document, id, name);
        return twin == null || Sides.of(name) == 0 ? work : NodeEdits.rename(work, twin, Sides.swapped(name));
    }

    /** Moves nodes under a parent, in front of one of its children or, for null, to the end. Those {@code following} go along with it in clips. */
    Document move(Document document, List<NodeId> ids, NodeId parent, @Nullable NodeId before, boolean following) {
        Document work = document;
        for (NodeId id : ids) {
            List<NodeId> others = work.children(parent).stream()
                    .map(Node::id)
                    .filter(each -> !each.equals(id))
                    .toList();
            int index = before != null && others.contains(before) ? others.indexOf(before) : others.size();
            work = moved(work, id, parent, index, following);
            NodeId twin = twin(document, id);
            NodeId otherParent = Objects.requireNonNullElse(twin(document, parent), parent);
            if (twin != null
                    && !ids.contains(twin)
                    && !parent.equals(document.node(id).parent())
                    && !work.isWithin(otherParent, twin)) {
                work = moved(work, twin, otherParent, Integer.MAX_VALUE, following);
            }
        }
        return work;
    }

    private static Document moved(Document document, NodeId id, NodeId parent, int index, boolean following) {
        return following ? NodeEdits.attach(document, id, parent, index) : NodeEdits.move(document, id, parent, index);
    }

    List<NodeId> withTwins(Document document, List<NodeId> ids) {
        return ids.stream()
                .flatMap(id -> Stream.of(id, twin(document, id)))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private Map<NodeId, Transform> withTwins(Document document, Map<NodeId, Transform> locals) {
        Map<NodeId, Transform> all = new LinkedHashMap<>(locals);
        if (editor.symmetry().get()) {
            symmetry(document).pose(locals).forEach(all::putIfAbsent);
        }
        return all;
    }

    private @Nullable NodeId twin(Document document, NodeId id) {
        return editor.symmetry().get() ? symmetry(document).twin(id) : null;
    }

    private static Symmetry symmetry(Document document) {
        return Symmetry.of(document, Axis.X);
    }
}
