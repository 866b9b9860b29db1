package org.rig2d.app.editor.ui;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Orientation;
import javafx.scene.Parent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.command.Commands;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.files.Documents;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.model.Signal;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.tool.Toolbox;

/** The registry of the commands, tools and panels that features add and the shell shows. */
public final class Workbench {
    private final Editor editor;
    private final Commands commands;
    private final Toolbox toolbox;
    private final Dialogs dialogs;
    private final Documents documents;
    private final List<ToolEntry> tools = new ArrayList<>();
    private final List<Dock> docks = new ArrayList<>();
    private final List<InspectorSection> sections = new ArrayList<>();
    private final List<Supplier<@Nullable Suggestion>> suggesters = new ArrayList<>();
    private final Signal refreshing = new Signal();
    private final Signal playing = new Signal();
    private final Signal polling = new Signal();
    private final Setting<Boolean> dark;
    private final Setting<Boolean> scrollPans;
    private final Setting<String> hint;
    private Consumer<String> revealer = id -> {};

    public Workbench(Editor editor, Dialogs dialogs) {
        this.editor = editor;
        this.dialogs = dialogs;
        commands = new Commands(editor);
        toolbox = new Toolbox(editor);
        documents = new Documents(editor, dialogs);
        hint = editor.setting("");
        dark = editor.remembered("theme.dark", true);
        scrollPans = editor.remembered("view.scrollPans", false);
        commands.starting().listen(toolbox::cancel);
        editor.workspace().listen(() -> {
            ToolEntry current = currentTool();
            if (current != null
                    && !current.workspaces().contains(editor.workspace().get())) {
                toolbox.use(tools.get(0).tool());
            }
        });
        editor.opened().listen(() -> toolbox.use(tools.get(0).tool()));
    }

    public Editor editor() {
        return editor;
    }

    public Commands commands() {
        return commands;
    }

    public Toolbox toolbox() {
        return toolbox;
    }

    public Dialogs dialogs() {
        return dialogs;
    }

    public Documents documents() {
        return documents;
    }

    /** What the mouse does in the dock that it is over. While it is empty, the status bar shows the tool's hint. */
    public Setting<String> hint() {
        return hint;
    }

    /** Whether the theme is the dark one. */
    public Setting<Boolean> dark() {
        return dark;
    }

    /** Whether all scrolling is taken for a trackpad's; see {@link Scrolling}. */
    public Setting<Boolean> scrollPans() {
        return scrollPans;
    }

    public CommandGroup group(Command.Menu menu, String name) {
        return new CommandGroup(commands, menu, name);
    }

    public void add(Command command) {
        commands.add(command);
    }

    /** Picking a tool of the other workspace switches to that workspace. */
    public void add(ToolEntry entry) {
        tools.add(entry);
        group(Command.Menu.EDIT, "Tools>")
                .add("tool." + entry.id(), entry.title(), () -> {
                    switchTo(entry.workspaces());
                    toolbox.use(entry.tool());
                })
                .key(entry.key())
                .icon(entry.icon())
                .checked(() -> toolbox.tool() == entry.tool());
    }

    /** Also adds the command {@code dock.ID}, which shows it. */
    public void add(Dock dock) {
        docks.add(dock);
        if (dock.place() != Dock.Place.BOTTOM_BAR) {
            group(Command.Menu.VIEW, "Panels>").add("dock." + dock.id(), "Show " + dock.title(), () -> {
                switchTo(dock.workspaces());
                reveal(dock.id());
            });
        }
    }

    public void add(InspectorSection section) {
        sections.add(section);
        sections.sort(Comparator.comparingInt(InspectorSection::order));
    }

    /** Asked after each edit and each change of selection, tool or workspace. */
    public void suggest(Supplier<@Nullable Suggestion> suggester) {
        suggesters.add(suggester);
    }

    /** Brings a dock to the front. */
    public void reveal(String dockId) {
        revealer.accept(dockId);
    }

    /**
     * Runs {@code refresh} at most once a frame, after {@link Editor#changed} has fired, while {@code view} is on screen.
     * That is many times a second while a clip plays, so compare documents by identity before doing real work.
     */
    public void whileShown(Region view, Runnable refresh) {
        refreshing.listen(ifShown(view, refresh));
    }

    /** As {@link #whileShown}, and on every frame of play too. For what is drawn; changing a control's text lays the window out. */
    public void everyFrame(Region view, Runnable draw) {
        whileShown(view, draw);
        playing.listen(ifShown(view, draw));
    }

    private Runnable ifShown(Region view, Runnable action) {
        return () -> {
            if (isShown(view)) {
                editor.attempt(action);
            }
        };
    }

    /** Fires on the UI thread about once a second, for watching files. */
    public Signal polling() {
        return polling;
    }

    /** A form for a dock or a dialog. Call its {@link Form#refresh} from {@link #whileShown}. */
    public Form form(Orientation orientation) {
        return new Form(this, orientation);
    }

    public @Nullable ToolEntry currentTool() {
        return tools.stream()
                .filter(entry -> entry.tool() == toolbox.tool())
                .findFirst()
                .orElse(null);
    }

    public List<ToolEntry> tools() {
        return List.copyOf(tools);
    }

    public List<Dock> docks() {
        return List.copyOf(docks);
    }

    public List<InspectorSection> sections() {
        return List.copyOf(sections);
    }

    public @Nullable Suggestion suggestion() {
        return suggesters.stream()
                .map(Supplier::get)
                .filter(Objects::nonNull)
                .min(Comparator.comparingInt(Suggestion::rank))
                .orElse(null);
    }

    /** For the shell: brings every view on screen up to date. */
    public void refresh() {
        refreshing.fire();
    }

    /** For the shell: brings up to date only what is drawn on {@link #everyFrame}. */
    public void redraw() {
        playing.fire();
    }

    /** For the shell. */
    public void onReveal(Consumer<String> action) {
        revealer = action;
    }

    private void switchTo(Set<Workspace> workspaces) {
        if (!workspaces.contains(editor.workspace().get())) {
            editor.workspace().set(workspaces.iterator().next());
        }
    }

    public static boolean isShown(Parent view) {
        Parent parent = view.getParent();
        return view.isVisible() && (parent == null ? view.getScene() != null : isShown(parent));
    }
}
