package org.rig2d.benchmarks;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.rig2d.runtime.Crowd;

/** One update of a crowd of walking raptors at different phases, all near and all in view. */
public class CrowdBenchmark extends RuntimeTiming {
    /** A crowd, whose threads end with the trial. */
    @State(Scope.Thread)
    public abstract static class Herd {
        final Crowd crowd = new Crowd();

        Herd(int count, int threads, long cacheBytes) {
            Arrays.stream(Phases.playing(Raptor.load(Raptor.export()), Raptor.CLIP, count))
                    .forEach(crowd::add);
            crowd.setThreads(threads);
            crowd.setPoseCache(cacheBytes);
        }

        int update() {
            crowd.update(1 / 60.0);
            return crowd.visibleCount();
        }

        @TearDown
        public void close() {
            crowd.close();
        }
    }

    /** The crowd that the others are compared with. */
    public static class Thousand extends Herd {
        public Thousand() {
            super(1_000, 1, 0);
        }
    }

    /** Ten times as many. */
    public static class TenThousand extends Herd {
        public TenThousand() {
            super(10_000, 1, 0);
        }
    }

    /** Twice the threads. */
    public static class Threaded extends Herd {
        public Threaded() {
            super(1_000, 2, 0);
        }
    }

    /** With room for every pose of the clip. */
    public static class Cached extends Herd {
        public Cached() {
            super(1_000, 1, 4 << 20);
        }
    }

    @Benchmark
    public int raptors1000(Thousand herd) {
        return herd.update();
    }

    @Benchmark
    public int raptors10000(TenThousand herd) {
        return herd.update();
    }

    @Benchmark
    public int raptors1000OnTwoThreads(Threaded herd) {
        return herd.update();
    }

    @Benchmark
    public int raptors1000Cached(Cached herd) {
        return herd.update();
    }
}
