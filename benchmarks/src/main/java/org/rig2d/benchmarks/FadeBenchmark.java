package org.rig2d.benchmarks;

import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigInstance;

/** One tick of 1,000 of Spine's spineboy-pro: walking, and fading between walk and run half of the time under his aim. */
public class FadeBenchmark extends RuntimeTiming {
    private static final int INSTANCES = PlaybackBenchmark.INSTANCES;

    /** The ticks from one change of clip to the next; a fade takes half of them. */
    private static final int TURN = 30;

    /** It lies in a folder beside the raptor's. The project does not hold the file. */
    static Path source() {
        return Raptor.source().resolveSibling("../spineboy/spineboy-pro.json");
    }

    /** Walking. */
    @State(Scope.Thread)
    public static class Walkers {
        final RigInstance[] instances;

        public Walkers() {
            Imported imported = Importers.read(source());
            instances = Phases.playing(
                    Raptor.load(Raptor.export(imported.document(), imported.textures())), "walk", INSTANCES);
        }
    }

    /** Walking and aiming. */
    @State(Scope.Thread)
    public static class Aimers {
        final RigInstance[] instances = new Walkers().instances;
        int tick;

        public Aimers() {
            for (RigInstance instance : instances) {
                instance.player().layer(0).setMode(LayerMode.OVERRIDE).setClip("aim");
            }
        }
    }

    @Benchmark
    @OperationsPerInvocation(INSTANCES)
    public void spineboyWalks(Walkers walkers, Blackhole sink) {
        for (RigInstance instance : walkers.instances) {
            instance.update(1 / 60.0);
            sink.consume(instance.pose());
        }
    }

    @Benchmark
    @OperationsPerInvocation(INSTANCES)
    public void spineboyCrossfades(Aimers aimers, Blackhole sink) {
        fade(aimers, FadeMode.CROSSFADE, sink);
    }

    @Benchmark
    @OperationsPerInvocation(INSTANCES)
    public void spineboyFadesInertially(Aimers aimers, Blackhole sink) {
        fade(aimers, FadeMode.INERTIAL, sink);
    }

    private static void fade(Aimers aimers, FadeMode mode, Blackhole sink) {
        aimers.tick = (aimers.tick + 1) % (2 * TURN);
        for (int i = 0; i < INSTANCES; i++) {
            RigInstance instance = aimers.instances[i];
            int phase = (aimers.tick + i) % (2 * TURN);
            if (phase % TURN == 0) {
                instance.player().setFadeMode(mode);
                instance.player().play(phase == 0 ? "run" : "walk", TURN / 2f / 60);
            }
            instance.update(1 / 60.0);
            sink.consume(instance.pose());
        }
    }
}
