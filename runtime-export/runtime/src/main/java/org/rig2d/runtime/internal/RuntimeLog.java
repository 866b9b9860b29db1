package org.rig2d.runtime.internal;

import java.lang.System.Logger.Level;

/** The runtime's one way to the platform's log. */
public final class RuntimeLog {
    private RuntimeLog() {}

    public static void warn(String message) {
        System.getLogger("org.rig2d").log(Level.WARNING, message);
    }

    public static void debug(String message) {
        System.getLogger("org.rig2d").log(Level.DEBUG, message);
    }
}
