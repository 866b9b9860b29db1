package org.rig2d.core.internal.rig;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Some nodes' world matrices, sorted for speed: level by level, so that the processor can overlap neighbours, which a walk
 * down each limb would chain. It leaves out those that a pose keeps no matrix of, most of a rig's slots and pictures.
 */
final class WorldUpdate {
    private static final int STRIDE = 4;

    private final LocalToWorld localToWorld;
    private final ChannelLayout layout;

    /** For each, where its matrix, its parent's and its channels start, and its node. The parent is -1 where the slow way is needed. */
    private final int[] steps;

    /** {@code nodes} ascend. */
    WorldUpdate(int[] nodes, CompiledRig rig, ChannelLayout layout) {
        this.layout = layout;
        int[] localAt = layout.localAt;
        int[] matrixAt = layout.matrixAt;
        localToWorld = rig.localToWorld();
        Map<Integer, Integer> levels = new HashMap<>();
        for (int node : nodes) {
            levels.put(node, levels.getOrDefault(rig.parent(node), 0) + 1);
        }
        steps = Arrays.stream(nodes)
                .boxed()
                .filter(node -> matrixAt[node] >= 0)
                .sorted(Comparator.comparing(node -> levels.getOrDefault(node, 0)))
                .flatMapToInt(node -> IntStream.of(
                        matrixAt[node],
                        localAt[node] >= 0 && localToWorld.inheritsAll(node, layout) ? matrixAt[rig.parent(node)] : -1,
                        localAt[node],
                        node))
                .toArray();
    }

    void run(float[] channels, float[] world) {
        int[] all = steps;
        for (int i = 0; i < all.length; i += STRIDE) {
            int p = all[i + 1];
            if (p < 0 || !LocalToWorld.turn(world, p, all[i], channels, all[i + 2])) {
                localToWorld.slowly(all[i + 3], layout, channels, world);
            }
        }
    }
}
