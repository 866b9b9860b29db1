package org.rig2d.app.editor.command;

import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.rig2d.app.editor.model.Field;

/** Adds commands that stand together in a menu and need the same things. */
public final class CommandGroup {
    private final Commands commands;
    private final UnaryOperator<Command> shared;

    /** A name that ends in {@code >} makes a submenu. */
    public CommandGroup(Commands commands, Command.Menu menu, String name) {
        this(commands, command -> command.in(menu, name));
    }

    private CommandGroup(Commands commands, UnaryOperator<Command> shared) {
        this.commands = commands;
        this.shared = shared;
    }

    /** The same place in the menu, for commands with one more need; see {@link Command#needs}. */
    public CommandGroup needing(BooleanSupplier condition, String reason) {
        return new CommandGroup(commands, command -> shared.apply(command).needs(condition, reason));
    }

    /** Gives the command, to describe further. */
    public Command add(String id, String title, Runnable action) {
        Command command = shared.apply(Command.of(id, title, action));
        commands.add(command);
        return command;
    }

    public Command toggle(String id, String title, Field<Boolean> on) {
        return add(id, title, () -> on.set(!on.get())).checked(on::get);
    }
}
