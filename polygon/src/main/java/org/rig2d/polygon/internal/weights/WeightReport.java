package org.rig2d.polygon.internal.weights;

import java.util.List;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** Says whose weights an edit replaced, for the command line and the editor alike. */
public final class WeightReport {
    private WeightReport() {}

    public static boolean hasWeights(Document document, NodeId polygon) {
        return EditablePolygon.of(document, polygon, TextureSizes.NONE).mesh().bones().stream()
                .anyMatch(skin -> !skin.vertices().isEmpty());
    }

    /** Those of some polygons that had weights, and now have others. */
    public static List<NodeId> replaced(Document before, Document after, List<NodeId> polygons) {
        return polygons.stream()
                .filter(polygon ->
                        hasWeights(before, polygon) && !skins(before, polygon).equals(skins(after, polygon)))
                .toList();
    }

    private static List<SkinBone> skins(Document document, NodeId polygon) {
        return EditablePolygon.of(document, polygon, TextureSizes.NONE).mesh().bones();
    }
}
