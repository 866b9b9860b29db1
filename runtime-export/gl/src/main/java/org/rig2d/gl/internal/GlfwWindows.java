package org.rig2d.gl.internal;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.rig2d.core.RigException;

/** Opens GLFW windows. */
public final class GlfwWindows {
    private GlfwWindows() {}

    /** A window whose OpenGL 3.3 core context is current on this thread. Fails with the reason. */
    public static long open(String title, int width, int height) {
        if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
            // Otherwise GLFW tries Wayland first, whose library complains on standard error.
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
        if (!GLFW.glfwInit()) {
            throw failure("no window can be opened");
        }
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        long window = GLFW.glfwCreateWindow(width, height, title, 0, 0);
        if (window == 0) {
            throw failure("no window with OpenGL 3.3 can be opened");
        }
        GLFW.glfwMakeContextCurrent(window);
        return window;
    }

    private static RigException failure(String what) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            GLFW.glfwGetError(description);
            return new RigException(
                    what + (description.get(0) == 0 ? "" : ": " + MemoryUtil.memUTF8(description.get(0))));
        }
    }
}
