package org.rig2d.studio.internal.face;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.internal.posed.VertexJacobians;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.tree.ZOrder;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.internal.editing.Triangulator;
import org.rig2d.runtime.RigAsset;

/** The art of some chosen nodes in the setup pose, bound or not, and the deform keys that move it in the world. */
final class FaceArt {
    /** Offsets are kept to a hundredth of a pixel, which keeps files short. */
    private static final float PRECISION = 10_000;

    private final Document document;
    private final Textures textures;
    private final List<NodeId> chosen;
    private final RigAsset asset;
    private final Pose pose;

    FaceArt(Document document, Collection<NodeId> chosen, Textures textures) {
        this.document = document;
        this.textures = textures;
        this.chosen = List.copyOf(chosen);
        asset = RigAsset.of(new Triangulator().apply(document), textures);
        pose = asset.setupPose();
    }

    /** The nodes that have one of these words in their names, but for those below another. */
    static List<NodeId> called(Document document, Set<String> words, Predicate<Node> allowed) {
        List<NodeId> found = new ArrayList<>();
        for (Node node : document.nodes()) {
            if (node.parent() != null
                    && FaceLayer.isCalled(node, words)
                    && allowed.test(node)
                    && found.stream().noneMatch(top -> document.isWithin(node.id(), top))) {
                found.add(node.id());
            }
        }
        return found;
    }

    Document document() {
        return document;
    }

    RigAsset asset() {
        return asset;
    }

    Pose pose() {
        return pose;
    }

    /** The painted polygons that are below the chosen nodes or weighted to them, back to front. Hidden ones count. */
    List<FaceLayer> layers() {
        List<FaceLayer> layers = new ArrayList<>();
        for (NodeId id : ZOrder.of(document, Node::zIndex)) {
            if (Shapes.isArt(document.node(id)) && PosedSkins.deformOwner(pose, id) != null) {
                float[] shares = shares(id);
                FaceLayer layer = Arrays.equals(shares, new float[shares.length])
                        ? null
                        : FaceLayer.of(pose, document.node(id), shares, textures);
                if (layer != null) {
                    layers.add(layer);
                }
            }
        }
        return layers;
    }

    /** Whether its own deform keys move it. A linked mesh may follow its source's. */
    boolean ownsDeform(NodeId polygon) {
        return polygon.equals(PosedSkins.deformOwner(pose, polygon));
    }

    /** A track of one key, which moves each vertex in the world by what {@code move} gives for its place. */
    Track deform(NodeId polygon, UnaryOperator<Vec2> move) {
        Floats points = Floats.of(pose.vertices(polygon));
        VertexJacobians skinning = new VertexJacobians(pose, polygon);
        float[] shares = shares(polygon);
        float[] offsets = new float[points.size()];
        for (int vertex = 0; vertex < shares.length; vertex++) {
            Vec2 offset =
                    skinning.toMesh(vertex, move.apply(points.point(vertex)).times(shares[vertex]));
            offsets[2 * vertex] = Math.round(offset.x() * PRECISION) / PRECISION;
            offsets[2 * vertex + 1] = Math.round(offset.y() * PRECISION) / PRECISION;
        }
        return Track.of(Ref.to(polygon), Property.DEFORM, Key.of(0, Value.Deform.of(offsets)));
    }

    /** How much of each vertex belongs to the chosen nodes: all of it below one, or else its weight on their bones. */
    private float[] shares(NodeId polygon) {
        int index = document.indexOf(polygon);
        float[] shares = new float[pose.vertices(index).length / 2];
        if (isChosen(polygon)) {
            Arrays.fill(shares, 1);
            return shares;
        }
        for (int vertex = 0; vertex < shares.length; vertex++) {
            for (Map.Entry<Integer, Float> weight :
                    PosedSkins.weights(pose, index, vertex).entrySet()) {
                if (weight.getKey() >= 0
                        && isChosen(document.nodes().get(weight.getKey()).id())) {
                    shares[vertex] += weight.getValue();
                }
            }
        }
        return shares;
    }

    private boolean isChosen(NodeId id) {
        return chosen.stream().anyMatch(top -> document.isWithin(id, top));
    }
}
