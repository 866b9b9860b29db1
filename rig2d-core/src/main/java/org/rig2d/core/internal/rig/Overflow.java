package org.rig2d.core.internal.rig;

import org.rig2d.core.internal.check.Limits;

/**
 * Keeps a pose finite. Scales multiply down the tree, so numbers from a game that are each fine can overflow together, and
 * no check of one argument can see that.
 */
public final class Overflow {
    private Overflow() {}

    /** Cuts matrices and deforms off at {@link Limits#MAGNITUDE}. A pose within that keeps every bit. */
    public static void contain(PoseBuffer pose) {
        float[] world = pose.palette();
        float[] channels = pose.channels();
        if (mayExceed(world)) {
            clamp(world, 0, world.length, Limits.MAGNITUDE);
        }
        if (mayExceed(channels)) {
            clamp(channels, 0, channels.length, Float.MAX_VALUE);
            for (int node = 0; node < pose.rig().nodeCount(); node++) {
                CompiledMesh mesh = pose.rig().meshOf(node);
                if (mesh != null && pose.deformAt(mesh) >= 0) {
                    int at = pose.deformAt(mesh);
                    clamp(channels, at, at + mesh.deformSize(), Limits.MAGNITUDE);
                }
            }
        }
    }

    /** False only if all are within the limit. Sums of four are quicker than a comparison of each. */
    private static boolean mayExceed(float[] numbers) {
        float sum = 0;
        int i = 0;
        for (; i < numbers.length - 3; i += 4) {
            sum += (Math.abs(numbers[i]) + Math.abs(numbers[i + 1]))
                    + (Math.abs(numbers[i + 2]) + Math.abs(numbers[i + 3]));
        }
        for (; i < numbers.length; i++) {
            sum += Math.abs(numbers[i]);
        }
        return !(sum <= Limits.MAGNITUDE);
    }

    /** What is not a number becomes 0. */
    public static void clamp(float[] numbers, int from, int to, float limit) {
        for (int i = from; i < to; i++) {
            if (!(Math.abs(numbers[i]) <= limit)) {
                numbers[i] = Float.isNaN(numbers[i]) ? 0 : Math.copySign(limit, numbers[i]);
            }
        }
    }
}
