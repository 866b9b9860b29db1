package org.rig2d.gl;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.rig2d.core.RigException;
import org.rig2d.gl.internal.Canvas;
import org.rig2d.gl.internal.GlThread;
import org.rig2d.gl.internal.LwjglGl;
import org.rig2d.runtime.internal.draw.Gl;

/** Tests that need an OpenGL context. They are skipped on a machine that has none. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OnGpu {
    /** The build runs every test a second time, on plain OpenGL ES 3.0. */
    static final boolean EMBEDDED = Boolean.getBoolean("rig2d.gles");

    GlThread gpu;
    Canvas canvas;

    @BeforeAll
    void openContext() {
        try {
            gpu = context();
        } catch (RigException none) {
            Assumptions.abort(none.getMessage());
        }
        canvas = gpu.call(Canvas::new);
    }

    static GlThread context() {
        return EMBEDDED ? GlThread.embedded() : new GlThread();
    }

    @AfterAll
    void closeContext() {
        if (gpu != null) {
            gpu.close();
        }
    }

    /** Binds a cleared target of that size. */
    void target(int width, int height) {
        canvas.clear(width, height);
    }

    /** Premultiplied pixels, top row first, of one batch that shows a unit as a pixel, with the origin at the bottom left. */
    int[] picture(RigRenderer renderer, int width, int height, Consumer<RigRenderer> drawing) {
        target(width, height);
        renderer.begin(0, height, width, 0);
        drawing.accept(renderer);
        renderer.end();
        return canvas.read();
    }

    /** The real calls, each of which is shown to {@code before} first. */
    static Gl watched(BiConsumer<String, Object[]> before) {
        Gl real = new LwjglGl();
        return proxy((proxy, method, args) -> {
            before.accept(method.getName(), args);
            return method.invoke(real, args);
        });
    }

    static Gl proxy(InvocationHandler handler) {
        return (Gl) Proxy.newProxyInstance(Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, handler);
    }
}
