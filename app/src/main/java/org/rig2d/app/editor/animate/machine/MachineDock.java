package org.rig2d.app.editor.animate.machine;

import atlantafx.base.controls.ToggleSwitch;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.rig2d.app.editor.animate.board.AnimateMenu;
import org.rig2d.app.editor.animate.board.AssetFileChooser;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.animate.board.BoardPane;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.animate.board.EaseGallery;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Floats;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.StateMachine.State;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.doc.MachineSetup;

/** The machine's graph, its conditions as switches, and the fields of whatever is selected in it. */
public final class MachineDock extends BorderPane {
    private final Workbench bench;
    private final MachineModel machines;
    private final SpaceModel spaces;

    private MachineDock(Workbench bench, MachineModel machines, SpaceModel spaces, StateBoard board) {
        this.bench = bench;
        this.machines = machines;
        this.spaces = spaces;
        BoardPane pane = new BoardPane(bench, "machine", board, new StatePainter(machines, board));
        pane.deleteWith("machine.delete");
        pane.offer("machine.addState", "machine.nest", "machine.up", "machine.delete");
        Region switches = DockParts.form(
                bench,
                Orientation.HORIZONTAL,
                () -> List.of(machines.conditions(), machines.checks(), machines.triggers(), machines.parameters()),
                form -> {
                    machines.conditions().forEach(name -> addSwitch(form, name, machines.condition(name)));
                    machines.checks().forEach(name -> addSwitch(form, name + "?", machines.check(name)));
                    machines.triggers().forEach(name -> form.button("", name + "!", () -> machines.trigger(name)));
                    machines.parameters()
                            .forEach(each -> form.slider(
                                    each.name(), each.min(), each.max(), Unit.PLAIN, machines.parameter(each)));
                });
        HBox.setHgrow(switches, Priority.ALWAYS);
        Button up = Buttons.text(bench, "machine.up");
        up.setGraphic(new FontIcon("mdi2a-arrow-top-left"));
        Button run = Buttons.text(bench, "machine.run");
        run.setText("Run");
        run.setGraphic(new FontIcon("mdi2p-play"));
        HBox bar = DockParts.bar(
                run,
                Buttons.icon(bench, "machine.addState"),
                Buttons.icon(bench, "machine.delete"),
                DockParts.showWhen(bench, this, () -> !machines.group().isEmpty(), up),
                switches);
        SpaceBoard field = new SpaceBoard(spaces);
        BoardPane points = new BoardPane(bench, "blend", field, field);
        points.deleteWith("machine.deletePoint");
        points.offer("machine.addPoint", "machine.deletePoint");
        BorderPane blend = new BorderPane(
                points,
                null,
                null,
                DockParts.bar(
                        Buttons.text(bench, "machine.addPoint"),
                        DockParts.gap(),
                        Buttons.icon(bench, "machine.deletePoint")),
                null);
        blend.setPrefWidth(220);
        setCenter(new BorderPane(pane, bar, DockParts.showWhen(bench, this, spaces::isInUse, blend), null, null));
        setRight(DockParts.column(400, new HBox(fields(true), fields(false))));
        bench.whileShown(this, () -> {
            up.setText(machines.group());
            Buttons.update(bench, run, "machine.run");
        });
    }

