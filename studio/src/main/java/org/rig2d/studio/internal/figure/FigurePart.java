package org.rig2d.studio.internal.figure;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Transform;
import org.rig2d.studio.internal.shape.MedialPath;
import org.rig2d.studio.internal.shape.PlacedImage;
import org.rig2d.studio.internal.shape.Silhouette;

/**
 * One polygon of the art.
 *
 * @param shown false for an alternative that is hidden for now, which is rigged but says nothing of where joints are
 * @param pivot where it turns, if that is known
 */
record FigurePart(
        NodeId id,
        PartName name,
        PlacedImage picture,
        boolean shown,
        @Nullable Vec2 pivot) {
    private static final int CELLS = 72;

    static Silhouette silhouette(List<FigurePart> pieces) {
        return Silhouette.of(pieces.stream().map(FigurePart::picture).toList(), CELLS);
    }

    Silhouette silhouette() {
        return silhouette(List.of(this));
    }

    Bounds bounds() {
        return picture.bounds();
    }

    Vec2 center() {
        return bounds().center();
    }

    /** Points spread evenly over it. */
    List<Vec2> points() {
        return Silhouette.of(List.of(picture), CELLS / 2).points();
    }

    static boolean covers(List<FigurePart> pieces, Vec2 point) {
        return pieces.stream().anyMatch(piece -> piece.picture.isSolid(point.x(), point.y()));
    }

    /** The middle of where two parts overlap, or else the point of {@code part} that is nearest to the other. */
    static Vec2 meeting(List<FigurePart> part, List<FigurePart> other) {
        List<Vec2> points = silhouette(part).points();
        Vec2 overlap = Silhouette.mean(
                points.stream().filter(point -> covers(other, point)).toList());
        if (overlap != null) {
            return overlap;
        }
        List<Vec2> others =
                other.stream().flatMap(piece -> piece.points().stream()).toList();
        Vec2 near = nearest(points, Objects.requireNonNull(Silhouette.mean(others)));
        return nearest(points, nearest(others, near));
    }

    private static Vec2 nearest(List<Vec2> points, Vec2 to) {
        return points.stream().min(Comparator.comparingDouble(to::distance)).orElse(to);
    }

    /** From the middle of its round end, where a limb turns, not from its very edge. */
    static MedialPath fromJoint(MedialPath axis) {
        return axis.from(axis.best(
                0,
                0.3 * axis.length(),
                s -> Math.min(0, s - 1.3 * axis.radius(s)) + (s < 0.04 * axis.length() ? -axis.length() : 0)));
    }

    /** After {@code motion}, a map of the world. */
    FigurePart moved(Affine motion) {
        return new FigurePart(id, name, picture.moved(motion), shown, pivot == null ? null : motion.apply(pivot));
    }

    /** The document with its polygon moved likewise. */
    Document movedIn(Document document, Affine motion) {
        Placements pose = Placements.setup(document);
        Affine local = pose.world(Objects.requireNonNull(document.node(id).parent()))
                .inverse()
                .times(motion)
                .times(pose.world(id));
        return document.update(id, node -> node.withTransform(Transform.of(local)));
    }

    Role role() {
        return name.role();
    }

    FigurePart withName(PartName changed) {
        return new FigurePart(id, changed, picture, shown, pivot);
    }

    FigurePart withPivot(Vec2 changed) {
        return new FigurePart(id, name, picture, shown, changed);
    }
}
