package org.rig2d.app.editor.rig;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.BoneOverlay;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.UniqueNames;
import org.rig2d.polygon.internal.editing.Sides;

/** Names a bone after the part of the drawing that it lies on, and that part's side: {@code Forearm_R}. */
final class BoneNaming {
    private static final int SAMPLES = 9;
    private static final String PLAIN = "Bone";

    /** The words that painting programs and painters give to the layers of any part. */
    private static final Set<String> SAYS_NOTHING = Set.of(
            ("paint vector raster layer group folder copy merged untitled image background bg paper outline outlines line"
                            + " lines lineart art ink fill flat flats base solid color colour colors colours shade shading"
                            + " shadow shadows highlight highlights ebene calque capa camada слой レイヤー 图层 線画")
                    .split(" "));

    private static final Set<String> IN_THE_MIDDLE =
            Set.of("hips", "pelvis", "body", "torso", "spine", "chest", "neck", "head", "skull", "tail");

    /** How much a part counts that is on another side than the bone seems to be. */
    private static final double OTHER_SIDE = 0.3;

    private static final double STRAIGHT_ON = Math.toRadians(35);

    private final Editor editor;

    BoneNaming(Editor editor) {
        this.editor = editor;
    }

    /** A name that no other bone has. The art is taken as the viewport shows it. */
    String of(Document document, Node parent, Vec2 head, Vec2 tip) {
        String name = ofPart(document, parent, head, tip);
        return name != null ? name : plain(document, suffix(parent.isBone() ? Sides.of(parent.name()) : 0));
    }

    /** As {@link #of}, but null where the bone lies on no part that has a name. */
    @Nullable
    String ofPart(Document document, Node parent, Vec2 head, Vec2 tip) {
        Node part = partUnder(document, head, tip, expectedSide(parent, head, tip));
        if (part == null) {
            return null;
        }
        int side = sideOf(document, part);
        boolean mayHaveSide =
                parent.isBone() && Sides.words(part.name()).stream().noneMatch(IN_THE_MIDDLE::contains);
        if (side == 0 && mayHaveSide) {
            side = Sides.of(parent.name());
        }
        String stem = stem(part.name());
        if (side != 0 && parent.isBone() && !isDrawn(document, stem, -side)) {
            // A limb that was copied for the other side often keeps its name.
            int above = Sides.of(parent.name());
            side = above != 0 ? above : isTaken(document, stem + suffix(side)) ? -side : side;
        }
        if (side == 0 && mayHaveSide && hasNamesake(document, part)) {
            // A figure seen from the front has its left on our right.
            side = tip.x() > editor.pose().world(parent.id()).origin().x() ? -1 : 1;
            side = isTaken(document, stem + suffix(side)) ? -side : side;
        }

        String name = stem + suffix(side);
        for (int n = 2; isTaken(document, name) || isTaken(document, name + "_bone"); n++) {
            name = stem + "_" + n + suffix(side);
        }
        // A bone may be called what its art is, but for a sibling, which a path could not tell from it.
        String wanted = name;
        boolean clashes = document.children(parent.id()).stream()
                .anyMatch(node -> node.name().equals(wanted));
        return clashes ? UniqueNames.free(name + "_bone", each -> isTaken(document, each)) : name;
    }

    /** A limb keeps its side, and a first bone or one that carries the trunk straight on has none. Null for a new limb. */
    private @Nullable Integer expectedSide(Node parent, Vec2 head, Vec2 tip) {
        if (!parent.isBone()) {
            return 0;
        }
        int side = Sides.of(parent.name());
        Vec2 along = BoneOverlay.tip(editor.pose(), parent)
                .minus(editor.pose().world(parent.id()).origin());
        return side != 0 || Math.abs(Trig.wrap(tip.minus(head).angle() - along.angle())) < STRAIGHT_ON ? side : null;
    }

    /** Whether it is a name that a bone gets over no named part. */
    static boolean isPlain(String name) {
        return name.matches(PLAIN + "\\d*(_\\d+)?(_[LR])?");
    }

    private static boolean isTaken(Document document, String name) {
        return document.nodes().stream()
                .anyMatch(node -> node.isBone() && node.name().equals(name));
    }

