package org.rig2d.studio.internal.strain;

import java.util.BitSet;
import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.play.Pose;

/** A polygon's triangles in a pose of reference, to compare other poses with. */
public final class Strain {
    /**
     * Some of the triangles.
     *
     * @param share of the polygon's area in the pose of reference
     */
    public record Damage(float share, BitSet triangles) {}

    private final Affine[] inverses;
    private final float[] drawn;
    private final int[] corners;
    private final float[] areas;
    private final float area;

    public Strain(Pose reference, int node) {
        float[] xy = reference.vertices(node);
        drawn = xy.clone();
        corners = reference.triangles(node).clone();
        areas = new float[corners.length / 3];
        inverses = new Affine[areas.length];
        float sum = 0;
        for (int t = 0; t < areas.length; t++) {
            areas[t] = signedArea(xy, t);
            inverses[t] = frame(xy, t).inverse();
            sum += Math.abs(areas[t]);
        }
        area = sum;
    }

    public float area() {
        return area;
    }

    public float area(int triangle) {
        return Math.abs(areas[triangle]);
    }

    public int corner(int triangle, int which) {
        return corners[3 * triangle + which];
    }

    /** The triangles that have turned over. In a pose that is {@code mirrored}, those are the ones that have not. */
    public Damage flipped(float[] posed, boolean mirrored) {
        BitSet turned = new BitSet();
        for (int t = 0; t < areas.length; t++) {
            turned.set(t, signedArea(posed, t) * areas[t] * (mirrored ? -1 : 1) < 0);
        }
        return damage(turned);
    }

    /** The triangles that are stretched, in some direction, to more than {@code factor} times their length. */
    public Damage stretched(float[] posed, float factor) {
        BitSet over = new BitSet();
        for (int t = 0; t < areas.length; t++) {
            // The squares of a matrix sum to those of its two stretches, which rules most triangles out at little cost.
            Affine m = frame(posed, t).times(inverses[t]);
            float squares = m.a() * m.a() + m.b() * m.b() + m.c() * m.c() + m.d() * m.d();
            if (areas[t] != 0 && squares > factor * factor && stretch(m) > factor) {
                over.set(t);
            }
        }
        return damage(over);
    }

    /** The length of a triangle's longest edge. */
    private float span(float[] xy, int triangle) {
        Affine edges = frame(xy, triangle);
        Vec2 one = new Vec2(edges.a(), edges.b());
        Vec2 other = new Vec2(edges.c(), edges.d());
        return Math.max(one.distance(other), Math.max(one.length(), other.length()));
    }

    /** Those of some triangles whose longest edge has grown by over {@code length}. However thin they were, they show. */
    public BitSet drawnOut(float[] posed, BitSet among, float length) {
        BitSet torn = new BitSet();
        among.stream().forEach(t -> torn.set(t, span(posed, t) > span(drawn, t) + length));
        return torn;
    }

    /** The area that some triangles cover in a pose. */
    public double cover(float[] posed, BitSet triangles) {
        return triangles.stream()
                .mapToDouble(t -> Math.abs(signedArea(posed, t)))
                .sum();
    }

    /** The most that a matrix stretches in any direction: its larger singular value. */
    public static float stretch(Affine m) {
        return (new Vec2(m.a() + m.d(), m.b() - m.c()).length() + new Vec2(m.a() - m.d(), m.b() + m.c()).length()) / 2;
    }

    private Damage damage(BitSet triangles) {
        return new Damage(
                area == 0
                        ? 0
                        : (float) triangles.stream().mapToDouble(this::area).sum() / area,
                triangles);
    }

    private Affine frame(float[] xy, int triangle) {
        int a = 2 * corner(triangle, 0);
        int b = 2 * corner(triangle, 1);
        int c = 2 * corner(triangle, 2);
        return new Affine(xy[b] - xy[a], xy[b + 1] - xy[a + 1], xy[c] - xy[a], xy[c + 1] - xy[a + 1], 0, 0);
    }

    private float signedArea(float[] xy, int triangle) {
        int a = 2 * corner(triangle, 0);
        int b = 2 * corner(triangle, 1);
        int c = 2 * corner(triangle, 2);
        return ((xy[b] - xy[a]) * (xy[c + 1] - xy[a + 1]) - (xy[b + 1] - xy[a + 1]) * (xy[c] - xy[a])) / 2;
    }
}
