package org.rig2d.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jol.info.GraphLayout;
import org.rig2d.runtime.RigInstance;

/** Runs the benchmarks in one go, and prints the figures that the runtime is held to. It takes JMH's own arguments. */
public final class Benchmarks {
    private static final String GDX = "PlaybackBenchmark.libgdxTree";
    private static final String TREE = "PlaybackBenchmark.tree";
    private static final String RAPTOR = "PlaybackBenchmark.raptor";
    private static final String ALIEN = "SpringBenchmark.alien";
    private static final String PIP = "PipBenchmark.pip";
    private static final String TANK = "PathBenchmark.tank";
    private static final String CROWD = "CrowdBenchmark.raptors1000";
    private static final String DRAW = "DrawBenchmark.raptorsPacked";
    private static final String LOAD = "LoadBenchmark.raptor";
    private static final String TENFOLD = "LoadBenchmark.raptorTenfold";

    private Benchmarks() {}

    public static void main(String[] args) throws CommandLineOptionException, IOException, RunnerException {
        CommandLineOptions given = new CommandLineOptions(args);
        if (given.shouldHelp()) {
            given.showHelp();
            return;
        }
        ChainedOptionsBuilder options = new OptionsBuilder().parent(given).addProfiler(GCProfiler.class);
        boolean hasRaptor = Files.isRegularFile(Raptor.source());
        if (!Files.isRegularFile(FadeBenchmark.source())) {
            System.err.println(
                    "There is no " + FadeBenchmark.source() + ", so the benchmarks of spineboy are skipped.");
            options.exclude("FadeBenchmark");
        }
        if (!hasRaptor) {
            System.err.println("There is no " + Raptor.source() + ", so the benchmarks of the raptor are skipped.");
            options.exclude("(?i)raptor");
        }
        Map.of(
                        "SpringBenchmark",
                        SpringBenchmark.FILE,
                        "PathBenchmark",
                        PathBenchmark.FILE,
                        "TracingBenchmark",
                        TracingBenchmark.FOLDER,
                        "MeshEditingBenchmark",
                        MeshEditingBenchmark.FILE,
                        "ManyMeshEditingBenchmark",
                        ManyMeshEditingBenchmark.FILE)
                .forEach((benchmark, data) -> {
                    if (!Files.exists(data)) {
                        System.err.println("There is no " + data + ", so " + benchmark + " is skipped.");
                        options.exclude(benchmark);
                    }
                });
        Collection<RunResult> results = new Runner(options.build()).run();
        Scoreboard board = new Scoreboard(results, System.out);
        board.atLeast("76 tracks, times as fast as libGDX", board.time(GDX) / board.time(TREE), 8);
        board.atLeast("raptor walk, times as fast as that libGDX", board.time(GDX) / board.time(RAPTOR), 12);
        board.atLeast("alien with 20 springs, times as fast as that libGDX", board.time(GDX) / board.time(ALIEN), 7);
        board.atMost(
                "the same, times the time without springs",
                board.time(ALIEN) / board.time(ALIEN + "WithoutSprings"),
                2);
        board.below("the same, bytes allocated a tick", board.bytes(ALIEN), 1);
        board.below("76 tracks, bytes allocated a tick", board.bytes(TREE), 1);
        board.below("raptor walk, bytes allocated a tick", board.bytes(RAPTOR), 1);
        double fading = board.time("FadeBenchmark.spineboyCrossfades");
        double walking = board.time("FadeBenchmark.spineboyWalks");
        board.atLeast("spineboy fading under aim, times as fast as libGDX", board.time(GDX) / fading, 7);
        board.atMost("that, times his plain walk", fading / walking, 2);
        board.plain("the same with inertial fades", board.time("FadeBenchmark.spineboyFadesInertially") / walking);
        board.below("spineboy fading, bytes allocated a tick", board.bytes("FadeBenchmark.spineboyCrossfades"), 1);
        board.atLeast("Pip in a game, times as fast as libGDX", board.time(GDX) / board.time(PIP), 7);
        board.below("that, bytes allocated a tick", board.bytes(PIP), 1);
        board.plain("tank with its path, times as fast as libGDX", board.time(GDX) / board.time(TANK));
        board.atMost(
                "the same, times the time without the path", board.time(TANK) / board.time(TANK + "WithoutPath"), 2);
        board.below("the same, bytes allocated a tick", board.bytes(TANK), 1);
        board.atMost("packing and uploading a raptor, times posing it", board.time(DRAW) / board.time(RAPTOR), 0.5);
        board.below("raptor, bytes allocated a draw", board.bytes(DRAW), 1);
        board.plain(
                "drawing a raptor, times as fast as skinning it on the processor",
                board.time("DrawBenchmark.raptorsSkinnedOnProcessor") / board.time(DRAW));
        board.atMost("bytes held by a raptor instance", hasRaptor ? instanceBytes() : Double.NaN, 4_500);
        board.atMost(
                "10,000 raptors, times the time of 1,000",
                board.time("CrowdBenchmark.raptors10000") / board.time(CROWD),
                11);
        board.atLeast(
                "two threads, times as fast as one",
                board.time(CROWD) / board.time("CrowdBenchmark.raptors1000OnTwoThreads"),
                1.7);
        board.plain(
                "pose cache, times as fast as none",
                board.time(CROWD) / board.time("CrowdBenchmark.raptors1000Cached"));
        for (String shot : List.of("Walking", "Fading", "Updated", "Moved")) {
            board.below(
                    "a missed shot at 500 raptors, " + shot.toLowerCase(Locale.ROOT) + ", times posing one",
                    board.time("AreaBenchmark.missRaptors" + shot) / board.time("AreaBenchmark.poseRaptor"),
                    5);
            board.below("that shot, bytes allocated", board.bytes("AreaBenchmark.missRaptors" + shot), 1);
        }
        board.atMost(
                "loading the raptor, times Jackson's readTree",
                board.time(LOAD) / board.time("LoadBenchmark.raptorJson"),
                7);
        board.atMost(
                "the same with every clip compiled",
                board.time("LoadBenchmark.raptorPrepared") / board.time("LoadBenchmark.raptorJson"),
                2.5);
        board.atMost("loading ten raptors in one rig, times the time", board.time(TENFOLD) / board.time(LOAD), 11);
        board.plain("loading ten raptors in one rig, times the bytes", board.bytes(TENFOLD) / board.bytes(LOAD));
        board.plain("1,000 undo steps, times the bytes of one document", UndoMemory.ofAThousandSteps());
        meshes(board);
    }

