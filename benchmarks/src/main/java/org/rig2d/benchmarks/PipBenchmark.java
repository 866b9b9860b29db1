package org.rig2d.benchmarks;

import java.nio.file.Path;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/**
 * One tick of 1,000 Pips as a game plays them. The machine changes between walk and run once a second, the game turns the
 * head through its blend space in every frame, the springs swing, and the eyes mask their pupils.
 */
public class PipBenchmark extends RuntimeTiming {
    private static final int INSTANCES = PlaybackBenchmark.INSTANCES;
    private static final int TURN = 60;

    /** Each at its own phase of all that. */
    @State(Scope.Thread)
    public static class Pips {
        final RigInstance[] instances;
        int tick;

        public Pips() {
            RigAsset asset = RigAsset.load(Path.of(System.getProperty("rig2d.root", "."), "samples/pip/pip.rig.toml"));
            instances = Arrays.stream(Phases.of(INSTANCES))
                    .mapToObj(phase -> {
                        RigInstance instance = asset.instantiate();
                        instance.machine().travel("walk");
                        instance.update(Math.ceil(60 * phase) / 60);
                        return instance;
                    })
                    .toArray(RigInstance[]::new);
        }
    }

    @Benchmark
    @OperationsPerInvocation(INSTANCES)
    public void pip(Pips pips, Blackhole sink) {
        pips.tick = (pips.tick + 1) % (2 * TURN);
        for (int i = 0; i < INSTANCES; i++) {
            RigInstance instance = pips.instances[i];
            int phase = (pips.tick + i) % (2 * TURN);
            if (phase % TURN == 0) {
                instance.machine().travel(phase == 0 ? "run" : "walk");
            }
            instance.setParameter("turn_x", 0.9f * Trig.tableCos(phase * Trig.PI / TURN));
            instance.setParameter("turn_y", 0.6f * Trig.tableSin(phase * Trig.PI / TURN));
            instance.update(1 / 60.0);
            sink.consume(instance.pose());
        }
    }
}
