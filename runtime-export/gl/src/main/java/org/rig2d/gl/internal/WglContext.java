package org.rig2d.gl.internal;

import java.nio.IntBuffer;
import org.lwjgl.opengl.WGL;
import org.lwjgl.opengl.WGLARBCreateContext;
import org.lwjgl.opengl.WGLARBCreateContextProfile;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.windows.GDI32;
import org.lwjgl.system.windows.MSG;
import org.lwjgl.system.windows.PIXELFORMATDESCRIPTOR;
import org.lwjgl.system.windows.User32;
import org.rig2d.core.RigException;

/** Windows: WGL, on a hidden window. Any thread may own one, whereas GLFW's belong to the main thread. */
final class WglContext implements Context {
    private final long window;
    private final long device;
    private long context;

    WglContext() {
        // This loads opengl32.dll, which has to be there before a pixel format is set.
        WGL.wglGetCurrentDC();
        window = User32.CreateWindowEx(null, 0, "STATIC", "Rig2D", User32.WS_POPUP, 0, 0, 1, 1, 0, 0, 0, 0);
        require(window != 0, "no window can be opened");
        device = User32.GetDC(window);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PIXELFORMATDESCRIPTOR wanted = PIXELFORMATDESCRIPTOR
                    .calloc(stack)
                    .nSize((short) PIXELFORMATDESCRIPTOR.SIZEOF)
                    .nVersion((short) 1)
                    .dwFlags(GDI32.PFD_DRAW_TO_WINDOW | GDI32.PFD_SUPPORT_OPENGL | GDI32.PFD_DOUBLEBUFFER)
                    .cColorBits((byte) 24);
            int format = GDI32.ChoosePixelFormat(null, device, wanted);
            require(format != 0 && GDI32.SetPixelFormat(null, device, format, wanted), "WGL has no pixel format");

            // Only a context of the old kind can be asked for the call that makes a core one.
            use(WGL.wglCreateContext(null, device));
            long create = WGL.wglGetProcAddress(null, "wglCreateContextAttribsARB");
            require(create != 0, "the driver has no core profile");
            IntBuffer version = stack.ints(
                    WGLARBCreateContext.WGL_CONTEXT_MAJOR_VERSION_ARB,
                    3,
                    WGLARBCreateContext.WGL_CONTEXT_MINOR_VERSION_ARB,
                    3,
                    WGLARBCreateContextProfile.WGL_CONTEXT_PROFILE_MASK_ARB,
                    WGLARBCreateContextProfile.WGL_CONTEXT_CORE_PROFILE_BIT_ARB,
                    0);
            use(JNI.callPPPP(device, 0L, MemoryUtil.memAddress(version), create));
        } catch (RigException failure) {
            close();
            throw failure;
        }
    }

    private void use(long made) {
        require(made != 0, "WGL has no context with OpenGL 3.3");
        dropContext();
        context = made;
        require(WGL.wglMakeCurrent(null, device, made), "WGL can't make its context current");
    }

    private void dropContext() {
        if (context != 0) {
            WGL.wglMakeCurrent(null, 0, 0);
            WGL.wglDeleteContext(null, context);
        }
    }

    private static void require(boolean done, String otherwise) {
        if (!done) {
            throw new RigException(otherwise);
        }
    }

    /** A window that takes no messages holds up every program that broadcasts one. */
    @Override
    public void tend() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            MSG message = MSG.calloc(stack);
            while (User32.PeekMessage(message, 0, 0, 0, User32.PM_REMOVE)) {
                User32.DispatchMessage(message);
            }
        }
    }

    @Override
    public void close() {
        dropContext();
        User32.ReleaseDC(window, device);
        User32.DestroyWindow(null, window);
    }
}
