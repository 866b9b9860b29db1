package org.rig2d.app.editor.command;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Host;

/** Something the artist can ask for. Describe it fluently, then add it to {@link Commands}. */
public final class Command {
    /** The menus, in their order. */
    public enum Menu {
        FILE,
        EDIT,
        VIEW,
        RIG,
        MESH,
        ANIMATE,
        HELP
    }

    private record Need(BooleanSupplier met, String reason) {}

    private final String id;
    private final String title;
    private final Runnable action;
    private final List<Need> needs = new ArrayList<>();
    private Menu menu = Menu.EDIT;
    private String group = "";
    private String key = "";
    private String icon = "";
    private boolean needsRig = true;
    private @Nullable BooleanSupplier checked;

    private Command(String id, String title, Runnable action) {
        this.id = id;
        this.title = title;
        this.action = action;
    }

    /** {@code id} is like {@code mesh.trace}; rebound keys are stored under it. A title ends in … if it opens a dialog. */
    public static Command of(String id, String title, Runnable action) {
        return new Command(id, title, action);
    }

    /** One that flips a switch, and shows a tick while it is on. */
    public static Command toggle(String id, String title, Field<Boolean> on) {
        return of(id, title, () -> on.set(!on.get())).checked(on::get);
    }

    /** Commands of one group stand together, between lines. A group whose name ends in {@code >} is a submenu. */
    public Command in(Menu where, String groupName) {
        menu = where;
        group = groupName;
        return this;
    }

    /** Its default key, such as {@code K} or {@code Shortcut+Shift+Z}. Shortcut is Ctrl, or Cmd on macOS. */
    public Command key(String combination) {
        key = Host.CURRENT.key(combination);
        return this;
    }

    /** An Ikonli Material Design name, such as {@code mdi2b-bone}. */
    public Command icon(String name) {
        icon = name;
        return this;
    }

    /** Disables it while the condition fails. {@code reason} says what to do, as in "Select a bone first". */
    public Command needs(BooleanSupplier condition, String reason) {
        needs.add(new Need(condition, reason));
        return this;
    }

    /** Lets it run on the welcome page too. */
    public Command withoutRig() {
        needsRig = false;
        return this;
    }

    public Command checked(BooleanSupplier on) {
        checked = on;
        return this;
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public Menu menu() {
        return menu;
    }

    public String group() {
        return group;
    }

    public String icon() {
        return icon;
    }

    public boolean isToggle() {
        return checked != null;
    }

    public boolean isChecked() {
        return checked != null && checked.getAsBoolean();
    }

    String defaultKey() {
        return key;
    }

    Runnable action() {
        return action;
    }

    @Nullable
    String obstacle(boolean rigIsOpen) {
        if (needsRig && !rigIsOpen) {
            return "Open a rig or a picture first";
        }
        return needs.stream()
                .filter(need -> !need.met().getAsBoolean())
                .map(Need::reason)
                .findFirst()
                .orElse(null);
    }
}
