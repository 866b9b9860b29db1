package org.rig2d.benchmarks;

import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.utils.AnimationController;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.rig2d.runtime.RigInstance;

/** One tick of 1,000 instances at different phases, on one thread and with no pose cache, up to their world matrices. */
public class PlaybackBenchmark extends RuntimeTiming {
    static final int INSTANCES = 1_000;

    /** libGDX's instances of the tree. */
    @State(Scope.Thread)
    public static class GdxTrees {
        final AnimationController[] controllers;

        public GdxTrees() {
            Model model = Tree76.model();
            controllers = Arrays.stream(Phases.of(INSTANCES))
                    .mapToObj(phase -> {
                        AnimationController controller = new AnimationController(new ModelInstance(model));
                        controller.setAnimation(Tree76.CLIP, -1);
                        controller.update((float) phase);
                        return controller;
                    })
                    .toArray(AnimationController[]::new);
        }
    }

    /** Ours. */
    @State(Scope.Thread)
    public static class Trees {
        final RigInstance[] instances = Phases.playing(Tree76.asset(), Tree76.CLIP, INSTANCES);
    }

    /** Walking raptors. */
    @State(Scope.Thread)
    public static class Raptors {
        final RigInstance[] instances = Phases.playing(Raptor.load(Raptor.export()), Raptor.CLIP, INSTANCES);
    }

    @Benchmark
    @OperationsPerInvocation(INSTANCES)
    public void libgdxTree(GdxTrees trees, Blackhole sink) {
        for (AnimationController controller : trees.controllers) {
            controller.update(1 / 60f);
            sink.consume(controller.target);
        }
    }

    @Benchmark
    @OperationsPerInvocation(INSTANCES)
    public void tree(Trees trees, Blackhole sink) {
        tick(trees.instances, sink);
    }

    @Benchmark
    @OperationsPerInvocation(INSTANCES)
    public void raptor(Raptors raptors, Blackhole sink) {
        tick(raptors.instances, sink);
    }

    static void tick(RigInstance[] instances, Blackhole sink) {
        for (RigInstance instance : instances) {
            instance.update(1 / 60.0);
            sink.consume(instance.pose());
        }
    }
}
