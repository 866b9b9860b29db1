package org.rig2d.importers.internal.rig;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.importers.internal.RigBuilder;

/** Makes meshes from the arrays that other tools store. Vertices keep their order. */
public final class Meshes {
    private Meshes() {}

    /** How many vertices a list of pairs has. */
    public static int vertexCount(int numbers) {
        if (numbers % 2 != 0 || numbers / 2 > Limits.VERTICES) {
            throw new RigException(
                    numbers % 2 != 0
                            ? "the mesh has an odd count of numbers, " + numbers + ", where pairs belong"
                            : "the mesh has %d vertices; the limit is %d".formatted(numbers / 2, Limits.VERTICES));
        }
        return numbers / 2;
    }

    /** With every triangle turned counter-clockwise, and left in its place in the order of drawing. */
    public static Mesh of(Floats positions, Floats uvs, int[] triangles) {
        Mesh mesh = Mesh.of(positions).withUvs(uvs).withIndices(Ints.of(triangles));
        if (triangles.length == 0) {
            throw new RigException("the mesh has no triangles");
        }
        int[] turned = triangles.clone();
        for (int t = 0; t < turned.length; t += 3) {
            Vec2 first = mesh.position(triangles[t]);
            Vec2 side = mesh.position(triangles[t + 1]).minus(first);
            if (side.cross(mesh.position(triangles[t + 2]).minus(first)) < 0) {
                turned[t + 1] = triangles[t + 2];
                turned[t + 2] = triangles[t + 1];
            }
        }
        return mesh.withIndices(Ints.of(turned));
    }

    /** Warns if a vertex has more influences than are drawn. */
    public static void checkInfluences(Mesh mesh, String name, RigBuilder rig) {
        int[] counts = new int[mesh.vertexCount()];
        mesh.bones().forEach(bone -> bone.vertices().stream().forEach(vertex -> counts[vertex]++));
        if (Arrays.stream(counts).anyMatch(count -> count > Limits.INFLUENCES)) {
            rig.warn("only the " + Limits.INFLUENCES + " heaviest bones of a vertex move it, in the meshes", name);
        }
    }

    public static Floats floats(double... numbers) {
        float[] floats = new float[numbers.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) numbers[i] + 0f;
        }
        return Floats.of(floats);
    }

    /** Pairs of pixels as units; {@code up} is -1 for a tool whose y runs down. */
    public static Floats units(double[] pixels, int up) {
        return floats(IntStream.range(0, pixels.length)
                .mapToDouble(i -> pixels[i] * (i % 2 == 0 ? 1 : up) / ImportedTexture.PIXELS_A_UNIT)
                .toArray());
    }

    /** A run of numbers that starts at {@code offset}, among {@code size} that are otherwise 0. */
    public static double[] spread(double[] run, int offset, int size) {
        if (offset < 0 || (long) offset + run.length > size) {
            throw new RigException("the key moves numbers %d to %d of a mesh that has %d"
                    .formatted(offset, (long) offset + run.length, size));
        }
        double[] all = new double[size];
        System.arraycopy(run, 0, all, offset, run.length);
        return all;
    }

    /** Whether two matrices differ by no more than rounding. */
    public static boolean isNear(Affine one, Affine other) {
        return Stream.of(Vec2.ZERO, new Vec2(1, 0), new Vec2(0, 1))
                .allMatch(point -> one.apply(point).distance(other.apply(point)) < 2e-5);
    }
}
