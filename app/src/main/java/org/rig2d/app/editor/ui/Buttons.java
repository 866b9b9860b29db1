package org.rig2d.app.editor.ui;

import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.Commands;

/** Buttons that look alike all over the editor. One for a command has the id {@code do-ID}, with dashes for dots. */
public final class Buttons {
    private static final PseudoClass UNAVAILABLE = PseudoClass.getPseudoClass("unavailable");
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private Buttons() {}

    /** A flat button with an icon alone. */
    public static Button icon(String icon, String tip, Runnable action) {
        Button button = text("", action);
        button.setGraphic(new FontIcon(icon));
        button.getStyleClass().add("icon-button");
        button.setAccessibleText(tip);
        tip(button, () -> tip);
        return button;
    }

    public static Button text(String title, Runnable action) {
        return acting(new Button(title), action);
    }

    static <B extends ButtonBase> B acting(B button, Runnable action) {
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A command's icon, kept up to date for as long as the window lives. */
    public static Button icon(Workbench bench, String commandId) {
        Button button = of(bench, commandId, false);
        bench.whileShown(button, () -> update(bench, button, commandId));
        return button;
    }

    /** A command's title. Call {@link #update} to dim it while it can't run; pressing it then says why. */
    public static Button text(Workbench bench, String commandId) {
        return of(bench, commandId, true);
    }

    /** Commands of which one is on, side by side. */
    public static SegmentedButton segments(Workbench bench, String... commandIds) {
        SegmentedButton bar = new SegmentedButton();
        for (String id : commandIds) {
            Command command = bench.commands().get(id);
            ToggleButton button = named(
                    bench.commands(),
                    command,
                    acting(
                            new ToggleButton(command.title()),
                            () -> bench.commands().run(id)));
            bench.whileShown(bar, () -> {
                button.setSelected(command.isChecked());
                update(bench, button, id);
            });
            bar.getButtons().add(button);
        }
        return bar;
    }

    public static void update(Workbench bench, ButtonBase button, String commandId) {
        Command command = bench.commands().get(commandId);
        button.pseudoClassStateChanged(UNAVAILABLE, bench.commands().obstacle(command) != null);
        light(button, command.isChecked());
    }

    public static void light(Region control, boolean on) {
        control.pseudoClassStateChanged(SELECTED, on);
    }

    /** A tooltip that is worded as it shows. */
    public static void tip(Control control, Supplier<String> text) {
        // A tooltip is a window, and the inspector would make dozens on every click.
        control.hoverProperty().addListener((property, was, hovered) -> {
            if (control.getTooltip() == null) {
                Tooltip tooltip = new Tooltip(" ");
                tooltip.setShowDelay(Duration.millis(450));
                tooltip.setWrapText(true);
                tooltip.setMaxWidth(380);
                tooltip.setOnShowing(event -> tooltip.setText(text.get()));
                control.setTooltip(tooltip);
            }
        });
    }

    /** A command's key, or null if it has none or the stored one makes no sense. */
    public static @Nullable KeyCombination keyOf(Commands commands, Command command) {
        String key = commands.keyOf(command);
        try {
            return key.isEmpty() ? null : KeyCombination.valueOf(key);
        } catch (IllegalArgumentException garbled) {
            return null;
        }
    }

    /** As this platform writes it; empty if there is none. */
    public static String keyText(Commands commands, Command command) {
        KeyCombination key = keyOf(commands, command);
        return key == null ? "" : key.getDisplayText();
    }

    static Button of(Workbench bench, String commandId, boolean titled) {
        Commands commands = bench.commands();
        Command command = commands.get(commandId);
        Runnable run = () -> commands.run(commandId);
        Button button = titled || command.icon().isEmpty()
                ? text(command.title(), run)
                : icon(command.icon(), command.title(), run);
        return named(commands, command, button);
    }

    private static <B extends ButtonBase> B named(Commands commands, Command command, B button) {
        button.setId("do-" + command.id().replace('.', '-'));
        tip(button, () -> {
            String key = keyText(commands, command);
            String obstacle = commands.obstacle(command);
            return command.title()
                    + (key.isEmpty() ? "" : "  (" + key + ")")
                    + (obstacle == null ? "" : "\n" + obstacle);
        });
        return button;
    }
}
