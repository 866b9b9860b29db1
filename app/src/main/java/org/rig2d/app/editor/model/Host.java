package org.rig2d.app.editor.model;

/** The operating system that the editor runs on, and how its keyboard differs. */
public enum Host {
    LINUX,
    WINDOWS,
    MAC;

    public static final Host CURRENT = of(System.getProperty("os.name", ""));

    private static Host of(String system) {
        return system.startsWith("Mac") ? MAC : system.startsWith("Windows") ? WINDOWS : LINUX;
    }

    /** A default key as this keyboard has it. A Mac deletes with Backspace, and its own menu has the key that quits. */
    public String key(String combination) {
        if (this != MAC) {
            return combination;
        }
        return combination.equals("Shortcut+Q") ? "" : combination.replace("Delete", "Backspace");
    }

    /** A hint with the names that this keyboard has on its keys. */
    public String hint(String text) {
        return this == MAC ? text.replace("Ctrl", "Cmd").replaceAll("\\bAlt\\b", "Option") : text;
    }
}
