package org.rig2d.app.editor.animate.sequence;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.rig2d.app.editor.animate.board.ArgumentsText;
import org.rig2d.app.editor.animate.board.CommandConditions;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.animate.board.EaseGallery;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.NumberField;
import org.rig2d.app.editor.ui.Row;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.anim.TweenStep.Change;
import org.rig2d.core.anim.TweenStep.Interval;
import org.rig2d.core.anim.TweenStep.Invoke;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.property.TrackProperties;

/** A tween's settings, the list of its steps, and the fields of the selected step. */
public final class TweenDock extends BorderPane {
    private final Editor editor;
    private final TweenModel tweens;
    private final ListView<String> steps = new ListView<>();
    private boolean refreshing;

    private TweenDock(Workbench bench, TweenModel tweens) {
        this.tweens = tweens;
        editor = bench.editor();
        steps.setId("tween-steps");
        steps.getSelectionModel().selectedIndexProperty().addListener((property, was, now) -> {
            if (!refreshing) {
                tweens.select(now.intValue());
            }
        });
        steps.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE) {
                event.consume();
                bench.commands().run("tween.deleteStep");
            }
        });
        Region settings = DockParts.form(bench, Orientation.VERTICAL, tweens.chosen()::get, this::addSettings);
        settings.getStyleClass().add("narrow");
        settings.setPrefWidth(200);
        setLeft(new VBox(
                DockParts.bar(
                        Buttons.icon(bench, "tween.play"),
                        Buttons.icon(bench, "tween.add"),
                        Buttons.icon(bench, "tween.delete")),
                settings));
        HBox bar = DockParts.bar();
        for (String kind : List.of("change", "wait", "call")) {
            Button button = Buttons.text(bench, "tween.step." + kind);
            button.setText("+ " + kind);
            bar.getChildren().add(button);
        }
        bar.getChildren()
                .addAll(
                        DockParts.gap(),
                        Buttons.icon(bench, "tween.stepUp"),
                        Buttons.icon(bench, "tween.stepDown"),
                        Buttons.icon(bench, "tween.deleteStep"));
        BorderPane middle = new BorderPane(steps, bar, null, null, null);
        middle.getStyleClass().add("dock-column");
        setCenter(middle);
        setRight(DockParts.column(440, new HBox(column(bench, this::addAim), column(bench, this::addTiming))));
        bench.whileShown(this, this::refresh);
    }

    public static void install(Workbench bench) {
        Editor editor = bench.editor();
        TweenModel tweens = new TweenModel(editor);
        Consumer<Command> add = command ->
                bench.add(CommandConditions.animating(editor, command).in(Command.Menu.ANIMATE, "Tween>"));
        Consumer<Command> onTween =
                command -> add.accept(command.needs(() -> tweens.tween() != null, "Add a tween first"));
        add.accept(Command.of("tween.add", "New tween", () -> {
                    tweens.add();
                    bench.reveal("tweens");
                })
                .icon("mdi2p-plus"));
        onTween.accept(Command.of("tween.play", "Play tween", tweens.preview()::restart)
                .icon("mdi2p-play"));
        onTween.accept(Command.of(
                "tween.step.change", "Add a step that changes a property", () -> tweens.addStep(tweens.lift())));
        onTween.accept(Command.of(
                "tween.step.wait", "Add a step that waits", () -> tweens.addStep(TweenStep.interval(0.25f))));
        onTween.accept(Command.of(
                "tween.step.call", "Add a step that calls the game", () -> tweens.addStep(TweenStep.call("method"))));
        onTween.accept(Command.of("tween.stepUp", "Move step up", () -> tweens.moveStep(-1))
                .icon("mdi2c-chevron-up"));
        onTween.accept(Command.of("tween.stepDown", "Move step down", () -> tweens.moveStep(1))
                .icon("mdi2c-chevron-down"));
        onTween.accept(Command.of("tween.deleteStep", "Delete step", tweens::deleteStep)
                .needs(() -> tweens.steps().size() != 1, "A tween needs one step; delete the tween instead")
                .icon("mdi2d-delete-outline"));
        onTween.accept(
                Command.of("tween.delete", "Delete tween", tweens::delete).icon("mdi2d-delete-outline"));
        bench.add(DockParts.dock(
                "tweens",
                "Tweens",
                Dock.Place.BOTTOM,
                () -> DockParts.either(
                        bench,
                        () -> tweens.tween() == null,
                        DockParts.invitation(
                                bench,
                                "A tween is a short motion from wherever things stand when the game starts it: a hop, a flash, a nod.",
                                "tween.add"),
                        new TweenDock(bench, tweens))));
    }

    private Region column(Workbench bench, BiConsumer<Form, TweenStep> build) {
        Supplier<Optional<TweenStep>> step = () -> tweens.selected() < 0
                ? Optional.empty()
                : Optional.of(tweens.steps().get(tweens.selected()));
        Supplier<Object> shape = () -> List.of(
                tweens.chosen().get(),
                tweens.selected(),
                step.get()
                        .map(each -> each instanceof Change change
                                ? List.of(change.property(), change.value().size())
                                : each.getClass()));
        Region column = DockParts.form(
                bench, Orientation.VERTICAL, shape, form -> step.get().ifPresent(each -> build.accept(form, each)));
        column.setPrefWidth(214);
        column.getStyleClass().add("narrow");
        return column;
    }

    private void refresh() {
        List<String> titles = tweens.steps().stream().map(tweens::titleOf).toList();
        refreshing = true;
        if (!titles.equals(steps.getItems())) {
            steps.getItems().setAll(titles);
        }
        steps.getSelectionModel().select(tweens.selected());
        refreshing = false;
    }

    private void addSettings(Form form) {
        if (tweens.tween() == null) {
            return;
        }
        form.names("Tween", tweens::names, "", tweens.chosen());
        form.text("Name", tweens.name());
        form.count("Passes", tweens.field("Edit tween", Tween::loops, Tween::withLoops))
                .tip("0 never ends.");
        form.number("Speed", Unit.PLAIN, tweens.field("Edit tween", Tween::speed, Tween::withSpeed));
        form.number("Delay", Unit.SECONDS, tweens.field("Edit tween", Tween::delay, Tween::withDelay));
        form.names(
                        "After",
                        () -> Stream.concat(
                                        Stream.of(""),
                                        tweens.names().stream()
                                                .filter(name -> !name.equals(
                                                        tweens.chosen().get())))
                                .toList(),
                        "Nothing",
                        tweens.field("Edit tween", Tween::then, Tween::withThen))
                .tip("A running tween that this one waits for.");
    }

    private void addAim(Form form, TweenStep step) {
        Supplier<List<NodeId>> nodes =
                () -> editor.shown().nodes().stream().map(Node::id).toList();
        Function<NodeId, String> name = id -> editor.shown().node(id).name();
        if (step instanceof Change change) {
            form.choice(
                    "Node",
                    nodes,
                    name,
                    tweens.stepField(
                            Change.class,
                            old -> tweens.nodeOf(old.target()).id(),
                            (old, id) -> tweens.aimed(old, Ref.to(id), old.property())));
            form.choice(
                    "Property",
                    () -> tweens.propertiesOf((Change) tweens.steps().get(tweens.selected())),
                    Property::name,
                    tweens.stepField(
                            Change.class,
                            Change::property,
                            (old, property) -> tweens.aimed(old, old.target(), property)));
            form.flag(
                            "Relative",
                            tweens.stepField(
                                    Change.class,
                                    Change::relative,
                                    (old, on) -> ranging(old, old.from(), old.value(), on)))
                    .tip("On, the value is how far it goes; off, where it ends.");
            addNumbers(
                    form,
                    "Value",
                    change,
                    tweens.stepField(
                            Change.class,
                            Change::value,
                            (old, value) -> ranging(old, old.from(), value, old.relative())));
            Field<Floats> from = tweens.stepField(
                    Change.class, Change::from, (old, value) -> ranging(old, value, old.value(), old.relative()));
            form.flag(
                            "Set start",
                            Form.part(
                                    from,
                                    value -> !value.isEmpty(),
                                    (old, on) -> on
                                            ? Floats.of(new float[change.value().size()])
                                            : Floats.EMPTY))
                    .tip("Off, it starts where the property stands.");
            addNumbers(form, "From", change, from).visibleWhen(() -> !from.get().isEmpty());
        } else if (step instanceof Invoke) {
            form.choice(
                    "Node",
                    nodes,
                    name,
                    tweens.stepField(
                            Invoke.class,
                            old -> tweens.nodeOf(old.target()).id(),
                            (old, id) -> new Invoke(Ref.to(id), old.call(), old.parallel(), old.extras())));
            Field<Value.Call> call = tweens.stepField(
                    Invoke.class,
                    Invoke::call,
                    (old, value) -> new Invoke(old.target(), value, old.parallel(), old.extras()));
            form.text("Method", Form.part(call, Value.Call::method, (old, method) -> {
                Checks.that(!method.isBlank(), "a call needs the name of a method");
                return new Value.Call(method.strip(), old.args());
            }));
            form.text(
                    "Arguments",
                    Form.part(
                            call,
                            old -> ArgumentsText.spell(old.args()),
                            (old, text) -> new Value.Call(old.method(), ArgumentsText.parse(text, old.args()))));
        } else {
            form.number(
                    "Wait",
                    Unit.SECONDS,
                    tweens.stepField(
                            Interval.class,
                            Interval::seconds,
                            (old, seconds) -> new Interval(seconds, old.parallel(), old.extras())));
        }
    }

    private static Change ranging(Change old, Floats from, Floats value, boolean relative) {
        return new Change(
                old.target(),
                old.property(),
                value,
                relative,
                from,
                old.duration(),
                old.ease(),
                old.parallel(),
                old.extras());
    }

    private Row addNumbers(Form form, String label, Change change, Field<Floats> field) {
        Property property = change.property();
        boolean angle = (property.isRotation() && change.value().size() < 4) || property.equals(Property.SKEW);
        Unit unit = TrackProperties.isPosition(property) ? Unit.PIXELS : angle ? Unit.DEGREES : Unit.PLAIN;
        List<NumberField> boxes = IntStream.range(0, change.value().size())
                .mapToObj(i -> new NumberField(
                        editor,
                        unit,
                        Form.part(field, numbers -> i < numbers.size() ? numbers.get(i) : 0, (old, number) -> {
                            float[] numbers =
                                    Arrays.copyOf(old.toArray(), change.value().size());
                            numbers[i] = number;
                            return Floats.of(numbers);
                        })))
                .toList();
        boxes.forEach(box -> box.setMinWidth(24));
        return form.custom(
                label, new HBox(2, boxes.toArray(NumberField[]::new)), () -> boxes.forEach(NumberField::refresh));
    }

    private void addTiming(Form form, TweenStep step) {
        if (step instanceof Change) {
            form.number(
                    "Duration",
                    Unit.SECONDS,
                    tweens.stepField(
                            Change.class,
                            Change::duration,
                            (old, seconds) -> timed(old, seconds, old.ease(), old.parallel())));
            form.choice(
                    "Ease",
                    () -> List.of(Ease.values()),
                    EaseGallery::titleOf,
                    tweens.stepField(
                            Change.class,
                            Change::ease,
                            (old, ease) -> timed(old, old.duration(), ease, old.parallel())));
        }
        form.flag(
                        "Parallel",
                        tweens.stepField(
                                TweenStep.class, TweenStep::parallel, (old, on) -> on ? old.inParallel() : inTurn(old)))
                .tip("It starts with the step before it.");
    }

    private static Change timed(Change old, float duration, Ease ease, boolean parallel) {
        return new Change(
                old.target(),
                old.property(),
                old.value(),
                old.relative(),
                old.from(),
                duration,
                ease,
                parallel,
                old.extras());
    }

    private static TweenStep inTurn(TweenStep step) {
        if (step instanceof Change change) {
            return timed(change, change.duration(), change.ease(), false);
        }
        return step instanceof Invoke invoke
                ? new Invoke(invoke.target(), invoke.call(), false, step.extras())
                : new Interval(((Interval) step).seconds(), false, step.extras());
    }
}
