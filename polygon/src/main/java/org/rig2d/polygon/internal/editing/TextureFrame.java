package org.rig2d.polygon.internal.editing;

import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;

/** The one matrix from UVs to a mesh's space that most of its vertices agree with, however a few were dragged. */
public final class TextureFrame {
    private static final int MOST_TRIALS = 48;

    private TextureFrame() {}

    /** The frame of default UVs: the texture centred on the node. */
    public static Affine centred(EditablePolygon part) {
        Vec2 size = part.sizes()
                .sizeOrPlaceholder(part.polygon().texture())
                .times(1.0 / part.polygon().pixelsPerUnit());
        return new Affine(size.x(), 0, 0, -size.y(), -size.x() / 2, size.y() / 2);
    }

    public static Affine of(EditablePolygon part) {
        Affine best = centred(part);
        Floats uvs = part.uvs();
        int most = agreeing(best, part, uvs);
        if (most == part.count()) {
            return best;
        }
        int[] triangles = part.triangles();
        // A triangle's own three corners always agree with it, so they say nothing against a centred texture.
        most += most > 1 ? 2 : 0;
        for (int t = 0; t < triangles.length; t += 3 * (1 + triangles.length / (3 * MOST_TRIALS))) {
            Affine inUvs = corners(uvs, triangles, t);
            Affine trial = corners(part.mesh().positions(), triangles, t).times(inUvs.inverse());
            int agreeing = Math.abs(inUvs.determinant()) < 1e-12 || Math.abs(trial.determinant()) < 1e-12
                    ? 0
                    : agreeing(trial, part, uvs);
            if (agreeing > most) {
                most = agreeing;
                best = trial;
            }
        }
        return best;
    }

    /** From a polygon's UVs to those of one that is linked to it. */
    public static Affine toLinked(EditablePolygon part, Floats linkedUvs) {
        EditablePolygon linked = new EditablePolygon(
                part.document(), part.owner(), part.polygon(), part.mesh().withUvs(linkedUvs), part.sizes());
        return of(linked).inverse().times(of(part));
    }

    private static Affine corners(Floats points, int[] triangles, int first) {
        Vec2 origin = points.point(triangles[first]);
        Vec2 u = points.point(triangles[first + 1]).minus(origin);
        Vec2 v = points.point(triangles[first + 2]).minus(origin);
        return new Affine(u.x(), u.y(), v.x(), v.y(), origin.x(), origin.y());
    }

    private static int agreeing(Affine frame, EditablePolygon part, Floats uvs) {
        double slack = 1e-4 * Math.sqrt(Math.abs(frame.determinant()));
        return (int) IntStream.range(0, part.count())
                .filter(vertex ->
                        frame.apply(uvs.point(vertex)).distance(part.mesh().position(vertex)) <= slack)
                .count();
    }
}
