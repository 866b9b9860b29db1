package org.rig2d.polygon.internal.editing;

import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.plane.SpatialGrid;

/** Where each vertex of one polygon has its mirror image on another, or on the same. */
public final class Correspondence {
    private final MeshArea from;
    private final MeshArea onto;
    private final Affine across;
    private final Affine offsets;
    private final List<Barycentric> sources;

    /** Twin paths pair by number, since a handle may lie on its point. */
    private final boolean inOrder;

    /** Two polygons are laid over each other by their centres, so twins need not stand evenly about the mirror. */
    public Correspondence(EditablePolygon source, EditablePolygon target, Affine mirror) {
        from = MeshArea.of(source);
        boolean same = source.owner().equals(target.owner());
        onto = same ? from : MeshArea.of(target);
        Vec2 shift = same ? Vec2.ZERO : middle(onto).minus(mirror.apply(middle(from)));
        across = new Affine(1, 0, 0, 1, shift.x(), shift.y()).times(mirror);
        offsets = new BindPose(target).meshToWorld().inverse().times(mirror).times(new BindPose(source).meshToWorld());
        inOrder = !same
                && source.count() == target.count()
                && PathNodes.isPath(source.document().node(source.owner()));
        Affine back = across.inverse();
        sources = IntStream.range(0, target.count())
                .mapToObj(vertex -> inOrder ? Barycentric.of(vertex) : from.nearest(back.apply(onto.point(vertex))))
                .toList();
    }

    private static Vec2 middle(MeshArea shape) {
        double[] box = SpatialGrid.bounds(shape.xy());
        return Vec2.of((box[0] + box[2]) / 2, (box[1] + box[3]) / 2);
    }

    /** The place on the source that a vertex of the target is the image of. */
    public Barycentric source(int vertex) {
        return sources.get(vertex);
    }

    /** How far off the source the image of a target's vertex lies. */
    public double gap(int vertex) {
        return across.apply(sources.get(vertex).mixPoints(from::point)).distance(onto.point(vertex));
    }

    public int count() {
        return sources.size();
    }

    /** From the source to the target, in the world. */
    public Affine across() {
        return across;
    }

    /** The vertex of the target that stands on the image of a source's vertex, give or take {@code slack}; or -1. */
    public int twin(int vertex, double slack) {
        if (inOrder) {
            return vertex;
        }
        Vec2 image = across.apply(from.point(vertex));
        int nearest = onto.nearest(image).nearest();
        return onto.point(nearest).distance(image) <= slack ? nearest : -1;
    }

    /** A move in the source's own space, as its image in the target's. */
    public Vec2 offset(Vec2 offset) {
        return offsets.applyToVector(offset);
    }

    /** A dx and dy for each vertex of the source, as those of the target. */
    public Floats offsets(Floats pairs) {
        return Floats.ofPoints(sources.stream()
                .map(source -> offset(source.mixPoints(vertex -> DocumentTracks.pairOf(pairs, vertex))))
                .toList());
    }
}
