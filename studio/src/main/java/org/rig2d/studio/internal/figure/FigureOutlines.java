package org.rig2d.studio.internal.figure;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Placements;
import org.rig2d.polygon.MeshEdits;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.studio.internal.shape.OutlineCutting;
import org.rig2d.studio.internal.shape.SkeletonPlan;
import org.rig2d.studio.internal.shape.Slit;

/** Traces the outlines of a figure's art, before it has bones. Its triangles are refined later, about the joints. */
final class FigureOutlines {
    private static final MeshSettings BARE = MeshSettings.DEFAULT.withDensity(0);

    private FigureOutlines() {}

    static Document ofPart(Document document, FigurePart piece, Textures textures) {
        // A piece may be only a share of its texture.
        Bitmap own = piece.picture().image();
        return Meshing.isBare(document, piece.id())
                        || own != textures.get(document.node(piece.id()).texture())
                ? Meshing.trace(document, piece.id(), name -> own, BARE.withMinIsland(1))
                : document;
    }

    /** Cut where limbs touch, and parted from a shadow under the feet. */
    static Document ofFigure(Document document, FigurePart piece, Textures textures, SkeletonPlan plan) {
        Shadow shadow = plan.humanoid() ? Shadow.under(piece) : null;
        Document cut = cut(document, piece, textures, plan, shadow);
        return shadow == null ? cut : shadow.patched(cut, plan, textures);
    }

    /** For a figure whose picture has changed. */
    static Document again(Document document, FigurePart piece, Textures textures, SkeletonPlan plan) {
        return cut(document, piece, textures, plan, plan.humanoid() ? Shadow.under(piece) : null);
    }

    private static Document cut(
            Document document, FigurePart piece, Textures textures, SkeletonPlan plan, @Nullable Shadow shadow) {
        MeshSettings settings = shadow == null ? BARE : BARE.withThreshold(0.01f);
        // In line art the bones lie between the lines, so the mesh must span what those enclose.
        long hollow = plan.bones().stream()
                .map(bone -> bone.head().lerp(bone.tip(), 0.5))
                .filter(middle -> !FigurePart.covers(List.of(piece), middle))
                .count();
        Document traced = Meshing.trace(
                document,
                piece.id(),
                textures,
                2 * hollow > plan.bones().size() ? settings.withMinHole(Integer.MAX_VALUE) : settings);
        if (shadow == null && plan.slits().isEmpty()) {
            return traced;
        }
        Affine toMesh = Placements.setup(document).world(piece.id()).inverse();
        EditablePolygon part = EditablePolygon.of(traced, piece.id(), textures);
        OutlineCutting cutting =
                new OutlineCutting(part.mesh(), 1 / part.polygon().pixelsPerUnit());
        float overrun = 0.015f * piece.bounds().height();
        for (Slit slit : plan.slits()) {
            // The mesh stands a little off the art, and the cut must pass through all of it.
            Vec2 extra = slit.to().minus(slit.from()).times(overrun / slit.length());
            boolean follows = plan.slits().stream().anyMatch(other -> other.to().equals(slit.from()));
            boolean leads = plan.slits().stream().anyMatch(other -> other.from().equals(slit.to()));
            cutting.slit(new Slit(
                    toMesh.apply(follows ? slit.from() : slit.from().minus(extra)),
                    toMesh.apply(leads ? slit.to() : slit.to().plus(extra))));
        }
        if (shadow != null) {
            Document solid = Meshing.trace(
                    document,
                    piece.id(),
                    name -> piece.picture().image(),
                    BARE.withThreshold(0.6f).withMargin(1.25f).withTolerance(0.5f));
            Vec2 top = new Vec2(piece.center().x(), shadow.top());
            cutting.freeShadow(
                    EditablePolygon.of(solid, piece.id(), textures).mesh(),
                    toMesh.apply(top).y());
        }
        return MeshEdits.replaceGeometry(traced, piece.id(), cutting.outline(), textures);
    }
}
