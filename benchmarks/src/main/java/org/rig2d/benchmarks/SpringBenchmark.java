package org.rig2d.benchmarks;

import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigInstance;

/** As {@link PlaybackBenchmark}, for a game's walking alien with its 20 springs, and with them taken out. */
public class SpringBenchmark extends RuntimeTiming {
    static final Path FILE =
            Path.of(System.getProperty("rig2d.alien", "../shared/cases/spine/jam-2024/spine/alien.json"));

    /** With springs. */
    @State(Scope.Thread)
    public static class Sprung {
        final RigInstance[] instances = aliens(true);
    }

    /** Without. */
    @State(Scope.Thread)
    public static class Rigid {
        final RigInstance[] instances = aliens(false);
    }

    private static RigInstance[] aliens(boolean springs) {
        Imported alien = Importers.read(FILE);
        Document rig = springs ? alien.document() : alien.document().mapNodes(node -> node.withModifier(null));
        return Phases.playing(Raptor.load(Raptor.export(rig, alien.textures())), "walk", PlaybackBenchmark.INSTANCES);
    }

    @Benchmark
    @OperationsPerInvocation(PlaybackBenchmark.INSTANCES)
    public void alien(Sprung aliens, Blackhole sink) {
        PlaybackBenchmark.tick(aliens.instances, sink);
    }

    @Benchmark
    @OperationsPerInvocation(PlaybackBenchmark.INSTANCES)
    public void alienWithoutSprings(Rigid aliens, Blackhole sink) {
        PlaybackBenchmark.tick(aliens.instances, sink);
    }
}
