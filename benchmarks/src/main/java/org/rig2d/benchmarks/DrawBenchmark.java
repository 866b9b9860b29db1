package org.rig2d.benchmarks;

import org.joml.Matrix4f;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.ReferenceSkinning;
import org.rig2d.gl.internal.Canvas;
import org.rig2d.gl.internal.Context;
import org.rig2d.gl.internal.LwjglGl;
import org.rig2d.gl.internal.StbImages;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.internal.draw.Painter;

/** What drawing 1,000 posed raptors costs the processor, beside what skinning their vertices on it would. */
public class DrawBenchmark extends RuntimeTiming {
    private static final int INSTANCES = 1_000;

    private final RigInstance[] raptors = Phases.playing(Raptor.load(Raptor.export()), Raptor.CLIP, INSTANCES);
    private final float[] vertices = new float[2 * Limits.VERTICES];
    private final float[] projection = new float[16];

    /** A real context that takes every upload. The draw call itself is the GPU's work, so it is left out. */
    @State(Scope.Thread)
    public static class Driver {
        private final Context context = Context.open();
        private final Painter painter;

        public Driver() {
            GL.createCapabilities();
            painter = new Painter(
                    new LwjglGl() {
                        @Override
                        public void drawElements(int mode, int count, int type, int offset) {}
                    },
                    StbImages::decode);
        }

        @TearDown
        public void close() {
            context.close();
        }
    }

    /** A picture of 1920×1080 that a grid of 40 by 25 raptors fills. */
    @State(Scope.Thread)
    public static class Screen {
        private final Context context = Context.open();
        private final Canvas canvas;
        private final Painter painter;
        private final float[] projection =
                new Matrix4f().setOrtho2D(-6, 474, 0, 270).get(new float[16]);

        public Screen() {
            GL.createCapabilities();
            canvas = new Canvas();
            painter = new Painter(new LwjglGl(), StbImages::decode);
            System.out.println("Drawn by " + Canvas.device());
        }

        @TearDown
        public void close() {
            context.close();
        }
    }

    /** Until the last pixel is there, so it measures the graphics card too. */
    @Benchmark
    @OperationsPerInvocation(INSTANCES)
    public void raptorsDrawn(Screen screen) {
        screen.canvas.clear(1920, 1080);
        screen.painter.begin(screen.projection, false);
        for (int i = 0; i < INSTANCES; i++) {
            raptors[i].setPosition(i % 40 * 12, i / 40 * 10.8f);
            screen.painter.draw(raptors[i].pose(), raptors[i].asset());
        }
        screen.painter.end();
        GL33C.glFinish();
    }

    @Benchmark
    @OperationsPerInvocation(INSTANCES)
    public void raptorsPacked(Driver driver) {
        driver.painter.begin(projection, false);
        for (RigInstance raptor : raptors) {
            driver.painter.draw(raptor.pose(), raptor.asset());
        }
        driver.painter.end();
    }

    @Benchmark
    @OperationsPerInvocation(INSTANCES)
    public void raptorsSkinnedOnProcessor(Blackhole sink) {
        for (RigInstance raptor : raptors) {
            PoseBuffer pose = PoseBuffer.of(raptor.pose());
            for (int place = 0; place < pose.drawCount(); place++) {
                ReferenceSkinning.skin(pose, pose.rig().mesh(pose.drawnMesh(place)), vertices);
            }
            sink.consume(vertices);
        }
    }
}
