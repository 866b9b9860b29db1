package org.rig2d.runtime.internal;

import java.util.logging.Logger;

/** The runtime's one way to the platform's log. */
public final class RuntimeLog {
    private RuntimeLog() {}

    public static void warn(String message) {
        Logger.getLogger("org.rig2d").warning(message);
    }

    public static void debug(String message) {
        Logger.getLogger("org.rig2d").fine(message);
    }
}
