package org.rig2d.benchmarks;

import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigInstance;

/** As {@link PlaybackBenchmark}, for Spine's driving tank with its treads on their path, and with that modifier taken out. */
public class PathBenchmark extends RuntimeTiming {
    static final Path FILE = Path.of(System.getProperty("rig2d.tank", "../shared/cases/spine/tank/tank-pro.json"));

    /** With the path. */
    @State(Scope.Thread)
    public static class Tracked {
        final RigInstance[] instances = tanks(true);
    }

    /** Without. */
    @State(Scope.Thread)
    public static class Loose {
        final RigInstance[] instances = tanks(false);
    }

    private static RigInstance[] tanks(boolean path) {
        Imported tank = Importers.read(FILE);
        Document rig = tank.document().mapNodes(node -> {
            Modifier modifier = node.modifier();
            return !path && modifier != null && modifier.kind() == Modifier.Kind.FOLLOW_PATH
                    ? node.withModifier(null)
                    : node;
        });
        return Phases.playing(Raptor.load(Raptor.export(rig, tank.textures())), "drive", PlaybackBenchmark.INSTANCES);
    }

    @Benchmark
    @OperationsPerInvocation(PlaybackBenchmark.INSTANCES)
    public void tank(Tracked tanks, Blackhole sink) {
        PlaybackBenchmark.tick(tanks.instances, sink);
    }

    @Benchmark
    @OperationsPerInvocation(PlaybackBenchmark.INSTANCES)
    public void tankWithoutPath(Loose tanks, Blackhole sink) {
        PlaybackBenchmark.tick(tanks.instances, sink);
    }
}
