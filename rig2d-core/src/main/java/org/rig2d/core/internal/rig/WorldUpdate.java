package org.rig2d.core.internal.rig;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Some nodes' world matrices, sorted for speed. Those that move go level by level, so that the processor can overlap
 * neighbours, which a walk down each limb would chain. The fixed ones below them, most of a rig's slots and pictures,
 * are a step of their own that drawing can do without; see {@link MeshJoints}.
 */
final class WorldUpdate {
    private final LocalToWorld localToWorld;
    private final ChannelLayout layout;

    /** For each, where its matrix, its parent's and its channels start. The parent is -1 where the slow way is needed. */
    private final int[] moving;

    private final int[] fixed;

    /** {@code nodes} ascend. */
    WorldUpdate(int[] nodes, CompiledRig rig, ChannelLayout layout) {
        this.layout = layout;
        int[] localAt = layout.localAt;
        localToWorld = rig.localToWorld();
        Set<Integer> early = new HashSet<>();
        for (int i = nodes.length - 1; i >= 0; i--) {
            int node = nodes[i];
            if (localAt[node] >= 0 || node == 0 || early.contains(node)) {
                early.add(node);
                early.add(rig.parent(node));
            }
        }
        Map<Integer, Integer> levels = new HashMap<>();
        for (int node : nodes) {
            levels.put(node, levels.getOrDefault(rig.parent(node), 0) + 1);
        }
        moving = Arrays.stream(nodes)
                .boxed()
                .filter(early::contains)
                .sorted(Comparator.comparing(node -> levels.getOrDefault(node, 0)))
                .flatMapToInt(node -> IntStream.of(
                        6 * node,
                        localAt[node] >= 0 && localToWorld.inheritsAll(node, layout) ? 6 * rig.parent(node) : -1,
                        localAt[node]))
                .toArray();
        fixed = Arrays.stream(nodes).filter(node -> !early.contains(node)).toArray();
    }

    void runMoving(float[] channels, float[] world) {
        int[] steps = moving;
        for (int i = 0; i < steps.length; i += 3) {
            int n = steps[i];
            int p = steps[i + 1];
            int at = steps[i + 2];
            if (p < 0 || !LocalToWorld.turn(world, p, n, channels, at)) {
                localToWorld.slowly(n / 6, layout, channels, world);
            }
        }
    }

    void runFixed(float[] world) {
        for (int node : fixed) {
            localToWorld.fixed(node, world);
        }
    }
}
