package org.rig2d.app.editor.mesh;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.tool.BoneOverlay;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Palette;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.Tool;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.MeshArea;

/** Shows which bone has which part, in the bones' colours, and gives a part to the bone that is clicked. */
final class PartsTool implements Tool {
    /** The share of a layer's points that lie on another of the same part. */
    private static final double LYING_ON = 0.6;

    private record Drawn(
            Document document, Map<NodeId, Affine> bones, Set<NodeId> lit, Palette palette, PartsPicture picture) {}

    private final Editor editor;
    private final BindCommand binding;
    private @Nullable Drawn drawn;

    PartsTool(Editor editor, BindCommand binding) {
        this.editor = editor;
        this.binding = binding;
    }

    @Override
    public String hint() {
        return picked().isEmpty()
                ? "Each part has the colour of its bone. Click a part to change it, or drag it onto a bone"
                : "Click the bone that it should follow. Shift+click adds or removes a bone. Alt+click picks the part behind";
    }

    @Override
    public boolean showsBones() {
        return false;
    }

    @Override
    public boolean showsOverlays() {
        return false;
    }

    @Override
    public void deactivate() {
        drawn = null;
    }

    @Override
    public Gesture press(Pointer pointer) {
        List<Node> held = picked();
        List<Node> under = Picking.art(editor, pointer.at()).stream()
                .map(Picking.Spot::polygon)
                .toList();
        return new Gesture() {
            private List<Node> dragged = List.of();

            @Override
            public void drag(Pointer to) {
                if (dragged.isEmpty() && !under.isEmpty()) {
                    dragged = Collections.disjoint(held, under) ? partOf(under.get(0)) : held;
                    pick(dragged);
                }
            }

            @Override
            public void release(Pointer to) {
                give(dragged, to);
            }

            @Override
            public void click(Pointer at) {
                if (at.alt() || !give(held, at)) {
                    int last = IntStream.range(0, under.size())
                            .filter(i -> held.contains(under.get(i)))
                            .max()
                            .orElse(-1);
                    pick(under.isEmpty() ? List.of() : partOf(under.get((last + 1) % under.size())));
                }
            }

            @Override
            public void draw(Sketch sketch) {
                Pointer to = sketch.pointer();
                if (to != null && !dragged.isEmpty()) {
                    sketch.dashed(pointer.at(), to.at(), Sketch.HOVERED, 1.5f);
                }
            }
        };
    }

    /** False if there is no part to give, or no bone under the pointer. */
    private boolean give(List<Node> part, Pointer pointer) {
        Node bone = part.isEmpty() ? null : boneFor(part, pointer);
        if (bone == null) {
            return false;
        }
        List<NodeId> bones = new ArrayList<>(pointer.shift() ? bonesOf(part) : List.of());
        if (!bones.remove(bone.id()) || bones.isEmpty()) {
            bones.add(bone.id());
        }
        binding.give(part, bones);
        if (!pointer.shift()) {
            editor.selection().clear();
        }
        return true;
    }

    /** Of bones that lie on each other, one that the part does not follow yet. */
    private @Nullable Node boneFor(List<Node> part, Pointer pointer) {
        List<NodeId> own = pointer.shift() ? List.of() : bonesOf(part);
        return Picking.bones(editor, pointer).stream()
                .min(Comparator.comparing(bone -> own.equals(List.of(bone.id()))))
                .orElse(null);
    }

    private List<NodeId> bonesOf(List<Node> part) {
        return part.stream()
                .flatMap(layer -> PartsPicture.bonesOf(editor.shown(), layer).stream())
                .distinct()
                .toList();
    }

    private List<Node> picked() {
        return editor.selection().bones().isEmpty() ? editor.selection().polygons() : List.of();
    }

    private void pick(List<Node> part) {
        editor.selection().set(part.stream().map(Node::id).toList());
    }