    private static void meshes(Scoreboard board) {
        board.atMost(
                "tracing and meshing, times decoding the PNG",
                board.time("TracingBenchmark.traceAndMesh") / board.time("TracingBenchmark.decode"),
                1);
        double[] weights = board.times("WeightsBenchmark.biharmonic");
        if (weights.length == 2) {
            board.atMost("weights for 2,000 vertices and 30 bones, ms", weights[0], 1000);
            board.atMost("weights for ten times the vertices, times the time", weights[1] / weights[0], 30);
        }
        board.below(
                "the slowest drag or brush stroke, ms an event",
                Arrays.stream(board.times("MeshEditingBenchmark.event")).max().orElse(Double.NaN),
                8);
        board.below(
                "the same over 20 meshes at once, ms an event",
                Arrays.stream(board.times("ManyMeshEditingBenchmark.event"))
                        .max()
                        .orElse(Double.NaN),
                8);
    }

    /** What a second walking instance adds to all that the first can reach, once both have played the whole clip. */
    private static long instanceBytes() {
        RigInstance[] two = Phases.playing(Raptor.load(Raptor.export()), Raptor.CLIP, 2);
        for (RigInstance instance : two) {
            instance.update(5);
            instance.pose();
        }
        return GraphLayout.parseInstance(two[0], two[1]).totalSize()
                - GraphLayout.parseInstance(two[0]).totalSize();
    }
}