    /** Gives its board. */
    public static Board install(Workbench bench) {
        Editor editor = bench.editor();
        MachineModel machines = new MachineModel(editor);
        SpaceModel spaces = new SpaceModel(machines);
        StateBoard board = new StateBoard(machines);
        CommandGroup menu = AnimateMenu.onClip(bench, "State machine>");
        CommandGroup onMachine = menu.needing(() -> !machines.isEmpty(), "Add a state first");
        menu.add("machine.addState", "Add state", () -> {
                    machines.addState();
                    bench.reveal("machine");
                })
                .icon("mdi2p-plus");
        onMachine
                .add("machine.run", "Run state machine", machines.preview()::toggle)
                .checked(machines.preview()::isShown);
        menu.add("machine.blend", "Blend with other clips", spaces::blend)
                .needs(spaces::canBlend, "Select a state that plays a plain clip first");
        menu.add("machine.addPoint", "Add clip to the blend", spaces::addPoint)
                .needs(() -> spaces.space() != null, "Select a state that plays a blend space first");
        menu.add("machine.deletePoint", "Take clip out of the blend", spaces::removePoint)
                .needs(() -> spaces.selected() >= 0, "Select a point of a blend space first")
                .icon("mdi2d-delete-outline");
        menu.add(
                        "machine.fromAny",
                        "Enter from any state",
                        () -> machines.connect(
                                StateMachine.ANY,
                                Objects.requireNonNull(machines.state()).name()))
                .needs(() -> machines.state() != null, "Select a state first");
        menu.add("machine.nest", "Open state as a group", machines::nest)
                .needs(() -> machines.state() != null, "Select a state first");
        menu.add(
                        "machine.up",
                        "Leave the group",
                        () -> machines.open(machines.group()
                                .substring(0, Math.max(0, machines.group().lastIndexOf('/')))))
                .needs(() -> !machines.group().isEmpty(), "No group is open");
        menu.add("machine.delete", "Delete state or transition", machines::deleteSelection)
                .needs(machines::hasSelection, "Select a state or a transition first")
                .icon("mdi2d-delete-outline");
        onMachine.add(
                "machine.saveToFile",
                "Save machine to file…",
                () -> AssetFileChooser.saveToFile(
                        bench, "Save state machine to file", editor.name(), "machine.toml", machines::storeIn));
        onMachine
                .add("machine.embed", "Embed machine", () -> machines.storeIn(""))
                .needs(() -> !machines.file().isEmpty(), "It is in the rig's file already");
        DockParts.addDock(
                bench,
                "machine",
                "Machine",
                machines::isEmpty,
                () -> new MachineDock(bench, machines, spaces, board),
                "A state machine chooses the clip. The game sets a condition, such as \"moving\", and the machine fades from idle to walk.",
                "machine.addState");
        return board;
    }

    private static void addSwitch(Form form, String name, Field<Boolean> field) {
        ToggleSwitch toggle = new ToggleSwitch(name);
        toggle.setId("switch-" + name);
        toggle.setMnemonicParsing(false);
        toggle.setFocusTraversable(false);
        // The control answers only to clicks on its thumb, and the name should do as well.
        toggle.setMouseTransparent(true);
        StackPane holder = new StackPane(toggle);
        holder.setOnMouseClicked(event -> form.editor().attempt(() -> field.set(!field.get())));
        form.custom("", holder, () -> toggle.setSelected(field.get()));
    }

    /** One of the two columns of fields. */
    private Region fields(boolean first) {
        Supplier<Object> shape = () -> List.of(
                machines.group(),
                machines.transition(),
                Optional.ofNullable(machines.state()).map(state -> List.of(state.name(), state.nested() == null)),
                machines.isEmpty(),
                SpaceFields.shape(spaces));
        return DockParts.narrowForm(bench, 194, shape, form -> {
            State state = machines.state();
            if (machines.transition() >= 0) {
                addTransition(form, first);
            } else if (state != null && first) {
                form.text("Name", machines.stateName());
                if (state.nested() == null) {
                    form.names(
                            "Clip", () -> bench.editor().shown().animator().clipNames(), "None", machines.stateClip());
                }
                form.buttons("", "machine.blend").visibleWhen(spaces::canBlend);
                form.button("", "Start here", () -> machines.start().set(state.name()));
                form.button("", state.nested() == null ? "Make it a group" : "Open the group", machines::nest);
                form.buttons("", "machine.fromAny");
                form.button("", "Add transition to itself", () -> machines.connect(state.name(), state.name()));
                form.button("", "Add transition to the end", () -> machines.connect(state.name(), StateMachine.END))
                        .visibleWhen(() -> machines.group().isEmpty());
            } else if (spaces.space() != null) {
                SpaceFields.addTo(form, spaces);
            } else if (!first && !machines.isEmpty()) {
                addMachine(form);
            } else {
                form.note(
                        "",
                        () ->
                                "Drag from the dot of one state to another to add a transition. Press Run, then throw a switch or click a state to travel there.");
            }
        });
    }

    private void addMachine(Form form) {
        form.names(
                "Starts in",
                () -> with(machines.group().isEmpty(), "", MachineModel.pathsIn(machines.level())),
                "None: it waits",
                machines.start());
        form.flag(
                "Enabled",
                machines.setupField("Turn state machine on or off", MachineSetup::enabled, MachineSetup::withEnabled));
        form.note("Saved in", () -> machines.file().isEmpty() ? "the rig" : machines.file());
        form.buttons("", "machine.saveToFile", "machine.embed");
        form.note("", () -> String.join("\n", machines.faults()))
                .visibleWhen(() -> !machines.faults().isEmpty());
    }

