package org.rig2d.studio.internal.face;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;

/**
 * How far before or behind the face each layer of a head stands, by the draw order. Layers that make one part, such as a
 * fill and its line art, share a level. So do parts that lie side by side, such as two eyes.
 */
final class LayerLevels {
    private LayerLevels() {}

    /** {@code layers} run from back to front. The face is at level 0. */
    static Map<NodeId, Integer> of(Document document, List<FaceLayer> layers, FaceLayer face) {
        List<List<FaceLayer>> parts = new ArrayList<>();
        int middle = 0;
        for (FaceLayer layer : layers) {
            if (parts.isEmpty() || !joins(document, parts.get(parts.size() - 1), layer, face)) {
                parts.add(new ArrayList<>());
            }
            parts.get(parts.size() - 1).add(layer);
            middle = layer.equals(face) ? parts.size() - 1 : middle;
        }
        int[] levels = new int[parts.size()];
        for (int way : new int[] {1, -1}) {
            for (int part = middle + way; part >= 0 && part < parts.size(); part += way) {
                levels[part] = way;
                for (int nearer = middle + way; nearer != part; nearer += way) {
                    if (overlap(box(parts.get(part)), box(parts.get(nearer)))) {
                        levels[part] = way * Math.max(way * levels[part], way * levels[nearer] + 1);
                    }
                }
            }
        }
        Map<NodeId, Integer> byLayer = new LinkedHashMap<>();
        for (int part = 0; part < parts.size(); part++) {
            for (FaceLayer layer : parts.get(part)) {
                byLayer.put(layer.id(), levels[part]);
            }
        }
        return byLayer;
    }

    private static boolean joins(Document document, List<FaceLayer> part, FaceLayer layer, FaceLayer face) {
        FaceLayer last = part.get(part.size() - 1);
        double inside = FaceLayer.covered(layer.box(), box(part));
        double around = FaceLayer.covered(box(part), layer.box());
        boolean siblings = Objects.equals(last.node().parent(), layer.node().parent());
        if (layer.equals(face)) {
            return inside > 0.85 && around > 0.85;
        }
        if (siblings && layer.isLineArt() && Math.max(inside, around) > 0.8) {
            return true;
        }
        if (part.contains(face)) {
            return inside > 0.8 && around > 0.7;
        }
        return inside > 0.85 || shareGroup(document, last, layer, face);
    }

    /** Whether both are in a group or a slot that does not hold the face. */
    private static boolean shareGroup(Document document, FaceLayer one, FaceLayer other, FaceLayer face) {
        Node group = document.parent(one.id());
        while (group != null && !document.isWithin(other.id(), group.id())) {
            group = document.parent(group.id());
        }
        return group != null && !document.isWithin(face.id(), group.id());
    }

    private static boolean overlap(Bounds one, Bounds other) {
        return Math.max(FaceLayer.covered(one, other), FaceLayer.covered(other, one)) > 0.25;
    }

    static Bounds box(List<FaceLayer> part) {
        return part.stream().map(FaceLayer::box).reduce(Bounds::union).orElseThrow();
    }
}
