package org.rig2d.app.editor.shell;

import java.util.List;
import java.util.Properties;
import javafx.stage.Screen;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.ui.Workbench;

/**
 * How large the whole interface is drawn. It replaces the scale that JavaFX takes from the system, so windows, menus and
 * canvases all grow and stay sharp. JavaFX reads that once, as it starts, and on macOS leaves it to the system.
 */
public final class InterfaceSize {
    private static final String KEY = "view.size";
    private static final int SYSTEM = 0;
    private static final List<Integer> PERCENTS = List.of(100, 125, 150, 175, 200, 250, 300);

    private InterfaceSize() {}

    /** Call before JavaFX starts. A scale given on the command line stands. */
    public static void apply(Preferences preferences, Properties system) {
        int percent = chosen(preferences);
        if (percent != SYSTEM) {
            system.putIfAbsent("glass.win.uiScale", percent + "%");
            system.putIfAbsent("glass.gtk.uiScale", percent + "%");
        }
    }

    static void install(Workbench bench) {
        CommandGroup sizes = bench.group(Command.Menu.VIEW, "Interface size>")
                .needing(
                        () -> !System.getProperty("os.name", "").startsWith("Mac"),
                        "macOS sets the size, in System Settings ▸ Displays");
        add(bench, sizes, SYSTEM, "Size from the system");
        for (int percent : PERCENTS) {
            add(bench, sizes, percent, "Size " + percent + "%")
                    .needs(() -> fits(percent), "At that size the window would not fit on this screen");
        }
    }

    private static Command add(Workbench bench, CommandGroup sizes, int percent, String title) {
        Preferences preferences = bench.editor().preferences();
        return sizes.add("view.size." + percent, title, () -> {
                    preferences.put(KEY, percent == SYSTEM ? null : percent);
                    bench.editor().notices().tell("The interface takes its new size when Rig2D next starts");
                })
                .checked(() -> chosen(preferences) == percent)
                .withoutRig();
    }

    private static int chosen(Preferences preferences) {
        int percent = (int) preferences.number(KEY, SYSTEM);
        return PERCENTS.contains(percent) ? percent : SYSTEM;
    }

    private static boolean fits(int percent) {
        Screen screen = Screen.getPrimary();
        double shrink = 100 * screen.getOutputScaleX() / percent;
        return shrink >= 1
                || (screen.getBounds().getWidth() * shrink >= WindowPlace.LEAST_WIDTH
                        && screen.getBounds().getHeight() * shrink >= WindowPlace.LEAST_HEIGHT);
    }
}