    private static List<String> with(boolean wanted, String extra, List<String> names) {
        return Stream.concat(names.stream(), wanted ? Stream.of(extra) : Stream.empty())
                .toList();
    }

    private void addTransition(Form form, boolean first) {
        if (first) {
            form.choice(
                    "From",
                    () -> with(true, StateMachine.ANY, MachineModel.pathsIn(machines.level())),
                    name -> name.equals(StateMachine.ANY) ? "Any state" : name,
                    machines.transitionField(Transition::from, Transition::withFrom));
            form.names(
                    "To",
                    () -> with(machines.group().isEmpty(), StateMachine.END, MachineModel.pathsIn(machines.level())),
                    "",
                    machines.transitionField(Transition::to, Transition::withTo));
            form.choice(
                    "Taken",
                    () -> List.of(Transition.Advance.values()),
                    mode -> List.of("Never", "On travel", "By itself").get(mode.ordinal()),
                    machines.transitionField(Transition::advance, Transition::withAdvance));
            form.text(
                            "Condition",
                            machines.transitionField(
                                    Transition::condition,
                                    (old, name) -> MachineModel.asked(old, name).withCondition(name.strip())))
                    .tip("A flag that the game sets. While it is on, the transition is taken by itself.");
            form.text(
                            "Trigger",
                            machines.transitionField(
                                    Transition::trigger,
                                    (old, name) -> MachineModel.asked(old, name).withTrigger(name.strip())))
                    .tip("Something that the game fires once, such as a jump. It breaks into a fade.");
            form.text("Compare", machines.comparisons())
                    .tip("Tests of parameters that must all hold, as in speed > 0.5; lift <= 0");
            form.text(
                            "Check",
                            machines.transitionField(
                                    Transition::check,
                                    (old, name) -> MachineModel.asked(old, name).withCheck(name.strip())))
                    .tip("A question that the game must answer with yes.");
            form.count("Priority", machines.transitionField(Transition::priority, Transition::withPriority))
                    .tip("Lower wins. It is also the cost when travelling.");
        } else {
            form.choice(
                            "Switch",
                            Transition.Switch.values(),
                            machines.transitionField(Transition::switchMode, Transition::withSwitchMode))
                    .tip("Sync starts the new clip at the old one's playhead. At end waits for the old one's pass.");
            form.number(
                    "Fade", Unit.SECONDS, machines.transitionField(Transition::blendTime, Transition::withBlendTime));
            Field<FadeMode> mode = machines.transitionField(Transition::fadeMode, Transition::withFadeMode);
            form.choice("Mode", FadeMode.values(), mode)
                    .tip("Inertial plays only the new clip, and lets the old pose and its speed die away.");
            form.choice(
                            "Ease",
                            () -> List.of(Ease.values()),
                            EaseGallery::titleOf,
                            machines.transitionField(Transition::ease, Transition::withEase))
                    .visibleWhen(() -> mode.get() == FadeMode.CROSSFADE);
            form.text(
                            "Curve",
                            machines.transitionField(
                                    old -> spell(old.blendCurve()), (old, text) -> old.withBlendCurve(curveOf(text))))
                    .tip("In place of the ease: pairs of progress and weight, as in 0 0; 0.3 0.8; 1 1")
                    .visibleWhen(() -> mode.get() == FadeMode.CROSSFADE);
            form.flag("Restart", machines.transitionField(Transition::reset, Transition::withReset))
                    .tip("Off resumes the new state's clip where it was left.");
            form.flag("End loop", machines.transitionField(Transition::breakLoopAtEnd, Transition::withBreakLoopAtEnd))
                    .tip("The old clip stops at the end of its pass, while it fades.");
        }
    }

    private static String spell(Floats curve) {
        return IntStream.range(0, curve.size() / 2)
                .mapToObj(curve::point)
                .map(point -> Unit.PLAIN.format(point.x()) + " " + Unit.PLAIN.format(point.y()))
                .collect(Collectors.joining("; "));
    }

    private static Floats curveOf(String text) {
        List<String> words = Pattern.compile("[;\\s]+")
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .toList();
        float[] numbers = new float[words.size()];
        for (int i = 0; i < numbers.length; i++) {
            Float number = Unit.PLAIN.parse(words.get(i));
            if (number == null) {
                throw new RigException(
                        "'%s' is not a number; write pairs, as in 0 0; 0.3 0.8; 1 1".formatted(words.get(i)));
            }
            numbers[i] = number;
        }
        return Floats.of(numbers);
    }
}
