package org.rig2d.gl.internal;

import org.lwjgl.system.Platform;

/** An OpenGL 3.3 core context with no window, current on the thread that opened it until that thread closes it. */
public interface Context {
    /** Fails with the reason. */
    static Context open() {
        return switch (Platform.get()) {
            case WINDOWS -> new WglContext();
            case MACOSX -> new CglContext();
            default -> new EglContext(false);
        };
    }

    /** Called now and then on its thread. */
    default void tend() {}

    void close();
}