    /** "Bone", "Bone2" and so on, free on both sides, so that the bone can have a twin. */
    private static String plain(Document document, String suffix) {
        Set<String> taken = document.nodes().stream()
                .map(node -> node.name().replaceFirst("_[LR]$", ""))
                .collect(Collectors.toSet());
        String name = PLAIN;
        for (int n = 2; taken.contains(name); n++) {
            name = PLAIN + n;
        }
        return name + suffix;
    }

    private static String suffix(int side) {
        return side < 0 ? "_L" : side > 0 ? "_R" : "";
    }

    /** The part that covers most of the bone and is most nearly as long. A lone picture is a whole figure, and no part. */
    private @Nullable Node partUnder(Document document, Vec2 head, Vec2 tip, @Nullable Integer expected) {
        float length = head.distance(tip);
        if (Shapes.art(document).size() < 2 || length == 0) {
            return null;
        }
        Map<NodeId, Set<Integer>> covered = new LinkedHashMap<>();
        Map<NodeId, Set<NodeId>> layers = new HashMap<>();
        for (int i = 0; i < SAMPLES; i++) {
            for (Node layer : Picking.layers(editor, head.lerp(tip, (i + 0.5) / SAMPLES))) {
                Node part = upward(document, layer)
                        .filter(BoneNaming::namesAPart)
                        .findFirst()
                        .orElse(null);
                if (part != null) {
                    covered.computeIfAbsent(part.id(), id -> new HashSet<>()).add(i);
                    layers.computeIfAbsent(part.id(), id -> new HashSet<>()).add(layer.id());
                }
            }
        }
        Node best = null;
        double most = 0;
        for (Map.Entry<NodeId, Set<Integer>> entry : covered.entrySet()) {
            double extent = extent(
                    Objects.requireNonNull(layers.get(entry.getKey())),
                    tip.minus(head).times(1 / length));
            double score = entry.getValue().size() * Math.sqrt(Math.min(length, extent) / Math.max(length, extent));
            int side = sideOf(document, document.node(entry.getKey()));
            score *= expected != null && side != 0 && side != expected ? OTHER_SIDE : 1;
            if (score > most && 3 * entry.getValue().size() >= SAMPLES) {
                most = score;
                best = document.node(entry.getKey());
            }
        }
        return best;
    }

    /** How far the layers reach along a direction. */
    private double extent(Set<NodeId> layers, Vec2 direction) {
        DoubleSummaryStatistics along = new DoubleSummaryStatistics();
        for (NodeId layer : layers) {
            float[] xy = editor.pose().vertices(layer);
            for (int i = 0; i < xy.length; i += 2) {
                along.accept(xy[i] * direction.x() + xy[i + 1] * direction.y());
            }
        }
        return along.getMax() - along.getMin();
    }

    /** The node and the groups that it is in, short of the root, which is named after the file. */
    private static Stream<Node> upward(Document document, Node from) {
        return Stream.iterate(
                from,
                node -> node != null && node.parent() != null && !node.isBone(),
                node -> document.parent(node.id()));
    }

    /** A leading sign marks a note to some other tool, as in {@code $pivot}. */
    private static boolean namesAPart(Node node) {
        return !node.name().matches("[$#@].*")
                && Sides.words(stem(node.name())).stream()
                        .anyMatch(word -> !SAYS_NOTHING.contains(word) && !Character.isDigit(word.charAt(0)));
    }

    private static int sideOf(Document document, Node part) {
        return upward(document, part)
                .mapToInt(node -> Sides.of(node.name()))
                .filter(side -> side != 0)
                .findFirst()
                .orElse(0);
    }

    private static boolean isDrawn(Document document, String stem, int side) {
        return document.nodes().stream()
                .anyMatch(node ->
                        !node.isBone() && stem(node.name()).equalsIgnoreCase(stem) && sideOf(document, node) == side);
    }

    private static boolean hasNamesake(Document document, Node part) {
        String stem = stem(part.name());
        return document.children(Objects.requireNonNull(part.parent())).stream()
                .anyMatch(other -> !other.isBone()
                        && !other.id().equals(part.id())
                        && stem(other.name()).equals(stem));
    }

    /** Without its side, or the mark of a copy: "Right Upper Arm_2" gives "Upper_Arm". */
    private static String stem(String name) {
        return Sides.without(name)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "_")
                .replaceAll("^_|_$", "")
                .replaceFirst("(?i)(_copy|_\\d+)+$", "");
    }
}
