package org.rig2d.core.doc;

import java.util.Arrays;
import java.util.stream.IntStream;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/**
 * One bone's share of a mesh. Weights are sparse, and are normalised only when the rig is compiled.
 *
 * @param vertices the ascending vertices that {@code weights} belongs to
 * @param bind maps mesh space to the bone's space; null derives it from the rest pose
 * @param offsets dx and dy for each of {@code vertices}, added to its position for this bone alone; or empty
 * @param locked whether automatic tools leave these weights alone
 */
public record SkinBone(
        @With Ref bone,
        Ints vertices,
        Floats weights,
        @With @Nullable Affine bind,
        @With Floats offsets,
        @With boolean locked,
        @With Extras extras) {
    public SkinBone {
        Checks.ascending("vertices", vertices);
        if (weights.size() != vertices.size()) {
            throw new RigException(
                    "there are %d weights for %d vertices; give one each".formatted(weights.size(), vertices.size()));
        }
        Checks.that(
                offsets.isEmpty() || offsets.size() == 2 * vertices.size(),
                "offsets need an x and a y for each weight");
        Checks.that(bind == null || bind.isFinite(), "bind needs finite numbers");
        for (int i = 0; i < weights.size(); i++) {
            Checks.atLeast("a weight", weights.get(i), 0);
        }
    }

    /** From one weight for each vertex of the mesh. */
    public static SkinBone of(Ref bone, float... dense) {
        return new SkinBone(bone, Ints.EMPTY, Floats.EMPTY, null, Floats.EMPTY, false, Extras.EMPTY)
                .withDenseWeights(dense);
    }

    /** Its weight on a vertex; 0 if that is not listed. */
    public float weightOf(int vertex) {
        int at = vertices.search(vertex);
        return at < 0 ? 0 : weights.get(at);
    }

    /** Its offset for a vertex; zero if it has none. */
    public Vec2 offsetOf(int vertex) {
        int at = offsets.isEmpty() ? -1 : vertices.search(vertex);
        return at < 0 ? Vec2.ZERO : offsets.point(at);
    }

    /** Its weight on each of a mesh's vertices. */
    public float[] denseWeights(int vertexCount) {
        float[] dense = new float[vertexCount];
        for (int i = 0; i < vertices.size(); i++) {
            dense[vertices.get(i)] = weights.get(i);
        }
        return dense;
    }

    /** With one new weight for each vertex of the mesh. Vertices that keep a weight keep their offsets. */
    public SkinBone withDenseWeights(float[] dense) {
        int[] kept = IntStream.range(0, dense.length)
                .filter(vertex -> dense[vertex] != 0)
                .toArray();
        float[] keptWeights = new float[kept.length];
        for (int i = 0; i < kept.length; i++) {
            keptWeights[i] = dense[kept[i]];
        }
        Floats keptOffsets = offsets.isEmpty()
                ? offsets
                : Floats.ofPoints(Arrays.stream(kept).mapToObj(this::offsetOf).toList());
        return new SkinBone(bone, Ints.of(kept), Floats.of(keptWeights), bind, keptOffsets, locked, extras);
    }
}
