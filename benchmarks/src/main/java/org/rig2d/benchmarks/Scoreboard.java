package org.rig2d.benchmarks;

import java.io.PrintStream;
import java.util.Collection;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** Prints figures from one run beside their targets. A benchmark that did not run gives NaN, and its rows are left out. */
final class Scoreboard {
    private final Collection<RunResult> results;
    private final PrintStream out;

    Scoreboard(Collection<RunResult> results, PrintStream out) {
        this.results = results;
        this.out = out;
        out.println();
    }

    /** The median of its iterations, which one disturbed iteration does not move. It is named as {@code Class.method}. */
    double time(String benchmark) {
        return median(benchmark, RunResult::getPrimaryResult);
    }

    /** As {@link #time}, for each value of the benchmark's parameters in turn. */
    double[] times(String benchmark) {
        return results.stream()
                .filter(run -> run.getParams().getBenchmark().endsWith("." + benchmark))
                .mapToDouble(run -> run.getPrimaryResult().getStatistics().getPercentile(50))
                .toArray();
    }

    /** Allocated in one operation. JMH's own work adds a fraction of a byte. */
    double bytes(String benchmark) {
        return median(benchmark, run -> run.getSecondaryResults().get("gc.alloc.rate.norm"));
    }

    private double median(String benchmark, Function<RunResult, @Nullable Result<?>> pick) {
        for (RunResult run : results) {
            Result<?> result = run.getParams().getBenchmark().endsWith("." + benchmark) ? pick.apply(run) : null;
            if (result != null) {
                return result.getStatistics().getPercentile(50);
            }
        }
        return Double.NaN;
    }

    void atLeast(String what, double figure, double target) {
        print(what, figure, verdict("at least", target, figure >= target));
    }

    void atMost(String what, double figure, double target) {
        print(what, figure, verdict("at most", target, figure <= target));
    }

    void below(String what, double figure, double target) {
        print(what, figure, verdict("below", target, figure < target));
    }

    void plain(String what, double figure) {
        print(what, figure, "");
    }

    private static String verdict(String bound, double target, boolean met) {
        return String.format(Locale.ROOT, "%-7s %s %.1f", met ? "met" : "MISSED", bound, target);
    }

    private void print(String what, double figure, String verdict) {
        if (!Double.isNaN(figure)) {
            out.printf(Locale.ROOT, "%-64s %10.2f  %s%n", what, figure, verdict);
        }
    }
}
