package org.rig2d.ik.internal;

import java.util.stream.IntStream;
import org.rig2d.core.internal.rig.Solver;

/** The base of every modifier's solver: its switch, its mix, and the nodes that it reads and writes. */
abstract class ModifierSolver implements Solver {
    private final int enabledAt;
    private final int mixAt;
    private final int[] reads;
    private final int[] writes;

    /** Negative indices, such as a root's parent, are left out. */
    ModifierSolver(ModifierSite site, IntStream reads, IntStream writes) {
        enabledAt = site.channel("enabled");
        mixAt = site.channel("mix");
        this.reads = reads.filter(node -> node >= 0).toArray();
        this.writes = writes.toArray();
    }

    /** From 0 to 1; 0 while it is switched off. */
    final float mix(float[] channels) {
        float mix = channels[mixAt];
        return (!(mix > 0) ? 0 : mix < 1 ? mix : 1) * flag(channels, enabledAt);
    }

    /** How far a flag is on: 0 or 1, and between those while a fade or a layer changes it. */
    static float flag(float[] channels, int at) {
        float on = channels[at];
        return on > 0 ? (on < 1 ? on : 1) : 0;
    }

    @Override
    public final int[] reads() {
        return reads;
    }

    @Override
    public final int[] writes() {
        return writes;
    }
}
