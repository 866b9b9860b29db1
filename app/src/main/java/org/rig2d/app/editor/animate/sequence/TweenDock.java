package org.rig2d.app.editor.animate.sequence;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.rig2d.app.editor.animate.board.AnimateMenu;
import org.rig2d.app.editor.animate.board.ArgumentsText;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.animate.board.EaseGallery;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Buttons;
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
import org.rig2d.core.edit.TweenEdits;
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
            if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
                event.consume();
                bench.commands().run("tween.deleteStep");
            }
        });
        Region settings = DockParts.narrowForm(bench, 200, tweens.chosen()::get, this::addSettings);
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
        TweenModel tweens = new TweenModel(bench.editor());
        CommandGroup menu = AnimateMenu.animating(bench, "Tween>");
        CommandGroup onTween = menu.needing(() -> tweens.current() != null, "Add a tween first");
        menu.add("tween.add", "New tween", () -> {
                    tweens.add();
                    bench.reveal("tweens");
                })
                .icon("mdi2p-plus");
        onTween.add("tween.play", "Play tween", tweens.preview()::restart).icon("mdi2p-play");
        onTween.add("tween.step.change", "Add a step that changes a property", () -> tweens.addStep(tweens.lift()));
        onTween.add("tween.step.wait", "Add a step that waits", () -> tweens.addStep(TweenStep.interval(0.25f)));
        onTween.add(
                "tween.step.call", "Add a step that calls the game", () -> tweens.addStep(TweenStep.call("method")));
        onTween.add("tween.stepUp", "Move step up", () -> tweens.moveStep(-1)).icon("mdi2c-chevron-up");
        onTween.add("tween.stepDown", "Move step down", () -> tweens.moveStep(1))
                .icon("mdi2c-chevron-down");
        onTween.add("tween.deleteStep", "Delete step", tweens::deleteStep)
                .needs(() -> tweens.steps().size() != 1, "A tween needs one step; delete the tween instead")
                .icon("mdi2d-delete-outline");
        onTween.add(
                        "tween.delete",
                        "Delete tween",
                        () -> tweens.delete(TweenEdits::delete, TweenEdits::deletionEffects))
                .icon("mdi2d-delete-outline");
        DockParts.addDock(
                bench,
                "tweens",
                "Tweens",
                tweens::isEmpty,
                () -> new TweenDock(bench, tweens),
                "A tween is a short motion from wherever things stand when the game starts it: a hop, a flash, a nod.",
                "tween.add");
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
        return DockParts.narrowForm(bench, 214, shape, form -> step.get().ifPresent(each -> build.accept(form, each)));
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
        if (tweens.current() == null) {
            return;
        }
        form.names("Tween", tweens::names, "", tweens.chosen());
        form.text("Name", tweens.name(Tween::withName));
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
            form.flag("Relative", tweens.stepField(Change.class, Change::relative, Change::withRelative))
                    .tip("On, the value is how far it goes; off, where it ends.");
            addNumbers(form, "Value", change, tweens.stepField(Change.class, Change::value, Change::withValue));
            Field<Floats> from = tweens.stepField(Change.class, Change::from, Change::withFrom);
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
                            (old, id) -> old.withTarget(Ref.to(id))));
            Field<Value.Call> call = tweens.stepField(Invoke.class, Invoke::call, Invoke::withCall);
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
                    "Wait", Unit.SECONDS, tweens.stepField(Interval.class, Interval::seconds, Interval::withSeconds));
        }
    }

    private Row addNumbers(Form form, String label, Change change, Field<Floats> field) {
        Property property = change.property();
        Unit unit = change.value().size() == 4
                ? Unit.PLAIN
                : Unit.of(TrackProperties.typeOf(property).measure());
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
                    "Duration", Unit.SECONDS, tweens.stepField(Change.class, Change::duration, Change::withDuration));
            form.choice(
                    "Ease",
                    () -> List.of(Ease.values()),
                    EaseGallery::titleOf,
                    tweens.stepField(Change.class, Change::ease, Change::withEase));
        }
        form.flag("Parallel", tweens.stepField(TweenStep.class, TweenStep::parallel, TweenDock::withParallel))
                .tip("It starts with the step before it.");
    }

    private static TweenStep withParallel(TweenStep step, boolean on) {
        return step instanceof Change change
                ? change.withParallel(on)
                : step instanceof Invoke invoke ? invoke.withParallel(on) : ((Interval) step).withParallel(on);
    }
}
