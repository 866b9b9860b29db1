package org.rig2d.gl;

import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.rig2d.gl.internal.GlfwWindows;

/**
 * A GLFW window with a context that suits {@link RigRenderer}, for a first game; a game with a window of its own needs
 * none. Use it on the main thread, which on macOS takes the JVM option {@code -XstartOnFirstThread}.
 */
public final class RigWindow implements AutoCloseable {
    /** A longer frame, as after dragging the window, counts as this many seconds. */
    private static final double LONGEST_FRAME = 0.25;

    private static final double MINIMISED_FRAME = 0.1;

    private final long handle;
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private boolean started;
    private double frameStart;
    private double elapsed;

    /** Opens it, or fails with a {@link org.rig2d.core.RigException} that gives the reason. */
    public RigWindow(String title, int width, int height) {
        handle = GlfwWindows.open(title, width, height);
        GL.createCapabilities();
        GLFW.glfwSwapInterval(1);
        GL33C.glClearColor(0.17f, 0.19f, 0.23f, 1);
    }

    /** Shows what was drawn, takes input, and clears for the next frame. False once the player has closed the window. */
    public boolean nextFrame() {
        if (started) {
            GLFW.glfwSwapBuffers(handle);
        }
        if (GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_ICONIFIED) == GLFW.GLFW_TRUE) {
            GLFW.glfwWaitEventsTimeout(MINIMISED_FRAME);
        }
        GLFW.glfwPollEvents();
        double now = GLFW.glfwGetTime();
        elapsed = started ? Math.min(LONGEST_FRAME, now - frameStart) : 0;
        frameStart = now;
        started = true;
        GLFW.glfwGetFramebufferSize(handle, width, height);
        GL33C.glViewport(0, 0, width[0], height[0]);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
        return !GLFW.glfwWindowShouldClose(handle);
    }

    /** The seconds since the frame before, up to a quarter. */
    public double elapsed() {
        return elapsed;
    }

    /** Its width over its height. */
    public float aspect() {
        return Math.max(1, width[0]) / (float) Math.max(1, height[0]);
    }

    /** For GLFW's own functions, such as those for input. */
    public long handle() {
        return handle;
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        GLFW.glfwDestroyWindow(handle);
    }
}
