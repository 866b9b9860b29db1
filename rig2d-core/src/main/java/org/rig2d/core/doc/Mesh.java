package org.rig2d.core.doc;

import java.util.List;
import lombok.With;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;

/**
 * Vertices in the polygon node's space, with their triangles and weights. The vertices form rings, one after another,
 * and then come the internal ones. The ring that starts at vertex 0 is an outline.
 *
 * @param positions x and y of each vertex; empty in a linked mesh
 * @param internal how many trailing vertices are in no ring
 * @param islands the first vertex of each further outline, ascending
 * @param holes the first vertex of each hole, ascending
 * @param polygons hand-drawn loops, each triangulated by itself
 * @param indices ready triangles, three indices each; never together with {@code polygons}
 * @param edges hand-drawn edges, two indices each, which meshing keeps
 * @param uvs u and v of each vertex, or empty for the default
 * @param locked ascending vertices whose weights automatic tools leave alone
 * @param link the polygon whose geometry and weights this mesh uses, or empty
 * @param linkDeform whether a linked mesh also follows that polygon's deform keys
 * @param origin the asset reference that it is stored under; empty if inline
 */
@With
public record Mesh(
        Floats positions,
        int internal,
        Ints islands,
        Ints holes,
        List<Ints> polygons,
        Ints indices,
        Ints edges,
        Floats uvs,
        List<SkinBone> bones,
        Ints locked,
        Ref link,
        boolean linkDeform,
        String origin,
        Extras extras) {
    public Mesh {
        polygons = List.copyOf(polygons);
        bones = List.copyOf(bones);
        int count = positions.size() / 2;
        Checks.that(positions.size() % 2 == 0, "positions need an x and a y for each vertex");
        if (count > Limits.VERTICES) {
            throw new RigException("the mesh has %d vertices; the limit is %d".formatted(count, Limits.VERTICES));
        }
        if (internal < 0 || (internal > 0 && internal >= count)) {
            throw new RigException(
                    "internal is %d; use 0 or more, and less than the %d vertices".formatted(internal, count));
        }
        if (!uvs.isEmpty() && (count > 0 ? uvs.size() != 2 * count : uvs.size() % 2 != 0)) {
            throw new RigException("there are %d uvs for %d vertices; give one each".formatted(uvs.size() / 2, count));
        }
        Checks.that(polygons.isEmpty() || indices.isEmpty(), "a mesh has polygons or indices, not both");
        Checks.that(indices.size() % 3 == 0, "indices need three vertices for each triangle");
        Checks.that(edges.size() % 2 == 0, "edges need two vertices each");
        Checks.ascending("islands", islands);
        Checks.ascending("holes", holes);
        Checks.ascending("locked", locked);
        Checks.vertices("islands", islands, count - internal);
        Checks.vertices("holes", holes, count - internal);
        Checks.vertices("indices", indices, count);
        Checks.vertices("edges", edges, count);
        Checks.vertices("locked", locked, count);
        polygons.forEach(loop -> Checks.vertices("polygons", loop, count));
        bones.forEach(bone -> Checks.vertices("a skin bone", bone.vertices(), count));
    }

    /** One outline, with nothing else. */
    public static Mesh of(Floats positions) {
        return new Mesh(
                positions,
                0,
                Ints.EMPTY,
                Ints.EMPTY,
                List.of(),
                Ints.EMPTY,
                Ints.EMPTY,
                Floats.EMPTY,
                List.of(),
                Ints.EMPTY,
                Ref.EMPTY,
                true,
                "",
                Extras.EMPTY);
    }

    /** A mesh that borrows the geometry of another polygon. */
    public static Mesh linkedTo(Ref polygon) {
        return of(Floats.EMPTY).withLink(polygon);
    }

    /** How many vertices of its own it has. */
    public int vertexCount() {
        return positions.size() / 2;
    }

    /** Where a vertex is, before any deform or skinning. */
    public Vec2 position(int vertex) {
        return positions.point(vertex);
    }

    /** Whether it borrows another polygon's geometry. */
    public boolean isLinked() {
        return !link.isEmpty();
    }

    /** Whether the runtime can draw it as it is: it has indices, or loops that are all triangles. */
    public boolean isTriangulated() {
        return !indices.isEmpty() || (!polygons.isEmpty() && polygons.stream().allMatch(loop -> loop.size() == 3));
    }
}
