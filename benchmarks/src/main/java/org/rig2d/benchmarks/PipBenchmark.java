package org.rig2d.benchmarks;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/**
 * One tick of 1,000 Pips as a game plays them. The machine changes between walk and run once a second, the game turns the
 * head through its blend space in every frame, the springs swing, and the head masks the eyes and the mouth.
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
            RigAsset pip = RigAsset.load(Path.of(System.getProperty("rig2d.root", "."), "samples/pip/pip.rig.toml"));
            RigAsset asset = pip.recompiled(masked(pip.document()), pip.textureSizes());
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

    private static Document masked(Document pip) {
        List<Ref> face = List.of(
                Ref.to(pip.named("Eyes").id()), Ref.to(pip.named("mouth").id()));
        Mask mask = Mask.DEFAULT.withArt(Ref.to(pip.named("head").id())).withClips(face);
        return pip.with(pip.named("Head").withComponent(Mask.class, mask));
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
