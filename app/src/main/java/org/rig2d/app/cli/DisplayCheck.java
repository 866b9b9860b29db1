package org.rig2d.app.cli;

import java.util.Locale;
import java.util.Map;
import org.rig2d.core.RigException;

/** Says what to install where a window can't open. Only Linux can lack the means. */
final class DisplayCheck {
    private DisplayCheck() {}

    static void require(String system, Map<String, String> environment) {
        if (system.startsWith("Linux")
                && environment.getOrDefault("DISPLAY", "").isEmpty()) {
            throw new RigException(
                    "rig2d: a window needs an X11 display, and DISPLAY is not set. Run it on a desktop (Wayland needs xwayland), or install xvfb and libgtk-3-0 and start it with xvfb-run. Every command but edit and play works without a display.");
        }
    }

    /** Why JavaFX did not start, in a user's words where the cause is a known one. */
    static RuntimeException explain(Throwable fault, Map<String, String> environment) {
        for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
            String message = String.valueOf(cause.getMessage());
            if (message.contains("DISPLAY")) {
                return new RigException("rig2d: the display " + environment.get("DISPLAY")
                        + " can't be opened. Check DISPLAY, or install xvfb and start it with xvfb-run.");
            }
            if (cause instanceof UnsatisfiedLinkError
                    || message.toLowerCase(Locale.ROOT).contains("gtk")
                    || message.contains("No toolkit found")) {
                return new RigException(
                        "rig2d: the editor needs GTK 3. On Debian or Ubuntu: sudo apt install libgtk-3-0 libxtst6 libgl1 fonts-dejavu-core. On Fedora: sudo dnf install gtk3 libXtst. ("
                                + message + ")");
            }
        }
        return new IllegalStateException("the editor could not start", fault);
    }
}