    /**
     * A layer with those that must go where it goes. In a group, those of the same bones that lie on each other. Among loose
     * layers, a fill and its line art: neighbours in the draw order that cover the same place.
     */
    private List<Node> partOf(Node layer) {
        Document document = editor.shown();
        Node group = document.parent(layer.id());
        if (group == null) {
            return List.of(layer);
        }
        // Another costume for a part is kept in a group within the part's own.
        Node above = document.parent(group.id());
        boolean loose = above == null;
        Set<NodeId> bones = Set.copyOf(PartsPicture.bonesOf(document, layer));
        List<Node> others = new ArrayList<>(
                document.subtree((above == null || above.parent() == null ? group : above).id()).stream()
                        .filter(node -> Shapes.isArt(node)
                                && !node.id().equals(layer.id())
                                && (loose || node.mesh() != null || bones.isEmpty()))
                        .filter(node -> bones.containsAll(PartsPicture.bonesOf(document, node))
                                && bones.isEmpty()
                                        == PartsPicture.bonesOf(document, node).isEmpty())
                        .toList());
        Map<NodeId, MeshArea> areas = new HashMap<>();
        Function<Node, MeshArea> area = node ->
                areas.computeIfAbsent(node.id(), id -> MeshArea.of(EditablePolygon.of(document, id, editor.art())));
        List<Node> part = new ArrayList<>(List.of(layer));
        for (int i = 0; i < part.size(); i++) {
            Node known = part.get(i);
            MeshArea one = area.apply(known);
            List<Node> joined = others.stream()
                    .filter(node -> {
                        MeshArea other = area.apply(node);
                        double slack = 0.03 * Math.max(one.extent(), other.extent());
                        return loose
                                ? Math.abs(document.indexOf(node.id()) - document.indexOf(known.id())) == 1
                                        && one.likeness(other) > 0.6
                                : one.shareOn(other, slack) >= LYING_ON || other.shareOn(one, slack) >= LYING_ON;
                    })
                    .toList();
            others.removeAll(joined);
            part.addAll(joined);
        }
        return part;
    }

    /** A layer's name after those of the two groups above it, since layers are often only numbered. */
    private String title(Node layer) {
        return Stream.iterate(
                        layer,
                        node -> node != null && node.parent() != null && !node.isBone(),
                        node -> editor.shown().parent(node.id()))
                .limit(3)
                .map(Node::name)
                .reduce((inner, outer) -> outer + " / " + inner)
                .orElse(layer.name());
    }

    /** Painted again only when the rig, its pose, the palette or the picked part has changed. */
    PartsPicture picture() {
        Pose pose = editor.pose();
        Map<NodeId, Affine> bones = editor.shown().nodes().stream()
                .filter(Node::isBone)
                .collect(Collectors.toMap(Node::id, bone -> pose.world(bone.id())));
        Set<NodeId> lit = picked().stream().map(Node::id).collect(Collectors.toSet());
        Palette palette = Palette.of(editor);
        if (drawn == null
                || !drawn.palette.equals(palette)
                || drawn.document != editor.shown()
                || !drawn.bones.equals(bones)
                || !drawn.lit.equals(lit)) {
            drawn = new Drawn(editor.shown(), bones, lit, palette, new PartsPicture(pose, editor.art(), lit, palette));
        }
        return drawn.picture;
    }

    @Override
    public void draw(Sketch sketch) {
        picture().draw(sketch);
        Document document = editor.shown();
        Pose pose = editor.pose();
        Pointer pointer = sketch.pointer();
        List<Node> held = picked();
        Node aim = pointer == null || held.isEmpty() || pointer.alt() ? null : boneFor(held, pointer);
        List<Node> shown = !held.isEmpty() || pointer == null
                ? held
                : Picking.art(editor, pointer.at()).stream()
                        .limit(1)
                        .map(Picking.Spot::polygon)
                        .toList();
        List<NodeId> own = bonesOf(shown);
        for (Node bone : document.nodes()) {
            if (bone.isBone() && !NodeNotes.isHidden(bone)) {
                boolean marked = bone == aim || own.contains(bone.id());
                BoneOverlay.diamond(
                        sketch,
                        pose.world(bone.id()).origin(),
                        BoneOverlay.tip(pose, bone),
                        WeightPicture.colourOf(Palette.of(editor), document, bone.id()),
                        bone == aim ? Sketch.SELECTED : marked ? Sketch.HOVERED : Sketch.SHADOW,
                        marked ? 2.5f : 1.5f);
            }
        }
        if (pointer != null && aim != null) {
            String verb = !pointer.shift() ? "Give to " : own.contains(aim.id()) ? "Remove " : "Add ";
            sketch.label(pointer.at(), verb + aim.name());
        } else if (pointer != null && !shown.isEmpty()) {
            sketch.label(
                    pointer.at(),
                    title(shown.get(0)) + " follows "
                            + (own.isEmpty()
                                    ? "no bone"
                                    : own.stream()
                                            .map(bone -> document.node(bone).name())
                                            .collect(Collectors.joining(", "))));
        }
    }
}
