package org.rig2d.studio.internal.face;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.polygon.Meshing;
import org.rig2d.runtime.RigAsset;

/** A head's layers, sorted by depth, from which the poses of the {@code turn} pad are made. */
public final class HeadTurn {
    /** The name of the blend space, and the stem of its parameters' and clips' names. */
    public static final String NAME = "turn";

    /** The editor's note on the face, which holds its shape. */
    private static final String NOTE = "head_shape";

    /** What a head's layers are called where no group holds them all. */
    private static final Set<String> FEATURES = Set.of(
            "head",
            "skull",
            "face",
            "hair",
            "bangs",
            "fringe",
            "hat",
            "headwear",
            "helmet",
            "glasses",
            "ear",
            "ears",
            "nose",
            "mouth",
            "lip",
            "lips",
            "teeth",
            "tongue",
            "jaw",
            "beard",
            "cheek",
            "cheeks",
            "blush");

    private static final Set<String> FACE = Set.of("face", "head", "skull");
    private static final Set<String> HAIR = Set.of("hair", "hat", "helmet", "hood");
    private static final Set<String> NECK = Set.of("neck");

    /** How far a point on an edge may miss its place, as a share of the head's radius. More parts line from fill. */
    private static final double TOLERANCE = 0.012;

    private final FaceArt art;
    private final List<NodeId> chosen;
    private final Textures textures;
    private final List<FaceLayer> layers;
    private final FaceLayer face;

    private HeadTurn(FaceArt art, List<NodeId> chosen, Textures textures, List<FaceLayer> layers, FaceLayer face) {
        this.art = art;
        this.chosen = chosen;
        this.textures = textures;
        this.layers = layers;
        this.face = face;
    }

    /** Of the art below some nodes or weighted to them. With none, of the nodes that are named as a head or its parts. */
    public static HeadTurn of(Document document, Collection<NodeId> nodes, Textures textures) {
        List<NodeId> chosen = nodes.isEmpty() ? named(document) : List.copyOf(nodes);
        FaceArt art = new FaceArt(document, chosen, textures);
        List<FaceLayer> layers = art.layers().stream()
                .filter(layer -> FaceLayer.isCalled(layer.node(), FACE) || !layer.isOrIsIn(document, NECK))
                .toList();
        FaceLayer face = layers.stream()
                .max(Comparator.comparingDouble(layer -> likeness(document, layer)))
                .orElseThrow(() -> new RigException(
                        (nodes.isEmpty() ? "no art is called head or face" : "the selection has no art of a head")
                                + "; select the head's group, its bone or its layers"));
        return new HeadTurn(art, chosen, textures, layers, face);
    }

    private static List<NodeId> named(Document document) {
        Set<String> words = Stream.of(FEATURES, EyeControls.EYES, EyeControls.BROWS)
                .flatMap(Set::stream)
                .collect(Collectors.toSet());
        return FaceArt.called(document, FACE, node -> true).isEmpty()
                ? List.of()
                : FaceArt.called(document, words, node -> true);
    }

    /** The face is the largest layer, unless names or an earlier turn say otherwise. */
    private static double likeness(Document document, FaceLayer layer) {
        if (layer.node().editor().get(NOTE) != null) {
            return Double.POSITIVE_INFINITY;
        }
        double named = layer.isOrIsIn(document, HAIR)
                ? 0.1
                : FaceLayer.isCalled(layer.node(), FACE) ? 8 : layer.isOrIsIn(document, FACE) ? 2 : 1;
        return layer.area() * named * (layer.node().visible() ? 1 : 0.5);
    }

    /** The rig that the poses are for. */
    public Document document() {
        return art.document();
    }

    /** {@link #document}, compiled. */
    public RigAsset asset() {
        return art.asset();
    }

    /** The head's polygons, back to front. */
    public List<Node> layers() {
        return layers.stream().map(FaceLayer::node).toList();
    }

    /** The layer that lies on the ellipsoid itself. */
    public Node face() {
        return face.node();
    }

    /** With another of its layers as the face. */
    public HeadTurn withFace(NodeId id) {
        FaceLayer wanted = layers.stream()
                .filter(layer -> layer.id().equals(id))
                .findFirst()
                .orElse(face);
        return new HeadTurn(art, chosen, textures, layers, wanted);
    }

    /** The ellipsoid whose outline has the spread of the face's paint: a filled ellipse deviates by half its radius. */
    public HeadShape fitted() {
        return HeadShape.of(face.middle(), face.deviation().times(2));
    }

    /** The shape that the face's turn was last made with, or else the fitted one. */
    public HeadShape shape() {
        return Objects.requireNonNullElseGet(HeadShape.read(face.node().editor().get(NOTE)), this::fitted);
    }

    /** As {@link #meshedFor}, for its own shape. */
    public HeadTurn meshed() {
        return meshedFor(shape());
    }

    /** The rig with the pad and its poses. Where it has them already, these layers' deforms in them are replaced. */
    public Document made(HeadShape shape) {
        HeadTurn fine = meshedFor(shape);
        Document noted = fine.document()
                .mapNodes(node -> layers.stream().anyMatch(layer -> layer.id().equals(node.id()))
                        ? node.withEditor(
                                node.editor().with(NOTE, node.id().equals(face.id()) ? shape.numbers() : null))
                        : node);
        return ControlEdits.withPad(noted, NAME, turn -> fine.pose(shape, turn));
    }

    /** 0 for the face, more for the layers over it, and less for those behind. */
    public Map<NodeId, Integer> levels() {
        return LayerLevels.of(document(), layers, face);
    }

    /** With more vertices in the layers that are too coarse to bend over the shape. Weights and keys are carried over. */
    public HeadTurn meshedFor(HeadShape shape) {
        FaceArt fine = art;
        Map<NodeId, Integer> levels = levels();
        for (int step = 0; step <= 10; step++) {
            Document document = fine.document();
            for (Map.Entry<NodeId, Integer> layer : levels.entrySet()) {
                NodeId id = layer.getKey();
                if (fine.ownsDeform(id) && isCoarse(fine, id, layer.getValue(), shape)) {
                    document = Meshing.refine(document, id, textures, 0.02f + 0.06f * step);
                }
            }
            if (document == fine.document()) {
                break;
            }
            fine = new FaceArt(document, chosen, textures);
        }
        return new HeadTurn(fine, chosen, textures, layers, face);
    }

    private static boolean isCoarse(FaceArt art, NodeId polygon, int level, HeadShape shape) {
        Floats points = Floats.of(art.pose().vertices(polygon));
        int[] triangles = art.pose().triangles(art.document().indexOf(polygon));
        double allowed = TOLERANCE * Math.min(shape.radii().x(), shape.radii().y());
        for (int corner = 0; corner < triangles.length; corner++) {
            Vec2 from = points.point(triangles[corner]);
            Vec2 to = points.point(triangles[corner % 3 == 2 ? corner - 2 : corner + 1]);
            for (double share : new double[] {0.25, 0.5, 0.75}) {
                Vec2 straight = shape.move(from, level, Vec2.ONE).lerp(shape.move(to, level, Vec2.ONE), share);
                if (straight.distance(shape.move(from.lerp(to, share), level, Vec2.ONE)) > allowed) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The deform keys of one place on the pad. */
    public List<Track> pose(HeadShape shape, Vec2 turn) {
        return levels().entrySet().stream()
                .filter(layer -> art.ownsDeform(layer.getKey()))
                .map(layer -> art.deform(layer.getKey(), point -> shape.move(point, layer.getValue(), turn)))
                .toList();
    }
}
