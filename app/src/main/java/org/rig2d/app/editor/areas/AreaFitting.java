package org.rig2d.app.editor.areas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.Weights;

/** One "Fit hit boxes to the art", in the setup pose. */
final class AreaFitting {
    static final String TITLE = "Fit hit boxes to the art";

    /** A bone with less of the figure's art leaves that to the bone above it. */
    private static final float LEAST_SHARE = 0.008f;

    private final Editor editor;
    private final Pose pose;
    private final Area.Shape shape;
    private final String tag;
    private final List<NodeId> made = new ArrayList<>();
    private Document document;

    AreaFitting(Editor editor, Area.Shape shape, String tag) {
        this.editor = editor;
        this.shape = shape;
        this.tag = tag;
        pose = editor.asset().setupPose();
        document = editor.document();
    }

    /** Each selected bone, picture or group gets one, and a selected hit box is fitted anew. With no selection each bone does. */
    void run() {
        List<Node> selected = editor.selection().nodes().stream()
                .filter(node -> node.parent() != null)
                .toList();
        ArtSamples figure = ArtSamples.of(pose, shown(), editor.art());
        if (selected.isEmpty()) {
            fitFigure(figure);
        }
        for (Node node : selected) {
            if (AreaEdits.isOnlyArea(node)) {
                refit(node, figure);
            } else if (node.isBone()) {
                add(node.id(), node, artOf(node.id(), figure), figure.step());
            } else {
                fitPart(node);
            }
        }
        if (made.isEmpty()) {
            throw new RigException(
                    selected.isEmpty() && !figure.byBone().isEmpty()
                            ? "Every bone with art has a hit box already. Select a hit box to fit it anew"
                            : "No art shows there in the setup pose");
        }
        editor.commit(TITLE, document);
        editor.selection().set(selected.isEmpty() ? List.of() : made);
    }

    private List<NodeId> shown() {
        return Arrays.stream(pose.drawn())
                .filter(node -> pose.color(node).a() >= 0.5)
                .mapToObj(node -> pose.document().nodes().get(node).id())
                .toList();
    }

    private void fitFigure(ArtSamples figure) {
        Map<NodeId, Set<Vec2>> byBone = figure.byBone();
        float least = LEAST_SHARE * figure.all().size();
        List<Node> nodes = document.nodes();
        for (int i = nodes.size() - 1; i > 0; i--) {
            Set<Vec2> own = byBone.get(nodes.get(i).id());
            if (own != null && own.size() < least) {
                byBone.remove(nodes.get(i).id());
                Node above = Objects.requireNonNull(document.parent(nodes.get(i).id()));
                byBone.computeIfAbsent(ArtSamples.boneAt(document, above), bone -> new LinkedHashSet<>())
                        .addAll(own);
            }
        }
        for (Node node : nodes) {
            Set<Vec2> own = byBone.getOrDefault(node.id(), Set.of());
            if (own.size() >= least && document.children(node.id()).stream().noneMatch(this::hasTheTag)) {
                add(node.id(), node, own, figure.step());
            }
        }
    }

    private boolean hasTheTag(Node node) {
        Area area = node.component(Area.class);
        return area != null && area.tag().equals(tag);
    }

    /** What a bone moves most or, if that is nothing, what those below it do. */
    private Set<Vec2> artOf(NodeId bone, ArtSamples figure) {
        Set<Vec2> art = new LinkedHashSet<>(figure.byBone().getOrDefault(bone, Set.of()));
        if (art.isEmpty()) {
            document.subtree(bone).forEach(node -> art.addAll(figure.byBone().getOrDefault(node.id(), Set.of())));
        }
        return art;
    }

    private void refit(Node node, ArtSamples figure) {
        Node parent = Objects.requireNonNull(document.parent(node.id()));
        ArtSamples part = parent.isBone() ? figure : partOf(parent);
        Set<Vec2> art = parent.isBone() || part.byBone().isEmpty()
                ? artOf(ArtSamples.boneAt(document, parent), figure)
                : new LinkedHashSet<>(part.all());
        if (!art.isEmpty()) {
            Area.Shape own = Objects.requireNonNull(node.component(Area.class)).shape();
            document = AreaEdits.remake(
                    document,
                    pose,
                    node.id(),
                    AreaDraft.fitted(own, art, (part.byBone().isEmpty() ? figure : part).step()));
            made.add(node.id());
        }
    }

    /** A picture that is selected itself counts even while its slot shows another. */
    private ArtSamples partOf(Node part) {
        return ArtSamples.of(
                pose,
                Shapes.isArt(part)
                        ? List.of(part.id())
                        : shown().stream()
                                .filter(art -> document.isWithin(art, part.id()))
                                .toList(),
                editor.art());
    }

    /** A rigid part carries its own, which so comes and goes with it. A polygon round art that bends is weighted to bend too. */
    private void fitPart(Node part) {
        ArtSamples art = partOf(part);
        if (art.byBone().isEmpty()) {
            return;
        }
        Set<NodeId> bones = art.byBone().keySet();
        boolean rigid = part.slot() == null && bones.equals(Set.of(ArtSamples.boneAt(document, part)));
        NodeId parent = rigid
                ? part.id()
                : Collections.max(
                                art.byBone().entrySet(),
                                Comparator.comparingInt(each -> each.getValue().size()))
                        .getKey();
        add(parent, part, new LinkedHashSet<>(art.all()), art.step());
        List<NodeId> movers =
                bones.stream().filter(bone -> document.node(bone).isBone()).toList();
        if (shape == Area.Shape.POLYGON && movers.size() > 1) {
            document = Weights.auto(
                    document, made.get(made.size() - 1), movers, Ints.EMPTY, Weights.Method.BIHARMONIC, editor.art());
        }
    }

    private void add(NodeId parent, Node namesake, Set<Vec2> art, float step) {
        if (!art.isEmpty()) {
            NodeEdits.Added added =
                    AreaEdits.add(document, pose, parent, nameFor(namesake), AreaDraft.fitted(shape, art, step), tag);
            document = added.document();
            made.add(added.id());
        }
    }

    static String nameFor(Node owner) {
        return "Box_" + owner.name();
    }
}
