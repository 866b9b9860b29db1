package org.rig2d.gl.internal;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.rig2d.core.RigException;

/** Linux and the BSDs: EGL, which needs no display server. */
final class EglContext implements Context {
    private static final int PLATFORM_SURFACELESS = 0x31DD;

    private final long display;
    private final long context;

    EglContext(boolean embedded) {
        if (Configuration.OPENGL_CONTEXT_API.get() == null) {
            Configuration.OPENGL_CONTEXT_API.set("EGL");
        }
        display = openDisplay();
        check(
                EGL12.eglBindAPI(embedded ? EGL12.EGL_OPENGL_ES_API : EGL14.EGL_OPENGL_API),
                embedded ? "has no OpenGL ES" : "has no desktop OpenGL");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.mallocPointer(1);
            IntBuffer found = stack.callocInt(1);
            IntBuffer wanted = stack.ints(
                    EGL10.EGL_SURFACE_TYPE,
                    0,
                    EGL12.EGL_RENDERABLE_TYPE,
                    embedded ? EGL15.EGL_OPENGL_ES3_BIT : EGL14.EGL_OPENGL_BIT,
                    EGL10.EGL_NONE);
            check(
                    EGL10.eglChooseConfig(display, wanted, config, found) && found.get(0) > 0,
                    "has no OpenGL configuration");
            IntBuffer version = embedded
                    ? stack.ints(EGL15.EGL_CONTEXT_MAJOR_VERSION, 3, EGL10.EGL_NONE)
                    : stack.ints(
                            EGL15.EGL_CONTEXT_MAJOR_VERSION,
                            3,
                            EGL15.EGL_CONTEXT_MINOR_VERSION,
                            3,
                            EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
                            EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                            EGL10.EGL_NONE);
            context = EGL10.eglCreateContext(display, config.get(0), EGL10.EGL_NO_CONTEXT, version);
        }
        check(context != EGL10.EGL_NO_CONTEXT, "has no OpenGL 3.3");
        check(
                EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, context),
                "can't draw without a surface");
    }

    /** The surfaceless platform, or else the default display, for drivers that lack it. */
    private static long openDisplay() {
        // LWJGL's own wrapper refuses the null native display that this platform asks for.
        long function = EGL.getFunctionProvider().getFunctionAddress("eglGetPlatformDisplay");
        long display = function == 0 ? EGL10.EGL_NO_DISPLAY : JNI.callPPP(PLATFORM_SURFACELESS, 0L, 0L, function);
        if (!initialise(display)) {
            display = EGL10.eglGetDisplay(EGL14.EGL_DEFAULT_DISPLAY);
            check(initialise(display), "finds no graphics driver");
        }
        return display;
    }

    private static boolean initialise(long display) {
        return display != EGL10.EGL_NO_DISPLAY && EGL10.eglInitialize(display, new int[1], new int[1]);
    }

    private static void check(boolean worked, String otherwise) {
        if (!worked) {
            throw new RigException("EGL %s (error 0x%X)".formatted(otherwise, EGL10.eglGetError()));
        }
    }

    /** The display is one for the whole process, so it is not terminated: other contexts may be using it. */
    @Override
    public void close() {
        EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_CONTEXT);
        EGL10.eglDestroyContext(display, context);
        EGL12.eglReleaseThread();
    }
}
